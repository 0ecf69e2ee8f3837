"""Chooses the degree and the penalties with the least cross-validated error.

The error is that of what is fitted. Under a log, in the target's own units, the few largest rows
would decide alone.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.data.moments import Moments
from engine.data.table import Table
from engine.problem.bowl import Bowl, bowl_of, build_bowl
from engine.problem.build_design import design_for, design_key
from engine.problem.design import Design
from engine.settings.scalings import shift_and_scale
from engine.settings.settings import USUAL_FOLDS, Settings, as_number
from engine.validation.cross_validation import Trial, Validation, best_on_path, cross_validate
from engine.validation.paths import Penalties
from engine.validation.remembered import remembered

Penalty = Literal["l1", "l2"]
PATH_LENGTH = 100
HIGHEST_TRIED_DEGREE = 12
_PATIENCE = 2  # degrees with no gain, after which a large problem tries no more
_LEAST_GAIN = 0.001
_LARGE_PROBLEM = 10**7  # rows × parameters²


@dataclass(frozen=True, eq=False)
class Candidate:
    design: Design
    settings: Settings  # with numbers for the degree and the penalties
    validation: Validation

    @property
    def error(self) -> float:
        return float(self.validation.mean_squared_error[0])


def tuned_bowl(
    table: Table, settings: Settings, progress: Progress = unwatched, reuse: Bowl | None = None
) -> Bowl:
    """As `build_bowl`, once cross-validation has made any choice that is left to it."""
    if not settings.is_tuned:
        return build_bowl(table, settings, progress, reuse)
    design = reuse.design if reuse else None

    def choose() -> tuple[int, float, float]:
        nonlocal design
        if settings.degree == "cv":
            best = min(degree_candidates(table, settings, progress), key=_clearly_better)
            design, chosen = best.design, best.settings
        else:
            design = design_for(table, settings, progress, design)
            chosen = with_best_penalties(design, settings, progress)
        return design.degree, as_number(chosen.l1), as_number(chosen.l2)

    degree, l1, l2 = remembered(table, choice_key(table, settings), choose)
    chosen = replace(settings, degree=degree, l1=l1, l2=l2)
    return bowl_of(design_for(table, chosen, progress, design), chosen, progress, reuse)


def choice_key(table: Table, settings: Settings) -> tuple[object, ...]:
    """All that cross-validation depends on. How descent is done is no part of it."""
    scaling = settings.scaling_name, settings.scale_target
    penalties = settings.l1, settings.l2
    return design_key(table, settings), scaling, penalties, settings.folds, settings.seed


def validate(design: Design, settings: Settings, path: Penalties, progress: Progress) -> Validation:
    return cross_validate(
        design, Trial(path), settings.folds or USUAL_FOLDS, settings.seed, progress
    )


def penalties_of(settings: Settings) -> Penalties:
    l1, l2 = as_number(settings.l1), as_number(settings.l2)
    return Penalties((l1,), (l2,), settings.scaling_name, settings.scale_target)


def degree_candidates(table: Table, settings: Settings, progress: Progress) -> Iterator[Candidate]:
    """From degree 1 up, for as long as a higher degree can be fitted and might do better."""
    errors: list[float] = []
    size = 0
    for degree in range(1, HIGHEST_TRIED_DEGREE + 1):
        at_degree = replace(settings, degree=degree)
        try:
            design = design_for(table, at_degree, progress, None)
        except InputError:  # too many terms, or values too large for that power
            if degree == 1:
                raise
            return
        is_crowded = not settings.is_penalised and design.size > 0.8 * design.rows
        if degree > 1 and (design.size <= size or is_crowded):
            return
        chosen = with_best_penalties(design, at_degree, progress)
        candidate = Candidate(
            design, chosen, validate(design, chosen, penalties_of(chosen), progress)
        )
        yield candidate
        size = design.size
        errors.append(candidate.error)
        earlier = min(errors[:-_PATIENCE], default=math.inf)
        has_stalled = min(errors[-_PATIENCE:]) > (1 - _LEAST_GAIN) * earlier
        if has_stalled and design.rows * design.size**2 > _LARGE_PROBLEM:
            return


def with_best_penalties(design: Design, settings: Settings, progress: Progress) -> Settings:
    def best(penalty: Penalty, given: Settings) -> tuple[float, Settings]:
        path = penalty_path(design, given, penalty)
        found, error = best_on_path(design, path, given.folds or USUAL_FOLDS, given.seed, progress)
        return error, replace(given, l1=found.l1[0], l2=found.l2[0])

    if settings.l1 == settings.l2 == "cv":
        # L1 is chosen beside each of a few L2, from the best one on its own down to nearly none.
        alone = as_number(best("l2", replace(settings, l1=0.0))[1].l2)
        pairs = (best("l1", replace(settings, l2=_rounded(alone / k))) for k in (1, 10, 1000))
        return min(pairs, key=lambda pair: pair[0])[1]
    if settings.l1 == "cv" or settings.l2 == "cv":
        return best("l1" if settings.l1 == "cv" else "l2", settings)[1]
    return settings


def penalty_path(design: Design, settings: Settings, penalty: Penalty) -> Penalties:
    scaling = settings.scaling_name, settings.scale_target
    weakest, strongest = penalty_limits(design, settings, penalty)
    values = tuple(map(_rounded, np.geomspace(strongest, weakest, PATH_LENGTH)))
    other = (as_number(settings.l2 if penalty == "l1" else settings.l1),) * PATH_LENGTH
    l1, l2 = (values, other) if penalty == "l1" else (other, values)
    return Penalties(l1, l2, *scaling)


def penalty_limits(design: Design, settings: Settings, penalty: Penalty) -> tuple[float, float]:
    """A penalty that hardly shows, and one that leaves nothing of the slopes."""
    scaling, m = (settings.scaling_name, settings.scale_target), design.rows
    _, scale = shift_and_scale(design.stats, design.intercept, *scaling)
    condensed = design.stats.rows_for(design.intercept) / scale[design.intercept :]
    X, y = condensed[:, :-1], condensed[:, -1]
    sizes = np.linalg.norm(X, axis=0)
    if penalty == "l2":
        return 1e-3 * float(sizes.min()) ** 2, 100 * m * float(sizes.max()) ** 2
    strongest = 1.01 * m * float(np.abs(y @ X).max()) or 1.0
    # The best penalty is near the pull of pure noise, which with many rows is far below that.
    noise = math.sqrt(m) * abs(float(design.stats.R[-1, -1] / scale[-1]))
    likeness = float(sizes.min() / sizes.max())  # terms of unlike size give way at unlike penalties
    depth = np.clip(0.2 * noise * sizes.max() / strongest, 1e-5, 1e-3) if m > design.size else 1e-3
    return strongest * likeness * float(depth), strongest


def design_moments(design: Design) -> Moments:
    stats = design.stats
    return Moments(stats.count, stats.mean, stats.low, stats.high, stats.R.T @ stats.R)


def _clearly_better(candidate: Candidate) -> float:
    """Where errors differ only by rounding, as in a perfect fit, the lower degree wins."""
    variance = float(candidate.design.stats.sd[-1]) ** 2
    return candidate.error + 1e-15 * variance * candidate.design.degree


def _rounded(penalty: float) -> float:
    return min(float(f"{penalty:.3g}"), 1e30)
