"""The life of the QApplication."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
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
