"""The sums that the step inspector writes out."""

from dataclasses import dataclass

from engine.base.arrays import Floats
from engine.descent.inspection import StepDetail


@dataclass(frozen=True, eq=False)
class GradientSum:
    """A step's gradient, as the listed rows' shares plus these parts."""

    penalty: Floats | None  # of L2
    unlisted: Floats | None  # the share of the rows that are too many to list
    total: Floats


def gradient_sum(detail: StepDetail) -> GradientSum:
    work = detail.row_work
    listed = work.shares.sum(axis=0) + work.penalty
    penalty = work.penalty if detail.run.bowl.l2 else None
    if len(work.errors) == detail.batch_size:
        return GradientSum(penalty, None, listed)
    return GradientSum(penalty, detail.gradient - listed, detail.gradient)


def zeroed_count(detail: StepDetail) -> int:
    """How many θ the lasso's threshold leaves at exactly 0."""
    return int(((detail.next_theta == 0) & (detail.shrinkage > 0)).sum())
