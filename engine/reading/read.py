"""Read a file or pasted cells into a table."""

from dataclasses import replace
from pathlib import Path

from engine.base.progress import Progress, unwatched
from engine.data.read_options import Pasted, ReadOptions
from engine.data.table import Table
from engine.reading.columns import build_columns, second_pass
from engine.reading.default_columns import untick
from engine.reading.formats import failures_explained, open_grid
from engine.reading.gather import Demands, gather
from engine.reading.names import name_columns
from engine.reading.notes import skipped_lines

_DETECT_ALL = ReadOptions()


def read_table(
    source: Path | Pasted, options: ReadOptions = _DETECT_ALL, progress: Progress = unwatched
) -> Table:
    with failures_explained(source):
        grid = open_grid(source, options, progress)
        gathered = gather(grid, source.name, Demands(), progress)
        headings = name_columns(gathered.layout, gathered.scans)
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
