"""A saved model on its own, and the predictions for a file."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.base.numbers import show, show_r2
from engine.base.translation import tr
from engine.descent.run import VERDICTS
from engine.model.model import Model
from engine.prediction.predicted_file import PredictedFile
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog
from gui.panels.predictor import Predictor
from gui.widgets.controls import Button
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, row

_MARGINS = (16, 14, 16, 14)


class ModelDialog(Dialog):
    def __init__(self, parent: QWidget, name: str, model: Model, theme: Theme) -> None:
        super().__init__(parent, name)
        self.equation = Elided(model.equation.text(), bold=True)
        record = tr(
            "Fitted to {rows:,} rows. Step {step:,}, {verdict}. R² = {r2}.",
            rows=model.rows,
            step=model.step,
            verdict=VERDICTS[model.verdict],
            r2=show_r2(model.r2),
        )
        self.predictor = Predictor(theme)
        self.predictor.show_model(model)
        lines = self.equation, Text(record, theme.muted), 6, self.predictor
        self.setLayout(column(*lines, margins=_MARGINS, grow=self.predictor))
        self.resize(theme.px(640), theme.px(400))


class PredictionsDialog(Dialog):
    save_requested = Signal(object)

    def __init__(self, parent: QWidget, name: str, predicted: PredictedFile, theme: Theme) -> None:
        super().__init__(parent, tr("Predictions for {name}", name=name))
        self._predicted, found = predicted, predicted.predictions
        figures = {tr("prediction"): found.values}
        if found.lower is not None and found.upper is not None:
            figures |= {tr("95% from"): found.lower, tr("95% to"): found.upper}
        numbers = list(figures.values())
        headings = [
            Heading(tr("row"), letters=len(f"{len(found.values):,}")),
            *(Heading(title, letters=11) for title in figures),
            Heading(tr("note"), letters=48 if found.noted else 0, left=True),
            *map(Heading, predicted.names),
        ]

        def cell(i: int, place: int) -> Cell | str:
            if place == 0:
                return Cell(f"{i + 1:,}", theme.muted)
            if place <= len(numbers):
                return Cell(show(numbers[place - 1][i], 7), bold=place == 1)
            if place == len(numbers) + 1:
                return Cell(found.note(i), theme.warning)
            return predicted.written.cell(i, place - len(numbers) - 2)

        self.grid = Grid(theme, tr("Predictions"))
        self.grid.fill(headings, len(found.values), cell)
        counts = tr(
            "{rows:,} rows: {empty:,} with no prediction, {beyond:,} extrapolated.",
            rows=len(found.values),
            empty=found.empty,
            beyond=found.extrapolated,
        )
        self.save = Button(tr("Save as CSV…"), "", self._save, "primary")
        footer = row(Text(counts), None, Button(tr("Close"), "", self.reject), self.save)
        self.setLayout(column(self.grid, footer, spacing=10, margins=_MARGINS, grow=self.grid))
        self.resize(940, 520)

    def _save(self) -> None:
        self.save_requested.emit(self._predicted)
