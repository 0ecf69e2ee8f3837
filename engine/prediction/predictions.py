"""Predictions for typed values or a file's rows. No row is dropped or moved."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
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
from engine.model.model import Model, Uncertainty
from engine.model.statistics import t_quantile
from engine.prediction.inputs import JOINT, Cells, Given, given_typed

_NOBODY = -1


@dataclass(frozen=True, eq=False)
class Predictions:
    values: Floats  # NaN where there is none
    lower: Floats | None  # the 95% prediction interval, where the model supports one
    upper: Floats | None
    given: list[Given]
    culprits: Ints  # for each row, the first input that is unusable, or else out of range

    def note(self, row: int) -> str:
        """Why the row has no prediction, or that it is an extrapolation; else nothing."""
        if (culprit := self.culprits[row]) == _NOBODY:
            return ""
        given = self.given[culprit]
        if np.isnan(given.values[row]):
            return given.fault(row)
        if np.isnan(self.values[row]):
            return tr("“{name}” is too large to predict from.", name=given.source.name)
        return given.extrapolation

    @cached_property
    def empty(self) -> int:
        return int(np.count_nonzero(np.isnan(self.values)))

    @cached_property
    def extrapolated(self) -> int:
        return int(np.count_nonzero((self.culprits != _NOBODY) & ~np.isnan(self.values)))


@dataclass(frozen=True, eq=False)
class PredictedFile:
    names: list[str]
    written: list[str]  # each row's cells, joined
    predictions: Predictions
    paths: tuple[Path, ...] = ()  # the file itself, which is never overwritten

    @cached_property
    def cells(self) -> list[Cells]:
        return [Cells(self.written, place) for place in range(len(self.names))]


def predict_typed(model: Model, texts: dict[str, str]) -> Predictions:
    given = [given_typed(source, texts.get(source.name, "")) for source in model.equation.inputs]
    return predict(model, given)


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


def predict(model: Model, given: list[Given], progress: Progress = unwatched) -> Predictions:
    equation, count = model.equation, len(given[0].values)
    by_name = {each.source.name: each for each in given}
    ones = equation.constant is not None
    weights = np.array([equation.constant] * ones + list(equation.weights))
    shift, scale = np.array(model.shift[:-1]), np.array(model.scale[:-1])
    whitening = None if model.uncertainty is None else _square(model.uncertainty)
    values, leverage, culprits = np.empty(count), np.zeros(count), np.empty(count, np.int64)
    for rows in chunks(count, 1 + 200_000 // len(weights), Phrase("Predicting"), progress):
        X = np.ones((rows.stop - rows.start, len(weights)), order="F")
        for j, term in enumerate(equation.terms, ones):
            column = by_name[term.column]
            X[:, j] = term.evaluate(column.values[rows], column.source.levels)
        culprits[rows], unusable = _culprits(given, rows)
        with np.errstate(over="ignore", invalid="ignore"):
            predicted = X @ weights
            values[rows] = np.where(unusable | ~np.isfinite(predicted), np.nan, predicted)
            if whitening is not None:
                leverage[rows] = np.square((X - shift) / scale @ whitening).sum(axis=1)
    if (known := model.uncertainty) is None:
        return Predictions(values, None, None, given, culprits)
    with np.errstate(over="ignore", invalid="ignore"):
        reach = t_quantile(known.degrees_of_freedom) * known.residual_sd * np.sqrt(1 + leverage)
        return Predictions(values, values - reach, values + reach, given, culprits)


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
        notes = [""] * (rows.stop - rows.start)
        for row in np.flatnonzero(found.culprits[rows] != _NOBODY).tolist():
            notes[row] = found.note(rows.start + row)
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


def _culprits(given: list[Given], rows: slice) -> tuple[Ints, Bools]:
    """Each row's culprit, and whether that makes the row unusable."""
    values = np.array([each.values[rows] for each in given])
    low, high = np.array([[[each.source.low], [each.source.high]] for each in given]).swapaxes(0, 1)
    gaps, outside = np.isnan(values), (values < low) | (values > high)
    unusable = gaps.any(axis=0)
    beyond = np.where(outside.any(axis=0), outside.argmax(axis=0), _NOBODY)
    return np.where(unusable, gaps.argmax(axis=0), beyond), unusable


def _square(uncertainty: Uncertainty) -> Floats:
    square = np.zeros((len(uncertainty.whitening),) * 2)
    for j, row in enumerate(uncertainty.whitening):
        square[j, j:] = row
    return square
