from itertools import combinations
from typing import get_args

import pytest
from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from engine.setups.views import PanelName, ViewName, views_from_version_1
from gui.panels.arrangement import boxes_for, fitting_rows
from gui.panels.catalogue import PANELS, VIEWS
from tests.gui.driver import cells


def shown(user):
    return [panel.name for panel in user.board.panels if panel.isVisible()]


def change_views(user, **changes):
    user.session.change_views(**changes)
    user.settle()


def test_the_table_lists_every_view_and_panel_that_a_setup_can_name():
    assert set(VIEWS) == set(get_args(ViewName))
    placed = {name for view in VIEWS.values() for name in view.panels}
    assert set(PANELS) == set(get_args(PanelName)) == placed


def test_it_opens_on_descent_and_each_view_has_a_key(user):
    assert shown(user) == ["fit", "contours", "cost", "details"]
    for number, (name, view) in enumerate(VIEWS.items(), 1):
        user.press(f"Alt+{number}")
        assert shown(user) == [p for p in view.panels if PANELS[p].has_content(user.scene)]
        assert user.space.switcher.buttons[name].isChecked()
        assert user.space.transport.isVisible() == (name == "descent")
        user.press("Ctrl+2")
        assert shown(user) == [view.panels[1]]


def test_the_normal_equation_has_no_cost_curve_unless_a_pinned_run_does(user):
    user.session.change(solver="normal")
    user.settle()
    assert shown(user) == ["fit", "contours", "details"] and not user.space.transport.isVisible()
    user.press("Ctrl+Z")
    user.press("Ctrl+P")
    user.session.change(solver="normal")
    user.settle()
    assert "cost" in shown(user)


def test_a_page_chooses_its_panels_and_controls_and_escape_shows_all(user):
    change_views(user, panels=("fit", "cost"), controls=(), pointed_at="cost")
    fit, cost = user.board.panels
    assert (fit.name, cost.name) == ("fit", "cost") and fit.y() == cost.y()
    assert not any(w.isVisible() for w in (user.side, user.space.banner, user.space.transport))
    edges = [p.grab().toImage().pixelColor(100, 0).name() for p in (fit, cost)]
    assert edges == [fit.theme.border, cost.theme.lit]
    user.session.change(features=())
    user.settle()
    assert user.space.banner.isVisible() and "No fit" in user.banner
    user.press("Ctrl+Z")
    user.press("Esc")
    assert len(shown(user)) == 4 and user.side.isVisible() and user.space.banner.isVisible()


def test_one_key_hides_the_exact_fit_and_the_model(user):
    user.go_to(2)
    grid = user.tab("model").grid
    assert cells(grid)[0][-1] == "1,771.8"
    user.press("F4")
    assert "1,771.8" not in cells(grid)[0]
    user.press("Alt+2")
    assert shown(user) == [] and "hidden" in user.board.notice.text()
    user.press("F4")
    assert "coefficients" in shown(user)


@pytest.mark.parametrize("view", VIEWS.values())
@pytest.mark.parametrize("type_scale", [1.0, 1.3])
def test_panels_never_overlap_or_get_less_than_their_least_size(view, type_scale):
    for width in range(540, 1500, 70):
        for height in range(300, 800, 45):
            rows = fitting_rows(view.rows, view.panels, QSize(width, height), type_scale)
            area = QRect(0, 0, width, height)
            boxes = boxes_for(rows, area)
            assert view.panels[0] in boxes
            assert not any(a.intersects(b) for a, b in combinations(boxes.values(), 2))
            for name, box in boxes.items():
                least = QSize(*PANELS[name].least_size) * type_scale - QSize(1, 1)
                assert area.contains(box)
                assert len(boxes) == 1 or box.size().expandedTo(least) == box.size()


def test_a_small_window_drops_panels_and_offers_them_in_a_strip(user):
    user.window.resize(960, 510)
    user.go_to(3)
    assert shown(user) == ["fit", "contours"]
    user.click(user.board.strip.buttons["details"])
    assert shown(user) == ["fit", "details"]
    grid = user.board.details.tabs["step"].grid
    assert grid.missing_height(most_rows=2) == 0
    user.window.resize(1366, 736)
    user.settle()
    assert len(shown(user)) == 4 and not user.board.strip.isVisible()


def test_a_maximised_panel_has_larger_type(user):
    grid = user.board.details.tabs["step"].grid
    usual = grid.rowHeight(0)
    user.press("Ctrl+4")
    assert grid.rowHeight(0) > 1.1 * usual
    user.press("Esc")
    assert grid.rowHeight(0) == usual


def test_a_right_click_copies_that_panel(user):
    panel, place = user.board.cost, QPoint(60, 12)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, place, panel.mapToGlobal(place))
    QApplication.clipboard().clear()
    QApplication.sendEvent(panel, event)
    menu = QApplication.activePopupWidget()
    user.pick(menu, "Copy picture")
    assert QApplication.clipboard().image().size() == QSize(1440, 1000)


@pytest.mark.parametrize(
    ("stored", "view", "maximised"),
    [
        ({"tab": "model", "maximised": "details"}, None, "details"),
        ({"tab": "residuals"}, "model", None),
        ({"tab": "predict", "maximised": "details"}, "model", "predict"),
        ({"tab": "predict", "maximised": "cost"}, None, "cost"),
    ],
)
def test_version_1_tabs_stay_in_sight(stored, view, maximised):
    views = views_from_version_1(stored)
    assert (views.get("view"), views.get("maximised")) == (view, maximised)
    assert views["tab"] in ("step", "model")


def test_building_a_view_opens_no_stray_window(user):
    windows = []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            if event.type() == QEvent.Type.Show and watched.isWidgetType() and watched.isWindow():
                windows.append(type(watched).__name__)
            return False

    watch = Watch()
    QApplication.instance().installEventFilter(watch)
    user.set_look("theme", "dark")
    for view in VIEWS:
        change_views(user, view=view)
    QApplication.instance().removeEventFilter(watch)
    assert windows == []


@pytest.mark.parametrize(("width", "row_count"), [(1060, 1), (770, 2)])
def test_two_panels_stand_side_by_side_only_on_a_wide_board(width, row_count):
    rows = fitting_rows(VIEWS["descent"].rows, ["fit", "contours"], QSize(width, 690), 1.0)
    assert len(rows) == row_count


def test_tab_reaches_the_view_switcher(user):
    reached = set()
    for _ in range(70):
        user.window.focusNextChild()
        reached.add(user.window.focusWidget())
    assert set(user.space.switcher.buttons.values()) <= reached
