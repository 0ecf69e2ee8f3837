"""A table with where it came from and how it was edited, to read again or to save in a setup."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from weakref import WeakValueDictionary

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.data.edits import NO_EDITS, Edits, apply_edits
from engine.data.read_options import Pasted, ReadOptions
from engine.data.table import Column, Table
from engine.setups.generators import Recipe
from engine.setups.samples import SAMPLES

# A file, pasted cells or the key of a sample.
Origin = Path | Pasted | str


class MovedFileError(InputError):
    """The file that a setup refers to cannot be found."""


class ChangedFileError(InputError):
    """The file that a setup refers to is no longer what it was."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(message)
        self.path = path


@dataclass(frozen=True)
class CopiedFile:
    """The file of which a setup holds a copy."""

    name: str
    sha256: str | None  # of the file that was copied, where that is known
    path: Path | None = None  # where it is today, if it was found
    has_changed: bool = False


@dataclass(frozen=True, eq=False)
class Data:
    table: Table  # with the edits
    origin: Origin | None  # None for a new table, and one that travelled inside a setup
    options: ReadOptions = field(default_factory=ReadOptions)  # the user's own overrides
    stamp: tuple[int, int] | None = None  # the file's size and time of change when it was read
    recipe: Recipe = field(default_factory=Recipe)  # of a sample
    copy_of: CopiedFile | None = None
    edits: Edits = NO_EDITS
    unedited: "Data | None" = None  # None where it is this itself
    # While a run holds an edited table, the same edits give that very table again.
    _edited_tables: WeakValueDictionary[Edits, Table] = field(
        default_factory=WeakValueDictionary, init=False, repr=False
    )

    @property
    def source(self) -> "Data":
        """The data as it was read. It is the same object however the table is edited."""
        return self.unedited or self

    @property
    def is_edited(self) -> bool:
        return self.unedited is not None

    @property
    def version(self) -> "DataVersion":
        return DataVersion(self.source, self.edits)

    @property
    def readable(self) -> Path | Pasted | None:
        """What Reload reads."""
        if isinstance(self.origin, Path | Pasted):
            return self.origin
        return self.copy_of.path if self.copy_of else None

    @property
    def paths(self) -> tuple[Path, ...]:
        """What no export may overwrite."""
        return (self.readable,) if isinstance(self.readable, Path) else ()

    @property
    def awaits_points(self) -> bool:
        """A new table that has too few rows for a line yet."""
        return self.source.table.rows == 0 and self.table.rows < 2

    def summarise_columns(self) -> None:
        """Called in a worker, so that the window never has to read every row."""
        for column in self.table.columns:
            _ = column.range, column.missing

    @property
    def is_as_on_disk(self) -> bool:
        """Whether its file is still the one that was read."""
        file = self.origin
        return isinstance(file, Path) and file.is_file() and self.stamp in (None, stamp_of(file))

    def is_changed_at(self, row: int, place: int) -> bool:
        """Whether the cell differs from what was read. In a new table none does."""
        cells = self.edits.cells.get(place)
        if not cells or self.source.table.rows == 0:
            return False
        return int(self.edits.ids_of(np.array([row]))[0]) in cells

    def differs_only_in_names(self, other: "Data") -> bool:
        ours, theirs = self.edits, other.edits
        return (
            self.source is other.source
            and ours.cells == theirs.cells
            and ours.added_rows == theirs.added_rows
            and len(ours.added_columns) >= len(theirs.added_columns)
            and np.array_equal(ours.removed_ids, theirs.removed_ids)
        )

    def with_edits(self, edits: Edits) -> "Data":
        """In place of its own."""
        source = self.source
        if edits is self.edits:
            return self
        if edits.change_nothing_in(source.table):
            return source
        table = source._edited_tables.get(edits)
        if table is None:
            table = apply_edits(source.table, edits, (self.edits, self.table))
            source._edited_tables[edits] = table
        return replace(source, table=table, edits=edits, unedited=source)

    def must_copy_for(self, version: "DataVersion") -> bool:
        """Whether going to that version means copying every column."""
        source, edits = version.source, version.edits
        if edits is NO_EDITS or edits in source._edited_tables:
            return False
        return source is not self.source or not edits.has_rows_of(self.edits)

    def at(self, version: "DataVersion | None") -> "Data":
        """Another version, which shares the columns that it can. None is this one."""
        if version is None:
            return self
        nearest = self if version.source is self.source else version.source
        return nearest.with_edits(version.edits)


@dataclass(frozen=True)
class DataVersion:
    """Enough to have some data again, without a copy of its edited table."""

    source: Data
    edits: Edits = NO_EDITS


def load_data(
    origin: Origin, options: ReadOptions | None = None, progress: Progress = unwatched
) -> Data:
    if isinstance(origin, str):
        return sample_data(origin, Recipe())
    from engine.reading.read import read_table

    options = options or ReadOptions()
    table = read_table(origin, options, progress)
    if isinstance(origin, Pasted):
        return Data(table, origin, options)
    return Data(table, origin.absolute(), options, stamp_of(origin))


def sample_data(key: str, recipe: Recipe) -> Data:
    return Data(SAMPLES[key].table(recipe), key, recipe=recipe)


def empty_data() -> Data:
    columns = Column("x", np.empty(0)), Column("y", np.empty(0))
    return Data(Table(tr("New table"), columns), None)


def stamp_of(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
