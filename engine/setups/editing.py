"""The changes that can be made to the open table. Each gives new data, or raises InputError."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

import numpy as np

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.edits import Value, value_at, with_cells, without_rows
from engine.data.levels import tidy
from engine.data.table import Column, Kind
from engine.setups.source import Data

Cells = Mapping[int, Mapping[str, Value]]  # by row from 0, then by the column's name
FIRST_DAY, LAST_DAY = -719_162, 2_932_897  # since 1970: the years 1 to 9999


def set_cells(data: Data, cells: Cells) -> Data:
    """Rows beyond the last are added."""
    table, edits = data.table, data.edits
    new_rows = max(0, max(cells, default=0) + 1 - table.rows) if cells else 0
    places = {column.name: place for place, column in enumerate(table.columns)}
    ids = edits.ids_of(np.fromiter(cells, np.int64, len(cells))).tolist()
    changes: dict[int, dict[int, Value]] = {}
    for row_id, (row, values) in zip(ids, cells.items(), strict=True):
        for name, value in values.items():
            column = table.column(name)
            if value != value_at(column, row):
                check_value(column, value)
                changes.setdefault(places[column.name], {})[row_id] = value
    if not changes and not new_rows:
        return data
    edits = replace(edits, added_rows=edits.added_rows + new_rows)
    return data.with_edits(with_cells(edits, data.source.table, changes))


def remove_rows(data: Data, rows: Iterable[int]) -> Data:
    present = np.fromiter(rows, np.int64)
    present = present[present < data.table.rows]
    if not len(present):
        return data
    return data.with_edits(without_rows(data.edits, data.edits.ids_of(present)))


def rename_column(data: Data, old: str, new: str) -> Data:
    if tidy(new) == old:
        return data
    place = data.table.columns.index(data.table.column(old))
    names = data.edits.names | {place: _free_name(data, new)}
    as_read = data.source.table.columns
    if place < len(as_read) and names[place] == as_read[place].name:
        del names[place]
    return data.with_edits(replace(data.edits, names=names))


def add_column(data: Data, name: str, kind: Kind) -> Data:
    edits = data.edits
    names = edits.names | {len(data.table.columns): _free_name(data, name)}
    return data.with_edits(replace(edits, names=names, added_columns=(*edits.added_columns, kind)))


def unused_name(data: Data) -> str:
    """For a new column."""
    names = (f"col{number}" for number in count(len(data.table.columns) + 1))
    return next(name for name in names if name not in data.table.by_name)


def check_value(column: Column, value: Value) -> None:
    if column.unclear:
        raise InputError(
            tr(
                "Say whether the day or the month comes first in “{name}” before editing it.",
                name=column.name,
            )
        )
    if value is None:
        return
    if isinstance(value, str) != (column.kind == "category"):
        raise InputError(
            tr("“{name}” must hold text if it is a category, else numbers", name=column.name)
        )
    if isinstance(value, str):
        return
    if not math.isfinite(value):
        raise InputError(tr("“{text}” is not a number.", text=value))
    if column.kind == "date" and not FIRST_DAY <= value < LAST_DAY:
        raise InputError(tr("“{name}” has a date outside the years 1 to 9999", name=column.name))


def _free_name(data: Data, typed: str) -> str:
    name = tidy(typed)
    if not name:
        raise InputError(tr("A column needs a name."))
    if name in data.table.by_name:
        raise InputError(tr("There is already a column “{name}”.", name=name))
    return name
