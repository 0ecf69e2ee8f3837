"""Reads the rows to predict for.

A table for fitting sheds blank rows, totals and footnotes. Here every line below the header keeps
its place, so that predictions line up with the file; only the reader's parts are shared.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, chunks
from engine.data.levels import match_levels
from engine.data.read_options import Area, DecimalMark, Pasted, ReadOptions
from engine.model.model import Model
from engine.prediction.columns import match_columns
from engine.prediction.inputs import JOINT, Cells, Given
from engine.problem.terms import Input
from engine.reading.body import resize, to_block
from engine.reading.cells import filled, is_remark
from engine.reading.date_columns import DateReadings
from engine.reading.formats import failures_explained, open_grid
from engine.reading.gather import (
    READING,
    Demands,
    doubts_fast_parser,
    foresee_rows,
    in_steps,
    parse_ahead,
    plan_parsing,
    read_head,
    start_scans,
)
from engine.reading.grid import Block, Chunk, Row, Texts, no_rows
from engine.reading.layout import Layout
from engine.reading.number_columns import file_marks, settle_numbers
from engine.reading.scans import NumberScan, TextScan
from engine.reading.splitting import BLANKS, cell_reader
from engine.reading.text_chunk import TextChunk


@dataclass(frozen=True, eq=False)
class Rows:
    names: list[str]
    written: list[str]  # each row's cells, joined
    given: list[Given]


def read_rows(
    model: Model, source: Path | Pasted, options: ReadOptions, progress: Progress
) -> Rows:
    with failures_explained(source):
        grid = open_grid(source, options, progress)
        with closing(grid.chunks()) as parts:
            return _read(model, parts, grid.read_as, source.name, progress)


def _read(
    model: Model, parts: Iterator[Chunk], options: ReadOptions, name: str, progress: Progress
) -> Rows:
    head = read_head(parts, name)
    layout, names, places = match_columns(model, head, options, name)
    inputs = {places[each.name]: each for each in model.equation.inputs}
    found = _Collection(layout, options.separator == BLANKS, inputs, progress)
    rows = found.data_rows(head)
    if not any(row.cells for row in rows):
        raise no_rows(name)
    found.add_rows(rows, 0.0)
    # Columns that the model does not read are evidence for the decimal mark too.
    evidence = start_scans(to_block([row for row in rows if row.cells]), Demands(), progress)
    marks = file_marks(scan for scan in evidence if isinstance(scan, NumberScan))
    plan = plan_parsing(evidence, Demands())
    is_doubted = doubts_fast_parser(evidence, plan.decimal, options)
    spelled = {place for place, each in inputs.items() if is_doubted or each.kind != "number"}
    with closing(parse_ahead(parts, replace(plan, as_text=plan.as_text | spelled))) as parsed:
        for number, (chunk, block) in enumerate(parsed):
            found.add_chunk(chunk, block)
            foresee_rows(len(found.written), layout.width, chunk, number)
    written = found.written
    del written[found.end :]
    given = []
    for place, each in inputs.items():
        progress(READING, 1.0)
        values = _settled(each, found.scans[place], options, marks, progress)
        given.append(Given(each, values[: found.end], Cells(written, place)))
    is_last_unnamed = layout.header and not filled(layout.header.cells[len(names) - 1 :])
    if is_last_unnamed and all(row.endswith(JOINT) for row in written):
        names.pop()  # each line merely ends in a separator
        for some in chunks(len(written), 100_000, READING, progress):
            written[some] = [row[:-1] for row in written[some]]
    return Rows(names, written, given)


class _Collection:
    """Every row as it was written, and the inputs' columns as the reader scans them."""

    def __init__(
        self, layout: Layout, is_aligned: bool, inputs: dict[int, Input], progress: Progress
    ) -> None:
        self.written: list[str] = []
        self.end = 0  # Empty lines after the last row are only the end of the file.
        self.scans = {
            place: NumberScan() if each.kind == "number" else TextScan()
            for place, each in inputs.items()
        }
        self._layout, self._is_aligned, self._progress = layout, is_aligned, progress

    def data_rows(self, rows: list[Row]) -> list[Row]:
        """Each as wide as the table, but for an empty line in a file of one column."""
        width, kept = self._layout.width, []
        for row in rows:
            line, cells = row
            if line < self._layout.first_line:
                continue
            if len(cells) == width or (width == 1 and not cells):
                kept.append(row)
            elif not is_remark(cells) and (len(cells) > 1 or filled(cells)):
                kept.append(resize(row, width, self._is_aligned))
        return kept

    def add_chunk(self, chunk: Chunk, block: Block | None) -> None:
        self._progress(READING, chunk.share)
        if block and (written := _plain_rows(chunk, block)):
            self.end = len(self.written) + len(written)
            self._add(written, block, chunk.share)
            return
        rows = self.data_rows(chunk.rows())
        if block and list(block.lines) == [row.line for row in rows]:
            self.add_rows(rows, chunk.share, block)
        else:
            for some in in_steps(rows, self._layout.width):
                self.add_rows(some, chunk.share)

    def add_rows(self, rows: list[Row], share: float, block: Block | None = None) -> None:
        ends = (len(self.written) + i + 1 for i in reversed(range(len(rows))) if rows[i].cells)
        self.end = next(ends, self.end)
        block = block or to_block([row if row.cells else Row(row.line, [""]) for row in rows])
        self._add([JOINT.join(row.cells) for row in rows], block, share)

    def _add(self, written: Sequence[str], block: Block, share: float) -> None:
        self.written += written
        for place, scan in self.scans.items():
            self._progress(READING, share)
            if isinstance(cells := block.columns[place], Texts):
                scan.add(cells, block.lines)
            else:
                assert isinstance(scan, NumberScan)
                scan.add_parsed(cells)


def _plain_rows(chunk: Chunk, block: Block) -> list[str]:
    """The rows of text with one full row to a line, cut without keeping a string for each cell."""
    joints = len(block.columns) - 1
    if not isinstance(chunk, TextChunk) or chunk.separator == BLANKS or chunk.area != Area():
        return []
    text, separator = chunk.data.decode(), chunk.separator
    is_bare = '"' not in text and " " not in text
    rows = (text.replace(separator, JOINT) if is_bare else text).split("\n")[:-1]
    if len(rows) != len(block.lines):
        asides = (rows[line - chunk.first_line].replace(JOINT, separator) for line in block.skipped)
        if any(aside.count(separator) >= joints for aside in asides):
            return []  # As wide as the table, it may be a row after all.
        rows = [rows[line - chunk.first_line] for line in block.lines]
    if not is_bare:
        rows = [JOINT.join(cells) for cells in cell_reader(rows, separator)]
    is_regular = len(rows) == len(block.lines) and "".join(rows).count(JOINT) == joints * len(rows)
    return rows if joints and is_regular else []


def _settled(
    source: Input,
    scan: NumberScan | TextScan,
    options: ReadOptions,
    marks: set[DecimalMark],
    progress: Progress,
) -> Floats:
    if isinstance(scan, NumberScan):
        values, _ = settle_numbers(source.name, scan, options.decimal, marks, options.separator)
        values[np.isinf(values)] = np.nan
        return values
    if source.kind == "date":
        readings = DateReadings(source.name, scan, progress)
        readings.accept_numbers()
        return readings.settle(options.date_order)[0]
    texts = list(scan.texts)
    steps = chunks(len(texts), 10_000, READING, progress)
    indices = np.concatenate([match_levels(source.levels, texts[some]) for some in steps])
    return indices[scan.values.astype(np.int64)]
