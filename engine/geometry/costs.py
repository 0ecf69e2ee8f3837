"""Where a run's steps fall on the cost panel's axes."""

import numpy as np

from engine.arrays import Floats
from engine.plan import Plan
from engine.run import Run


def position(plan: Plan, steps: Floats, axis: str) -> Floats:
    """Steps as steps, epochs or rows read."""
    if axis == "steps" or not plan.descends:
        return steps
    rows = plan.rows_read(steps)
    return rows if axis == "rows" else rows / plan.bowl.design.rows


def positions(run: Run, axis: str) -> Floats:
    return position(run.plan, run.steps.astype(np.float64), axis)


def index_level_with(run: Run, leader: Plan, step: int, axis: str) -> int:
    """The entry of the run's trace that has come as far along the axis as the leader's step."""
    if not leader.descends:
        return len(run.steps) - 1
    reached = position(leader, np.array(float(step)), axis)
    return int(np.searchsorted(positions(run, axis), reached, side="right")) - 1


def cost_units(runs: list[Run]) -> list[float]:
    """Factors that make the runs' costs comparable: where their scales differ, the target's own."""
    units = [run.bowl.target_unit**2 for run in runs]
    return units if len(set(units)) > 1 else [1.0] * len(runs)
