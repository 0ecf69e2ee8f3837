"""One value that a person types into a box, or into a column with a known notation."""

import math

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.table import Notation
from engine.reading.dates import parse_dates
from engine.reading.numerals import CURRENCY, number_value, plain, spell_number
from engine.reading.units import believed_range

_UNKNOWN = Notation()


def parse_number(
    text: str, notation: Notation = _UNKNOWN, usual: tuple[float, float] = (-math.inf, math.inf)
) -> float:
    """A number whose unit is in doubt must lie in the `usual` range."""
    text = plain(text).strip()
    numeral = spell_number(text)
    if numeral is None or not math.isfinite(value := number_value(text, numeral)):
        raise InputError(tr("“{text}” is not a number.", text=text))
    if not numeral.sure and numeral.mark != (notation.decimal or "."):
        whole = text.replace(numeral.mark or "", "")
        if notation.decimal:
            return parse_number(whole, notation, usual)
        values = {"text": text, "whole": whole, "decimal": text.replace(",", ".")}
        raise InputError(
            tr("“{text}” could mean {whole} or {decimal}. Type one of those.", **values)
        )
    unit, wanted = numeral.unit, notation.unit
    if wanted is None:
        # Any other unit may be a multiplier, as in 5k, or a slip of the finger.
        if unit in ("", "%") or CURRENCY.fullmatch(unit):
            return value
        raise InputError(tr("“{text}” is not a number.", text=text))
    least, most = believed_range(unit, wanted, *usual)
    if least <= value <= most:
        return value
    unit, wanted = unit or tr("no unit"), wanted or tr("no unit")
    raise InputError(tr("“{text}” has {a}, but the data has {b}.", text=text, a=unit, b=wanted))


def parse_date(text: str, notation: Notation = _UNKNOWN) -> float:
    """Days since 1970-01-01. Without a date order, the date must read in only one way."""
    both = parse_dates([text.strip()])
    readings = {order: float(days[0]) for order, days in both.items() if not math.isnan(days[0])}
    if notation.date_order in readings:
        return readings[notation.date_order]
    if len(set(readings.values())) != 1 or notation.date_order:
        raise InputError(tr("“{text}” is not a clear date. Type it as 2024-01-31.", text=text))
    return readings.popitem()[1]
