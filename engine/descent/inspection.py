"""One step of a run, opened up. The figures are those of the kernel's own step."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.descent.run import SQUARES, Run
from engine.problem.points import Points, points_at
from engine.settings.updates import ADAGRAD

MOST_ROWS = 1_024


@dataclass(frozen=True, eq=False)
class RowWork:
    """The textbook's arithmetic over the rows of a step, in the scaled space."""

    X: Floats
    y: Floats
    predictions: Floats
    errors: Floats
    shares: Floats  # of the gradient: errorᵢ·xᵢⱼ / batch size
    penalty: Floats  # the L2 penalty's share


@dataclass(frozen=True, eq=False)
class StepDetail:
    run: Run
    step: int
    theta: Floats
    gradient: Floats
    change: Floats
    next_theta: Floats
    before_threshold: Floats  # under the lasso, where the gradient step alone leads
    shrinkage: Floats  # and how far the soft threshold may then pull each θ toward 0

    @cached_property
    def _batch(self) -> tuple[Points, int]:
        assert self.run.stepper is not None
        design = self.run.bowl.design
        rows, size = self.run.stepper.batch(self.step, min(MOST_ROWS, 50_000 // design.size))
        return points_at(design, design.table_rows(rows)), size

    @property
    def batch(self) -> Points:
        """The rows that the step read, or the first of them."""
        return self._batch[0]

    @property
    def batch_size(self) -> int:
        return self._batch[1]

    @cached_property
    def row_work(self) -> RowWork:
        bowl = self.run.bowl
        scaled = bowl.scaled(self.batch.matrix)
        X, y = scaled[:, :-1], scaled[:, -1]
        predictions = X @ self.theta
        errors = predictions - y
        shares = errors[:, None] * X / self.batch_size
        return RowWork(X, y, predictions, errors, shares, bowl.penalty * self.theta)

    def remark(self) -> str:
        """What is worth noticing in this step, if anything."""
        plan, bowl = self.run.plan, self.run.bowl
        if plan.stochastic:
            epoch, batch = divmod(self.step, plan.steps_per_epoch)
            return tr(
                "Epoch {epoch:,}, batch {batch:,} of {batches:,}.",
                epoch=epoch + 1,
                batch=batch + 1,
                batches=plan.steps_per_epoch,
            )
        if bowl.excess(self.theta) < 1e-20 * bowl.sds[-1] ** 2:
            return ""  # what is left is rounding
        if not bowl.excess(self.next_theta) <= bowl.excess(self.theta):
            return tr("The step goes too far: it lands higher than it began.")
        turned = np.sign(self.gradient) * np.sign(bowl.gradient(self.next_theta)) < 0
        if turned[steepest := int(np.abs(self.gradient).argmax())]:
            symbol = bowl.design.symbol(steepest)
            return tr("{symbol} overshoots the valley floor, and will turn back.", symbol=symbol)
        return ""


def inspect_step(run: Run, step: int, progress: Progress = unwatched) -> StepDetail:
    assert run.stepper is not None
    before = run.state_at(step, progress)
    after = before.copy()
    gradient = run.stepper.replay(after, step, step + 1)
    with np.errstate(invalid="ignore", over="ignore"):
        change = (after[0] - before[0]) + (after[1] - before[1])  # with what rounding carried
        before_threshold, shrinkage = _threshold_of(run, step, before, after)
    return StepDetail(run, step, before[0], gradient, change, after[0], before_threshold, shrinkage)


def _threshold_of(run: Run, step: int, before: Floats, after: Floats) -> tuple[Floats, Floats]:
    """The same step is taken again without its threshold, so that no rule is written out twice."""
    assert run.stepper is not None
    if not run.bowl.l1:
        return after[0], run.bowl.thresholds
    unshrunk = before.copy()
    run.stepper.step_without_threshold(unshrunk, step)
    shrinkage = run.plan.alpha_at(step) * run.bowl.thresholds
    if run.plan.update.code == ADAGRAD:  # each θ has a learning rate of its own
        shrinkage = shrinkage / (np.sqrt(after[SQUARES]) + 1e-10)
    return unshrunk[0], shrinkage
