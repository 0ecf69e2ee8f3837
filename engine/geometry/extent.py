"""The rectangle that a plot shows, as its lower and upper corners."""

import numpy as np

from engine.base.arrays import Floats

Extent = tuple[Floats, Floats]


def padded(values: Floats, share: float = 0.06) -> Extent:
    """The corners of a view that holds the points with room to spare."""
    columns = np.ascontiguousarray(values.T)  # ten times quicker than reducing down the rows
    low, high = columns.min(axis=1), columns.max(axis=1)
    spare = share * (high - low)
    spare = np.where(spare > 0, spare, np.where(high == 0, 1.0, share * np.abs(high)))
    return low - spare, high + spare


def joined(first: Extent, second: Extent) -> Extent:
    return np.minimum(first[0], second[0]), np.maximum(first[1], second[1])


def holds(old: Extent, wanted: Extent) -> bool:
    """Whether the old view shows all of the wanted one, but for some of its padding."""
    slack = 0.03 * (wanted[1] - wanted[0])
    return bool((old[0] <= wanted[0] + slack).all() and (old[1] >= wanted[1] - slack).all())


def still_serves(old: Extent, wanted: Extent) -> bool:
    """Whether the old view holds the wanted one, and is not much larger."""
    return holds(old, wanted) and bool((old[1] - old[0] < 1.5 * (wanted[1] - wanted[0])).all())


def heightened(view: Extent, heights: Floats) -> Extent:
    """The view made taller, threefold at a time, until it holds the heights."""
    middle, half = (view[0] + view[1]) / 2, (view[1] - view[0]) / 2
    furthest = np.abs(np.nan_to_num(heights).clip(-1e140, 1e140) - middle[1]).max()
    half[1] *= 3.0 ** np.ceil(np.log(max(furthest / half[1], 1)) / np.log(3))
    return middle - half, middle + half
