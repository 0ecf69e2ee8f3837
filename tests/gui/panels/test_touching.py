"""Dragging points and the line with real mouse events. Each refit is checked against NumPy."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu

from gui.base.theme import LIGHT
from gui.plot.marks import Dots, Line, Squares
from tests.gui.driver import LEFT, marks, number, place_of

AREA = np.array([150.0, 200, 250, 300, 350, 400, 600])
PRICE = np.array([6450.0, 7450, 8450, 9450, 11450, 15450, 18450])


@pytest.fixture
def plot(user):
    user.press("End")
    return user.board.fit.plot


def table(user):
    return [column.values for column in user.session.data.table.columns]


def assert_line_fits(plot, x, y, degree=1, colour=LIGHT.good):
    (line,) = marks(plot, Line, colour=colour, dashed=True)
    expected = np.polynomial.Polynomial.fit(x, y, degree)(line.points[:, 0])
    assert line.points[:, 1] == pytest.approx(expected)


def click(user, plot, point):
    QTest.mouseClick(plot.viewport(), LEFT, pos=place_of(plot, point))
    user.settle()


def extent(plot):
    return np.array([plot.frame().low, plot.frame().high]).tolist()


@pytest.mark.parametrize("degree", [1, 3])
def test_everything_follows_a_dragged_point_while_the_axes_hold_still(user, plot, degree):
    user.session.change(degree=degree)
    user.settle()
    bowl = user.board.contours.plots[0]
    before = extent(plot), extent(bowl)
    QTest.mousePress(plot.viewport(), LEFT, pos=place_of(plot, (400, 15450)))
    for place in ((420, 12000), (480, 7000)):
        QTest.mouseMove(plot.viewport(), place_of(plot, place))
        user.settle()
        x, y = table(user)
        assert (x[5], y[5]) == pytest.approx(place, rel=0.02)
        assert_line_fits(plot, x, y, degree)
        assert (extent(plot), extent(bowl)) == before
    QTest.mouseRelease(plot.viewport(), LEFT)
    user.press("Ctrl+Z")
    assert np.array_equal(table(user), [AREA, PRICE])


def test_the_star_and_the_path_are_those_of_the_moved_data(user, plot):
    user.drag(plot.viewport(), place_of(plot, (600, 18450)), place_of(plot, (500, 6000)))
    x, y = table(user)
    X = np.column_stack([np.ones(7), (x - x.min()) / np.ptp(x)])
    bowl, exact = user.board.contours.plots[0], np.linalg.lstsq(X, y)[0]
    assert marks(bowl, Dots, shape="star")[0].points == pytest.approx(exact)
    path = marks(bowl, Line, colour=LIGHT.run, opacity=1.0)[0].points
    assert path[1] == pytest.approx(user.session.run.plan.alpha * X.T @ y / 7)
    assert path[-1] == pytest.approx(exact)


def test_a_trembling_click_selects_a_row_everywhere_and_moves_nothing(user, plot):
    place = place_of(plot, (400, 15450))
    user.drag(plot.viewport(), place, place + QPoint(1, 1))
    assert user.session.selected_row == 5 and not user.session.data.is_edited
    assert marks(plot, Dots, shape="halo")[0].points == pytest.approx((400, 15450))
    ends = marks(user.board.contours.plots[0], Line, colour=LIGHT.text)[0].points
    assert ends @ (1, 250 / 450) == pytest.approx([15450, 15450])
    click(user, plot, (550, 3000))
    assert user.session.selected_row is None


def test_the_pointer_shows_what_can_be_grabbed(user, plot):
    def cursor_at(plot, point):
        QTest.mouseMove(plot.viewport(), place_of(plot, point))
        return plot.viewport().cursor().shape()

    assert cursor_at(plot, (400, 15450)) == Qt.CursorShape.OpenHandCursor
    assert cursor_at(plot, (550, 3000)) == Qt.CursorShape.ArrowCursor
    assert cursor_at(user.board.contours.plots[0], (0, 0)) == Qt.CursorShape.OpenHandCursor
    user.pick(user.board.fit.chooser.menu(), "Add points")
    assert cursor_at(plot, (551, 3000)) == Qt.CursorShape.CrossCursor
    user.click(user.board.fit.by_hand)
    assert cursor_at(plot, (525, PRICE.mean())) == Qt.CursorShape.SizeVerCursor


def test_drawing_on_an_empty_plot(user, plot):
    user.window.opening.new_table()
    user.settle()
    before, places = extent(plot), [(2, 3), (8, 6), (5, 8), (9, 1)]
    for count, place in enumerate(places, 1):
        click(user, plot, place)
        drawn = marks(plot, Dots, colour=LIGHT.data)[0].points
        assert drawn == pytest.approx(np.array(places[:count]), abs=0.06)
        assert extent(plot) == before
    assert_line_fits(plot, *table(user))


def test_a_right_click_excludes_or_deletes_a_row(user, plot):
    def choose(text):
        place = place_of(plot, (600, 18450))
        event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, plot.mapToGlobal(place))
        QApplication.sendEvent(plot.viewport(), event)
        menu = next(menu for menu in plot.findChildren(QMenu) if menu.isVisible())
        user.pick(menu, text)
        menu.close()

    choose("Exclude row 7")
    assert_line_fits(plot, AREA[:6], PRICE[:6])
    assert_line_fits(plot, AREA, PRICE, colour=LIGHT.muted)
    assert marks(plot, Dots, shape="cross")[0].points.tolist() == [[600, 18450]]
    choose("Include row 7")
    assert_line_fits(plot, AREA, PRICE)
    choose("Delete row 7")
    assert np.array_equal(table(user), [AREA[:6], PRICE[:6]])


def test_with_several_features_a_point_can_be_excluded_but_not_moved(user, plot):
    user.sample("three features")
    place = place_of(plot, user.board.fit.editor.places[0])
    user.drag(plot.viewport(), place, place + QPoint(30, 30))
    row = user.session.selected_row
    user.press("X")
    assert not user.session.data.is_edited and user.session.settings.exclude == (row,)
    *features, y = (np.delete(values, row) for values in table(user))
    exact = np.linalg.lstsq(np.column_stack([np.ones(199), *features]), y)[0]
    assert user.session.run.bowl.unscaled(user.scene.theta) == pytest.approx(exact)
    assert len(marks(plot, Dots, shape="cross")[0].points) == 1


def test_the_keyboard_selects_moves_adds_and_deletes(user, plot):
    plot.setFocus()
    for keys in ("N", "N", "N", "P", "Alt+Up"):
        user.press(keys)
    x, y = table(user)
    assert np.array_equal(x, AREA) and np.flatnonzero(y > PRICE).tolist() == [1]
    user.press("A")
    user.press("Alt+Right")
    assert user.session.selected_row == 7
    assert_line_fits(plot, *table(user))
    user.press("Del")
    assert len(table(user)[0]) == 7
    user.press("Left")  # the plain arrows still step
    assert user.scene.step == user.session.run.last_step - 1


def test_a_point_under_a_log_target_lands_where_it_is_dropped(user, plot):
    user.session.change(formula="log(price) ~ log(area)")
    user.settle()
    user.drag(plot.viewport(), place_of(plot, (400, np.log(15450))), place_of(plot, (450, 9.2)))
    x, y = table(user)
    assert (x[5], y[5]) == pytest.approx((450, np.exp(9.2)), rel=0.02)
    across, up = marks(plot, Line, dashed=True)[0].points.T
    assert up == pytest.approx(np.polyval(np.polyfit(np.log(x), np.log(y), 1), np.log(across)))


def test_a_line_fitted_by_hand_has_its_cost_its_dot_and_its_squares(user, plot):
    fit, bowl = user.board.fit, user.board.contours.plots[0]
    user.click(fit.by_hand)
    user.drag(plot.viewport(), place_of(plot, (525, PRICE.mean())), place_of(plot, (500, 16000)))
    user.click(fit.hand_bar.squares)
    line = np.polynomial.Polynomial.fit(*marks(plot, Line, colour=LIGHT.hand)[0].points.T, 1)
    assert line(225) == pytest.approx(PRICE.mean()) and line(525) == pytest.approx(16000, abs=150)
    cost = np.mean((line(AREA) - PRICE) ** 2) / 2
    least = np.polyfit(AREA, PRICE, 1, full=True)[1][0] / 14
    assert number(fit.hand_bar.cost.text()[4:]) == pytest.approx(cost, abs=1)
    assert number(fit.hand_bar.verdict.text().split()[0]) == pytest.approx(cost - least, abs=1)
    (squares,) = marks(plot, Squares)
    assert (squares.starts - squares.ends)[:, 1] == pytest.approx(PRICE - line(AREA))
    theta = line(150), line(600) - line(150)
    assert marks(bowl, Dots, colour=LIGHT.hand)[0].points == pytest.approx(theta)

    user.click(fit.hand_bar.descend)
    assert user.session.run.thetas[0] == pytest.approx(theta, rel=1e-5)
    assert user.player.playing and not fit.hand_bar.isVisible()


def test_the_line_follows_its_dot_on_the_contours_and_the_keyboard(user, plot):
    bowl = user.board.contours.plots[0]
    user.click(user.board.fit.by_hand)
    user.drag(bowl.viewport(), place_of(bowl, (PRICE.mean(), 0)), place_of(bowl, (6088, 12949)))
    assert user.session.views.hand_line == pytest.approx((1772, 28.78), rel=0.1)
    assert "✓" in user.board.fit.hand_bar.verdict.text()
    plot.setFocus()
    before = np.polyval(user.session.views.hand_line[::-1], [225, 525])
    for keys in ("N", "Alt+Down"):
        user.press(keys)
    left, right = np.polyval(user.session.views.hand_line[::-1], [225, 525])
    assert left < before[0] and right == pytest.approx(before[1])


def test_a_page_with_the_fit_alone_gives_the_line_s_two_numbers(user, plot):
    user.session.change_views(by_hand=True, panels=("fit",))
    user.settle()
    assert user.board.fit.hand_bar.cost.text() == "price = 11,021 + 0 × area"


def test_the_whole_line_can_be_lifted(user, plot):
    user.click(user.board.fit.by_hand)
    user.drag(plot.viewport(), place_of(plot, (450, PRICE.mean())), place_of(plot, (470, 14000)))
    assert user.session.views.hand_line == pytest.approx((14000, 0), rel=0.02)


def test_the_keyboard_moves_the_start(user, plot):
    user.board.contours.plots[0].setFocus()
    user.press("Alt+Up")
    across, up = user.session.run.thetas[0]
    assert across == 0 and 0 < up < 1000


def test_a_point_stops_where_its_logarithm_would_not_exist(user, plot):
    user.session.change(formula="price ~ log(area)")
    user.session.change_views(drawing=True)
    user.settle()
    plot.zoom_to(np.array([-300.0, 0]), np.array([700.0, 20000]))
    user.drag(plot.viewport(), place_of(plot, (150, 6450)), place_of(plot, (-200, 6450)))
    click(user, plot, (-100, 15000))
    x, _ = table(user)
    assert len(x) == 7 and 0 < x[0] < 150 and user.scene is not None
