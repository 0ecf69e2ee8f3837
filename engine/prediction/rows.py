"""The rows to predict for: the reader's own work, with every row kept and the model's notation."""

from contextlib import closing
from dataclasses import replace
from itertools import compress
from pathlib import Path

import numpy as np

from engine.base.progress import Progress
from engine.data.read_options import Pasted, ReadOptions
from engine.exports.cells import has_formula
from engine.model.model import Model
from engine.prediction.columns import match_columns
from engine.prediction.inputs import Given, WrittenRows, given_column
from engine.reading.body import find_empty_rows, find_remarks, join_blocks
from engine.reading.cells import without_rows
from engine.reading.columns import build_columns
from engine.reading.evidence import Training
from engine.reading.formats import failures_explained, no_rows, open_rows
from engine.reading.read import read_blocks
from engine.reading.rows import JOINT, Block


def read_rows(
    model: Model, origin: Path | Pasted, options: ReadOptions, progress: Progress
) -> tuple[WrittenRows, list[Given]]:
    rows: list[str] = []

    def keep_written(block: Block) -> Block:
        rows.extend(block.written())
        return block

    with failures_explained(origin):
        source = open_rows(origin, options, progress)
        layout, inputs = match_columns(model, source.head, source.read_as, origin.name)
        names = list(layout.names().values())
        options = replace(source.read_as, types={name: each.kind for name, each in inputs.items()})
        if options.missing_codes is None and all(e.notation.unit is None for e in inputs.values()):
            options = replace(options, missing_codes=())  # as for models that have no notation
        trained = {name: Training(e.notation, e.low, e.high) for name, e in inputs.items()}
        with closing(read_blocks(source, layout, options, trained)) as blocks:
            cells, _ = join_blocks(map(keep_written, blocks), layout, progress)
        # Only comments and empty lines go. A line of empty cells is a row.
        is_dropped = find_empty_rows(cells)
        is_dropped[is_dropped] = [not rows[row] for row in np.flatnonzero(is_dropped)]
        is_dropped |= find_remarks(cells, progress) & cells[-1].is_empty()
        if is_dropped.all():
            raise no_rows(origin.name)
        if is_dropped.any():
            cells, rows = without_rows(cells, is_dropped), list(compress(rows, ~is_dropped))
        texts = (some for column in cells for some in column.texts_in_steps(progress))
        written = WrittenRows(names, rows, any(has_formula(JOINT.join(some)) for some in texts))
        is_spare = layout.header and not layout.given_names[-1] and cells[-1].is_empty().all()
        columns, _, _ = build_columns(
            dict(zip(names, cells, strict=True)), options, trained, progress
        )
    if is_spare and all(row.endswith(JOINT) for row in rows):  # Each line ends in a separator.
        written = replace(written, names=names[:-1], rows=[row[:-1] for row in rows])
    return written, [given_column(inputs[column.name], column, written) for column in columns]
