"""Where a run falls on the cost panel's axes."""

import statistics
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.descent.plan import Plan
from engine.descent.run import Run
from engine.problem.bowl import Bowl
from engine.setups.views import Views

_MOST_THETAS = 14
_VISIBLE = 0.004  # of a plot's height; about a pixel
_FEWEST_STEPS = 10
_FLOOR = 1e-24  # of var(y); a perfect fit has no logarithm


@dataclass(frozen=True)
class CostAxes:
    along: str
    quantity: str
    logarithmic: bool
    mixed_units: bool

    @classmethod
    def of(cls, views: Views, runs: list[Run]) -> "CostAxes":
        logarithmic = views.cost_log and views.cost_quantity != "theta"
        return cls(views.cost_axis, views.cost_quantity, logarithmic, have_mixed_units(runs))

    @property
    def of_theta(self) -> bool:
        return self.quantity == "theta"

    def label(self, parameters: int) -> str:
        if self.of_theta:
            return (
                tr("the first {count} θ", count=_MOST_THETAS) if parameters > _MOST_THETAS else "θ"
            )
        cost = "J" if self.quantity == "cost" else "J − J*"
        return tr("{cost}, in the target's units", cost=cost) if self.mixed_units else cost

    def position(self, plan: Plan, step: int) -> float:
        return float(_positions(plan, np.array(float(step)), self.along))

    def curves(self, run: Run) -> list[Floats]:
        across = _positions(run.plan, run.steps.astype(np.float64), self.along)
        heights = self.heights(run.bowl, run.thetas, run.excess)
        return [np.column_stack([across, each]) for each in heights.T]

    def heights(self, bowl: Bowl, thetas: Floats, excess: Floats) -> Floats:
        """A column for each curve: the cost and any hold-out cost, or each θ."""
        if self.of_theta:
            return thetas[:, :_MOST_THETAS]
        if self.quantity == "excess":
            return self._placed(bowl, excess[:, None])
        costs = [bowl.minimum + excess, bowl.held_out_cost(thetas)]
        return self._placed(bowl, np.column_stack([each for each in costs if each is not None]))

    def minimum(self, bowl: Bowl) -> float | None:
        """The height of J*, where it has one."""
        perfect = bowl.minimum < 1e4 * _FLOOR * bowl.sds[-1] ** 2
        if self.quantity != "cost" or (perfect and self.logarithmic):
            return None
        return float(self._placed(bowl, np.array(bowl.minimum)))

    def _placed(self, bowl: Bowl, costs: Floats) -> Floats:
        unit = cost_unit(bowl, self.mixed_units)
        if self.logarithmic:
            return np.log10(np.maximum(costs, _FLOOR * bowl.sds[-1] ** 2)) + np.log10(unit)
        with np.errstate(over="ignore"):
            return costs * unit


def settles_at(curves: list[Floats]) -> float:
    """The place along the axis after which a run's curves would look flat."""
    heights = np.nan_to_num(np.array([curve[:, 1] for curve in curves])).clip(-1e150, 1e150)
    away = np.abs(heights - heights[:, -1:]).max(axis=0) > _VISIBLE * np.ptp(heights)
    moving = np.flatnonzero(away)
    return float(curves[0][moving[-1] + 1 if len(moving) else -1, 0])


def part_that_matters(own: list[Floats], pinned: list[Floats]) -> float:
    """How far along the axis to show. A far slower pinned run must not squeeze all the others."""
    ends = [settles_at(own), *(settles_at([curve]) for curve in pinned)]
    wanted = 1.15 * max(ends[0], min(max(ends), 8 * statistics.median_low(ends)))
    shortest_view = own[0][: _FEWEST_STEPS + 1, 0].max()
    return float(min(max(wanted, shortest_view), max(curve[-1, 0] for curve in [*own, *pinned])))


def have_mixed_units(runs: list[Run]) -> bool:
    return len({run.bowl.target_unit for run in runs}) > 1


def cost_unit(bowl: Bowl, mixed_units: bool) -> float:
    """Costs on different scales are compared in the target's own units."""
    return bowl.target_unit**2 if mixed_units else 1.0


def in_leader_steps(run: Run, leader: Plan, along: str) -> Floats:
    """For each entry of the run's trace, the step at which the leader has come as far."""
    steps = run.steps.astype(np.float64)
    if along == "steps" or run.plan is leader or not leader.descends:
        return steps
    per_epoch = leader.bowl.design.rows if along == "rows" else 1
    epochs, share = np.divmod(_positions(run.plan, steps, along) / per_epoch, 1)
    # An epoch's last batch may be smaller than the rest.
    return epochs * leader.steps_per_epoch + share * leader.bowl.design.rows / leader.batch_size


def index_level_with(run: Run, leader: Plan, step: int, along: str) -> int:
    """The entry of the run's trace that has come as far along the axis as the leader's step."""
    if not leader.descends:
        return len(run.steps) - 1
    if along == "steps":
        return run.index_at(step)
    return int(np.searchsorted(in_leader_steps(run, leader, along), step + 1e-6)) - 1


def _positions(plan: Plan, steps: Floats, along: str) -> Floats:
    if along == "steps" or not plan.descends:
        return steps
    rows = plan.rows_read(steps)
    return rows if along == "rows" else rows / plan.bowl.design.rows
