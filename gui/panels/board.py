"""The panels of one view. The window shows one board, and pictures are taken of another."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from engine.base.translation import tr
from engine.setups.views import PanelName, Views
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.arrangement import boxes_for, fitting_rows, rows_with
from gui.panels.catalogue import PANELS, VIEWS, PanelRow
from gui.panels.end_of_run import EndOfRun
from gui.panels.panel import Panel
from gui.panels.panel_strip import PanelStrip
from gui.state.scene import Scene
from gui.widgets.labels import Text
from gui.widgets.layouts import Card, column

if TYPE_CHECKING:
    from gui.panels.contours import ContourPanel
    from gui.panels.cost import CostPanel
    from gui.panels.details import DetailsPanel
    from gui.panels.fit import FitPanel

LONE_PANEL_SIZE = QSize(720, 460)  # at which one panel looks right in the usual type
_MOST_TYPE_GROWTH = 1.6
_ALL_ANSWERS = ("verdict", "arithmetic")  # these panels hold nothing else


class Board(QWidget):
    panel_built = Signal(object)

    def __init__(self, theme: Theme, workers: Workers, is_for_picture: bool = False) -> None:
        super().__init__()
        self._theme, self._workers = theme, workers
        self._built: dict[PanelName, Panel] = {}
        self._is_for_picture = is_for_picture  # it then drops no panel, however small it is
        self._scene: Scene | None = None
        self._views, self._is_running = Views(), False
        self._given: Scene | None = None  # the scene before it was moved to the end of its run
        self._end_of_run = EndOfRun(self)
        self._end_of_run.expired.connect(self.show_outdated)
        self._layout = ChangeDetector()
        self._wanted: list[PanelName] = []
        self._chosen: list[PanelName] = []  # in the strip, the latest first
        self._rows: list[PanelRow] = []
        self._fixed_rows: list[PanelRow] = []
        self._growth_shown = 1.0
        self.strip = PanelStrip(self)
        self.strip.chosen.connect(self._bring_forward)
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

    def build_panels(self, scene: Scene) -> Iterator[None]:
        """Those that the scene needs, with a pause after each."""
        for name in _wanted_panels(scene, scene.views):
            if name not in self._built:
                self.panel(name)
                yield

    def show_scene(
        self, scene: Scene | None, views: Views | None = None, is_running: bool = False
    ) -> None:
        """`views` serves where there is no scene. While `is_running`, the scene may be outdated."""
        views = scene.views if scene else views or Views()
        self._given, notice = scene, ""
        if VIEWS[views.view].shows_end_of_run:
            scene = self._end_of_run.scene_for(scene, is_running)
            notice = _why_no_model(scene, views, is_running)
        else:
            self._end_of_run.forget()
        wanted = [] if notice else _wanted_panels(scene, views)
        self._scene, self._views, self._is_running = scene, views, is_running
        self.notice.setText(notice)
        self.notice_card.setVisible(bool(notice))
        if self._layout.changed(views.view, wanted, views.pointed_at):
            self._wanted, self._chosen = wanted, []
            self._arrange()
        self._update_panels()

    def show_outdated(self) -> None:
        """The settings or the data have changed, and their run has not ended."""
        if VIEWS[self._views.view].shows_end_of_run:
            self.show_scene(self._given, self._views, is_running=True)

    def make_taller(self, panel: Panel, pixels: int) -> None:
        """Grows the board by growing one panel's row. For a picture that must hold a table."""
        heights = {name: box.height() for name, box in self._boxes().items()}
        rows = []
        for row in self._rows:
            height = heights[next(iter(row.widths))]
            rows.append(
                replace(row, height=height + pixels if panel.name in row.widths else height)
            )
        self._fixed_rows = rows
        self.resize(self.width(), self.height() + pixels)
        self._arrange()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        before = self.panels, self._growth_shown
        self._arrange()
        if before != (self.panels, self._type_growth()):
            self._update_panels()

    def _arrange(self) -> None:
        self._rows = self._fixed_rows or self._choose_rows()
        boxes = self._boxes()
        for name in self._built.keys() - boxes.keys():
            self._built[name].hide()
            self._built[name].show_scene(None)  # so that it keeps no old run alive
        for name, box in boxes.items():
            self.panel(name).setGeometry(box)
        self.notice_card.setGeometry(self.contentsRect())
        self.strip.setVisible(len(boxes) < len(self._wanted))
        self.strip.setGeometry(0, 0, self.width(), self._strip_height)
        self.strip.offer(self._wanted, list(boxes))

    def _choose_rows(self) -> list[PanelRow]:
        view, room = VIEWS[self._views.view], self.contentsRect().size()
        rows = view.rows
        if self._is_for_picture and len(self._wanted) > 2:
            return rows_with(rows, self._wanted)
        if self._is_for_picture:
            return [PanelRow(1, dict.fromkeys(self._wanted, 1))] if self._wanted else []
        first = [*self._chosen, self._views.pointed_at, *view.dropped_last]
        by_priority = sorted(self._wanted, key=[*first, *self._wanted].index)
        fitting = fitting_rows(rows, by_priority, room, self._theme.type_scale)
        if _count_panels(fitting) == len(self._wanted):
            return fitting
        room.setHeight(room.height() - self._strip_height)
        fewer = by_priority[: _count_panels(fitting)]
        return fitting_rows(rows, fewer, room, self._theme.type_scale)

    def _boxes(self) -> dict[PanelName, QRect]:
        has_strip = _count_panels(self._rows) < len(self._wanted)
        top = self._strip_height if has_strip else 0
        return boxes_for(self._rows, self.contentsRect().adjusted(0, top, 0, 0))

    @property
    def _strip_height(self) -> int:
        return self.fontMetrics().height() + 12

    def _update_panels(self) -> None:
        self._growth_shown = self._type_growth()
        for panel in self.panels:
            if panel.scene is not self._scene or self._scene is None:
                panel.show_scene(self._scene)
            panel.set_outdated(self._is_running)
            panel.set_pointed_at(self._views.pointed_at == panel.name)
            if panel.isHidden():
                panel.show()
            panel.grow_type(self._growth_shown)

    def _type_growth(self) -> float:
        """A panel that has a large board to itself gets larger type, in steps of a tenth."""
        if len(self._wanted) > 1 or self._is_for_picture:
            return 1.0
        usual = LONE_PANEL_SIZE * self._theme.type_scale
        growth = min(self.width() / usual.width(), self.height() / usual.height())
        return min(max(round(growth, 1), 1.0), _MOST_TYPE_GROWTH)

    def _bring_forward(self, name: PanelName) -> None:
        self._chosen = [name, *(other for other in self._chosen if other != name)]
        self._arrange()
        self._update_panels()

    def _share_prediction(self, inputs: dict[str, float] | None, value: float) -> None:
        for panel in self._built.values():
            panel.mark_prediction(inputs, value)


def _count_panels(rows: list[PanelRow]) -> int:
    return sum(len(row.widths) for row in rows)


def _wanted_panels(scene: Scene | None, views: Views) -> list[PanelName]:
    in_view = VIEWS[views.view].panels
    if views.maximised is not None and views.maximised in in_view:
        return [views.maximised]
    wanted = [name for name in in_view if views.panels is None or name in views.panels]
    wanted = [name for name in wanted if PANELS[name].has_content(scene)]
    if views.answers_hidden:
        in_view = [name for name in in_view if name not in _ALL_ANSWERS]
        wanted = [name for name in wanted if name in in_view]
    return wanted or in_view


def _why_no_model(scene: Scene | None, views: Views, is_running: bool) -> str:
    if views.answers_hidden:
        return tr("The answers are hidden.")
    if scene is None:
        if is_running:
            return tr("The model will show here when the run ends.")
        return tr("There is no finished run, and so no model.")
    if scene.run.verdict == "diverged":
        return tr("This run diverged, so it gives no model. Lower α, or take the exact fit.")
    return ""
