"""The rows to predict for: the reader's own work, with every row kept and the model's notation."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from engine.base.progress import Progress, chunks
from engine.data.read_options import Pasted, ReadOptions
from engine.exports.cells import has_formula
from engine.model.model import Model
from engine.prediction.columns import match_columns
from engine.prediction.inputs import Given, WrittenColumn, level_indices
from engine.problem.terms import Input
from engine.reading.body import READING, RowFilter
from engine.reading.cells import Cells
from engine.reading.columns import build_columns, fill_dittos, without_codes
from engine.reading.evidence import Training
from engine.reading.formats import failures_explained, no_rows, open_rows
from engine.reading.looks import filled
from engine.reading.read import read_cells
from engine.reading.rows import JOINT, Block


@dataclass(frozen=True, eq=False)
class Rows:
    names: list[str]
    written: list[str]  # each row's cells, joined
    given: list[Given]
    has_formula: bool  # whether a spreadsheet would run any of the cells


def read_rows(
    model: Model, origin: Path | Pasted, options: ReadOptions, progress: Progress
) -> Rows:
    with failures_explained(origin):
        source = open_rows(origin, options, progress)
        layout, names, places = match_columns(model, source.head, source.read_as, origin.name)
        every_input = (*model.equation.inputs, *model.optional_inputs)
        inputs = {names[places[each.name]]: each for each in every_input if each.name in places}
        options = replace(source.read_as, types={name: each.kind for name, each in inputs.items()})
        trained = {name: Training(e.notation, e.low, e.high) for name, e in inputs.items()}
        rows, written = RowFilter(layout, keep_all=True), []

        def keep_written(block: Block) -> Block:
            block = rows.data_rows(block)
            written.extend(block.written(block.lines))
            return block

        cells = dict(
            zip(
                names,
                read_cells(source, layout, options, keep_written, progress, trained),
                strict=True,
            )
        )
        del written[len(cells[names[0]].lines) :]
        if not written:
            raise no_rows(origin.name)
        runs = any(
            has_formula(JOINT.join(texts))
            for each in cells.values()
            for texts in each.texts_in_steps(progress)
        )
        values = _input_values(inputs, cells, options, trained, progress)
    given = [
        Given(each, values[name], WrittenColumn(written, places[each.name]))
        for name, each in inputs.items()
    ]
    is_last_unnamed = layout.header and not filled(layout.header.cells[len(names) - 1 :])
    if is_last_unnamed and all(row.endswith(JOINT) for row in written):
        names.pop()  # Each line merely ends in a separator.
        for some in chunks(len(written), 100_000, READING, progress):
            written[some] = [row[:-1] for row in written[some]]
    return Rows(names, written, given, runs)


def _input_values(
    inputs: dict[str, Input],
    cells: dict[str, Cells],
    options: ReadOptions,
    trained: dict[str, Training],
    progress: Progress,
) -> dict[str, np.ndarray]:
    values = {}
    for name, source in inputs.items():
        if source.kind == "category":  # Its levels are the model's, not the file's.
            column = without_codes(
                fill_dittos(name, cells.pop(name), []), options.missing_codes or ()
            ).as_text()
            places = [level_indices(source, texts) for texts in column.texts_in_steps(progress)]
            values[name] = column.fill_in(np.concatenate([[], *places]))
    trained = {name: each for name, each in trained.items() if name in cells}
    for built in build_columns(cells, options, progress, trained)[0]:
        if built.unclear:
            raise built.unclear
        values[built.name] = built.values
    return values
