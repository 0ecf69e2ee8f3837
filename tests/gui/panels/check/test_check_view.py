"""The Check view, worked as a learner and as a teacher would."""

import sys

import numpy as np
import pytest
from PIL import Image
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from gui.plot.marks import Dots, Line
from main import main
from tests.engine.check.learners import learner, orchard, text
from tests.gui.driver import along, marks

DATA = orchard(features=1)
CSV = "x,y\n" + "\n".join(map(text, DATA))
RUN = {"alpha": 0.02, "steps": 30, "scaling": "none"}
RIGHT, SEQUENTIAL = (learner(DATA, bugs, **RUN).thetas for bugs in ([], ["sequential"]))


@pytest.fixture
def user(user):
    user.open_text(CSV)
    user.session.change(**RUN)
    user.click(user.space.switcher.buttons["check"])
    return user


def paste(user, printed):
    QApplication.clipboard().setText(printed)
    box = user.board.panel("printed").output
    box.selectAll()
    box.paste()
    user.settle()


def words(user, panel="verdict"):
    labels = user.board.panel(panel).findChildren(QLabel)
    return "\n".join(label.text() for label in labels if label.isVisible())


def button(user, caption):
    buttons = user.board.panel("verdict").findChildren(QPushButton)
    return next(each for each in buttons if each.text() == caption and each.isVisible())


def drawn_paths(user):
    panel = user.board.panel("paths")
    theirs, right = (marks(panel.plot, Line, colour=c) for c in (panel.theme.run, panel.theme.good))
    return theirs[0].points if theirs else None, right[0].points


def play_to_the_end(user):
    slider = user.board.panel("paths").timeline
    user.drag(slider, along(slider, 0.5), along(slider, 1))


def watch(user, caption):
    menu = user.board.panel("verdict").watch.menu()
    menu.aboutToShow.emit()
    menus = [menu, *(action.menu() for action in menu.actions() if action.menu())]
    actions = [action for each in menus for action in each.actions() if not action.menu()]
    next(action for action in actions if caption in action.text()).trigger()
    user.settle()


def test_it_opens_on_a_box_that_takes_ctrl_v(user):
    assert [panel.name for panel in user.board.panels] == ["printed", "verdict"]
    assert "“table.csv” is open" in words(user)
    QApplication.clipboard().setText(str(RIGHT[-1]))
    user.press("Ctrl+V")
    assert "Your code is right" in words(user)
    assert user.session.data.table.name == "table.csv"


def test_space_plays_again_after_leaving_the_box(user):
    user.press("x")
    user.click(user.space.switcher.buttons["descent"])
    user.press("Space", settle=False)
    assert user.player.playing


def test_a_mistake_is_shown_in_words_code_arithmetic_and_paths(user):
    paste(user, str(SEQUENTIAL[-1]))
    assert "θ is not updated all at once" in words(user)
    assert "errors = X @ theta - y" in words(user)
    user.click(button(user, "MATLAB"))
    assert "errors = X * theta - y;" in words(user)
    worked = words(user, "arithmetic").splitlines()
    assert {f"{SEQUENTIAL[1, 1]:.5g}", f"{RIGHT[1, 1]:.5g}"} <= set(worked)
    play_to_the_end(user)
    theirs, right = drawn_paths(user)
    assert theirs == pytest.approx(SEQUENTIAL)
    assert right == pytest.approx(RIGHT)


def test_both_paths_play_from_the_start(user):
    paste(user, str(SEQUENTIAL[-1]))
    panel = user.board.panel("paths")
    play_to_the_end(user)
    assert not panel.is_playing
    panel.play.click()
    assert [len(path) for path in drawn_paths(user)] == [1, 1]
    user.wait_until(lambda: len(drawn_paths(user)[0]) > 1)
    assert len(drawn_paths(user)[0]) == len(drawn_paths(user)[1])
    user.click(user.space.switcher.buttons["descent"])
    assert not panel.is_playing


def test_a_path_under_another_scaling_is_drawn_as_the_same_lines(user):
    thetas = learner(DATA, ["scaling-zscore"], **RUN).thetas
    paste(user, str(thetas[-1]))
    play_to_the_end(user)
    slope = thetas[-1, 1] / DATA[:, 0].std()
    assert drawn_paths(user)[0][-1] == pytest.approx(
        [thetas[-1, 0] - slope * DATA[:, 0].mean(), slope]
    )


