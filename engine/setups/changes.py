"""In words, how the table in use differs from the file or sample that it is named after."""

from engine.base.arrays import Ints
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.data.edits import Value, value_at
from engine.data.table import Column
from engine.settings.row_list import rows_text
from engine.setups.generators import RECIPE_LIMITS
from engine.setups.samples import SAMPLES
from engine.setups.source import Data

_MOST_CELLS = 20
_MOST_ROWS = 100


def data_title(data: Data) -> str:
    name = str(SAMPLES[data.origin].title) if isinstance(data.origin, str) else data.table.name
    is_new = data.source.table.rows == 0
    return tr("{name} (edited)", name=name) if data.is_edited and not is_new else name


def data_remarks(data: Data) -> list[str]:
    """All that a report must say of its data, as sentences. Empty for a file just as it is."""
    copy = copy_remark(data)
    return [*([copy] if copy else []), *recipe_remarks(data), *describe_edits(data)]


def copy_remark(data: Data) -> str | None:
    if (copied := data.copy_of) is None:
        return None
    if copied.has_changed:
        return tr("This is the setup's copy of “{name}”. Today's file differs.", name=copied.name)
    return tr("This is the setup's copy of “{name}”.", name=copied.name)


def recipe_remarks(data: Data) -> list[str]:
    return [
        tr("{what} is {value}.", what=RECIPE_LIMITS[name].title, value=typed(value))
        for name, value in data.recipe.given().items()
    ]


def describe_edits(data: Data) -> list[str]:
    """Rows that were read are numbered as they were then, from 1."""
    edits, as_read, table = data.edits, data.source.table, data.table
    remarks = [
        tr("Column “{old}” was renamed “{new}”.", old=before.name, new=now.name)
        for before, now in zip(as_read.columns, table.columns, strict=False)
        if before.name != now.name
    ]
    remarks += [
        tr("Column “{name}” was added.", name=column.name)
        for column in table.columns[len(as_read.columns) :]
    ]
    removed = edits.removed_ids[edits.removed_ids < as_read.rows]
    if len(removed) == 1:
        remarks.append(tr("Row {row:,} was removed.", row=int(removed[0]) + 1))
    elif len(removed):
        remarks.append(tr("Rows {rows} were removed.", rows=_listed(removed)))
    added = table.rows - as_read.rows + len(removed)
    if added == 1:
        remarks.append(tr("A row was added at the end."))
    elif added:
        remarks.append(tr("{count:,} rows were added at the end.", count=added))
    return remarks + _changed_cells(data)


def _listed(rows: Ints) -> str:
    text = rows_text(rows[:_MOST_ROWS].tolist()).replace(",", ", ")
    if len(rows) > _MOST_ROWS:
        return tr("{rows} and {count:,} more", rows=text, count=len(rows) - _MOST_ROWS)
    return text


def _changed_cells(data: Data) -> list[str]:
    """Of the rows and columns that were read. The others are new as a whole."""
    as_read, cells = data.source.table, data.edits.cells
    changed = sorted(
        (row, place)
        for place, values in cells.items()
        if place < len(as_read.columns)
        for row in values
        if row < as_read.rows
    )
    remarks = [
        tr(
            "In row {row:,}, “{name}” was changed from {old} to {new}.",
            row=row + 1,
            name=data.table.columns[place].name,
            old=_in_words(as_read.columns[place], value_at(as_read.columns[place], row)),
            new=_in_words(as_read.columns[place], cells[place][row]),
        )
        for row, place in changed[:_MOST_CELLS]
    ]
    if len(changed) > _MOST_CELLS:
        remarks.append(tr("Other cells changed: {count:,}.", count=len(changed) - _MOST_CELLS))
    return remarks


def _in_words(column: Column, value: Value) -> str:
    if value is None:
        return tr("missing")
    return f"“{value}”" if isinstance(value, str) else column.show(value)
