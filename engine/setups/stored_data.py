"""How a setup holds its data: a sample's key, the table itself, or the way to a large file."""

import hashlib
import math
import os
from contextlib import suppress
from pathlib import Path

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data import reasons
from engine.data.read_options import AmbiguousError
from engine.data.table import Column, Table
from engine.setups.samples import SAMPLES
from engine.setups.schema import StoredColumn, StoredData, StoredTable, to_stored, to_working
from engine.setups.source import Data, load_data, stamp_of

MAX_CARRIED_CELLS = 100_000
_FIRST_DAY, _LAST_DAY = -719_162, 2_932_897  # since 1970: the years 1 to 9999


def check_data(stored: StoredData) -> None:
    if [stored.sample, stored.table, stored.path].count(None) != 2:
        raise InputError(tr("“data” needs exactly one of “sample”, “table” and “path”"))
    if stored.sample is not None and stored.sample not in SAMPLES:
        raise InputError(tr("there is no sample “{key}”", key=stored.sample))
    # Merely looking at such a path would call another machine.
    if stored.path is not None and (
        stored.path.replace("\\", "/").startswith("//") or "\0" in stored.path
    ):
        raise InputError(tr("“path” must name a file on this computer"))
    to_working(stored.options)
    if stored.table is not None:
        _check_table(stored.table)


def _check_table(stored: StoredTable) -> None:
    to_working(stored.read_as)
    lengths = {len(column.values) for column in stored.columns}
    if len(lengths) != 1 or lengths == {0}:
        raise InputError(tr("a table needs columns of one length, with at least one row"))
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
        if np.any((days < _FIRST_DAY) | (days >= _LAST_DAY)):
            raise InputError(
                tr("“{name}” has a date outside the years 1 to 9999", name=column.name)
            )


def store_data(data: Data, setup_path: Path, progress: Progress) -> StoredData:
    origin, table = data.origin, data.table
    if isinstance(origin, str):
        return StoredData(sample=origin)
    if not isinstance(origin, Path) or table.rows * len(table.columns) <= MAX_CARRIED_CELLS:
        return StoredData(table=_stored_table(table, progress), options=to_stored(data.options))
    if not origin.is_file() or data.stamp not in (None, stamp_of(origin)):
        raise InputError(
            tr(
                "“{path}” has moved or changed since it was opened, and is too large to go "
                "inside the setup. Open it again, then save.",
                path=origin,
            )
        )
    way = origin.parent.resolve() / origin.name
    with suppress(ValueError):  # on another drive only the whole path leads there
        way = Path(os.path.relpath(way, setup_path.resolve().parent))
    return StoredData(
        path=way.as_posix(), sha256=_digest(origin, progress), options=to_stored(data.options)
    )


def restore_data(stored: StoredData, setup_path: Path, progress: Progress) -> Data:
    if stored.sample is not None:
        return load_data(stored.sample)
    if stored.table is not None:
        return Data(_restored_table(stored.table), None, to_working(stored.options))
    folder, way = setup_path.resolve().parent, Path(stored.path or "")
    # A handout's two files often arrive side by side, whatever folders they came from.
    path = next((p for p in (folder / way, folder / way.name) if os.path.isfile(p)), None)  # noqa: PTH113
    if path is None:
        raise InputError(
            tr(
                "This setup's data, “{path}”, has moved. Put it in the setup's folder.",
                path=stored.path,
            )
        )
    if stored.sha256 not in (None, _digest(path, progress)):
        raise InputError(
            tr(
                "“{path}” has changed since the setup was saved. Restore it, or open it as a "
                "table to work with its new content.",
                path=path,
            )
        )
    return load_data(path, to_working(stored.options), progress)


def _digest(path: Path, progress: Progress) -> str:
    digest = hashlib.sha256()
    try:
        with path.open("rb") as file:
            size = max(1, path.stat().st_size)
            while block := file.read(2**22):
                progress(Phrase("Checking the data file"), file.tell() / size)
                digest.update(block)
    except OSError as error:
        raise InputError(
            tr("“{path}” cannot be read: {reason}.", path=path, reason=error.strerror)
        ) from None
    return digest.hexdigest()


def _stored_table(table: Table, progress: Progress) -> StoredTable:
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


def _restored_table(stored: StoredTable) -> Table:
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
