"""A θ as an equation in the file's own units."""

import itertools
import math
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import show, signed_sum
from engine.data.column_names import shown
from engine.descent.theory import ARRIVAL, has_arrived
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.problem.shown_terms import shown_label
from engine.problem.terms import Factor, Input, Term
from engine.settings.transforms import transform_label

_HIGHEST_EXPANDED_POWER = 3
_CANCELLED = 1e-11  # a sum this much smaller than its parts is their rounding


@dataclass(frozen=True)
class Equation:
    """transform(target) = constant + Σ weight × term. Terms stay centred, to keep their digits."""

    target: str
    target_sd: float  # on the fitted scale
    inputs: tuple[Input, ...]
    terms: tuple[Term, ...]
    weights: tuple[float, ...]
    constant: float | None  # None where there is no intercept
    target_transform: str | None = None

    @property
    def target_label(self) -> str:
        return transform_label(self.target_transform, shown(self.target))

    @cached_property
    def by_name(self) -> dict[str, Input]:
        return {source.name: source for source in self.inputs}

    def rounded(self, tolerance: float = 1e-3) -> list[tuple[str, Term | None]]:
        """The constant (with None) and each term, with digits enough that no prediction within
        the data's range is off by more than `tolerance` of the target's SD. Zeros are left out."""
        allowed = 2 * tolerance * self.target_sd / (len(self.terms) + 1)

        def number(value: float, reach: float) -> str:
            size = abs(value) * reach / allowed
            needed = math.floor(math.log10(size)) + 2 if 0 < size < math.inf else 0
            return show(value, min(17, max(4, needed)))

        parts: list[tuple[str, Term | None]] = []
        if self.constant:
            parts.append((number(self.constant, 1.0), None))
        for term, weight in zip(self.terms, self.weights, strict=True):
            if weight:
                parts.append((number(weight, term.reach(self.by_name)), term))
        return parts or [("0", None)]

    def text(self, tolerance: float = 1e-3) -> str:
        """price = 1,772 + 28.78 × area"""
        products = [
            f"{number} × {shown_label(term, self.by_name)}" if term else number
            for number, term in self.rounded(tolerance)
        ]
        return f"{self.target_label} = {signed_sum(products)}"


def equation_of(bowl: Bowl, theta: Floats) -> Equation:
    design = bowl.design
    weights = reported_weights(bowl, theta).tolist()
    return Equation(
        design.target.name,
        float(design.stats.sd[-1]),
        tuple(design.inputs.values()),
        design.terms,
        tuple(weights[design.intercept :]),
        weights[0] if design.intercept else None,
        design.target_transform,
    )


def equation_text(bowl: Bowl, theta: Floats) -> str:
    """With the centres multiplied out, as in the table of coefficients.

    High powers stay centred, since their expanded weights cancel and would need every digit.
    """
    design, equation = bowl.design, equation_of(bowl, theta)
    powers = (factor.power for term in design.terms for factor in term.factors)
    if any(term.is_centred for term in design.terms) and max(powers) <= _HIGHEST_EXPANDED_POWER:
        values = reported_coefficients(bowl, theta).tolist()
        equation = replace(
            equation,
            terms=tuple(expanded_terms(design)),
            weights=tuple(values[design.intercept :]),
            constant=values[0] if design.intercept else None,
        )
    return equation.text()


def reported_weights(bowl: Bowl, theta: Floats) -> Floats:
    """Those of the unscaled [1, terms…]. In a perfect fit, what is only rounding reads 0."""
    if not (bowl.fits_perfectly and has_arrived(bowl, theta)):
        return bowl.unscaled(theta)
    stats, weights = bowl.design.stats, bowl.unscaled(bowl.optimum)
    sizes = np.append(1.0, stats.largest[:-1]) if bowl.design.intercept else stats.largest[:-1]
    return np.where(np.abs(weights) * sizes <= ARRIVAL * stats.sd[-1], 0.0, weights)


