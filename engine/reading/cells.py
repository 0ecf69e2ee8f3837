"""One column's cells, before it has a type."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.dtypes import StringDType

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase
from engine.reading.notes import listing, quoted

TYPING = Phrase("Working out the columns' types")


@dataclass(frozen=True, eq=False)
class Cells:
    """Numbers that came parsed, and the other cells as indices into a list of spellings.

    Each spelling is read once for all of its cells. It may be listed once for each block of rows.
    """

    lines: Ints  # of each row
    numbers: Floats  # NaN where the cell is empty or text
    text_rows: np.ndarray
    codes: np.ndarray  # for each of `text_rows`, its place in `texts`
    texts: np.ndarray

    @classmethod
    def of(cls, lines: Ints, numbers: Floats | None, texts: Sequence[str] = ()) -> "Cells":
        """`texts`, if there are any, has one for each row."""
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        codes = np.fromiter(map(places.__getitem__, texts), np.int32, len(texts))
        return cls.of_codes(lines, numbers, codes, list(places))

    @classmethod
    def of_codes(
        cls, lines: Ints, numbers: Floats | None, codes: np.ndarray, distinct: list[str]
    ) -> "Cells":
        """Row i has the text `distinct[codes[i]]`, or none where the code is -1."""
        texts = np.strings.strip(np.array(distinct, StringDType()))
        rows = np.flatnonzero(np.append(texts != "", False)[codes]).astype(np.int32)
        numbers = np.full(len(lines), np.nan) if numbers is None else numbers
        return cls(lines, numbers, rows, codes[rows].astype(np.int32), texts)

    @cached_property
    def counts(self) -> Ints:
        """How often each of the texts is used."""
        return np.bincount(self.codes, minlength=len(self.texts))

    @cached_property
    def number_count(self) -> int:
        return len(self.numbers) - int(np.count_nonzero(np.isnan(self.numbers)))

    @cached_property
    def repeated(self) -> set[str]:
        """The texts that occur more than once, in lower case."""
        return {text.lower() for text in self.texts[self.counts > 1].tolist() if text}

    def is_empty(self) -> Bools:
        is_empty = np.isnan(self.numbers)
        is_empty[self.text_rows] = False
        return is_empty

    def texts_in_steps(self, progress: Progress = unwatched) -> Iterator[list[str]]:
        for some in chunks(len(self.texts), 20_000, TYPING, progress):
            yield self.texts[some].tolist()

    def text(self, row: int) -> str:
        place = int(self.text_rows.searchsorted(self.text_rows.dtype.type(row)))
        if place < len(self.text_rows) and self.text_rows[place] == row:
            return str(self.texts[self.codes[place]])
        return "" if np.isnan(self.numbers[row]) else number_text(float(self.numbers[row]))

    def rows_of(self, is_wanted: Bools) -> Ints:
        """The rows that hold certain of the texts."""
        return self.text_rows[is_wanted[self.codes]] if is_wanted.any() else self.text_rows[:0]

    def search(self, pattern: str, progress: Progress = unwatched) -> Ints:
        """The rows whose text, in lower case, contains a pattern."""
        search, is_found = re.compile(pattern, re.MULTILINE).search, []
        for texts in self.texts_in_steps(progress):
            if search("\n".join(texts).lower()):
                is_found += [search(text.lower()) is not None for text in texts]
            else:
                is_found += [False] * len(texts)
        return self.rows_of(np.array(is_found, bool))

    def examples(self, rows: Ints) -> dict[str, str]:
        """The {texts} and {lines} of a note about some of the cells."""
        texts = [quoted(self.text(row)) for row in rows[:10]]
        lines = self.lines[rows[:10]].tolist()
        return {"texts": listing(texts, len(rows)), "lines": listing(lines, len(rows))}

    def fill_in(self, values: Floats) -> Floats:
        """The column's values, given one for each text. They take the place of `numbers`."""
        self.numbers[self.text_rows] = values[self.codes]
        return self.numbers

    def as_text(self) -> "Cells":
        if not self.number_count:
            return self
        texts = [
            "" if np.isnan(number) else number_text(number) for number in self.numbers.tolist()
        ]
        for row, text in zip(self.text_rows, self.texts[self.codes].tolist(), strict=True):
            texts[row] = text
        return Cells.of(self.lines, None, texts)


def number_text(number: float) -> str:
    return repr(number).removesuffix(".0")


def without_rows(columns: list[Cells], is_dropped: Bools) -> list[Cells]:
    """This uses up the old columns, so as to take no more memory."""
    if not is_dropped.any():
        return columns
    lines, shorter = columns[0].lines[~is_dropped], []
    new_rows = (np.cumsum(~is_dropped) - 1).astype(np.int32)
    for cells in columns:
        numbers, stays = cells.numbers[: len(lines)], ~is_dropped[cells.text_rows]
        numbers[:] = cells.numbers[~is_dropped]
        rows, codes = new_rows[cells.text_rows[stays]], cells.codes[stays]
        shorter.append(replace(cells, lines=lines, numbers=numbers, text_rows=rows, codes=codes))
    return shorter
