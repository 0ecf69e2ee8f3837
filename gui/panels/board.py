"""The panels of one view. The window shows one board, and pictures are taken of another."""

from dataclasses import replace
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.base.translation import tr
from engine.setups.views import PanelName, Views
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.arrangement import boxes_for, rows_with
from gui.panels.catalogue import PANELS, VIEWS, PanelRow
from gui.panels.panel import Panel
from gui.state.scene import Scene
from gui.widgets.labels import Text
from gui.widgets.layouts import Card, column

if TYPE_CHECKING:
    from gui.panels.contours import ContourPanel
    from gui.panels.cost import CostPanel
    from gui.panels.details import DetailsPanel
    from gui.panels.fit import FitPanel


class Board(QWidget):
    panel_built = Signal(object)

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__()
        self._theme, self._workers = theme, workers
        self._built: dict[PanelName, Panel] = {}
        self._rows: list[PanelRow] = []
        self.notice = Text(colour=theme.muted, size=1.15, wrap=True)
        self.notice.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.notice_card = Card(self)  # stands in for the panels while they have nothing to show
        self.notice_card.setLayout(column(self.notice, margins=(30, 10, 30, 10)))
        self.notice_card.hide()

    @property
    def panels(self) -> list[Panel]:
        """Those on show."""
        return [self.panel(name) for row in self._rows for name in row.widths]

    @property
    def fit(self) -> "FitPanel":
        return cast("FitPanel", self.panel("fit"))

    @property
    def contours(self) -> "ContourPanel":
        return cast("ContourPanel", self.panel("contours"))

    @property
    def cost(self) -> "CostPanel":
        return cast("CostPanel", self.panel("cost"))

    @property
    def details(self) -> "DetailsPanel":
        return cast("DetailsPanel", self.panel("details"))

    def panel(self, name: PanelName) -> Panel:
        """Each is built when it is first wanted."""
        if name not in self._built:
            panel = self._built[name] = PANELS[name].build(self._theme, self._workers)
            panel.setParent(self)
            panel.hide()
            panel.prediction_made.connect(self._share_prediction)
            self.panel_built.emit(panel)
        return self._built[name]

    def show_scene(
        self, scene: Scene | None, views: Views | None = None, is_running: bool = False
    ) -> None:
        """`views` serves where there is no scene. While `is_running`, the scene may be outdated."""
        views = scene.views if scene else views or Views()
        view, notice = VIEWS[views.view], ""
        if view.shows_end_of_run:
            notice = _why_no_model(scene, views, is_running)
            if scene is not None:
                run = scene.run
                scene = replace(scene, step=run.last_step, theta=run.theta, detail=None)
        rows = [] if notice else rows_with(view.rows, _wanted_panels(scene, views))
        self.notice.setText(notice)
        self.notice_card.setVisible(bool(notice))
        is_new = rows != self._rows
        self._rows = rows
        if is_new:
            self._arrange()
        for panel in self.panels:
            panel.show_scene(scene)
            panel.set_outdated(is_running)
            panel.set_pointed_at(views.pointed_at == panel.name)
            if is_new:
                panel.show()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        boxes = boxes_for(self._rows, self.contentsRect())
        for name in self._built.keys() - boxes.keys():
            self._built[name].hide()
            self._built[name].show_scene(None)  # so that it keeps no old run alive
        for name, box in boxes.items():
            self.panel(name).setGeometry(box)
        self.notice_card.setGeometry(self.contentsRect())

    def _share_prediction(self, inputs: dict[str, float] | None, value: float) -> None:
        for panel in self._built.values():
            panel.mark_prediction(inputs, value)


def _wanted_panels(scene: Scene | None, views: Views) -> list[PanelName]:
    in_view = VIEWS[views.view].panels
    if views.maximised is not None and views.maximised in in_view:
        return [views.maximised]
    wanted = [name for name in in_view if views.panels is None or name in views.panels]
    if scene is not None and not any(run.plan.descends for run in scene.runs):
        wanted = [name for name in wanted if name != "cost"]  # there is no curve to draw
    return wanted or in_view


def _why_no_model(scene: Scene | None, views: Views, is_running: bool) -> str:
    if views.answers_hidden:
        return tr("The answers are hidden.")
    if scene is None or scene.run.verdict is None:
        if is_running:
            return tr("The model will show here when the run ends.")
        return tr("There is no finished run, and so no model.")
    if scene.run.verdict == "diverged":
        return tr("This run diverged, so it gives no model. Lower α, or take the exact fit.")
    return ""
