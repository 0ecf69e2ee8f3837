"""One column's cells, collected block by block in eight bytes each."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints
from engine.data.read_options import DecimalMark
from engine.reading.dates import spell_date
from engine.reading.grid import Stored, Texts
from engine.reading.missing import is_missing_value
from engine.reading.numerals import Numeral, number_value, plain, spell_number
from engine.reading.shapes import Shape, shapes_of

_EXAMPLES = 10


class Form(NamedTuple):
    """All that matters about a cell's spelling once its digits are read."""

    kind: str = "number"  # or "missing" or "word"
    mark: DecimalMark | None = None
    sure: bool = True
    unit: str = ""


WHOLE, MISSING, WORD = Form(), Form("missing"), Form("word")


class Example(NamedTuple):
    line: int
    text: str
    row: int


class Scan:
    def __init__(self) -> None:
        self._values: Floats = np.empty(0)
        self._size = 0

    @property
    def values(self) -> Floats:
        return self._values[: self._size]

    def reserve(self, rows: int) -> None:
        """Pages that are never written cost nothing, so it pays to ask for too many."""
        if rows > len(self._values):
            values, self._values = self.values, np.empty(rows)
            self._values[: self._size] = values

    def keep(self, rows: int) -> None:
        self._size = rows

    def _append(self, values: Floats | Ints) -> None:
        end = self._size + len(values)
        if end > len(self._values):
            self.reserve(end + self._size // 2)
        self._values[self._size : end] = values
        self._size = end


class TextScan(Scan):
    """`values` are indices into `texts`."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, int] = {}
        self._lines: list[Sequence[int]] = []

    def line(self, row: int) -> int:
        for lines in self._lines:
            if row < len(lines):
                break
            row -= len(lines)
        return lines[row]

    def add(self, cells: Texts, lines: Sequence[int]) -> None:
        self._lines.append(lines)
        texts = self.texts
        places = [texts.setdefault(text, len(texts)) for text in cells.distinct]
        self._append(np.array(places, np.float64)[cells.codes])

    def count(self, text: str) -> int:
        return int(np.count_nonzero(self.values == self.texts[text]))

    def sample(self) -> list[str]:
        """Cells from all over the column, other than missing ones."""
        texts = list(self.texts)
        cells = [texts[int(code)] for code in self.values[:: max(1, self._size // 200)]]
        return [cell for cell in cells if not is_missing_value(cell)] or [
            text for text in texts[:200] if not is_missing_value(text)
        ]

    @property
    def holds_dates(self) -> bool:
        sample = self.sample()
        return sum(spell_date(plain(cell)) is not None for cell in sample) * 2 > len(sample)


class NumberScan(Scan):
    """`values` takes `1,234` and `1.234` for decimals until the whole file has been seen."""

    def __init__(self) -> None:
        super().__init__()
        self.examples: dict[Form, list[Example]] = {}
        self.has_unseen_marks = False  # whether fractions came already parsed
        self._counted: tuple[int, Counter[Form]] = 0, Counter()  # of so many rows
        self._form_ids = {MISSING: 0, WORD: 1, WHOLE: 2}
        self._runs: list[tuple[int, NDArray[np.unsignedinteger]]] = []  # first row, form ids

    def add_parsed(self, values: Floats | Ints) -> None:
        self.has_unseen_marks |= values.dtype.kind == "f"
        self._append(values)

    def add(self, cells: Texts, lines: Sequence[int]) -> None:
        values = np.full(len(cells.distinct), np.nan)
        ids = np.empty(len(cells.distinct), np.int64)
        for shape in shapes_of(cells.distinct):
            if numeral := spell_number(shape.pattern):
                values[shape.members] = _values(shape, numeral)
                form = Form("number", numeral.mark, numeral.sure, numeral.unit)
            else:
                form = MISSING if is_missing_value(shape.text()) else WORD
            ids[shape.members] = self._form_ids.setdefault(form, len(self._form_ids))
        if Stored in set(map(type, cells.distinct)):
            ids[[isinstance(text, Stored) for text in cells.distinct]] = self._form_ids[WHOLE]
        ids[np.isinf(values)] = self._form_ids[WORD]
        ids = ids[cells.codes]
        for form, form_id in self._form_ids.items():
            examples = self.examples.setdefault(form, [])
            if len(examples) < _EXAMPLES:
                for i in np.flatnonzero(ids == form_id)[: _EXAMPLES - len(examples)].tolist():
                    text = cells.distinct[cells.codes[i]].strip()
                    examples.append(Example(lines[i], text, self._size + i))
        self._runs.append((self._size, ids.astype(np.min_scalar_type(len(self._form_ids)))))
        self._append(values[cells.codes])

    def forms(self) -> Counter[Form]:
        """How many cells have each form. Cells that came parsed count as whole or missing."""
        if self._counted[0] != self._size:
            self._counted = self._size, self._count_forms()
        return self._counted[1]

    def _count_forms(self) -> Counter[Form]:
        counts = np.zeros(len(self._form_ids), np.int64)
        unread = 0
        for start, ids in self._runs:
            ids = ids[: max(0, self._size - start)]
            counts += np.bincount(ids, minlength=len(counts))
            unread += int(np.count_nonzero(np.isnan(self._values[start : start + len(ids)])))
        forms = Counter(dict(zip(self._form_ids, counts.tolist(), strict=True)))
        if parsed := self._size - forms.total():
            missing = int(np.count_nonzero(np.isnan(self.values)) - unread)
            forms += {MISSING: missing, WHOLE: parsed - missing}
        return +forms

    def rows_with(self, forms: Sequence[Form]) -> Ints:
        wanted = np.zeros(len(self._form_ids), bool)
        wanted[[self._form_ids[form] for form in forms]] = True
        rows = np.concatenate([start + np.flatnonzero(wanted[ids]) for start, ids in self._runs])
        return rows[rows < self._size]


def _values(shape: Shape, numeral: Numeral) -> Floats:
    decimals = numeral.decimals + 2 * (numeral.unit == "%")
    if numeral.exponent or len(numeral.digits) > 15 or len(shape.members) < 8:
        members = range(len(shape.members))
        return np.array([number_value(shape.text(member), numeral) for member in members])
    # Both sides of the division are exact, so the quotient is correctly rounded.
    values = shape.integers(numeral.digits) / 10.0**decimals
    return -values if numeral.negative else values
