"""How a table differs from the one that was read.

Edits hold only the difference, so hundreds of them cost Undo little, however large the table.
They name a column by its place, and a row by its *id*: its place before any row was removed.
"""

import math
from dataclasses import dataclass, field, replace

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.translation import Phrase
from engine.data import reasons
from engine.data.table import Column, Kind, Table

Value = float | str | None  # a number or a date's days, a category's level, or missing
ADDED = Phrase("added: tick to use")


@dataclass(frozen=True, eq=False)
class Edits:
    cells: dict[int, dict[int, Value]] = field(default_factory=dict)  # by column, then row id
    names: dict[int, str] = field(default_factory=dict)  # of renamed and added columns
    added_columns: tuple[Kind, ...] = ()
    added_rows: int = 0  # at the end; some may since have been removed
    removed_ids: Ints = field(default_factory=lambda: np.empty(0, np.int64))  # sorted

    def __eq__(self, other: object) -> bool:
        """The same changes are the same data, however the user came to them."""
        return (
            isinstance(other, Edits)
            and (self.added_rows, self.added_columns) == (other.added_rows, other.added_columns)
            and (self.names, self.cells) == (other.names, other.cells)
            and np.array_equal(self.removed_ids, other.removed_ids)
        )

    def __hash__(self) -> int:
        return hash((self.added_rows, len(self.removed_ids), len(self.names), len(self.cells)))

    def ids_of(self, rows: Ints) -> Ints:
        rows_before_each = self.removed_ids - np.arange(len(self.removed_ids))
        return rows + np.searchsorted(rows_before_each, rows, side="right")

    def rows_of(self, ids: Ints) -> Ints:
        """Leaves out those that were removed."""
        kept = ids[~np.isin(ids, self.removed_ids)]
        return kept - np.searchsorted(self.removed_ids, kept)

    def has_rows_of(self, other: "Edits") -> bool:
        return self.added_rows == other.added_rows and self.removed_ids is other.removed_ids

    def change_nothing_in(self, table: Table) -> bool:
        only_added_rows_went = not np.any(self.removed_ids < table.rows)
        same_rows = only_added_rows_went and len(self.removed_ids) == self.added_rows
        return same_rows and not self.cells and not self.names


NO_EDITS = Edits()


def value_at(column: Column, row: int) -> Value:
    if row >= len(column.values) or math.isnan(value := float(column.values[row])):
        return None
    return column.levels[int(value)] if column.levels else value


def with_cells(edits: Edits, table: Table, changes: dict[int, dict[int, Value]]) -> Edits:
    """`changes` go by column, then row id. A cell that gets `table`'s value back is unedited."""
    cells = dict(edits.cells)
    for place, values in changes.items():
        column = _unedited_column(table, edits, place)
        cells[place] = cells.get(place, {}) | values
        for row_id, value in values.items():
            if value == value_at(column, row_id):
                del cells[place][row_id]
    return replace(edits, cells={place: values for place, values in cells.items() if values})


def without_rows(edits: Edits, ids: Ints) -> Edits:
    cells = {}
    for place, values in edits.cells.items():
        gone = set(np.intersect1d(list(values), ids).tolist())
        cells[place] = {i: v for i, v in values.items() if i not in gone} if gone else values
    cells = {place: values for place, values in cells.items() if values}
    return replace(edits, cells=cells, removed_ids=np.union1d(edits.removed_ids, ids))


def apply_edits(table: Table, edits: Edits, earlier: tuple[Edits, Table] | None = None) -> Table:
    """`earlier` is the same table under other edits. Columns that are the same are not copied."""
    columns = []
    for place in range(len(table.columns) + len(edits.added_columns)):
        if earlier and _is_same_column(place, edits, earlier[0]):
            columns.append(earlier[1].columns[place])
        else:
            columns.append(_edited_column(_unedited_column(table, edits, place), edits, place))
    return replace(table, columns=tuple(columns))


def _is_same_column(place: int, edits: Edits, other: Edits) -> bool:
    return (
        edits.has_rows_of(other)
        and edits.cells.get(place) is other.cells.get(place)
        and edits.names.get(place) == other.names.get(place)
    )


def _unedited_column(table: Table, edits: Edits, place: int) -> Column:
    if place < len(table.columns):
        return table.columns[place]
    kind = edits.added_columns[place - len(table.columns)]
    return Column(edits.names[place], np.full(table.rows, np.nan), kind, unticked_because=ADDED)


def _edited_column(column: Column, edits: Edits, place: int) -> Column:
    name, cells = edits.names.get(place, column.name), edits.cells.get(place, {})
    if not (cells or edits.added_rows or len(edits.removed_ids)):
        return column if name == column.name else replace(column, name=name)
    values, levels = _resized(column.values, edits), column.levels
    rows = edits.rows_of(np.fromiter(cells, np.int64, len(cells)))
    if column.kind == "category":
        values, levels = _with_levels(values, levels, rows, list(cells.values()))
    else:
        values[rows] = np.array(list(cells.values()), np.float64)
    edited = replace(column, name=name, values=values, levels=levels)
    if cells and column.unticked_because is reasons.EMPTY:
        return replace(edited, unticked_because=ADDED)
    if cells and column.unticked_because is reasons.CONSTANT and edited.range[0] < edited.range[1]:
        return replace(edited, unticked_because=None)
    return edited


def _resized(values: Floats, edits: Edits) -> Floats:
    """A copy, with gaps for the added rows and without the removed ones."""
    removed = edits.removed_ids
    removed_from_file = removed[removed < len(values)]
    added = np.full(edits.added_rows - (len(removed) - len(removed_from_file)), np.nan)
    if len(removed_from_file) > 1_000:
        return np.append(np.delete(values, removed_from_file), added)
    # Copying the few stretches between them is several times quicker than a mask.
    first, *others = np.split(values, removed_from_file)
    return np.concatenate([first, *(stretch[1:] for stretch in others), added])


def _with_levels(
    indices: Floats, levels: tuple[str, ...], rows: Ints, texts: list[Value]
) -> tuple[Floats, tuple[str, ...]]:
    """A category's values with `texts` in `rows`, and its levels, which stay sorted."""
    if not texts:
        return indices, levels
    all_levels = tuple(sorted({*levels, *(text for text in texts if isinstance(text, str))}))
    places: dict[Value, float] = {level: place for place, level in enumerate(all_levels)}
    if all_levels != levels:
        present = ~np.isnan(indices)
        moved = np.array([places[level] for level in levels], np.float64)
        indices[present] = moved[indices[present].astype(np.int64)]
    indices[rows] = [places.get(text, np.nan) for text in texts]
    return indices, all_levels
