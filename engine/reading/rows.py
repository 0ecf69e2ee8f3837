"""What every file format hands over: its first rows, and then all of them in blocks."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, Protocol

from engine.base.translation import Phrase
from engine.data.read_options import DecimalMark, ReadOptions
from engine.reading.cells import Cells

JOINT = "\0"  # between a row's cells, where they are kept as one string; no cell contains it


class Row(NamedTuple):
    line: int
    cells: list[str]


class Block(NamedTuple):
    """A run of rows, as wide as the table."""

    columns: list[Cells]
    written: Callable[[], list[str]]  # each row's cells, joined; "" for an empty line
    share: float  # how much of the file ends with this block
    misfits: Sequence[Row] = ()  # left out, since they have too many or too few cells


# Given the first block: the columns that a parser may convert to numbers, and their decimal mark.
ChoosePlain = Callable[[Block], tuple[set[int], DecimalMark | None]]


class RowSource(Protocol):
    read_as: ReadOptions
    sheets: tuple[str, ...]
    notes: list[Phrase]
    head: list[Row]  # enough rows to find the header

    def blocks(self, line: int, width: int, plain: ChoosePlain) -> Generator[Block, None, None]: ...
