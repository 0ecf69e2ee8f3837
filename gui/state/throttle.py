"""A mouse can report a thousand places a second. One a frame is enough."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer

from gui.state.pacing import FRAME_MS


class FrameThrottle(QObject):
    """Does the first thing asked at once, and from then on the latest one in each frame."""

    def __init__(self, parent: QObject, must_wait: Callable[[], bool] = lambda: False) -> None:
        super().__init__(parent)
        self._must_wait = must_wait
        self._waiting: Callable[[], object] | None = None
        precise = Qt.TimerType.PreciseTimer
        self._timer = QTimer(self, interval=FRAME_MS, singleShot=True, timerType=precise)
        self._timer.timeout.connect(self._take_turn)

    @property
    def is_waiting(self) -> bool:
        return self._waiting is not None

    def ask(self, action: Callable[[], object]) -> None:
        self._waiting = action
        if not self._timer.isActive():
            self._take_turn()

    def flush(self) -> None:
        action, self._waiting = self._waiting, None
        if action is not None:
            action()

    def _take_turn(self) -> None:
        if self.is_waiting:
            self._timer.start()
            if not self._must_wait():
                self.flush()
