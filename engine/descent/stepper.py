"""A plan in the kernel's terms. Importing this loads Numba."""

import math

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.descent import kernel
from engine.descent.plan import Plan
from engine.descent.shuffle import shuffled_rows
from engine.descent.theory import arrival_tolerances

BLOW_UP = 1e12  # times the plan's cost scale
_NO_TRACE = kernel.Trace(np.empty(0, np.int64), np.empty((0, 0, 0)), np.empty(0))


class Stepper:
    def __init__(self, plan: Plan, progress: Progress = unwatched) -> None:
        bowl = plan.bowl
        self._plan = plan
        data = bowl.design.row_major(progress) if plan.stochastic else np.empty((0, 0))
        self._cost = kernel.Cost(
            bowl.R,
            bowl.z,
            data,
            bowl.shift,
            1 / bowl.scale,
            bowl.penalty,
            bowl.thresholds,
            bowl.tilt,
        )
        self._method = kernel.Method(
            plan.update.code,
            float(plan.alpha),
            float(plan.decay or 0),
            plan.batch_size * plan.stochastic,
            plan.settings.seed,
        )
        self._never = kernel.Stop(
            bowl.optimum, bowl.sds, bowl.means.copy(), -1.0, -1.0, -1.0, -1.0, math.inf
        )
        self._stop = self._never._replace(
            threshold=float(plan.settings.tol or -1), ceiling=BLOW_UP * plan.cost_scale
        )
        if not (plan.settings.has_stop_rule or plan.above_limit):
            for_slopes, for_mean = arrival_tolerances(bowl)
            self._stop = self._stop._replace(
                slope_tolerance=for_slopes,
                mean_tolerance=for_mean,
                noise_floor=plan.noise_floor if plan.noisy else -1.0,
            )

    def advance(self, state: Floats, step: int, until: int, trace: kernel.Trace) -> tuple[int, int]:
        """Descend under the plan's stop rules. Returns the step reached and why it stopped."""
        gradient = np.empty(state.shape[1])
        return kernel.descend(
            self._cost, self._method, self._stop, trace, state, step, until, gradient
        )

    def replay(
        self, state: Floats, step: int, until: int, trace: kernel.Trace = _NO_TRACE
    ) -> Floats:
        """Descend whatever the stop rules say. Returns the last gradient used."""
        gradient = np.empty(state.shape[1])
        kernel.descend(self._cost, self._method, self._never, trace, state, step, until, gradient)
        return gradient

    def step_without_threshold(self, state: Floats, step: int) -> None:
        cost = self._cost._replace(thresholds=np.zeros_like(self._cost.thresholds))
        gradient = np.empty(state.shape[1])
        kernel.descend(cost, self._method, self._never, _NO_TRACE, state, step, step + 1, gradient)

    def batch(self, step: int, most: int) -> tuple[Ints, int]:
        """The first few training rows that the step reads, and how many it reads in all."""
        plan, m = self._plan, self._plan.bowl.design.rows
        if not plan.stochastic:
            return np.arange(min(m, most)), m
        epoch, batch = divmod(step, plan.steps_per_epoch)
        first = batch * plan.batch_size
        size = min(plan.batch_size, m - first)
        rows = np.empty(min(size, most), np.int64)
        shuffled_rows(plan.settings.seed, epoch, m, first, len(rows), rows)
        return rows, size
