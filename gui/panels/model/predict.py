"""Predictions by the finished model."""

from PySide6.QtCore import Signal

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.model.model import Model, model_of
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.panel import Panel
from gui.panels.predictor import Predictor, made_ready
from gui.state.scene import Scene
from gui.widgets.layouts import column, holder


class PredictPanel(Panel):
    file_requested = Signal(object)  # the Model to predict a file with

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("predict", tr("Predict"), theme)
        self._workers = workers
        self.predictor = Predictor(theme)
        self.predictor.file_requested.connect(self.file_requested)
        self.predictor.predicted.connect(self.prediction_made)
        self.assemble([], holder(column(self.predictor, margins=(8, 4, 5, 5))))
        self._run, self._source = ChangeDetector(), ChangeDetector()
        self._has_model = self._is_outdated = False

    def clear(self) -> None:
        self._run.changed()
        self._workers.cancel("model")
        self._show(None)

    def draw(self, scene: Scene) -> None:
        run = scene.run
        if self._source.changed(scene.source):  # another table's “area” may be in other units
            self._show(None)
            self.predictor.fill_in({}, backwards=False)
        if self._run.changed(run):
            self._has_model = False
            self._enable()
            self._workers.start(
                "model",
                lambda job: made_ready(model_of(run, progress=job.progress)),
                self._take,
                self._refuse,
            )

    def set_outdated(self, is_outdated: bool) -> None:
        self._is_outdated = is_outdated
        self._enable()

    def _take(self, model: Model) -> None:
        caveat = ""
        if model.verdict == "stopped-early":
            caveat = tr("At step {step:,}, before the fit has arrived.", step=model.step)
        self._show(model, caveat)

    def _refuse(self, error: InputError) -> None:
        self._show(None, str(error))

    def _show(self, model: Model | None, caveat: str = "") -> None:
        self._has_model = model is not None
        self.predictor.show_model(model, caveat)
        self._enable()

    def _enable(self) -> None:
        """No file may be predicted by a model that belongs to older settings."""
        self.predictor.from_file.setEnabled(self._has_model and not self._is_outdated)
