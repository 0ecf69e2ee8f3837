"""A form that predicts from typed values. It needs a model, and no data."""

import math
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from engine.base.errors import InputError
from engine.base.numbers import show
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.data.table import Notation
from engine.model.model import Model
from engine.prediction.calibration import Reading, can_read_back, read_back
from engine.prediction.inputs import as_typed, given_typed
from engine.prediction.predictions import predict_typed
from engine.problem.terms import Input, date_text
from gui.base.theme import Theme
from gui.widgets.controls import Button, toggle
from gui.widgets.form import Form, Question
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, row

_WIDE = 30  # lines of text; from this width on, the answer stands beside the form


def _usual(source: Input) -> str:
    if source.kind == "category":
        return source.levels[int(source.typical)]
    if source.kind == "date":
        return date_text(round(source.typical))
    rounded = float(f"{source.typical:.4g}")
    is_usable = source.low <= rounded <= source.high and not source.levels
    return as_typed(source, rounded if is_usable else source.typical)


def _usual_texts(model: Model) -> dict[str, str]:
    return {source.name: _usual(source) for source in model.equation.inputs}


def _target_as_input(model: Model) -> Input:
    """So that a typed y is read like a typed x, with the file's decimal mark."""
    (source,) = model.equation.inputs
    notation = Notation(decimal=source.notation.decimal)
    return replace(source, name=model.equation.target, kind="number", notation=notation)


def _readings_in_words(model: Model, readings: list[Reading]) -> tuple[str, str, str]:
    """The first x, its interval, and any warning."""
    (source,), (first, *others) = model.equation.inputs, readings

    def write(x: float, digits: int = 5) -> str:
        return date_text(round(x)) if source.kind == "date" and abs(x) < 1e6 else show(x, digits)

    interval, warnings = "", []
    if first.lower is not None and first.upper is not None:
        bounds = {"low": write(first.lower), "high": write(first.upper)}
        interval = tr("95% interval: {low} to {high}", **bounds)
    elif model.uncertainty is not None and model.r2 < 1 - 1e-12:
        warnings.append(tr("The fit is too uncertain to give an interval."))
    if others:
        places = "; ".join(write(reading.x) for reading in others)
        warnings.append(tr("The curve also has this value at {places}.", places=places))
    if first.is_extrapolated:
        warnings.append(tr("Extrapolation: this is outside the training range."))
    return write(first.x, 6), interval, " ".join(warnings)


def made_ready(model: Model) -> Model:
    """A first prediction loads libraries. Call this in a worker, and the form will never wait."""
    predict_typed(model, _usual_texts(model))
    return model


