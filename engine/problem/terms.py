"""From columns to terms: a number gives its powers, a category an indicator for each level."""

import math
from dataclasses import dataclass, field

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import superscript, typed
from engine.data.table import Column, Kind, Notation


@dataclass(frozen=True)
class Input:
    """A column that a model reads, as its training rows had it."""

    name: str
    kind: Kind
    position: int  # among the file's columns, from 0
    low: float  # these three are in the terms of Column.values
    high: float
    typical: float  # the mean, or a category's commonest level
    levels: tuple[str, ...] = ()  # those seen in training
    notation: Notation = field(default_factory=Notation)

    @property
    def origin(self) -> float:
        """A date counts the days since the first one in training."""
        return math.floor(self.low) if self.kind == "date" else 0.0


@dataclass(frozen=True)
class Term:
    """(value − centre)^power, or with a `level`, 1 where the column has it and 0 elsewhere."""

    column: str
    power: int = 1
    centre: float = 0.0
    level: str | None = None

    @property
    def name(self) -> str:
        """The name of its coefficient once powers are expanded: x, x^2, region=north."""
        if self.level is not None:
            return f"{self.column}={self.level}"
        return self.column if self.power == 1 else f"{self.column}^{self.power}"

    def label(self, source: Input) -> str:
        """What it really is: (year − 2005)²."""
        if self.level is not None:
            return self.name
        base = self.column
        if source.kind == "date":
            base = f"({base} − {date_text(self.centre)})"
        elif self.centre:
            base = f"({base} {'−' if self.centre > 0 else '+'} {typed(abs(self.centre), 15)})"
        return base if self.power == 1 else base + superscript(self.power)

    def evaluate(self, values: Floats, levels: tuple[str, ...] = ()) -> Floats:
        """`values` and `levels` are a Column's."""
        if self.level is not None:
            index = levels.index(self.level) if self.level in levels else -1
            return (values == index).astype(np.float64)
        base = values - self.centre if self.centre else values
        with np.errstate(over="ignore"):
            return base if self.power == 1 else base**self.power


def date_text(days: float) -> str:
    return Column("", np.empty(0), "date").show(days)


def describe(column: Column, position: int, values: Floats) -> Input:
    """`values` are the column's training rows."""
    if column.kind == "category":
        counts = np.bincount(values.astype(np.int64))
        seen = np.flatnonzero(counts)
        levels = tuple(column.levels[index] for index in seen)
        commonest = float(counts[seen].argmax())
        return Input(column.name, "category", position, 0.0, len(seen) - 1.0, commonest, levels)
    with np.errstate(over="ignore", invalid="ignore"):
        low, high, mean = float(values.min()), float(values.max()), float(values.mean())
    return Input(column.name, column.kind, position, low, high, mean, notation=column.notation)


def power_terms(source: Input, values: Floats, degree: int, intercept: bool) -> list[Term]:
    """Raw powers of a column far from 0 are nearly one column, so they are taken about its mean."""
    if source.low == source.high:
        return [Term(source.name)]
    centre = source.origin
    if degree > 1 and intercept and (sd := float(values.std())) > 0:
        places = -math.floor(math.log10(sd))
        centre += round(source.typical - centre, min(places, 0) if centre else places)
    return [Term(source.name, power, centre) for power in range(1, degree + 1)]


def indicator_terms(source: Input, baseline: bool) -> list[Term]:
    levels = source.levels[1:] if baseline and len(source.levels) > 1 else source.levels
    return [Term(source.name, level=level) for level in levels]
