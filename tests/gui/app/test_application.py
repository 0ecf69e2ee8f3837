"""macOS hands an app its files as events, not as arguments."""

import sys
from pathlib import Path

from PySide6.QtGui import QFileOpenEvent

from gui.app.application import OpenedFiles


def test_a_double_clicked_file_is_opened_but_the_commands_own_words_are_not(qapp, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["main.py", "houses.csv"])
    opened = []
    files = OpenedFiles(qapp, opened.append)
    for name in ("main.py", "houses.csv", "lesson.thetascope"):
        qapp.sendEvent(qapp, QFileOpenEvent(str(Path(name).absolute())))
    qapp.removeEventFilter(files)
    assert opened == [Path("lesson.thetascope").absolute()]
