"""The data, and what the current θ makes of it."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.geometry.costs import index_level_with
from engine.geometry.fit_views import AgainstFeature, ByRow, FitView, fit_view
from engine.model.equation import unscaled
from engine.problem.points import drawn_points, sampling_note
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.panel import Panel
from gui.plot.legend import BOTTOM_LEFT, BOTTOM_RIGHT, TOP_LEFT, TOP_RIGHT, Key, Legend
from gui.plot.marks import Dots, Label, Line, Mark, Segments, xy
from gui.plot.plot import Plot, padded
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, add_choice

_MOST_RESIDUALS = 600
_GHOSTS = 6


class FitPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("fit", tr("Fit"), theme)
        self.plot = Plot(theme, tr("The data and the fitted line"))
        self.plot.hovered.connect(self._hover)
        tip = tr(
            "With several features, a line shows one while the others are held at their means."
        )
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        self.assemble([self.chooser], self.plot)
        self._view: FitView
        self._crowd: Floats  # where the data is, which the legend keeps clear of
        self._home: tuple[Floats, Floats]
        self._sample_note = Legend([])
        self._setting = ChangeDetector()
        self._axes = ChangeDetector()
        self._marks: list[Mark] = []
        self._pointer: Floats | None = None

    def clear(self) -> None:
        self._setting.changed()
        self.plot.clear_marks()

    def draw(self, scene: Scene) -> None:
        bowl, views = scene.run.bowl, scene.views
        if self._setting.changed(bowl, views.fit, views.fit_feature):
            self._set_up(scene)
        view, theme = self._view, self.theme
        training, _ = drawn_points(bowl.design)
        with np.errstate(over="ignore", invalid="ignore"):
            weights = unscaled(bowl, scene.theta)
            x, y = view.points(training, weights)
            on_model = xy(x, view.targets(training, weights))
            marks: list[Mark] = []
            if len(x) <= _MOST_RESIDUALS:
                marks.append(Segments(xy(x, y), on_model, theme.run, 0.5 if len(x) < 50 else 0.16))
            if view.points_move:
                marks += self._data_marks(scene, weights)
            if isinstance(view, AgainstFeature):
                marks += self._curves(scene, view, weights)
            elif isinstance(view, ByRow):
                marks.append(self._dots(on_model, theme.run))
            if scene.detail and scene.run.plan.stochastic:
                lit = xy(*view.points(scene.detail.batch, weights))
                marks.append(Dots(lit, theme.lit, 12 if len(lit) < 10 else 8, "diamond"))
        self._frame(np.append(y, on_model[:, 1]) if scene.run.verdict == "diverged" else None)
        self._marks = [*marks, self._legend(scene), self._sample_note]
        self._hover(self._pointer)

    def _set_up(self, scene: Scene) -> None:
        bowl, plot, theme = scene.run.bowl, self.plot, self.theme
        view = self._view = fit_view(bowl, scene.views)
        training, held_out = drawn_points(bowl.design)
        exact = unscaled(bowl, bowl.optimum)
        column = view.column if isinstance(view, AgainstFeature) else None
        plot.x_axis.describe(view.x_label, whole=isinstance(view, ByRow), column=column)
        plot.y_axis.describe(view.y_label)
        if self._axes.changed(bowl.design.table, view.x_label, view.y_label):
            plot.start_afresh()
        places = [xy(*view.points(points, exact)) for points in (training, held_out)]
        low, high = padded(np.vstack([*places, xy(places[0][:, 0], training.actual)]))
        flat = float(unscaled(bowl, np.zeros_like(exact))[0]) * bowl.design.intercept
        span = high[1] - low[1]
        if 0 < low[1] - flat < 0.6 * span:
            low[1] = flat - 0.04 * span  # so that the line of θ = 0 shows
        marks: list[Mark] = [plot.grid_lines]
        if isinstance(view, AgainstFeature):
            marks.append(Line(xy(*view.curve(exact)), theme.good, 1.6, dashed=True))
            self.chooser.show_choice(tr("Line: {name}", name=view.x_label), 22)
        elif isinstance(view, ByRow):
            self.chooser.show_choice(tr("By row"))
        else:
            marks.append(
                Line(np.array([[low[0]] * 2, [high[0]] * 2]), theme.good, 1.6, dashed=True)
            )
            self.chooser.show_choice(tr("Predicted against actual"), 30)
        notes = [Key(note, theme.muted, "none") for note in sampling_note(bowl.design)]
        self._sample_note = Legend(notes, (BOTTOM_RIGHT,))
        plot.ground.draw(marks + ([] if view.points_move else self._data_marks(scene, exact)))
        self._home = low, high
        self._crowd = np.vstack(places)[:: 1 + len(places[0]) // 200]

    def _frame(self, runaway: Floats | None) -> None:
        """The view of the data, made taller in stages to keep a diverging fit in it."""
        low, high = self._home
        middle, half = (low + high) / 2, (high - low) / 2
        if runaway is not None:
            furthest = np.abs(np.nan_to_num(runaway).clip(-1e140, 1e140) - middle[1]).max()
            half[1] *= 3.0 ** np.ceil(np.log(max(furthest / half[1], 1)) / np.log(3))
        self.plot.frame_view(middle - half, middle + half)

    def _dots(self, points: Floats, colour: str) -> Dots:
        few, many = len(points) < 40, len(points) > 250
        return Dots(points, colour, 9.5 if few else 4.5 if many else 6, opacity=1 if few else 0.7)

    def _data_marks(self, scene: Scene, weights: Floats) -> list[Mark]:
        training, held_out = drawn_points(scene.run.bowl.design)
        dots = self._dots(xy(*self._view.points(training, weights)), self.theme.data)
        held = xy(*self._view.points(held_out, weights))
        return [dots, Dots(held, self.theme.held_out, dots.size * 0.85, "ring")]

    def _curves(self, scene: Scene, view: AgainstFeature, weights: Floats) -> list[Mark]:
        run, theme = scene.run, self.theme
        marks: list[Mark] = []
        index = run.index_at(scene.step)
        if not (view.points_move or scene.pinned_runs):
            for theta in run.thetas[max(0, index - _GHOSTS) : index]:
                marks.append(Line(xy(*view.curve(unscaled(run.bowl, theta))), theme.run, 0, 0.18))
        for pinned in scene.pinned_runs:
            design = pinned.run.bowl.design
            if view.x_label in design.inputs and design.target is run.bowl.design.target:
                level = index_level_with(pinned.run, run.plan, scene.step, scene.views.cost_axis)
                own = view if design is run.bowl.design else AgainstFeature(design, view.x_label)
                curve = own.curve(unscaled(pinned.run.bowl, pinned.run.thetas[level]))
                marks.append(Line(xy(*curve), theme.pin_colours[pinned.place], 1.5))
        return [*marks, Line(xy(*view.curve(weights)), theme.run, 2.6)]

    def _legend(self, scene: Scene) -> Legend:
        theme, view, plan = self.theme, self._view, scene.run.plan
        now = tr("step {step:,}", step=scene.step) if plan.descends else tr("normal equation")
        if isinstance(view, AgainstFeature):
            keys = [Key(tr("exact"), theme.good, "dashed")] * plan.descends + [Key(now, theme.run)]
        elif isinstance(view, ByRow):
            keys = [Key(tr("actual"), theme.data, "dot"), Key(now, theme.run, "dot")]
        else:
            keys = [Key(tr("perfect"), theme.good, "dashed"), Key(now, theme.data, "dot")]
        if plan.stochastic:
            keys.append(Key(tr("this batch"), theme.lit, "diamond"))
        if plan.bowl.design.rows_held_out:
            keys.append(Key(tr("held out"), theme.held_out, "ring"))
        return Legend(keys, (TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT), self._crowd)

    def _hover(self, pointer: Floats | None) -> None:
        self._pointer = pointer
        if self.scene is None:
            return
        marks = list(self._marks)
        if pointer is not None:
            bowl = self.scene.run.bowl
            training = drawn_points(bowl.design)[0]
            with np.errstate(over="ignore", invalid="ignore"):
                places = xy(*self._view.points(training, unscaled(bowl, self.scene.theta)))
            if (near := self.plot.nearest(places, pointer)) is not None:
                name = tr("row {row:,}", row=int(training.rows[near]) + 1)
                marks.append(Label(places[near], name, self.theme.text, (6, -6), boxed=True))
        self.plot.moving.draw(marks)

    def _fill_menu(self, menu: QMenu) -> None:
        if self.scene is None:
            return
        shown = self.views.fit
        for kind, text in (("predicted", tr("Predicted against actual")), ("rows", tr("By row"))):
            add_choice(menu, text, shown == kind, partial(self.request, fit=kind))
        menu.addSeparator()
        for name in self.scene.run.bowl.design.inputs:
            chosen = shown == "line" and self._view.x_label == name
            choose = partial(self.request, fit="line", fit_feature=name)
            add_choice(menu, tr("Line: {name}", name=name), chosen, choose)
