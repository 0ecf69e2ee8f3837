"""The exact minimum of ½‖Rθ − z‖² + threshold·Σ|θⱼ|."""

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.sufficient_statistics import r_factor

SOLVING = Phrase("Solving the lasso")
# A ridge this slight, for a term's size, changes no digit shown but makes the minimum unique.
TIE_BREAK = 1e-12
_SWEEP_WORK = 20_000_000  # multiplications between two reports of progress
_MOST_SWEEPS = 2_000


def lasso_optimum(R: Floats, z: Floats, threshold: float, progress: Progress = unwatched) -> Floats:
    """Coordinate descent finds roughly which θ are not 0. Linear algebra finishes the job."""
    theta, pull = np.zeros(len(z)), R.T @ z
    descend_coordinates(R.T @ R, threshold, 0.0, theta, pull, 1e-12 * float(z @ z), progress)
    signs, sizes = np.sign(theta), np.linalg.norm(R, axis=0)
    rounding = 1e-13 * sizes * np.linalg.norm(z)
    for _ in range(10 * len(theta) + 10):
        progress(SOLVING, None)
        aim = _minimum_with_signs(R, z, threshold, signs)
        if (crossing := np.flatnonzero(aim * signs < 0)).size:
            # Those signs do not hold all the way there, so stop where the first θ reaches 0.
            shares = theta[crossing] / (theta[crossing] - aim[crossing])
            theta += shares.min() * (aim - theta)
            theta[crossing[shares.argmin()]] = signs[crossing[shares.argmin()]] = 0.0
            continue
        theta, pull = aim, R.T @ (z - R @ aim)
        surplus = np.where(signs == 0, np.abs(pull) - threshold - rounding, 0.0) / sizes
        if surplus.max() <= 0:
            break
        signs[surplus.argmax()] = np.sign(pull[surplus.argmax()])  # it is pulled away from 0
    return theta


def descend_coordinates(
    gram: Floats,
    threshold: float,
    ridge: float,
    theta: Floats,
    pull: Floats,
    tolerance: float,
    progress: Progress,
) -> None:
    """Updates `theta` and `pull` in place; see `sweep_until_still`."""
    from engine.problem.coordinate_descent import sweep_until_still

    sweeps = min(_MOST_SWEEPS, max(1, _SWEEP_WORK // gram.size))
    for _ in range(_MOST_SWEEPS // sweeps):
        if sweep_until_still(gram, threshold, ridge, theta, pull, tolerance, sweeps):
            return
        progress(SOLVING, None)


def _minimum_with_signs(R: Floats, z: Floats, threshold: float, signs: Floats) -> Floats:
    """Given the signs, Σ|θⱼ| is linear, so the minimum solves Rᵀ(Rθ − z) + threshold·signs = 0."""
    theta, active = np.zeros(len(signs)), np.flatnonzero(signs)
    upper = r_factor(np.column_stack([R[:, active], z]))
    active_R, active_z = upper[:-1, :-1], upper[:-1, -1]
    offset = np.linalg.solve(active_R.T, threshold * signs[active])
    theta[active] = np.linalg.solve(active_R, active_z - offset)
    return theta
