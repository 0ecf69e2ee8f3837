"""Whether the parts of a model that was read from a file belong together."""

import math
import re

from engine.model.model import Model
from engine.problem.redundancy import Relation
from engine.problem.terms import GAP, Factor, Input, Term, numeral
from engine.settings.formula import MAX_DEGREE
from engine.settings.transforms import TARGET_TRANSFORMS, TRANSFORMS

_LAST_DAY = 2_900_000  # since 1970: near the year 9999
_LARGEST = 1e100
_NUMERAL = re.compile(r"-?[0-9]+(\.[0-9]+)?(e[+-][0-9]+)?")


def inconsistent_part(model: Model) -> str | None:
    """The name of the first such part. Types were checked on reading."""
    equation, uncertainty = model.equation, model.uncertainty
    every_input = (*equation.inputs, *model.optional_inputs)
    sources = {source.name: source for source in every_input}
    if not (
        len(sources) == len(every_input)
        and {name for term in equation.terms for name in term.columns} == equation.by_name.keys()
        and all(_is_sound_input(source, model.columns) for source in every_input)
    ):
        return "inputs"
    size = len(equation.terms) + (equation.constant is not None)
    sound = {
        "target": equation.target in model.columns and equation.target not in sources,
        "target_sd": 1 / _LARGEST < equation.target_sd < _LARGEST,
        "target_transform": equation.target_transform in (None, *TARGET_TRANSFORMS),
        "terms": len(set(equation.terms)) == len(equation.terms) > 0
        and all(_is_sound_term(term, sources) for term in equation.terms),
        "weights": len(equation.weights) == len(equation.terms)
        and all(abs(weight) < _LARGEST**2 for weight in equation.weights),
        "relations": all(_is_sound_relation(each, sources) for each in model.relations),
        "theta": len(model.theta) == size,
        "shift": len(model.shift) == size + 1,
        "scale": len(model.scale) == size + 1 and min(model.scale) > 0,
        "solver": model.solver.isalpha(),
        "uncertainty": uncertainty is None
        or (
            0 < uncertainty.degrees_of_freedom < 10**15
            and uncertainty.residual_sd >= 0
            and [len(row) for row in uncertainty.whitening] == list(range(size, 0, -1))
        ),
    }
    return next((part for part, holds in sound.items() if not holds), None)


def _is_sound_input(source: Input, columns: tuple[str, ...]) -> bool:
    if not 0 <= source.position < len(columns) or columns[source.position] != source.name:
        return False
    if len(set(source.levels)) < len(source.levels) or GAP in source.levels:
        return False
    if source.has_gaps and not source.fills:
        return False
    if source.kind == "category":
        return source.typical in range(len(source.levels))
    if source.levels and not (
        all(map(_NUMERAL.fullmatch, source.levels))
        and all(level == numeral(float(level)) for level in source.levels)
        and source.typical_level in source.levels
    ):
        return False
    largest = _LAST_DAY if source.kind == "date" else _LARGEST
    sizes = map(abs, (source.low, source.high, source.typical))
    return source.low <= source.high and max(sizes) <= largest


def _is_sound_term(term: Term, sources: dict[str, Input]) -> bool:
    if not term.factors or not all(
        _is_sound_factor(f, sources.get(f.column)) for f in term.factors
    ):
        return False
    return term.reach(sources) <= _LARGEST


def _is_sound_factor(factor: Factor, source: Input | None) -> bool:
    if source is None:
        return False
    if factor.level is not None:
        is_known = factor.level in source.levels or (factor.level == GAP and source.has_gaps)
        return is_known and factor == Factor(factor.column, level=factor.level)
    if source.kind == "date" and (factor.transform or abs(factor.centre) > _LAST_DAY):
        return False
    if source.levels or factor.transform not in (None, *TRANSFORMS):
        return False
    return 1 <= factor.power <= MAX_DEGREE and math.isfinite(factor.reach(source))


def _is_sound_relation(relation: Relation, sources: dict[str, Input]) -> bool:
    terms = (relation.term, *relation.others)
    is_paired = len(relation.others) == len(relation.weights)
    return is_paired and all(_is_sound_term(term, sources) for term in terms)
