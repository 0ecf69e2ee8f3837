"""J, or each θ, along the run."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.geometry.costs import CostAxes, index_level_with
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.panel import Panel
from gui.plot.guides import Cursor
from gui.plot.legend import BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, Key, Legend
from gui.plot.marks import Dots, Label, Line, Mark, xy
from gui.plot.plot import Plot, padded
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, add_choice

_FIRST_STAGE = 40  # steps; the view widens fourfold each time that the cursor nears its edge


def _axes() -> dict[str, str]:
    return {"steps": tr("step"), "epochs": tr("epoch"), "rows": tr("rows read")}


def _quantities() -> dict[str, str]:
    return {"cost": tr("Cost J(θ)"), "excess": tr("Excess cost J − J*"), "theta": tr("Each θ")}


def _reach(scene: Scene) -> int:
    """The last step in view."""
    reach = _FIRST_STAGE
    while reach < scene.step * 1.1:
        reach *= 4
    last = scene.run.last_step
    if scene.step == last and scene.views.cost_axis == "steps":  # show how slower pinned runs end
        return max(1, min(8 * last, max(run.last_step for run in scene.runs)))
    return max(1, min(reach, last))


class CostPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("cost", tr("Cost J(θ)"), theme)
        self.plot = Plot(theme, tr("The cost at each step"))
        tip = tr("What to draw, and against what. J − J* on a log axis shows the last approach.")
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        tip = tr("Each gridline is a multiple of the last.")
        self.log = self.switch(tr("Log"), tip, "cost_log")
        self.assemble([self.chooser, self.log], self.plot)
        self._setting, self._pins, self._run = ChangeDetector(), ChangeDetector(), ChangeDetector()
        self._own: list[tuple[Floats, str]] = []  # the run's curves, and their colours
        self._pinned_runs: list[Floats] = []

    def clear(self) -> None:
        self._setting.changed()
        self._pins.changed()
        self._run.changed()
        self.plot.clear_marks()

    def draw(self, scene: Scene) -> None:
        run, reach = scene.run, _reach(scene)
        axes = CostAxes.of(scene.views, scene.runs)
        if self._setting.changed(run.bowl, axes):
            self._describe(axes, run.bowl.design.size)
        if self._pins.changed(scene.pinned_runs, axes):
            self._draw_pinned_runs(scene, axes)
        finished = scene.step == run.last_step
        if self._run.changed(run, scene.pinned_runs, axes, reach, finished):
            self._draw_run(scene, axes, axes.position(run.plan, reach), finished)
        self.plot.moving.draw(self._progress(scene, axes, dotted=reach <= _FIRST_STAGE))

    def _progress(self, scene: Scene, axes: CostAxes, dotted: bool) -> list[Mark]:
        run, theta = scene.run, scene.theta[None]
        index, now = run.index_at(scene.step) + 1, axes.position(run.plan, scene.step)
        heights = axes.heights(run.bowl, theta, run.bowl.excess(theta))
        marks: list[Mark] = [Cursor(now, heights.max())]
        for pinned, curve in zip(scene.pinned_runs, self._pinned_runs, strict=False):
            level = index_level_with(pinned.run, run.plan, scene.step, axes.along)
            marks.append(Dots(curve[level], self.theme.pin_colours[pinned.place], 7))
        for (curve, colour), height in zip(self._own, heights.T, strict=True):
            head = xy([now], height)
            if not axes.of_theta:
                marks.append(Line(np.vstack([curve[:index], head]), colour, 2.2))
                marks += [Dots(curve[:index], colour, 5)] * dotted
            marks.append(Dots(head, colour, 7 if axes.of_theta else 9))
        return marks

    def _draw_pinned_runs(self, scene: Scene, axes: CostAxes) -> None:
        self._pinned_runs = [
            axes.curves(pinned.run)[0] for pinned in scene.pinned_runs if not axes.of_theta
        ]
        pairs = zip(scene.pinned_runs, self._pinned_runs, strict=False)
        self.plot.pinned.draw(
            [Line(curve, self.theme.pin_colours[r.place], 1.6) for r, curve in pairs]
        )

    def _draw_run(self, scene: Scene, axes: CostAxes, right: float, finished: bool) -> None:
        run, theme = scene.run, self.theme
        colours = theme.pin_colours * 2 if axes.of_theta else (theme.run, theme.held_out)
        self._own = list(zip(axes.curves(run), colours, strict=False))
        marks: list[Mark] = []
        for k, (curve, colour) in enumerate(self._own):
            if axes.of_theta:
                marks.append(Line(curve, colour, 1.6, 1 if k < len(theme.pin_colours) else 0.45))
            elif not finished:
                marks.append(Line(curve, colour, 1.6, 0.3))
        if not run.plan.descends:
            right = max([1.0, *(curve[-1, 0] for curve in self._pinned_runs)])
        levels = [curve[curve[:, 0] <= right, 1] for curve, _ in self._own]
        for pinned, curve in zip(scene.pinned_runs, self._pinned_runs, strict=False):
            # One that diverges may leave by the top, or it would flatten the rest.
            end = 1 if pinned.run.verdict == "diverged" else None
            levels.append(curve[curve[:, 0] <= right, 1][:end])
        if (least := axes.minimum(run.bowl)) is not None:
            levels.append(np.array([least]))
            marks.append(
                Line(xy([-right, 2 * right], [least, least]), theme.good, 1.4, dashed=True)
            )
            marks.append(Label(np.array([right, least]), tr("minimum"), theme.good, (-8, 1)))
        if not (run.plan.descends or scene.pinned_runs):
            middle = np.array([right / 2, levels[0][0]])
            marks.append(Label(middle, tr("No steps: solved directly."), theme.muted, (0, -8)))
        self.plot.still.draw([*marks, self._legend(scene, axes, right)])
        heights = np.concatenate(levels)
        low, high = padded(np.clip(heights[np.isfinite(heights)], -1e149, 1e149)[:, None], 0.08)
        low -= 0.05 * (high - low) * (least is not None)  # room for its label
        self.plot.frame_calmly(np.append(-0.02 * right, low), np.append(1.08 * right, high))

    def _legend(self, scene: Scene, axes: CostAxes, right: float) -> Legend:
        theme, design = self.theme, scene.run.bowl.design
        keys = [Key(pinned.name, theme.pin_colours[pinned.place]) for pinned in scene.pinned_runs]
        if axes.of_theta:
            keys = [
                Key(design.symbol(j), colour, "line" if j < len(theme.pin_colours) else "faint")
                for j, (_, colour) in enumerate(self._own)
            ]
        elif len(self._own) > 1:
            keys = [Key(tr("training"), theme.run), Key(tr("held out"), theme.held_out), *keys]
        elif keys:
            keys = [Key(tr("this run"), theme.run), *keys]
        across = np.linspace(0, right, 24)
        drawn = [*(curve for curve, _ in self._own), *self._pinned_runs] if keys else []
        crowd = [xy(across, np.interp(across, curve[:, 0], curve[:, 1])) for curve in drawn]
        return Legend(keys, (TOP_RIGHT, BOTTOM_LEFT, TOP_LEFT), np.array(crowd).reshape(-1, 2))

    def _describe(self, axes: CostAxes, parameters: int) -> None:
        self.plot.start_afresh()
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
