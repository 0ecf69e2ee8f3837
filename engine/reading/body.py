"""The rows below the header: their cells column by column, and which of them are not data."""

from collections.abc import Iterable

import numpy as np

from engine.base.arrays import Bools
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.reading import limits
from engine.reading.cells import Cells
from engine.reading.layout import Layout
from engine.reading.looks import filled, is_remark, is_summary, look
from engine.reading.rows import Block, Row

READING = Phrase("Reading the rows")


def join_blocks(
    blocks: Iterable[Block], layout: Layout, progress: Progress
) -> tuple[list[Cells], list[int]]:
    """The columns, and the lines that are left out as prose which does not fit them."""
    width, skipped = layout.width, []
    numbers, size = np.empty((width, 0)), 0
    lines = [np.empty(0, np.int64)]
    nothing = Cells.of(lines[0], None)
    runs = [[(nothing.text_rows, nothing.codes, nothing.texts)] for _ in range(width)]
    listed = [0] * width  # how many texts each column has so far
    for block in blocks:
        progress(READING, block.share)
        skipped += [_excuse(row, layout) for row in block.misfits]
        lines.append(block.columns[0].lines)
        start, size = size, size + len(lines[-1])
        expected = round(size / block.share)
        limits.check_size(expected if len(lines) > 3 else size, width)
        if size > numbers.shape[1]:  # Memory that is never written costs nothing, so ask for more.
            filled_part = numbers[:, :start].copy()
            numbers = np.empty((width, min(expected * 5 // 4, limits.MAX_CELLS // width)))
            numbers[:, :start] = filled_part
        for place, cells in enumerate(block.columns):
            numbers[place, start:size] = cells.numbers
            runs[place].append((start + cells.text_rows, listed[place] + cells.codes, cells.texts))
            listed[place] += len(cells.texts)
    every_line = np.concatenate(lines)
    texts = (map(np.concatenate, zip(*runs.pop(0), strict=True)) for _ in range(width))
    return [Cells(every_line, each[:size], *next(texts)) for each in numbers], skipped


def _excuse(misfit: Row, layout: Layout) -> int:
    """The line of a comment, total or sentence. Any other row of the wrong length is refused."""
    if is_remark(misfit.cells) or is_summary(misfit.cells) or _is_sentence(misfit.cells, layout):
        return misfit.line
    raise InputError(
        tr(
            "Line {line} has {cells} cells, but the table has {width} columns. "
            "Put quotes around values that contain the separator, "
            "write NA for missing ones, or set --separator.",
            line=misfit.line,
            cells=len(misfit.cells),
            width=layout.width,
        )
    )


def _is_sentence(cells: list[str], layout: Layout) -> bool:
    looks = [look(cell) for cell in cells]
    if not layout.valued or looks[0] != "word":
        return False
    if 0 in layout.valued or ":" in cells[0]:
        return looks.count("word") >= looks.count("value")
    return len(cells) > layout.width and "value" not in looks


def row_texts(columns: list[Cells], row: int) -> list[str]:
    return [cells.text(row) for cells in columns]


def find_empty_rows(columns: list[Cells]) -> Bools:
    """In one column an empty line is a missing value, so there only those at the end count."""
    is_empty = columns[0].is_empty()
    if len(columns) == 1:
        return np.logical_and.accumulate(is_empty[::-1])[::-1]
    for cells in columns[1:]:
        if is_empty.any():
            is_empty &= cells.is_empty()
    return is_empty


def find_remarks(columns: list[Cells], progress: Progress) -> Bools:
    """Comments and ruled lines. In Markdown, those start in the second column."""
    is_found = np.zeros(len(columns[0].lines), bool)
    for cells in columns[:2]:
        for row in cells.search(r"^(#(?!\d)|%|//|```|[-=+:_|]{3})", progress):
            is_found[row] = is_remark(row_texts(columns, row))
    return is_found


def find_asides(columns: list[Cells], layout: Layout, progress: Progress) -> Bools:
    """Remarks, sentences with no value beside them, and the header repeated, as in joined files."""
    is_found, ends_early = find_remarks(columns, progress), columns[-1].is_empty()
    if ends_early.any():
        rows = columns[0].search(r"[^\W\d][ :]" if 0 in layout.valued else r"[^\W\d]:", progress)
        for row in rows[ends_early[rows]]:
            cells = row_texts(columns, row)
            is_found[row] |= "value" not in map(look, cells) and _is_sentence(cells, layout)
    names = [name.strip() for name in layout.header.cells] if layout.header else []
    telltales = [i for i, name in enumerate(names) if i in layout.valued and look(name) == "word"]
    for place in telltales[:1]:
        for row in columns[place].rows_of(columns[place].texts == names[place]):
            is_found[row] |= filled(row_texts(columns, row)) == filled(names)
    return is_found


def refuse_second_table(columns: list[Cells], layout: Layout) -> None:
    """It shows by a gap, names in the columns of values, and then values again."""
    lines, valued = columns[0].lines, [columns[place] for place in layout.valued]
    for row in np.flatnonzero(np.diff(lines[:-2]) > 1)[:50] + 1:
        top, *below = (list(map(look, row_texts(valued, row + down))) for down in range(3))
        if top.count("word") > 1 and "value" not in top and all("value" in each for each in below):
            raise InputError(
                tr(
                    "A second table starts on line {line}. Choose one of them with --range.",
                    line=lines[row],
                )
            )
