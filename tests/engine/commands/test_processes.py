"""What only a real process shows: its imports, its console, pipes and Ctrl+C."""

import os
import signal
import subprocess
import sys
from subprocess import PIPE

import pytest

from tests.places import ROOT

MAIN = [sys.executable, str(ROOT / "main.py")]
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and terminals")


def imported_by(*command):
    done = subprocess.run([sys.executable, "-X", "importtime", *command], capture_output=True)
    assert done.returncode == 0, done.stderr[-500:]
    return {line.split("|")[-1].strip() for line in done.stderr.decode().splitlines()}


@pytest.mark.usefixtures("folder")
def test_fit_predict_and_check_import_no_qt():
    modules = imported_by(MAIN[1], "fit", "houses.csv", "-o", "model.json")
    modules |= imported_by(MAIN[1], "predict", "model.json", "houses.csv")
    modules |= imported_by(MAIN[1], "check", "houses.csv", "--cost", "1.5")
    assert "numpy" in modules
    assert not modules & {"PySide6", "pyqtgraph", "gui"}


# Starts the app as main.py does, and lists the modules as the first paint ends.
FIRST_PAINT = """
import os, sys
import main
from gui.window.window import Window

paint = Window.paintEvent

def paint_and_report(window, event):
    paint(window, event)
    print(*sys.modules, flush=True)
    os._exit(0)

Window.paintEvent = paint_and_report
sys.exit(main.main() or 1)
"""


def test_what_the_window_imports_before_its_first_paint_is_light(tmp_path):
    own_folders = dict.fromkeys(["XDG_CONFIG_HOME", "XDG_DATA_HOME"], str(tmp_path))
    environment = os.environ | own_folders | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, "-c", FIRST_PAINT]
    done = subprocess.run(command, capture_output=True, cwd=ROOT, env=environment, timeout=120)
    assert done.returncode == 0, done.stderr[-500:]
    modules = set(done.stdout.decode("ascii").split())
    assert {"pyqtgraph", "gui.panels.contours"} <= modules
    heavy = {"pandas", "scipy", "numba", "pydantic", "xlsxwriter", "chardet", "PIL"}
    assert not modules & (
        heavy | {"engine.check.mistakes", "engine.prediction", "gui.pictures.film"}
    )


def test_an_ascii_console_gets_symbols_spelled_out(folder):
    (folder / "a.csv").write_text("面积,y\n1,2\n3,5\n4,9\n", "utf-8")
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run([*MAIN, "fit", "a.csv"], capture_output=True, env=environment)
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"alpha = 0.3" in done.stdout
    assert rb"* \u9762\u79ef" in done.stdout


def test_a_closed_pipe_is_quiet():
    words = ["fit", "--sample", "line", "--solver", "normal"]
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*MAIN, *words], stdout=writer, stderr=PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


def test_ctrl_c_is_not_lost_inside_a_callback():
    script = """
from engine.commands.console import sure_to_interrupt
class Interrupted:
    def __del__(self): raise KeyboardInterrupt
with sure_to_interrupt(): Interrupted()
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, cwd=ROOT)
    assert (done.returncode, done.stderr) == (130, b"")


@posix
def test_a_terminal_sees_progress_and_ctrl_c_ends_the_run_quietly(folder):
    screen, terminal = os.openpty()
    words = ["fit", "houses.csv", "--steps", "1e11", "-o", "model.json"]
    with subprocess.Popen([*MAIN, *words], stdout=PIPE, stderr=terminal) as process:
        os.close(terminal)
        shown = b""
        try:
            while b"Descending: " not in shown:
                shown += os.read(screen, 1000)
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 130
        finally:
            process.kill()
    assert b"Traceback" not in os.read(screen, 100_000)
    os.close(screen)
    assert not (folder / "model.json").exists()
