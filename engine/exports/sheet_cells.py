"""Writing to an XlsxWriter sheet such that text stays text. Rows are numbered from 1."""

from collections.abc import Iterable
from typing import Any

from engine.exports.coefficients import Cell


def write_table(
    book: Any, title: str, names: Iterable[str], rows: Iterable[Iterable[Cell]], bold: Any
) -> None:
    sheet = book.add_worksheet(title)
    sheet.set_column(0, 7, 20)
    sheet.freeze_panes(1, 0)
    write_row(sheet, 1, names, bold)
    for row, cells in enumerate(rows, 2):
        write_row(sheet, row, cells)


def write_row(sheet: Any, row: int, cells: Iterable[Cell], style: Any = None) -> None:
    for column, cell in enumerate(cells):
        write_cell(sheet, row, column, cell, style)


def write_cell(sheet: Any, row: int, column: int, cell: Cell, style: Any) -> None:
    """Never through `write`, which takes text for formulas and links."""
    if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
        # XlsxWriter would pass this on as its own markup.
        sheet.write_rich_string(row - 1, column, cell[0], cell[1], cell[2:], *filter(None, [style]))
    elif isinstance(cell, str):
        sheet.write_string(row - 1, column, cell, style)
    elif cell is not None:
        sheet.write_number(row - 1, column, cell, style)
