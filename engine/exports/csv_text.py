"""Columns of cells as CSV, a block of rows at a time."""

import codecs
import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.errors import InputError
from engine.exports.cells import text_cells
from engine.text import tr

Columns = Sequence[Sequence[str]]


def check_csv_name(path: Path) -> None:
    """CSV under another format's suffix would be a file that nothing opens."""
    if path.suffix.lower() not in ("", ".csv", ".txt"):
        raise InputError(tr("“{name}” is written as CSV, so end it in .csv.", name=path.name))


def number_cells(values: Floats) -> list[str]:
    """Each with the digits that give it back exactly; empty where it is not finite."""
    cells = list(map(repr, values.tolist()))
    for row in np.flatnonzero(~np.isfinite(values)).tolist():
        cells[row] = ""
    return cells


def csv_pieces(names: Sequence[str], blocks: Iterable[Columns]) -> Iterator[str]:
    """The text of a table that arrives as blocks of rows; the header comes with the first."""
    header = _lines([[name] for name in text_cells(names)])
    for block in blocks:
        yield header + _lines(block)
        header = ""
    yield header


def encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    """UTF-8. Excel assumes a legacy encoding unless a byte-order mark tells it otherwise."""
    for index, piece in enumerate(pieces):
        mark = codecs.BOM_UTF8 if index == 0 and not piece.isascii() else b""
        yield mark + piece.encode("utf-8", "replace")


def _lines(columns: Columns) -> str:
    everything = "".join(map("".join, columns))
    if len(columns) > 1 and not any(mark in everything for mark in ',"\r\n'):
        # With nothing to quote, this is five times as quick.
        return "\r\n".join([*map(",".join, zip(*columns, strict=True)), ""])
    text = io.StringIO()
    csv.writer(text).writerows(zip(*columns, strict=True))
    return text.getvalue()