class Predictor(QWidget):
    file_requested = Signal(object)
    predicted = Signal(object, float)  # the inputs and the target's value; None for no prediction

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._model: Model | None = None
        self._asked: list[tuple[str, tuple[str, ...]]] = []
        self._typed: dict[str, str] = {}  # by the user; it outlasts a change of model
        self._caveat = ""
        self.form = Form(tr("Values to predict from"))
        self.form.answered.connect(self._take_answer)
        self.target = Elided(colour=theme.muted, size=0.92)
        self.answer = Elided(bold=True, size=1.6)
        self.interval = Text(size=0.92, wrap=True)
        self.warning = Text(colour=theme.warning, size=0.92, wrap=True)
        tip = tr("Type a value of the target, and read back the feature that predicts it.")
        self.backwards = toggle(tr("Find x"), tip, self._ask)
        self.backwards.hide()
        tip = tr("Predict every row of a table. Columns are matched by name.")
        self.from_file = Button(tr("Predict a file…"), tip, self._request_file)
        for label in (self.interval, self.warning):
            label.setMinimumWidth(1)
        heading = row(self.target, self.backwards)
        result = column(
            heading, self.answer, self.interval, self.warning, None, 4, self.from_file, spacing=1
        )
        self._halves = column(self.form, result, spacing=8)
        self.setLayout(self._halves)

    @property
    def typed(self) -> dict[str, str]:
        return dict(self._typed)

    def fill_in(self, typed: dict[str, str], backwards: bool) -> None:
        self._typed, self._asked = dict(typed), []
        self.backwards.setChecked(backwards)
        self._ask()

    def show_model(self, model: Model | None, caveat: str = "") -> None:
        self._model, self._caveat = model, caveat
        self.from_file.setEnabled(model is not None)
        if model is not None:
            self.backwards.setVisible(can_read_back(model))
            self.backwards.setChecked(self.backwards.isChecked() and can_read_back(model))
        self._ask()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        is_wide = self.width() > _WIDE * self.fontMetrics().height()
        direction = QBoxLayout.Direction
        self._halves.setDirection(direction.LeftToRight if is_wide else direction.TopToBottom)
        self._halves.setSpacing(16 if is_wide else 8)
        self._halves.setStretch(0, 1 if is_wide else 100)
        self._halves.setStretch(1, 1)
        self.form.hug_boxes(not is_wide)

    def _questions(self, model: Model) -> list[Question]:
        if not self.backwards.isChecked():
            return [
                (source.name, _usual(source), source.levels if source.kind == "category" else ())
                for source in model.equation.inputs
            ]
        target, usual = _target_as_input(model), predict_typed(model, _usual_texts(model)).values[0]
        return [(target.name, as_typed(target, float(f"{usual:.4g}")), ())]

    def _ask(self) -> None:
        if self._model is not None:
            questions = [
                (name, self._typed.get(name, usual), choices)
                for name, usual, choices in self._questions(self._model)
            ]
            asked = [(name, choices) for name, _, choices in questions]
            if asked != self._asked:
                self._asked = asked
                self.form.ask(questions)
            else:
                self.form.show_texts({name: text for name, text, _ in questions})
        self._predict()

    def _take_answer(self, name: str, text: str) -> None:
        self._typed[name] = text
        self._predict()

    def _predict(self) -> None:
        if self._model is None:
            self._say("", "—")
            self.predicted.emit(None, 0.0)
        elif self.backwards.isChecked():
            self._read_back(self._model)
        else:
            self._predict_target(self._model)

    def _predict_target(self, model: Model) -> None:
        texts = self.form.texts()
        found = predict_typed(model, texts)
        value, interval = float(found.values[0]), ""
        if found.lower is not None and found.upper is not None and math.isfinite(found.lower[0]):
            bounds = {"low": show(found.lower[0], 5), "high": show(found.upper[0], 5)}
            interval = tr("95% prediction interval:\n{low} to {high}", **bounds)
        title = tr("predicted {target}", target=shown(model.equation.target))
        self._say(title, show(value, 7), interval, found.note(0))
        sources = model.equation.inputs
        if found.empty or not any(source.name in self._typed for source in sources):
            self.predicted.emit(None, 0.0)
        else:
            given = (given_typed(source, texts[source.name]) for source in sources)
            self.predicted.emit({each.source.name: float(each.values[0]) for each in given}, value)

    def _read_back(self, model: Model) -> None:
        (source,), target = model.equation.inputs, _target_as_input(model)
        given = given_typed(target, self.form.texts()[target.name])
        y, title = float(given.values[0]), tr("{name} that gives it", name=shown(source.name))
        try:
            if math.isnan(y):
                raise InputError(given.fault(0))
            if not (readings := read_back(model, y)):
                raise InputError(tr("The fit never reaches this value."))
        except InputError as error:
            self._say(title, "—", warning=str(error))
            self.predicted.emit(None, 0.0)
        else:
            self._say(title, *_readings_in_words(model, readings))
            self.predicted.emit({source.name: readings[0].x}, y)

    def _say(self, title: str, answer: str, interval: str = "", warning: str = "") -> None:
        self.target.setText(title)
        self.answer.setText(answer)
        self.interval.setText(interval)
        self.warning.setText("\n".join(filter(None, (warning, self._caveat))))
        for label in (self.interval, self.warning):
            label.setVisible(bool(label.text()))

    def _request_file(self) -> None:
        self.file_requested.emit(self._model)
