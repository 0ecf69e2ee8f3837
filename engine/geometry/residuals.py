"""The rows that residual plots show, with the influential ones and the outliers among them."""

from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist
from weakref import WeakKeyDictionary

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.geometry.fit_curves import drawable
from engine.model.statistics import CONFIDENCE
from engine.problem.bowl import Bowl
from engine.problem.points import MOST_POINTS, Points, drawn_points, points_at, seeded_sample

MOST_MARKED = 10  # of each kind


@dataclass(frozen=True, eq=False)
class Diagnosis:
    training: Points
    held_out: Points
    excluded: Points
    sampled: Ints  # the table rows that chance alone picked; only they show the distribution
    influential: Ints  # table rows
    outliers: dict[int, float]  # table rows, and their studentized residuals


_diagnoses: WeakKeyDictionary[Bowl, Diagnosis] = WeakKeyDictionary()


def diagnose(bowl: Bowl, progress: Progress = unwatched) -> Diagnosis:
    """The first call for a bowl reads every row."""
    if bowl not in _diagnoses:
        _diagnoses[bowl] = _diagnose(bowl, progress)
    return _diagnoses[bowl]


def _diagnose(bowl: Bowl, progress: Progress) -> Diagnosis:
    design = bowl.design
    distances, studentized = influence(bowl, progress)
    influential = design.table_rows(_largest_over(distances, 4 / design.rows))
    outlying = _largest_over(np.abs(studentized), _outlier_limit(bowl))
    outliers = design.table_rows(outlying)
    training, held_out = drawn_points(design)
    rows = np.unique(np.concatenate([training.rows, influential, outliers]))
    excluded = design.excluded[seeded_sample(len(design.excluded), MOST_POINTS // 3)]
    return Diagnosis(
        points_at(design, rows),
        held_out,
        drawable(design, excluded),
        design.table_rows(seeded_sample(design.rows)),
        influential,
        dict(zip(outliers.tolist(), studentized[outlying].tolist(), strict=True)),
    )


def influence(bowl: Bowl, progress: Progress = unwatched) -> tuple[Floats, Floats]:
    """For each training row, Cook's distance and the studentized residual.

    The first says how far the exact fit would move without the row. The second measures the row's
    error against the spread of the others. For a lasso both are of a fit to the terms it keeps.
    """
    design = bowl.design
    kept = _kept_parameters(bowl)
    Q, R = np.linalg.qr(bowl.R[:, kept])
    inverse = np.linalg.inv(R)
    theta, whitening = inverse @ (Q.T @ bowl.z), inverse / np.sqrt(design.rows)
    unexplained = bowl.z - bowl.R[:, kept] @ theta if bowl.l1 else np.zeros(1)
    sum_of_squares = design.rows * (2 * bowl.smooth_minimum + unexplained @ unexplained)
    size = max(1, len(kept))
    free = design.rows - size
    distances, studentized = np.zeros((2, design.rows))
    if free <= 0 or sum_of_squares / free <= (1e-12 * bowl.sds[-1]) ** 2:
        return distances, studentized
    for rows, chunk in design.training_chunks(Phrase("Finding influential rows"), progress):
        scaled = bowl.scaled(chunk)
        X, y = scaled[:, kept], scaled[:, -1]
        leverage = np.square(X @ whitening).sum(axis=1)
        residuals = y - X @ theta
        spare = np.maximum(1 - leverage, 1e-6)
        distances[rows] = residuals**2 * leverage / (size * sum_of_squares / free * spare**2)
        if free > 1:
            without = np.maximum(sum_of_squares - residuals**2 / spare, 1e-14 * sum_of_squares)
            studentized[rows] = residuals / np.sqrt(without / (free - 1) * spare)
    return distances, studentized


def against_fitted(points: Points, weights: Floats) -> Floats:
    """Each point's fitted value and residual."""
    fitted = np.clip(points.predicted(weights), -1e140, 1e140)
    return np.column_stack([fitted, points.actual - fitted])


def against_normal(diagnosis: Diagnosis, weights: Floats) -> tuple[Ints, Floats, Floats]:
    """A Q–Q plot: its rows, their places, and the ends of the line that normal errors follow."""
    is_sampled = np.isin(diagnosis.training.rows, diagnosis.sampled)
    residuals = against_fitted(diagnosis.training, weights)[is_sampled, 1]
    order, ends = np.argsort(residuals), np.array([-9.0, 9.0])
    return (
        diagnosis.training.rows[is_sampled][order],
        np.column_stack([_normal_quantiles(len(order)), residuals[order]]),
        np.column_stack([ends, residuals.mean() + ends * residuals.std()]),
    )


@lru_cache(maxsize=4)
def _normal_quantiles(count: int) -> Floats:
    normal = NormalDist()
    return np.array([normal.inv_cdf((k + 0.5) / count) for k in range(count)])


def _kept_parameters(bowl: Bowl) -> Ints:
    return np.flatnonzero((bowl.optimum != 0) | (bowl.thresholds == 0))


def _outlier_limit(bowl: Bowl) -> float:
    """Bonferroni's: with normal errors, only one table in twenty has a row beyond it."""
    from scipy.special import stdtrit

    free = max(1, bowl.design.rows - len(_kept_parameters(bowl)) - 1)
    return -float(stdtrit(free, (1 - CONFIDENCE) / 2 / bowl.design.rows))


def _largest_over(values: Floats, limit: float) -> Ints:
    over = np.flatnonzero(values > limit)
    return over[np.argsort(values[over])[-MOST_MARKED:]]
