"""Predictions for typed values or a file's rows. No row is dropped or moved."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase
from engine.model.model import Model, Uncertainty
from engine.model.statistics import t_quantile
from engine.prediction.caveats import Caveats
from engine.prediction.inputs import Given, given_typed
from engine.problem.terms import evaluate_terms
from engine.settings.transforms import back_transformed


@dataclass(frozen=True, eq=False)
class Predictions:
    """In the target's own units."""

    values: Floats  # NaN where there is none
    lower: Floats | None  # the 95% prediction interval, where the model supports one
    upper: Floats | None
    caveats: Caveats

    def note(self, row: int) -> str:
        """Why the row has no prediction, or what to know about the one that it has."""
        return self.caveats.note(row, float(self.values[row]))

    def notes(self, rows: slice) -> list[str]:
        notes = [""] * (rows.stop - rows.start)
        for row in np.flatnonzero(self.caveats.has_note(rows, self.values[rows])).tolist():
            notes[row] = self.note(rows.start + row)
        return notes

    @cached_property
    def empty(self) -> int:
        return int(np.count_nonzero(np.isnan(self.values)))

    @cached_property
    def extrapolated(self) -> int:
        return int(np.count_nonzero(self.caveats.is_extrapolated & ~np.isnan(self.values)))

    @cached_property
    def noted(self) -> int:
        """How many rows have a note of any kind."""
        return int(np.count_nonzero(self.caveats.has_note(slice(None), self.values)))


def predict_typed(model: Model, texts: dict[str, str]) -> Predictions:
    given = [given_typed(source, texts.get(source.name, "")) for source in model.equation.inputs]
    return predict(model, given)


def predict(model: Model, given: list[Given], progress: Progress = unwatched) -> Predictions:
    """`given` has the model's inputs, and may have some of its optional ones."""
    count, caveats = len(given[0].values), Caveats(model, given)
    fitted, reach = np.empty((2, count))
    arithmetic = ModelArithmetic(model)
    height = 1 + 200_000 // len(model.theta)
    for rows in chunks(count, height, Phrase("Predicting"), progress):
        values = {each.source.name: each.values[rows] for each in given}
        fitted[rows], reach[rows] = arithmetic.on_fitted_scale(values)
        caveats.examine(rows, values)
    transform = model.equation.target_transform
    predicted = back_transformed(transform, fitted)
    predicted[caveats.is_unusable | ~np.isfinite(predicted) | ~np.isfinite(reach)] = np.nan
    if model.uncertainty is None:
        return Predictions(predicted, None, None, caveats)
    # Off a relation that held in training, the data says nothing of the error.
    reach[np.isnan(predicted) | caveats.breaks_relation | caveats.is_cut_off(predicted)] = np.nan
    lower, upper = (back_transformed(transform, fitted + sign * reach) for sign in (-1, 1))
    return Predictions(predicted, lower, upper, caveats)


class ModelArithmetic:
    """A model's arithmetic, with no check of the values."""

    def __init__(self, model: Model) -> None:
        self._model, equation = model, model.equation
        self._constant = [] if equation.constant is None else [equation.constant]
        self._weights = np.array([*self._constant, *equation.weights])
        self._shift, self._scale = np.array(model.shift[:-1]), np.array(model.scale[:-1])
        self._whitening = None if model.uncertainty is None else _square(model.uncertainty)

    def on_fitted_scale(self, values: dict[str, Floats]) -> tuple[Floats, Floats]:
        """The fit, and how far its prediction interval reaches to each side (0 with none)."""
        equation, known = self._model.equation, self._model.uncertainty
        X = self._matrix(evaluate_terms(equation.terms, equation.by_name, values.__getitem__))
        with np.errstate(over="ignore", invalid="ignore"):
            fitted = X @ self._weights
            if known is None or self._whitening is None:
                return fitted, np.zeros(len(X))
            whitened = (X - self._shift) / self._scale @ self._whitening
            leverage = np.einsum("ij,ij->i", whitened, whitened)
            spread = t_quantile(known.degrees_of_freedom) * known.residual_sd
            return fitted, spread * np.sqrt(1 + leverage)

    def _matrix(self, columns: Iterable[Floats]) -> Floats:
        listed = list(columns)
        return np.array([np.ones_like(listed[0]), *listed] if self._constant else listed).T


def _square(uncertainty: Uncertainty) -> Floats:
    square = np.zeros((len(uncertainty.whitening),) * 2)
    for j, row in enumerate(uncertainty.whitening):
        square[j, j:] = row
    return square
