"""A run so far. It keeps checkpoints, from which any step can be replayed exactly."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.descent.plan import Plan
from engine.problem.bowl import Bowl
from engine.validation.scores import Scores

if TYPE_CHECKING:
    from engine.descent.stepper import Stepper

Verdict = Literal["converged", "noise-floor", "stopped-early", "diverged"]
VERDICTS: dict[Verdict, Phrase] = {
    "converged": Phrase("converged"),
    "noise-floor": Phrase("at its noise floor"),
    "stopped-early": Phrase("stopped early"),
    "diverged": Phrase("diverged"),
}
STATE_PARTS = 5  # θ, its rounding carry, velocity, squared gradients, and the last epoch's J − J*
SQUARES = 3  # the place of the squared gradients among them


@dataclass(frozen=True, eq=False)
class Run:
    plan: Plan
    steps: Ints  # those in the trace, from 0 to the last
    states: Floats  # at each of them: all that is needed to go on from there
    excess: Floats  # J − J* at each of them
    stepper: "Stepper | None" = None
    verdict: Verdict | None = None  # None while it runs
    hit_cap: bool = False  # the default cap, not the user's rule, ended it
    scores: Scores | None = None  # once it has ended, unless it diverged

    @property
    def bowl(self) -> Bowl:
        return self.plan.bowl

    @property
    def last_step(self) -> int:
        return int(self.steps[-1])

    @property
    def thetas(self) -> Floats:
        return self.states[:, 0]

    @property
    def theta(self) -> Floats:
        return self.thetas[-1]

    @property
    def failed(self) -> bool:
        """It ended neither at a model nor where the user told it to."""
        return self.verdict == "diverged" or self.hit_cap

    def index_at(self, step: int) -> int:
        """The last entry of the trace at or before the step."""
        return int(np.searchsorted(self.steps, step, side="right")) - 1

    def replay_is_quick(self, step: int) -> bool:
        """Whether the step can be recovered and redone within a frame."""
        return step - int(self.steps[self.index_at(step)]) < steps_per_chunk(self.plan) // 4

    def state_at(self, step: int, progress: Progress = unwatched) -> Floats:
        index = self.index_at(step)
        state, reached = self.states[index].copy(), int(self.steps[index])
        while reached < step and self.stepper is not None:
            progress(Phrase("Replaying"), None)
            until = min(step, reached + steps_per_chunk(self.plan))
            self.stepper.replay(state, reached, until)
            reached = until
        return state

    def theta_at(self, step: int, progress: Progress = unwatched) -> Floats:
        return self.state_at(step, progress)[0]


def opening(plan: Plan) -> Run:
    """The run before its first step. The normal equation has none, and is finished."""
    theta = plan.start if plan.descends else plan.bowl.optimum
    states = np.zeros((1, STATE_PARTS, len(theta)))
    excess = float(plan.bowl.excess(theta)) if plan.descends else 0.0
    states[0, 0], states[0, -1, 0] = theta, excess
    verdict: Verdict | None = None if plan.descends else "converged"
    return Run(plan, np.zeros(1, np.int64), states, np.array([excess]), verdict=verdict)


def steps_per_chunk(plan: Plan) -> int:
    """About five milliseconds of work."""
    n = plan.bowl.design.size
    work = plan.batch_size * (n + 30) if plan.stochastic else n * n // 2 + 30
    return max(1, 4_000_000 // work)


def trace_steps(plan: Plan) -> Ints:
    """Every early step, then a fixed number for each doubling, so memory grows with log(steps).

    Later ones come in neighbouring pairs at an odd stride, so that a zigzag still shows.
    """
    dense = int(np.clip(2 ** int(np.log2(65_536 / plan.bowl.design.size)), 128, 2048))
    parts = [np.arange(dense)]
    first = dense
    while first <= plan.cap:
        starts = np.arange(first, 2 * first - 1, first // (dense // 8) + 1)
        parts.append(np.column_stack([starts, starts + 1]).ravel())
        first *= 2
    steps = np.concatenate(parts)
    return steps[steps <= plan.cap]
