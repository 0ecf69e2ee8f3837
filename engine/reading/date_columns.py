"""Settle whether a column holds dates, and whether its days or its months come first."""

import re
from collections import Counter

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DateOrder
from engine.data.table import Column, Notation
from engine.reading.cells import Cells
from engine.reading.dates import days_of, parse_dates
from engine.reading.evidence import decide
from engine.reading.missing import is_missing_value
from engine.reading.notes import examples

_ORDERS: tuple[DateOrder, ...] = ("dmy", "mdy")
_SPREADSHEET_EPOCH = -25569  # 1899-12-30
_DATE_NAME = re.compile(
    r"(\w+[ _])?(date|datum|fecha|datetime|timestamp)|date[ _]\w+|\w*日期", re.I
)


def numbered_days(column: Column) -> Floats | None:
    """The days, if a column with a name like “date” holds numbers such as 45322 or 20240131."""
    if not _DATE_NAME.fullmatch(column.name) or re.search(r"(?i)to[ _]date", column.name):
        return None
    low, high = column.range
    if low > 18_000 and high < 73_000:  # about 1950 to 2100
        return column.values + _SPREADSHEET_EPOCH
    if low > 1800_00_00 and high < 2200_00_00:
        digits = np.nan_to_num(column.values).astype(np.int64)
        days = days_of(digits // 10_000, digits // 100 % 100, digits % 100)
        return days if np.count_nonzero(np.isnan(days)) == column.missing else None
    return None


class DateColumn:
    """A column read both ways. If it `is_declared` to hold dates, bare numbers are dates too."""

    def __init__(self, cells: Cells, is_declared: bool, progress: Progress) -> None:
        self.cells = cells = cells.as_text()
        parts = [parse_dates(texts) for texts in cells.texts_in_steps(progress)]
        dmy, mdy = (np.concatenate([[], *(part[order] for part in parts)]) for order in _ORDERS)
        if is_declared:
            for index in np.flatnonzero(np.isnan(dmy) & np.isnan(mdy)).tolist():
                dmy[index] = mdy[index] = _numbered_day(cells.texts[index])
        self._days = dict(zip(_ORDERS, (dmy, mdy), strict=True))  # by text
        self._is_unclear = np.abs(dmy - mdy) > 0
        self.has_dates = not (np.isnan(dmy).all() and np.isnan(mdy).all())
        # How many of the dates exist in one order only.
        self.proofs: Counter[DateOrder] = Counter(
            {
                "dmy": int(np.count_nonzero(np.isnan(mdy) & ~np.isnan(dmy))),
                "mdy": int(np.count_nonzero(np.isnan(dmy) & ~np.isnan(mdy))),
            }
        )

    def settle(
        self,
        name: str,
        given: DateOrder | None,
        in_file: DateOrder | None,
        remembered: DateOrder | None,
    ) -> tuple[Floats, Notation, list[Phrase]]:
        unclear = int(np.count_nonzero(self._is_unclear))
        order = decide(given, self.proofs, unclear, in_file, remembered)
        if order is None and unclear:
            raise self._question(name)
        days = self._days[order] if order else np.fmin(*self._days.values())
        is_stray = np.isnan(days)
        is_stray[is_stray] = [not is_missing_value(t) for t in self.cells.texts[is_stray].tolist()]
        notes = []
        if is_stray.any():
            notes.append(
                Phrase(
                    "In “{name}”, cells that are not dates count as missing: "
                    "{texts} on line {lines}.",
                    name=name,
                    **examples(self.cells, self.cells.rows_of(is_stray)),
                )
            )
        return self.cells.fill_in(days), Notation(date_order=order), notes

    def _question(self, name: str) -> AmbiguousError:
        row = int(self.cells.rows_of(self._is_unclear)[0])
        text = self.cells.text(row)
        both = parse_dates([text]).values()
        first, second = (np.datetime64(int(np.floor(days[0])), "D") for days in both)
        return AmbiguousError(
            tr(
                "In “{name}”, “{text}” on line {line} could be {first} or {second}. "
                "Give --date-order dmy for the first, or --date-order mdy for the second.",
                name=name,
                text=text,
                line=self.cells.lines[row],
                first=first,
                second=second,
            ),
            "date_order",
            {
                "dmy": tr("Day first: “{text}” is {date}", text=text, date=first),
                "mdy": tr("Month first: “{text}” is {date}", text=text, date=second),
            },
        )


def _numbered_day(text: str) -> float:
    """20240131, 2024 or a spreadsheet's 45322; else NaN."""
    if found := re.fullmatch(r"(\d{4})(?:(\d\d)(\d\d))?", text):
        return float(parse_dates(["-".join(found.groups("01"))])["dmy"][0])
    return float(text) + _SPREADSHEET_EPOCH if re.fullmatch(r"\d{5}(\.\d+)?", text) else np.nan
