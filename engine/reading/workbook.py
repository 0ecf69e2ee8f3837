"""xlsx, xlsb, xls and ods workbooks."""

import datetime
from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import ReadOptions
from engine.reading.cells import look
from engine.reading.grid import Block, Plan, Row, Stored, Texts, no_rows
from engine.reading.watching import OPENING, watch
from engine.reading.workbook_size import check_workbook_size, not_a_workbook

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_CHUNK_CELLS = 20_000
_SAMPLE_ROWS = 200


@dataclass(frozen=True)
class SheetChunk:
    values: list[list[Any]]
    first_line: int
    share: float

    def rows(self) -> list[Row]:
        numbered = enumerate(self.values, self.first_line)
        return [Row(line, [_text(value) for value in row]) for line, row in numbered]

    def block(self, plan: Plan) -> Block | None:
        columns: list[Floats | Ints | Texts] = [
            np.array(values, np.float64)
            if index not in plan.as_text and set(map(type, values)) <= {float, int}
            else Texts.of([_text(value) for value in values])
            for index, values in enumerate(zip(*self.values, strict=True))
        ]
        lines = range(self.first_line, self.first_line + len(self.values))
        return Block(lines, columns) if len(columns) == plan.width else None


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, datetime.timedelta):
        value = value / datetime.timedelta(days=1)  # as the spreadsheet itself holds it
    if isinstance(value, int | float):
        return Stored(repr(value).removesuffix(".0"))
    return str(value).removesuffix(" 00:00:00").replace("\0", "")


class Workbook:
    def __init__(self, path: Path, options: ReadOptions, progress: Progress) -> None:
        self.notes: list[Phrase] = []
        check_workbook_size(path, progress)
        self.sheets, self._sheet = watch(lambda: _load(path, options.sheet), OPENING, progress)
        self.read_as = replace(options, sheet=self._sheet.name, encoding=None, separator=None)
        if options.sheet is None and len(self.sheets) > 1:
            self.notes.append(
                Phrase(
                    "The sheet “{sheet}” was read; the workbook has {count} sheets.",
                    sheet=self._sheet.name,
                    count=len(self.sheets),
                )
            )

    def chunks(self) -> Generator[SheetChunk, None, None]:
        sheet, area = self._sheet, self.read_as.area
        if sheet.start is None or sheet.end is None:
            return
        # The library leaves out empty columns on the left, but a range counts them.
        margin = [""] * sheet.start[1] if self.read_as.cell_range else []
        line, stop = area.lines.start, min(area.lines.stop, sheet.end[0] + 2)
        rows = islice(_rows(sheet, sheet.start[1]), line - 1, None)
        step = max(50, _CHUNK_CELLS // sheet.width)
        count = step + max(sheet.start[0], self.read_as.header_row or 0)
        while line < stop:
            if stop - line < count + step // 2:  # so that no footer is cut in two
                count = stop - line
            values = [(margin + row)[area.columns] for row in islice(rows, count)]
            yield SheetChunk(values, line, (line + count) / stop)
            line, count = line + count, step


def _rows(sheet: "CalamineSheet", left: int) -> Iterator[list[Any]]:
    """A cell that is merged down a column holds for each of its rows."""
    from python_calamine import CalamineError

    try:
        merged = sheet.merged_cell_ranges
    except CalamineError:  # The library does not report them for ods.
        merged = []
    starting = defaultdict(list)
    for (top, column), (bottom, right) in merged:
        if column == right and 0 <= column - left < sheet.width:
            starting[top].append((column - left, bottom))
    running: list[tuple[int, int, Any]] = []
    for index, row in enumerate(sheet.iter_rows()):
        row = row[-sheet.width :]
        running = [merge for merge in running if merge[1] >= index]
        for column, _, value in running:
            row[column] = value
        running += [(column, bottom, row[column]) for column, bottom in starting.get(index, ())]
        yield row


def _load(path: Path, wanted: str | None) -> tuple[tuple[str, ...], "CalamineSheet"]:
    from python_calamine import CalamineError, CalamineWorkbook, PasswordError

    try:
        # From a stream the library goes by the content, whatever the extension says.
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as book:
            names = tuple(book.sheet_names)
            if wanted is None:
                return names, _data_sheet(book, path.name)
            return names, _open_sheet(book, _sheet_name(wanted, names))
    except PasswordError:
        raise InputError(
            tr("“{name}” is protected by a password. Save a copy without one.", name=path.name)
        ) from None
    except CalamineError:
        raise not_a_workbook(path) from None


def _open_sheet(book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    from python_calamine import MergedCellsNotSupported

    try:
        return book.get_sheet_by_name(name, load_merged_cells=True)
    except MergedCellsNotSupported:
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


def _data_sheet(book: "CalamineWorkbook", name: str) -> "CalamineSheet":
    """The first visible sheet that holds a table, passing over covers and notes."""
    from python_calamine import SheetTypeEnum, SheetVisibleEnum

    worksheets = [about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet]
    visible = [about for about in worksheets if about.visible == SheetVisibleEnum.Visible]
    best, best_score = None, (-1, -1)
    for about in visible or worksheets:
        sheet = _open_sheet(book, about.name)
        rows = sheet.to_python(nrows=_SAMPLE_ROWS)
        values = [sum(look(_text(value)) == "value" for value in row[:50]) for row in rows]
        if sum(count > 1 for count in values) >= 5:
            return sheet
        if (score := (sum(values), len(rows))) > best_score:
            best, best_score = sheet, score
    if best is None:
        raise no_rows(name)
    return best
