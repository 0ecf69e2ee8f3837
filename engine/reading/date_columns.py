"""Settle whether a column holds dates, and whether its days or its months come first."""

import re
from collections import Counter

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DateOrder, ReadOptions
from engine.data.table import Column, Notation
from engine.reading.cells import Cells
from engine.reading.dates import days_of, parse_dates
from engine.reading.evidence import Training, decide
from engine.reading.missing import is_missing_value

_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")
_SPREADSHEET_EPOCH = -25569  # 1899-12-30
_DATE_NAME = re.compile(
    r"(?!.*to[ _]date)((\w+[ _])?(date|datum|fecha|datetime|timestamp)|date[ _]\w+|\w*日期)", re.I
)


def numbered_days(column: Column) -> Floats | None:
    """The days, if a column with a name like “date” holds numbers such as 45322 or 20240131."""
    low, high = column.range
    are_day_numbers = 18_000 < low <= high < 73_000 or 1800_00_00 < low <= high < 2200_00_00
    if not are_day_numbers or not _DATE_NAME.fullmatch(column.name):
        return None
    days = _days_of_numbers(column.values)
    return days if np.count_nonzero(np.isnan(days)) == column.missing else None


def _days_of_numbers(numbers: Floats) -> Floats:
    """Of years such as 2024, a spreadsheet's day numbers such as 45322, and 20240131."""
    digits = np.where((numbers >= 1000) & (numbers < 1e8), numbers, 0).astype(np.int64)
    digits = np.where(digits < 10_000, digits * 10_000 + 101, digits)
    days = days_of(digits // 10_000, digits // 100 % 100, digits % 100)
    days[digits < 1000_00_00] = np.nan
    return np.where((numbers >= 10_000) & (numbers < 100_000), numbers + _SPREADSHEET_EPOCH, days)


class DateColumn:
    """A column read both ways. If it `is_declared` to hold dates, bare numbers are dates too."""

    def __init__(self, cells: Cells, is_declared: bool, progress: Progress) -> None:
        self.cells = cells = cells.as_text()
        parts = [parse_dates(texts) for texts in cells.texts_in_steps(progress)]
        dmy, mdy = (np.concatenate([[], *(part[order] for part in parts)]) for order in _ORDERS)
        if is_declared:
            is_number = np.strings.isdecimal(np.strings.replace(cells.texts, ".", "", 1))
            dmy[is_number] = mdy[is_number] = _days_of_numbers(cells.texts[is_number].astype(float))
        self._days = {"dmy": dmy, "mdy": mdy}  # one for each of `cells.texts`
        self._is_unclear = np.abs(dmy - mdy) > 0
        self.has_dates = not np.isnan(np.fmin(dmy, mdy)).all()
        # How many of the dates exist in one order only.
        only_in = np.isnan(mdy) & ~np.isnan(dmy), np.isnan(dmy) & ~np.isnan(mdy)
        counts = (int(cells.counts[is_proof].sum()) for is_proof in only_in)
        self.proofs = Counter(dict(zip(_ORDERS, counts, strict=True)))

    def settle(
        self, name: str, options: ReadOptions, in_file: DateOrder | None, training: Training
    ) -> tuple[Column, list[Phrase]]:
        cells, unclear = self.cells, self.cells.rows_of(self._is_unclear)
        remembered = training.notation.date_order
        order = decide(options.date_order, self.proofs, len(unclear), in_file, remembered)
        if order is None and len(unclear):
            raise self._question(name, cells.text(unclear[0]), cells.lines[unclear[0]])
        days = self._days[order] if order else np.fmin(*self._days.values())
        is_stray = np.isnan(days)
        is_stray[is_stray] = [not is_missing_value(text) for text in cells.texts[is_stray]]
        strays = cells.rows_of(is_stray)
        note = Phrase(
            "In “{name}”, cells that are not dates count as missing: {texts} on line {lines}.",
            name=name,
            **cells.examples(strays),
        )
        column = Column(name, cells.fill_in(days), "date", notation=Notation(date_order=order))
        return column, [note] if len(strays) else []

    def _question(self, name: str, text: str, line: int) -> AmbiguousError:
        both = parse_dates([text]).values()
        first, second = (np.datetime64(int(np.floor(days[0])), "D") for days in both)
        message = tr(
            "In “{name}”, “{text}” on line {line} could be {first} or {second}. "
            "Give --date-order dmy for the first, or --date-order mdy for the second.",
            name=name,
            text=text,
            line=line,
            first=first,
            second=second,
        )
        choices = {
            "dmy": tr("Day first: “{text}” is {date}", text=text, date=first),
            "mdy": tr("Month first: “{text}” is {date}", text=text, date=second),
        }
        return AmbiguousError(message, "date_order", choices)
