"""Reads the rows to predict for.

A table for fitting sheds blank rows, totals and footnotes. Here every line below the header keeps
its place, so that predictions line up with the file; only the reader's parts are shared.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.errors import InputError
from engine.exports.csv_text import Columns
from engine.model import Model
from engine.prediction_columns import match_columns
from engine.prediction_inputs import Cells, Given, level_indices
from engine.progress import Progress
from engine.reading import limits
from engine.reading.cells import filled, is_remark
from engine.reading.date_columns import DateReadings
from engine.reading.delimited import TextChunk
from engine.reading.formats import open_grid
from engine.reading.grid import Block, Chunk, Grid, Plan, Row, Texts, no_rows
from engine.reading.layout import Layout
from engine.reading.number_columns import file_marks, is_numeric, settle_numbers
from engine.reading.options import DecimalMark, Pasted, ReadOptions
from engine.reading.scans import NumberScan, TextScan
from engine.reading.splitting import BLANKS
from engine.terms import Input
from engine.text import Phrase, tr

_READING = Phrase("Reading the rows")
_TEXT = np.dtypes.StringDType()  # a quarter of the memory that Python's strings take


@dataclass(frozen=True, eq=False)
class Rows:
    names: list[str]
    cells: list[Cells]
    given: list[Given]


def read_rows(
    model: Model, source: Path | Pasted, options: ReadOptions, progress: Progress
) -> Rows:
    try:
        grid = open_grid(source, options, progress)
        with closing(grid.chunks()) as chunks:
            return _read(model, grid, chunks, source.name, progress)
    except OSError as error:
        reason = error.strerror or error
        raise InputError(
            tr("“{name}” could not be read: {reason}.", name=source.name, reason=reason)
        ) from error


def _read(model: Model, grid: Grid, chunks: Iterator[Chunk], name: str, progress: Progress) -> Rows:
    if (first := next(chunks, None)) is None:
        raise no_rows(name)
    options, head = grid.read_as, first.rows()
    limits.check_size(0, max((len(row.cells) for row in head), default=0))
    layout, names, places = match_columns(model, head, options, name)
    marks = _decimal_marks(_data_rows(head, layout, options), progress)
    # pandas parses far quicker, and alike wherever 1.234 cannot be a thousand and more.
    has_points = "," not in {*marks, options.decimal} and options.separator != ";"
    scans = {
        places[each.name]: NumberScan() if each.kind == "number" else TextScan()
        for each in model.equation.inputs
        if each.kind != "category"
    }
    parts: list[list[Cells]] = [[] for _ in names]
    count = kept = 0
    for chunk in chain([first], chunks):
        progress(_READING, chunk.share)
        is_quick = has_points and chunk is not first
        block = chunk.block(Plan(layout.width, frozenset(), ".")) if is_quick else None
        if block and (columns := _plain_columns(chunk, block)):
            lines = block.lines
            kept = count + len(lines)
        elif rows := _data_rows(head if chunk is first else chunk.rows(), layout, options):
            lines, columns = _columns(rows, layout.width)
            # Empty lines after the last row are only the end of the file.
            kept = next((count + i + 1 for i in reversed(range(len(rows))) if rows[i].cells), kept)
        else:
            continue
        limits.check_size(count := count + len(lines), layout.width)
        for place, cells in enumerate(columns):
            progress(_READING, chunk.share)
            parts[place].append(np.array(cells, _TEXT))
            if (scan := scans.get(place)) is None:
                continue
            parsed = block.columns[place] if block and len(block.lines) == len(lines) else None
            if isinstance(scan, NumberScan) and isinstance(parsed, np.ndarray):
                scan.add_parsed(parsed)
            else:
                scan.add(Texts.of(cells), lines)
    if not kept:
        raise no_rows(name)
    whole = []
    while parts:  # one column at a time, or memory would hold the table twice
        progress(_READING, 1.0)
        whole.append(np.concatenate(parts.pop(0))[:kept])
    given = []
    for each in model.equation.inputs:
        progress(_READING, 1.0)
        place = places[each.name]
        values = (
            _settled(each, scans[place], options, marks, progress)[:kept]
            if place in scans
            else level_indices(each, whole[place], progress)
        )
        given.append(Given(each, values, whole[place]))
    if layout.header and not filled(layout.header.cells[len(names) - 1 :]) and not whole[-1].any():
        return Rows(names[:-1], whole[:-1], given)  # each line merely ends in a separator
    return Rows(names, whole, given)


def _data_rows(rows: list[Row], layout: Layout, options: ReadOptions) -> list[Row]:
    width, first_line = layout.width, layout.first_line
    fitted = (
        row if len(row.cells) == width else _fitted(row, width, options.separator == BLANKS)
        for row in rows
        if row.line >= first_line
    )
    return [row for row in fitted if row is not None]


def _fitted(row: Row, width: int, is_aligned: bool) -> Row | None:
    """A row of another length than the table's; None for a comment or a line with nothing on it."""
    line, cells = row
    if is_remark(cells) or (width > 1 and len(cells) <= 1 and not filled(cells)):
        return None
    # Without separators to count, nobody can tell which cell of a short row is missing.
    if filled(cells[width:]) or (is_aligned and cells):
        raise InputError(
            tr(
                "Line {line} has {cells} cells, but the table has {width} columns. "
                "Put quotes around values that contain the separator, "
                "write NA for missing ones, or set --separator.",
                line=line,
                cells=len(cells),
                width=width,
            )
        )
    return Row(line, (cells + [""] * width)[:width]) if cells else row


def _plain_columns(chunk: Chunk, block: Block) -> Columns:
    """The cells of text with no quotes or short lines, cut without making a list for each row."""
    width = len(block.columns)
    if not isinstance(chunk, TextChunk) or chunk.separator == BLANKS or width == 1:
        return []
    text = chunk.data.decode().replace("\n", chunk.separator)
    if '"' in text or chunk.separator + " " in text or len(block.lines) != len(chunk.line_ends):
        return []
    cells = text.split(chunk.separator)[:-1]
    is_regular = len(cells) == width * len(block.lines)
    return [cells[place::width] for place in range(width)] if is_regular else []


def _columns(rows: list[Row], width: int) -> tuple[Sequence[int], Columns]:
    empty = [""] * width
    return [row.line for row in rows], list(zip(*(r.cells or empty for r in rows), strict=True))


def _decimal_marks(rows: list[Row], progress: Progress) -> set[DecimalMark]:
    """Those that the first rows prove, in any column."""
    scans = []
    lines, columns = _columns(rows, 1)
    for cells in columns:
        progress(_READING, 0.0)
        scans.append(scan := NumberScan())
        scan.add(Texts.of(cells), lines)
    return file_marks(filter(is_numeric, scans))


def _settled(
    source: Input,
    scan: NumberScan | TextScan,
    options: ReadOptions,
    marks: set[DecimalMark],
    progress: Progress,
) -> Floats:
    if isinstance(scan, TextScan):
        readings = DateReadings(source.name, scan, progress)
        readings.accept_numbers()
        return readings.settle(options.date_order)[0]
    values, _ = settle_numbers(source.name, scan, options.decimal, marks, options.separator)
    values[np.isinf(values)] = np.nan
    return values
