"""One bowl, with the runs that share its space."""

import numpy as np
from PySide6.QtCore import Signal

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.data.table import Table
from engine.descent.inspection import StepDetail
from engine.geometry.constraint import Constraint
from engine.geometry.contours import contour_rings
from engine.geometry.hand_fit import line_of
from engine.geometry.paths import full_gradient_step, view_of
from engine.geometry.plane import Plane
from engine.geometry.slices import Slice
from engine.geometry.surface import Camera, Surface, rim_around
from engine.settings.settings import Settings
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.descent_path import BowlScene, travelled
from gui.panels.surface import VIEW, Turner, surface_marks, surface_progress
from gui.plot.frame import Frame
from gui.plot.guides import ZeroLines
from gui.plot.handle import Handle
from gui.plot.legend import Key
from gui.plot.marks import Area, Arrow, Bands, Dots, Label, Line, Mark
from gui.plot.plot import Plot


class BowlPlot(Plot):
    start_dragged = Signal(object)
    hand_dragged = Signal(object)  # a value for Views.hand_line

    def __init__(self, theme: Theme) -> None:
        super().__init__(theme, tr("The cost over θ, and the path of descent"))
        self.plane: Plane
        self.camera = Camera()
        self.has_equal_axes = False
        self._cut: Slice
        self._surface: Surface | None = None
        self._shown: BowlScene | None = None
        self._paths: list[Floats] = []
        self._plane_inputs, self._axes = ChangeDetector(), ChangeDetector()
        self._runs, self._pinned_runs = ChangeDetector(), ChangeDetector()
        self._backdrop = ChangeDetector()
        self._pointer: Floats | None = None
        self._was_dragged = self._has_shown_divergence = False
        self._table: Table | None = None
        self._edited_under: Settings | None = None
        self.key_strip.keeps_a_line = True
        self._handle = Handle(self, theme.run, self._move_handle)
        self._turner = Turner(self, self._turn)
        self.hovered.connect(self._show_cost_at)

    def forget(self) -> None:
        self._shown = None
        self._plane_inputs.changed()
        self._handle.show_at(None)
        self._turner.is_on = False
        self.show_axes(False)
        self.clear_marks()

    def draw(self, scene: BowlScene) -> None:
        self._shown, leader, views = scene, scene.leader, scene.views
        choices = views.plane, views.surface, views.equal_axes, scene.shows_constraint
        if self._plane_inputs.changed(leader.run.bowl, *choices):
            self._set_up(scene)
        if scene.shows_constraint:
            self._draw_constraint(scene)
        else:
            self._draw_descents(scene)
        self._handle.show_at(self._handle_place(scene))
        self._show_keys(scene)
        self._show_cost_at(self._pointer)

    def _draw_constraint(self, scene: BowlScene) -> None:
        self._pinned_runs.changed()
        if not self._runs.changed(self.plane):
            return
        theme, constraint = self.theme, Constraint(self.plane)
        self._cut, region = constraint.errors, constraint.region()
        self.frame_calmly(*constraint.view(), self.has_equal_axes)
        self.ground.draw([Bands(self._rings), ZeroLines()])
        self.pinned.draw([])
        self.still.draw([])
        self.moving.draw(
            [
                Area(region, theme.good, 0.25),
                Line(region, theme.good, 1.6),
                Line(constraint.contour(), theme.run, 2.2),
                Dots(constraint.errors.centre, theme.text, 8),
                Dots(constraint.touch, theme.good, 20, "star"),
            ]
        )

    def _draw_descents(self, scene: BowlScene) -> None:
        leader, views = scene.leader, scene.views
        plane, runs = self.plane, [descent.run for descent in scene.descents]
        lengths, finished = scene.lengths, leader.index == len(leader.run.steps) - 1
        hand_line = scene.hand and scene.hand.weights.tolist()
        new_runs = self._runs.changed(
            plane, *runs, *lengths, finished, hand_line, views.answers_hidden
        )
        if new_runs:
            pairs = zip(runs, lengths, strict=True)
            self._paths = [plane.place(run.thetas[:length]) for run, length in pairs]
        self._cut = plane.slice_through(leader.theta)
        if self._in_3d:
            self._draw_surface(scene, new_runs)
        else:
            if new_runs:
                self._draw_paths(scene)
                self._fit_view(scene)
            self._draw_bowl()
            self._draw_progress(scene)

    def turn_to(self, camera: Camera) -> None:
        if camera != self.camera:
            self.camera = camera
            if self._shown:
                self.draw(self._shown)

    def _turn(self, right: float, down: float) -> None:
        self.turn_to(self.camera.turned(right, down))

    @property
    def _in_3d(self) -> bool:
        if self._shown is None or self._shown.shows_constraint:
            return False
        return self._shown.views.surface and not self.plane.is_line

    def _set_up(self, scene: BowlScene) -> None:
        bowl, views = scene.leader.run.bowl, scene.views
        plane = self.plane = Plane(bowl, views)
        is_wanted = plane.shares_scale if views.equal_axes is None else views.equal_axes
        self.has_equal_axes = is_wanted and not plane.is_line
        self._turner.is_on = self._in_3d
        self.show_axes(not self._in_3d)
        # An edit of the data or another penalty leaves the axes their meaning, and so their view.
        units = scene.source, bowl.design.target_label, bowl.scaling, bowl.scale_target
        looks = self._in_3d, self.has_equal_axes, scene.shows_constraint
        if not self._axes.changed(*units, plane.labels, *looks):
            return
        self.start_afresh()
        self._table = None
        self.x_axis.describe(plane.labels[0])
        self.y_axis.describe("J" if plane.is_line else plane.labels[1])
        if self._in_3d:
            self.clear_marks()
            self.frame_view(*VIEW, equal_axes=True)

    def _held_in_view(self, scene: BowlScene) -> list[Floats]:
        """The paths. Of a pinned run that diverges, only the start."""
        held = [
            path[:1] if descent.run.verdict == "diverged" and descent is not scene.leader else path
            for descent, path in zip(scene.descents, self._paths, strict=True)
        ]
        return held if scene.hand is None else [*held, self.plane.place(scene.hand.theta[None])]

    def _draw_surface(self, scene: BowlScene, new_runs: bool) -> None:
        plane, theme = self.plane, self.theme
        has_moved = self._backdrop.changed(self.camera) or not plane.is_whole
        if new_runs or has_moved or self._surface is None:
            rim = rim_around(self._cut, self._held_in_view(scene), float(plane.bowl.sds[-1]))
            self._surface = Surface(self._cut, rim, self.camera, self.has_equal_axes)
            self.ground.draw(surface_marks(plane, self._surface, scene, self._paths, theme))
        self.moving.draw(surface_progress(plane, self._surface, scene, self._paths, theme))

    def _draw_paths(self, scene: BowlScene) -> None:
        leader, (own, *others) = scene.leader, self._paths
        pinned = list(zip(scene.descents[1:], others, strict=True))
        drawn = [(descent.run, descent.colour, len(path)) for descent, path in pinned]
        if self._pinned_runs.changed(self.plane, drawn):
            self.pinned.draw([Line(path, descent.colour, 1.5, 0.9) for descent, path in pinned])
        marks: list[Mark] = []
        if leader.index < len(own) - 1:
            marks.append(Line(own, leader.colour, 1.4, 0.3))
        if not scene.views.answers_hidden:
            optimum = self.plane.place(self.plane.bowl.optimum)
            marks.append(Dots(optimum, self.theme.good, 24, "star"))
        self.still.draw(marks)

    def _fit_view(self, scene: BowlScene) -> None:
        run, held = scene.leader.run, self._held_in_view(scene)
        if not run.plan.descends:  # the view that a descent would have had
            held.append(self.plane.place(run.plan.start[None]))
        low, high = view_of(self.plane, held)
        if run.bowl.design.table is not self._table:
            self._edited_under = None if self._table is None else run.plan.settings
            self._table = run.bowl.design.table
        # The view only grows while the user moves the data or the line, so that they see them move.
        is_touched = scene.hand is not None or run.plan.settings == self._edited_under
        may_shrink = not is_touched or self._has_shown_divergence
        self._has_shown_divergence = run.verdict == "diverged"
        self.frame_calmly(low, high, self.has_equal_axes, may_shrink)

    def _draw_bowl(self) -> None:
        # Late in a run the slice moves by far less than a pixel.
        centre = self._cut.centre / self.frame().pixel[: len(self._cut.centre)]
        if not self._backdrop.changed(self.plane, *np.round(10 * centre)):
            return
        if self.plane.is_line:
            curve = self.plane.cost_curve(self._paths[0][0])
            self.ground.draw([self.grid_lines, Line(curve, self.theme.ridge)])
        else:
            creases = [ZeroLines()] if self.plane.bowl.l1 else []
            self.ground.draw([Bands(self._rings), *creases])

    def _rings(self, frame: Frame) -> Floats:
        return contour_rings(self._cut, frame.low, frame.high)[1]

    def _draw_progress(self, scene: BowlScene) -> None:
        plane, leader, detail = self.plane, scene.leader, scene.detail
        marks: list[Mark] = []
        if scene.selected_row is not None and not plane.is_line:
            frame = self.frame()
            ends = plane.exact_for_row(scene.selected_row, leader.theta, frame.low, frame.high)
            marks.append(Line(ends, self.theme.text, 1.2, 0.45))
        if scene.hand is not None:
            self.moving.draw([*marks, Dots(plane.place(scene.hand.theta), self.theme.hand, 14)])
            return
        head = plane.place(leader.theta)
        marks += [Dots(plane.place(each.theta), each.colour, 8) for each in scene.descents[1:]]
        if leader.run.plan.descends:
            marks += travelled(leader, self._paths[0], head)
            marks.append(Dots(self._paths[0][0], leader.colour, 12, "ring"))
        if detail and detail.step < leader.run.last_step:
            marks += self._arrows(detail, head)
        self.moving.draw(marks)

    def _arrows(self, detail: StepDetail, head: Floats) -> list[Mark]:
        marks: list[Mark] = [Arrow(head, self.plane.place(detail.next_theta), self.theme.text)]
        if detail.run.plan.stochastic:
            downhill = self.plane.place(full_gradient_step(detail))
            marks.append(Arrow(head, downhill, self.theme.good, dashed=True))
        return marks

    def _show_keys(self, scene: BowlScene) -> None:
        theme, is_flat = self.theme, not self._in_3d
        keys = []
        if scene.caption:
            keys.append(Key(scene.caption, theme.text, "none"))
        if scene.shows_constraint:
            keys.append(Key(tr("allowed"), theme.good, "area"))
            keys.append(Key(tr("equal errors"), theme.run))
            self.show_keys([*keys, Key(tr("least errors"), theme.text, "dot")])
            return
        if not (scene.caption or self.plane.is_whole):
            keys.append(Key(tr("a slice through this step's θ"), theme.muted, "none"))
        if scene.hand is not None:
            keys.append(Key(tr("your line"), theme.hand, "dot"))
        elif scene.is_own and is_flat and scene.leader.run.plan.stochastic:
            keys.append(Key(tr("this step"), theme.text))
            keys.append(Key(tr("full gradient"), theme.good, "dashed"))
        if scene.selected_row is not None and is_flat and not self.plane.is_line:
            text = tr("no error on row {row:,}", row=scene.selected_row + 1)
            keys.append(Key(text, theme.text, "faint"))
        hint = ""
        if self._handle.place is not None and scene.hand is None and not self._was_dragged:
            hint = tr("drag the ring to move the start")
        self.show_keys(keys, hint)

    def _handle_place(self, scene: BowlScene) -> Floats | None:
        if self._in_3d or scene.shows_constraint:
            return None
        if scene.hand is not None:
            return self.plane.place(scene.hand.theta)
        return self._paths[0][0] if scene.is_own and scene.leader.run.plan.descends else None

    def _move_handle(self, place: Floats) -> None:
        if (scene := self._shown) is None:
            return
        theta = self.plane.moved(scene.leader.run.plan.start, place[: len(self.plane.labels)])
        if scene.hand is not None:
            self.hand_dragged.emit(line_of(self.plane.bowl, theta))
        else:
            self._was_dragged = True
            self.start_dragged.emit(tuple(float(f"{value:.12g}") for value in theta))

    def _show_cost_at(self, pointer: Floats | None) -> None:
        self._pointer = pointer
        if pointer is None or self._shown is None or self._in_3d:
            self.overlay.draw([])
            return
        cost = float(self._cut.cost(pointer[: len(self.plane.labels)]))
        text = f"J = {show(cost)}"
        if self._shown.shows_constraint:
            text = tr("{cost} without the penalty", cost=text)
        self.overlay.draw([Label(pointer, text, self.theme.text, (10, -8), boxed=True)])
