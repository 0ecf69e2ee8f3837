"""One column's cells, before it has a type."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from numpy.dtypes import StringDType

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase
from engine.data.read_options import DecimalMark
from engine.reading.missing import is_missing_value

TYPING = Phrase("Working out the columns' types")


@dataclass(frozen=True, eq=False)
class Cells:
    """Plain numbers are kept as such, and the rest as indices into a list of spellings.

    Each spelling is read once for all of its cells. It may be listed once for each block of rows.
    """

    lines: Ints  # of each row
    numbers: Floats  # NaN where the cell is empty or text
    text_rows: Ints
    codes: Ints  # for each of `text_rows`, its place in `texts`
    texts: np.ndarray  # of strings
    mark: DecimalMark | None = None  # the decimal mark that the plain numbers prove

    @cached_property
    def counts(self) -> Ints:
        """How often each of the texts is used."""
        return np.bincount(self.codes, minlength=len(self.texts))

    @cached_property
    def plain_count(self) -> int:
        return len(self.numbers) - int(np.count_nonzero(np.isnan(self.numbers)))

    def texts_in_steps(self, progress: Progress = unwatched) -> Iterator[list[str]]:
        for some in chunks(len(self.texts), 20_000, TYPING, progress):
            yield self.texts[some].tolist()

    def search(self, pattern: re.Pattern[str], progress: Progress = unwatched) -> Bools:
        """Which of the texts contain a pattern, once they are in lower case."""
        found: list[bool] = []
        for texts in self.texts_in_steps(progress):
            if pattern.search("\n".join(texts).lower()):
                found += [pattern.search(text.lower()) is not None for text in texts]
            else:
                found += [False] * len(texts)
        return np.array(found, bool)

    def sample(self) -> list[str]:
        """Texts from all over the column, other than missing ones."""
        spread = self.texts[self.codes[:: 1 + len(self.codes) // 100]].tolist()
        found = [text for text in spread if not is_missing_value(text)]
        return found or [text for text in self.texts[:200].tolist() if not is_missing_value(text)]

    def text(self, row: int) -> str:
        place = int(np.searchsorted(self.text_rows, self.text_rows.dtype.type(row)))
        if place < len(self.text_rows) and self.text_rows[place] == row:
            return str(self.texts[self.codes[place]])
        return "" if np.isnan(self.numbers[row]) else number_text(float(self.numbers[row]))

    def rows_of(self, is_wanted: Bools) -> Ints:
        """The rows that hold certain of the texts."""
        return self.text_rows[is_wanted[self.codes]]

    def fill_in(self, values: Floats) -> Floats:
        """The column's values, given one for each text. They take the place of `numbers`."""
        self.numbers[self.text_rows] = values[self.codes]
        return self.numbers

    def as_text(self) -> "Cells":
        if not self.plain_count:
            return self
        is_plain = ~np.isnan(self.numbers)
        distinct, places = np.unique(self.numbers[is_plain], return_inverse=True)
        codes = np.full(len(self.numbers), -1)
        codes[self.text_rows], codes[is_plain] = self.codes, len(self.texts) + places
        texts = np.append(self.texts, strings(list(map(number_text, distinct.tolist()))))
        rows = np.flatnonzero(codes >= 0)
        return Cells(self.lines, np.full(len(codes), np.nan), rows, codes[rows], texts)

    def with_texts(self, rows: Ints, codes: Ints) -> "Cells":
        """With text in other rows, and without the texts that this leaves unused."""
        is_used = np.bincount(codes, minlength=len(self.texts)) > 0
        places = np.cumsum(is_used) - 1
        return replace(self, text_rows=rows, codes=places[codes], texts=self.texts[is_used])

    def keep(self, kept: Bools, lines: Ints) -> "Cells":
        """With only some of the rows, which are on `lines`. This uses up the old cells."""
        self.numbers[: len(lines)] = self.numbers[kept]
        stays = kept[self.text_rows]
        rows = self.text_rows[stays]
        rows -= np.searchsorted(np.flatnonzero(~kept), rows)
        shorter = replace(self, lines=lines, numbers=self.numbers[: len(lines)])
        return shorter.with_texts(rows, self.codes[stays])


def strings(texts: list[str]) -> np.ndarray:
    return np.array(texts, StringDType())


def number_text(number: float) -> str:
    return repr(number).removesuffix(".0")
