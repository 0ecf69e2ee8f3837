"""Whether a number in one unit may stand in a column of another."""

import re
import unicodedata

from engine.reading.numerals import CLOCK_UNITS, CURRENCY

_MULTIPLIER = re.compile(r"[%‰kKMB]|bn|mn|Mio|million|thousand|lakh|Cr|[千万亿]")


def fits(unit: str, usual: str) -> bool:
    """A bare number fits any unit but a multiplier: 5 among 3k and 8k is on another scale."""
    if not unit:
        return not _MULTIPLIER.fullmatch(CURRENCY.sub("", usual))
    return _singular(unit) == _singular(usual) or {unit, usual} <= CLOCK_UNITS


def fits_model(unit: str, trained: str) -> bool:
    """A currency sign changes no number, so a model of bare numbers takes it too."""
    if trained == "" and CURRENCY.fullmatch(unit):
        return True
    return fits(unit, trained) and not is_doubtful(unit, trained)


def is_doubtful(unit: str, trained: str) -> bool:
    """As 0.5 is for a model of percentages, and 10:30 for one of clock times with seconds.

    Such a number is believed only where it lies within the training range.
    """
    return {unit, trained} == CLOCK_UNITS or (not unit and not fits(unit, trained))


def _singular(unit: str) -> str:
    """`1 year` and `2 Years` share a unit, but `m` and `ms`, or `mW` and `MW`, do not."""
    unit = unicodedata.normalize("NFKC", unit)
    return unit.lower().removesuffix("s") if len(unit) > 2 or unit.lower() == "kg" else unit
