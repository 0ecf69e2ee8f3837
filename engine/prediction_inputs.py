"""Finds a model's inputs in typed text or in a file. The reader loads on first use."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats
from engine.errors import InputError
from engine.model import Model
from engine.numbers import typed
from engine.progress import Progress, unwatched
from engine.reading.missing import is_missing, is_missing_value
from engine.reading.options import AmbiguousError, ColumnType, Pasted, ReadOptions
from engine.summary import chunks
from engine.table import Table
from engine.terms import Input, date_text
from engine.text import Phrase, tr

Cells = NDArray[np.object_]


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


def given_typed(source: Input, text: str) -> Given:
    from engine.reading.typed import parse_date, parse_number

    cells = np.array([text], object)
    if source.kind == "category":
        return Given(source, _level_indices(source, cells), cells)
    try:
        value = parse_date(text) if source.kind == "date" else parse_number(text)
    except InputError as error:
        return Given(source, np.array([np.nan]), cells, str(error))
    return Given(source, np.array([value]), cells)


def given_in_file(
    model: Model, source: Path | Pasted, options: ReadOptions, progress: Progress
) -> tuple[list[str], list[Cells], list[Given]]:
    """The file's names and cells, and the model's inputs among them."""
    from engine.reading.read import read_cells

    inputs = model.equation.inputs
    names, cells = read_cells(source, options, progress)
    if options.header_row is None and _is_misjudged(model, names, cells):
        options = replace(options, header_row=int(_is_headless(names)))
        names, cells = read_cells(source, options, progress)
    places = _places(model, names, source.name)
    # Categories are matched from the cells, since the model's levels decide and not the file's.
    kinds: dict[str, ColumnType]
    kinds = {names[places[each.name]]: each.kind for each in inputs if each.kind != "category"}
    table = _typed_table(source, options, names, kinds, progress) if kinds else None
    given = []
    for each in inputs:
        place = places[each.name]
        if table is None or each.kind == "category":
            values = _level_indices(each, cells[place], progress)
        else:
            values = table.columns[place].values
        given.append(Given(each, values, cells[place]))
    return names, cells, given


def _is_headless(names: list[str]) -> bool:
    return all(name == f"col{number}" for number, name in enumerate(names, 1))


def _is_misjudged(model: Model, names: list[str], cells: list[Cells]) -> bool:
    """The model knows what the reader cannot: that “2019” is a name, or that “north” is data."""
    inputs = model.equation.inputs
    wanted = {each.name for each in inputs}
    if wanted <= set(names) and not _is_headless(names):
        return False
    if _is_headless(names):
        return wanted <= {column[0].strip() for column in cells}
    return all(not set(each.levels).isdisjoint(names) for each in inputs)


def _places(model: Model, names: list[str], file: str) -> dict[str, int]:
    """Where each input stands among the file's columns."""
    inputs = sorted(model.equation.inputs, key=lambda each: each.position)
    absent = [each.name for each in inputs if each.name not in names]
    if not _is_headless(names):
        if not absent:
            return {each.name: names.index(each.name) for each in inputs}
        if model.has_header:
            raise InputError(
                tr(
                    "“{file}” has no column {absent}, which the model needs. "
                    "Its columns are {names}.",
                    file=file,
                    absent=_listed(absent),
                    names=_listed(names),
                )
            )
    without_target = [name for name in model.columns if name != model.equation.target]
    for layout in (model.columns, without_target, [each.name for each in inputs]):
        if len(layout) == len(names):
            return {each.name: layout.index(each.name) for each in inputs}
    raise InputError(
        tr(
            "Without names to match, columns go by position, and “{file}” has {count}. Give the "
            "model's inputs alone ({inputs}), or the {width} columns of its training table, "
            "with or without the target.",
            file=file,
            count=len(names),
            inputs=_listed([each.name for each in inputs]),
            width=len(model.columns),
        )
    )


def _listed(names: list[str]) -> str:
    return ", ".join(f"“{name}”" for name in names[:30]) + ", …" * (len(names) > 30)


def _typed_table(
    source: Path | Pasted,
    options: ReadOptions,
    names: list[str],
    kinds: dict[str, ColumnType],
    progress: Progress,
) -> Table:
    from engine.reading.read import read_table

    try:
        return read_table(source, replace(options, types=kinds), progress)
    except AmbiguousError:
        # A column that the model does not read may mean what it likes.
        as_text: dict[str, ColumnType] = dict.fromkeys(names, "category")
        return read_table(source, replace(options, types=as_text | kinds), progress)


def _level_indices(source: Input, cells: Cells, progress: Progress = unwatched) -> Floats:
    """Spellings that the reader would have joined in training match here too."""
    from engine.reading.category_columns import _level, _spelling_key

    known = {level: float(index) for index, level in enumerate(source.levels)}
    by_key = {_spelling_key(level): index for level, index in known.items()}
    indices = np.empty(len(cells))
    for rows in chunks(len(cells), 10_000, Phrase("Predicting"), progress):
        texts = cells[rows].tolist()
        for text in set(texts) - known.keys():
            known[text] = by_key.get(_spelling_key(_level(text)), np.nan)
        indices[rows] = list(map(known.__getitem__, texts))
    return indices
