"""A table inside a setup."""

import math
from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data import reasons
from engine.data.read_options import AmbiguousError
from engine.data.table import Column, Table
from engine.setups.editing import FIRST_DAY, LAST_DAY
from engine.setups.schema import StoredColumn, StoredTable, to_stored, to_working


def check_table(stored: StoredTable) -> None:
    to_working(stored.read_as)
    lengths = {len(column.values) for column in stored.columns}
    if len(lengths) != 1:
        raise InputError(tr("a table needs columns of one length"))
    if len({column.name for column in stored.columns}) < len(stored.columns):
        raise InputError(tr("two columns have the same name"))
    for column in stored.columns:
        _check_column(column)


def _check_column(column: StoredColumn) -> None:
    types = set(map(type, column.values)) - {type(None)}
    is_text = column.kind == "category" or (column.kind == "date" and str in types)
    if not types <= {str if is_text else float}:
        raise InputError(
            tr("“{name}” must hold text if it is a category, else numbers", name=column.name)
        )
    if column.kind == "date" and not is_text:
        days = np.array(column.values, np.float64)
        if np.any((days < FIRST_DAY) | (days >= LAST_DAY)):
            raise InputError(
                tr("“{name}” has a date outside the years 1 to 9999", name=column.name)
            )


def store_table(table: Table, progress: Progress) -> StoredTable:
    columns: list[StoredColumn] = []
    for column in table.columns:
        progress(Phrase("Saving the table"), len(columns) / len(table.columns))
        values = tuple(
            None if math.isnan(value) else column.levels[int(value)] if column.levels else value
            for value in column.values.tolist()
        )
        why = column.unticked_because
        columns.append(
            StoredColumn(
                name=column.name,
                kind=column.kind,
                unticked_because=None if why is None else _words(why),
                notation=to_stored(column.notation),
                values=values,
            )
        )
    notes = tuple(map(_words, table.notes))
    return StoredTable(
        name=table.name, read_as=to_stored(table.read_as), notes=notes, columns=tuple(columns)
    )


def restore_table(stored: StoredTable) -> Table:
    columns = []
    for column in stored.columns:
        levels = tuple(sorted({value for value in column.values if isinstance(value, str)}))
        indices: dict[object, int] = {level: index for index, level in enumerate(levels)}
        values = np.array([indices.get(value, value) for value in column.values], np.float64)
        why = None if column.unticked_because is None else _phrase(column.unticked_because)
        unclear = _unclear(column.name) if column.kind == "date" and levels else None
        notation = to_working(column.notation)
        columns.append(Column(column.name, values, column.kind, levels, why, unclear, notation))
    notes = tuple(map(_phrase, stored.notes))
    return Table(stored.name, tuple(columns), to_working(stored.read_as), notes=notes)


def store_unticked(table: Table) -> dict[str, str]:
    """They decide the default target and features, which a later reader might choose otherwise."""
    return {c.name: _words(c.unticked_because) for c in table.columns if c.unticked_because}


def restore_unticked(table: Table, reasons_by_name: dict[str, str]) -> Table:
    if reasons_by_name == store_unticked(table):
        return table
    phrases = {name: _phrase(words) for name, words in reasons_by_name.items()}
    columns = (
        replace(column, unticked_because=phrases.get(column.name)) for column in table.columns
    )
    return replace(table, columns=tuple(columns))


def _unclear(name: str) -> AmbiguousError:
    message = tr(
        "In “{name}”, the day or the month may come first, and the setup does not say which. "
        "Open the data file itself and give its date order.",
        name=name,
    )
    return AmbiguousError(message, "date_order", {})


def _words(phrase: Phrase) -> str:
    """In English, so that a fixed sentence is translated again wherever the setup is opened."""
    return phrase.source.format(**phrase.values)


def _phrase(words: str) -> Phrase:
    # The reader's reasons are told apart by identity.
    known = (p for p in vars(reasons).values() if isinstance(p, Phrase) and p.source == words)
    return next(known, None) or Phrase(words.replace("{", "{{").replace("}", "}}"))
