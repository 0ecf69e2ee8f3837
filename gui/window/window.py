"""The main window. It only assembles the parts."""

import traceback
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QPaintEvent
from PySide6.QtWidgets import QApplication, QDialog, QMainWindow, QMessageBox

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.descent.stepper import load_kernel
from engine.setups.changes import data_title
from engine.setups.setup import Setup
from gui.actions.exporting import Exporting
from gui.actions.opening import Opening
from gui.actions.recovery import Recovery
from gui.base.language import apply_language
from gui.base.preferences import Preferences
from gui.base.theme import apply_theme
from gui.base.workers import Job, Workers
from gui.dialogs.basic import tell, window_title
from gui.lessons.course import Course
from gui.state.fitting import first_outcome
from gui.state.player import Player
from gui.state.session import Session
from gui.window.menus import Menus
from gui.window.workspace import Workspace


class Window(QMainWindow):
    first_painted = Signal()

    def __init__(self, setup: Setup, preferences: Preferences) -> None:
        super().__init__()
        self.preferences = preferences
        preferences.setParent(self)
        self.workers = Workers(self)
        self.session = Session(setup, self.workers)
        self.player = Player(self.session)
        self.exporting = Exporting(self, self.session, self.player, preferences)
        self.opening = Opening(self, self.session, preferences, self.exporting)
        self.course = Course(self.session, self.player, preferences, self.opening)
        self.recovery: Recovery | None = None
        if folder := preferences.recovery_folder:
            self.recovery = Recovery(self, self.session, self.player, self.opening, folder)
            self.first_painted.connect(self.recovery.offer_lost_work)
        self._painted = self._may_close = self._keeps_work = False
        self.workers.refused.connect(self._tell)
        self.session.data_changed.connect(self._show_title)
        self.opening.failed.connect(self._fall_back)
        # Queued, since the menu that asks is among the things replaced.
        preferences.look_changed.connect(self._build, Qt.ConnectionType.QueuedConnection)
        QApplication.styleHints().colorSchemeChanged.connect(self._build)
        self.setAcceptDrops(True)
        self._build()
        if not self.restoreGeometry(preferences.geometry):
            room = self.screen().availableSize()
            self.resize(min(1440, room.width()), min(900, room.height() - 32))

    def begin(self) -> None:
        """Show the first setup's start now, and run it once painted: the solver takes a moment."""
        setup = self.session.setup
        with suppress(InputError):  # the run itself will report it
            self.session.show_outcome(first_outcome(setup.data.table, setup.stage.settings, Job()))
        self.first_painted.connect(self._fall_back)

    def end_without_asking(self) -> None:
        """When the system ends the app. Unsaved work is offered back at the next launch."""
        self._may_close = self._keeps_work = True
        self.keep_work_for_logout()  # first, as the system may not wait for the workers
        for dialog in self.findChildren(QDialog):  # a modal one would keep the window open
            dialog.close()
        self.close()

    def keep_work_for_logout(self) -> None:
        """The logout may yet be called off, so the window stays."""
        if self.recovery:
            self.recovery.save_now()

    def report_fault(
        self, _kind: type[BaseException], error: BaseException, _trace: TracebackType | None
    ) -> None:
        if isinstance(error, InputError):
            self._tell(error)
        elif not any(box.isVisible() for box in self.findChildren(QMessageBox)):
            message = tr("Something went wrong inside Thetascope. Your work is still here.")
            tell(self, message, "".join(traceback.format_exception(error)))

    def _build(self) -> None:
        theme = self.preferences.theme
        apply_language(self.preferences.language)
        apply_theme(theme)
        self.workspace = Workspace(
            self.session, self.player, theme, self.opening, self.exporting, self.course
        )
        self.setCentralWidget(self.workspace)
        self.menus = Menus(
            self,
            self.workspace,
            self.session,
            self.player,
            self.opening,
            self.exporting,
            self.preferences,
        )
        self.setMenuBar(self.menus)
        self.workspace.setFocus()
        self._show_title()
        if self._painted:
            self.session.advise_again()
            self.opening.restyle_table()

    def _load_kernel(self) -> None:
        """The first run can do without it, but a drag cannot."""
        self.workers.start("kernel", lambda _job: load_kernel(), lambda _result: None)

    def _fall_back(self) -> None:
        if self.session.is_unopened:
            self.session.open(self.session.setup)

    def _show_title(self) -> None:
        self.setWindowTitle(window_title(data_title(self.session.data)))

    def _tell(self, error: InputError) -> None:
        tell(self, str(error))

    def _close_anyway(self) -> None:
        self._may_close = True
        QTimer.singleShot(0, self, self.close)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        # Else Qt would give the focus to the first button, and Space would press it.
        if event.type() == QEvent.Type.ActivationChange and self.focusWidget() is None:
            self.workspace.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(1, self, self.first_painted.emit)
            QTimer.singleShot(150, self, self._load_kernel)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        self.opening.open_path(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.session.has_unsaved_work and not self._may_close:
            event.ignore()
            self.exporting.offer_to_save(self._close_anyway)
            return
        self.preferences.geometry = self.saveGeometry()
        for dialog in self.findChildren(QDialog):
            dialog.close()
        self.hide()
        self.player.stop()
        self.exporting.finish_drawing()
        self.workers.shut_down(finishing="save")
        if self.recovery:
            self.recovery.end(self._keeps_work)
