"""Training and validation error against a penalty, the degree or the number of rows."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.problem.bowl import Bowl, bowl_of
from engine.problem.build_design import design_for
from engine.settings.settings import USUAL_FOLDS, Settings
from engine.validation.cross_validation import VALIDATING, Validation, validation_of
from engine.validation.folds import Part, joined, mean_squared_errors, parts_of, shuffled_places
from engine.validation.paths import FOR_THETAS, ScaledProblem, fitted_weights
from engine.validation.remembered import remembered
from engine.validation.tuning import (
    Penalty,
    choice_key,
    degree_candidates,
    design_moments,
    penalties_of,
    penalty_path,
    validate,
)

Against = Literal["l1", "l2", "degree", "rows"]
_SIZES = 8  # of training set


@dataclass(frozen=True, eq=False)
class Curve:
    """The errors are RMSE on the fitted scale, with one for each of the rising `values`."""

    values: Floats
    training: Floats
    validation: Floats
    lower: Floats  # the validation error less and plus one standard error
    upper: Floats
    thetas: Floats | None = None  # along a penalty: each term's scaled θ, values × terms
    labels: tuple[str, ...] = ()  # of those terms

    @property
    def best(self) -> float:
        """The value with the least validation error."""
        return float(self.values[self.validation.argmin()])


def validation_curve(
    bowl: Bowl, settings: Settings, against: Against, progress: Progress = unwatched
) -> Curve:
    """All else stays as in the bowl. Along the degree, a penalty left to "cv" is chosen afresh."""
    table = bowl.design.table
    as_run = replace(settings, degree=bowl.design.degree, l1=bowl.l1, l2=bowl.l2, cv=settings.folds)
    if against == "degree":
        asked = replace(settings, degree="cv")
    elif against == "rows":
        asked = as_run
    else:
        asked = replace(as_run, l1="cv") if against == "l1" else replace(as_run, l2="cv")

    def work() -> Curve:
        if against == "degree":
            return _along_degree(bowl, asked, progress)
        if against == "rows":
            return _along_rows(bowl, asked, progress)
        return _along_penalty(bowl, asked, against, progress)

    return remembered(table, (against, choice_key(table, asked)), work)


def _along_penalty(bowl: Bowl, settings: Settings, penalty: Penalty, progress: Progress) -> Curve:
    design = design_for(bowl.design.table, settings, progress, bowl.design)
    path, moments = penalty_path(design, settings, penalty), design_moments(design)
    found = validate(design, settings, path, progress)
    weights = fitted_weights(design, moments, path, progress, FOR_THETAS)
    training = mean_squared_errors(design, Part((), moments), weights)
    scale = ScaledProblem(design, moments, path.scaling, path.scale_target).scale
    thetas = weights[:, design.intercept :] * scale[:-1] / scale[-1]
    rising = Validation(found.mean_squared_error[::-1], found.standard_error[::-1])
    values = np.array(path.l1 if penalty == "l1" else path.l2, float)
    curve = _curve(values[::-1], training[::-1], rising)
    labels = tuple(term.label(design.inputs) for term in design.terms)
    return replace(curve, thetas=thetas[::-1], labels=labels)


def _along_degree(bowl: Bowl, settings: Settings, progress: Progress) -> Curve:
    training, validations = [], []
    for candidate in degree_candidates(bowl.design.table, settings, progress):
        at_degree = bowl_of(candidate.design, candidate.settings, progress, None)
        training.append(2 * at_degree.training_cost(at_degree.optimum) * at_degree.target_unit**2)
        validations.append(candidate.validation)
    return _curve(
        np.arange(1, len(training) + 1, dtype=np.float64),
        np.array(training),
        _side_by_side(validations),
    )


def _along_rows(bowl: Bowl, settings: Settings, progress: Progress) -> Curve:
    """Each fold is scored by fits to ever more of the other folds' rows."""
    design, penalties = bowl.design, penalties_of(settings)
    if design.rows < 5:
        raise InputError(tr("There are too few rows to try with fewer."))
    folds = min(settings.cv if isinstance(settings.cv, int) else USUAL_FOLDS, design.rows)
    ranks = np.argsort(np.argsort(shuffled_places(design, settings.seed)))
    needed = 3 if penalties.are_in_use else 1.5 * design.size + 1
    fewest = min(max(needed, design.rows / 100), design.rows / 2)
    limits = np.unique(np.geomspace(max(fewest, 3), design.rows, _SIZES).round())
    stages = np.searchsorted(limits, ranks, side="right")
    groups = (ranks % folds * len(limits) + stages).astype(np.int16)
    parts = parts_of(design, groups, penalties.are_in_use, progress)

    sizes, training, validation = np.empty((3, len(limits), folds))
    for fold in range(folds):
        progress(VALIDATING, fold / folds)
        scored = joined([part for group, part in parts.items() if group // len(limits) == fold])
        so_far: list[Part] = []
        for stage in range(len(limits)):
            groups_added = (other * len(limits) + stage for other in range(folds) if other != fold)
            so_far = [joined([*so_far, *(parts[g] for g in groups_added if g in parts)])]
            weights = fitted_weights(design, so_far[0].stats, penalties, progress)
            sizes[stage, fold] = so_far[0].stats.count
            training[stage, fold] = mean_squared_errors(design, so_far[0], weights)[0]
            validation[stage, fold] = mean_squared_errors(design, scored, weights)[0]
    found = validation_of(validation.T, np.bincount(ranks % folds).astype(np.float64))
    return _curve(sizes.mean(axis=1), training.mean(axis=1), found)


def _side_by_side(validations: list[Validation]) -> Validation:
    return Validation(
        np.concatenate([each.mean_squared_error for each in validations]),
        np.concatenate([each.standard_error for each in validations]),
    )


def _curve(values: Floats, training: Floats, found: Validation) -> Curve:
    """From mean squared errors."""
    mean, spread = found.mean_squared_error, found.standard_error
    lower, upper = np.sqrt(np.maximum(mean - spread, 0)), np.sqrt(mean + spread)
    return Curve(values, np.sqrt(training), np.sqrt(mean), lower, upper)
