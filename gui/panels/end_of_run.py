"""Which run the Model view shows: a finished one, and an outdated one only for a moment."""

from dataclasses import replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from engine.descent.run import Run
from gui.base.change_detector import ChangeDetector
from gui.state.scene import Scene

_PATIENCE_MS = 500  # a run that ends sooner replaces the last with no flicker


class EndOfRun(QObject):
    expired = Signal()  # the run on show has been outdated for too long

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: Run | None = None
        self._expired_run: Run | None = None
        self._scene: Scene | None = None
        self._inputs = ChangeDetector()
        self._timer = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._timer.timeout.connect(self._expire)

    def scene_for(self, scene: Scene | None, is_running: bool) -> Scene | None:
        finished = scene.run if scene and scene.run.verdict else None
        if not is_running:
            self._run, self._expired_run = finished, None
            self._timer.stop()
        elif finished not in (None, self._run, self._expired_run):
            self._run = finished
            self._timer.start()
        elif self._run is not None and not self._timer.isActive():
            self._timer.start()
        if scene is None or (run := self._run) is None:
            return None
        # A run reports several times before it ends. The same scene again costs no drawing.
        if self._inputs.changed(run, scene.views, scene.pinned_runs, scene.selected_row):
            self._scene = replace(
                scene, run=run, step=run.last_step, theta=run.theta, detail=None, overrun=0
            )
        return self._scene

    def forget(self) -> None:
        self._run = self._expired_run = self._scene = None
        self._inputs.changed()
        self._timer.stop()

    def _expire(self) -> None:
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:  # a drag must keep its plot
            self._timer.start()
        else:
            self._run, self._expired_run = None, self._run
            self.expired.emit()
