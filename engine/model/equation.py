"""A θ as an equation in the file's own units."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.problem.terms import Input, Term


@dataclass(frozen=True)
class Equation:
    """target = constant + Σ weight × term. Powers stay centred, which keeps their digits."""

    target: str
    target_sd: float
    inputs: tuple[Input, ...]
    terms: tuple[Term, ...]
    weights: tuple[float, ...]
    constant: float | None  # None where there is no intercept

    @cached_property
    def by_input(self) -> dict[Input, list[tuple[Term, float]]]:
        """Each input's terms and their weights. A category lists every level, the baseline at 0."""
        weights = dict(zip(self.terms, self.weights, strict=True))
        terms = {
            source.name: [Term(source.name, level=level) for level in source.levels]
            for source in self.inputs
        }
        for term in self.terms:
            if term.level is None:
                terms[term.column].append(term)
        return {
            source: [(term, weights.get(term, 0.0)) for term in terms[source.name]]
            for source in self.inputs
        }

    def rounded(self, tolerance: float = 1e-3) -> list[tuple[str, str]]:
        """(number, label) for the constant and each term, with digits enough that no prediction
        within the data's range is off by more than `tolerance` of the target's SD."""
        allowed = 2 * tolerance * self.target_sd / (len(self.terms) + 1)
        sources = {source.name: source for source in self.inputs}

        def number(value: float, reach: float) -> str:
            size = abs(value) * reach / allowed
            needed = math.floor(math.log10(size)) + 2 if 0 < size < math.inf else 0
            return show(value, min(17, max(4, needed)))

        parts = [] if self.constant is None else [(number(self.constant, 1.0), "")]
        for term, weight in zip(self.terms, self.weights, strict=True):
            source = sources[term.column]
            furthest = max(abs(source.low - term.centre), abs(source.high - term.centre))
            reach = furthest**term.power if term.level is None else 1.0
            parts.append((number(weight, reach), term.label(source)))
        return parts

    def text(self, tolerance: float = 1e-3) -> str:
        """price = 1,772 + 28.78 × area"""
        side = ""
        for number, label in self.rounded(tolerance):
            if side:
                number = f" − {number[1:]}" if number.startswith("−") else f" + {number}"
            side += f"{number} × {label}" if label else number
        return f"{self.target} = {side}"


def equation_of(bowl: Bowl, theta: Floats) -> Equation:
    design = bowl.design
    weights = unscaled(bowl, theta).tolist()
    return Equation(
        design.target.name,
        float(design.stats.sd[-1]),
        tuple(design.inputs.values()),
        design.terms,
        tuple(weights[design.intercept :]),
        weights[0] if design.intercept else None,
    )


def unscaled(bowl: Bowl, theta: Floats) -> Floats:
    """The weights of the unscaled [1, terms…] that predict what θ predicts."""
    weights = unscaled_change(bowl, theta)
    if bowl.design.intercept:
        weights[0] += bowl.shift[-1]
    return weights


def unscaled_change(bowl: Bowl, change: Floats) -> Floats:
    """What a change of θ, or each of a stack of them, does to those weights."""
    weights = change * (bowl.target_unit / bowl.scale[:-1])
    if bowl.design.intercept:
        weights[..., 0] -= weights @ bowl.shift[:-1]
    return weights


def expanded_terms(design: Design) -> list[Term]:
    """The terms of the reported coefficients: x, x^2, … with no centre but a date's origin."""
    terms: dict[Term, None] = {}
    for term in design.terms:
        terms |= dict.fromkeys(_expansion(design, term))
    return [term for term in terms if term.power]


def expanded(design: Design, weights: Floats) -> Floats:
    """From weights of the [1, terms…] to coefficients of the [1, expanded terms…]."""
    places = {term: k + design.intercept for k, term in enumerate(expanded_terms(design))}
    coefficients = np.zeros((*weights.shape[:-1], len(places) + design.intercept))
    if design.intercept:
        coefficients[..., 0] = weights[..., 0]
    for j, term in enumerate(design.terms, design.intercept):
        for part, factor in _expansion(design, term).items():
            coefficients[..., places.get(part, 0)] += factor * weights[..., j]
    return coefficients


def coefficients_of(bowl: Bowl, theta: Floats) -> tuple[float, dict[str, float]]:
    """The intercept (0 where there is none) and each expanded term's coefficient."""
    design = bowl.design
    values = expanded(design, unscaled(bowl, theta)).tolist()
    names = [term.name for term in expanded_terms(design)]
    intercept = values[0] if design.intercept else 0.0
    return intercept, dict(zip(names, values[design.intercept :], strict=True))


def _expansion(design: Design, term: Term) -> dict[Term, float]:
    """The binomial theorem: (x − c)ᵖ as a sum of powers of x."""
    origin = design.inputs[term.column].origin
    if term.centre == origin or term.level is not None:
        return {term: 1.0}
    offset, power = origin - term.centre, term.power
    return {
        Term(term.column, k, origin): math.comb(power, k) * offset ** (power - k)
        for k in range(power + 1)
    }
