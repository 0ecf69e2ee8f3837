"""A form that predicts from typed values. It needs a model, and no data."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.base.numbers import show
from engine.base.translation import tr
from engine.model.model import Model
from engine.prediction.inputs import as_typed
from engine.prediction.predictions import predict_typed
from engine.problem.terms import Input, date_text
from gui.base.theme import Theme
from gui.widgets.controls import Button
from gui.widgets.form import Form
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row


def _usual(source: Input) -> str:
    if source.kind == "category":
        return source.levels[int(source.typical)]
    if source.kind == "date":
        return date_text(round(source.typical))
    rounded = float(f"{source.typical:.4g}")
    return as_typed(source, rounded if source.low <= rounded <= source.high else source.typical)


def made_ready(model: Model) -> Model:
    """A first prediction loads libraries. Call this in a worker, and the form will never wait."""
    predict_typed(model, {source.name: _usual(source) for source in model.equation.inputs})
    return model


class Predictor(QWidget):
    file_requested = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._model: Model | None = None
        self._inputs: tuple[Input, ...] = ()
        self._caveat = ""
        self.form = Form(tr("Values to predict from"))
        self.form.edited.connect(self._predict)
        self.target = Text(colour=theme.muted, wrap=True)
        self.answer = Text(bold=True, size=1.7)
        self.interval = Text(wrap=True)
        self.warning = Text(colour=theme.warning, size=0.92, wrap=True)
        tip = tr("Predict every row of a table. Columns are matched by name.")
        self.from_file = Button(tr("Predict a file…"), tip, self._request_file)
        result = column(self.target, self.answer, self.interval, self.warning, None, self.from_file)
        halves = row(self.form, result, spacing=14)
        halves.setStretch(0, 1)
        halves.setStretch(1, 1)
        for label in (self.target, self.answer, self.interval, self.warning):
            label.setMinimumSize(1, 1)
        self.setLayout(halves)

    def show_model(self, model: Model | None, caveat: str = "") -> None:
        self._model, self._caveat = model, caveat
        self.from_file.setEnabled(model is not None)
        if model and model.equation.inputs != self._inputs:
            self._inputs, before = model.equation.inputs, self.form.texts()
            self.form.ask([(s.name, before.get(s.name, _usual(s)), s.levels) for s in self._inputs])
        self._predict()

    def _predict(self) -> None:
        model = self._model
        found = predict_typed(model, self.form.texts()) if model else None
        interval = ""
        if found and found.lower is not None and found.upper is not None and not found.empty:
            bounds = {"low": show(found.lower[0], 5), "high": show(found.upper[0], 5)}
            interval = tr("95% prediction interval: {low} to {high}", **bounds)
        self.target.setText(tr("predicted {target}", target=model.equation.target) if model else "")
        self.answer.setText(show(found.values[0], 7) if found else "—")
        self.interval.setText(interval)
        self.warning.setText(
            "\n".join(filter(None, (found.note(0) if found else "", self._caveat)))
        )

    def _request_file(self) -> None:
        self.file_requested.emit(self._model)
