"""The open table, as a CSV file of its own."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from engine.base.progress import Progress, chunks, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase
from engine.data.table import Column, Table
from engine.exports.cells import text_cells
from engine.exports.csv_text import check_csv_name, csv_pieces, encoded, number_cells

_BLOCK_CELLS = 20_000


def export_table(
    table: Table, path: Path, protected: Iterable[Path], progress: Progress = unwatched
) -> None:
    check_csv_name(path)
    size = 1 + _BLOCK_CELLS // len(table.columns)
    blocks = (
        [_cells(column, rows) for column in table.columns]
        for rows in chunks(table.rows, size, Phrase("Saving the table"), progress)
    )
    with replacing(path, protected) as file:
        file.writelines(encoded(csv_pieces(list(table.by_name), blocks)))


def _cells(column: Column, rows: slice) -> Sequence[str]:
    values = column.values[rows]
    if column.kind == "number":
        return [cell.removesuffix(".0") for cell in number_cells(values)]
    distinct, places = np.unique(values, return_inverse=True)
    texts = text_cells([column.show(value) for value in distinct])
    return [texts[place] for place in places.tolist()]
