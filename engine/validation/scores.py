"""How good a θ is, on its training rows and on rows that it has not seen."""

import math
from dataclasses import dataclass, replace

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.problem.bowl import Bowl
from engine.settings.settings import Settings
from engine.validation.cross_validation import Trial, cross_validate
from engine.validation.folds import Part, mean_squared_errors
from engine.validation.tuning import penalties_of


@dataclass(frozen=True)
class Scores:
    """R² is on the fitted scale. The errors are in the target's own units."""

    r2: float
    adjusted_r2: float
    rmse: float
    held_out_rmse: float | None
    cv_rmse: float | None = None  # of the exact fit

    @property
    def unseen_rmse(self) -> float | None:
        """The error to judge the model by: on the held-out rows, or else cross-validated."""
        return self.cv_rmse if self.held_out_rmse is None else self.held_out_rmse


def quality(bowl: Bowl, theta: Floats) -> Scores:
    """Under a transform of the target this reads every row."""
    design, weights = bowl.design, bowl.unscaled(theta)[None]

    def rmse(part: Part) -> float:
        with np.errstate(over="ignore", invalid="ignore"):  # a diverged θ may overflow
            return math.sqrt(mean_squared_errors(design, part, weights, own_units=True)[0])

    training_rows = (design.table_rows(np.arange(design.rows)),) if design.target_transform else ()
    held_out = None
    if design.held_out is not None and design.held_out_stats is not None:
        held_out = rmse(Part((design.held_out,), design.held_out_stats))
    r2, free = bowl.r2(theta), design.rows - design.size
    adjusted = 1 - (1 - r2) * (design.rows - design.intercept) / free if free > 0 else math.nan
    return Scores(r2, adjusted, rmse(Part(training_rows, design.stats)), held_out)


def scores_of(
    bowl: Bowl, theta: Floats, settings: Settings, progress: Progress = unwatched
) -> Scores:
    """With the cross-validated error, where the settings ask for one."""
    scores = quality(bowl, theta)
    if settings.folds is None:
        return scores
    penalties = penalties_of(replace(settings, l1=bowl.l1, l2=bowl.l2))
    trial = Trial(penalties, own_units=bowl.design.target_transform is not None)
    found = cross_validate(bowl.design, trial, settings.folds, settings.seed, progress)
    return replace(scores, cv_rmse=math.sqrt(found.mean_squared_error[0]))
