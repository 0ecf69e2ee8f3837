"""The coefficients in the file's units, with centres multiplied out, and how certain each is."""

import math
from dataclasses import dataclass

from engine.base.arrays import Floats
from engine.model.equation import expanded_terms, reported_coefficients
from engine.model.statistics import inference, variance_inflation
from engine.problem.bowl import Bowl
from engine.problem.terms import Factor

INTERCEPT = "(intercept)"


@dataclass(frozen=True)
class Coefficient:
    """All from `std_error` on are the exact fit's, and None under a penalty."""

    term: str
    value: float
    exact: float
    std_error: float | None = None
    t: float | None = None
    p_value: float | None = None
    lower: float | None = None  # the 95% confidence interval
    upper: float | None = None
    vif: float | None = None  # the variance inflation factor
    is_baseline: bool = False  # the level that a category's others are compared with


def coefficient_table(bowl: Bowl, theta: Floats) -> tuple[Coefficient, ...]:
    names = [term.name for term in expanded_terms(bowl.design)]
    if bowl.design.intercept:
        names.insert(0, INTERCEPT)
    values, exact = (reported_coefficients(bowl, each).tolist() for each in (theta, bowl.optimum))
    if (found := inference(bowl)) is None:
        return tuple(map(Coefficient, names, values, exact))
    inflation = variance_inflation(bowl).tolist()
    if bowl.design.intercept:
        inflation.insert(0, math.nan)
    figures = (
        found.std_errors,
        found.t_values,
        found.p_values,
        found.lower,
        found.upper,
        inflation,
    )
    columns = ([float(x) if math.isfinite(x) else None for x in column] for column in figures)
    return tuple(map(Coefficient, names, values, exact, *columns))


def coefficient_rows(bowl: Bowl, theta: Floats) -> list[Coefficient]:
    """The table as people read it, with each category's baseline above its other levels."""
    design, rows = bowl.design, list(coefficient_table(bowl, theta))
    baselines, places = dict(design.baselines), []
    for place, term in enumerate(expanded_terms(design), design.intercept):
        name = term.factors[0].column
        if len(term.factors) == 1 and name in baselines:
            places.append((place, Factor(name, level=baselines.pop(name)).name))
    for place, name in reversed(places):
        rows.insert(place, Coefficient(name, 0.0, 0.0, is_baseline=True))
    return rows
