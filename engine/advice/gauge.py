"""What each α would do on this bowl, for the slider."""

import math
from dataclasses import dataclass

from engine.base.numbers import typed
from engine.base.translation import tr
from engine.descent.plan import Plan
from engine.descent.theory import best_alpha, nearest_rung


@dataclass(frozen=True)
class Gauge:
    """The zones meet at these three values of α: slow | smooth | zigzag | diverges."""

    smooth_from: float
    zigzag_from: float
    diverges_from: float
    exact: bool  # else the zones are only a guide
    best: float | None = None

    @property
    def rungs(self) -> range:
        """The stretch of the ladder that the slider covers."""
        return range(nearest_rung(self.smooth_from) - 3, nearest_rung(self.diverges_from) + 3)


def gauge_of(plan: Plan, automatic_alpha: float) -> Gauge:
    update, bowl = plan.update, plan.bowl
    if update.stability is None or plan.stochastic:
        return Gauge(automatic_alpha / 10, automatic_alpha * 3, automatic_alpha * 10, exact=False)
    limit = update.stability * 2 / bowl.steepest
    exact = plan.alpha_limit is not None
    if update.gain == 1:
        return Gauge(limit / 60, limit / 2, limit, exact, best_alpha(bowl) if exact else None)
    # Momentum swings past the minimum long before it diverges; the swing is plain from here on.
    return Gauge(0.003 / bowl.steepest, 0.1 / bowl.steepest, limit, exact)


def reading(plan: Plan, gauge: Gauge) -> tuple[str, str]:
    """What theory says of the plan's α, and no more than it can, in two short lines."""
    condition = tr("Condition number {number}.", number=typed(plan.bowl.condition, 3))
    if plan.alpha_limit is None:
        return tr("No exact limit: the zones are a guide."), condition
    limit = tr("Limit {limit}.", limit=typed(plan.alpha_limit, 4))
    if gauge.best is None:
        return limit, condition
    steps = plan.predicted_steps or 0
    count = f"{steps:,.0f}" if steps < 1e6 else typed(steps, 2)
    if plan.above_limit:
        outlook = tr("Diverges.")
    elif math.isinf(steps):
        outlook = tr("Never arrives.")
    elif plan.alpha > gauge.zigzag_from:
        outlook = tr("Zigzags for {steps} steps.", steps=count)
    else:
        outlook = tr("Needs {steps} steps.", steps=count)
    best = tr("Best α {best}.", best=typed(gauge.best, 3))
    return f"{outlook} {limit}", f"{best} {condition}"
