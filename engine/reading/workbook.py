"""xlsx, xlsb, xls and ods workbooks."""

import datetime
from collections import defaultdict
from collections.abc import Generator, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

import numpy as np
import python_calamine as calamine

from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import ReadOptions
from engine.reading.cells import Cells, number_text
from engine.reading.looks import look
from engine.reading.rows import JOINT, Block, ChoosePlain, Row
from engine.reading.watching import OPENING, watch
from engine.reading.workbook_xml import check_workbook_size, not_a_workbook, unseen_notes

_CHUNK_CELLS = 20_000


class Workbook:
    def __init__(self, path: Path, options: ReadOptions, progress: Progress) -> None:
        check_workbook_size(path, progress)
        self.sheets, self._sheet = watch(lambda: _load(path, options.sheet), OPENING, progress)
        name, count = self._sheet.name, len(self.sheets)
        self.read_as = replace(options, sheet=name, encoding=None, separator=None)
        self.notes = unseen_notes(path, name, options.area.lines, progress)
        if options.sheet is None and count > 1:
            self.notes.append(Phrase("Of {n} sheets, “{sheet}” was read.", n=count, sheet=name))
        top = max(options.area.lines.start, (self._sheet.start or (0, 0))[0] + 1)
        self._height = max(50, _CHUNK_CELLS // max(1, self._sheet.width))
        rows = islice(self._rows(top), self._height + (options.header_row or 0))
        self.head = [Row(line, list(map(_text, row))) for line, row in enumerate(rows, top)]

    def blocks(self, line: int, width: int, plain: ChoosePlain) -> Generator[Block, None, None]:
        rows = self._rows(line)
        end = min(self.read_as.area.lines.stop, (self._sheet.end or (0, 0))[0] + 2)
        while some := list(islice(rows, self._height)):
            yield _block(some, np.arange(line, line + len(some)), (line + len(some)) / end)
            line += len(some)

    def _rows(self, first_line: int) -> Iterator[list[Any]]:
        # The library leaves out empty columns on the left, but a range counts them.
        margin = [""] * (self._sheet.start or (0, 0))[1] if self.read_as.cell_range else []
        lines, columns = self.read_as.area
        for row in islice(_sheet_rows(self._sheet), first_line - 1, lines.stop - 1):
            yield (margin + row)[columns]


def _block(rows: list[list[Any]], lines: Ints, share: float) -> Block:
    """A stored number stays one, so that its point is beyond doubt."""
    columns = []
    for values in zip(*rows, strict=True):
        texts = []
        if not set(map(type, values)) <= {float, int}:
            texts = ["" if type(value) in (float, int) else _text(value) for value in values]
            values = tuple(value if type(value) in (float, int) else np.nan for value in values)
        columns.append(Cells.of(lines, np.array(values, np.float64), texts))
    return Block(columns, lambda: [JOINT.join(map(_text, row)) for row in rows], share)


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return number_text(value)
    if isinstance(value, datetime.timedelta):  # in hours, where str would count days
        hours, rest = divmod(abs(value), datetime.timedelta(hours=1))
        return f"{'-' if value.days < 0 else ''}{hours}{str(rest)[1:]}"
    return str(value).removesuffix(" 00:00:00").replace(JOINT, "").replace("\x1a", "")


def _sheet_rows(sheet: calamine.CalamineSheet) -> Iterator[list[Any]]:
    """From the first row on. A cell that is merged down a column holds for each of its rows."""
    if sheet.start is None:
        return
    merged, left = defaultdict(list), sheet.start[1]
    with suppress(calamine.CalamineError):  # The library does not report merged cells for ods.
        for (top, column), (bottom, right) in sheet.merged_cell_ranges:
            if column == right and 0 <= column - left < sheet.width:
                merged[top].append((column - left, bottom))
    running: list[tuple[int, int, Any]] = []
    try:
        for index, row in enumerate(sheet.iter_rows()):
            row, running = row[-sheet.width :], [merge for merge in running if merge[1] >= index]
            for column, _, value in running:
                row[column] = value
            running += [(column, bottom, row[column]) for column, bottom in merged.get(index, ())]
            yield row
    except BaseException as error:  # The library may panic, and a panic is no Exception.
        if type(error).__name__ not in ("PanicException", "OverflowError", "ValueError"):
            raise
        message = tr("The sheet “{name}” has a date or time that is out of range.", name=sheet.name)
        raise InputError(message) from None


def _load(path: Path, wanted: str | None) -> tuple[tuple[str, ...], calamine.CalamineSheet]:
    try:
        # From a stream the library goes by the content, whatever the extension says.
        with path.open("rb") as file, calamine.CalamineWorkbook.from_filelike(file) as book:
            names = tuple(book.sheet_names)
            sheet = _open_sheet(book, _sheet_name(wanted, names)) if wanted else _data_sheet(book)
    except calamine.PasswordError:
        message = tr(
            "“{name}” is protected by a password. Save a copy without one.", name=path.name
        )
        raise InputError(message) from None
    except calamine.CalamineError:
        raise not_a_workbook(path) from None
    if sheet is None:
        raise not_a_workbook(path)
    return names, sheet


def _open_sheet(book: calamine.CalamineWorkbook, name: str) -> calamine.CalamineSheet:
    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except calamine.MergedCellsNotSupported:
        return book.get_sheet_by_name(name, load_merged_cells=False)


def _sheet_name(wanted: str, names: tuple[str, ...]) -> str:
    numbered = {str(number): name for number, name in enumerate(names, 1)}
    known = numbered | {name.strip().casefold(): name for name in names}
    if name := wanted if wanted in names else known.get(wanted.strip().casefold()):
        return name
    listed = ", ".join(f"“{name}”" for name in names)
    raise InputError(
        tr("There is no sheet “{name}”. The sheets are {known}.", name=wanted, known=listed)
    )


def _data_sheet(book: calamine.CalamineWorkbook) -> calamine.CalamineSheet | None:
    """The first visible sheet that holds a table, passing over covers and notes."""
    sheets = [each for each in book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
    visible = [each for each in sheets if each.visible == calamine.SheetVisibleEnum.Visible]
    best, best_score = None, (-1, -1)
    for about in visible or sheets:
        sheet = _open_sheet(book, about.name)
        rows = islice(filter(any, _sheet_rows(sheet)), 200)
        values = [sum(look(_text(value)) == "value" for value in row[:50]) for row in rows]
        if sum(count > 1 for count in values) >= 5:
            return sheet
        if (score := (sum(values), len(values))) > best_score:
            best, best_score = sheet, score
    return best
