"""Terms that add nothing: constants, and those that the earlier terms already explain."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.reasons import CONSTANT
from engine.data.sufficient_statistics import SufficientStatistics, independent_columns
from engine.problem.terms import Term

REDUNDANT = Phrase("redundant: the terms before it already say the same")
_NEGLIGIBLE = 1e-9  # of a term's size
_BROKEN = 1e-3  # of a term's SD


@dataclass(frozen=True)
class Relation:
    """In every training row, term = constant + Σ weight × other, to within the tolerance."""

    term: Term
    constant: float
    others: tuple[Term, ...]
    weights: tuple[float, ...]
    tolerance: float


def useless_terms(
    stats: SufficientStatistics, intercept: bool, is_penalised: bool
) -> dict[int, Phrase]:
    """Each one's place among the terms, and why it is left out."""
    flat = stats.is_flat(intercept)
    reasons = {int(j): CONSTANT for j in np.flatnonzero(flat[:-1])}
    varying = np.flatnonzero(~flat[:-1])
    if is_penalised or not len(varying):  # a penalty shares the weight among equal columns
        return reasons
    kept = set(independent_columns(stats.rows_for(intercept)[:, varying]))
    parameters = len(varying) + intercept
    if len(kept) + intercept >= stats.count < parameters:
        raise InputError(
            tr(
                "There are more terms than rows: {parameters:,} parameters cannot be found from "
                "{rows:,} training rows. Use fewer features, a lower degree or a penalty.",
                parameters=parameters,
                rows=stats.count,
            )
        )
    return reasons | {int(j): REDUNDANT for k, j in enumerate(varying) if k not in kept}


def relations_of(
    terms: list[Term], reasons: dict[int, Phrase], stats: SufficientStatistics, intercept: bool
) -> tuple[Relation, ...]:
    """For each redundant term, how the terms that are kept add up to it."""
    redundant = [j for j, reason in reasons.items() if reason is REDUNDANT]
    if not redundant:
        return ()
    kept = np.array([j for j in range(len(terms)) if j not in reasons])
    matrix = stats.rows_for(intercept)
    sizes = np.linalg.norm(matrix, axis=0)
    shares: Floats = np.linalg.lstsq(
        matrix[:, kept] / sizes[kept], matrix[:, redundant] / sizes[redundant], rcond=0
    )[0].astype(np.float64)
    relations = []
    for j, share in zip(redundant, shares.T, strict=True):
        matters = np.abs(share) > _NEGLIGIBLE
        others = kept[matters]
        weights = share[matters] * sizes[j] / sizes[others]
        constant = float(stats.mean[j] - weights @ stats.mean[others]) if intercept else 0.0
        relations.append(
            Relation(
                terms[j],
                constant if abs(constant) > _NEGLIGIBLE * sizes[j] else 0.0,
                tuple(terms[k] for k in others),
                tuple(weights.tolist()),
                _BROKEN * float(sizes[j]),
            )
        )
    return tuple(relations)
