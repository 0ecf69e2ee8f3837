"""A file's rows with their predictions, and the CSV that holds both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from engine.base.progress import Progress, chunks, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase
from engine.data.read_options import Pasted, ReadOptions
from engine.exports import csv_text
from engine.exports.cells import text_cells
from engine.model.model import Model
from engine.prediction.inputs import WrittenRows
from engine.prediction.predictions import Predictions, predict
from engine.reading.rows import JOINT

_ROW_END = "\x1a"  # Like JOINT, it is in no cell.


@dataclass(frozen=True, eq=False)
class PredictedFile:
    written: WrittenRows
    predictions: Predictions
    paths: tuple[Path, ...] = ()  # the file itself, which is never overwritten

    @property
    def names(self) -> list[str]:
        return self.written.names


def predict_file(
    model: Model,
    source: Path | Pasted,
    options: ReadOptions | None = None,
    progress: Progress = unwatched,
) -> PredictedFile:
    from engine.prediction.rows import read_rows  # the reader is slow to load

    written, given = read_rows(model, source, options or ReadOptions(), progress)
    paths = (source.absolute(),) if isinstance(source, Path) else ()
    return PredictedFile(written, predict(model, given, progress), paths)


def write_predictions(
    predicted: PredictedFile,
    path: Path,
    protected: Iterable[Path] = (),
    progress: Progress = unwatched,
) -> None:
    with replacing(path, [*protected, *predicted.paths]) as file:
        file.writelines(csv_text.encoded(predictions_csv(predicted, progress)))


def predictions_csv(predicted: PredictedFile, progress: Progress = unwatched) -> Iterator[str]:
    found = predicted.predictions
    figures = {"prediction": found.values}
    if found.lower is not None and found.upper is not None:
        figures |= {"prediction_lower": found.lower, "prediction_upper": found.upper}
    added = [*figures, "prediction_note"]

    header = csv_text.csv_header([*_apart_from(predicted.names, added), *added])
    height = 1 + 100_000 // (len(predicted.names) + 3 * len(added))
    for rows in chunks(len(found.values), height, Phrase("Writing the rows"), progress):
        written = _as_csv(predicted.written.rows[rows], predicted.written.has_formula)
        numbers = (csv_text.number_cells(column[rows]) for column in figures.values())
        yield header + csv_text.joined(
            [written, *numbers, csv_text.quoted_cells(found.notes(rows))]
        )
        header = ""


def _as_csv(written: list[str], has_formula: bool) -> list[str]:
    if has_formula:
        written = [JOINT.join(text_cells(row.split(JOINT))) for row in written]
    # Changing all the rows as one text is several times as quick as one by one.
    text = _ROW_END.join(written)
    if not csv_text.needs_quotes(text):
        return text.replace(JOINT, ",").split(_ROW_END)
    text = text.replace('"', '""').replace(JOINT, '","').replace(_ROW_END, f'"{_ROW_END}"')
    return f'"{text}"'.split(_ROW_END)


def _apart_from(names: list[str], added: list[str]) -> Iterator[str]:
    """A file that was predicted for before keeps its old columns, under other names."""
    for name in names:
        if name in added:
            while name in names or name in added:
                name += "_old"
        yield name
