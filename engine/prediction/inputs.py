"""The values given for a model's inputs, and what is wrong with those that are unusable."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.problem.terms import Input, date_text
from engine.reading.missing import is_missing, is_missing_value

JOINT = "\0"  # between a row's cells; the reader lets none through


@dataclass(frozen=True, eq=False)
class Cells:
    """One column as it was written. A string for each cell would take far more time and memory."""

    rows: list[str]
    place: int

    def __getitem__(self, row: int) -> str:
        return self.rows[row].split(JOINT)[self.place]


@dataclass(frozen=True, eq=False)
class Given:
    """One input's values for the rows to predict."""

    source: Input
    values: Floats  # as in a Column with the source's levels; NaN where the cell is unusable
    cells: Cells
    explanation: str = ""  # of an unusable cell, where the parser gave one

    def fault(self, row: int) -> str:
        name, kind, text = self.source.name, self.source.kind, self.cells[row].strip()
        if is_missing(text) if kind == "category" else is_missing_value(text):
            return tr("“{name}” is missing.", name=name)
        if kind == "category":
            return tr("“{name}” has the unseen category “{text}”.", name=name, text=text)
        if self.explanation:
            return tr("“{name}”: {explanation}", name=name, explanation=self.explanation)
        if kind == "date":
            return tr("“{name}” is not a date: “{text}”.", name=name, text=text)
        return tr("“{name}” is not a number like the rest: “{text}”.", name=name, text=text)

    @cached_property
    def extrapolation(self) -> str:
        low, high = self.source.low, self.source.high
        is_date = self.source.kind == "date"
        return tr(
            "Extrapolation: “{name}” is outside its training range, {low} to {high}.",
            name=self.source.name,
            low=date_text(low) if is_date else typed(low),
            high=date_text(high) if is_date else typed(high),
        )


def as_typed(source: Input, value: float) -> str:
    """A number with the input's own decimal mark, so that `given_typed` reads it back."""
    return typed(value).replace(".", source.notation.decimal or ".")


def given_typed(source: Input, text: str) -> Given:
    from engine.data.levels import match_levels
    from engine.reading.typed import parse_date, parse_number

    cells = Cells([text.replace(JOINT, "")], 0)
    if source.kind == "category":
        return Given(source, match_levels(source.levels, [text]), cells)
    try:
        value = parse_date(text) if source.kind == "date" else parse_number(text)
    except InputError as error:
        return Given(source, np.array([np.nan]), cells, str(error))
    return Given(source, np.array([value]), cells)
