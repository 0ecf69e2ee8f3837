"""How a setup holds its data: a sample's key, the table itself, or the way to a large file."""

import hashlib
import os
from dataclasses import replace
from pathlib import Path
from weakref import WeakKeyDictionary

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.setups.samples import SAMPLES
from engine.setups.schema import StoredData, to_stored, to_working
from engine.setups.source import (
    ChangedFileError,
    CopiedFile,
    Data,
    MovedFileError,
    load_data,
    sample_data,
)
from engine.setups.stored_table import (
    check_table,
    restore_table,
    restore_unticked,
    store_table,
    store_unticked,
)

MAX_CARRIED_CELLS = 100_000
MAX_RESCUED_CELLS = 3_000_000  # of a larger table whose file has since changed or gone
_MOST_COMPARED_BYTES = 20_000_000
_digests: WeakKeyDictionary[Data, str] = WeakKeyDictionary()


def names_a_source(stored: StoredData) -> bool:
    return (stored.sample, stored.table, stored.path) != (None, None, None)


def check_source(stored: StoredData) -> None:
    if [stored.sample, stored.table, stored.path].count(None) != 2:
        raise InputError(tr("“data” needs exactly one of “sample”, “table” and “path”"))
    if stored.sample is not None:
        if stored.sample not in SAMPLES:
            raise InputError(tr("there is no sample “{key}”", key=stored.sample))
        SAMPLES[stored.sample].values_of(to_working(stored.recipe))
    for path in filter(None, (stored.path, stored.copy_of)):
        # Merely looking at such a path would call another machine.
        if path.replace("\\", "/").startswith("//") or "\0" in path:
            raise InputError(tr("“path” must name a file on this computer"))
    to_working(stored.options)
    if stored.table is not None:
        check_table(stored.table)


def store_source(data: Data, setup_path: Path, progress: Progress) -> StoredData:
    """`data` is unedited."""
    origin, table = data.origin, data.table
    if isinstance(origin, str):
        return StoredData(sample=origin, recipe=to_stored(data.recipe))
    stored, cells = StoredData(options=to_stored(data.options)), table.rows * len(table.columns)
    if isinstance(origin, Path):
        digest = _digest_as_read(data, origin, progress)
        if digest is not None and cells > MAX_CARRIED_CELLS:
            way = _way_to(origin, setup_path)
            return replace(stored, path=way, sha256=digest, unticked=store_unticked(table))
        if cells > MAX_RESCUED_CELLS:
            raise InputError(
                tr(
                    "“{path}” has moved or changed since it was opened, and the rows as they were "
                    "are too many to go inside the setup. Reload it and unpin the runs on its old "
                    "rows, or save the table as a new CSV.",
                    path=origin,
                )
            )
        stored = replace(stored, copy_of=_way_to_copied(origin, setup_path), sha256=digest)
    elif copied := data.copy_of:
        way = _way_to_copied(copied.path, setup_path) if copied.path else copied.name
        stored = replace(stored, copy_of=way, sha256=copied.sha256)
    return replace(stored, table=store_table(table, progress))


def restore_source(stored: StoredData, setup_path: Path, progress: Progress) -> Data:
    if stored.sample is not None:
        return sample_data(stored.sample, to_working(stored.recipe))
    if stored.table is not None:
        data = Data(restore_table(stored.table), None, to_working(stored.options))
        return replace(data, copy_of=_copied_file(stored, data, setup_path, progress))
    if (path := _find(stored.path or "", setup_path)) is None:
        raise MovedFileError(
            tr(
                "This setup's data, “{path}”, has moved. Put it in the setup's folder.",
                path=stored.path,
            )
        )
    if not is_stored_file(stored, path, progress):
        message = tr("“{path}” has changed since the setup was saved.", path=path)
        raise ChangedFileError(message, path)
    data = load_data(path, to_working(stored.options), progress)
    if stored.unticked is None:
        return data
    return replace(data, table=restore_unticked(data.table, stored.unticked))


def is_stored_file(stored: StoredData, path: Path, progress: Progress) -> bool:
    return stored.sha256 is None or stored.sha256 == _digest(path, progress)


def _way_to(file: Path, setup_path: Path) -> str:
    """From the setup's folder. A whole path would tell whoever gets the setup about this disk."""
    try:
        way = os.path.relpath(file.parent.resolve() / file.name, setup_path.resolve().parent)
    except ValueError:  # it is on another drive
        return file.name
    return Path(way).as_posix()


def _way_to_copied(file: Path, setup_path: Path) -> str:
    """A way that leads through the root spells out the whole path, and a copy can do without."""
    shared = set(file.resolve().parents) & set(setup_path.resolve().parents)
    return _way_to(file, setup_path) if len(shared) > 1 else file.name


def _find(way: str, setup_path: Path) -> Path | None:
    folder = setup_path.resolve().parent
    # A handout's two files often arrive side by side, whatever folders they came from.
    places = (Path(os.path.normpath(folder / way)), folder / Path(way).name)
    return next(filter(os.path.isfile, places), None)


def _copied_file(
    stored: StoredData, copy: Data, setup_path: Path, progress: Progress
) -> CopiedFile | None:
    if stored.copy_of is None:
        return None
    copied = CopiedFile(Path(stored.copy_of).name, stored.sha256)
    if (path := _find(stored.copy_of, setup_path)) is None:
        return copied
    try:
        if path.stat().st_size > _MOST_COMPARED_BYTES:
            return replace(copied, path=path)
        if stored.sha256 is not None:
            is_same = is_stored_file(stored, path, progress)
        else:
            is_same = _has_same_cells(copy, load_data(path, copy.options, progress))
    except InputError:  # the copy opens whatever has become of the file
        return replace(copied, path=path)
    return replace(copied, path=path, has_changed=not is_same)


def _has_same_cells(copy: Data, today: Data) -> bool:
    ours, theirs = copy.table.columns, today.table.columns
    return len(ours) == len(theirs) and all(
        (a.name, a.levels) == (b.name, b.levels)
        and np.array_equal(a.values, b.values, equal_nan=True)
        for a, b in zip(ours, theirs, strict=True)
    )


def _digest_as_read(data: Data, file: Path, progress: Progress) -> str | None:
    """None if the file is no longer what was read."""
    if not data.is_as_on_disk:
        return None
    if data not in _digests:
        _digests[data] = _digest(file, progress)
    return _digests[data]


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
