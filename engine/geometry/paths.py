"""How much of a path over the bowl to draw, and the view that holds it."""

import numpy as np

from engine.base.arrays import Floats
from engine.descent.inspection import StepDetail
from engine.descent.run import Run
from engine.geometry.extent import Extent, padded
from engine.geometry.plane import Plane

_STAGE = 25  # in J, so five times as wide


def drawn_length(run: Run, index: int) -> int:
    """All of the trace. A diverging run shows in stages, up to the one that holds the index."""
    excess = run.excess
    if run.verdict != "diverged":
        return len(excess)
    ceiling = _STAGE * max(float(excess[0]), 1e-300)
    while ceiling < excess[: index + 2].max():
        ceiling *= _STAGE
    beyond = np.flatnonzero(excess > ceiling)
    return max(int(beyond[0]), 2) if len(beyond) else len(excess)


def view_of(plane: Plane, paths: list[Floats]) -> Extent:
    """Holds every one of the paths, and the optimum with some of the bowl around it."""
    bowl, optimum = plane.bowl, plane.place(plane.bowl.optimum)
    span = np.ptp([optimum, *(path[0] for path in paths)], axis=0)
    if plane.is_line:
        span[1] = 0  # no cost lies below the minimum
    else:
        # Along an axis on which start and optimum agree, show as much as the bowl's shape asks.
        steepness = np.linalg.norm(bowl.R @ plane.basis.T, axis=0)
        depth = max(float((span * steepness).max()), 1e-3 * float(bowl.sds[-1]))
        span = np.maximum(span, 0.3 * depth / steepness)
    return padded(np.vstack([*paths, optimum - 0.3 * span, optimum + 0.3 * span]), 0.12)


def full_gradient_step(detail: StepDetail) -> Floats:
    """Where a stochastic step would have ended, had its batch's gradient been the full one."""
    stride = np.linalg.norm(detail.change) / (np.linalg.norm(detail.gradient) or 1.0)
    return detail.theta - stride * detail.run.bowl.gradient(detail.theta)
