"""Dates and times as days since 1970-01-01."""

import re
from collections.abc import Sequence

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.data.read_options import DateOrder
from engine.reading.numerals import LONGEST
from engine.reading.shapes import Shape, shapes_of

# English, German, French, Spanish, Portuguese and Italian. Three letters or more stand for a name.
_MONTH_NAMES = (
    "january januar janvier enero janeiro gennaio",
    "february februar février febrero fevereiro febbraio",
    "march märz mrz mars marzo março",
    "april avril abril aprile",
    "may mai mayo maio maggio",
    "june juni juin junio junho giugno",
    "july juli juillet julio julho luglio",
    "august août agosto",
    "september septembre septiembre setembro settembre",
    "october oktober octobre octubre outubro ottobre",
    "november novembre noviembre novembro",
    "december dezember décembre diciembre dezembro dicembre",
)
_MONTHS = {
    name[:length]: month
    for month, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_NAME = r"(?P<name>[^\W\d]{3,10})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|\.)?"
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? )?"
_TIME = (
    r"(?:(?:T|,? +)(?P<hour>\d\d?):(?P<minute>\d\d?)"
    r"(?::(?P<second>\d\d?)(?:[.,](?P<fraction>\d{1,9}))?)? ?(?P<half>[AP]M)?"
    r" ?(?:Z|UTC|GMT)?(?:(?P<zone>[+-])(?P<zone_hour>\d\d):?(?P<zone_minute>\d\d)?)?)?"
)
_PATTERNS = [
    re.compile(rf" *{_WEEKDAY}{date}{_TIME} *", re.IGNORECASE)
    for date in (
        r"(?P<year>\d{4})(?P<s>[-/.])(?P<month>\d\d?)(?P=s)(?P<day>\d\d?)",
        r"(?P<year>\d{4})[年년] ?(?P<month>\d\d?)[月월](?: ?(?P<day>\d\d?)[日일])?",
        r"(?P<year>\d{4})[-/](?P<month>\d\d)",
        r"(?P<month>\d\d?)/(?P<year>\d{4})",
        rf"(?P<day>\d\d?)\. ?(?P<month>\d\d?)\. ?{_YEAR}",
        rf"(?P<first>\d\d?)(?P<s>[-/])(?P<next>\d\d?)(?P=s){_YEAR}",
        rf"{_DAY}[-/ ]?{_NAME},?[-/ ]?{_YEAR}",
        rf"{_NAME}[- ]{_DAY},?[- ]{_YEAR}",
        rf"{_NAME}[- ](?P<year>\d{{4}})",
    )
]


def spell_date(text: str) -> re.Match[str] | None:
    """Find the fields of a `plain` text, or return None if it is not written like a date."""
    if len(text) > LONGEST:
        return None
    for pattern in _PATTERNS:
        found = pattern.fullmatch(text)
        if found and found.groupdict().get("name", "jan").lower() in _MONTHS:
            return found
    return None


def parse_dates(texts: Sequence[str]) -> dict[DateOrder, Floats]:
    """The texts' days if 01/02/2024 has its day first, and if its month; NaN for no date."""
    day_first, month_first = np.full((2, len(texts)), np.nan)
    for shape in shapes_of(texts):
        if found := spell_date(shape.pattern):
            day_first[shape.members], month_first[shape.members] = _read_shape(shape, found)
    return {"dmy": day_first, "mdy": month_first}


def _read_shape(shape: Shape, found: re.Match[str]) -> tuple[Floats, Floats]:
    fields = {name: text for name, text in found.groupdict().items() if text}

    def number(name: str, default: int = 0) -> Ints:
        if name not in fields:
            return np.full(len(shape.members), default)
        return shape.integers(range(*found.span(name)))

    year = number("year")
    if len(fields["year"]) == 2:
        year += np.where(year < 69, 2000, 1900)  # as POSIX has it
    hour, minute, second = number("hour"), number("minute"), number("second")
    valid = (hour <= 24) & (minute < 60) & (second <= 60)
    if "half" in fields:
        hour = hour % 12 + (12 if fields["half"].upper() == "PM" else 0)
    offset = number("zone_hour") * 60 + number("zone_minute")
    minute += offset if fields.get("zone") == "-" else -offset
    fraction = number("fraction") / 10 ** len(fields.get("fraction", ""))
    time = np.where(valid, (hour * 3600 + minute * 60 + second + fraction) / 86400, np.nan)
    if "first" in fields:
        first, following = number("first"), number("next")
        return days_of(year, following, first) + time, days_of(year, first, following) + time
    month = number("month", _MONTHS.get(fields.get("name", "").lower(), 0))
    days = days_of(year, month, number("day", 1)) + time
    return days, days


def days_of(year: Ints, month: Ints, day: Ints) -> Floats:
    months = (year - 1970) * 12 + month - 1
    start, end = (
        (months + later).astype("datetime64[M]").astype("datetime64[D]").astype(np.int64)
        for later in (0, 1)
    )
    valid = (month >= 1) & (month <= 12) & (day >= 1) & (day <= end - start)
    return np.where(valid, start + day - 1, np.nan)
