"""Whether a number in one unit may stand in a column of another."""

import math
import re
import unicodedata

from engine.reading.numerals import CLOCK_UNITS, CURRENCY

_MULTIPLIER = re.compile(r"[%‰kKMB]|bn|mn|Mio|million|thousand|lakh|Cr|[千万亿]")


def fits(unit: str, usual: str) -> bool:
    """A bare number fits any unit but a multiplier: 5 among 3k and 8k is on another scale."""
    if not unit:
        return not _MULTIPLIER.fullmatch(CURRENCY.sub("", usual))
    return _singular(unit) == _singular(usual) or {unit, usual} <= CLOCK_UNITS


def believed_range(unit: str, trained: str, low: float, high: float) -> tuple[float, float]:
    """Which numbers in a unit a model takes, given the unit and range of its training rows.

    0.5 for a model of percentages, and 10:30 for one of times with seconds, may be on either
    scale, so they must lie in the range. A currency sign changes no bare number.
    """
    if {unit, trained} == CLOCK_UNITS or (not unit and not fits(unit, trained)):
        return low, high
    is_right = fits(unit, trained) or (not trained and CURRENCY.fullmatch(unit))
    return (-math.inf, math.inf) if is_right else (math.nan, math.nan)


def _singular(unit: str) -> str:
    """`1 year` and `2 Years` share a unit, but `m` and `ms`, or `mW` and `MW`, do not."""
    unit = unicodedata.normalize("NFKC", unit)
    return unit.lower().removesuffix("s") if len(unit) > 2 or unit.lower() == "kg" else unit
