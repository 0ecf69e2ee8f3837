"""The menu bar, and with it every key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar

from engine.base.translation import tr
from gui.actions.exporting import Exporting
from gui.actions.launcher.offer import needs_launcher, offer_launcher
from gui.actions.opening import Opening
from gui.base.language import LANGUAGES
from gui.base.preferences import Preferences
from gui.dialogs.help import show_about, show_keys
from gui.lessons.menu import fill_lessons
from gui.panels.catalogue import PANELS, VIEWS
from gui.sidebar.sidebar import fill_races
from gui.state.player import Player
from gui.state.session import Session
from gui.widgets.controls import LiveMenu, add_choice
from gui.widgets.keys import keys_for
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
        playback = self._playback()
        self._add(tr("&Run"), [*playback, None, *self._run()])
        self._playback_actions = [self.entries[entry[0]] for entry in playback if entry]
        self._add_view_menu()
        self.lessons = LiveMenu(
            tr("&Lessons"), partial(fill_lessons, workspace.course, window), self
        )
        self.addMenu(self.lessons)
        theme = preferences.theme
        helps: list[Entry] = [
            (tr("Keys"), "F1", partial(show_keys, window, theme)),
            (tr("About Thetascope"), "", partial(show_about, window, theme)),
        ]
        if needs_launcher():
            offer = partial(offer_launcher, window, workspace.toast.say)
            helps.insert(-1, (tr("Add to my apps…"), "", offer))
        self._add(tr("&Help"), helps)
        conditional = tr("Undo"), tr("Redo"), tr("Unpin all"), tr("Reload")
        self._conditional = [self.entries[text] for text in conditional]
        session.settings_changed.connect(self._enable)
        session.settings_changed.connect(self._follow_views)
        session.views_changed.connect(self._follow_views)
        self._enable()
        self._follow_views()
        if self.isNativeMenuBar():
            workspace.place_switcher()
        else:
            workspace.switcher.setParent(self)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The view switcher sits in the bar, centred, or after the menus where they are long."""
        super().resizeEvent(event)
        switcher = self._workspace.switcher
        if switcher.parent() is self:
            width = switcher.sizeHint().width()
            menus_end = self.actionGeometry(self.actions()[-1]).right() + 12
            centred = (self.width() + self._workspace.sidebar.width() - width) // 2
            switcher.setGeometry(max(menus_end, centred), 2, width, self.height() - 5)

    def _add(self, title: str, entries: list[Entry]) -> None:
        menu = QMenu(title, self)
        self.addMenu(menu)
        self._fill(menu, entries)

    def _fill(self, menu: QMenu, entries: list[Entry]) -> None:
        """An entry is (text, keys, action), (text, what fills a submenu), or None for a line."""
        for entry in entries:
            if entry is None:
                menu.addSeparator()
            elif len(entry) == 2:
                menu.addMenu(LiveMenu(entry[0], entry[1], menu))
            else:
                text, keys, act = entry
                action = self.entries[text] = menu.addAction(text, act)
                action.setShortcuts(QKeySequence.listFromString(keys) if keys else [])

    def _file(self) -> list[Entry]:
        opening, exporting = self._opening, self._exporting
        return [
            (tr("New table"), "Ctrl+N", opening.new_table),
            (tr("Open…"), "Ctrl+O", opening.choose_file),
            (tr("Open recent"), opening.fill_recent),
            (tr("Samples"), opening.fill_samples),
            (tr("Reload"), "Ctrl+R", partial(opening.reload, None)),
            (tr("Show the table"), "Ctrl+T", opening.show_table),
            None,
            (tr("Save setup…"), "Ctrl+S", exporting.save_setup),
            (tr("Save the table as a new CSV…"), "", exporting.save_table),
            (tr("Export model…"), "Ctrl+E", exporting.export_model),
            (tr("Save a report…"), "Ctrl+Shift+E", exporting.save_report),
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
            (tr("Redo"), "Ctrl+Shift+Z; Ctrl+Y", self._session.redo),
            None,
            (tr("Paste cells as a table"), "Ctrl+V", self._opening.paste),
            (
                tr("Copy picture"),
                "Ctrl+Shift+C",
                partial(self._workspace.take_picture, self._exporting.copy_picture),
            ),
        ]

    def _playback(self) -> list[Entry]:
        player, workspace = self._player, self._workspace
        return [
            (tr("Play or pause"), "Space", player.toggle),
            (tr("Step forward"), "Right", partial(player.move, 1)),
            (tr("Step back"), "Left", partial(player.move, -1)),
            (tr("Epoch forward"), "Shift+Right", partial(player.move_epochs, 1)),
            (tr("Epoch back"), "Shift+Left", partial(player.move_epochs, -1)),
            (tr("First step"), "Home", partial(player.go_to, 0)),
            (tr("Last step"), "End", partial(player.go_to, None)),
            (tr("Go to a step"), "Ctrl+G", workspace.transport.step.select),
        ]

    def _run(self) -> list[Entry]:
        session, workspace = self._session, self._workspace
        gauge = workspace.sidebar.solver.gauge
        return [
            (tr("Raise α"), "Ctrl+Up", partial(gauge.climb, 1)),
            (tr("Lower α"), "Ctrl+Down", partial(gauge.climb, -1)),
            None,
            (tr("Pin this run"), "Ctrl+P", session.pin),
            (tr("Race"), partial(fill_races, session)),
            (tr("Unpin all"), "", partial(session.unpin, None)),
            None,
            (tr("Cancel work, or show all panels"), "Esc", workspace.cancel),
        ]

    def _add_view_menu(self) -> None:
        menu = QMenu(tr("&View"), self)
        self.addMenu(menu)
        self._view_actions = {}
        for number, (name, view) in enumerate(VIEWS.items(), 1):
            keys = QKeySequence(keys_for(f"Alt+{number}", mac=f"Meta+{number}"))
            action = menu.addAction(str(view.title), keys, partial(self._workspace.show_view, name))
            action.setCheckable(True)
            self._view_actions[name] = action
        menu.aboutToShow.connect(self._follow_views)
        menu.addSeparator()
        most_panels = max(len(view.panels) for view in VIEWS.values())
        self._panel_actions = [
            menu.addAction("", QKeySequence(f"Ctrl+{place + 1}"), partial(self._maximise, place))
            for place in range(most_panels)
        ]
        self._fill(menu, self._view())

    def _follow_views(self) -> None:
        shown = self._session.views.view
        for name, action in self._view_actions.items():
            action.setChecked(name == shown)
        panels = VIEWS[shown].panels
        for place, action in enumerate(self._panel_actions):
            action.setVisible(place < len(panels))
            if place < len(panels):
                action.setText(tr("Only this panel: {name}", name=str(PANELS[panels[place]].title)))
        for action in self._playback_actions:
            action.setEnabled(VIEWS[shown].has_playback)

    def _toggle_answers(self) -> None:
        self._session.change_views(answers_hidden=not self._session.views.answers_hidden)

    def _view(self) -> list[Entry]:
        notes = self._workspace.notes
        themes = {"system": tr("As the system"), "light": tr("Light"), "dark": tr("Dark")}
        languages = {"system": tr("As the system")} | LANGUAGES
        preferences = self._preferences
        return [
            None,
            (
                tr("Hide or show the answers"),
                keys_for("F4", mac="Ctrl+Shift+H"),
                self._toggle_answers,
            ),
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
                keys_for("F5", mac="Ctrl+Shift+P"),
                partial(preferences.set_look, "projector", not preferences.projector),
            ),
            (tr("Full screen"), keys_for("F11", mac="Ctrl+Meta+F"), self._toggle_full_screen),
        ]

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def _enable(self) -> None:
        session = self._session
        undo, redo, unpin_all, reload = self._conditional
        undo.setEnabled(bool(session.history.past))
        redo.setEnabled(bool(session.history.future))
        unpin_all.setEnabled(bool(session.pins))
        reload.setEnabled(session.data.readable is not None)

    def _maximise(self, place: int) -> None:
        session = self._session
        panel = VIEWS[session.views.view].panels[place]
        session.change_views(maximised=None if session.views.maximised == panel else panel)


def _fill_look(
    preferences: Preferences, key: str, current: str, names: dict[str, str], menu: QMenu
) -> None:
    for value, name in names.items():
        add_choice(menu, name, value == current, partial(preferences.set_look, key, value))
