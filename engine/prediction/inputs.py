"""The values given for a model's inputs, and what is wrong with those that are unusable."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.data.levels import UNSEEN, match_levels
from engine.data.table import Column
from engine.problem.terms import Input, date_text
from engine.reading.missing import is_missing, is_missing_value
from engine.reading.rows import JOINT
from engine.reading.typed import parse_date, parse_number


@dataclass(frozen=True, eq=False)
class WrittenRows:
    """A file's rows as they were written. A string for each cell would take far more memory."""

    names: list[str]
    rows: list[str]  # each row's cells, joined
    has_formula: bool = False  # whether a spreadsheet would run any of the cells

    def cell(self, row: int, place: int) -> str:
        return self.rows[row].split(JOINT)[place]


@dataclass(frozen=True, eq=False)
class Given:
    """One input's values for the rows to predict."""

    source: Input
    values: Floats  # as in a Column with the source's levels, or UNSEEN; NaN if unusable
    text: Callable[[int], str]  # of a row's cell

    def is_missing(self, row: int) -> bool:
        """Whether the cell says so, as against holding something that can't be used."""
        return _is_missing(self.source, self.text(row).strip())

    def fault(self, row: int) -> str:
        name, kind, text = self.source.name, self.source.kind, self.text(row).strip()
        if self.is_missing(row):
            return tr("“{name}” is missing.", name=name)
        if kind == "category":
            return tr("“{name}” has the unseen category “{text}”.", name=name, text=text)
        try:
            _parse(self.source, text)
        except InputError as error:
            return tr("“{name}”: {explanation}", name=name, explanation=error)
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
    text = text.replace(JOINT, "").strip()
    value = np.nan
    if source.kind == "category":
        value = _level_indices(source, [text])[0]
    elif not _is_missing(source, text):
        with suppress(InputError):
            value = _parse(source, text)
    return Given(source, np.array([value]), lambda _row: text)


def given_column(source: Input, column: Column, written: WrittenRows) -> Given:
    if column.unclear:
        raise column.unclear
    values = column.values
    if source.kind == "category":
        places = np.append(_level_indices(source, list(column.levels)), np.nan)
        values = places[np.nan_to_num(values, nan=-1).astype(np.int64)]
    return Given(source, values, partial(written.cell, place=written.names.index(column.name)))


def _level_indices(source: Input, texts: list[str]) -> Floats:
    """Each text's place among the input's levels; NaN if it is missing, and else UNSEEN."""
    places = match_levels(source.levels, texts)
    unmatched = [np.nan if _is_missing(source, text) else UNSEEN for text in texts]
    return np.where(np.isnan(places) | [not text for text in texts], unmatched, places)


def _is_missing(source: Input, text: str) -> bool:
    if text in source.notation.missing_codes:
        return True
    return is_missing(text) if source.kind == "category" else is_missing_value(text)


def _parse(source: Input, text: str) -> float:
    if source.kind == "date":
        return parse_date(text, source.notation)
    return parse_number(text, source.notation, (source.low, source.high))
