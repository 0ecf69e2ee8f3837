"""Sets of runs that are worth seeing together."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.base.translation import Phrase
from engine.descent.plan import Plan
from engine.descent.theory import ladder_stop, nearest_rung
from engine.settings.settings import Settings
from engine.settings.updates import UPDATES


@dataclass(frozen=True)
class Race:
    title: Phrase
    entrants: Callable[[Plan], list[Settings]]
    views: dict[str, object] = field(default_factory=dict)  # the Views that show it best


def _descending(plan: Plan) -> Settings:
    """The plan's settings with a solver that takes steps, and α left automatic."""
    solver = plan.solver if plan.descends else "batch"
    return replace(plan.settings, solver=solver, alpha=None, decay=None)


def _ladder(plan: Plan) -> list[Settings]:
    """Six rungs, of which the top one is too high where a limit is known."""
    if plan.descends and (plan.stochastic or plan.update.stability is None):
        top = nearest_rung(plan.alpha) + 2
    else:
        limit = (plan.update.stability or 1.0) * 2 / plan.bowl.steepest
        top = nearest_rung(limit)
        top += ladder_stop(top) <= limit * (1 + 1e-9)
    base = _descending(plan)
    return [replace(base, alpha=ladder_stop(rung)) for rung in range(top - 5, top + 1)]


def _batch_modes(plan: Plan) -> list[Settings]:
    rows, size = plan.bowl.design.rows, plan.settings.batch_size
    base = replace(_descending(plan), batch_size=size if size < rows else max(2, rows // 3))
    return [replace(base, solver=solver) for solver in ("batch", "minibatch", "sgd")]


def _update_rules(plan: Plan) -> list[Settings]:
    return [replace(_descending(plan), update=name) for name in UPDATES]


def _scaled_or_not(plan: Plan) -> list[Settings]:
    scaling = plan.settings.scaling_name
    base = replace(_descending(plan), start="zeros")
    scaled = "zscore" if scaling == "none" else scaling
    return [replace(base, scaling=scaled), replace(base, scaling="none")]


RACES = {
    "ladder": Race(Phrase("The α ladder"), _ladder),
    "batches": Race(
        Phrase("Batch, mini-batch and stochastic"), _batch_modes, {"cost_axis": "epochs"}
    ),
    "updates": Race(Phrase("The update rules"), _update_rules),
    "scaling": Race(Phrase("Scaled against unscaled"), _scaled_or_not, {"equal_axes": True}),
}
