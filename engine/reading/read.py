"""Read a file or pasted cells into a table."""

from collections import Counter
from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.read_options import DecimalMark, Pasted, ReadOptions
from engine.data.table import Table
from engine.reading import body
from engine.reading.cells import without_rows
from engine.reading.columns import build_columns
from engine.reading.default_columns import untick
from engine.reading.evidence import Training, commonest, decide
from engine.reading.formats import failures_explained, no_rows, open_rows
from engine.reading.layout import Layout, find_layout
from engine.reading.notes import listing
from engine.reading.number_columns import NumberColumn
from engine.reading.rows import Block, RowSource
from engine.reading.totals import find_totals

_DETECT_ALL = ReadOptions()


def read_table(
    origin: Path | Pasted, options: ReadOptions = _DETECT_ALL, progress: Progress = unwatched
) -> Table:
    with failures_explained(origin):
        source = open_rows(origin, options, progress)
        options = source.read_as
        if (layout := find_layout(source.head, options)) is None:
            raise no_rows(origin.name)
        with closing(read_blocks(source, layout, options, {})) as blocks:
            cells, skipped = body.join_blocks(blocks, layout, progress)
        is_aside = body.find_asides(cells, layout, progress)
        skipped = sorted([*layout.skipped, *skipped, *cells[0].lines[is_aside].tolist()])
        cells = without_rows(cells, is_aside | body.find_empty_rows(cells))
        body.refuse_second_table(cells, layout)
        is_total = find_totals(cells, layout.valued, progress)
        if is_total.all():
            raise no_rows(origin.name)
        notes = [*source.notes, *layout.notes]
        if lines := listing(skipped):
            notes.append(Phrase("Skipped as titles, units or comments: line {lines}.", lines=lines))
        if lines := listing(cells[0].lines[is_total].tolist()):
            notes.append(Phrase("Skipped as totals or footnotes: line {lines}.", lines=lines))
        cells = without_rows(cells, is_total)
        cells = without_rows(
            cells, body.find_empty_rows(cells)
        )  # those above a lone column's total
        names = layout.names({place for place, each in enumerate(cells) if each.is_empty().all()})
        named = {name: cells[place] for place, name in names.items()}
        wanted = dict.fromkeys(named, Training())
        columns, read_as, said = build_columns(named, options, wanted, progress)
        unnamed = {name for place, name in names.items() if not layout.given_names[place]}
        columns = untick(columns, unnamed, layout.header is not None, progress)
        read_as = replace(read_as, header_row=layout.header.line if layout.header else 0)
        table = Table(origin.name, tuple(columns), read_as, source.sheets, (*notes, *said))
        for name in options.types:
            table.column(name)  # It refuses a name that the file lacks.
        return table


def read_blocks(
    source: RowSource, layout: Layout, options: ReadOptions, trained: dict[str, Training]
) -> Generator[Block, None, None]:
    """The rows below the header, for a fit or for a model that was `trained` on some columns."""

    def choose_plain(first: Block) -> tuple[set[int], DecimalMark | None]:
        """The columns that start with bare numbers whose decimal mark is the usual one."""
        names, bare = layout.names(), {}
        for place, cells in enumerate(first.columns):
            column = NumberColumn(cells)
            is_typed_otherwise = options.types.get(names[place], "number") != "number"
            if column.is_numeric and not column.unit and not is_typed_otherwise:
                bare[place] = column
        votes = Counter(mark for column in bare.values() for mark in column.proofs)
        mark = options.decimal or commonest(votes)
        if not mark and not votes and options.separator == "," and layout.width > 1:
            mark = "."
        in_file, plain = mark if len(votes) < 2 else None, set()
        for place, column in bare.items():
            remembered = trained.get(names[place], Training()).notation.decimal
            own = decide(options.decimal, column.proofs, column.unclear, in_file, remembered)
            if mark in (own, None):
                plain.add(place)
        return plain, mark

    return source.blocks(layout.first_line, layout.width, choose_plain)
