"""What every file format hands over: its first rows, and then all of them in blocks."""

from collections.abc import Callable, Generator, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.translation import Phrase
from engine.data.read_options import DecimalMark, ReadOptions

JOINT = "\0"  # between a row's cells, where they are kept as one string; no cell contains it


class Row(NamedTuple):
    line: int
    cells: list[str]


class Texts(NamedTuple):
    """A run of one column's cells: cell i is `distinct[codes[i]]`."""

    codes: Ints
    distinct: list[str]

    @classmethod
    def of(cls, cells: Sequence[str]) -> "Texts":
        places = {text: place for place, text in enumerate(dict.fromkeys(cells))}
        return cls(np.fromiter(map(places.__getitem__, cells), np.int64, len(cells)), list(places))

    def where(self, kept: Bools) -> "Texts":
        used, codes = np.unique(self.codes[kept], return_inverse=True)
        return Texts(codes, [self.distinct[code] for code in used.tolist()])

    def test(self, is_wanted: Callable[[str], object]) -> Bools:
        return np.array([bool(is_wanted(text)) for text in self.distinct], bool)[self.codes]


class Block(NamedTuple):
    """A run of rows, as wide as the table. Each column has numbers, texts or some of both."""

    lines: Ints
    numbers: dict[int, Floats]  # by column; NaN where the cell is text or missing
    texts: dict[int, Texts]  # by column; "" where the cell is a number or empty
    written: Callable[[Ints], list[str]]  # the rows on some of the lines, with their cells joined
    share: float  # how much of the file ends with this block
    misfits: Sequence[Row] = ()  # left out, since they have too many or too few cells

    def rows(self, which: Ints | Bools) -> list[Row]:
        lines = self.lines[which]
        written = self.written(lines) if len(lines) else []
        return [Row(n, row.split(JOINT)) for n, row in zip(lines.tolist(), written, strict=True)]

    def is_empty(self, place: int) -> Bools:
        is_empty = np.ones(len(self.lines), bool)
        if place in self.numbers:
            is_empty &= np.isnan(self.numbers[place])
        if place in self.texts:
            is_empty &= ~self.texts[place].test(str.strip)
        return is_empty

    def where(self, kept: Bools) -> "Block":
        if kept.all():
            return self
        return self._replace(
            lines=self.lines[kept],
            numbers={place: numbers[kept] for place, numbers in self.numbers.items()},
            texts={place: texts.where(kept) for place, texts in self.texts.items()},
        )


class PlainColumns(NamedTuple):
    """The columns of nothing but numbers such as -12.5, which need no look at each spelling."""

    places: frozenset[int]
    mark: DecimalMark | None  # A cell with another mark stays text. With None, any mark is another.
    proven: frozenset[int]  # those whose own cells prove the mark, as 2,5 does and 2,500 does not


class RowSource(Protocol):
    read_as: ReadOptions
    sheets: tuple[str, ...]
    notes: list[Phrase]
    head: list[Row]  # enough rows to find the header

    def blocks(
        self, first_line: int, width: int, plain: PlainColumns
    ) -> Generator[Block, None, None]: ...
