"""The ways to scale a column. Each is x′ = (x − shift) / scale."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.data.sufficient_statistics import SufficientStatistics


@dataclass(frozen=True)
class Scaling:
    title: Phrase
    formula: str
    shift: Callable[[SufficientStatistics], Floats]
    scale: Callable[[SufficientStatistics], Floats]


def _zeros(stats: SufficientStatistics) -> Floats:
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
