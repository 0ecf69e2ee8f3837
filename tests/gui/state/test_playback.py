import numpy as np
import pytest
from PySide6.QtCore import QTimer

from tests.gui.driver import Driver, along


def test_it_opens_on_the_seven_houses_and_plays_to_the_end_unasked(user):
    assert "Thetascope" in user.window.windowTitle()
    assert user.player.playing
    user.wait_until(lambda: user.scene.step >= 2)
    user.choose(user.space.transport.speed, 8.0)
    user.wait_until(lambda: not user.player.playing)
    user.settle()
    assert user.scene.step == user.session.run.last_step
    assert "price = 1,772 + 28.777 × area" in user.banner


def test_keys_and_buttons_move_every_panel_to_the_same_step(user):
    buttons = user.space.transport.buttons
    user.press("Home")
    for keys, step in (("Right", 1), ("Right", 2), ("Left", 1), ("End", 818), ("Left", 817)):
        user.press(keys)
        assert {panel.scene.step for panel in user.board.panels} == {step}
    for name, step in (("first", 0), ("back", 0), ("forward", 1), ("last", 818), ("forward", 818)):
        user.click(buttons[name])
        assert user.space.transport.step.text() == str(step)


def test_space_pauses_and_replays_from_the_end(user):
    user.press("Space")
    assert not user.player.playing
    user.press("End")
    user.press("Space")
    assert user.player.playing and user.scene.step < 100


def test_the_timeline_scrubs(user):
    timeline = user.space.transport.timeline
    user.drag(timeline, along(timeline, 0.1), along(timeline, 0.5))
    assert user.scene.step == pytest.approx(user.player.timeline.step_at(0.5), abs=2)
    assert not user.player.playing


def test_the_cursor_stays_at_the_end_when_the_run_changes(user):
    user.press("End")
    user.type(user.side.solver.alpha, "0.1")
    assert user.scene.step == user.session.run.last_step > 818


def test_stepping_by_epoch_and_back_deep_in_a_long_run_is_exact(user):
    user.click(user.side.solver.solvers["sgd"])
    user.choose(user.side.solver.stop, "steps")
    user.type(user.side.solver.limits["steps"], "10,000,000")
    user.go_to(9_876_543)
    assert user.scene.step == 9_876_543
    theta, following = user.scene.theta, user.scene.detail.next_theta
    user.press("Right")
    assert np.array_equal(user.scene.theta, following)
    user.press("Shift+Right")
    assert user.scene.step % 7 == 0 and 9_876_544 < user.scene.step <= 9_876_551
    user.go_to(9_876_543)
    assert np.array_equal(user.scene.theta, theta)


def test_an_idle_window_runs_no_timer(user):
    user.press("End")
    user.wait_until(lambda: not any(t.isActive() for t in user.window.findChildren(QTimer)))
    assert not user.window.workers.is_busy()


def test_a_race_plays_until_its_slowest_run_ends(user):
    user.type(user.side.solver.alpha, "0.1")
    user.press("Ctrl+P")
    slowest = user.session.run.last_step
    user.type(user.side.solver.alpha, "1")
    user.choose(user.space.transport.speed, 8.0)
    user.press("Home")
    user.press("Space")
    user.wait_until(lambda: not user.player.playing)
    user.settle()
    assert user.scene.step == user.session.run.last_step < slowest == user.scene.cursor
    assert user.space.transport.total.text() == f"of {slowest:,}"


def test_with_the_answers_hidden_the_timeline_does_not_tell_its_length(user):
    user.go_to(50)
    user.session.change_views(answers_hidden=True)
    user.settle()
    assert (user.space.transport.total.text(), user.space.transport.timeline.value()) == ("of ?", 0)


def test_playback_goes_on_after_settings_that_gave_no_run(user):
    user.player.speed = 1e-6
    user.session.change(features=())
    user.settle()
    user.wait_until(lambda: not user.player.playing)
    user.session.change(features=("area",))
    user.settle()
    assert user.player.playing and user.scene.step == 0


def test_the_first_picture_does_not_say_cancelled(user, tmp_path):
    headlines = []
    second = Driver(
        tmp_path, lambda window: headlines.append(window.workspace.banner.headline.text())
    )
    second.close()
    assert headlines == ["Descending…"]


def test_a_step_that_is_only_passing_is_not_saved(user):
    user.wait_until(lambda: user.scene.step >= 1)
    assert user.player.playing and user.player.chosen_step is None
    user.go_to(5)
    assert user.player.chosen_step == 5
