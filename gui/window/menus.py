"""The menu bar, and with it every key."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from engine.base.translation import tr
from engine.data.read_options import Pasted
from engine.setups.views import PanelName
from gui.actions.exporting import Exporting
from gui.actions.opening import Opening
from gui.base.language import LANGUAGES
from gui.base.preferences import Preferences
from gui.dialogs.help import show_about, show_keys
from gui.sidebar.sidebar import fill_races
from gui.state.player import Player
from gui.state.session import Session
from gui.widgets.controls import LiveMenu, add_choice
from gui.window.workspace import Workspace

Entry = tuple[str, str, Callable[[], object]] | tuple[str, Callable[[QMenu], None]] | None


class Menus(QMenuBar):
    def __init__(
        self,
        window: QMainWindow,
        workspace: Workspace,
        session: Session,
        player: Player,
        opening: Opening,
        exporting: Exporting,
        preferences: Preferences,
    ) -> None:
        super().__init__()
        self._window, self._workspace, self._preferences = window, workspace, preferences
        self._session, self._player = session, player
        self._opening, self._exporting = opening, exporting
        self.entries: dict[str, QAction] = {}
        self._add(tr("&File"), self._file())
        self._add(tr("&Edit"), self._edit())
        self._add(tr("&Run"), self._run())
        self._add(tr("&View"), self._view())
        self.addMenu(LiveMenu(tr("&Lessons"), opening.fill_lessons, self))
        theme = preferences.theme
        helps: list[Entry] = [
            (tr("Keys"), "F1", partial(show_keys, window, theme)),
            (tr("About Thetascope"), "", partial(show_about, window, theme)),
        ]
        self._add(tr("&Help"), helps)
        conditional = tr("Undo"), tr("Redo"), tr("Unpin all"), tr("Reload")
        self._conditional = [self.entries[text] for text in conditional]
        session.settings_changed.connect(self._enable)
        self._enable()

    def _add(self, title: str, entries: list[Entry]) -> None:
        """An entry is (text, keys, action), (text, what fills a submenu), or None for a line."""
        menu = QMenu(title, self)
        self.addMenu(menu)
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif len(entry) == 2:
                menu.addMenu(LiveMenu(entry[0], entry[1], menu))
            else:
                self.entries[entry[0]] = menu.addAction(entry[0], QKeySequence(entry[1]), entry[2])

    def _file(self) -> list[Entry]:
        opening, exporting = self._opening, self._exporting
        return [
            (tr("Open…"), "Ctrl+O", opening.choose_file),
            (tr("Open recent"), opening.fill_recent),
            (tr("Samples"), opening.fill_samples),
            (tr("Reload"), "Ctrl+R", partial(opening.reload, None)),
            (tr("Show the table"), "Ctrl+T", opening.show_table),
            None,
            (tr("Save setup…"), "Ctrl+S", partial(exporting.save_setup, tuple)),
            (tr("Export model…"), "Ctrl+E", exporting.export_model),
            (
                tr("Save picture…"),
                "Ctrl+Shift+S",
                partial(self._workspace.take_picture, exporting.save_picture),
            ),
            (
                tr("Save the run as a GIF…"),
                "",
                partial(self._workspace.take_picture, exporting.save_film),
            ),
            None,
            (tr("Quit"), "Ctrl+Q", self._window.close),
        ]

    def _edit(self) -> list[Entry]:
        return [
            (tr("Undo"), "Ctrl+Z", self._session.undo),
            (tr("Redo"), "Ctrl+Shift+Z", self._session.redo),
            None,
            (tr("Paste cells as a table"), "Ctrl+V", self._opening.paste),
            (
                tr("Copy picture"),
                "Ctrl+Shift+C",
                partial(self._workspace.take_picture, self._exporting.copy_picture),
            ),
        ]

    def _run(self) -> list[Entry]:
        player, session, workspace = self._player, self._session, self._workspace
        gauge = workspace.sidebar.solver.gauge
        return [
            (tr("Play or pause"), "Space", player.toggle),
            (tr("Step forward"), "Right", partial(player.move, 1)),
            (tr("Step back"), "Left", partial(player.move, -1)),
            (tr("Epoch forward"), "Shift+Right", partial(player.move_epochs, 1)),
            (tr("Epoch back"), "Shift+Left", partial(player.move_epochs, -1)),
            (tr("First step"), "Home", partial(player.go_to, 0)),
            (tr("Last step"), "End", partial(player.go_to, None)),
            (tr("Go to a step"), "Ctrl+G", workspace.transport.step.select),
            None,
            (tr("Raise α"), "Ctrl+Up", partial(gauge.climb, 1)),
            (tr("Lower α"), "Ctrl+Down", partial(gauge.climb, -1)),
            None,
            (tr("Pin this run"), "Ctrl+P", session.pin),
            (tr("Race"), partial(fill_races, session)),
            (tr("Unpin all"), "", partial(session.unpin, None)),
            None,
            (tr("Cancel work, or show all panels"), "Esc", workspace.cancel),
        ]

    def _view(self) -> list[Entry]:
        notes = self._workspace.notes
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        languages = {"system": tr("As the system")} | LANGUAGES
        preferences = self._preferences
        return [
            (tr("Only the fit"), "Ctrl+1", partial(self._maximise, "fit")),
            (tr("Only the contours"), "Ctrl+2", partial(self._maximise, "contours")),
            (tr("Only the cost"), "Ctrl+3", partial(self._maximise, "cost")),
            (tr("Only the details"), "Ctrl+4", partial(self._maximise, "details")),
            None,
            (tr("Show or hide the sidebar"), "Ctrl+B", self._workspace.toggle_sidebar),
            (tr("Show or hide the note"), "Ctrl+L", notes.toggle),
            (tr("Next page"), "PgDown", partial(notes.turn, 1)),
            (tr("Previous page"), "PgUp", partial(notes.turn, -1)),
            None,
            (
                tr("Theme"),
                partial(_fill_look, preferences, "theme", preferences.theme_name, themes),
            ),
            (
                tr("Language"),
                partial(_fill_look, preferences, "language", preferences.language, languages),
            ),
            (
                tr("Projector mode"),
                "F5",
                partial(preferences.set_look, "projector", not preferences.projector),
            ),
            (tr("Full screen"), "F11", self._toggle_full_screen),
        ]

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _enable(self) -> None:
        session = self._session
        undo, redo, unpin_all, reload = self._conditional
        undo.setEnabled(bool(session.history.past))
        redo.setEnabled(bool(session.history.future))
        unpin_all.setEnabled(bool(session.pins))
        reload.setEnabled(isinstance(session.data.origin, Path | Pasted))

    def _maximise(self, panel: PanelName) -> None:
        session = self._session
        session.change_views(maximised=None if session.views.maximised == panel else panel)


def _fill_look(
    preferences: Preferences, key: str, current: str, names: dict[str, str], menu: QMenu
) -> None:
    for value, name in names.items():
        add_choice(menu, name, value == current, partial(preferences.set_look, key, value))
