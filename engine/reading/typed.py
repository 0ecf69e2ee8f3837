"""One value that a person types into a box."""

import math

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.dates import parse_dates
from engine.reading.numerals import CURRENCY, number_value, plain, spell_number


def parse_number(text: str) -> float:
    text = plain(text).strip()
    numeral = spell_number(text)
    # Any other unit may be a multiplier, as in 5k, or a slip of the finger.
    if numeral and (numeral.unit in ("", "%") or CURRENCY.fullmatch(numeral.unit)):
        if numeral.mark == "," and not numeral.sure:
            raise InputError(
                tr(
                    "“{text}” could mean {whole} or {decimal}. Type one of those.",
                    text=text,
                    whole=text.replace(",", ""),
                    decimal=text.replace(",", "."),
                )
            )
        if math.isfinite(value := number_value(text, numeral)):
            return value
    raise InputError(tr("“{text}” is not a number.", text=text))


def parse_date(text: str) -> float:
    """Days since 1970-01-01, for a date that can be read in only one way."""
    readings = {float(days[0]) for days in parse_dates([text]).values() if not math.isnan(days[0])}
    if len(readings) != 1:
        raise InputError(tr("“{text}” is not a clear date. Type it as 2024-01-31.", text=text))
    return readings.pop()
