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
def test_fit_and_predict_import_no_qt():
    modules = imported_by(MAIN[1], "fit", "houses.csv", "-o", "model.json")
    modules |= imported_by(MAIN[1], "predict", "model.json", "houses.csv")
    assert "numpy" in modules
    assert not modules & {"PySide6", "pyqtgraph", "gui"}


def test_what_the_window_imports_at_its_start_is_light(monkeypatch):
    monkeypatch.chdir(ROOT)
    names = "commands.dispatch exports.formats exports.history exports.clipboard prediction"
    modules = imported_by("-c", "import " + ", ".join(f"engine.{name}" for name in names.split()))
    assert "engine.model.model" in modules
    assert not modules & {"pandas", "scipy", "numba", "pydantic", "xlsxwriter"}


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
