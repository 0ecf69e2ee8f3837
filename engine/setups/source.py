"""Where a table came from, so that it can be read again or saved in a setup."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.base.progress import Progress, unwatched
from engine.data.read_options import Pasted, ReadOptions
from engine.data.table import Table
from engine.setups.samples import SAMPLES

# A file, pasted cells or the key of a sample.
Origin = Path | Pasted | str


@dataclass(frozen=True, eq=False)
class Data:
    table: Table
    origin: Origin | None  # None for a table that travelled inside a setup
    options: ReadOptions = field(default_factory=ReadOptions)  # the user's own overrides
    stamp: tuple[int, int] | None = None  # the file's size and time of change when it was read

    @property
    def paths(self) -> tuple[Path, ...]:
        """What no export may overwrite."""
        return (self.origin,) if isinstance(self.origin, Path) else ()


def load_data(
    origin: Origin, options: ReadOptions | None = None, progress: Progress = unwatched
) -> Data:
    if isinstance(origin, str):
        return Data(SAMPLES[origin].table(), origin)
    from engine.reading.read import read_table

    options = options or ReadOptions()
    table = read_table(origin, options, progress)
    if isinstance(origin, Pasted):
        return Data(table, origin, options)
    return Data(table, origin.absolute(), options, stamp_of(origin))


def stamp_of(path: Path) -> tuple[int, int]:
    status = path.stat()
    return status.st_size, status.st_mtime_ns
