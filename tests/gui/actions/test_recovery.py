"""Unsaved work outlives a logout, a signal and a crash."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QMessageBox

from engine.setups.setup_file import read_setup
from tests.gui.driver import Driver
from tests.places import ROOT


@pytest.fixture
def launch(user):
    """Opens further windows for the same user."""
    launched = []

    def again():
        launched.append(Driver(user.folder))
        return launched[-1]

    yield again
    for driver in launched:
        driver.close()


def work(user):
    user.session.pin()
    user.session.editor.set_cells({0: {"price": 1.0}})
    user.session.note = "remember"
    user.settle()


def kept_files(user):
    return list(user.recovery.rglob("*.thetascope"))


def test_work_is_offered_back_after_the_system_ended_the_app(user, launch):
    work(user)
    user.window.end_without_asking()
    assert user.window.isHidden()
    assert "unsaved work" in launch().answer("Not now")
    later = launch()
    later.answer("Restore")
    assert (later.session.note, later.session.data.table.column("price").values[0]) == (
        "remember",
        1,
    )
    assert later.scene.pinned_runs[0].run.bowl.design.target.values[0] == 6450
    later.press("Ctrl+Q")
    assert "the changes to the table, the pinned runs, the note" in later.answer("Discard")
    later.wait_until(later.window.isHidden)
    assert list(user.recovery.iterdir()) == []


def test_work_is_kept_unasked_but_not_offered_while_its_window_lives(user, launch):
    work(user)
    user.wait_until(lambda: kept_files(user))
    assert launch().dialog(QMessageBox) is None
    crashed = user.recovery / "crashed"
    crashed.mkdir()
    shutil.copy(kept_files(user)[0], crashed)
    (crashed / ".thetascope-0.tmp").write_bytes(b"{")
    launch().answer("Discard")
    assert not crashed.exists()


def test_saved_work_is_no_longer_kept(user):
    work(user)
    user.window.keep_work_for_logout()
    assert read_setup(kept_files(user)[0]).note == "remember"
    user.press("Ctrl+S")
    user.give_path(user.folder / "saved.thetascope")
    user.wait_until(lambda: not kept_files(user))


SIGNAL_MID_SAVE = """
import os, signal, sys, time
from pathlib import Path
from PySide6.QtCore import QStandardPaths, QTimer
import gui.app.launch, main
from engine.base.saving import replacing

folder, show_window = Path(sys.argv.pop()), gui.app.launch.show_window
QStandardPaths.writableLocation = lambda _kind: str(folder)

def save_slowly(_job):
    with replacing(folder / "saved.txt") as file:
        os.kill(os.getpid(), signal.SIGTERM)
        time.sleep(0.5)
        file.write(b"whole")

def show_and_work(arguments):
    window = show_window(arguments)
    def work():
        window.session.note = "remember"
        window.workers.start("save", save_slowly, print)
    window.session.staged.connect(lambda _stage: QTimer.singleShot(0, work))
    return window

gui.app.launch.show_window = show_and_work
sys.exit(main.main())
"""


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
def test_sigterm_finishes_a_save_and_keeps_the_work(tmp_path):
    (folder := tmp_path / "work").mkdir()
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path), "QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", SIGNAL_MID_SAVE, str(folder)]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, timeout=120)
    assert done.returncode == -signal.SIGTERM, done.stderr
    files = {path.name: path for path in folder.rglob("*") if path.is_file()}
    assert files.keys() == {"saved.txt", "unsaved.thetascope"}
    assert files["saved.txt"].read_bytes() == b"whole"
    assert read_setup(files["unsaved.thetascope"]).note == "remember"