def expanded_terms(design: Design) -> list[Term]:
    """The terms of the reported coefficients: x, x^2, … with no centre but a date's origin."""
    terms: dict[Term, None] = {}
    for term in design.terms:
        terms |= dict.fromkeys(_expansion(design, term))
    return [term for term in terms if term.factors]


def expanded(design: Design, weights: Floats) -> Floats:
    """From weights of the [1, terms…] to coefficients of the [1, expanded terms…]."""
    return _expanded_with_sizes(design, weights)[0]


def expanded_in_terms(design: Design) -> Floats:
    """The other way round: column k says how the terms add up to expanded term k."""
    places = {term: j for j, term in enumerate(design.terms)}
    centres = {_base(f): f.centre for term in design.terms for f in term.factors}
    raw_terms = expanded_terms(design)
    shares = np.zeros((len(places), len(raw_terms)))
    for k, raw in enumerate(raw_terms):
        for term, share in _recentred(raw, centres).items():
            if term in places:
                shares[places[term], k] = share
    return shares


def reported_coefficients(bowl: Bowl, theta: Floats) -> Floats:
    """Of the [1, expanded terms…]."""
    values, sizes = _expanded_with_sizes(bowl.design, reported_weights(bowl, theta))
    if bowl.fits_perfectly:
        values[np.abs(values) < _CANCELLED * sizes] = 0.0
    return values


def coefficients_of(bowl: Bowl, theta: Floats) -> tuple[float, dict[str, float]]:
    """The intercept (0 where there is none) and each expanded term's coefficient."""
    design = bowl.design
    values = reported_coefficients(bowl, theta).tolist()
    names = [term.name for term in expanded_terms(design)]
    intercept = values[0] if design.intercept else 0.0
    return intercept, dict(zip(names, values[design.intercept :], strict=True))


def _expanded_with_sizes(design: Design, weights: Floats) -> tuple[Floats, Floats]:
    """The coefficients, and for each the total size of the parts that were added up to it."""
    if not any(term.is_centred for term in design.terms):
        return weights.copy(), np.abs(weights)
    places = {term: k + design.intercept for k, term in enumerate(expanded_terms(design))}
    coefficients, sizes = np.zeros((2, *weights.shape[:-1], len(places) + design.intercept))
    if design.intercept:
        coefficients[..., 0] = weights[..., 0]
    for j, term in enumerate(design.terms, design.intercept):
        for part, share in _expansion(design, term).items():
            coefficients[..., places.get(part, 0)] += share * weights[..., j]
            sizes[..., places.get(part, 0)] += np.abs(share * weights[..., j])
    return coefficients, sizes


def _base(factor: Factor) -> Factor:
    return replace(factor, centre=0.0, power=1)


def _expansion(design: Design, term: Term) -> dict[Term, float]:
    if not term.is_centred:
        return {term: 1.0}
    origins = {_base(f): design.inputs[f.column].origin for f in term.factors if f.level is None}
    return _recentred(term, origins)


def _recentred(term: Term, centres: dict[Factor, float]) -> dict[Term, float]:
    """The term as a sum of terms about other centres. One with no factors is the constant."""
    sums = [_binomial(factor, centres.get(_base(factor), factor.centre)) for factor in term.factors]
    return {
        Term(tuple(f for f, _ in parts if f.power)): math.prod(share for _, share in parts)
        for parts in itertools.product(*sums)
    }


def _binomial(factor: Factor, centre: float) -> list[tuple[Factor, float]]:
    """(x − c)ᵖ as a sum of powers of (x − centre)."""
    if factor.centre == centre:
        return [(factor, 1.0)]
    offset, power = centre - factor.centre, factor.power
    return [
        (replace(factor, centre=centre, power=k), math.comb(power, k) * offset ** (power - k))
        for k in range(power + 1)
    ]
