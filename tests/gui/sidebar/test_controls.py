import numpy as np
import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from engine.settings.scalings import SCALINGS
from gui.base.language import LANGUAGES
from tests.gui.driver import LEFT, along


def tick(user, name):
    view = user.side.features.list
    index = view.model().index([column.name for column in view.features.columns].index(name))
    view.scrollTo(index)
    QTest.mouseClick(view.viewport(), LEFT, pos=view.visualRect(index).center())
    user.settle()


def test_choosing_target_and_features_refits(user):
    user.sample("area and bedrooms")
    tick(user, "bedrooms")
    assert list(user.session.run.bowl.design.inputs) == ["area"]
    user.choose(user.side.features.target, "bedrooms")
    assert "bedrooms = " in user.banner and "× area" in user.banner


def test_no_feature_is_explained_and_leaves_no_stale_picture(user):
    tick(user, "area")
    assert "no feature" in user.banner
    assert not user.board.fit.plot.marks() and not user.board.contours.plots[0].marks()
    tick(user, "area")
    assert "Converges" in user.banner


def test_the_feature_list_filters_and_gives_reasons_and_correlations(user):
    user.sample("Boston")
    section, table = user.side.features, user.session.data.table
    listed = section.list.features
    assert "B" not in listed.ticked and "race" in listed.aside(table.column("B"))
    r = np.corrcoef(table.column("RM").values, table.column("MEDV").values)[0, 1]
    assert listed.aside(table.column("RM")) == f"r = {r:.2f}"
    user.click(section.none)
    QTest.keyClicks(section.filter, "ra")
    user.click(section.all)
    assert user.session.settings.features == ("RAD", "PTRATIO")


def test_every_scaling_arrives_at_the_same_line(user):
    user.sample("4 + 3x")
    equations = set()
    for name in SCALINGS:
        user.choose(user.side.scaling.scaling, name)
        user.click(user.side.scaling.target_too)
        assert user.session.run.bowl.scaling == name
        equations.add(user.space.banner.equation.text())
    assert len(equations) == 1


def test_alpha_can_be_typed_dragged_and_handed_back(user):
    solver = user.side.solver
    user.session.change(steps=50)
    user.type(solver.alpha, "1e-15")
    assert user.session.run.plan.alpha == 1e-15 and not solver.auto.isChecked()
    user.drag(solver.gauge, along(solver.gauge, 0.2), along(solver.gauge, solver.gauge.share_of(1)))
    assert user.session.run.plan.alpha == 1
    assert "Zigzags" in solver.reading[0].text() and "1.727" in solver.reading[0].text()
    user.press("Ctrl+Down")
    user.press("Ctrl+Down")
    assert solver.alpha.text() == "0.1"
    user.click(solver.auto)
    assert solver.alpha.text() == "0.3"


@pytest.mark.parametrize("text", ["-1", "0", "fast", "nan"])
def test_a_bad_alpha_is_refused_in_words_and_changes_nothing(user, text):
    user.type(user.side.solver.alpha, text)
    assert user.space.toast.isVisible() and "number" in user.space.toast.text()
    assert user.session.settings.alpha is None and user.side.solver.alpha.text() == "0.3"


def test_the_gauge_gives_the_courses_limit(user, shared_data):
    lines = (shared_data / "course" / "houses.txt").read_text().splitlines()
    user.open_text("\n".join(lines[1:]))
    user.choose(user.side.scaling.scaling, "none")
    assert "Limit 9.164e-7" in user.side.solver.reading[0].text()


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"alpha": 2.0}, "above the limit of 1.727"),
        ({"tol": 1000.0}, "threshold stopped"),
        ({"scaling": "none", "alpha": 1e-6, "steps": 50}, "in scale"),
        ({"solver": "sgd", "alpha": 0.5}, "hovers"),
    ],
)
def test_trouble_is_explained_and_one_click_cures_it(user, changes, cause):
    user.session.change(**changes)
    user.settle()
    assert cause in user.banner and "✓" not in user.banner
    user.click(user.space.banner.cure_buttons[0])
    assert "✓" in user.banner


def test_undo_and_redo(user):
    user.type(user.side.degree.degree.field, "2")
    user.click(user.side.solver.solvers["sgd"])
    user.press("Ctrl+Z")
    user.press("Ctrl+Z")
    assert user.side.degree.degree.field.text() == "1" and user.session.run.last_step == 818
    user.press("Ctrl+Shift+Z")
    assert user.session.run.bowl.design.size == 3 and user.session.run.plan.solver == "batch"


def test_a_long_run_shows_progress_and_can_be_cancelled(user):
    user.session.change(steps=10**12)
    user.wait_until(user.space.banner.cancel.isVisible)
    user.click(user.space.banner.cancel)
    assert "Cancelled at step" in user.banner and not user.space.banner.progress.isVisible()


def test_space_presses_a_control_that_was_reached_by_keyboard(user):
    user.press("End")
    user.side.degree.intercept.setFocus(Qt.FocusReason.TabFocusReason)
    user.press("Space")
    assert not user.session.settings.intercept and not user.player.playing


def test_tab_reaches_the_controls_and_each_has_a_name(user):
    user.sample("Boston")
    user.click(user.side.more.fold)
    reached = set()
    for _ in range(90):
        user.press("Tab", settle=False)
        reached.add(user.window.focusWidget())
    wanted = {user.side.features.list, user.side.solver.gauge, user.side.more.seed}
    assert wanted | {user.board.contours.surface, user.space.transport.play} <= reached
    assert not [widget for widget in reached if not widget.accessibleName()]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_window_is_whole_on_a_small_laptop(user, language):
    user.sample("Boston")
    user.set_look("language", language)
    user.click(user.side.solver.solvers["minibatch"])
    assert (user.window.width(), user.window.height()) == (1366, 736)
    for widget in user.side.findChildren(QWidget):
        if widget.isVisible() and widget.accessibleName():
            assert widget.visibleRegion().boundingRect().height() == widget.height()
