"""The data, and what the current θ makes of it."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.descent.plan import Plan
from engine.geometry.editable import EditableColumns, editable_in
from engine.geometry.fit_curves import with_excluded_rows
from engine.geometry.fit_framing import FitFraming
from engine.geometry.fit_views import AgainstFeature, ByRow, FitView, fit_view, prediction_place
from engine.geometry.groups import groups_of
from engine.geometry.hand_fit import HandFit, can_fit_by_hand, hand_fit, handle_places
from engine.geometry.leading_terms import leading_input
from engine.model.statistics import supports_inference, t_quantile
from engine.problem.bowl import Bowl
from engine.setups.source import Data
from engine.setups.views import Views
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.fit_marks import FitMarks, Placed, data_dots
from gui.panels.fit_menu import fill_fit_menu
from gui.panels.hand_bar import HandBar
from gui.panels.panel import Panel
from gui.plot.legend import Key
from gui.plot.marks import Dots, Label, Line, Mark
from gui.plot.plot import Plot
from gui.plot.point_editor import PointEditor
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, toggle
from gui.widgets.layouts import column, holder

_QUICK_CELLS = 20_000  # a table this small is fitted again within the frame


@dataclass(frozen=True, eq=False)
class Sketch:
    """Points that give no fit yet."""

    source: Data
    columns: EditableColumns
    excluded: tuple[int, ...]
    selected_row: int | None
    views: Views


class FitPanel(Panel):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("fit", tr("Fit"), theme)
        self._workers = workers
        self.plot = Plot(theme, tr("The data and the fitted line"))
        keys = tr(
            "N and P select a point or a handle, and Alt with an arrow moves it. "
            "X excludes the point, Del deletes it, and A adds one."
        )
        self.plot.setAccessibleDescription(keys)
        self.plot.released.connect(self._redraw)
        self.plot.key_strip.keeps_a_line = True
        self.editor = PointEditor(self.plot)
        self.hand_bar = HandBar(self.plot)
        self.hand_bar.views_requested.connect(self.views_requested)
        tip = tr(
            "With several features, a line shows one while the others are held at their means."
        )
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        tip = tr("Click in the plot to add a point. A right click on a point can delete it.")
        self.drawing = toggle(tr("Add points"), tip, self._flip_drawing)
        tip = tr("Drag a line yourself, and see where it lies on the contours.")
        self.by_hand = toggle(tr("By hand"), tip, self._flip_by_hand)
        body = holder(column(self.plot, self.hand_bar, spacing=0, grow=self.plot))
        self.assemble([self.chooser, self.drawing, self.by_hand], body)
        self._view: FitView
        self._marks: FitMarks
        self._framing = FitFraming()
        self._view_inputs, self._marks_inputs = ChangeDetector(), ChangeDetector()
        self._axes, self._ground = ChangeDetector(), ChangeDetector()
        self._excluding = ChangeDetector()
        self._with_excluded: Bowl | None = None
        self._has_scipy = False
        self._prediction: tuple[dict[str, float], float] | None = None
        self._sketch: Sketch | None = None

    def mark_prediction(self, inputs: dict[str, float] | None, value: float) -> None:
        prediction = None if inputs is None else (inputs, value)
        if prediction != self._prediction:
            self._prediction = prediction
            self.show_scene(self.scene)

    def show_sketch(self, sketch: Sketch | None) -> None:
        """What to draw while there is no scene."""
        self._sketch = sketch
        if self.scene is None:
            self.clear()

    def clear(self) -> None:
        for detector in (self._view_inputs, self._marks_inputs, self._ground, self._excluding):
            detector.changed()
        self.plot.clear_marks()
        self.hand_bar.show_hand(None, Views())
        self.editor.clear()
        self.editor.columns = None
        self.plot.show_axes(self._sketch is not None)
        if self._sketch is not None:
            self._draw_sketch(self._sketch)
        self._show_tools(self._sketch.views if self._sketch else Views(), can_fit_by_hand=False)

    def _draw_sketch(self, sketch: Sketch) -> None:
        plot, columns, places = self.plot, sketch.columns, sketch.columns.places()
        plot.x_axis.describe(shown(columns.x.name), column=columns.x)
        plot.y_axis.describe(columns.y_label)
        self._use_axes(sketch.source, shown(columns.x.name), columns.y_label, sketch.views.view)
        if not plot.is_held:
            self._framing.hold(places)
            plot.frame_view(*self._framing.extent)
        rows = np.arange(len(places))
        is_excluded = np.isin(rows, sketch.excluded)
        dots = data_dots(places[~is_excluded], self.theme.data, len(rows))
        crosses = Dots(places[is_excluded], self.theme.faint, 9.5, "cross")
        plot.ground.draw([plot.grid_lines, dots, crosses])
        self.editor.columns = columns
        self.editor.show_rows(rows, places, sketch.selected_row, sketch.excluded)
        plot.show_keys([], self._hint(sketch.views))

    def draw(self, scene: Scene) -> None:
        views, bowl = scene.views, scene.run.bowl
        hand = hand_fit(bowl, views)
        self._choose_view(scene, hand)
        marks = self._marks
        with np.errstate(over="ignore", invalid="ignore"):
            weights = bowl.unscaled(scene.theta) if hand is None else hand.weights
        placed = marks.placed(weights)
        self._frame(scene, hand, placed)
        self._show_tools(views, can_fit_by_hand(bowl.design))
        self.hand_bar.show_hand(hand, views)
        self._fit_with_excluded(scene.run.plan, views)
        shows_exact = self._shows_exact(scene)
        keys = self._draw_ground(scene, shows_exact)
        self.plot.moving.draw(self._moving_marks(scene, hand, placed))
        rows, places = marks.rows_and_places(placed, scene.selected_row)
        self.editor.show_rows(rows, places, scene.selected_row, scene.run.plan.settings.exclude)
        hint = "" if hand is not None else self._hint(views)
        self.plot.show_keys(keys + marks.keys(scene, hand, shows_exact), hint)

    def _choose_view(self, scene: Scene, hand: HandFit | None) -> None:
        bowl, views = scene.run.bowl, scene.views
        design, kind = bowl.design, "line" if hand is not None else views.fit
        choices = views.colour_by, views.view
        if not self._marks_inputs.changed(bowl, kind, views.fit_feature, *choices):
            return
        is_chosen = views.fit_feature is not None and views.fit_feature in design.inputs
        feature = str(views.fit_feature) if is_chosen else leading_input(bowl)
        groups = groups_of(design, views.colour_by)
        if self._view_inputs.changed(design, kind, feature, *choices):
            self._view = fit_view(design, kind, feature, groups)
            self._describe(scene)
        self._marks = FitMarks(bowl, self._view, groups, self.theme)
        shows_start = views.view == "descent"
        self._framing.follow(bowl, self._marks.places_to_show(shows_start), shows_start)

    def _describe(self, scene: Scene) -> None:
        view, design = self._view, scene.run.bowl.design
        self.plot.show_axes(True)
        self.editor.columns = None
        if isinstance(view, AgainstFeature):
            self.editor.columns = editable_in(design)
            self.plot.x_axis.describe(view.x_label, column=view.column)
            self.chooser.show_choice(tr("Line: {name}", name=view.x_label), 22)
        elif isinstance(view, ByRow):
            self.plot.x_axis.describe(view.x_label, whole=True)
            self.chooser.show_choice(tr("By row"))
        else:
            self.plot.x_axis.describe(view.x_label)
            self.chooser.show_choice(tr("Predicted against actual"), 30)
        self.plot.y_axis.describe(view.y_label)
        self._use_axes(scene.source or design.table, view.x_label, view.y_label, scene.views.view)

    def _use_axes(self, *meaning: object) -> None:
        if self._axes.changed(*meaning):
            self.plot.start_afresh()
            self._framing = FitFraming()

    def _frame(self, scene: Scene, hand: HandFit | None, placed: Placed) -> None:
        if self.plot.is_held:
            return
        self._framing.settle(may_shrink=not scene.views.drawing)
        if hand is not None:
            self._framing.hold(handle_places(hand))
        if (prediction := self._prediction_place(scene)) is not None:
            extent = self._framing.widened_to(prediction)
        elif hand is None and scene.run.verdict == "diverged":
            heights = np.append(placed.training[:, 1], self._marks.on_model(placed)[:, 1])
            extent = self._framing.heightened_to(heights)
        else:
            extent = self._framing.extent
        self.plot.frame_view(*extent)

    def _shows_exact(self, scene: Scene) -> bool:
        run, views = scene.run, scene.views
        if not isinstance(self._view, AgainstFeature):
            return True  # the diagonal, which gives nothing away
        if views.answers_hidden:
            return False
        if views.view != "descent":
            return run.verdict != "converged"
        return run.plan.descends or views.by_hand

    def _draw_ground(self, scene: Scene, shows_exact: bool) -> list[Key]:
        """What no step changes. Returns the keys for what only it draws."""
        views, marks, theme = scene.views, self._marks, self.theme
        shows_bands, other = self._shows_bands(scene), self._with_excluded
        choices = views.row_lines, views.confidence_band, views.prediction_band
        extent = self.plot.home
        span = extent[0][0], extent[1][0]
        if self._ground.changed(marks, span, shows_exact, shows_bands, other, *choices):
            marks.span(extent)
            ground: list[Mark] = [self.plot.grid_lines]
            if shows_bands:
                ground += marks.bands(views)
            if other is not None:
                ground += marks.other_fit(other, other.optimum, theme.muted, dashed=True)
            if shows_exact:
                ground += marks.exact_fit()
            if not self._view.points_move:
                ground += marks.data(marks.exact, views)
            self.plot.ground.draw(ground)
        keys = marks.band_keys(views) if shows_bands else []
        if other is not None:
            keys.append(Key(tr("with the excluded"), theme.muted, "dashed"))
        return keys

    def _moving_marks(self, scene: Scene, hand: HandFit | None, placed: Placed) -> list[Mark]:
        views, marks = scene.views, self._marks
        colour = self.theme.run if hand is None else self.theme.hand
        is_joined = isinstance(self._view, ByRow) and views.row_lines
        drawn = [] if is_joined else marks.errors(placed, colour, views.squares)
        if self._view.points_move:
            drawn += marks.data(placed, views)
        if hand is not None:
            return drawn + marks.model(placed, views, colour) + self.hand_bar.marks()
        if views.view == "descent":
            drawn += marks.pinned_runs(scene) if scene.pinned_runs else marks.earlier_steps(scene)
        drawn += marks.model(placed, views, colour) + marks.batch(scene, placed)
        return drawn + self._prediction_marks(scene)

    def _shows_bands(self, scene: Scene) -> bool:
        views = scene.views
        if not (views.confidence_band or views.prediction_band) or views.answers_hidden:
            return False
        if not (isinstance(self._view, AgainstFeature) and supports_inference(scene.run.bowl)):
            return False
        if not self._has_scipy and not self._workers.is_busy("bands"):
            self._workers.start("bands", lambda _job: t_quantile(1), self._note_scipy)
        return self._has_scipy

    def _note_scipy(self, _quantile: float) -> None:
        self._has_scipy = True
        self.show_scene(self.scene)

    def _fit_with_excluded(self, plan: Plan, views: Views) -> None:
        design = plan.bowl.design
        is_wanted = views.with_excluded and not views.answers_hidden and len(design.excluded) > 0
        is_wanted = is_wanted and isinstance(self._view, AgainstFeature)
        if not self._excluding.changed(plan.bowl, is_wanted):
            return
        self._with_excluded = None
        self._workers.cancel("excluded")
        if is_wanted and design.table.rows * design.size**2 <= _QUICK_CELLS:
            self._with_excluded = with_excluded_rows(plan)
        elif is_wanted:
            self._workers.start(
                "excluded", lambda job: with_excluded_rows(plan, job.progress), self._take_other
            )

    def _take_other(self, bowl: Bowl | None) -> None:
        self._with_excluded = bowl
        self.show_scene(self.scene)

    def _prediction_place(self, scene: Scene) -> Floats | None:
        if self._prediction is None or scene.views.view != "model":
            return None
        return prediction_place(self._view, scene.run.bowl.design, *self._prediction)

    def _prediction_marks(self, scene: Scene) -> list[Mark]:
        if (place := self._prediction_place(scene)) is None or self._prediction is None:
            return []
        low, colour = self.plot.home[0], self.theme.text
        guide = np.array([[place[0], low[1]], place, [low[0], place[1]]])
        return [
            Line(guide, colour, 1, 0.6, dashed=True),
            Dots(place, colour, 11, "diamond"),
            Label(place, show(self._prediction[1], 5), colour, (-7, -7), boxed=True),
        ]

    def _hint(self, views: Views) -> str:
        if self.editor.is_drawing and self.editor.can_add:
            return tr("click to add a point")
        if self.editor.row is not None and self.plot.hasFocus():
            is_editable = self.editor.columns is not None
            return tr("X excludes it, Del deletes it") if is_editable else tr("X excludes it")
        if self.editor.columns is None or self.editor.was_used:
            return ""
        return tr("drag a point")

    def _show_tools(self, views: Views, can_fit_by_hand: bool) -> None:
        is_descent = views.view == "descent"
        self.editor.is_drawing = views.drawing and is_descent
        self.drawing.setChecked(views.drawing)
        # While it is off, it is in the menu, to keep the opening screen calm.
        is_in_header = self.editor.is_drawing or self.scene is None
        self.drawing.setVisible(is_in_header and self.editor.can_add)
        self.by_hand.setChecked(views.by_hand)
        self.by_hand.setVisible(is_descent and can_fit_by_hand)
        self.chooser.setVisible(self.scene is not None)

    def _flip_drawing(self) -> None:
        self.request(drawing=self.drawing.isChecked())

    def _flip_by_hand(self) -> None:
        self.request(by_hand=self.by_hand.isChecked(), hand_line=None)

    def _fill_menu(self, menu: QMenu) -> None:
        if self.scene is not None:
            fill_fit_menu(menu, self.scene, self._view, self.editor.can_add, self.request)
