"""CSV that a spreadsheet opens safely: text is never taken for a formula."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from engine.arrays import Floats
from engine.errors import InputError
from engine.text import tr

_FORMULA_START = re.compile(r"\s*[=+\-@]")
_SIGNED_NUMBER = r"[+-][$€£¥]?[.,]?\d[\d.,]*(?:[eE][+-]?\d+)?%?\s*"
# Finds, in cells that each follow a NUL, whether any needs a closer look.
_SUSPECT = re.compile(rf"\0\s*(?!{_SIGNED_NUMBER}(?:\0|\Z))[=+\-@]")

Columns = Sequence[Sequence[str]]


def check_csv_name(path: Path) -> None:
    """CSV under another format's suffix would be a file that nothing opens."""
    if path.suffix.lower() not in ("", ".csv", ".txt"):
        raise InputError(tr("“{name}” is written as CSV, so end it in .csv.", name=path.name))


def text_cells(cells: Sequence[str]) -> Sequence[str]:
    """With an apostrophe before each that starts like a formula and is not a number."""
    if not _SUSPECT.search("\0" + "\0".join(cells)):
        return cells
    return ["'" + cell if _is_formula(cell) else cell for cell in cells]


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


def _is_formula(cell: str) -> bool:
    return bool(_FORMULA_START.match(cell)) and not re.fullmatch(_SIGNED_NUMBER, cell.lstrip())


def _lines(columns: Columns) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(zip(*columns, strict=True))
    return text.getvalue()
