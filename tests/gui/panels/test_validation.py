import numpy as np
import pytest
from PySide6.QtTest import QTest

from gui.base.theme import LIGHT
from gui.plot.marks import Area, Label, Line
from tests.gui.driver import LEFT, marks, place_of
from tests.gui.panels.support import model_panel

X = np.linspace(0, 3, 40)
Y = (X - 1) ** 2 + np.random.default_rng(1).normal(0, 0.3, 40)


@pytest.fixture
def panel(user):
    user.open_text("x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(X, Y, strict=True)))
    user.session.change(cv="loo", solver="normal")
    return model_panel(user, "validation")


def left_out_error(degree):
    fits = (np.polyfit(np.delete(X, k), np.delete(Y, k), degree) for k in range(len(X)))
    errors = [np.polyval(fit, x) - y for fit, x, y in zip(fits, X, Y, strict=True)]
    return np.sqrt(np.mean(np.square(errors)))


def test_it_draws_the_error_of_each_degree_and_a_click_takes_one(user, panel):
    curve = marks(panel.plot, Line, colour=LIGHT.held_out)[0].points
    assert curve[:3] == pytest.approx(np.array([[d, left_out_error(d)] for d in (1, 2, 3)]))
    spread = marks(panel.plot, Area)[0].points
    assert spread[0, 1] < curve[0, 1] < spread[-1, 1]
    QTest.mouseClick(panel.plot.viewport(), LEFT, pos=place_of(panel.plot, curve[2]))
    user.settle()
    assert user.session.settings.degree == 3
    assert "now 3" in [label.text for label in marks(panel.plot, Label)]


def test_arrows_take_the_next_value_and_enter_the_best(user, panel):
    panel.plot.setFocus()
    user.press("Right")
    user.press("Right")
    assert user.session.settings.degree == 3
    user.press("Return")
    assert user.session.settings.degree == 1 + np.argmin([left_out_error(d) for d in range(1, 8)])


def test_the_lasso_paths_run_from_least_squares_to_zero(user, panel):
    user.session.change(cv=5, degree=2)
    user.pick(panel.chooser.menu(), "L1")
    user.click(panel.paths)
    paths = [marks(panel.plot, Line, colour=colour)[0].points for colour in LIGHT.pin_colours[:2]]
    assert sorted(path[0, 1] for path in paths) == pytest.approx(
        sorted(user.scene.run.theta[1:]), rel=1e-2
    )
    assert [path[-1, 1] for path in paths] == pytest.approx([0, 0], abs=5e-3)


def test_the_number_of_rows_is_not_a_setting_to_take(user, panel):
    user.pick(panel.chooser.menu(), "rows")
    before = user.session.settings
    curve = marks(panel.plot, Line, colour=LIGHT.held_out)[0].points
    QTest.mouseClick(panel.plot.viewport(), LEFT, pos=place_of(panel.plot, curve[2]))
    user.settle()
    assert user.session.settings == before and 10 ** curve[-1, 0] == pytest.approx(36)
