"""The arithmetic of the mistaken scalings, which is too long for the table of mistakes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.base.arrays import Floats
from engine.data.moments import ColumnStatistics, Moments, moments_of
from engine.settings.scalings import Scaling


def pooled(*, ones: bool, target: bool) -> Callable[..., ColumnStatistics]:
    """One mean, SD, min and max for all the features, and perhaps the ones or the target."""

    def pool(stats: ColumnStatistics, has_ones: bool) -> ColumnStatistics:
        columns = slice(None) if target else slice(0, -1)
        extra = [1.0] if ones and has_ones else []
        means = np.append(stats.mean[columns], extra)
        variance = np.sum(stats.sd[columns] ** 2) / len(means) + means.var()

        def spread(own: Floats, common: float) -> Floats:
            figures = own.copy()
            figures[columns] = common
            return figures

        return Moments(
            stats.count * len(means),
            spread(stats.mean, means.mean()),
            spread(stats.low, min([*stats.low[columns], *extra])),
            spread(stats.high, max([*stats.high[columns], *extra])),
            np.diag(spread(stats.sd**2, variance)),
        )

    return pool


def half_pooled(*, mean: bool) -> Callable[..., ColumnStatistics]:
    """The mean over all the features with each one's own spread, or the other way round."""

    def pool(stats: ColumnStatistics, has_ones: bool) -> ColumnStatistics:
        whole = pooled(ones=False, target=False)(stats, has_ones)
        centre, spread = (whole, stats) if mean else (stats, whole)
        return Moments(spread.count, centre.mean, spread.low, spread.high, np.diag(spread.sd**2))

    return pool


def overwritten(*, mean_too: bool) -> Callable[[Floats, Scaling], Floats]:
    """Each cell is scaled in place, by figures of a column that is already part scaled."""

    def rescale(rows: Floats, scaling: Scaling) -> Floats:
        rows = rows.copy()
        at_first = moments_of(rows.T)
        for i in range(len(rows)):
            now = moments_of(rows.T)
            if not mean_too:
                now = replace(now, mean=at_first.mean)
            rows[i] = (rows[i] - scaling.shift(now)) / scaling.scale(now)
        return rows

    return rescale


def truncated(rows: Floats, scaling: Scaling) -> Floats:
    stats = moments_of(rows.T)
    return np.trunc((rows - scaling.shift(stats)) / scaling.scale(stats))
