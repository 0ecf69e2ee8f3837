"""The run as a GIF. Frames are drawn in the window's thread, and encoded outside it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, SimpleQueue

from PySide6.QtGui import QImage

from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.geometry.timeline import Timeline
from gui.pictures.pictures import Drawing, PictureRenderer
from gui.state.scene import Scene, build_scene

_MOST_FRAMES = 60


class Film:
    def __init__(self, scene: Scene, last: int | None = None) -> None:
        self._scene, run = replace(scene, views=replace(scene.views, view="descent")), scene.run
        timeline = Timeline(scene.runs, scene.views)
        stride = timeline.share_of(timeline.last if last is None else last) / (_MOST_FRAMES - 1)
        wanted = (timeline.step_at(k * stride) for k in range(_MOST_FRAMES))
        # Spread like the timeline, over steps that need no replay.
        self._steps = sorted(
            {
                step if step > run.last_step else int(run.steps[run.index_at(step)])
                for step in wanted
            }
        )
        self._frames: SimpleQueue[QImage] = SimpleQueue()

    def draw(self, renderer: PictureRenderer) -> Drawing[None]:
        run, pinned_runs, views = self._scene.run, self._scene.pinned_runs, self._scene.views
        for step in reversed(self._steps):  # the last has every colour that the palette needs
            is_quick = run.replay_is_quick(min(step, run.last_step))
            scene = build_scene(run, step, pinned_runs, views, replay=is_quick)
            self._frames.put((yield from renderer.image(scene, sharpness=1)))

    def encode(self, progress: Progress) -> bytes:
        from gui.pictures.bitmaps import gif_of

        return gif_of(self._arriving(progress), len(self._steps))

    def _arriving(self, progress: Progress) -> Iterator[QImage]:
        taken = 0
        while taken < len(self._steps):
            progress(Phrase("Drawing the frames"), taken / len(self._steps))
            with suppress(Empty):
                yield self._frames.get(timeout=0.04)
                taken += 1
