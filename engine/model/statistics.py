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

CONFIDENCE = 0.95


@dataclass(frozen=True, eq=False)
class Inference:
    """Arrays run over the expanded coefficients, intercept first."""

    std_errors: Floats
    lower: Floats
    upper: Floats
    t_values: Floats
    p_values: Floats


@dataclass(frozen=True)
class Overall:
    """Of the whole model, on the fitted scale."""

    residual_sd: float
    degrees_of_freedom: int
    f_statistic: float | None  # against a model with no terms; a perfect fit has none of these
    f_p_value: float | None
    aic: float | None
    bic: float | None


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
        t_values = exact / errors
    p_values = 2 * stdtr(free, -np.abs(t_values))
    return Inference(errors, exact - reach, exact + reach, t_values, p_values)


def overall(bowl: Bowl) -> Overall | None:
    from scipy.special import fdtrc

    if not supports_inference(bowl):
        return None
    design, free = bowl.design, degrees_of_freedom(bowl)
    m, slopes = design.rows, len(design.terms)
    unexplained = 2 * bowl.minimum
    if unexplained <= 1e-28 * bowl.sds[-1] ** 2:
        return Overall(residual_sd(bowl), free, None, None, None, None)
    explained = float(np.sum(bowl.z[design.intercept :] ** 2))
    f_statistic = explained / slopes / (unexplained / free)
    log_likelihood = -m / 2 * (1 + math.log(2 * math.pi * unexplained * bowl.target_unit**2))
    return Overall(
        residual_sd(bowl),
        free,
        f_statistic,
        float(fdtrc(slopes, free, f_statistic)),
        aic=2 * design.size - 2 * log_likelihood,
        bic=math.log(m) * design.size - 2 * log_likelihood,
    )


def bands(bowl: Bowl, X: Floats) -> tuple[Floats, Floats] | None:
    """For rows of the unscaled [1, terms…]: how far the 95% confidence band and the 95% prediction
    band reach to each side of the exact fit, on the fitted scale."""
    if not supports_inference(bowl):
        return None
    with np.errstate(over="ignore", invalid="ignore"):  # an excluded point may lie anywhere
        leverage = np.square((X - bowl.shift[:-1]) / bowl.scale[:-1] @ whitening(bowl)).sum(axis=1)
    spread = t_quantile(degrees_of_freedom(bowl)) * residual_sd(bowl)
    return spread * np.sqrt(leverage), spread * np.sqrt(1 + leverage)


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
