"""Read a file or pasted cells into a table."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.errors import InputError
from engine.progress import Progress, unwatched
from engine.reading.columns import build_columns, second_pass
from engine.reading.formats import open_grid
from engine.reading.gather import Demands, gather
from engine.reading.names import name_columns
from engine.reading.notes import skipped_lines
from engine.reading.options import Pasted, ReadOptions
from engine.reading.scans import TextScan
from engine.reading.unticking import untick
from engine.table import Table
from engine.text import tr

_DETECT_ALL = ReadOptions()


def read_table(
    source: Path | Pasted, options: ReadOptions = _DETECT_ALL, progress: Progress = unwatched
) -> Table:
    with _failures_explained(source):
        grid = open_grid(source, options, progress)
        gathered = gather(grid, source.name, Demands(), progress)
        headings = name_columns(gathered)
        skipped = skipped_lines(gathered.skipped, [r.line for r in gathered.footer if any(r.cells)])
        demands = Demands()
        while more := second_pass(gathered, headings, grid.read_as, demands):
            del gathered  # or memory would hold both passes
            demands = more
            gathered = gather(grid, source.name, demands, progress)
        columns, read_as, notes = build_columns(gathered, headings, grid.read_as, progress)
        header = gathered.layout.header
        unnamed = {heading.name for heading in headings if heading.is_made_up}
        return Table(
            source.name,
            tuple(untick(columns, unnamed, header is not None, progress)),
            replace(read_as, header_row=header.line if header else 0),
            grid.sheets,
            (*grid.notes, *skipped, *notes),
        )


def read_cells(
    source: Path | Pasted, options: ReadOptions = _DETECT_ALL, progress: Progress = unwatched
) -> tuple[list[str], list[NDArray[np.object_]]]:
    """The names, rows and columns of `read_table`, with every cell as it was written."""
    with _failures_explained(source):
        grid = open_grid(source, options, progress)
        # Totals are known by their values, so the numbers have to be read first.
        gathered = gather(grid, source.name, Demands(), progress)
        headings = name_columns(gathered)
        everything = frozenset(range(len(gathered.scans)))
        demands = Demands(texts=everything, footer_rows=len(gathered.footer))
        scans = gather(grid, source.name, demands, progress).scans
        columns = []
        for heading in headings:
            scan = scans[heading.place]
            assert isinstance(scan, TextScan)
            texts = np.array(list(map(str, scan.texts)), object)
            columns.append(texts[scan.values.astype(np.int64)])
        return [heading.name for heading in headings], columns


@contextmanager
def _failures_explained(source: Path | Pasted) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(
            tr(
                "“{name}” could not be read: {reason}.",
                name=source.name,
                reason=error.strerror or error,
            )
        ) from error
    except MemoryError:
        raise InputError(
            tr("There is not enough memory to open “{name}”.", name=source.name)
        ) from None
