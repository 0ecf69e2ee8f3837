"""How one number is spelled: its sign, digits, marks and unit."""

import math
import re
from functools import lru_cache
from typing import NamedTuple

from engine.data.read_options import DecimalMark

# One character for one, so that places in the plain text are places in the original.
PLAIN_CHARACTERS = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},  # full-width forms
    **{zero + digit: ord("0") + digit for zero in (0x660, 0x6F0) for digit in range(10)},  # Arabic
    **dict.fromkeys(range(1, 32), ord(" ")),  # control characters
    **dict.fromkeys(map(ord, "\xa0\u2007\u2009\u202f\u3000\u200b\u200e\u200f\ufeff"), ord(" ")),
    **dict.fromkeys(map(ord, "−–‐‑‒"), ord("-")),
    **dict.fromkeys(map(ord, "。\u066b"), ord(".")),
    ord("’"): ord("'"),
}
CURRENCY = re.compile(
    r"[A-Z]{0,2}[$£¥￥€₹₩₽₺₪₫฿₱₦₴]|USD|EUR|GBP|CNY|RMB|JPY|CHF|INR|CAD|AUD|BRL|SEK|NOK|DKK|PLN"
    r"|Rs\.?|Rp|kr\.?|zł|Kč|元|円"
)
_NUMERAL = re.compile(
    rf"""[ ']*(?P<before>[(+\- ]*) (?P<currency>{CURRENCY.pattern})? (?P<between>[(+\- ]*)
    (?P<digits>[.,]?[0-9](?:[0-9.,]|[ '][0-9])*) (?:[eED](?P<exponent>[+-]?[0-9]{{1,3}}))?
    (?P<after>[)\- ]*)
    (?P<unit>(?:{CURRENCY.pattern}|[%‰°℃℉㎀-㏿"']|[^\W\d_])(?:[^\W\d_]|[/°.·]){{0,11}}
        (?:\ (?:ft|feet|k?m|mi|yd|[CF]|met[er]{{2}}s?))?
        (?:(?<=[mtn])\^?[23])?)?
    (?P<end>[) ]*) ;? (?:(?<=\ )\#\ .*)?""",
    re.VERBOSE,
)
# The accounting format of spreadsheets shows zero as a dash beside the currency.
_NO_MONEY = re.compile(rf" *(?:({CURRENCY.pattern}) *-|- +({CURRENCY.pattern})) *")
_CLOCK = re.compile(
    r" *(-?)(\d{1,4}):(\d\d)(?::(\d\d))?([.,]\d+)? ?(?:([AP])\.?M\.?)? *", re.IGNORECASE
)
HOURS, MINUTES = "h:mm:ss", "m:ss"  # the units of 10:00:30 and 1:30, whose values are seconds
CLOCK_UNITS = {HOURS, MINUTES}
LONGEST = 64  # A longer text is neither a number nor a date.
_SIGNS = {"": False, "+": False, "-": True, "()": True}
# By decimal mark. Groups of two, as in 12,34,567, are Indian.
_DIGITS: dict[DecimalMark, re.Pattern[str]] = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}([, '])(\d{3}\2)*\d{3}|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}([. '])(\d{3}\2)*\d{3})(,\d+)?"),
}


class Numeral(NamedTuple):
    """`1,234` is not `sure`: it is described as a decimal, but may be 1000 times that."""

    negative: bool
    digits: list[int]  # their places in the text
    decimals: int  # two more for a percentage
    exponent: tuple[int, int] | None  # its span in the text
    mark: DecimalMark | None  # the decimal mark that this spelling implies
    sure: bool
    unit: str


def plain(text: str) -> str:
    return text.translate(PLAIN_CHARACTERS)


@lru_cache(maxsize=4096)
def spell_number(text: str) -> Numeral | None:
    """Take a `plain` text apart, or return None if it is no number."""
    if len(text) > LONGEST:
        return None
    if clock := _CLOCK.fullmatch(text):
        return Numeral(False, [], 0, None, None, True, HOURS if clock[4] or clock[6] else MINUTES)
    if zero := _NO_MONEY.fullmatch(text):
        return Numeral(False, [], 0, None, None, True, zero[1] or zero[2])
    found = _NUMERAL.fullmatch(text)
    if not found:
        return None
    signs = "".join(found.group("before", "between", "after", "end")).replace(" ", "")
    body = found["digits"]
    marks = [mark for mark, pattern in _DIGITS.items() if pattern.fullmatch(body)]
    # “3-year” is a word, although “3-” is a negative number.
    hyphenated = found["after"].endswith("-") and (found["unit"] or "").isalpha()
    if signs not in _SIGNS or not marks or hyphenated:
        return None
    sure = True
    mark: DecimalMark | None = marks[0]
    if len(marks) == 2:
        mark = "," if "," in body else "." if "." in body else None
        if mark and found["currency"] in ("$", "£", "¥", "￥", "₹") and mark == ",":
            mark = "."  # Nobody prices in thousandths of a dollar with a decimal comma.
        elif mark and not found["exponent"]:
            sure = False
    unit = (found["currency"] or "") + (found["unit"] or "").rstrip(".")
    decimals = len(body.partition(mark)[2]) if mark else 0
    digits = [place for place in range(*found.span("digits")) if text[place].isdigit()]
    exponent = found.span("exponent") if found["exponent"] else None
    return Numeral(
        _SIGNS[signs], digits, decimals + 2 if unit == "%" else decimals, exponent, mark, sure, unit
    )


def number_value(text: str, numeral: Numeral) -> float:
    """The correctly rounded value of a text that is spelled like `numeral`."""
    if numeral.unit in CLOCK_UNITS:
        return _seconds(text)
    power = int(text[slice(*numeral.exponent)]) if numeral.exponent else 0
    power -= numeral.decimals
    digits = "".join(text[place] for place in numeral.digits)
    value = float(f"0{digits}e{power}")
    return -value if numeral.negative else value


def read_number(cell: str) -> float:
    """With 1,234 as a decimal and any unit ignored; NaN if it is no number."""
    numeral = spell_number(text := plain(cell.strip()))
    return number_value(text, numeral) if numeral else math.nan


def _seconds(text: str) -> float:
    clock = _CLOCK.fullmatch(text)
    assert clock
    sign, first, second, third, fraction, half = clock.groups("")
    hour, minute, seconds = (first, second, third or "0") if third or half else ("0", first, second)
    if int(second) > 59 or int(seconds) > 59:
        return math.nan
    hours = int(hour) % 12 + (12 if half in "Pp" else 0) if half else int(hour)
    whole = hours * 3600 + int(minute) * 60 + int(seconds)
    return float(f"{sign}{whole}.{fraction[1:]}")
