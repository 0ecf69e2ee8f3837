"""The terms that the plots show unless others are chosen."""

import numpy as np

from engine.base.arrays import Floats
from engine.problem.bowl import Bowl


def importance(bowl: Bowl) -> Floats:
    """For each term, the size of its standardised slope.

    Under a penalty the slopes change with λ, and a plot must not swap its axes while λ is dragged.
    Then the first two terms that forward selection would pick count most.
    """
    design = bowl.design
    if not bowl.is_penalised:
        return np.abs(bowl.optimum * bowl.sds[:-1])[design.intercept :]
    rows = design.stats.rows_for(design.intercept)
    terms, target = rows[:, :-1] / np.linalg.norm(rows[:, :-1], axis=0), rows[:, -1]
    first = int(np.abs(target @ terms).argmax())
    rest = terms - np.outer(terms[:, first], terms[:, first] @ terms)
    gains = np.abs(target @ rest) / np.maximum(np.linalg.norm(rest, axis=0), 1e-6)
    gains[first] = np.inf
    return gains


def leading_pair(bowl: Bowl) -> tuple[int, ...]:
    """Two places in θ, neither of them the intercept's."""
    best = np.argsort(importance(bowl))[-2:]
    return tuple(sorted(int(j) + bowl.design.intercept for j in best))


def leading_input(bowl: Bowl) -> str:
    """The column of the most important term; a number before a category."""
    design = bowl.design
    if len(design.inputs) == 1:
        return next(iter(design.inputs))
    ranked = [design.terms[j] for j in np.argsort(-importance(bowl), kind="stable")]
    factors = [factor for term in ranked for factor in term.factors]
    return next((factor for factor in factors if factor.level is None), factors[0]).column
