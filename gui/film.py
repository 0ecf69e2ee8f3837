"""The run as a GIF. Frames are drawn in the window's thread, and encoded outside it."""

from collections.abc import Iterator
from dataclasses import replace
from io import BytesIO
from queue import Empty, SimpleQueue

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QImage

from engine.inspection import inspect_step
from engine.progress import Progress
from engine.run import Run
from engine.text import Phrase
from gui import pacing
from gui.pictures import Studio, as_pillow
from gui.scene import Scene
from gui.workers import Workers

_MOST_FRAMES = 60
_MILLISECONDS = {"first": 700, "quickest": 90, "slowest": 350, "last": 2000}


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
        from PIL import Image

        frames: list[Image.Image] = []
        while len(frames) < self._count:
            progress(Phrase("Drawing the frames"), len(frames) / self._count)
            try:
                picture = as_pillow(self._frames.get(timeout=0.04))
            except Empty:
                continue
            # One palette for all, so that only what moves is stored again.
            palette = frames[0] if frames else picture.quantize(255, Image.Quantize.MAXCOVERAGE)
            frames.append(picture.quantize(palette=palette, dither=Image.Dither.NONE))
        each = min(_MILLISECONDS["slowest"], max(_MILLISECONDS["quickest"], 7000 // self._count))
        durations = [_MILLISECONDS["first"], *[each] * self._count][: self._count]
        durations[-1] = _MILLISECONDS["last"]
        first, *rest = reversed(frames)
        content = BytesIO()
        first.save(
            content,
            "GIF",
            save_all=True,
            append_images=rest,
            duration=durations,
            loop=0,
            optimize=False,
        )
        return content.getvalue()

    def _roll_on(self) -> None:
        if not (self._workers.is_busy("save") and self.draw_frame()):
            self._timer.stop()
            self._studio.close()
            self.deleteLater()

    def finish(self) -> None:
        while self._timer.isActive():
            self._roll_on()
