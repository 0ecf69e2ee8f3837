"""How playback and the timeline spread over a run, or over a race until its slowest run ends.

While something moves on screen, the pace grows in proportion to the steps already taken: twenty
steps play in 3 seconds, a million in 30. Where nothing visibly moves, it is many times quicker.
"""

import math
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.descent.run import Run
from engine.geometry.costs import CostAxes, in_leader_steps
from engine.setups.views import Views

_HEAD_START = 8.0  # steps; with the growth, it sets the opening pace of about 3 steps a second
_GROWTH = 0.4  # per second
_SECONDS_TO_CROSS_A_PLOT = 12.0  # slower movement is hurried
_MOST_HURRY = 12.0


class Timeline:
    """Steps are those of the first run, counted on past its end while others still go."""

    def __init__(self, runs: list[Run], views: Views) -> None:
        self._leader, self._axes = runs[0].plan, CostAxes.of(views, runs)
        self._runs = [run for run in runs if run.plan.descends] if self._leader.descends else []
        self._steps = [in_leader_steps(run, self._leader, views.cost_axis) for run in self._runs]
        self.last = max((math.ceil(steps[-1]) for steps in self._steps), default=0)

    @property
    def seconds(self) -> float:
        return float(self._schedule[1][-1])

    def advanced(self, step: float, seconds: float) -> float:
        """Where playback is so many seconds after the step."""
        steps, times = self._schedule
        return float(np.interp(np.interp(step, steps, times) + seconds, times, steps))

    def share_of(self, step: int) -> float:
        if step >= self.last:
            return 1.0
        return float(np.interp(step, *self._schedule)) / self.seconds

    def step_at(self, share: float) -> int:
        return round(self.advanced(0, share * self.seconds))

    @cached_property
    def _schedule(self) -> tuple[Floats, Floats]:
        """Steps, and the time at which playback reaches each."""
        steps = np.unique(np.concatenate([[0.0, self.last], *self._steps]))
        unhurried = np.diff(np.log1p(steps / _HEAD_START)) / _GROWTH
        wanted = unhurried / _MOST_HURRY
        for run, own_steps in zip(self._runs, self._steps, strict=True):
            if run.verdict == "diverged":  # the plots widen as it grows, so all of it shows
                wanted = np.where(steps[:-1] < own_steps[-1], unhurried, wanted)
            else:
                moved = np.diff(np.interp(steps, own_steps, self._distance_on_screen(run)))
                wanted = np.fmax(wanted, _SECONDS_TO_CROSS_A_PLOT * moved)
        return steps, np.append(0.0, np.cumsum(np.minimum(wanted, unhurried)))

    def _distance_on_screen(self, run: Run) -> Floats:
        """How far the run has moved by each step of its trace, in widths of a plot."""
        cost_curves = self._axes.heights(run.bowl, run.thetas, run.excess)
        with np.errstate(over="ignore", invalid="ignore"):
            # The path over the contours, the fitted values, and the cost.
            moves = [_moves(run.thetas), _moves(run.thetas @ run.bowl.R.T), _moves(cost_curves)]
        return np.append(0.0, np.cumsum(np.nan_to_num(np.max(moves, axis=0))))


def _moves(path: Floats) -> Floats:
    """The length of each stretch of a path, as a share of the path's extent."""
    extent = np.linalg.norm(np.ptp(path, axis=0))
    return np.linalg.norm(np.diff(path, axis=0), axis=1) / (extent or 1.0)
