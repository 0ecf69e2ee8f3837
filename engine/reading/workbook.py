"""xlsx, xlsb, xls and ods workbooks."""

import datetime
from collections import defaultdict
from collections.abc import Generator, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import ReadOptions
from engine.reading.cells import number_text
from engine.reading.formats import no_rows
from engine.reading.looks import look
from engine.reading.rows import JOINT, Block, PlainColumns, Row, Texts
from engine.reading.watching import OPENING, watch
from engine.reading.workbook_xml import check_workbook_size, not_a_workbook, unseen_notes

if TYPE_CHECKING:
    from python_calamine import CalamineSheet, CalamineWorkbook

_CHUNK_CELLS = 20_000
_SAMPLE_ROWS = 200


class Workbook:
    def __init__(self, path: Path, options: ReadOptions, progress: Progress) -> None:
        check_workbook_size(path, progress)
        self.sheets, self._sheet = watch(lambda: _load(path, options.sheet), OPENING, progress)
        self.read_as = replace(options, sheet=self._sheet.name, encoding=None, separator=None)
        self._name = path.name
        self.notes = unseen_notes(path, self._sheet.name, options.area.lines, progress)
        height = max(50, _CHUNK_CELLS // max(1, self._sheet.width)) + (options.header_row or 0)
        top = max(options.area.lines.start, (self._sheet.start or (0, 0))[0] + 1)
        numbered = enumerate(islice(self._rows(top), height), top)
        self.head = [Row(line, list(map(_text, row))) for line, row in numbered]
        if options.sheet is None and len(self.sheets) > 1:
            self.notes.append(
                Phrase(
                    "The sheet “{sheet}” was read; the workbook has {count} sheets.",
                    sheet=self._sheet.name,
                    count=len(self.sheets),
                )
            )

    def blocks(
        self, first_line: int, width: int, plain: PlainColumns
    ) -> Generator[Block, None, None]:
        rows, line = self._rows(first_line), first_line
        end = min(self.read_as.area.lines.stop - 1, (self._sheet.end or (0, 0))[0] + 1)
        while some := list(islice(rows, max(50, _CHUNK_CELLS // width))):
            yield _block(some, line, (line + len(some) - 1) / end)
            line += len(some)

    def _rows(self, first_line: int) -> Iterator[list[Any]]:
        sheet, area = self._sheet, self.read_as.area
        if sheet.start is None:
            return
        # The library leaves out empty columns on the left, but a range counts them.
        margin = [""] * sheet.start[1] if self.read_as.cell_range else []
        rows = _unmerged(sheet, sheet.start[1], self._name)
        for row in islice(rows, first_line - 1, area.lines.stop - 1):
            yield (margin + row)[area.columns]


def _block(rows: list[list[Any]], first_line: int, share: float) -> Block:
    def written(lines: Ints) -> list[str]:
        return [JOINT.join(map(_text, rows[line - first_line])) for line in lines.tolist()]

    block = Block(np.arange(len(rows)) + first_line, {}, {}, written, share)
    for place, values in enumerate(zip(*rows, strict=True)):
        if set(map(type, values)) <= {float, int}:
            block.numbers[place] = np.array(values, np.float64)
            continue
        # A stored number stays one, so that its point is beyond doubt.
        numbers = [value if type(value) in (float, int) else np.nan for value in values]
        texts = ["" if type(value) in (float, int) else _text(value) for value in values]
        block.numbers[place], block.texts[place] = np.array(numbers, np.float64), Texts.of(texts)
    return block


def _text(value: object) -> str:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return number_text(value)
    if isinstance(value, datetime.timedelta):
        minutes, seconds = divmod(abs(value.total_seconds()), 60)
        sign = "-" if value.days < 0 else ""
        return f"{sign}{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(
            ".000"
        )
    return str(value).removesuffix(" 00:00:00").replace(JOINT, "")


def _unmerged(sheet: "CalamineSheet", left: int, name: str) -> Iterator[list[Any]]:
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
    for index, row in enumerate(_guarded(sheet, name)):
        row = row[-sheet.width :]
        running = [merge for merge in running if merge[1] >= index]
        for column, _, value in running:
            row[column] = value
        running += [(column, bottom, row[column]) for column, bottom in starting.get(index, ())]
        yield row


def _guarded(sheet: "CalamineSheet", name: str) -> Iterator[list[Any]]:
    try:
        yield from sheet.iter_rows() if sheet.start else ()
    except BaseException as error:  # The library panics, and a panic is no Exception.
        if type(error).__name__ not in ("PanicException", "OverflowError", "ValueError"):
            raise
        raise InputError(
            tr(
                "“{name}” has a date or time that is out of range. "
                "Correct that cell, or save the sheet as CSV.",
                name=name,
            )
        ) from None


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
        rows = list(islice(filter(any, _guarded(sheet, name)), _SAMPLE_ROWS))
        values = [
            sum(look(_text(value)) == "value" for value in row[-sheet.width :][:50]) for row in rows
        ]
        if sum(count > 1 for count in values) >= 5:
            return sheet
        if (score := (sum(values), len(rows))) > best_score:
            best, best_score = sheet, score
    if best is None:
        raise no_rows(name)
    return best
