"""Reads x back from a y, as a calibration line is used."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import show
from engine.base.translation import tr
from engine.model.model import Model
from engine.prediction.predictions import ModelArithmetic
from engine.problem.terms import Input
from engine.settings.transforms import TRANSFORMS, transform_label, transformed


@dataclass(frozen=True)
class Reading:
    """An x at which the model predicts the y.

    From `lower` to `upper` the 95% prediction band holds that y. An end is None where there is no
    band, or where it never leaves the y.
    """

    x: float
    lower: float | None
    upper: float | None
    is_extrapolated: bool


def can_read_back(model: Model) -> bool:
    return len(model.equation.inputs) == 1 and not model.equation.inputs[0].levels


def read_back(model: Model, y: float) -> list[Reading]:
    """Every such x within the training range; failing that, the nearest outside it, if any."""
    (source,), arithmetic = model.equation.inputs, ModelArithmetic(model)
    level = _on_fitted_scale(model, y)

    def above(x: Floats) -> Floats:
        return arithmetic.on_fitted_scale({source.name: x})[0] - level

    def outside_band(x: Floats) -> Floats:
        fitted, reach = arithmetic.on_fitted_scale({source.name: x})
        return np.abs(fitted - level) - reach

    grid, slack = _grid(model, source), 1e-9 * (source.high - source.low)
    roots = _roots(above, grid)
    roots = roots[np.abs(above(roots)) < 1e-6 * model.equation.target_sd]  # not a pole of 1/x
    beyond = np.maximum(source.low - roots, roots - source.high)
    chosen = roots[beyond <= max(slack, beyond.min(initial=np.inf))]
    readings = []
    for x in chosen.tolist():
        edges = _roots(outside_band, np.union1d(grid, [x])) if model.uncertainty else np.empty(0)
        lower, upper = max(edges[edges <= x], default=None), min(edges[edges >= x], default=None)
        readings.append(
            Reading(x, lower, upper, not source.low - slack <= x <= source.high + slack)
        )
    return readings


def _on_fitted_scale(model: Model, y: float) -> float:
    name, values = model.equation.target_transform, np.array([y], np.float64)
    if name is not None and not TRANSFORMS[name].accepts(values)[0]:
        raise InputError(
            tr(
                "{term} needs {requirement}, but “{name}” is {value}.",
                term=transform_label(name, model.equation.target),
                requirement=TRANSFORMS[name].requirement,
                name=model.equation.target,
                value=show(y),
            )
        )
    return float(transformed(name, values)[0])


def _grid(model: Model, source: Input) -> Floats:
    """Fine over the training range, and ever coarser out to a thousand times its width."""
    span = source.high - source.low
    away = span * np.geomspace(1e-3, 1e3, 300)
    parts = [source.low - away, np.linspace(source.low, source.high, 2001), source.high + away]
    if any(factor.transform for term in model.equation.terms for factor in term.factors):
        parts.append(span * np.geomspace(1e-15, 1, 300))  # a log or 1/x changes fastest near 0
    return np.unique(np.concatenate(parts))


def _roots(function: Callable[[Floats], Floats], grid: Floats) -> Floats:
    """By bisection, wherever the sign changes between two neighbours."""
    with np.errstate(invalid="ignore"):
        signs = np.sign(function(grid))
        changes = np.flatnonzero(signs[:-1] * signs[1:] < 0)
        left, right = grid[changes], grid[changes + 1]
        for _ in range(55):
            middle = (left + right) / 2
            is_before = np.sign(function(middle)) == signs[changes]
            left, right = np.where(is_before, middle, left), np.where(is_before, right, middle)
    return np.union1d(right, grid[signs == 0])
