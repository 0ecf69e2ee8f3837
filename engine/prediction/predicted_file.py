"""A file's rows with their predictions, and the CSV that holds both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase
from engine.data.read_options import Pasted, ReadOptions
from engine.data.sufficient_statistics import chunks
from engine.exports.cells import has_formula, text_cells
from engine.exports.csv_text import (
    csv_header,
    encoded,
    joined,
    needs_quotes,
    number_cells,
    quoted_cells,
)
from engine.model.model import Model
from engine.prediction.inputs import JOINT, Cells
from engine.prediction.predictions import Predictions, predict


@dataclass(frozen=True, eq=False)
class PredictedFile:
    names: list[str]
    written: list[str]  # each row's cells, joined
    predictions: Predictions
    paths: tuple[Path, ...] = ()  # the file itself, which is never overwritten

    @cached_property
    def cells(self) -> list[Cells]:
        return [Cells(self.written, place) for place in range(len(self.names))]


def predict_file(
    model: Model,
    source: Path | Pasted,
    options: ReadOptions | None = None,
    progress: Progress = unwatched,
) -> PredictedFile:
    from engine.prediction.rows import read_rows  # the reader is slow to load

    rows = read_rows(model, source, options or ReadOptions(), progress)
    paths = (source.absolute(),) if isinstance(source, Path) else ()
    return PredictedFile(rows.names, rows.written, predict(model, rows.given, progress), paths)


def write_predictions(
    predicted: PredictedFile,
    path: Path,
    protected: Iterable[Path] = (),
    progress: Progress = unwatched,
) -> None:
    with replacing(path, [*protected, *predicted.paths]) as file:
        file.writelines(encoded(predictions_csv(predicted, progress)))


def predictions_csv(predicted: PredictedFile, progress: Progress = unwatched) -> Iterator[str]:
    found = predicted.predictions
    figures = {"prediction": found.values}
    if found.lower is not None and found.upper is not None:
        figures |= {"prediction_lower": found.lower, "prediction_upper": found.upper}
    added = [*figures, "prediction_note"]

    header = csv_header([*_apart_from(predicted.names, added), *added])
    height = 1 + 100_000 // (len(predicted.names) + 3 * len(added))
    for rows in chunks(len(found.values), height, Phrase("Writing the rows"), progress):
        notes = found.notes(rows)
        numbers = (number_cells(column[rows]) for column in figures.values())
        yield header + joined(
            [_as_csv(predicted.written[rows], len(predicted.names)), *numbers, quoted_cells(notes)]
        )
        header = ""


def _as_csv(written: list[str], width: int) -> list[str]:
    everything = JOINT.join(written)
    if needs_quotes(everything) or has_formula(everything):
        cells = everything.split(JOINT)
        columns = (cells[place::width] for place in range(width))
        return list(map(",".join, zip(*map(quoted_cells, map(text_cells, columns)), strict=True)))
    return "\n".join(written).replace(JOINT, ",").split("\n")


def _apart_from(names: list[str], added: list[str]) -> Iterator[str]:
    """A file that was predicted for before keeps its old columns, under other names."""
    for name in names:
        if name in added:
            while name in names or name in added:
                name += "_old"
        yield name
