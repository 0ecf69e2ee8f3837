"""Settle whether a column holds dates, and whether its days or its months come first."""

import re

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DateOrder
from engine.data.table import Column
from engine.reading.dates import days_of, parse_dates
from engine.reading.missing import is_missing_value
from engine.reading.notes import listing, quoted
from engine.reading.scans import TextScan

_STEP = 20_000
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


class DateReadings:
    """A column read both ways."""

    def __init__(self, name: str, scan: TextScan, progress: Progress) -> None:
        self._name = name
        self._scan = scan
        self._texts = list(scan.texts)
        self._codes: Ints = scan.values.astype(np.int64)
        parts = []
        for start in range(0, len(self._texts), _STEP):
            progress(Phrase("Reading the dates"), start / len(self._texts))
            parts.append(parse_dates(self._texts[start : start + _STEP]))
        self._days = {order: np.concatenate([part[order] for part in parts]) for order in parts[0]}

    @property
    def has_dates(self) -> bool:
        return any(not np.isnan(days).all() for days in self._days.values())

    @property
    def proven_order(self) -> DateOrder | None:
        """The order under which more of the dates exist."""
        dmy, mdy = (np.count_nonzero(np.isnan(days)) for days in self._days.values())
        return None if dmy == mdy else "dmy" if dmy < mdy else "mdy"

    def accept_numbers(self) -> None:
        """In a column that is declared to hold dates, 20240131, 2024 and 45322 are dates too."""
        for index in np.flatnonzero(np.isnan(self._days["dmy"])):
            text = self._texts[index].strip()
            if found := re.fullmatch(r"(\d{4})(?:(\d\d)(\d\d))?", text):
                day = parse_dates(["-".join(found.groups("01"))])["dmy"][0]
            elif re.fullmatch(r"\d{5}(\.\d+)?", text):
                day = float(text) + _SPREADSHEET_EPOCH
            else:
                continue
            self._days["dmy"][index] = self._days["mdy"][index] = day

    def settle(self, otherwise: DateOrder | None) -> tuple[Floats, list[Phrase]]:
        days = self._days[self.proven_order or otherwise or self._ask()]
        unread = np.flatnonzero(np.isnan(days)).tolist()
        strays = [index for index in unread if not is_missing_value(self._texts[index])]
        rows = np.flatnonzero(np.isin(self._codes, strays))
        notes = []
        if len(rows):
            notes.append(
                Phrase(
                    "In “{name}”, cells that are not dates count as missing: "
                    "{texts} on line {lines}.",
                    name=self._name,
                    texts=listing(
                        [quoted(self._texts[i]) for i in self._codes[rows[:10]]], len(rows)
                    ),
                    lines=listing([self._scan.line(row) for row in rows[:10]], len(rows)),
                )
            )
        return days[self._codes], notes

    def _ask(self) -> DateOrder:
        dmy, mdy = self._days.values()
        differing = np.flatnonzero(np.abs(dmy - mdy) > 0)
        if not len(differing):
            return "dmy"
        index = differing[0]
        text = self._texts[index].strip()
        first, second = (np.datetime64(int(np.floor(days[index])), "D") for days in (dmy, mdy))
        raise AmbiguousError(
            tr(
                "In “{name}”, “{text}” on line {line} could be {first} or {second}. "
                "Give --date-order dmy for the first, or --date-order mdy for the second.",
                name=self._name,
                text=text,
                line=self._scan.line(int(np.argmax(self._codes == index))),
                first=first,
                second=second,
            ),
            "date_order",
            {
                "dmy": tr("Day first: “{text}” is {date}", text=text, date=first),
                "mdy": tr("Month first: “{text}” is {date}", text=text, date=second),
            },
        )
