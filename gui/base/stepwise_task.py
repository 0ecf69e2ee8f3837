"""Long work that must be done in the window's thread, a slice between events."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QTimer


class StepwiseTask(QObject):
    """Runs a generator to its end, from one `yield` to the next at a time."""

    def __init__(self, work: Iterator[None], parent: QObject) -> None:
        super().__init__(parent)
        self._work = work
        self._timer = QTimer(self, interval=2)
        self._timer.timeout.connect(self._go_on)
        self._timer.start()

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def finish(self) -> None:
        while self.is_running:
            self._go_on()

    def _go_on(self) -> None:
        try:
            next(self._work)
        except StopIteration:
            self._timer.stop()
            self.deleteLater()
