"""Numbers such as -999 that stand for a missing value."""

import re
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.progress import Progress
from engine.reading.cells import TYPING
from engine.reading.evidence import Training
from engine.reading.typed import parse_number

# -9, 99, -99.99, 9999.9, -999.25 as in well logs, and -32768 as in height maps
_USUAL_CODE = re.compile(r"-9(\.9+)?|-?9{2,}(\.9+|\.25)?|-3276[78]")
_LEAST_OTHERS = 4


class Extreme(NamedTuple):
    """A column's least or greatest value, beside the rest of it."""

    value: float
    times: int  # that it occurs
    distance: float  # from the rest, in spans of the rest
    is_lone_negative: bool


def code_values(codes: tuple[str, ...]) -> list[float]:
    """Those of the codes that are numbers."""
    values = []
    for code in codes:
        with suppress(InputError):
            values.append(parse_number(code))
    return values


def detect_codes(columns: list[tuple[Floats, Training]], progress: Progress) -> list[list[float]]:
    """For each column, the values that are clearly codes. An ordinary outlier is none.

    A code lies apart from all other values. It is made of nines, or is so in several columns.
    """
    ends = [_ends(values) for values, _ in columns]
    shared = Counter(end for pair in ends for end in set(pair) if end.is_integer() and end)
    extremes = []
    for (values, training), pair in zip(columns, ends, strict=True):
        progress(TYPING, None)
        suspects = [end for end in pair if shared[end] > 1 or _is_usual(end)]
        extremes.append([each for end in suspects for each in _extremes(values, end, training)])
    votes = Counter(each.value for found in extremes for each in found if _stands_out(each))
    return [
        sorted({each.value for each in found if _is_code(each, votes[each.value] > 1)})
        for found in extremes
    ]


def _ends(values: Floats) -> tuple[float, float]:
    return float(np.fmin.reduce(values)), float(np.fmax.reduce(values))


def _is_usual(value: float) -> bool:
    return _USUAL_CODE.fullmatch(typed(value)) is not None


def _extremes(values: Floats, end: float, training: Training) -> list[Extreme]:
    """An end of the column, and the usual codes that lie next to it or at the other end."""
    distinct, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    outermost = {*distinct[:3].tolist(), *distinct[-3:].tolist()}
    suspects = [value for value in outermost if value == end or _is_usual(value)]
    is_suspect = np.isin(distinct, suspects)
    rest = np.append(distinct[~is_suspect], [training.low, training.high])
    low, high = _ends(rest)
    is_short = counts[~is_suspect].sum() < _LEAST_OTHERS and np.isnan(training.low)
    # Among 19, 29 and 49, the price 99 is like the others.
    are_prices = end > 0 and np.mean(np.floor(distinct) % 10 == 9) > 0.6 and len(distinct) > 3
    if not low < high or is_short or are_prices:
        return []
    return [
        Extreme(value, count, max(low - value, value - high) / (high - low), value < 0 <= low)
        for value, count in zip(distinct[is_suspect].tolist(), counts[is_suspect], strict=True)
    ]


def _stands_out(extreme: Extreme) -> bool:
    """Columns often have a long tail of high values, so a high one must lie further out."""
    if abs(extreme.value) < 2:  # -1 and 1 are the levels of many a designed experiment
        return extreme.times > 1 and extreme.value < 0 and extreme.distance > 1.5
    return extreme.times > 1 and extreme.distance > (1 if extreme.value < 0 else 5)


def _is_code(extreme: Extreme, recurs: bool) -> bool:
    value, _, distance, is_lone_negative = extreme
    if value <= -99 and _is_usual(value):
        return distance > 1 or is_lone_negative
    if recurs and value < 0:
        return distance > 1 or (is_lone_negative and value < -1)
    if _is_usual(value) and abs(value) >= 999:
        return distance > (3 if extreme.times > 1 else 8)
    return _stands_out(extreme) and (recurs or _is_usual(value))
