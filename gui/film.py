"""The run as a GIF. Frames are drawn in the window's thread, and encoded outside it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from engine.inspection import inspect_step
from engine.progress import Progress
from engine.run import Run
from engine.text import Phrase
from gui import pacing
from gui.pictures import Studio
from gui.scene import Scene
from gui.workers import Workers

_MOST_FRAMES = 60


def frame_steps(run: Run, last: int) -> list[int]:
    """Spread like the timeline, over steps that need no replay."""
    wanted = (pacing.step_at(k / (_MOST_FRAMES - 1), last) for k in range(_MOST_FRAMES))
    return sorted({int(run.steps[run.index_at(step)]) for step in wanted})


class Film(QObject):
    def __init__(
        self, studio: Studio, scene: Scene, parent: QObject | None = None, last: int | None = None
    ) -> None:
        super().__init__(parent)
        self._studio, self._scene = studio, scene
        self._steps = frame_steps(scene.run, scene.run.last_step if last is None else last)
        # The last frame comes first, as it has every colour that the palette needs.
        self._to_draw: Iterator[int] = iter(self._steps[::-1])
        self._frames: SimpleQueue[QImage] = SimpleQueue()
        self._count = len(self._steps)

    def roll(self, workers: Workers) -> None:
        """Draw a frame at a time, so that the window stays alive, while a worker encodes."""
        self._workers = workers
        self._timer = QTimer(self, interval=1)
        self._timer.timeout.connect(self._roll_on)
        self._timer.start()

    def draw_frame(self) -> bool:
        """Whether there was one left to draw."""
        if (step := next(self._to_draw, None)) is None:
            return False
        run = self._scene.run
        quick = run.stepper is not None and run.replay_is_quick(step)
        detail = inspect_step(run, step) if quick else None
        scene = replace(self._scene, step=step, theta=run.theta_at(step), detail=detail)
        self._frames.put(self._studio.image(scene))
        return True

    def encode(self, progress: Progress) -> bytes:
        from gui.bitmaps import gif_of

        return gif_of(self._arriving(progress), self._count)

    def _arriving(self, progress: Progress) -> Iterator[QImage]:
        taken = 0
        while taken < self._count:
            progress(Phrase("Drawing the frames"), taken / self._count)
            with suppress(Empty):
                yield self._frames.get(timeout=0.04)
                taken += 1

    def _roll_on(self) -> None:
        if not (self._workers.is_busy("save") and self.draw_frame()):
            self._timer.stop()
            self._studio.close()
            self.deleteLater()

    def finish(self) -> None:
        while self._timer.isActive():
            self._roll_on()
