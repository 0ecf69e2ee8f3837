"""The ways to scale a column. Each is x′ = (x − shift) / scale."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.data.moments import ColumnStatistics


@dataclass(frozen=True)
class Scaling:
    title: Phrase
    formula: str
    shift: Callable[[ColumnStatistics], Floats]
    scale: Callable[[ColumnStatistics], Floats]


def _zeros(stats: ColumnStatistics) -> Floats:
    return np.zeros_like(stats.mean)


SCALINGS = {
    "none": Scaling(Phrase("None"), "x′ = x", _zeros, lambda s: np.ones_like(s.mean)),
    "max": Scaling(Phrase("Divide by max"), "x′ = x / max|x|", _zeros, lambda s: s.largest),
    "minmax": Scaling(
        Phrase("Min–max"), "x′ = (x − min) / (max − min)", lambda s: s.low, lambda s: s.high - s.low
    ),
    "mean-max": Scaling(
        Phrase("Mean and max"), "x′ = (x − μ) / max|x|", lambda s: s.mean, lambda s: s.largest
    ),
    "mean-range": Scaling(
        Phrase("Mean and range"),
        "x′ = (x − μ) / (max − min)",
        lambda s: s.mean,
        lambda s: s.high - s.low,
    ),
    "zscore": Scaling(Phrase("Z-score"), "x′ = (x − μ) / σ", lambda s: s.mean, lambda s: s.sd),
    "zscore-sample": Scaling(
        Phrase("Z-score, sample SD"),
        "x′ = (x − μ) / s",
        lambda s: s.mean,
        lambda s: s.sd * np.sqrt(s.count / (s.count - 1)),
    ),
}


def shift_and_scale(
    stats: ColumnStatistics, intercept: bool, name: str, scale_target: bool
) -> tuple[Floats, Floats]:
    """For the columns [1, terms…, target]; no 1 without an intercept."""
    scaling = SCALINGS[name]
    # Without an intercept nothing could make up for a shift, so scalings only divide.
    shift = scaling.shift(stats).copy() if intercept else _zeros(stats)
    scale = scaling.scale(stats)
    scale = np.where(scale > 0, scale, stats.largest)
    if not scale_target:
        shift[-1], scale[-1] = 0.0, 1.0
    return (np.append(0.0, shift), np.append(1.0, scale)) if intercept else (shift, scale)
