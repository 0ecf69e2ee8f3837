"""The model as a workbook: a sheet to type inputs into, the coefficients, and the terms it reads.

Inputs run down the sheet with one formula each, so no formula grows with the size of the model.
"""

import io
from collections.abc import Iterable
from typing import Any

from engine.exports.coefficients import Cell, coefficient_columns
from engine.model.model import INTERCEPT, Model
from engine.problem.terms import Input, Term

_SERIAL_OF_1970 = 25569  # spreadsheets count days from the end of 1899
_FIRST_INPUT = 6  # rows are numbered as on the sheet
_FIRST_TERM = 3


def workbook(model: Model) -> bytes:
    import xlsxwriter

    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        _write_form(book, model, bold)
        columns = coefficient_columns(model)
        _write_table(book, "Coefficients", columns, zip(*columns.values(), strict=True), bold)
        names = ("column", "level", "centre", "power", "weight")
        _write_table(book, "Terms", names, _term_rows(model), bold)
    return content.getvalue()


def _term_rows(model: Model) -> Iterable[tuple[Cell, ...]]:
    yield INTERCEPT, None, None, None, model.equation.constant or 0.0
    for source, terms in model.equation.by_input.items():
        for term, weight in terms:
            if term.level is None:
                yield source.name, None, _on_sheet(source, term.centre), term.power, weight
            else:
                yield source.name, term.level, None, None, weight


def _write_form(book: Any, model: Model, bold: Any) -> None:
    equation, sheet = model.equation, book.add_worksheet("Predict")
    shapes = {"number": "General", "date": "yyyy-mm-dd hh:mm:ss", "category": "@"}
    to_fill = {"bg_color": "#FFF8DC", "border": 1, "align": "right"}
    styles = {kind: book.add_format(to_fill | {"num_format": s}) for kind, s in shapes.items()}
    sheet.set_column(0, 3, 24)
    sheet.freeze_panes(_FIRST_INPUT - 1, 0)
    _write_row(sheet, 1, [model.provenance])
    _write_row(sheet, 2, ["Type into the shaded cells. A gap or an unseen category gives #N/A."])
    _write_row(sheet, _FIRST_INPUT - 1, ["input", "value", "adds", "note"], bold)
    first, total = _FIRST_TERM, equation.constant or 0.0
    for row, (source, terms) in enumerate(equation.by_input.items(), _FIRST_INPUT):
        cell, last = f"B{row}", first + len(terms) - 1
        levels, powers, weights = (f"Terms!${c}${first}:${c}${last}" for c in "BDE")
        value, share = _example(source, terms)
        _write_row(sheet, row, [source.name])
        _write_cell(sheet, row, 1, value, styles[source.kind])
        if source.kind == "category":
            # EXACT, unlike the lookup functions, heeds case and knows no wildcards.
            same = f"--EXACT({levels},{cell})"
            formula = f"=IF(SUMPRODUCT({same})=1,SUMPRODUCT({same},{weights}),NA())"
            sheet.data_validation(cell, {"validate": "list", "source": f"={levels}"})
        else:
            polynomial = f"SUMPRODUCT({weights},({cell}-Terms!$C${first})^{powers})"
            formula = f"=IF(ISNUMBER({cell}),{polynomial},NA())"
            low, high = _on_sheet(source, source.low), _on_sheet(source, source.high)
            outside = f"IF(OR({cell}<{low:.17G},{cell}>{high:.17G})"
            note = f'=IF(ISNUMBER({cell}),{outside},"outside the training range",""),"")'
            sheet.write_formula(f"D{row}", note, None, "")
        sheet.write_formula(f"C{row}", formula, None, share)
        first, total = last + 1, total + share
    _write_row(sheet, 3, ["prediction", None, equation.target], bold)
    shares = f"C{_FIRST_INPUT}:C{_FIRST_INPUT + len(equation.inputs) - 1}"
    sheet.write_formula("B3", f"=Terms!$E$2+SUM({shares})", bold, total)
    book.define_name("prediction", "=Predict!$B$3")


def _example(source: Input, terms: list[tuple[Term, float]]) -> tuple[Cell, float]:
    """A typical value and its share, stored for viewers that do not calculate."""
    if source.kind == "category":
        term, weight = terms[int(source.typical)]
        return term.level, weight
    share = sum(weight * (source.typical - term.centre) ** term.power for term, weight in terms)
    return _on_sheet(source, source.typical), share


def _on_sheet(source: Input, value: float) -> float:
    return value + _SERIAL_OF_1970 if source.kind == "date" else value


def _write_table(
    book: Any, title: str, names: Iterable[str], rows: Iterable[Iterable[Cell]], bold: Any
) -> None:
    sheet = book.add_worksheet(title)
    sheet.set_column(0, 7, 20)
    sheet.freeze_panes(1, 0)
    _write_row(sheet, 1, names, bold)
    for row, cells in enumerate(rows, 2):
        _write_row(sheet, row, cells)


def _write_row(sheet: Any, row: int, cells: Iterable[Cell], style: Any = None) -> None:
    for column, cell in enumerate(cells):
        _write_cell(sheet, row, column, cell, style)


def _write_cell(sheet: Any, row: int, column: int, cell: Cell, style: Any) -> None:
    """Never through `write`, which takes text for formulas and links."""
    if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
        # XlsxWriter would pass this on as its own markup.
        sheet.write_rich_string(row - 1, column, cell[0], cell[1], cell[2:], *filter(None, [style]))
    elif isinstance(cell, str):
        sheet.write_string(row - 1, column, cell, style)
    elif cell is not None:
        sheet.write_number(row - 1, column, cell, style)