def test_ties_can_be_gone_through(user):
    paste(user, str(learner(DATA, ["2/m"], **RUN).thetas[-1]))
    assert "2 explanations" in words(user)
    assert "The gradient has 2/m" in words(user)
    user.click(button(user, "2"))
    assert "It ran with α = 0.04, not 0.02" in words(user)


def test_the_verdict_follows_the_settings_and_undo(user):
    paste(user, str(RIGHT[-1]))
    user.session.change(steps=31)
    user.settle()
    assert "one step too few" in words(user)
    paste(user, "1.23456 7.65432")
    assert "Neither right code nor a known mistake" in words(user)
    panel = user.board.panel("paths")
    assert marks(panel.plot, Dots, colour=panel.theme.run)[0].points == pytest.approx(
        [1.23456, 7.65432]
    )
    user.session.undo()
    user.settle()
    assert user.board.panel("printed").output.toPlainText() == str(RIGHT[-1])
    assert "one step too few" in words(user)


def test_a_cost_and_a_prediction_have_boxes_of_their_own(user):
    printed = learner(DATA, ["no-half"], at=np.array([2.5]), **RUN)
    fields = user.board.panel("printed").fields
    user.type(fields["prediction"], text(printed.prediction))
    assert "a value for x" in words(user)
    user.type(fields["at"], "2.5")
    assert "Your code is right" in words(user)
    user.type(fields["cost"], text(printed.costs[-1]))
    assert "The cost has no ½" in words(user)


def test_what_was_pasted_stays_text(user):
    user.type(user.board.panel("printed").fields["cost"], "<b>low</b>")
    assert "“<b>low</b>” is not one number" in words(user)
    assert len(user.board.panels) == 2


def test_a_history_file_is_offered_to_the_checker(user):
    rows = (f"{step},{text(theta)}" for step, theta in enumerate(SEQUENTIAL))
    user.open_text("step,theta0,theta1\n" + "\n".join(rows), "history.csv")
    user.answer("Check it")
    panel = user.board.panel("printed")
    assert panel.log_name.text() == "history.csv"
    assert "θ is not updated all at once" in words(user)
    user.click(panel.remove_log)
    assert "Paste what it printed" in words(user)


def test_a_very_long_paste_becomes_a_log(user):
    costs = learner(DATA, ["first-row"], **RUN | {"steps": 2500}).costs
    paste(user, "\n".join(map(text, costs)))
    assert user.board.panel("printed").log_name.text() == "2,501 pasted lines"
    assert "The first row is lost" in words(user)


def test_a_teacher_watches_a_mistake_and_goes_back(user):
    paste(user, str(RIGHT[-1]))
    watch(user, "The step goes uphill")
    play_to_the_end(user)
    assert drawn_paths(user)[0] == pytest.approx(learner(DATA, ["ascent"], **RUN).thetas)
    user.click(button(user, "Back to my numbers"))
    assert "Your code is right" in words(user)


def test_the_numbers_survive_a_change_of_theme(user):
    paste(user, str(SEQUENTIAL[-1]))
    user.set_look("theme", "dark")
    assert user.board.panel("printed").output.toPlainText() == str(SEQUENTIAL[-1])
    assert "θ is not updated all at once" in words(user)


def test_render_draws_their_path(qapp, tmp_path, monkeypatch):
    (tmp_path / "a.csv").write_text(CSV, "utf-8")

    def orange_pixels(theta):
        options = [f"--{name}={value}" for name, value in RUN.items()] + [f"--theta={text(theta)}"]
        command = ["render", str(tmp_path / "a.csv"), *options, "--panel", "paths"]
        monkeypatch.setattr(sys, "argv", ["thetascope", *command, "-o", str(tmp_path / "a.png")])
        assert main() == 0
        with Image.open(tmp_path / "a.png") as picture:
            return np.all(np.array(picture.convert("RGB")) == (0xD9, 0x54, 0x1E), axis=2).sum()

    assert orange_pixels(SEQUENTIAL[-1]) > 200
    assert orange_pixels(RIGHT[-1]) == 0
