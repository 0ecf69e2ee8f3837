"""The session's side of editing. Each refit is checked against NumPy."""

import gc

import numpy as np
import pytest

from engine.setups.lessons import lessons
from gui.state import history, refit

AREAS = np.array([150.0, 200, 250, 300, 350, 400, 600])
PRICES = np.array([6450.0, 7450, 8450, 9450, 11450, 15450, 18450])


def assert_fits(user, x, y):
    run = user.session.run
    assert run.verdict == "converged" and run.bowl.design.rows == len(x)
    residuals = y - np.polyval(np.polyfit(x, y, 1), x)
    assert run.bowl.minimum == pytest.approx(np.mean(residuals**2) / 2)


def test_a_dragged_point_is_refitted_at_once_and_undoes_as_one(user, monkeypatch):
    monkeypatch.setattr(refit, "_LONGEST", 60)
    monkeypatch.setattr(history, "_ONE_GESTURE", 0)
    editor, source = user.session.editor, user.scene.source
    editor.drag_point(6, {"price": 100.0})
    assert_fits(user, AREAS, [*PRICES[:6], 100])  # before any event has been handled
    for price in range(200, 900):
        editor.drag_point(6, {"area": 500.0, "price": float(price)})
    editor.end_drag()
    user.settle()
    assert_fits(user, [*AREAS[:6], 500], [*PRICES[:6], 899])
    assert user.scene.source is source and len(user.session.history.past) == 1
    user.press("Ctrl+Z")
    assert_fits(user, AREAS, PRICES)
    assert not user.session.data.is_edited and not user.session.has_unsaved_work


def test_a_slow_refit_goes_to_the_worker_and_ends_on_the_last_place(user, monkeypatch):
    monkeypatch.setattr(refit, "_LONGEST", -1)
    for price in (1.0, 2.0, 3.0):
        user.session.editor.drag_point(0, {"price": price})
        assert user.session.is_running
    user.settle()
    assert_fits(user, AREAS, [3, *PRICES[1:]])


def test_rows_of_a_large_table_come_and_go_in_a_worker(user, monkeypatch):
    monkeypatch.setattr("gui.state.editor._MOST_COPIED_CELLS", 1)
    user.session.editor.remove_rows([0])
    assert user.session.data.table.rows == 7
    user.settle()
    user.session.editor.add_row({"area": 1.0, "price": 2.0})
    user.settle()
    assert_fits(user, [*AREAS[1:], 1], [*PRICES[1:], 2])
    user.session.editor.remove_rows([0])
    user.session.undo()
    user.settle()
    assert user.session.data.table.rows == 6 and "try again" in user.space.toast.text()
    for _ in range(3):
        user.session.editor.remove_rows([0])
        user.settle()
    gc.collect()  # so that the older tables must be made again
    for _ in range(3):
        user.session.undo()
    assert user.session.data.table.rows == 4
    user.settle()
    assert_fits(user, AREAS[1:], PRICES[1:])


def test_exclusions_and_the_selection_follow_their_rows(user):
    session = user.session
    session.editor.toggle_excluded([1, 5])
    session.select_row(4)
    session.editor.remove_rows([0, 1])
    user.settle()
    assert (session.settings.exclude, user.scene.selected_row) == ((3,), 2)
    assert_fits(user, AREAS[[2, 3, 4, 6]], PRICES[[2, 3, 4, 6]])
    user.press("Ctrl+Z")
    assert (session.settings.exclude, user.scene.selected_row) == ((1, 5), 4)
    session.editor.toggle_excluded([1, 5])
    assert session.settings.exclude == ()


def test_a_renamed_column_keeps_its_place_in_the_formula_and_the_pins(user):
    session = user.session
    session.change(formula="price ~ log(area)")
    user.settle()
    user.click(user.side.pin)
    session.editor.rename_column("area", "floor area")
    user.settle()
    assert session.settings.formula == "price ~ log(`floor area`)"
    assert user.scene.run.bowl.same_space(user.scene.pinned_runs[0].run.bowl)


def test_a_new_table_takes_points_from_none(user):
    user.window.opening.new_table()
    user.settle()
    points = [(0.0, 1.0), (1.0, 2.0), (2.0, 5.0)]
    for count, (x, y) in enumerate(points):
        assert ("needs two points" in user.banner) == (count < 2)
        assert user.session.editor.add_row({"x": x, "y": y}) == count
        user.settle()
    assert_fits(user, *np.transpose(points))


def test_a_page_turn_keeps_the_users_own_pins(user):
    lesson = next(path for path in lessons() if "learning-rate" in path.name)
    user.open(lesson)
    user.session.change(alpha=0.0123)
    user.settle()
    user.session.pin()
    for page in user.session.setup.pages[1:]:
        user.press("PgDown")
        alphas = [each.run.plan.alpha for each in user.scene.pinned_runs]
        assert alphas[-1] == 0.0123 and len(alphas) == len(page.stage.pins) + 1
    assert user.session.has_unsaved_work
