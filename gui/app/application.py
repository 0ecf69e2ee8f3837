"""The life of the QApplication."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

from engine.commands.console import complain
from engine.commands.dispatch import BAD_INPUT
from gui.app.display import platform_failure
from resources import RESOURCES


@contextmanager
def application() -> Iterator[QApplication]:
    existing = QApplication.instance()
    app = existing if isinstance(existing, QApplication) else _start()
    try:
        yield app
    finally:
        # A plot that outlives the application crashes the interpreter as it exits.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


class OpenedFiles(QObject):
    """Passes on the files that macOS asks the app to open. Other systems need not pay for it."""

    def __init__(self, app: QApplication, open_path: Callable[[Path], object]) -> None:
        super().__init__(app)
        self._open_path = open_path
        # macOS also announces the files that the command named, main.py among them.
        self._named = {Path(word).absolute() for word in sys.argv}
        app.installEventFilter(self)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QFileOpenEvent):
            return False
        path = Path(event.file())
        if path in self._named:
            self._named.remove(path)
        else:
            self._open_path(path)
        return True


def _start() -> QApplication:
    os.environ.setdefault("PYQTGRAPH_QT_LIB", "PySide6")
    qInstallMessageHandler(_explain_a_failed_start)
    app = QApplication(["thetascope"])
    qInstallMessageHandler(None)
    app.setApplicationName("Thetascope")
    app.setWindowIcon(QIcon(str(RESOURCES / "icons" / "thetascope.svg")))
    return app


def _explain_a_failed_start(kind: QtMsgType, _context: object, _message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns
        complain(platform_failure(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))))
        os._exit(BAD_INPUT)
