"""A plan in the kernel's terms, and the choice of running that kernel compiled or as it is."""

import math
from threading import Event
from typing import Any

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.descent import kernel
from engine.descent.plan import Plan
from engine.descent.run import STATE_PARTS, steps_per_chunk
from engine.descent.theory import arrival_tolerances

BLOW_UP = 1e12  # times the plan's cost scale
_NO_TRACE = kernel.Trace(np.empty(0, np.int64), np.empty((0, 0, 0)), np.empty(0))
# Steps × (parameters² + 30). Python does this much in less time than Numba takes to load.
_SHORT_RUN = 600_000
_PYTHON_SLOWNESS = 200
kernel_is_loaded = Event()


def load_kernel() -> None:
    """Half a second, and the very first time a few seconds more, to compile it."""
    if not kernel_is_loaded.is_set():
        from engine.descent.compiled_kernel import descend

        ones, square = np.ones(1), np.ones((1, 1))
        cost = kernel.Cost(square, ones, square, ones, ones, ones, ones, ones)
        stop = kernel.Stop(ones, ones, ones, 0.0, 0.0, 0.0, 0.0, 0.0)
        method, state = kernel.Method(0, 0.0, 0.0, 0, 0), np.zeros((STATE_PARTS, 1))
        descend(cost, method, stop, _NO_TRACE, state, 0, 0, np.empty(1))
        kernel_is_loaded.set()


def _is_short(plan: Plan) -> bool:
    """Only plain batch descent says beforehand how long it will be."""
    if plan.predicted_steps is None or plan.bowl.design.size > kernel.MOST_IN_ORDER:
        return False
    steps = plan.cap if plan.capped_by_user else min(plan.cap, plan.predicted_steps)
    return steps * (plan.bowl.design.size**2 + 30) <= _SHORT_RUN


def _descend(*arguments: Any) -> tuple[int, int]:
    if kernel_is_loaded.is_set():
        from engine.descent.compiled_kernel import descend

        return descend(*arguments)
    with np.errstate(all="ignore"):
        return kernel.descend(*arguments)


class Stepper:
    def __init__(self, plan: Plan, progress: Progress = unwatched) -> None:
        bowl = plan.bowl
        self._plan = plan
        if not _is_short(plan):
            progress(Phrase("Preparing the solver"), None)
            load_kernel()
        if plan.stochastic:
            self.batch(0, 1)  # loads the shuffle here, and not in the window's thread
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
            plan.batch_size if plan.stochastic else 0,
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

    @property
    def chunk(self) -> int:
        """The steps to take between two reports of progress."""
        steps = steps_per_chunk(self._plan)
        return steps if kernel_is_loaded.is_set() else 1 + steps // _PYTHON_SLOWNESS

    def advance(self, state: Floats, step: int, until: int, trace: kernel.Trace) -> tuple[int, int]:
        """Descend under the plan's stop rules. Returns the step reached and why it stopped."""
        gradient = np.empty(state.shape[1])
        return _descend(self._cost, self._method, self._stop, trace, state, step, until, gradient)

    def replay(
        self, state: Floats, step: int, until: int, trace: kernel.Trace = _NO_TRACE
    ) -> Floats:
        """Descend whatever the stop rules say. Returns the last gradient used."""
        gradient = np.empty(state.shape[1])
        _descend(self._cost, self._method, self._never, trace, state, step, until, gradient)
        return gradient

    def step_without_threshold(self, state: Floats, step: int) -> None:
        cost = self._cost._replace(thresholds=np.zeros_like(self._cost.thresholds))
        gradient = np.empty(state.shape[1])
        _descend(cost, self._method, self._never, _NO_TRACE, state, step, step + 1, gradient)

    def batch(self, step: int, most: int) -> tuple[Ints, int]:
        """The first few training rows that the step reads, and how many it reads in all."""
        plan, m = self._plan, self._plan.bowl.design.rows
        if not plan.stochastic:
            return np.arange(min(m, most)), m
        from engine.descent.compiled_kernel import shuffled_rows

        epoch, batch = divmod(step, plan.steps_per_epoch)
        first = batch * plan.batch_size
        size = min(plan.batch_size, m - first)
        rows = np.empty(min(size, most), np.int64)
        shuffled_rows(plan.settings.seed, epoch, m, first, len(rows), rows)
        return rows, size
