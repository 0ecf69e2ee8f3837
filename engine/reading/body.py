"""The rows below the header: which of them are data, and their cells column by column."""

import re
from collections.abc import Iterable

import numpy as np

from engine.base.arrays import Bools, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.reading import limits
from engine.reading.cells import Cells, strings
from engine.reading.layout import Layout
from engine.reading.looks import filled, is_remark, look
from engine.reading.rows import Block, PlainColumns, Row, Texts

READING = Phrase("Reading the rows")
_REMARK_START = re.compile(r"\s*(#(?!\d)|%|//|```|[-=+:_|]{3})")


class RowFilter:
    """Passes the rows of data, and lists the lines that it skips.

    With `keep_all`, only comments are skipped, so that predictions line up with the file's rows.
    """

    def __init__(self, layout: Layout, keep_all: bool = False) -> None:
        self.skipped = list(layout.skipped)
        self._layout, self._keep_all = layout, keep_all
        names = layout.header.cells if layout.header else []
        self._names = filled(names)
        # A name in a column of values gives away the header repeated, as in joined files.
        named = ((i, name) for i, name in enumerate(names) if i in layout.valued)
        self._telltale = next(((i, name) for i, name in named if look(name) == "word"), None)

    def data_rows(self, block: Block) -> Block:
        for line, cells in block.misfits:
            if not is_remark(cells) and not self._is_sentence(cells):
                raise _misfit_error(line, len(cells), self._layout.width)
            self.skipped.append(line)
        kept = np.ones(len(block.lines), bool)
        suspects = np.flatnonzero(self._suspects(block))
        for index, (line, cells) in zip(suspects, block.rows(suspects), strict=True):
            if not filled(cells):
                kept[index] = self._keep_all or self._layout.width == 1
            elif self._is_aside(cells):
                kept[index] = False
                self.skipped.append(line)
        block = block.where(kept)
        if not self._keep_all:
            self._refuse_second_table(block)
        return block

    def _suspects(self, block: Block) -> Bools:
        """The few rows that need a closer look."""
        is_suspect = np.ones(len(block.lines), bool)
        for place in range(self._layout.width):  # Start with the empty rows.
            if is_suspect.any():
                is_suspect &= block.is_empty(place)
        if first := block.texts.get(0):
            is_suspect |= first.test(_REMARK_START.match)
            ends_early = block.is_empty(self._layout.width - 1)
            if ends_early.any():
                prose = r"[^\W\d][ :]" if 0 in self._layout.valued else r"[^\W\d]:"
                is_suspect |= ends_early & first.test(re.compile(prose).search)
            if first.distinct == [""] and 1 in block.texts:  # as in Markdown
                is_suspect |= block.texts[1].test(_REMARK_START.match)
        if self._telltale and (names := block.texts.get(self._telltale[0])):
            is_suspect |= names.test(self._telltale[1].__eq__)
        return is_suspect

    def _is_aside(self, cells: list[str]) -> bool:
        if self._keep_all:
            return is_remark(cells) and not cells[-1]
        if is_remark(cells) or (self._telltale and filled(cells) == self._names):
            return True
        is_bare = not cells[-1] and "value" not in map(look, cells)
        return is_bare and self._is_sentence(cells)

    def _is_sentence(self, cells: list[str]) -> bool:
        """Whether a row of the wrong length is prose, which the separator may have cut up."""
        valued = self._layout.valued
        looks = [look(cell) for cell in cells]
        if not valued or looks[0] != "word":
            return False
        if 0 in valued or ":" in cells[0]:
            return looks.count("word") >= looks.count("value")
        return len(cells) > self._layout.width and "value" not in looks

    def _refuse_second_table(self, block: Block) -> None:
        after_gaps = np.flatnonzero(np.diff(block.lines[:-2]) > 1) + 1
        # Its names would be text in the columns of values.
        if not self._layout.valued & block.texts.keys():
            return
        for index in after_gaps[:20].tolist():
            top, *below = map(self._looks, block.rows(np.arange(index, index + 3)))
            is_header = top.count("word") > 1 and "value" not in top
            if is_header and all(looks.count("value") > 1 for looks in below):
                raise InputError(
                    tr(
                        "A second table starts on line {line}. Choose one of them with --range.",
                        line=block.lines[index],
                    )
                )

    def _looks(self, row: Row) -> list[str]:
        return [look(row.cells[place]) for place in self._layout.valued]


def _misfit_error(line: int, cells: int, width: int) -> InputError:
    return InputError(
        tr(
            "Line {line} has {cells} cells, but the table has {width} columns. "
            "Put quotes around values that contain the separator, "
            "write NA for missing ones, or set --separator.",
            line=line,
            cells=cells,
            width=width,
        )
    )


def collect_cells(
    blocks: Iterable[Block], width: int, plain: PlainColumns, progress: Progress
) -> list[Cells]:
    numbers, size = np.empty((width, 0)), 0
    line_runs = [np.empty(0, np.int64)]
    collectors = [_TextCollector() for _ in range(width)]
    for block in blocks:
        progress(READING, block.share)
        start, size = size, size + len(block.lines)
        expected = round(size / block.share)
        limits.check_size(expected if len(line_runs) > 2 else size, width)
        if size > numbers.shape[1]:  # Memory that is never written costs nothing, so ask for more.
            room = min(max(expected * 5 // 4, size * 2), limits.MAX_CELLS // width)
            numbers, earlier = np.empty((width, room)), numbers
            numbers[:, :start] = earlier[:, :start]
            del earlier
        line_runs.append(block.lines)
        for place in range(width):
            numbers[place, start:size] = block.numbers.get(place, np.nan)
        for place, texts in block.texts.items():
            collectors[place].add(texts, start)
    lines, columns = np.concatenate(line_runs), []
    for place in range(width):
        progress(READING, 1.0)
        mark = plain.mark if place in plain.proven else None
        columns.append(Cells(lines, numbers[place, :size], *collectors.pop(0).joined(), mark))
    if width > 1:
        return columns
    # In one column an empty line is a missing value, but not after the last value.
    (only,) = columns
    last = max([-1, *only.text_rows[-1:], *np.flatnonzero(~np.isnan(only.numbers))[-1:]])
    return [only.keep(np.arange(size) <= last, lines[: last + 1])]


class _TextCollector:
    """One column's texts, block by block, without those that are empty."""

    def __init__(self) -> None:
        self._runs = [(np.empty(0, np.int32), np.empty(0, np.int32), strings([]))]
        self._count = 0

    def add(self, texts: Texts, first_row: int) -> None:
        stripped = strings([text.strip() for text in texts.distinct])
        is_filled = stripped != ""
        rows = np.flatnonzero(is_filled[texts.codes])
        codes = (self._count + np.cumsum(is_filled) - 1)[texts.codes[rows]]
        run = (first_row + rows).astype(np.int32), codes.astype(np.int32), stripped[is_filled]
        self._runs.append(run)
        self._count += len(run[2])

    def joined(self) -> tuple[Ints, Ints, np.ndarray]:
        rows, codes, texts = map(np.concatenate, zip(*self._runs, strict=True))
        return rows, codes, texts
