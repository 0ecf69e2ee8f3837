"""The rows that residual plots show, the influential ones among them."""

from dataclasses import dataclass
from statistics import NormalDist

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.model.statistics import degrees_of_freedom, whitening
from engine.problem.bowl import Bowl
from engine.problem.points import Points, drawn_points, points_at, seeded_sample

MOST_INFLUENTIAL = 10


@dataclass(frozen=True, eq=False)
class Diagnosis:
    points: Points
    influential: Bools  # among the points
    unbiased: Bools  # those that chance alone picked; only they can stand for the distribution
    normal_quantiles: Floats  # one for each of those


def diagnose(bowl: Bowl, progress: Progress = unwatched) -> Diagnosis:
    design = bowl.design
    influential = _influential_rows(bowl, progress)
    rows = np.union1d(drawn_points(design)[0].rows, influential)
    by_chance = design.table_rows(seeded_sample(design.rows))
    shares = (np.arange(len(by_chance)) + 0.5) / len(by_chance)
    quantiles = np.array([NormalDist().inv_cdf(share) for share in shares])
    return Diagnosis(
        points_at(design, rows), np.isin(rows, influential), np.isin(rows, by_chance), quantiles
    )


def cooks_distances(bowl: Bowl, progress: Progress = unwatched) -> Floats:
    """For each training row, how far the exact fit would move without it."""
    design, spread = bowl.design, whitening(bowl)
    free = degrees_of_freedom(bowl)
    variance = 2 * float(bowl.training_cost(bowl.optimum)) * design.rows / max(free, 1)
    distances = np.zeros(design.rows)
    if free <= 0 or variance <= (1e-12 * bowl.sds[-1]) ** 2:
        return distances
    for rows, chunk in design.training_chunks(Phrase("Finding influential rows"), progress):
        scaled = bowl.scaled(chunk)
        leverage = np.square(scaled[:, :-1] @ spread).sum(axis=1)
        errors = scaled[:, :-1] @ bowl.optimum - scaled[:, -1]
        spare = np.maximum(1 - leverage, 1e-6)
        distances[rows] = errors**2 * leverage / (design.size * variance * spare**2)
    return distances


def _influential_rows(bowl: Bowl, progress: Progress) -> Ints:
    """The largest Cook's distances among those over the usual 4/m."""
    distances = cooks_distances(bowl, progress)
    over = np.flatnonzero(distances > 4 / len(distances))
    return bowl.design.table_rows(over[np.argsort(distances[over])[-MOST_INFLUENTIAL:]])
