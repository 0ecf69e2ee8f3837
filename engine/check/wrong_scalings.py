"""The arithmetic of the mistaken scalings, which is too long for the table of mistakes."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.check.kinds import Code
from engine.data.moments import ColumnStatistics, Moments, moments_of
from engine.settings.scalings import SCALINGS, Scaling


class Statistic(NamedTuple):
    """A figure of each column, as a formula, in code, and computed."""

    symbol: str
    numpy: str
    matlab: str
    of: Callable[[ColumnStatistics], Floats]


_sample_sd = SCALINGS["zscore-sample"].scale
MEAN = Statistic("μ", "X.mean(0)", "mean(X)", lambda stats: stats.mean)
MIN = Statistic("min", "X.min(0)", "min(X)", lambda stats: stats.low)
MAX = Statistic("max", "X.max(0)", "max(X)", lambda stats: stats.high)
RANGE = Statistic("(max − min)", "np.ptp(X, 0)", "(max(X) - min(X))", SCALINGS["minmax"].scale)
SD = Statistic("σ", "X.std(0)", "std(X, 1)", lambda stats: stats.sd)
SAMPLE_SD = Statistic("s", "X.std(0, ddof=1)", "std(X)", _sample_sd)
VARIANCE = Statistic("σ²", "X.var(0)", "var(X, 1)", lambda stats: stats.sd**2)
SAMPLE_VARIANCE = Statistic(
    "s²", "X.var(0, ddof=1)", "var(X)", lambda stats: _sample_sd(stats) ** 2
)


def quotient(top: Statistic, bottom: Statistic) -> Statistic:
    return Statistic(
        f"{top.symbol} / {bottom.symbol}",
        f"{top.numpy} / {bottom.numpy}",
        f"{top.matlab} ./ {bottom.matlab}",
        lambda stats: top.of(stats) / bottom.of(stats),
    )


def scaling_by(shift: Statistic | None, scale: Statistic | None) -> tuple[Scaling, Code]:
    """x′ = (x − shift) / scale."""
    formula, numpy, matlab = "x", "X", "X"
    if shift:
        formula, numpy, matlab = f"x − {shift.symbol}", f"X - {shift.numpy}", f"X - {shift.matlab}"
    if shift and scale:
        formula, numpy, matlab = f"({formula})", f"({numpy})", f"({matlab})"
    if scale:
        formula += f" / {scale.symbol}"
        numpy += f" / {scale.numpy}"
        matlab += f" ./ {scale.matlab}"
    formula, none = f"x′ = {formula}", SCALINGS["none"]
    title = Phrase("The features are scaled as {formula}.", formula=formula)
    scaling = Scaling(
        title, formula, shift.of if shift else none.shift, scale.of if scale else none.scale
    )
    return scaling, Code(f"X = {numpy}", f"X = {matlab};")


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
