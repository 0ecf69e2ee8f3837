"""What the training rows say of each column in use, and the table's values in those terms."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.levels import UNSEEN
from engine.data.table import Column, Table
from engine.problem.terms import Input, Term, evaluate_terms, numeral
from engine.settings.formula import MAX_TERMS, Variable
from engine.settings.transforms import transformed


@dataclass(frozen=True, eq=False)
class TableInputs:
    """Reads a model's inputs and its target from the rows of a table."""

    table: Table
    inputs: dict[str, Input]
    target: Variable

    def values(self, name: str, rows: Ints | slice) -> Floats:
        values = self.table.by_name[name].values[rows]
        if (places := self._level_places.get(name)) is None:
            return values
        return places[np.nan_to_num(values, nan=-1).astype(np.int64)]

    def columns(self, terms: tuple[Term, ...], rows: Ints | slice) -> Iterator[Floats]:
        """Each term, and then the target on the fitted scale."""
        yield from evaluate_terms(terms, self.inputs, lambda name: self.values(name, rows))
        target = self.table.by_name[self.target.column]
        yield transformed(self.target.transform, target.values[rows])

    @cached_property
    def _level_places(self) -> dict[str, Floats]:
        """Where training saw only some levels: each one's place among those, and last a gap's."""
        found = {}
        for name, source in self.inputs.items():
            levels = self.table.by_name[name].levels
            if source.kind == "category" and source.levels != levels:
                places = {level: float(place) for place, level in enumerate(source.levels)}
                found[name] = np.array([*(places.get(level, UNSEEN) for level in levels), np.nan])
        return found


def describe(
    column: Column, position: int, values: Floats, as_category: bool, fills: bool
) -> Input:
    """`values` are the column's training rows. Only with `fills` may they have gaps."""
    present = values[~np.isnan(values)] if fills and column.missing else values
    source = Input(
        column.name,
        column.kind,
        position,
        0.0,
        0.0,
        0.0,
        notation=column.notation,
        fills=fills,
        has_gaps=len(present) < len(values),
    )
    if not len(present):
        return source
    if column.kind == "category":
        counts = np.bincount(present.astype(np.int64))
        seen = np.flatnonzero(counts)
        levels = tuple(column.levels[index] for index in seen)
        commonest = float(counts[seen].argmax())
        return replace(source, high=len(seen) - 1.0, typical=commonest, levels=levels)
    source = replace(source, low=float(present.min()), high=float(present.max()))
    if not as_category:
        with np.errstate(over="ignore", invalid="ignore"):
            return replace(source, typical=float(present.mean()))
    distinct, counts = np.unique(present, return_counts=True)
    if len(distinct) > MAX_TERMS:
        raise InputError(
            tr(
                "“{name}” has {count:,} different values, too many for a category.",
                name=column.name,
                count=len(distinct),
            )
        )
    levels = tuple(map(numeral, distinct))
    return replace(source, typical=float(distinct[counts.argmax()]), levels=levels)
