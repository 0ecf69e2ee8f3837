"""How a setup holds the changes that were made to its table."""

from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.edits import Edits, Value, with_cells, without_rows
from engine.setups.editing import check_value
from engine.setups.schema import StoredAddedColumn, StoredCell, StoredEdits
from engine.setups.source import Data

MAX_ADDED_CELLS = 20_000_000


def store_edits(data: Data) -> StoredEdits | None:
    if not data.is_edited:
        return None
    edits, as_read, columns = data.edits, data.source.table.columns, data.table.columns
    return StoredEdits(
        renamed={
            a.name: b.name for a, b in zip(as_read, columns, strict=False) if a.name != b.name
        },
        added_columns=tuple(
            StoredAddedColumn(name=column.name, kind=column.kind)
            for column in columns[len(as_read) :]
        ),
        added_rows=edits.added_rows,
        cells=tuple(
            StoredCell(row=row, column=columns[place].name, value=value)
            for place, values in edits.cells.items()
            for row, value in values.items()
        ),
        removed_rows=tuple(edits.removed_ids.tolist()),
    )


def restore_edits(stored: StoredEdits | None, source: Data) -> Data:
    if stored is None:
        return source
    table = source.table
    edits = _with_columns(stored, source)
    _check_rows(stored, source)
    named = source.with_edits(edits).table
    if len(named.by_name) < len(named.columns):
        raise InputError(tr("two columns have the same name"))
    places = {column: place for place, column in enumerate(named.columns)}
    cells: dict[int, dict[int, Value]] = {}
    for cell in stored.cells:
        column = named.column(cell.column)
        check_value(column, cell.value)
        cells.setdefault(places[column], {})[cell.row] = cell.value
    edits = with_cells(replace(edits, added_rows=stored.added_rows), table, cells)
    return source.with_edits(without_rows(edits, np.array(stored.removed_rows, np.int64)))


def _with_columns(stored: StoredEdits, source: Data) -> Edits:
    table = source.table
    names = {table.columns.index(table.column(old)): new for old, new in stored.renamed.items()}
    names |= {
        place: added.name for place, added in enumerate(stored.added_columns, len(table.columns))
    }
    return Edits(names=names, added_columns=tuple(added.kind for added in stored.added_columns))


def _check_rows(stored: StoredEdits, source: Data) -> None:
    table = source.table
    rows, width = table.rows + stored.added_rows, len(table.columns) + len(stored.added_columns)
    if stored.added_rows < 0 or rows * width - table.rows * len(table.columns) > MAX_ADDED_CELLS:
        raise InputError(tr("edits can add from 0 to {most:,} cells", most=MAX_ADDED_CELLS))
    for row in (*stored.removed_rows, *(cell.row for cell in stored.cells)):
        if not 0 <= row < rows:
            raise InputError(tr("an edit names row {row}, which does not exist", row=row))
