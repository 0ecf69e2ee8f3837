"""J, or each θ, along the run."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from engine.arrays import Floats
from engine.geometry.costs import cost_units, index_level_with, position, positions
from engine.run import Run
from engine.text import tr
from gui.panels.panel import Memo, Panel
from gui.plot.legend import BOTTOM_LEFT, TOP_LEFT, TOP_RIGHT, Key, Legend
from gui.plot.marks import Dots, Label, Line, Mark, xy
from gui.plot.plot import Cursor, GridLines, Plot, padded
from gui.scene import Scene
from gui.theme import Theme
from gui.widgets.controls import MenuButton, add_choice

_FIRST_STAGE = 40  # steps; the view widens fourfold each time that the cursor nears its edge
_MOST_THETAS = 14


def _axes() -> dict[str, str]:
    return {"steps": tr("step"), "epochs": tr("epoch"), "rows": tr("rows read")}


def _quantities() -> dict[str, str]:
    return {"cost": tr("Cost J(θ)"), "excess": tr("Excess cost J − J*"), "theta": tr("Each θ")}


class CostPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("cost", tr("Cost J(θ)"), theme)
        self.plot = Plot(theme, tr("The cost at each step"))
        tip = tr("What to draw, and against what. J − J* on a log axis shows the last approach.")
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        self.log = self.switch(
            tr("Log"), tr("Each gridline is a multiple of the last."), "cost_log"
        )
        self.assemble([self.chooser, self.log], self.plot)
        self._curves = Memo()
        self._axes = Memo()
        self._own: list[tuple[Floats, str]] = []  # the run's curves, and their colours
        self._rivals: list[Floats] = []

    def clear(self) -> None:
        self._curves.changed()
        self.plot.clear_marks()

    def draw(self, scene: Scene) -> None:
        run, views, theme = scene.run, scene.views, self.theme
        reach = self._reach(scene)
        shown = views.cost_axis, views.cost_quantity, views.cost_log
        if self._axes.changed(run.bowl, *shown):
            self.plot.zoomed = False
        if self._curves.changed(run, scene.rivals, reach, *shown):
            self._set_up(scene, reach)
        index = run.index_at(scene.step) + 1
        now = float(position(run.plan, np.array(float(scene.step)), views.cost_axis))
        marks: list[Mark] = [Cursor(now)]
        heights = self._heights(scene, scene.theta[None], run.bowl.excess(scene.theta[None]), run)
        single = views.cost_quantity != "theta"
        for (curve, colour), height in zip(self._own, heights.T, strict=False):
            head = xy([now], height)
            if single:
                marks.append(Line(np.vstack([curve[:index], head]), colour, 2.2))
                if reach <= _FIRST_STAGE:
                    marks.append(Dots(curve[:index], colour, 5))
            marks.append(Dots(head, colour, 9 if single else 7))
        for rival, curve in zip(scene.rivals, self._rivals, strict=False):
            level = index_level_with(rival.run, run.plan, scene.step, views.cost_axis)
            marks.append(Dots(curve[level], theme.rivals[rival.place], 7))
        self.plot.moving.draw(marks)

    def _reach(self, scene: Scene) -> int:
        """The last step in view."""
        reach = _FIRST_STAGE
        while reach < scene.step * 1.1:
            reach *= 4
        return max(1, min(reach, scene.run.last_step))

    def _heights(self, scene: Scene, thetas: Floats, excess: Floats, run: Run) -> Floats:
        """A column for each curve of the run: its cost and hold-out cost, or its θ."""
        if scene.views.cost_quantity == "theta":
            return thetas[:, :_MOST_THETAS]
        if scene.views.cost_quantity == "excess":
            return self._placed(scene, run, excess[:, None])
        costs = [run.bowl.minimum + excess]
        if run is scene.run and (held_out := run.bowl.held_out_cost(thetas)) is not None:
            costs.append(held_out)
        return self._placed(scene, run, np.column_stack(costs))

    def _placed(self, scene: Scene, run: Run, costs: Floats) -> Floats:
        unit = cost_units(scene.runs)[scene.runs.index(run)]
        with np.errstate(over="ignore"):
            if not scene.views.cost_log:
                return costs * unit
        # A perfect fit has no logarithm, so the drawn cost has a floor.
        return np.log10(np.maximum(costs, 1e-24 * run.bowl.sds[-1] ** 2)) + np.log10(unit)

    def _set_up(self, scene: Scene, reach: int) -> None:
        run, views, theme, plot = scene.run, scene.views, self.theme, self.plot
        thetas = views.cost_quantity == "theta"

        def curves(of: Run) -> list[Floats]:
            along = positions(of, views.cost_axis)
            return [xy(along, each) for each in self._heights(scene, of.thetas, of.excess, of).T]

        colours = theme.rivals * 2 if thetas else (theme.run, theme.held_out)
        self._own = list(zip(curves(run), colours, strict=False))
        self._rivals = [] if thetas else [curves(rival.run)[0] for rival in scene.rivals]
        marks: list[Mark] = [GridLines(plot)]
        for rival, curve in zip(scene.rivals, self._rivals, strict=False):
            marks.append(Line(curve, theme.rivals[rival.place], 1.6))
        for k, (curve, colour) in enumerate(self._own):
            dashed = thetas and k >= len(theme.rivals) and not run.plan.noisy
            marks.append(Line(curve, colour, 1.6, 1 if thetas else 0.3, dashed))

        right = float(position(run.plan, np.array(float(reach)), views.cost_axis))
        if not run.plan.descends:
            right = max([1.0, *(curve[-1, 0] for curve in self._rivals)])
        levels = [curve[curve[:, 0] <= right, 1] for curve, _ in self._own]
        for rival, curve in zip(scene.rivals, self._rivals, strict=False):
            # One that diverges may leave by the top, or it would flatten the rest.
            end = 1 if rival.run.verdict == "diverged" else None
            levels.append(curve[curve[:, 0] <= right, 1][:end])
        if views.cost_quantity == "cost":
            least = self._placed(scene, run, np.array([run.bowl.minimum]))
            exact = views.cost_log and run.bowl.minimum < 1e-20 * run.bowl.sds[-1] ** 2
            levels += [] if exact else [least]
            marks.append(
                Line(xy([-1e3 * right, 1e3 * right], least[[0, 0]]), theme.good, 1.4, dashed=True)
            )
            marks.append(Label(np.array([right, least[0]]), tr("minimum"), theme.good, (-8, 1)))
        if not (run.plan.descends or scene.rivals):
            middle = np.array([right / 2, levels[0][0]])
            marks.append(Label(middle, tr("No steps: solved directly."), theme.muted, (0, -22)))
        heights = np.concatenate(levels)
        low, high = padded(np.clip(heights[np.isfinite(heights)], -1e149, 1e149)[:, None], 0.08)
        low -= 0.05 * (high - low) * (views.cost_quantity == "cost")  # room for the label
        plot.ground.draw(marks)
        across = np.linspace(0, right, 24)
        drawn = [*(curve for curve, _ in self._own), *self._rivals]
        crowd = np.vstack([xy(across, np.interp(across, *curve.T)) for curve in drawn])
        plot.still.draw([Legend(self._keys(scene), (TOP_RIGHT, BOTTOM_LEFT, TOP_LEFT), crowd)])
        plot.frame_view(np.append(-0.015 * right, low), np.append(1.015 * right, high))
        self._describe(scene)

    def _keys(self, scene: Scene) -> list[Key]:
        theme, design = self.theme, scene.run.bowl.design
        if scene.views.cost_quantity == "theta":
            return [
                Key(design.symbol(j), colour, "line" if j < len(theme.rivals) else "dashed")
                for j, (_, colour) in enumerate(self._own)
            ]
        keys = [Key(rival.name, theme.rivals[rival.place]) for rival in scene.rivals]
        if len(self._own) > 1:
            return [Key(tr("training"), theme.run), Key(tr("held out"), theme.held_out), *keys]
        return [Key(tr("this run"), theme.run), *keys] if keys else []

    def _describe(self, scene: Scene) -> None:
        views = scene.views
        thetas = views.cost_quantity == "theta"
        label = {"cost": "J", "excess": "J − J*", "theta": "θ"}[views.cost_quantity]
        if not thetas and len(set(cost_units(scene.runs))) > 1:
            label = tr("{cost}, in the target's units", cost=label)
        if thetas and scene.run.bowl.design.size > _MOST_THETAS:
            label = tr("the first {count} θ", count=_MOST_THETAS)
        self.plot.x_axis.describe(_axes()[views.cost_axis], whole=views.cost_axis != "epochs")
        self.plot.y_axis.describe(label, logarithmic=views.cost_log and not thetas)
        self.title.setText(_quantities()[views.cost_quantity])
        self.chooser.show_choice(tr("by {axis}", axis=_axes()[views.cost_axis]))
        self.log.setChecked(views.cost_log and not thetas)
        self.log.setEnabled(not thetas)

    def _fill_menu(self, menu: QMenu) -> None:
        for axis, name in _axes().items():
            choose = partial(self.request, cost_axis=axis)
            add_choice(menu, tr("by {axis}", axis=name), self.views.cost_axis == axis, choose)
        menu.addSeparator()
        for quantity, name in _quantities().items():
            choose = partial(self.request, cost_quantity=quantity)
            add_choice(menu, name, self.views.cost_quantity == quantity, choose)
