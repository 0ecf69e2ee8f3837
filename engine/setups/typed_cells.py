"""Cells as a person types or pastes them into the open table."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.data.edits import Value
from engine.data.levels import level_text, match_levels
from engine.data.table import Column, Notation
from engine.reading.missing import is_missing, is_missing_value
from engine.reading.typed import parse_date, parse_number
from engine.setups.editing import check_value, set_cells
from engine.setups.source import Data

MAX_PASTED_CELLS = 100_000


def cell_value(column: Column, text: str) -> Value:
    return _value(column, text, _spellings(column, [text]))


def paste_cells(
    data: Data, text: str, rows: Sequence[int], place: int, progress: Progress = unwatched
) -> Data:
    """A block from a spreadsheet, whole or not at all.

    It goes into `rows`, then into new ones, and into the columns from `place` on.
    """
    block, table = _block_of(text), data.table
    columns = table.columns[place:]
    if (width := max(map(len, block))) > len(columns):
        raise InputError(
            tr(
                "The pasted cells are {width:,} columns wide, and from “{name}” on there is room "
                "for {room:,}. Paste further left, or add columns first.",
                width=width,
                name=columns[0].name,
                room=len(columns),
            )
        )
    if len(block) > 1 and [cell.strip() for cell in block[0]] == [c.name for c in columns[:width]]:
        block = block[1:]  # the header came along
    spellings = [
        _spellings(column, [line[k] for line in block if k < len(line)])
        for k, column in enumerate(columns[:width])
    ]
    cells: dict[int, dict[str, Value]] = {}
    for row, line in zip(chain(rows, count(table.rows)), block, strict=False):
        progress(Phrase("Pasting"), len(cells) / len(block))
        cells[int(row)] = {
            column.name: _pasted_value(column, cell, levels, row)
            for column, cell, levels in zip(columns, line, spellings, strict=False)
        }
    return set_cells(data, cells)


def _block_of(text: str) -> list[list[str]]:
    if text.count("\t") + text.count("\n") > MAX_PASTED_CELLS:
        raise InputError(
            tr(
                "At most {most:,} cells can be pasted into a table. More can be pasted into the "
                "main window, as a table of their own.",
                most=MAX_PASTED_CELLS,
            )
        )
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), "excel-tab", strict=True))
    except csv.Error as error:
        raise InputError(
            tr("The pasted text is not a block of cells ({why}).", why=error)
        ) from None
    if not text.strip():
        raise InputError(tr("The clipboard holds no cells."))
    return [line or [""] for line in lines]


def _pasted_value(column: Column, text: str, levels: dict[str, str], row: int) -> Value:
    try:
        return _value(column, text, levels)
    except InputError as error:
        raise InputError(
            tr(
                "Nothing was pasted. Row {row:,} of “{name}”: {reason}",
                row=row + 1,
                name=column.name,
                reason=error,
            )
        ) from None


def _value(column: Column, text: str, levels: dict[str, str]) -> Value:
    value: Value
    if text.strip() == tr("missing") and text not in levels:  # as a gap is shown, and so copied
        value = None
    elif column.kind == "category":
        value = levels.get(text) or (None if is_missing(text) else level_text(text) or None)
    elif is_missing_value(text):
        value = None
    elif column.kind == "date":
        value = parse_date(text, column.notation)
    else:
        value = _number(column.notation, text)
    check_value(column, value)
    return value


def _number(notation: Notation, text: str) -> float:
    """The table shows a decimal point even where its file had a comma, so 1.234 may be either."""
    value = parse_number(text, notation)
    if notation.decimal == "," and "," not in text:
        as_shown = parse_number(text, replace(notation, decimal="."))
        if as_shown != value:
            raise InputError(
                tr(
                    "“{text}” could mean {whole} or {decimal}. Type one of those.",
                    text=text,
                    whole=text.replace(".", ""),
                    decimal=text.replace(".", ","),
                )
            )
    return value


def _spellings(column: Column, texts: list[str]) -> dict[str, str]:
    """The level that each text spells, where the column has one."""
    distinct = list(set(texts)) if column.levels else []
    places = zip(distinct, match_levels(column.levels, distinct), strict=True)
    return {text: column.levels[int(place)] for text, place in places if not np.isnan(place)}
