"""Numbers such as -999 that stand for a missing value."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from engine.base.numbers import typed
from engine.base.progress import Progress
from engine.data.table import Column
from engine.reading.cells import TYPING
from engine.reading.evidence import Training

# -9, 99, -99.99, 9999.9, -999.25 as in well logs, and -32768 as in height maps
_NINES = re.compile(r"-9(\.9+)?|-?9{2,}(\.9+|\.25)?|-3276[78]")
_THEIR_KIN = re.compile(r"-?(99+[678]|777+|888+)")  # for “refused” and so on; codes if repeated


class Extreme(NamedTuple):
    """A value at one end of a column, beside the rest of it."""

    value: float
    times: int  # that it occurs
    distance: float  # from the rest, in spans of the rest
    is_lone_negative: bool

    @property
    def stands_out(self) -> bool:
        """Columns often have a long tail of high values, so a high one must lie further out."""
        return self.times > 1 and self.distance > (1.5 if self.value < 0 else 5)

    def is_code(self, recurs: bool) -> bool:
        is_usual = _is_usual(self.value, self.times)
        if (is_usual and self.value <= -99) or (recurs and self.value < -1):
            return self.distance > 1 or self.is_lone_negative
        if is_usual and self.value >= 777:
            return self.distance > (3 if self.times > 1 else 8)
        return self.stands_out and (is_usual or (recurs and not 0 < self.value < 77))


def detect_codes(columns: dict[Column, Training], progress: Progress) -> dict[str, list[float]]:
    """By column, the values that are clearly codes. An ordinary outlier is none.

    A code lies apart from all other values, and is made of nines or stands out in several columns.
    """
    ends = Counter(end for column in columns for end in set(column.range))
    extremes = {}
    for column, training in columns.items():
        progress(TYPING, None)
        suspects = [e for e in column.range if _is_usual(e) or (ends[e] > 1 and e % 1 == 0 != e)]
        extremes[column.name] = {x for end in suspects for x in _extremes(column, end, training)}
    votes = Counter(
        x.value
        for found in extremes.values()
        for x in found
        if x.stands_out or (x.value < -9 and x.distance > 5)
    )
    return {
        name: sorted({each.value for each in found if each.is_code(votes[each.value] > 1)})
        for name, found in extremes.items()
    }


def _is_usual(value: float, times: int = 2) -> bool:
    text = typed(value)
    return bool(_NINES.fullmatch(text) or (times > 1 and _THEIR_KIN.fullmatch(text)))


def _extremes(column: Column, end: float, training: Training) -> Iterator[Extreme]:
    """An end of the column, and the usual codes that lie next to it or at the other end."""
    distinct, counts = np.unique(column.values[~np.isnan(column.values)], return_counts=True)
    outermost = [*distinct[:3], *distinct[-3:]]
    is_suspect = np.isin(distinct, [each for each in outermost if each == end or _is_usual(each)])
    rest = np.append(distinct[~is_suspect], [training.low, training.high])
    low, high = np.fmin.reduce(rest), np.fmax.reduce(rest)
    is_short = counts[~is_suspect].sum() < 4 and np.isnan(training.low)
    # Among 19, 29 and 49, the price 99 is like the others.
    are_prices = end > 0 and len(distinct) > 3 and np.mean(np.floor(distinct) % 10 == 9) > 0.6
    if low < high and not is_short and not are_prices:
        for value, times in zip(distinct[is_suspect].tolist(), counts[is_suspect], strict=True):
            distance = max(low - value, value - high) / (high - low)
            yield Extreme(value, times, distance, value < 0 <= low)
