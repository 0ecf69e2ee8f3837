"""What every file format hands over: rows of cells, a chunk at a time."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.read_options import DecimalMark, ReadOptions


def no_rows(name: str) -> InputError:
    return InputError(tr("“{name}” has no rows of data.", name=name))


class Stored(str):
    """A number that a workbook stores as such, so that its point is beyond doubt."""

    __slots__ = ()


class Row(NamedTuple):
    line: int
    cells: list[str]


class Texts(NamedTuple):
    """A run of one column's cells: cell i is `distinct[codes[i]]`."""

    codes: Ints
    distinct: list[str]

    @classmethod
    def of(cls, cells: Sequence[str] | NDArray[np.object_]) -> "Texts":
        places = {text: place for place, text in enumerate(dict.fromkeys(cells))}
        return cls(np.fromiter(map(places.__getitem__, cells), np.int64, len(cells)), list(places))


class Block(NamedTuple):
    """Rows of the table, column by column. Plain numbers may come already parsed."""

    lines: Sequence[int]
    columns: list[Floats | Ints | Texts]
    skipped: Sequence[int] = ()  # the lines of comments and repeated headers between them


@dataclass(frozen=True)
class Plan:
    """What the first rows lead one to expect of the rest."""

    width: int
    as_text: frozenset[int]
    decimal: DecimalMark
    header: tuple[str, ...] = ()  # If given, its repeats and rows of empty cells are passed over.


class Chunk(Protocol):
    @property
    def share(self) -> float:
        """How much of the file ends with this chunk."""

    def rows(self) -> list[Row]:
        """Every row as text: slow, but right for any content."""

    def block(self, plan: Plan) -> Block | None:
        """The fast way, or None if the chunk is too irregular for it."""


class Grid(Protocol):
    read_as: ReadOptions
    sheets: tuple[str, ...]
    notes: list[Phrase]

    def chunks(self) -> Generator[Chunk, None, None]:
        """The first chunk holds enough rows to find the header, and the last one the footer."""
