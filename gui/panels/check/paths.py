"""The learner's path over the contours beside the right one. Both play."""

import time

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.check.demonstration import Demonstration
from engine.geometry.check_paths import CheckPaths
from engine.geometry.contours import contour_rings
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.panel import Panel
from gui.plot.frame import Frame
from gui.plot.legend import Key
from gui.plot.marks import Bands, Dots, Line, Mark
from gui.plot.plot import Plot
from gui.state.pacing import FRAME_MS
from gui.state.scene import Scene
from gui.widgets.controls import Button
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder, row
from gui.widgets.slider import Slider

_SECONDS = 5.0  # for a whole path
_DOTTED_STEPS = 10


class PathsPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("paths", tr("Paths"), theme)
        self.plot = Plot(theme, tr("The cost over θ, and the path of descent"))
        self.play = Button(tr("Play"), tr("Play both paths from the start."), self._toggle, "tool")
        self.play.setFixedWidth(theme.px(56))  # or its caption would move the timeline
        self.timeline = Slider(theme, tr("Timeline"), tr("Drag through both runs."))
        self.timeline.dragged.connect(self._scrub)
        self.step = Elided(colour=theme.muted)
        self.step.setFixedWidth(theme.px(96))
        controls = row(
            self.play, self.timeline, self.step, margins=(4, 0, 0, 0), grow=self.timeline
        )
        self.assemble([], holder(column(self.plot, controls, spacing=0, grow=self.plot)))
        self._paths: CheckPaths | None = None
        self._share, self._last_frame = 1.0, 0.0
        self._inputs = ChangeDetector()
        self._timer = QTimer(self, interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def is_playing(self) -> bool:
        return self._timer.isActive()

    def clear(self) -> None:
        self._inputs.changed()
        self._set_playing(False)
        self._paths = None
        self.plot.clear_marks()

    def draw(self, scene: Scene) -> None:
        shown = scene.check.demonstration(scene.views.check_finding)
        if shown is None:
            self.clear()
        elif self._inputs.changed(shown):
            self._paths = CheckPaths(shown, scene.views)
            self._draw_ground(self._paths, shown, is_watched=bool(scene.check.request.mistake))
            is_picture = self.window().testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
            self.timeline.setVisible(not is_picture)
            self._go_to(1.0)
            if shown.theirs is not None and not is_picture:
                self._toggle()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._scrub(1.0)

    def _draw_ground(self, paths: CheckPaths, shown: Demonstration, is_watched: bool) -> None:
        plot, plane, theme = self.plot, paths.plane, self.theme
        plot.start_afresh()
        plot.x_axis.describe(plane.labels[0])
        plot.y_axis.describe("J" if plane.is_line else plane.labels[1])
        plot.frame_view(*paths.view)
        if plane.is_line:
            plot.ground.draw([Line(plane.cost_curve(paths.right[0]), theme.ridge)])
        else:
            plot.ground.draw([Bands(self._rings)])
        marks: list[Mark] = [Dots(paths.optimum, theme.good, 22, "star")]
        keys = [Key(tr("right code"), theme.good)]
        if paths.theirs is not None:
            keys.insert(0, Key(tr("with it") if is_watched else tr("your code"), theme.run))
        if paths.printed is not None:
            marks.append(Dots(paths.printed, theme.run, 12))
            keys.insert(0, Key(tr("your θ"), theme.run, "dot"))
        if shown.is_converted:
            keys.append(Key(tr("converted to these units"), theme.muted, "none"))
        plot.still.draw(marks)
        plot.show_keys(keys)

    def _rings(self, frame: Frame) -> Floats:
        assert self._paths is not None
        return contour_rings(self._paths.slice, frame.low, frame.high)[1]

    def _go_to(self, share: float) -> None:
        self._share = share
        if (paths := self._paths) is None:
            return
        index = paths.index_at(share)
        # The right path is the wider, so that it still shows where the two run together.
        marks: list[Mark] = []
        for path, colour, width in (
            (paths.right, self.theme.good, 4.2),
            (paths.theirs, self.theme.run, 1.8),
        ):
            if path is not None and len(so_far := path[: index + 1]):
                marks += [
                    Line(so_far, colour, width),
                    Dots(so_far[:_DOTTED_STEPS], colour, width + 3.5),
                ]
                marks.append(Dots(so_far[-1], colour, 8 + 1.6 * width))
        self.plot.moving.draw(marks)
        self.timeline.show_share(share)
        self.step.setText(
            tr("step {step:,}", step=int(paths.steps[index])) if paths.descends else ""
        )

    def _toggle(self) -> None:
        if not self.is_playing and self._share >= 1:
            self._go_to(0.0)
        self._set_playing(not self.is_playing)

    def _scrub(self, share: float) -> None:
        self._set_playing(False)
        self._go_to(share)

    def _set_playing(self, is_playing: bool) -> None:
        self.play.setText(tr("Pause") if is_playing else tr("Play"))
        self._last_frame = time.monotonic()
        if is_playing:
            self._timer.start()
        else:
            self._timer.stop()

    def _tick(self) -> None:
        now = time.monotonic()
        seconds, self._last_frame = min(now - self._last_frame, 0.1), now
        self._go_to(min(self._share + seconds / _SECONDS, 1.0))
        if self._share >= 1:
            self._set_playing(False)
