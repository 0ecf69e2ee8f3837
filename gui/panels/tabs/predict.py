"""Predictions by the model at this step."""

from PySide6.QtCore import Signal

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.model.model import Model, model_of
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.predictor import Predictor, made_ready
from gui.panels.tabs.tab import Tab
from gui.state.scene import Scene
from gui.widgets.layouts import column


class PredictTab(Tab):
    file_requested = Signal(object)  # the Model to predict a file with

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__(theme, workers)
        self.predictor = Predictor(theme)
        self.predictor.file_requested.connect(self.file_requested)
        self.setLayout(column(self.predictor, margins=(8, 4, 5, 4)))
        self._shown = ChangeDetector()
        self._unfinished = False

    def draw(self, scene: Scene) -> None:
        run, step = scene.run, scene.step
        if self._shown.changed(run, step):
            self._unfinished = step < run.last_step or run.verdict in (None, "stopped-early")
            self.workers.start(
                "model",
                lambda job: made_ready(model_of(run, step, progress=job.progress)),
                self._take,
                self._refuse,
            )

    def _take(self, model: Model) -> None:
        caveat = tr("At step {step:,}, before the fit has arrived.", step=model.step)
        self.predictor.show_model(model, caveat * self._unfinished)

    def _refuse(self, error: InputError) -> None:
        self.predictor.show_model(None, str(error))
