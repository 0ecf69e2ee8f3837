"""Settle what a column's numbers mean: their decimal mark, their unit, and which cells stray."""

import re
from collections import Counter
from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DecimalMark, ReadOptions
from engine.data.table import Notation
from engine.reading.cells import Cells
from engine.reading.evidence import Training, decide
from engine.reading.missing import is_missing_value
from engine.reading.notes import examples, quoted
from engine.reading.numerals import CLOCK_UNITS, CURRENCY, HOURS, MINUTES, spell_number
from engine.reading.shapes import number_values, shapes_of
from engine.reading.units import fits, fits_model, is_doubtful

# PC 1713, a12 and 345B, but neither “about 5” nor “<5”
_CODE = re.compile(r"^(?=.{2,20}$)(.*[A-Z].*\d|.*\d.*[A-Z]|[a-z]+\d)")


class Spelling(NamedTuple):
    """All that matters about a cell once its digits are read."""

    kind: str = "number"  # or "missing" or "word"
    mark: DecimalMark | None = None
    sure: bool = True
    unit: str = ""
    ends_in_minus: bool = False


_MISSING, _WORD = Spelling("missing"), Spelling("word")


class NumberColumn:
    """A column's cells read as numbers, with 1,234 and 1.234 as decimals until `settle`."""

    def __init__(self, cells: Cells, progress: Progress = unwatched) -> None:
        self.cells = cells
        self._values = np.full(len(cells.texts), np.nan)  # these two are by text
        self._spelling_ids = np.zeros(len(cells.texts), np.int32)
        ids, start = {_WORD: 0}, 0
        for texts in cells.texts_in_steps(progress):
            for shape in shapes_of(texts):
                spelling = _MISSING if is_missing_value(shape.text()) else _WORD
                if numeral := spell_number(shape.pattern):
                    self._values[start + shape.members] = number_values(shape, numeral)
                    dashed = re.fullmatch(r"\d+ ?-", shape.pattern) is not None
                    spelling = Spelling("number", numeral.mark, numeral.sure, numeral.unit, dashed)
                self._spelling_ids[start + shape.members] = ids.setdefault(spelling, len(ids))
            start += len(texts)
        self._spellings = list(ids)
        self._spelling_ids[self._is(lambda s: s.kind == "number") & ~np.isfinite(self._values)] = 0
        counts = np.bincount(self._spelling_ids, cells.counts, len(ids)).astype(np.int64)
        self._counts = Counter(dict(zip(ids, counts.tolist(), strict=True)))
        self._counts += {Spelling(mark=cells.mark): cells.plain_count}

    def _is(self, test: Callable[[Spelling], object]) -> Bools:
        return np.array([bool(test(spelling)) for spelling in self._spellings])[self._spelling_ids]

    def _count(self, test: Callable[[Spelling], object]) -> int:
        return sum(count for spelling, count in self._counts.items() if test(spelling))

    @cached_property
    def _unit(self) -> str:
        units: Counter[str] = Counter()
        for spelling, count in self._counts.items():
            if spelling.kind == "number":
                units[spelling.unit] += count
        bare = units.pop("", 0)
        unit, count = max(units.items(), key=lambda item: item[1], default=("", 0))
        # A currency sign often stands on the first price only, and 58.3 among lap times is one.
        return unit if count >= bare or CURRENCY.fullmatch(unit) or self._is_timed(units) else ""

    def _is_timed(self, units: Counter[str]) -> bool:
        return units[HOURS] + units[MINUTES] > max(2, self._counts.total() / 10)

    def _is_usual(self, spelling: Spelling) -> bool:
        return spelling.kind == "number" and fits(spelling.unit, self._unit)

    def _is_stray(self, spelling: Spelling) -> bool:
        return spelling != _MISSING and not self._is_usual(spelling)

    @property
    def is_numeric(self) -> bool:
        """A few stray words don't make a category, but `1, 2, 3, 4 or more` is one."""
        numbers, strays = self._count(self._is_usual), self._count(self._is_stray)
        if self._count(lambda s: s.ends_in_minus) > max(1, numbers / 2):
            return False  # bands, such as the ages 20-, 30- and 40-
        if strays <= min(1, numbers):
            return True
        if strays >= numbers:
            return False
        if strays <= max(2, numbers // 50):
            return True
        sample = self.as_written()[:10_000]
        has_many_values = len(np.unique(sample[~np.isnan(sample)])) > min(12, numbers // 2)
        return has_many_values and not self.has_codes

    @property
    def has_codes(self) -> bool:
        """Whether a good part of the cells have letters, and the rest are whole numbers."""
        strays = self.cells.texts[self._is(self._is_stray)][:100_000].tolist()
        codes = set(filter(_CODE.search, strays))
        numbers = self._count(self._is_usual)
        are_many = len(codes) > max(2, numbers / 20) and numbers > 2
        return are_many and not self._unit and not self.proofs

    @cached_property
    def proofs(self) -> Counter[DecimalMark]:
        """How many cells prove each decimal mark, as `2,5` and `1,234.5` do."""
        found: Counter[DecimalMark] = Counter()
        for spelling, count in self._counts.items():
            if spelling.mark and spelling.sure and self._is_usual(spelling):
                found[spelling.mark] += count
        return found

    def as_written(self, mark: DecimalMark | None = None) -> Floats:
        """A copy of the numbers in any unit, on the assumption of a decimal mark."""
        values = self.cells.numbers.copy()
        values[self.cells.text_rows] = self._with_mark(mark)[self.cells.codes]
        return values

    def _with_mark(self, mark: DecimalMark | None) -> Floats:
        values = self._values.copy()
        if mark:
            is_grouped = self._is(lambda s: not s.sure and s.mark != mark)
            scale = np.where(self._is(lambda s: s.unit == "%"), 100, 1)[is_grouped]
            values[is_grouped] = np.rint(values[is_grouped] * (1000 * scale)) / scale
        return values

    def settle(
        self, name: str, options: ReadOptions, in_file: DecimalMark | None, training: Training
    ) -> tuple[Floats, Notation, list[Phrase]]:
        mark = self._decimal_mark(name, options, in_file, training.notation.decimal)
        values = self._with_mark(mark)
        self._settle_clock(values)
        is_usable = self._is_in_unit(values, training)
        if options.decimal:
            is_usable &= ~self._is(lambda s: s.sure and s.mark not in (None, options.decimal))
        values[~is_usable] = np.nan
        notes = self._describe(name, mark, is_usable)
        unit = self._unit
        if unit in CLOCK_UNITS and self._count(lambda s: s.unit == HOURS):
            unit = HOURS
        return self.cells.fill_in(values), Notation(unit, mark), notes

    def _settle_clock(self, values: Floats) -> None:
        """Beside 1:02:10, 59:30 is minutes and seconds. Beside 10:00:30, 10:01 is the hour."""
        long, short = self._is(lambda s: s.unit == HOURS), self._is(lambda s: s.unit == MINUTES)
        if long.any() and short.any():
            usual, as_minutes = np.median(values[long]), np.median(values[short])
            if abs(as_minutes * 60 - usual) < abs(as_minutes - usual) and usual > 2 * 3600:
                values[short] *= 60

    def _is_in_unit(self, values: Floats, training: Training) -> Bools:
        trained = training.notation.unit
        if trained is None:
            return self._is(self._is_usual)
        if is_doubtful("", trained):
            plain = self.cells.numbers
            plain[(plain < training.low) | (plain > training.high)] = np.nan
        in_range = (values >= training.low) & (values <= training.high)
        is_doubted = self._is(lambda s: s.kind == "number" and is_doubtful(s.unit, trained))
        is_sure = self._is(lambda s: s.kind == "number" and fits_model(s.unit, trained))
        return is_sure | (is_doubted & in_range)

    def _decimal_mark(
        self,
        name: str,
        options: ReadOptions,
        in_file: DecimalMark | None,
        remembered: DecimalMark | None,
    ) -> DecimalMark | None:
        unclear = [s for s in self._counts if not s.sure and self._is_usual(s)]
        count = sum(self._counts[spelling] for spelling in unclear)
        mark = decide(options.decimal, self.proofs, count, in_file, remembered)
        if mark or not unclear:
            return mark
        # A bare 1.234 is a decimal, except where semicolons suggest a country of decimal commas.
        are_bare = all(s.mark == "." and not CURRENCY.search(s.unit) for s in unclear)
        if are_bare and not remembered and not self.proofs and options.separator != ";":
            return "."
        row = int(self.cells.rows_of(self._is(lambda s: s in unclear))[0])
        text = self.cells.text(row)
        point, comma = f"{self.as_written('.')[row]:.15g}", f"{self.as_written(',')[row]:.15g}"
        raise AmbiguousError(
            tr(
                "In “{name}”, “{text}” on line {line} could be {point} or {comma}. "
                "Give the decimal mark: --decimal . for the first, or --decimal , for the second.",
                name=name,
                text=text,
                line=self.cells.lines[row],
                point=point,
                comma=comma,
            ),
            "decimal",
            {
                ".": tr("Decimal point: “{text}” is {value}", text=text, value=point),
                ",": tr("Decimal comma: “{text}” is {value}", text=text, value=comma),
            },
        )

    def _describe(self, name: str, mark: DecimalMark | None, is_usable: Bools) -> list[Phrase]:
        def first(test: Callable[[Spelling], object]) -> str | None:
            rows = self.cells.rows_of(is_usable & self._is(test))
            return quoted(self.cells.text(int(rows[0]))) if len(rows) else None

        notes = []
        if example := first(lambda s: not s.sure and s.mark != mark):
            notes.append(
                Phrase(
                    "In “{name}”, {example} was read as having a thousands mark.",
                    name=name,
                    example=example,
                )
            )
        if example := first(lambda s: s.ends_in_minus):
            notes.append(
                Phrase("In “{name}”, {example} was read as negative.", name=name, example=example)
            )
        if len(self.proofs) > 1:
            notes.append(Phrase("“{name}” has both decimal points and decimal commas.", name=name))
        if self._unit:
            notes.append(_unit_note(name, self._unit))
        is_stray = ~is_usable & ~self._is(lambda s: s == _MISSING)
        if is_stray.any():
            notes.append(
                Phrase(
                    "In “{name}”, cells that are not numbers like the rest count as missing: "
                    "{texts} on line {lines}.",
                    name=name,
                    **examples(self.cells, self.cells.rows_of(is_stray)),
                )
            )
        return notes


def _unit_note(name: str, unit: str) -> Phrase:
    if unit == "%":
        return Phrase("“{name}” is in percent, so 50% was read as 0.5.", name=name)
    if unit in CLOCK_UNITS:
        return Phrase("“{name}” was read as {unit} and counts seconds.", name=name, unit=unit)
    return Phrase("“{name}” was read without its unit {unit}.", name=name, unit=unit)
