"""Read a file or pasted cells into a table."""

from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.data.read_options import Pasted, ReadOptions
from engine.data.table import Table
from engine.reading.body import RowFilter, collect_cells
from engine.reading.cells import Cells
from engine.reading.columns import build_columns
from engine.reading.default_columns import untick
from engine.reading.evidence import Training
from engine.reading.formats import failures_explained, no_rows, open_rows
from engine.reading.layout import Layout, find_layout
from engine.reading.names import name_columns
from engine.reading.notes import listing, quoted
from engine.reading.plain_numbers import find_plain_columns
from engine.reading.rows import Block, RowSource
from engine.reading.totals import find_totals

_DETECT_ALL = ReadOptions()


def read_table(
    origin: Path | Pasted, options: ReadOptions = _DETECT_ALL, progress: Progress = unwatched
) -> Table:
    with failures_explained(origin):
        source = open_rows(origin, options, progress)
        options = source.read_as
        layout = find_layout(source.head, options.header_row, options.separator)
        if layout is None:
            raise no_rows(origin.name)
        rows = RowFilter(layout)
        cells = read_cells(source, layout, options, rows.data_rows, progress)
        if not len(lines := cells[0].lines):
            raise no_rows(origin.name)
        notes = [*source.notes, *layout.notes]
        if rows.skipped:
            skipped = listing(sorted(rows.skipped))
            notes.append(
                Phrase("Skipped as titles, units or comments: line {lines}.", lines=skipped)
            )
        is_total = find_totals(cells, layout.valued, progress)
        if is_total.all():
            raise no_rows(origin.name)
        if is_total.any():
            totals, kept = listing(lines[is_total].tolist()), lines[~is_total]
            notes.append(Phrase("Skipped as totals or footnotes: line {lines}.", lines=totals))
            cells = [column.keep(~is_total, kept) for column in cells]
        empty = {
            place for place, each in enumerate(cells) if not each.plain_count + len(each.texts)
        }
        names = name_columns(layout, empty)
        _check_typed_names([each.name for each in names], options)
        named = {each.name: cells[each.place] for each in names}
        columns, read_as, said = build_columns(named, options, progress)
        unnamed = {each.name for each in names if each.is_made_up}
        return Table(
            origin.name,
            tuple(untick(columns, unnamed, layout.header is not None, progress)),
            replace(read_as, header_row=layout.header.line if layout.header else 0),
            source.sheets,
            (*notes, *said),
        )


def read_cells(
    source: RowSource,
    layout: Layout,
    options: ReadOptions,
    choose_rows: Callable[[Block], Block],
    progress: Progress,
    trained: Mapping[str, Training] | None = None,
) -> list[Cells]:
    """Every column's cells, for a fit or for a model that was `trained` on some of them."""
    places = {each.name: each.place for each in name_columns(layout)}
    as_text = {
        place for name, place in places.items() if options.types.get(name, "number") != "number"
    }
    marks = {places[name]: each.notation.decimal for name, each in (trained or {}).items()}
    plain = find_plain_columns(source.head, layout, options, as_text, marks)
    with closing(source.blocks(layout.first_line, layout.width, plain)) as blocks:
        return collect_cells(map(choose_rows, blocks), layout.width, plain, progress)


def _check_typed_names(names: list[str], options: ReadOptions) -> None:
    for name in options.types.keys() - names:
        raise InputError(
            tr(
                "There is no column “{name}”. The columns are {known}.",
                name=name,
                known=listing([quoted(known) for known in names]),
            )
        )
