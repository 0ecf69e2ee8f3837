"""How good a fit is and, for the exact unpenalised one, how certain."""

import math
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.model.equation import (
    expanded,
    expanded_in_terms,
    reported_coefficients,
)
from engine.problem.bowl import Bowl
from engine.validation.folds import errors_in_own_units
from engine.validation.scores import quality as quality

CONFIDENCE = 0.95


@dataclass(frozen=True, eq=False)
class Inference:
    """Arrays run over the expanded coefficients, intercept first."""

    std_errors: Floats
    lower: Floats
    upper: Floats
    p_values: Floats


def degrees_of_freedom(bowl: Bowl) -> int:
    return bowl.design.rows - bowl.design.size


def mean_absolute_error(bowl: Bowl, theta: Floats, progress: Progress = unwatched) -> float:
    """In the target's own units. The bowl does not hold it, so it takes a pass over the rows."""
    design, weights, total = bowl.design, bowl.unscaled(theta), 0.0
    for _, chunk in design.training_chunks(Phrase("Measuring the errors"), progress):
        total += np.abs(errors_in_own_units(design, chunk[:, :-1] @ weights, chunk[:, -1])).sum()
    return float(total) / design.rows


def residual_sd(bowl: Bowl) -> float:
    """Of the exact fit; NaN where no row is spare."""
    if (free := degrees_of_freedom(bowl)) <= 0:
        return math.nan
    cost = float(bowl.training_cost(bowl.optimum)) if bowl.is_penalised else bowl.minimum
    return math.sqrt(2 * cost * bowl.design.rows / free) * bowl.target_unit


def supports_inference(bowl: Bowl) -> bool:
    return not bowl.is_penalised and degrees_of_freedom(bowl) > 0


def whitening(bowl: Bowl) -> Floats:
    """W with W·Wᵀ = (XᵀX)⁻¹ for the scaled X, so that a row's leverage is ‖x·W‖²."""
    return bowl.inverse_R / math.sqrt(bowl.design.rows)


def std_errors(bowl: Bowl) -> Floats | None:
    if not supports_inference(bowl):
        return None
    return _coefficient_spread(bowl) * residual_sd(bowl)


def t_quantile(free: int) -> float:
    """How many standard errors a 95% interval reaches to each side."""
    from scipy.special import stdtrit

    return float(stdtrit(free, (1 + CONFIDENCE) / 2))


def inference(bowl: Bowl) -> Inference | None:
    from scipy.special import stdtr

    if (errors := std_errors(bowl)) is None:
        return None
    free = degrees_of_freedom(bowl)
    exact = reported_coefficients(bowl, bowl.optimum)
    reach = t_quantile(free) * errors
    with np.errstate(divide="ignore", invalid="ignore"):
        p_values = 2 * stdtr(free, -np.abs(exact / errors))
    return Inference(errors, exact - reach, exact + reach, p_values)


def variance_inflation(bowl: Bowl) -> Floats:
    """For each expanded term, 1/(1 − R²) of that term on the others. Not for a penalised fit."""
    design = bowl.design
    columns = design.stats.rows_for(design.intercept)[:, :-1] @ expanded_in_terms(design)
    per_unit_noise = _coefficient_spread(bowl)[design.intercept :]
    return design.rows * (per_unit_noise * np.linalg.norm(columns, axis=0)) ** 2


def _coefficient_spread(bowl: Bowl) -> Floats:
    """The standard errors that the expanded coefficients would have if the residual SD were 1."""
    spread = expanded(bowl.design, bowl.unscaled_change(whitening(bowl).T))
    return np.linalg.norm(spread, axis=0) / bowl.target_unit
