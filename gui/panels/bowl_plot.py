"""One bowl, with the runs that share its space."""

import numpy as np
from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.descent.inspection import StepDetail
from engine.geometry.contours import contour_rings
from engine.geometry.plane import Plane, Slice
from engine.geometry.surface import Camera, Surface
from engine.setups.views import Views
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.descent_path import DescentPath, travelled
from gui.panels.surface import VIEW, surface_marks, surface_progress
from gui.plot.frame import Frame
from gui.plot.legend import BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, Key, Legend
from gui.plot.marks import Arrow, Bands, Dots, Label, Line, Mark
from gui.plot.plot import Plot, padded


class BowlPlot(Plot):
    start_dragged = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("The cost over θ, and the path of descent"))
        self.plane: Plane
        self._cut: Slice
        self._surface: Surface | None = None
        self._shown: tuple[list[DescentPath], Views, StepDetail | None, str, bool] | None = None
        self._paths: list[Floats] = []
        self._marks: list[Mark] = []
        self._space, self._runs, self._pinned_runs, self._backdrop = (
            ChangeDetector(),
            ChangeDetector(),
            ChangeDetector(),
            ChangeDetector(),
        )
        self.camera = Camera()
        self._hover: Floats | None = None
        self._grip: QPointF | None = None  # while the start or the camera is being dragged
        self._was_dragged = False
        self.hovered.connect(self._show_hover)

    def forget(self) -> None:
        self._shown = None
        self._space.changed()
        self.clear_marks()

    def draw(
        self,
        descents: list[DescentPath],
        views: Views,
        detail: StepDetail | None,
        caption: str,
        draggable: bool,
    ) -> None:
        self._shown = descents, views, detail, caption, draggable
        leader = descents[0]
        if self._space.changed(leader.run.bowl, views.plane, views.surface, views.equal_axes):
            self._set_up(leader, views)
        plane, runs = self.plane, [descent.run for descent in descents]
        lengths = [descent.drawn_length(descent is leader) for descent in descents]
        finished = leader.index == len(leader.run.steps) - 1
        new_runs = self._runs.changed(plane, *runs, *lengths, finished)
        if new_runs:
            self._paths = [
                self._placed(run.thetas[:n]) for run, n in zip(runs, lengths, strict=True)
            ]
        self._cut = plane.slice_through(leader.theta)
        if self._in_3d:
            self._marks = self._draw_surface(descents, new_runs, views.equal_axes)
        else:
            if new_runs:
                self._draw_paths(descents, views, hint=draggable and not caption)
            self._marks = self._draw_flat(descents, detail)
        notes = [Key(caption, self.theme.text, "none")] * bool(caption)
        if not (plane.is_whole or caption):
            notes.append(Key(tr("a slice through this step's θ"), self.theme.muted, "none"))
        self._marks.append(Legend(notes, (TOP_LEFT, TOP_RIGHT), self._paths[0][:100]))
        self._show_hover(self._hover)

    def turn_to(self, camera: Camera) -> None:
        if camera != self.camera:
            self.camera = camera
            if self._shown:
                self.draw(*self._shown)

    @property
    def _in_3d(self) -> bool:
        return self._shown is not None and self._shown[1].surface and len(self.plane.labels) == 2

    def _set_up(self, leader: DescentPath, views: Views) -> None:
        self.plane = Plane(leader.run.bowl, views)
        self.start_afresh()
        self.x_axis.describe(self.plane.labels[0])
        self.y_axis.describe([*self.plane.labels, "J"][1])
        for side in ("left", "bottom"):
            self.getPlotItem().showAxis(side, not self._in_3d)
        if self._in_3d:
            self.clear_marks()
            self.frame_view(*VIEW, equal_axes=True)

    def _placed(self, thetas: Floats) -> Floats:
        """With a single parameter there is no plane, and the cost itself is the height."""
        if len(self.plane.labels) == 2:
            return self.plane.project(thetas)
        return np.concatenate([thetas, self.plane.bowl.cost(thetas)[..., None]], axis=-1)

    def _draw_surface(
        self, descents: list[DescentPath], new_runs: bool, equal_axes: bool
    ) -> list[Mark]:
        moved = self._backdrop.changed(self.camera) or not self.plane.is_whole
        if new_runs or moved or self._surface is None:
            marks, self._surface = surface_marks(
                self.plane, self._cut, descents, self._paths, self.camera, equal_axes, self.theme
            )
            self.ground.draw(marks)
        return surface_progress(self.plane, self._surface, descents, self._paths)

    def _draw_paths(self, descents: list[DescentPath], views: Views, hint: bool) -> None:
        theme, optimum = self.theme, self._placed(self.plane.bowl.optimum)
        if self._pinned_runs.changed(
            self.plane, [(descent.run, descent.colour) for descent in descents[1:]]
        ):
            pairs = zip(descents[1:], self._paths[1:], strict=True)
            self.pinned.draw([Line(path, descent.colour, 1.5, 0.9) for descent, path in pairs])
        ahead = descents[0].index < len(self._paths[0]) - 1
        marks: list[Mark] = [Line(self._paths[0], descents[0].colour, 1.4, 0.3)] if ahead else []
        marks.append(Dots(optimum, theme.good, 24, "star"))
        if hint and descents[0].run.plan.descends and not self._was_dragged:
            words = tr("drag to move the start")
            start = self._paths[0][0]
            away = 7 if self._paths[0][:4, 1].mean() >= start[1] else -7  # from the path
            marks.append(Label(start, words, theme.muted, (7, away), hint=True))
        self.still.draw(marks)
        if self._grip is None:
            self._fit_view(descents, optimum, views.equal_axes and len(self.plane.labels) == 2)

    def _fit_view(self, descents: list[DescentPath], optimum: Floats, equal_axes: bool) -> None:
        """Holds the starts, the optimum and the paths; of those that run away, only the first."""
        bowl = self.plane.bowl
        ends = np.array([optimum, *(self._placed(descent.run.plan.start) for descent in descents)])
        span = np.ptp(ends, axis=0)
        if len(self.plane.labels) == 2:
            # Along an axis on which start and optimum agree, show as much as the bowl's shape asks.
            steepness = np.linalg.norm(bowl.R @ self.plane.basis.T, axis=0)
            depth = max(float((span * steepness).max()), 1e-3 * float(bowl.sds[-1]))
            span = np.maximum(span, 0.3 * depth / steepness)
        strays = [descent.run.verdict == "diverged" for descent in descents]
        kept = [
            path[:1] if stray else path for path, stray in zip(self._paths, strays, strict=True)
        ]
        wander = np.clip(np.vstack(kept), optimum - 1.6 * span, optimum + 1.6 * span)
        wander = np.vstack([wander, self._paths[0]]) if strays[0] else wander
        margin = 0.4 * span * (1, len(self.plane.labels) == 2)  # no cost lies below the minimum
        around = np.array([optimum - margin, optimum + margin])
        low, high = padded(np.vstack([ends, wander, around]), 0.12)
        self.frame_calmly(low, high, equal_axes)

    def _draw_flat(self, descents: list[DescentPath], detail: StepDetail | None) -> list[Mark]:
        theme, leader, cut = self.theme, descents[0], self._cut
        # Late in a run the slice moves by far less than a pixel.
        frame = self.frame()
        pixel = ((frame.high - frame.low) / np.maximum(frame.size, 1))[: len(cut.centre)]
        if self._backdrop.changed(self.plane, *np.round(10 * cut.centre / pixel)):
            if len(self.plane.labels) == 2:
                self.ground.draw([Bands(self._rings)])
            else:
                reach = 4 * (np.abs(self._paths[0][0, 0] - cut.centre[0]) or 1.0)
                thetas = np.linspace(cut.centre - reach, cut.centre + reach, 401)
                self.ground.draw([self.grid_lines, Line(self._placed(thetas), theme.ridge)])
        head = self._placed(leader.theta)
        marks: list[Mark] = [
            Dots(self._placed(descent.theta), descent.colour, 8) for descent in descents[1:]
        ]
        if leader.run.plan.descends:
            marks += travelled(leader, self._paths[0], head)
            marks.append(Dots(self._paths[0][0], leader.colour, 12, "ring"))
        if detail and detail.step < leader.run.last_step:
            marks += self._arrows(detail, head)
        return marks

    def _rings(self, frame: Frame) -> Floats:
        return contour_rings(self._cut, frame.low, frame.high)[1]

    def _arrows(self, detail: StepDetail, head: Floats) -> list[Mark]:
        theme, plan = self.theme, detail.run.plan
        marks: list[Mark] = [Arrow(head, self._placed(detail.next_theta), theme.text)]
        if plan.stochastic:
            # As long as the step would be, had this batch's gradient been the full one.
            stride = np.linalg.norm(detail.change) / (np.linalg.norm(detail.gradient) or 1.0)
            downhill = detail.theta - stride * plan.bowl.gradient(detail.theta)
            keys = [
                Key(tr("this step"), theme.text),
                Key(tr("full gradient"), theme.good, "dashed"),
            ]
            marks += [
                Arrow(head, self._placed(downhill), theme.good, True),
                Legend(keys, (BOTTOM_RIGHT, TOP_RIGHT, BOTTOM_LEFT), self._paths[0][:100]),
            ]
        return marks

    def _grabs_start(self, pointer: Floats) -> bool:
        if self._shown is None or self._in_3d:
            return False
        descents, *_, draggable = self._shown
        movable = draggable and descents[0].run.plan.descends
        return movable and self.nearest(self._paths[0][:1], pointer) is not None

    def _show_hover(self, pointer: Floats | None) -> None:
        self._hover = pointer
        if self._shown is None:
            return
        marks = list(self._marks)
        grabs = pointer is not None and (self._in_3d or self._grabs_start(pointer))
        shape = Qt.CursorShape.OpenHandCursor if grabs else Qt.CursorShape.ArrowCursor
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)
        if pointer is not None and not self._in_3d:
            cost = float(self._cut.cost(pointer[: len(self.plane.labels)]))
            marks.append(Label(pointer, f"J = {show(cost)}", self.theme.text, (10, -8), boxed=True))
        self.moving.draw(marks)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        left = event.button() == Qt.MouseButton.LeftButton
        if left and (self._in_3d or self._grabs_start(self.pointer(event))):
            self._grip = event.position()
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is None or self._shown is None:
            super().mouseMoveEvent(event)
        elif self._in_3d:
            turn, self._grip = (event.position() - self._grip) / 120, event.position()
            self.turn_to(self.camera.turned(turn.x(), turn.y()))
        else:
            self._was_dragged = True
            frame, count = self.frame(), len(self.plane.labels)
            self._hover = np.clip(self.pointer(event), frame.low, frame.high)
            # No more digits than a pixel can tell apart.
            unit = 10.0 ** np.floor(np.log10((frame.high - frame.low) / frame.size))
            point = (np.round(self._hover / unit) * unit)[:count]
            start = self.plane.moved(self._shown[0][0].run.plan.start, point)
            self.start_dragged.emit(tuple(float(f"{value:.12g}") for value in start))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._grip is None:
            super().mouseReleaseEvent(event)
        self._grip = None
