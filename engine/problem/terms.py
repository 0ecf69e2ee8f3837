"""A term is a product of factors, and each factor is a function of one column."""

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.numbers import show, signed_sum, superscript, typed
from engine.data.table import Column, Kind, Notation
from engine.settings.transforms import transform_label, transformed

GAP = ""  # the level that stands for a missing value; no real level is empty
_MOST_LISTED = 8


@dataclass(frozen=True)
class Input:
    """A column that a model reads, as its training rows had it."""

    name: str
    kind: Kind
    position: int  # among the file's columns, from 0
    low: float  # these three are numbers, days, or for a category indices into `levels`
    high: float
    typical: float  # the mean, or where there are levels the commonest
    levels: tuple[str, ...] = ()  # those seen in training; a number used as a category has them too
    notation: Notation = field(default_factory=Notation)
    fills: bool = False  # a missing value or a new level counts as the typical one
    has_gaps: bool = False  # training rows lacked values too, so the level GAP has a weight

    @property
    def origin(self) -> float:
        """A date counts the days since the first one in training."""
        return math.floor(self.low) if self.kind == "date" else 0.0

    @property
    def typical_level(self) -> str:
        return self.levels[int(self.typical)] if self.kind == "category" else numeral(self.typical)

    def value_of(self, level: str) -> float:
        return self.levels.index(level) if self.kind == "category" else float(level)

    def is_new(self, values: Floats) -> Bools:
        """Where there is a level that no training row had."""
        if not self.levels:
            return np.zeros(len(values), dtype=bool)
        if self.kind == "category":
            return values < 0
        return ~np.isin(values, list(map(float, self.levels))) & ~np.isnan(values)

    def filled(self, values: Floats) -> Floats:
        if not self.fills:
            return values
        gap_is_a_level = self.has_gaps and bool(self.levels)
        unusable = self.is_new(values) if gap_is_a_level else self.is_new(values) | np.isnan(values)
        return np.where(unusable, self.typical, values) if unusable.any() else values


@dataclass(frozen=True)
class Factor:
    """(transform(value) − centre)^power; with a `level`, 1 where the column has it and else 0."""

    column: str
    transform: str | None = None
    centre: float = 0.0
    power: int = 1
    level: str | None = None

    @property
    def name(self) -> str:
        """Without its centre: x, log(x)^2, region=north."""
        if self.level is not None:
            return f"{self.column}={level_name(self.level)}"
        return self._base if self.power == 1 else f"{self._bracketed}^{self.power}"

    def label(self, source: Input) -> str:
        """What it really is: (year − 2005)²."""
        if self.level is not None:
            return self.name
        base = self._base if self.power == 1 else self._bracketed
        if source.kind == "date":
            base = f"({self._base} − {date_text(self.centre)})"
        elif self.centre:
            base = f"({self._base} {'−' if self.centre > 0 else '+'} {typed(abs(self.centre), 15)})"
        return base if self.power == 1 else base + superscript(self.power)

    def evaluate(self, source: Input, values: Floats) -> Floats:
        if self.level == GAP:
            return np.isnan(values).astype(np.float64)
        values = source.filled(values)
        if self.level is not None:
            return (values == source.value_of(self.level)).astype(np.float64)
        values = transformed(self.transform, values)
        base = values - self.centre if self.centre else values
        if self.power == 1:
            return base
        with np.errstate(over="ignore"):
            return base**self.power

    def reach(self, source: Input) -> float:
        """Its greatest size at the ends of the training range."""
        if self.level is not None:
            return 1.0
        low, high = source.low, source.high
        if self.transform is not None:
            low, high = transformed(self.transform, np.array([low, high])).tolist()
        furthest = max(abs(low - self.centre), abs(high - self.centre))
        return furthest**self.power if furthest < 1e300 ** (1 / self.power) else math.inf

    @property
    def _base(self) -> str:
        return transform_label(self.transform, self.column)

    @property
    def _bracketed(self) -> str:
        return self._base if self.transform is None or self._base[-1] == ")" else f"({self._base})"


@dataclass(frozen=True)
class Term:
    factors: tuple[Factor, ...]

    @property
    def name(self) -> str:
        """The name of its coefficient once centres are multiplied out: x^2, smoker=yes:bmi."""
        return ":".join(factor.name for factor in self.factors)

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(factor.column for factor in self.factors))

    @property
    def is_centred(self) -> bool:
        return any(factor.centre for factor in self.factors)

    def label(self, inputs: Mapping[str, Input]) -> str:
        return " × ".join(factor.label(inputs[factor.column]) for factor in self.factors)

    def reach(self, inputs: Mapping[str, Input]) -> float:
        return math.prod(factor.reach(inputs[factor.column]) for factor in self.factors)


def evaluate_terms(
    terms: Iterable[Term], inputs: Mapping[str, Input], values_of: Callable[[str], Floats]
) -> Iterator[Floats]:
    """A column for each term. `values_of` gives an input's values, with NaN for a gap."""
    values_of = cache(values_of)

    def evaluate(factor: Factor) -> Floats:
        return factor.evaluate(inputs[factor.column], values_of(factor.column))

    evaluate_once = cache(evaluate)  # products share their factors
    for term in terms:
        product, *others = map(evaluate_once if len(term.factors) > 1 else evaluate, term.factors)
        for other in others:
            with np.errstate(over="ignore", invalid="ignore"):
                product = product * other
        yield product


def level_name(level: str) -> str:
    return "(missing)" if level == GAP else level


def numeral(value: float) -> str:
    """A number as a level, with the digits that give it back exactly."""
    return repr(float(value) + 0.0).removesuffix(".0")


def date_text(days: float) -> str:
    return Column("", np.empty(0), "date").show(days)


def sum_in_words(
    constant: float, terms: Iterable[tuple[float, Term]], inputs: Mapping[str, Input]
) -> str:
    """a + b − 2 × c"""
    parts = [show(constant, 6)] if constant else []
    for weight, term in terms:
        times = {"1": "", "−1": "−"}.get(number := show(weight, 6), f"{number} × ")
        parts.append(times + term.label(inputs))
    if len(parts) > _MOST_LISTED:
        parts[_MOST_LISTED:] = ["…"]
    return signed_sum(parts or ["0"])
