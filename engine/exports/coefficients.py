"""The coefficient table, as the CSV and the workbook show it."""

from dataclasses import asdict

from engine.exports.cells import text_cells
from engine.exports.csv_text import csv_pieces, encoded
from engine.model.coefficient_table import INTERCEPT
from engine.model.model import Model

Cell = str | float | None


def coefficient_columns(model: Model) -> dict[str, list[Cell]]:
    table = model.coefficients
    columns: dict[str, list[Cell]] = {
        "term": [row.term for row in table],
        "coefficient": [row.value for row in table],
        "exact": [row.exact for row in table],
        "std_error": [row.std_error for row in table],
    }
    equation = model.equation
    if any(term.is_centred for term in equation.terms):
        # Expanded powers of a year cancel to a few digits, so the centred form goes with them.
        centred: dict[str, tuple[Cell, Cell]] = {INTERCEPT: (INTERCEPT, equation.constant)}
        for term, weight in zip(equation.terms, equation.weights, strict=True):
            centred[term.name] = term.label(equation.by_name), weight
        pairs = [centred.get(row.term, (None, None)) for row in table]
        columns["centred_term"] = [label for label, _ in pairs]
        columns["centred_coefficient"] = [weight for _, weight in pairs]
    columns |= {"step": [model.step] * len(table), "verdict": [model.verdict] * len(table)}
    for name in ("t", "p_value", "lower", "upper", "vif"):
        columns[name] = [getattr(row, name) for row in table]
    return columns


def overall_figures(model: Model) -> dict[str, Cell]:
    figures: dict[str, Cell] = {"r2": model.r2}
    return figures | (asdict(model.overall) if model.overall else {})


def coefficients_csv(model: Model) -> bytes:
    columns = coefficient_columns(model)
    for name, figure in overall_figures(model).items():  # a CSV holds only one table
        columns[name] = [figure] * len(model.coefficients)
    cells = [
        text_cells(["" if cell is None else str(cell) for cell in column])
        for column in columns.values()
    ]
    return b"".join(encoded(csv_pieces(list(columns), [cells])))
