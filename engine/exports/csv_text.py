"""Columns of cells as CSV, a block of rows at a time."""

import codecs
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.exports.cells import text_cells

Columns = Sequence[Sequence[str]]


def check_csv_name(path: Path) -> None:
    """CSV under another format's suffix would be a file that nothing opens."""
    if path.suffix.lower() not in ("", ".csv", ".txt"):
        raise InputError(tr("“{name}” is written as CSV, so end it in .csv.", name=path.name))


def number_cells(values: Floats) -> list[str]:
    """Each with the digits that give it back exactly; empty where it is not finite."""
    from pydantic_core import to_json

    # The same shortest digits as repr gives, several times as quickly.
    cells = to_json(values.tolist()).decode()[1:-1].split(",")[: len(values)]
    for row in np.flatnonzero(~np.isfinite(values)).tolist():
        cells[row] = ""
    return cells


def csv_pieces(names: Sequence[str], blocks: Iterable[Columns]) -> Iterator[str]:
    """The text of a table that arrives as blocks of rows; the header comes with the first."""
    header = csv_header(names)
    for block in blocks:
        yield header + joined(list(map(quoted_cells, block)))
        header = ""
    yield header


def encoded(pieces: Iterable[str]) -> Iterator[bytes]:
    """UTF-8. Excel assumes a legacy encoding unless a byte-order mark tells it otherwise."""
    for index, piece in enumerate(pieces):
        mark = codecs.BOM_UTF8 if index == 0 and not piece.isascii() else b""
        yield mark + piece.encode("utf-8", "replace")


def csv_header(names: Sequence[str]) -> str:
    return ",".join(quoted_cells(text_cells(names))) + "\r\n"


def needs_quotes(text: str) -> bool:
    return "," in text or '"' in text or "\n" in text or "\r" in text


def quoted_cells(cells: Sequence[str]) -> Sequence[str]:
    """Quoting by column lets most be passed whole, which is five times as quick as `csv`."""
    everything = "".join(cells)
    if not needs_quotes(everything):
        return cells
    if not needs_quotes(everything.replace(",", "")):  # as with decimal commas
        return [f'"{cell}"' if "," in cell else cell for cell in cells]
    return ['"' + cell.replace('"', '""') + '"' if needs_quotes(cell) else cell for cell in cells]


def joined(columns: Columns) -> str:
    """The lines of columns that are already quoted."""
    return "\r\n".join([*map(",".join, zip(*columns, strict=True)), ""])
