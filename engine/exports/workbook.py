"""The model as a workbook: a sheet to type inputs into, the coefficients, and what the form reads.

Inputs run down the sheet with formulas of their own, so none grows with the number of inputs.
"""

import io
from typing import Any

import numpy as np

from engine.exports.coefficients import Cell, coefficient_columns, overall_figures
from engine.exports.sheet_cells import write_cell, write_row, write_table
from engine.exports.sheet_formulas import FIRST_INPUT, SheetFormulas, on_sheet
from engine.model.coefficient_table import INTERCEPT
from engine.model.equation import Equation
from engine.model.model import Model
from engine.problem.terms import Input, evaluate_terms
from engine.settings.transforms import back_transformed


def workbook(model: Model) -> bytes:
    import xlsxwriter

    content, formulas = io.BytesIO(), SheetFormulas(model.equation)
    with xlsxwriter.Workbook(content, {"in_memory": True, "nan_inf_to_errors": True}) as book:
        bold = book.add_format({"bold": True})
        _write_form(book, model, formulas, bold)
        columns = coefficient_columns(model)
        write_table(book, "Coefficients", columns, zip(*columns.values(), strict=True), bold)
        write_table(book, "Statistics", ("figure", "value"), overall_figures(model).items(), bold)
        intercept: list[Cell] = [INTERCEPT, model.equation.constant or 0.0]
        terms = [intercept, *formulas.term_rows()]
        write_table(book, "Terms", ("term", "weight", "level numbers"), terms, bold)
        if levels := formulas.level_rows():
            write_table(book, "Levels", ("column", "level", "number", "in any case"), levels, bold)
    return content.getvalue()


def _write_form(book: Any, model: Model, formulas: SheetFormulas, bold: Any) -> None:
    equation, sheet = model.equation, book.add_worksheet("Predict")
    shapes = {"number": "General", "date": "yyyy-mm-dd hh:mm:ss", "category": "@"}
    to_fill = {"bg_color": "#FFF8DC", "border": 1, "align": "right"}
    styles = {kind: book.add_format(to_fill | {"num_format": s}) for kind, s in shapes.items()}
    sheet.set_column(0, 4, 24)
    sheet.freeze_panes(FIRST_INPUT - 1, 0)
    outcome = "is filled in" if any(source.fills for source in equation.inputs) else "gives #N/A"
    write_row(sheet, 1, [model.provenance])
    write_row(sheet, 2, [f"Type into the shaded cells. A gap or an unseen category {outcome}."])
    write_row(sheet, FIRST_INPUT - 1, ["input", "value", "adds", "note", "number in use"], bold)

    # Each formula's result for the typical values is stored, for viewers that do not calculate.
    shares, typical_shares = formulas.shares(), _typical_shares(equation)
    for row, source in enumerate(equation.inputs, FIRST_INPUT):
        typed, in_use = _typical_value(source)
        write_row(sheet, row, [source.name])
        write_cell(sheet, row, 1, typed, styles[source.kind])
        if source.levels:
            levels = {"validate": "list", "source": "=" + formulas.level_range(source, "B")}
            sheet.data_validation(f"B{row}", levels | {"error_type": "warning"})
        sheet.write_formula(f"C{row}", shares[source.name], None, typical_shares[source.name])
        sheet.write_formula(f"D{row}", formulas.note(source), None, "")
        sheet.write_formula(f"E{row}", formulas.value_in_use(source), None, in_use)

    fitted = np.array([(equation.constant or 0.0) + sum(typical_shares.values())])
    total = float(back_transformed(equation.target_transform, fitted)[0])
    write_row(sheet, 3, ["prediction", None, equation.target], bold)
    sheet.write_formula("B3", formulas.prediction(), bold, total)
    book.define_name("prediction", "=Predict!$B$3")


def _typical_value(source: Input) -> tuple[Cell, float]:
    """As it is typed, and the number that the formulas make of it."""
    if not source.levels:
        return on_sheet(source, source.typical), on_sheet(source, source.typical)
    typed = source.typical_level if source.kind == "category" else source.typical
    return typed, source.levels.index(source.typical_level) + 1


def _typical_shares(equation: Equation) -> dict[str, float]:
    inputs = equation.by_name
    values = evaluate_terms(equation.terms, inputs, lambda name: np.array([inputs[name].typical]))
    shares = dict.fromkeys(inputs, 0.0)
    for term, weight, value in zip(equation.terms, equation.weights, values, strict=True):
        shares[term.columns[0]] += weight * float(value[0])
    return shares
