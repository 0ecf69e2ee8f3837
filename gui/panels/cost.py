"""J, or each θ, along the run."""

from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.geometry.costs import CostAxes, index_level_with, part_that_matters
from engine.geometry.extent import padded
from engine.geometry.hand_fit import hand_fit
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.panel import Panel
from gui.plot.guides import Cursor
from gui.plot.legend import BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, Key, Legend
from gui.plot.marks import Dots, Label, Line, Mark, xy
from gui.plot.plot import Plot
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, add_choice

_FIRST_STAGE = 40  # steps; the view widens fourfold each time that the cursor nears its edge


def _axes() -> dict[str, str]:
    return {"steps": tr("step"), "epochs": tr("epoch"), "rows": tr("rows read")}


def _quantities() -> dict[str, str]:
    return {"cost": tr("Cost J(θ)"), "excess": tr("Excess cost J − J*"), "theta": tr("Each θ")}


def _first_stage_holding(step: int) -> int:
    stage = _FIRST_STAGE
    while stage < step * 1.1:
        stage *= 4
    return stage


class CostPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("cost", tr("Cost J(θ)"), theme)
        self.plot = Plot(theme, tr("The cost at each step"))
        tip = tr("What to draw, and against what. J − J* on a log axis shows the last approach.")
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        tip = tr("Each gridline is a multiple of the last.")
        self.log = self.switch(tr("Log"), tip, "cost_log")
        self.assemble([self.chooser, self.log], self.plot)
        self._setting, self._pins = ChangeDetector(), ChangeDetector()
        self._run, self._view = ChangeDetector(), ChangeDetector()
        self._own: list[Floats] = []  # the run's curves
        self._pinned: list[Floats] = []
        self._left_out: list[str] = []  # the names of pinned runs that have no curve
        self._matters = 1.0  # how far along the axis anything visibly changes

    def clear(self) -> None:
        for detector in (self._setting, self._pins, self._run, self._view):
            detector.changed()
        self.plot.clear_marks()
        self.plot.show_axes(False)

    def draw(self, scene: Scene) -> None:
        run, design = scene.run, scene.run.bowl.design
        # Costs of different targets have no common scale, so those runs get no curve.
        everyone = scene.pinned_runs
        alike = [p for p in everyone if p.run.bowl.design.target_label == design.target_label]
        self._left_out = [pinned.name for pinned in everyone if pinned not in alike]
        if self._left_out:
            scene = replace(scene, pinned_runs=tuple(alike))
        axes = CostAxes.of(scene.views, scene.runs)
        if self._setting.changed(scene.source, design.target_label, design.size, axes):
            self._describe(axes, design.size)
        # With the answers hidden, only the past is drawn, so each step changes everything.
        known_until = scene.cursor if scene.views.answers_hidden else None
        if self._pins.changed(scene.pinned_runs, axes, known_until):
            self._draw_pinned_runs(scene, axes)
        if self._run.changed(run, scene.pinned_runs, axes, known_until):
            known = None if known_until is None else run.index_at(scene.step) + 1
            self._own = [curve[:known] for curve in axes.curves(run)]
            self._matters = part_that_matters(self._own, self._pinned)
        right, finished = self._right_edge(scene, axes), scene.step == run.last_step
        if self._view.changed(run, everyone, axes, known_until, right, finished):
            self._draw_run(scene, axes, right, finished)
        self.plot.moving.draw(self._progress(scene, axes, right) + self._hand_marks(scene, axes))

    def _right_edge(self, scene: Scene, axes: CostAxes) -> float:
        plan = scene.run.plan
        stage = axes.position(plan, _first_stage_holding(scene.cursor))
        if scene.views.answers_hidden:
            return stage
        if plan.descends and 2.5 * stage < self._matters:
            return stage
        return self._matters or axes.position(plan, 1)

    def _colours(self, axes: CostAxes) -> tuple[str, ...]:
        theme = self.theme
        colours = theme.pin_colours * 2 if axes.of_theta else (theme.run, theme.held_out)
        return colours[: len(self._own)]

    def _progress(self, scene: Scene, axes: CostAxes, right: float) -> list[Mark]:
        """A run that goes on past the right edge keeps its dot there."""
        run, theta = scene.run, scene.theta[None]
        index, now = run.index_at(scene.step) + 1, axes.position(run.plan, scene.step)
        heights = axes.heights(run.bowl, theta, run.bowl.excess(theta))
        marks: list[Mark] = [Cursor(now, heights.max())] if now <= right else []
        for pinned, curve in zip(scene.pinned_runs, self._pinned, strict=False):
            x, y = curve[index_level_with(pinned.run, run.plan, scene.cursor, axes.along)]
            marks.append(Dots(xy([min(x, right)], [y]), self.theme.pin_colours[pinned.place], 7))
        is_dotted = right <= axes.position(run.plan, 3 * _FIRST_STAGE)
        for curve, colour, height in zip(self._own, self._colours(axes), heights.T, strict=True):
            head = xy([min(now, right)], height)
            if not axes.of_theta:
                so_far = curve[: min(index, np.searchsorted(curve[:, 0], right, "right"))]
                marks.append(Line(np.vstack([so_far, head]), colour, 2.2))
                if is_dotted:
                    marks.append(Dots(so_far[:_FIRST_STAGE], colour, 5))
            marks.append(Dots(head, colour, 7 if axes.of_theta else 9))
        if now > right and not scene.pinned_runs:
            text = tr("flat up to step {step:,}", step=scene.step)
            marks.append(Label(np.array([right, heights.max()]), text, self.theme.muted, (-2, -9)))
        return marks

    def _hand_marks(self, scene: Scene, axes: CostAxes) -> list[Mark]:
        hand = hand_fit(scene.run.bowl, scene.views)
        if hand is None or axes.of_theta:
            return []
        height = axes.heights(hand.bowl, hand.theta[None], np.array([hand.excess]))[0, 0]
        level = xy([self.plot.frame().low[0], self.plot.frame().high[0]], [height, height])
        name = Label(level.mean(axis=0), tr("your line"), self.theme.hand, (0, -1))
        return [Line(level, self.theme.hand, 1.6), name]

    def _draw_pinned_runs(self, scene: Scene, axes: CostAxes) -> None:
        self._pinned, marks = [], []
        for pinned in () if axes.of_theta else scene.pinned_runs:
            curve = axes.curves(pinned.run)[0]
            if scene.views.answers_hidden:
                level = index_level_with(pinned.run, scene.run.plan, scene.cursor, axes.along)
                curve = curve[: level + 1]
            self._pinned.append(curve)
            marks.append(Line(curve, self.theme.pin_colours[pinned.place], 1.6))
        self.plot.pinned.draw(marks)

    def _draw_run(self, scene: Scene, axes: CostAxes, right: float, finished: bool) -> None:
        run, theme = scene.run, self.theme
        marks: list[Mark] = []
        for k, (curve, colour) in enumerate(zip(self._own, self._colours(axes), strict=True)):
            if axes.of_theta:
                marks.append(Line(curve, colour, 1.6, 1 if k < len(theme.pin_colours) else 0.45))
            elif not finished:
                marks.append(Line(curve, colour, 1.6, 0.3))
        levels = [curve[curve[:, 0] <= right, 1] for curve in self._own]
        for pinned, curve in zip(scene.pinned_runs, self._pinned, strict=False):
            # One that diverges may leave by the top, or it would flatten the rest.
            end = 1 if pinned.run.verdict == "diverged" else None
            levels.append(curve[curve[:, 0] <= right, 1][:end])
        least = None if scene.views.answers_hidden else axes.minimum(run.bowl)
        if least is not None:
            levels.append(np.array([least]))
            marks.append(
                Line(xy([-right, 2 * right], [least, least]), theme.good, 1.4, dashed=True)
            )
            minima = [axes.minimum(pinned.run.bowl) for pinned in scene.pinned_runs]
            is_shared = all(each is not None and np.isclose(each, least) for each in minima)
            name = tr("minimum") if is_shared else tr("this run's minimum")
            marks.append(Label(np.array([right, least]), name, theme.good, (-8, 1)))
        self.plot.still.draw([*marks, self._legend(scene, axes, right)])
        heights = np.concatenate(levels)
        low, high = padded(np.clip(heights[np.isfinite(heights)], -1e149, 1e149)[:, None], 0.08)
        if least is not None:
            low -= 0.05 * (high - low)  # room for its label
        self.plot.frame_calmly(np.append(-0.02 * right, low), np.append(1.05 * right, high))

    def _legend(self, scene: Scene, axes: CostAxes, right: float) -> Legend:
        theme, design = self.theme, scene.run.bowl.design
        keys = [Key(pinned.name, theme.pin_colours[pinned.place]) for pinned in scene.pinned_runs]
        if axes.of_theta:
            keys = [
                Key(design.symbol(j), colour, "line" if j < len(theme.pin_colours) else "faint")
                for j, colour in enumerate(self._colours(axes))
            ]
        elif len(self._own) > 1:
            keys = [Key(tr("training"), theme.run), Key(tr("held out"), theme.held_out), *keys]
        elif keys:
            keys = [Key(tr("this run"), theme.run), *keys]
        across = np.linspace(0, right, 24)
        drawn = [*self._own, *self._pinned] if keys else []
        crowd = [xy(across, np.interp(across, curve[:, 0], curve[:, 1])) for curve in drawn]
        for name in self._left_out:
            keys.append(Key(tr("another target, not drawn: {run}", run=name), theme.muted, "none"))
        return Legend(keys, (TOP_RIGHT, BOTTOM_LEFT, TOP_LEFT), np.array(crowd).reshape(-1, 2))

    def _describe(self, axes: CostAxes, parameters: int) -> None:
        self.plot.start_afresh()
        self.plot.show_axes(True)
        self.plot.ground.draw([self.plot.grid_lines])
        self.plot.x_axis.describe(_axes()[axes.along], whole=axes.along != "epochs")
        self.plot.y_axis.describe(axes.label(parameters), axes.logarithmic)
        self.title.setText(_quantities()[axes.quantity])
        self.chooser.show_choice(tr("by {axis}", axis=_axes()[axes.along]))
        self.log.setChecked(axes.logarithmic)
        self.log.setEnabled(not axes.of_theta)

    def _fill_menu(self, menu: QMenu) -> None:
        for axis, name in _axes().items():
            choose = partial(self.request, cost_axis=axis)
            add_choice(menu, tr("by {axis}", axis=name), self.views.cost_axis == axis, choose)
        menu.addSeparator()
        for quantity, name in _quantities().items():
            choose = partial(self.request, cost_quantity=quantity)
            add_choice(menu, name, self.views.cost_quantity == quantity, choose)
