import os
import random
import subprocess
import sys

import numpy as np
import pytest
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QMessageBox

from engine.descent.descent import fit
from gui.base.theme import DARK
from gui.widgets.labels import as_tip
from tests.gui.driver import cells
from tests.gui.random_walk import random_walk
from tests.places import ROOT


def test_hundreds_of_changes_during_a_run_leave_no_stale_picture(user):
    user.sample("Boston")
    chance = random.Random(0)
    for _ in range(300):
        user.session.change(
            alpha=10 ** chance.uniform(-5, 0),
            solver=chance.choice(["batch", "sgd", "minibatch"]),
            degree=chance.choice([1, 2]),
            steps=10**9,
        )
        if chance.random() < 0.5:
            user.pump()
    user.session.change(steps=500, alpha=0.001)
    user.settle()
    expected = fit(user.session.data.table, user.session.settings)
    assert all(np.array_equal(panel.scene.theta, expected.theta) for panel in user.board.panels)


def test_a_random_walk_raises_nothing(user):
    """WALK_ACTIONS and WALK_SEED make it longer, or another."""
    actions = int(os.environ.get("WALK_ACTIONS", 300))
    random_walk(user, actions, int(os.environ.get("WALK_SEED", 1)))
    user.settle()
    assert user.scene is None or user.scene.run is user.session.run


CLOSE_MID_RUN = """
import sys
from PySide6.QtCore import QTimer
import gui.app.launch, main

show_window = gui.app.launch.show_window

def show_and_close(arguments):
    window = show_window(arguments)
    def close_once_running():
        if window.session.is_running and window.session.run.last_step:
            window.close()
    timer = QTimer(window, interval=20)
    timer.timeout.connect(close_once_running)
    timer.start()
    return window

gui.app.launch.show_window = show_and_close
sys.argv[1:] = ["--sample", "boston", "--solver", "sgd", "--steps", "1000000000000"]
sys.exit(main.main())
"""


def run(arguments, tmp_path, **changes):
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in screens}
    environment |= {"XDG_CONFIG_HOME": str(tmp_path)} | changes
    command = [sys.executable, *arguments]
    return subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)


def test_closing_mid_run_exits_with_0(tmp_path):
    done = run(["-c", CLOSE_MID_RUN], tmp_path, QT_QPA_PLATFORM="offscreen")
    assert done.returncode == 0 and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
@pytest.mark.parametrize("changes", [{}, {"QT_QPA_PLATFORM": "none-such"}])
def test_a_missing_display_gets_one_message(tmp_path, changes):
    done = run(["main.py"], tmp_path, **changes)
    assert done.returncode == 2 and len(done.stderr.splitlines()) == 1
    assert "display" in done.stderr or "system library" in done.stderr


def test_render_needs_no_display(tmp_path):
    outputs = [tmp_path / f"out.{suffix}" for suffix in ("png", "svg", "pdf", "gif")]
    options = [word for path in outputs for word in ("-o", str(path))]
    done = run(["main.py", "render", "--sample", "line", "--step", "3", *options], tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert [path.read_bytes()[:4] for path in outputs] == [b"\x89PNG", b"<?xm", b"%PDF", b"GIF8"]
    assert "Step 3 → 4" in outputs[1].read_text("utf-8")


def test_an_unexpected_error_shows_a_dialog_and_keeps_the_work(user):
    user.click(user.side.pin)
    user.window.report_fault(KeyError, KeyError("lost"), None)
    assert "KeyError" in user.dialog(QMessageBox).detailedText()
    user.answer("OK")
    assert len(user.scene.pinned_runs) == 1


def test_users_text_stays_text(user):
    name = "a<b & <i>c</i>"
    user.open_text(f"{name},=1+1\n1,3\n2,5\n4,8\n")
    fit_panel = user.board.fit
    assert fit_panel.plot.x_axis.label.toPlainText().strip() == name
    assert fit_panel.chooser.text() == "Line: a<b && <i>c</i>"
    assert name in user.banner and cells(user.board.details.tabs["step"].grid)[1][0].endswith(name)
    tip = QTextDocument()
    tip.setHtml(as_tip(name))
    assert tip.toPlainText() == name


def test_changing_the_look_keeps_the_work(user):
    user.go_to(7)
    plain = user.side.export.font().pointSizeF()
    user.set_look("theme", "dark")
    user.press("F5")
    assert user.board.cost.scene.step == 7 and user.side.export.font().pointSizeF() > 1.2 * plain
    assert user.board.cost.grab().toImage().pixelColor(200, 4).name() == DARK.card
