"""What the bowl's shape says of descent before a step is taken."""

import math

import numpy as np

from engine.base.arrays import Floats
from engine.problem.bowl import Bowl
from engine.problem.lasso import TIE_BREAK
from engine.settings.updates import Update

ARRIVAL = 1e-9  # of the target's SD
_LOOSEST_ARRIVAL = 1e-4  # further off than this, R² would differ from the exact fit's
_HOPELESS = 2**62


def ladder_stop(rung: int) -> float:
    """…, 0.1, 0.3, 1, 3, … for the rungs …, −2, −1, 0, 1, …"""
    return float(f"{3 if rung % 2 else 1}e{rung // 2}")


def nearest_rung(alpha: float) -> int:
    return round(2 * math.log10(alpha))


def round_alpha(alpha: float) -> float:
    return ladder_stop(nearest_rung(alpha))


def alpha_limit(bowl: Bowl, update: Update) -> float | None:
    """Full-batch descent with a constant α diverges above this."""
    return None if update.stability is None else update.stability * 2 / bowl.steepest


def best_alpha(bowl: Bowl) -> float:
    """The α with which plain batch descent closes in fastest in the long run."""
    return 2 / (bowl.steepest + bowl.flattest)


def smooth_alpha(bowl: Bowl) -> float:
    """A round α that does not zigzag and leaves steps to see."""
    return round_alpha(0.3 / bowl.steepest)


def arrival_tolerances(bowl: Bowl) -> tuple[float, float]:
    """For each standardised slope, and for the prediction at the means."""
    tolerance = ARRIVAL * float(bowl.sds[-1])
    # A target far from zero cannot be predicted more finely than floats are spaced there.
    spacing = float(np.finfo(float).eps * (np.abs(bowl.means[:-1]) @ np.abs(bowl.optimum)))
    return tolerance, float(np.clip(8 * spacing, tolerance, _LOOSEST_ARRIVAL * bowl.sds[-1]))


def has_arrived(bowl: Bowl, theta: Floats) -> bool:
    if bowl.has_ties:  # any θ with the least cost will do
        return bool(bowl.excess(theta) <= 100 * TIE_BREAK * bowl.sds[-1] ** 2)
    return _is_small(bowl, theta - bowl.optimum, arrival_tolerances(bowl))


def _is_small(bowl: Bowl, error: Floats, tolerances: tuple[float, float]) -> bool:
    for_slopes, for_mean = tolerances
    slopes_right = np.all(np.abs(error) * bowl.sds[:-1] <= for_slopes)
    return bool(slopes_right and abs(error @ bowl.means[:-1]) <= for_mean)


def predicted_steps(bowl: Bowl, alpha: float, start: Floats) -> float:
    """Steps until plain batch descent arrives; infinity if it never does.

    Along each of the bowl's axes a step multiplies the error by 1 − αλ.
    """
    curvatures, directions = bowl.axes
    if alpha * bowl.steepest >= 2:
        return math.inf
    along = directions @ (start - bowl.optimum)
    rates, tolerances = alpha * curvatures, arrival_tolerances(bowl)
    with np.errstate(divide="ignore"):
        log_factors = np.maximum(np.log1p(-np.minimum(rates, 2 - rates)), -1e3)

    def arrived(steps: int) -> bool:
        signs = np.where((rates > 1) & (steps % 2 == 1), -1.0, 1.0)
        return _is_small(
            bowl, (signs * np.exp(steps * log_factors) * along) @ directions, tolerances
        )

    too_few, enough = -1, 1
    while not arrived(enough):
        if enough >= _HOPELESS:
            return math.inf
        too_few, enough = enough, enough * 4
    while enough - too_few > max(1, enough >> 20):
        middle = (too_few + enough) // 2
        too_few, enough = (too_few, middle) if arrived(middle) else (middle, enough)
    return enough
