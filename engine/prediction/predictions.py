"""Predictions for typed values or a file's rows. No row is dropped or moved."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase, tr
from engine.model.model import Model, Uncertainty
from engine.model.statistics import t_quantile
from engine.prediction.inputs import Given, given_typed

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

    def notes(self, rows: slice) -> list[str]:
        notes = [""] * (rows.stop - rows.start)
        for row in np.flatnonzero(self.culprits[rows] != _NOBODY).tolist():
            notes[row] = self.note(rows.start + row)
        return notes

    @cached_property
    def empty(self) -> int:
        return int(np.count_nonzero(np.isnan(self.values)))

    @cached_property
    def extrapolated(self) -> int:
        return int(np.count_nonzero((self.culprits != _NOBODY) & ~np.isnan(self.values)))


def predict_typed(model: Model, texts: dict[str, str]) -> Predictions:
    given = [given_typed(source, texts.get(source.name, "")) for source in model.equation.inputs]
    return predict(model, given)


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
