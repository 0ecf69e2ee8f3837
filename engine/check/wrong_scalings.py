"""The arithmetic of the mistaken scalings, which is too long for the table of mistakes."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from engine.base.arrays import Floats
from engine.data.sufficient_statistics import SufficientStatistics
from engine.settings.scalings import Scaling


def column_statistics(rows: Floats) -> SufficientStatistics:
    """Each column's own figures. R holds the SDs alone, which is all that a scaling reads of it."""
    low, high, sd = rows.min(axis=0), rows.max(axis=0), rows.std(axis=0)
    return SufficientStatistics(len(rows), rows.mean(axis=0), low, high, sd[None])


def pooled(*, ones: bool, target: bool) -> Callable[..., SufficientStatistics]:
    """One mean, SD, min and max for all the features, and perhaps the ones or the target."""

    def pool(stats: SufficientStatistics, has_ones: bool) -> SufficientStatistics:
        columns = slice(None) if target else slice(0, -1)
        extra = [1.0] if ones and has_ones else []
        means = np.append(stats.mean[columns], extra)
        variance = np.sum(stats.sd[columns] ** 2) / len(means) + means.var()

        def spread(own: Floats, common: float) -> Floats:
            figures = own.copy()
            figures[columns] = common
            return figures

        return SufficientStatistics(
            stats.count * len(means),
            spread(stats.mean, means.mean()),
            spread(stats.low, min([*stats.low[columns], *extra])),
            spread(stats.high, max([*stats.high[columns], *extra])),
            spread(stats.sd, np.sqrt(variance))[None],
        )

    return pool


def overwritten(*, mean_too: bool) -> Callable[[Floats, Scaling], Floats]:
    """Each cell is scaled in place, by figures of a column that is already part scaled."""

    def rescale(rows: Floats, scaling: Scaling) -> Floats:
        rows = rows.copy()
        at_first = column_statistics(rows)
        for i in range(len(rows)):
            now = column_statistics(rows)
            if not mean_too:
                now = replace(now, mean=at_first.mean)
            rows[i] = (rows[i] - scaling.shift(now)) / scaling.scale(now)
        return rows

    return rescale


def truncated(rows: Floats, scaling: Scaling) -> Floats:
    stats = column_statistics(rows)
    return np.trunc((rows - scaling.shift(stats)) / scaling.scale(stats))
