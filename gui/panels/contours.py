"""The bowl and the path over it. Runs in different spaces get a bowl each, side by side."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QGridLayout, QMenu, QSizePolicy

from engine.advice.run_names import distinguishing_names
from engine.base.translation import tr
from engine.geometry.constraint import has_constraint
from engine.geometry.costs import index_level_with
from engine.geometry.hand_fit import hand_fit
from engine.geometry.plane import allows_extremes
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.bowl_plot import BowlPlot
from gui.panels.descent_path import BowlScene, DescentPath
from gui.panels.panel import Panel
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, add_choice, toggle
from gui.widgets.layouts import holder

_MOST_BOWLS = 4


class ContourPanel(Panel):
    start_dragged = Signal(object)

    def __init__(self, theme: Theme) -> None:
        super().__init__("contours", tr("Cost contours"), theme)
        tip = tr("The two θ to draw. The others are held at their values at this step.")
        self.chooser = MenuButton(tr("Plane"), tip, self._fill_menu, "toolMenu")
        tip = tr("Equal axes show the bowl's true shape: steps cross contours at right angles.")
        self.equal = toggle(tr("Equal axes"), tip, self._flip_equal_axes)
        self.surface = self.switch(
            tr("3D"), tr("The bowl as a surface. Drag to turn it."), "surface"
        )
        tip = tr(
            "The contours of the errors alone, and the θ that the penalty allows. "
            "The optimum is where they touch."
        )
        self.constraint = self.switch(tr("Penalty"), tip, "constraint")
        self.constraint.hide()
        self._grid = QGridLayout()
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(0)
        self.plots: list[BowlPlot] = []
        own = self._add_plot()
        own.start_dragged.connect(self.start_dragged)
        own.hand_dragged.connect(self._move_hand_line)
        self.assemble([self.chooser, self.constraint, self.equal, self.surface], holder(self._grid))
        self._grouping = ChangeDetector()
        self._groups: list[list[int]] = []  # places in scene.runs that share a space
        self._captions: list[str] = []

    def clear(self) -> None:
        for plot in self.plots:
            plot.forget()

    def draw(self, scene: Scene) -> None:
        runs, views = scene.runs, scene.views
        if self._grouping.changed(scene.run.bowl, scene.pinned_runs):
            self._group(scene)
        descents = [
            DescentPath(scene.run, self.theme.run, scene.run.index_at(scene.step), scene.theta)
        ]
        for pinned, run in zip(scene.pinned_runs, runs[1:], strict=True):
            level = index_level_with(run, scene.run.plan, scene.cursor, views.cost_axis)
            descents.append(
                DescentPath(run, self.theme.pin_colours[pinned.place], level, run.thetas[level])
            )
        for plot, group, caption in zip(self.plots, self._groups, self._captions, strict=False):
            shown = BowlScene([descents[k] for k in group], views, caption, scene.source)
            if 0 in group:
                hand = hand_fit(scene.run.bowl, views)
                shown = replace(
                    shown,
                    is_own=True,
                    detail=scene.detail,
                    hand=hand,
                    selected_row=scene.selected_row,
                )
            plot.draw(shown)
        design, pair = scene.run.bowl.design, self.plots[0].plane.pair
        self.chooser.show_choice(", ".join(map(design.symbol, pair)) if pair else tr("Extremes"))
        self.equal.setChecked(self.plots[0].has_equal_axes)
        self.surface.setChecked(views.surface)
        for tool in (self.chooser, self.equal, self.surface):
            tool.setEnabled(design.size > 1)
        offers_constraint = has_constraint(scene.run.bowl) and not views.answers_hidden
        self.constraint.setVisible(offers_constraint)
        self.constraint.setChecked(views.constraint)
        self.surface.setVisible(not (offers_constraint and views.constraint))

    def _flip_equal_axes(self) -> None:
        self.request(equal_axes=not self.plots[0].has_equal_axes)

    def _move_hand_line(self, line: tuple[float, ...]) -> None:
        self.request(hand_line=line)

    def _add_plot(self) -> BowlPlot:
        plot = BowlPlot(self.theme)
        plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)  # equal shares
        self._grid.addWidget(plot, *divmod(len(self.plots), 2))
        self.plots.append(plot)
        return plot

    def _group(self, scene: Scene) -> None:
        runs = scene.runs
        groups: list[list[int]] = []
        for k, run in enumerate(runs):
            same = [group for group in groups if runs[group[0]].bowl.same_space(run.bowl)]
            if same:
                same[0].append(k)
            else:
                groups.append([k])
        self._groups = groups[:_MOST_BOWLS]
        plans = [runs[group[0]].plan for group in self._groups]
        self._captions = distinguishing_names(plans, spaces_only=True) if len(plans) > 1 else [""]
        if any(pinned.has_other_data for pinned in scene.pinned_runs) and len(plans) > 1:
            others = (scene.pinned_runs[group[0] - 1].name for group in self._groups[1:])
            self._captions = [tr("this run"), *others]
        hidden = len(groups) - len(self._groups)
        self.title.setText(
            tr("Cost contours ({count} more not drawn)", count=hidden)
            if hidden
            else tr("Cost contours")
        )
        while len(self.plots) < len(self._groups):
            self._add_plot()
        for k, plot in enumerate(self.plots):
            plot.setVisible(k < len(self._groups))
            if k >= len(self._groups):
                plot.forget()

    def _fill_menu(self, menu: QMenu) -> None:
        if self.scene is None:
            return
        design, pair = self.scene.run.bowl.design, self.plots[0].plane.pair
        choose = partial(self.request, plane="extremes")
        add_choice(menu, tr("Steepest and flattest directions"), pair is None, choose)
        menu.actions()[-1].setEnabled(allows_extremes(self.scene.run.bowl, self.views))
        menu.addSeparator()
        for side, title in enumerate((tr("Across"), tr("Up"))):
            submenu = menu.addMenu(title)
            for j in range(design.size):
                chosen = list(pair or (0, 1))
                if chosen[1 - side] == j:
                    chosen.reverse()
                chosen[side] = j
                text = f"{design.symbol(j)}  {design.label(j)}"
                choose = partial(self.request, plane=tuple(chosen))
                add_choice(submenu, text, pair is not None and pair[side] == j, choose)
