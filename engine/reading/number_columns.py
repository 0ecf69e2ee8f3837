"""Settle what a column's numbers mean: their decimal mark, their unit, and which cells stray."""

import re
from collections import Counter
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DecimalMark, ReadOptions
from engine.data.table import Column, Notation
from engine.reading.cells import Cells
from engine.reading.evidence import Training, decide
from engine.reading.missing import is_missing_value
from engine.reading.notes import quoted
from engine.reading.numerals import CLOCK_UNITS, CURRENCY, HOURS, MINUTES, spell_number
from engine.reading.shapes import number_values, shapes_of
from engine.reading.units import believed_range, fits

# PC 1713, a12 and 345B, but neither “about 5” nor “<5”
_CODE = re.compile(r"(?=.{2,20}$)(.*[A-Z].*\d|.*\d.*[A-Z]|[a-z]+\d)")


class Spelling(NamedTuple):
    """All that matters about a text once its digits are read."""

    kind: str  # number, band (a whole number and a dash), missing or word
    mark: str = ""
    is_sure: bool = True
    unit: str = ""


class NumberColumn:
    """A column's cells read as numbers. The arrays have one entry for each of `cells.texts`."""

    def __init__(self, cells: Cells, progress: Progress = unwatched) -> None:
        self.cells = cells
        self._values = np.full(len(cells.texts), np.nan)  # with 1,234 and 1.234 as decimals
        self._ids = np.zeros(len(cells.texts), np.int32)  # places in `spellings`
        spellings, start = {Spelling("word"): 0}, 0
        for texts in cells.texts_in_steps(progress):
            for shape in shapes_of(texts):
                spelling = Spelling("missing" if is_missing_value(shape.text()) else "word")
                if numeral := spell_number(shape.pattern):
                    self._values[start + shape.members] = number_values(shape, numeral)
                    kind = "band" if re.fullmatch(r"\d+ ?-", shape.pattern) else "number"
                    spelling = Spelling(kind, numeral.mark or "", numeral.sure, numeral.unit)
                self._ids[start + shape.members] = spellings.setdefault(spelling, len(spellings))
            start += len(texts)
        kinds, marks, are_sure, self._units = map(np.array, zip(*spellings, strict=True))
        self._is_missing = self._by_text(kinds == "missing")
        self._is_band = self._by_text(kinds == "band")
        self._marks, self._is_sure = self._by_text(marks), self._by_text(are_sure)
        self._is_number = np.isfinite(self._values)
        self.unit = self._usual_unit()
        self._is_usual = self._is_number & self._by_text([fits(u, self.unit) for u in self._units])
        self.unclear = self._count(self._is_usual & ~self._is_sure)  # cells such as 1,234
        is_proof = self._is_usual & self._is_sure  # such as 2,5 and 1,234.5
        both: tuple[DecimalMark, ...] = (".", ",")
        self.proofs = +Counter(
            {mark: self._count(is_proof & (self._marks == mark)) for mark in both}
        )

    def _by_text(self, by_spelling: np.ndarray | list[bool]) -> np.ndarray:
        return np.asarray(by_spelling)[self._ids]

    def _count(self, is_wanted: Bools) -> int:
        return int(self.cells.counts[is_wanted].sum())

    def _usual_unit(self) -> str:
        units: Counter[str] = Counter()
        counts = np.bincount(self._ids, self.cells.counts * self._is_number, len(self._units))
        for unit, count in zip(self._units.tolist(), counts.tolist(), strict=True):
            units[unit] += count
        bare = units.pop("", 0) + self.cells.number_count
        unit, count = max((+units).items(), key=lambda item: item[1], default=("", 0))
        if unit == MINUTES and units[HOURS]:
            unit = HOURS
        return unit if count >= bare or CURRENCY.fullmatch(unit) else ""

    @property
    def is_numeric(self) -> bool:
        """A few stray words don't make a category, but `1, 2, 3, 4 or more` is one."""
        is_stray = ~self._is_usual & ~self._is_missing
        numbers = self._count(self._is_usual) + self.cells.number_count
        strays = self._count(is_stray)
        if self._count(self._is_band) > max(1, numbers / 2):
            return False  # as the ages 20-, 30- and 40- are
        if strays <= min(1, numbers):
            return True
        if strays >= numbers or strays <= max(2, numbers // 50):
            return strays < numbers
        texts = set(self.cells.texts[is_stray][:1000].tolist())
        are_codes = sum(map(bool, map(_CODE.match, texts))) > max(2, len(texts) / 2)
        if are_codes and strays > numbers / 20 and not self.unit and not self.proofs:
            return False  # The numbers are codes too, and merely have no letters.
        sample = self.read(None)[:10_000]
        return len(np.unique(sample[~np.isnan(sample)])) > min(12, numbers // 2)

    def read(self, mark: DecimalMark | None) -> Floats:
        """Each row's number in any unit, on the assumption of a decimal mark."""
        values = self.cells.numbers.copy()
        values[self.cells.text_rows] = self._values_with(mark)[self.cells.codes]
        return values

    def _values_with(self, mark: DecimalMark | None) -> Floats:
        values = self._values.copy()
        if mark:
            is_grouped = ~self._is_sure & (self._marks != mark)
            scale = self._by_text(np.where(self._units == "%", 100, 1))[is_grouped]
            values[is_grouped] = np.rint(values[is_grouped] * (1000 * scale)) / scale
        # Beside 1:02:10, 59:30 is minutes and seconds. Beside 10:00:30, 10:01 is an hour.
        long, short = self._by_text(self._units == HOURS), self._by_text(self._units == MINUTES)
        if long.any() and short.any():
            are_hours = np.median(values[long]) > max(7200, 20 * np.median(values[short]))
            values[short] *= 60 if are_hours else 1
        return values

    def settle(
        self, name: str, options: ReadOptions, in_file: DecimalMark | None, training: Training
    ) -> tuple[Column, list[Phrase]]:
        remembered = training.notation.decimal
        mark = decide(options.decimal, self.proofs, self.unclear, in_file, remembered)
        if self.unclear and not mark:
            # A bare 1.234 is a decimal, except where semicolons suggest a land of decimal commas.
            is_bare = "," not in self._marks[~self._is_sure] and not CURRENCY.search(self.unit)
            if not is_bare or remembered or self.proofs or options.separator == ";":
                raise self._question(name)
            mark = "."
        values = self._values_with(mark)
        is_usable = self._is_in_unit(values, training)
        if options.decimal:
            is_usable &= ~self._is_sure | (self._marks == "") | (self._marks == options.decimal)
        notes = self._notes(name, mark, is_usable)
        values = self.cells.fill_in(np.where(is_usable, values, np.nan))
        return Column(name, values, notation=Notation(self.unit, mark)), notes

    def _is_in_unit(self, values: Floats, training: Training) -> Bools:
        unit, low, high = training.notation.unit, training.low, training.high
        if unit is None:
            return self._is_usual.copy()
        least, most = believed_range("", unit, low, high)
        self.cells.numbers[(self.cells.numbers < least) | (self.cells.numbers > most)] = np.nan
        ranges = np.array([believed_range(each, unit, low, high) for each in self._units])
        return self._is_number & (values >= ranges[self._ids, 0]) & (values <= ranges[self._ids, 1])

    def _question(self, name: str) -> AmbiguousError:
        row = self.cells.rows_of(self._is_usual & ~self._is_sure)[0]
        text, line = self.cells.text(row), self.cells.lines[row]
        point, comma = f"{self.read('.')[row]:.15g}", f"{self.read(',')[row]:.15g}"
        message = tr(
            "In “{name}”, “{text}” on line {line} could be {point} or {comma}. "
            "Give the decimal mark: --decimal . for the first, or --decimal , for the second.",
            name=name,
            text=text,
            line=line,
            point=point,
            comma=comma,
        )
        choices = {
            ".": tr("Decimal point: “{text}” is {value}", text=text, value=point),
            ",": tr("Decimal comma: “{text}” is {value}", text=text, value=comma),
        }
        return AmbiguousError(message, "decimal", choices)

    def _notes(self, name: str, mark: DecimalMark | None, is_usable: Bools) -> list[Phrase]:
        notes, cells, unit = [], self.cells, self.unit
        for row in cells.rows_of(is_usable & ~self._is_sure & (self._marks != mark))[:1]:
            text = quoted(cells.text(row))
            notes.append(Phrase("In “{name}”, {text} has a thousands mark.", name=name, text=text))
        if len(self.proofs) > 1:
            notes.append(Phrase("“{name}” has both decimal points and decimal commas.", name=name))
        if unit == "%":
            notes.append(Phrase("“{name}” is in percent, so 50% was read as 0.5.", name=name))
        elif unit in CLOCK_UNITS:
            notes.append(Phrase("“{name}” was read as {unit}, in seconds.", name=name, unit=unit))
        elif unit:
            notes.append(Phrase("“{name}” was read without its unit {unit}.", name=name, unit=unit))
        if len(strays := cells.rows_of(~is_usable & ~self._is_missing)):
            note = Phrase(
                "In “{name}”, cells that are not numbers like the rest count as missing: "
                "{texts} on line {lines}.",
                name=name,
                **cells.examples(strays),
            )
            notes.append(note)
        return notes
