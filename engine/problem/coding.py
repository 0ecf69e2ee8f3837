"""From a formula's effects to terms: powers for a number, and 0/1 terms for a category."""

import itertools
import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.problem.terms import GAP, Factor, Input, Term
from engine.settings.formula import MAX_TERMS, Effect, Formula, effect_text
from engine.settings.transforms import transformed

_Base = tuple[str, str | None]  # a column and its transform


def terms_of(formula: Formula, inputs: Mapping[str, Input], degree: int) -> list[Term]:
    """Uncentred, but for a date, which counts from its origin."""
    terms: dict[Term, None] = {}
    # As in R, a category gives up its first level where the rest of the effect stands in for it.
    present = {frozenset(effect) for effect in formula.effects}
    if formula.intercept:
        present.add(frozenset())
    for effect in formula.effects:
        choices = []
        for variable in effect:
            source = inputs[variable.column]
            if source.levels:
                rest = frozenset(effect) - {variable}
                choices.append(_level_factors(source, has_baseline=rest in present))
                if not rest:
                    present.add(rest)  # its levels add up to 1, as an intercept would
            else:
                is_raised = len(effect) == 1 and variable.is_plain and source.low < source.high
                powers = range(1, degree + 1) if is_raised else [variable.power]
                base = Factor(source.name, variable.transform, source.origin)
                choices.append([replace(base, power=power) for power in powers])
        _check_count(len(terms) + math.prod(map(len, choices)), effect)
        terms |= dict.fromkeys(map(_product, itertools.product(*choices)))
    for source in inputs.values():
        if source.has_gaps and not source.levels:
            terms[Term((Factor(source.name, level=GAP),))] = None
    return list(terms)


def centred(
    terms: list[Term], inputs: Mapping[str, Input], training_values: Callable[[str], Floats]
) -> list[Term]:
    """For a model with an intercept. It predicts the same, from a far rounder bowl.

    Raw powers and products of a column far from 0 are nearly one column, so they are taken about
    its mean, wherever the model has the lower terms that make up for that.
    """
    present = {frozenset(term.factors) for term in terms}
    present.add(frozenset())  # the intercept
    needed: dict[_Base, None] = {}
    barred: set[_Base] = set()
    for term in terms:
        for factor in term.factors:
            if factor.level is None:
                if factor.power > 1 or len(term.factors) > 1:
                    needed[factor.column, factor.transform] = None
                if _lowered(term, factor) not in present:
                    barred.add((factor.column, factor.transform))
    centres = {
        (name, transform): _centre(inputs[name], transform, training_values(name))
        for name, transform in needed
        if (name, transform) not in barred
    }

    def moved(factor: Factor) -> Factor:
        centre = centres.get((factor.column, factor.transform))
        return (
            factor if centre is None or factor.level is not None else replace(factor, centre=centre)
        )

    return [Term(tuple(map(moved, term.factors))) for term in terms] if centres else terms


def _level_factors(source: Input, has_baseline: bool) -> list[Factor]:
    levels = [*source.levels, GAP] if source.has_gaps else list(source.levels)
    if has_baseline and len(levels) > 1:
        del levels[0]
    return [Factor(source.name, level=level) for level in levels]


def _product(factors: tuple[Factor, ...]) -> Term:
    """x times x² is one factor, x³."""
    powers: dict[Factor, int] = {}
    for factor in factors:
        base = replace(factor, power=1)
        powers[base] = powers.get(base, 0) + factor.power
    return Term(tuple(replace(base, power=power) for base, power in powers.items()))


def _lowered(term: Term, factor: Factor) -> frozenset[Factor]:
    """The term's factors, with that one's power less by 1."""
    rest = frozenset(term.factors) - {factor}
    return rest | {replace(factor, power=factor.power - 1)} if factor.power > 1 else rest


def _centre(source: Input, transform: str | None, values: Floats) -> float:
    """The mean, rounded at the SD's leading digit. A date's is a whole day."""
    values = transformed(transform, source.filled(values))
    if not (sd := float(values.std())) > 0:
        return source.origin
    places = -math.floor(math.log10(sd))
    if source.kind == "date":
        places = min(places, 0)
    return source.origin + round(float(values.mean()) - source.origin, places)


def _check_count(count: int, effect: Effect) -> None:
    if count > MAX_TERMS:
        raise InputError(
            tr(
                "With “{name}” the model has over {most:,} terms, which is the limit. "
                "Use fewer features or a lower degree.",
                name=effect_text(effect),
                most=MAX_TERMS,
            )
        )
