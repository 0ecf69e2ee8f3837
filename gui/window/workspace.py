"""All that the window holds, wired to the session. It is built again when the look changes."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu, QWidget

from engine.advice.cures import Cure
from engine.base.translation import tr
from engine.setups.views import PanelName, ViewName
from gui.actions.exporting import Exporting
from gui.actions.opening import Opening
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.lessons.course import Course
from gui.lessons.pane import NotesPane
from gui.panels.board import Board
from gui.panels.catalogue import VIEWS
from gui.panels.panel import Panel
from gui.pictures.panel_state import PanelState
from gui.sidebar.sidebar import Sidebar
from gui.state.player import Player
from gui.state.session import Session
from gui.widgets.layouts import column, row
from gui.widgets.toast import Toast
from gui.window.banner import Banner
from gui.window.plot_requests import PlotRequests
from gui.window.transport import Transport
from gui.window.view_switcher import ViewSwitcher

TakePicture = Callable[[PanelName | None, PanelState], None]
_CANCELLABLE = ("load", "save", "predict", "run", "pins")


class Workspace(QWidget):
    def __init__(
        self,
        session: Session,
        player: Player,
        theme: Theme,
        opening: Opening,
        exporting: Exporting,
        course: Course,
    ) -> None:
        super().__init__()
        self._session, self._player, self.course = session, player, course
        self._opening, self._exporting = opening, exporting
        self.switcher = ViewSwitcher()
        self.sidebar = Sidebar(session, theme, opening, exporting)
        self.banner = Banner(theme)
        self.board = Board(theme, session.workers)
        PlotRequests(self.board, session, player)
        self.transport = Transport(player, theme)
        self.notes = NotesPane(session, course, theme)
        results = column(self.banner, self.board, spacing=8, grow=self.board)
        upper = row(results, self.notes, spacing=8, grow=results)
        main = column(upper, self.transport, spacing=8, margins=(10, 8, 10, 8), grow=upper)
        self._main = main
        self.setLayout(row(self.sidebar, main, spacing=0, grow=main))
        self.toast = Toast(self, theme)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._told, self._has_controls = ChangeDetector(), ChangeDetector()

        player.scene_changed.connect(self._show_scene)
        session.settings_changed.connect(self._show_outdated)
        self.switcher.chosen.connect(self.show_view)
        self.board.panel_built.connect(self._connect_panel)
        session.runs_changed.connect(self._show_verdict)
        session.views_changed.connect(self._show_verdict)
        session.workers.ticked.connect(self._show_activity)
        session.notified.connect(self.toast.say)
        session.settings_changed.connect(self.toast.hide)
        exporting.done.connect(self.toast.say)
        self.notes.save_requested.connect(exporting.save_setup)
        self.transport.step.refused.connect(self.toast.say)
        self.banner.cure_chosen.connect(self._cure)
        self.banner.cancel_clicked.connect(self.cancel)
        self.banner.again_clicked.connect(session.rerun)
        self.notes.follow_session()
        self._show_scene()
        self._show_verdict()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.notes.fit_window(self.width())

    def take_picture(self, take: TakePicture, panel: PanelName | None = None) -> None:
        """Of one panel, or of all that is on screen, zoomed and turned as it is now."""
        take(panel or self._session.views.maximised, PanelState.of(self.board))

    def show_view(self, view: ViewName) -> None:
        if view == self._session.views.view:
            return
        if self._player.playing:
            self._player.toggle()
        self._session.change_views(view=view, maximised=None, pointed_at=None)

    def place_switcher(self) -> None:
        """Above the banner, for a system whose menu bar is not in the window."""
        self._main.insertWidget(0, self.switcher, 0, Qt.AlignmentFlag.AlignHCenter)

    def toggle_sidebar(self) -> None:
        self.sidebar.setHidden(not self.sidebar.isHidden())

    def cancel(self) -> None:
        """Stops the slow work that is on show; with none, shows what is out of sight."""
        if activity := self._session.workers.slow_activity(_CANCELLABLE):
            self._session.cancel(activity[0])
        elif self._session.views.maximised:
            self._session.change_views(maximised=None)
        else:
            self._session.change_views(panels=None, controls=None, pointed_at=None)

    def _connect_panel(self, panel: Panel) -> None:
        """What each panel can ask for, beyond the signals that they all have."""
        session = self._session
        pins: dict[str, Callable[..., object]] = {
            "use_requested": session.use_pin,
            "unpin_requested": session.unpin,
        }
        receivers: dict[str, dict[str, Callable[..., object]]] = {
            "contours": {"start_dragged": self._move_start},
            "details": pins,
            "coefficients": {**pins, "report_requested": self._exporting.save_report},
            "validation": {"value_chosen": session.drag},
            "predict": {"file_requested": partial(self._opening.predicting.choose_file, ())},
            "printed": {
                "check_requested": self._change_check,
                "log_requested": self._opening.choose_log,
            },
            "verdict": {"check_requested": self._change_check},
        }
        for signal, receiver in receivers.get(panel.name, {}).items():
            getattr(panel, signal).connect(receiver)
        panel.views_requested.connect(self._change_views)
        panel.notified.connect(self.toast.say)
        panel.menu_requested.connect(self._show_panel_menu)

    def _show_scene(self) -> None:
        session, scene = self._session, self._player.scene
        views = scene.views if scene else session.views
        self.switcher.show_view(views.view)
        has_controls = views.controls is None or bool(set(views.controls) - {"banner", "playback"})
        if self._has_controls.changed(has_controls):  # only then, so that Ctrl+B holds
            self.sidebar.setVisible(has_controls)
        self._show_or_hide_banner()
        has_steps = scene is None or any(run.plan.descends for run in scene.runs)
        has_playback = VIEWS[views.view].has_playback and views.shows_control("playback")
        self.transport.setVisible(has_playback and has_steps)
        self.transport.set_pointed_at(views.pointed_at == "playback")
        self.board.show_scene(scene, views, self._is_outdated())

    def _is_outdated(self) -> bool:
        scene = self._player.scene
        return self._session.is_running or (
            scene is not None and scene.run is not self._session.run
        )

    def _show_outdated(self) -> None:
        if self._is_outdated():
            self.board.show_outdated()

    def _change_check(self, changes: dict[str, str]) -> None:
        self._session.change_check(**changes)

    def _show_verdict(self) -> None:
        session = self._session
        views = session.views
        state = session.outcome, session.refusal, session.is_running
        if self._told.changed(*state, views.view, views.answers_hidden, views.pointed_at):
            self.banner.show_session(session)

    def _show_activity(self) -> None:
        activity = self._session.workers.slow_activity(_CANCELLABLE)
        if activity is None:
            self.banner.show_activity(None)
        else:
            self.banner.show_activity(str(activity[1]), activity[2])
        self._show_or_hide_banner()

    def _show_or_hide_banner(self) -> None:
        """A refusal or slow work shows even where a page or a view does without the banner."""
        session, scene = self._session, self._player.scene
        views = scene.views if scene else session.views
        is_wanted = views.shows_control("banner") and not VIEWS[views.view].has_own_verdict
        is_slow = session.workers.slow_activity(("load", "save")) is not None
        self.banner.setVisible(is_wanted or is_slow or session.refusal is not None)

    def _cure(self, cure: Cure) -> None:
        self._session.adopt(cure.applied_to(self._session.settings))

    def _move_start(self, start: tuple[float, ...]) -> None:
        self._session.drag("start", tuple(start))

    def _change_views(self, changes: dict[str, Any]) -> None:
        self._session.change_views(**changes)

    def _show_panel_menu(self, panel: PanelName, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addAction(
            tr("Copy picture"), partial(self.take_picture, self._exporting.copy_picture, panel)
        )
        menu.addAction(
            tr("Save picture…"), partial(self.take_picture, self._exporting.save_picture, panel)
        )
        menu.addAction(
            tr("Save the run as a GIF…"),
            partial(self.take_picture, self._exporting.save_film, panel),
        )
        menu.popup(place)
