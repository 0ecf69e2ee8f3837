"""Settings with everything that was left automatic filled in for one bowl."""

import math
from dataclasses import dataclass, replace

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.descent.theory import ARRIVAL, alpha_limit, predicted_steps, round_alpha, smooth_alpha
from engine.problem.bowl import Bowl
from engine.settings.settings import MAX_STEPS, Settings
from engine.settings.updates import UPDATES, Update

NOISE_FLOOR = 1e-6  # of var(y)/2; a looser stop leaves wrong signs on Boston and Longley
# The default caps are amounts of arithmetic, never a clock, so all machines agree on a verdict.
BATCH_WORK = 10**9
STOCHASTIC_WORK = 5 * 10**9


@dataclass(frozen=True, eq=False)
class Plan:
    bowl: Bowl
    settings: Settings
    solver: str
    start: Floats
    alpha: float = math.nan
    decay: float | None = None
    batch_size: int = 0  # the rows that a step reads; an epoch's last batch may be smaller
    cap: int = 0  # the most steps that it takes
    capped_by_user: bool = False
    predicted_steps: float | None = None  # known for plain batch descent with a constant α

    @property
    def update(self) -> Update:
        return UPDATES[self.settings.update_name]

    @property
    def descends(self) -> bool:
        return self.solver != "normal"

    @property
    def stands_in(self) -> bool:
        """The normal equation is used because the default descent would not arrive."""
        return not self.descends and self.settings.solver is None

    @property
    def stochastic(self) -> bool:
        return self.descends and self.batch_size < self.bowl.design.rows

    @property
    def noisy(self) -> bool:
        """It hovers about the minimum and never lands on it."""
        return self.stochastic or (self.descends and not self.update.settles)

    @property
    def steps_per_epoch(self) -> int:
        return -(-self.bowl.design.rows // self.batch_size) if self.stochastic else 1

    @property
    def alpha_limit(self) -> float | None:
        """The lasso has no sharp one: a θ that it holds at 0 cannot overshoot."""
        return None if self.bowl.l1 else self._smooth_limit

    @property
    def may_hover(self) -> bool:
        """Theory does not say whether it arrives, so the run has to be watched."""
        limit = self._smooth_limit
        return limit is None or (bool(self.bowl.l1) and self.alpha >= limit)

    @property
    def _smooth_limit(self) -> float | None:
        if not self.descends or self.stochastic or self.decay is not None:
            return None
        return alpha_limit(self.bowl, self.update)

    @property
    def above_limit(self) -> bool:
        return self.alpha_limit is not None and self.alpha > self.alpha_limit

    @property
    def noise_floor(self) -> float:
        """The J − J* at which a noisy run stops."""
        return NOISE_FLOOR * float(self.bowl.sds[-1]) ** 2 / 2

    @property
    def cost_scale(self) -> float:
        """The J − J* against which divergence is judged."""
        bowl = self.bowl
        at_start, at_zero = bowl.excess(self.start), bowl.cost(np.zeros_like(self.start))
        return float(max(at_start, at_zero, bowl.sds[-1] ** 2 / 2))

    def alpha_at(self, step: int) -> float:
        return self.alpha * (1.0 if self.decay is None else self.decay / (self.decay + step))

    def rows_read(self, steps: Floats) -> Floats:
        epochs, rest = np.divmod(steps, self.steps_per_epoch)
        return epochs * self.bowl.design.rows + rest * self.batch_size


def make_plan(bowl: Bowl, settings: Settings, progress: Progress = unwatched) -> Plan:
    plan = Plan(bowl, settings, settings.solver or "batch", _start(bowl, settings))
    if not plan.descends:
        return plan
    if bowl.l1 and not plan.update.is_proximal:
        raise InputError(
            tr(
                "{rule} has no sound proximal form, so it cannot take an L1 penalty. Use one of: "
                "{others}.",
                rule=plan.update.title,
                others=", ".join(str(each.title) for each in UPDATES.values() if each.is_proximal),
            )
        )
    rows = bowl.design.rows
    batch_size = {"batch": rows, "minibatch": settings.batch_size, "sgd": 1}[plan.solver]
    plan = replace(plan, batch_size=min(batch_size, rows))
    plan = replace(plan, alpha=settings.alpha or automatic_alpha(plan, progress))
    automatic_decay = _automatic_decay(plan) if settings.alpha is None and plan.noisy else None
    plan = replace(plan, decay=settings.decay or automatic_decay)
    if plan.alpha_limit is not None and settings.update_name == "plain":
        plan = replace(plan, predicted_steps=predicted_steps(bowl, plan.alpha, plan.start))
    by_epochs = None if settings.epochs is None else settings.epochs * plan.steps_per_epoch
    if chosen := [steps for steps in (settings.steps, by_epochs) if steps is not None]:
        return replace(plan, cap=min(*chosen, MAX_STEPS), capped_by_user=True)
    plan = replace(plan, cap=_default_cap(plan))
    if settings.leaves_method_open and _expected_steps(plan) > 0.99 * plan.cap:
        return solved_directly(plan)
    return plan


def solved_directly(plan: Plan) -> Plan:
    return replace(plan, solver="normal", alpha=math.nan)


def _expected_steps(plan: Plan) -> float:
    if plan.bowl.l1:  # in the end each step shrinks the error by a share of α·λmin
        return -math.log(ARRIVAL) / (plan.alpha * plan.bowl.flattest)
    return plan.predicted_steps or 0.0


def batch_cap(parameters: int) -> int:
    return BATCH_WORK // (parameters**2 + 30)


def automatic_alpha(plan: Plan, progress: Progress = unwatched) -> float:
    bowl, update = plan.bowl, plan.update
    if update.stability is None:  # these rules move θ by about α a step, whatever the gradient
        distance = float(np.abs(bowl.optimum - plan.start).max())
        natural = float(bowl.sds[-1]) / math.sqrt(bowl.steepest)
        # In a narrow bowl a stride that suits its length would climb far up its walls.
        width = 3 * math.sqrt(2 * plan.cost_scale / bowl.steepest)
        return round_alpha(update.stride * min(max(distance, natural), width))
    alpha = smooth_alpha(bowl)
    if plan.stochastic:
        smallest_batch = bowl.design.rows % plan.batch_size or plan.batch_size
        alpha = min(alpha, _one_digit_below(smallest_batch / bowl.longest_row(progress)))
    return float(f"{alpha / update.gain:.1g}")


def _automatic_decay(plan: Plan) -> float:
    """Slow enough that the flattest direction is still travelled: T = 2/(α·λmin)."""
    bowl, update = plan.bowl, plan.update
    rate = plan.alpha * update.gain * bowl.flattest
    if update.stability is not None:
        return float(f"{2 / rate:.2g}")
    # Adaptive rules divide α by the gradient's size, which near the minimum is its noise.
    noise = math.sqrt(2 * bowl.minimum * bowl.steepest / plan.batch_size)
    needed = max(2 * noise / rate, bowl.condition) if plan.stochastic else bowl.condition**0.5
    return float(f"{max(needed, 100.0):.2g}")


def _default_cap(plan: Plan) -> int:
    design = plan.bowl.design
    if not plan.stochastic:
        return batch_cap(design.size)
    epochs = max(50, STOCHASTIC_WORK // ((design.size + 30) * design.rows))
    return epochs * plan.steps_per_epoch


def _one_digit_below(value: float) -> float:
    unit = 10.0 ** math.floor(math.log10(value))
    return max(1, math.floor(value / unit)) * unit


def _start(bowl: Bowl, settings: Settings) -> Floats:
    size = bowl.design.size
    if settings.start == "zeros":
        return np.zeros(size)
    if settings.start == "random":
        # Each term is thrown off by about the target's SD, whatever the units.
        reach = bowl.sds[-1] / np.hypot(bowl.sds[:-1], bowl.means[:-1])
        return np.random.default_rng(settings.seed).standard_normal(size) * reach
    if len(settings.start) != size:
        raise InputError(
            tr(
                "The start needs {size} values, one for each θ, and has {given}.",
                size=size,
                given=len(settings.start),
            )
        )
    return np.array(settings.start, dtype=np.float64)
