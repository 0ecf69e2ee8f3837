"""Panels are tested by what they draw, against a textbook loop on the seven houses."""

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from gui.base.theme import LIGHT
from gui.plot.legend import Legend
from gui.plot.marks import Area, Arrow, Bands, Dots, Label, Line, Segments
from tests.gui.driver import LEFT, cells, colour_at, marks, number, numbers, place_of

AREA = np.array([150.0, 200, 250, 300, 350, 400, 600])
PRICE = np.array([6450.0, 7450, 8450, 9450, 11450, 15450, 18450])
X = np.column_stack([np.ones(7), (AREA - 150) / 450])


def cost(theta):
    return np.mean((X @ theta - PRICE) ** 2) / 2


def path(steps, alpha=0.3):
    thetas = [np.zeros(2)]
    for _ in range(steps):
        thetas.append(thetas[-1] - alpha * X.T @ (X @ thetas[-1] - PRICE) / 7)
    return np.array(thetas)


def test_the_fit_shows_data_line_residuals_and_the_exact_fit(user):
    user.go_to(5)
    plot, theta = user.board.fit.plot, path(5)[-1]
    x, y = marks(plot, Line, colour=LIGHT.run, opacity=1.0)[0].points.T
    assert y == pytest.approx(theta[0] + theta[1] * (x - 150) / 450)
    x, y = marks(plot, Line, dashed=True)[0].points.T
    assert y == pytest.approx(1771.80851064 + 28.77659574 * x)
    (residuals,) = marks(plot, Segments)
    assert residuals.starts[:, 1] - residuals.ends[:, 1] == pytest.approx(PRICE - X @ theta)
    assert colour_at(plot, (403, 15480)) == LIGHT.data


def test_the_cost_curve_is_j_on_either_scale(user):
    user.go_to(9)
    plot, costs = user.board.cost.plot, [cost(theta) for theta in path(9)]
    assert marks(plot, Line, opacity=1.0, dashed=False)[0].points[:10, 1] == pytest.approx(
        np.log10(costs)
    )
    user.click(user.board.cost.log)
    assert marks(plot, Line, opacity=1.0, dashed=False)[0].points[:10, 1] == pytest.approx(costs)
    least = cost(np.linalg.lstsq(X, PRICE)[0])
    assert marks(plot, Line, dashed=True)[0].points[0, 1] == pytest.approx(least)
    assert colour_at(plot, (9, costs[9])) == LIGHT.run


def test_each_theta_against_step(user):
    user.pick(user.board.cost.chooser.menu(), "Each θ")
    curves = [line.points[:8, 1] for line in marks(user.board.cost.plot, Line)]
    assert np.transpose(curves) == pytest.approx(path(7))


def test_the_contours_show_path_step_and_optimum(user):
    user.go_to(3)
    plot, thetas = user.board.contours.plots[0], path(4)
    assert marks(plot, Line, opacity=1.0)[0].points[:4] == pytest.approx(thetas[:4])
    assert marks(plot, Arrow)[0].end == pytest.approx(thetas[4])
    assert colour_at(plot, np.linalg.lstsq(X, PRICE)[0]) == LIGHT.good
    frame = plot.frame()
    ring = marks(plot, Bands)[0].outlines(frame)[1]
    assert np.ptp([cost(point) for point in ring]) < 1e-6 * cost(ring[0])


def test_the_pointer_reads_j(user):
    user.press("End")
    plot = user.board.contours.plots[0]
    QTest.mouseMove(plot.viewport(), place_of(plot, (3000, 9000)))
    (label,) = marks(plot, Label, boxed=True)
    assert number(label.text[4:]) == pytest.approx(cost(label.point), rel=1e-3)
    assert label.point == pytest.approx((3000, 9000), abs=100)


def test_dragging_the_start_runs_from_there(user):
    user.press("End")
    plot = user.board.contours.plots[0]
    user.drag(plot.viewport(), place_of(plot, (0, 0)), place_of(plot, (2000, 15000)))
    assert user.session.run.thetas[0] == pytest.approx((2000, 15000), abs=100)
    assert user.session.run.verdict == "converged"
    user.press("Ctrl+Z")
    assert user.session.settings.start == "zeros"


def test_equal_axes_and_panning(user):
    user.press("End")
    plot = user.board.contours.plots[0]
    assert user.board.contours.equal.isChecked()  # scaled θ share a scale
    home = plot.frame()
    across, up = (home.high - home.low) / home.size
    assert across == pytest.approx(up, rel=1e-6)
    user.drag(plot.viewport(), QPoint(200, 40), QPoint(280, 40))
    assert plot.frame().low[0] < home.low[0]
    QTest.mouseDClick(plot.viewport(), LEFT)
    assert plot.frame().low == pytest.approx(home.low, rel=0.05)


def test_the_surface_turns_when_dragged(user):
    user.go_to(2)
    user.click(user.board.contours.surface)
    plot = user.board.contours.plots[0]
    before = marks(plot, Dots, size=12)[0].points
    assert colour_at(plot, before) == LIGHT.run
    user.drag(plot.viewport(), QPoint(100, 100), QPoint(200, 120))
    assert np.abs(marks(plot, Dots, size=12)[0].points - before).max() > 0.05


def test_a_diverged_run_stays_in_view(user):
    user.type(user.side.solver.alpha, "5")
    user.press("End")
    for plot in (user.board.contours.plots[0], user.board.cost.plot):
        head = marks(plot, Dots, colour=LIGHT.run, shape="dot")[-1].points.ravel()
        assert (plot.frame().low <= head).all() and (head <= plot.frame().high).all()


def test_the_three_views_of_several_features(user):
    user.sample("three features")
    panel, table = user.board.fit, user.session.data.table
    *features, y = (column.values for column in table.columns)
    design = np.column_stack([np.ones(200), *features])
    beta = np.linalg.lstsq(design, y)[0]
    user.pick(panel.chooser.menu(), "x₂")
    others = (design - design.mean(axis=0))[:, [1, 3]] @ beta[[1, 3]]
    assert marks(panel.plot, Dots, colour=LIGHT.data)[0].points[:, 1] == pytest.approx(y - others)
    user.pick(panel.chooser.menu(), "Predicted against")
    drawn = marks(panel.plot, Dots, colour=LIGHT.data)[0].points
    assert drawn == pytest.approx(np.column_stack([y, design @ beta]))
    user.pick(panel.chooser.menu(), "By row")
    drawn = marks(panel.plot, Dots, colour=LIGHT.run)[0].points
    assert drawn == pytest.approx(np.column_stack([np.arange(1, 201), design @ beta]))


def test_the_plane_can_be_chosen(user):
    user.sample("Boston")
    panel = user.board.contours
    panel.chooser.menu().aboutToShow.emit()
    user.pick(panel.chooser.menu().actions()[2].menu(), "CRIM")
    assert "CRIM" in panel.plots[0].x_axis.text
    user.pick(panel.chooser.menu(), "Steepest")
    assert panel.plots[0].y_axis.text == "steepest direction"


def test_a_stochastic_step_lights_its_rows_and_shows_the_full_gradient(user):
    user.click(user.side.solver.solvers["sgd"])
    user.go_to(3)
    ((area, price),) = marks(user.board.fit.plot, Dots, colour=LIGHT.lit)[0].points
    row, theta = np.array([1, (area - 150) / 450]), user.scene.theta
    step, full = (arrow.end - theta for arrow in marks(user.board.contours.plots[0], Arrow))
    alpha = user.session.run.plan.alpha_at(3)
    assert step == pytest.approx(-alpha * (row @ theta - price) * row)
    assert full == pytest.approx(-alpha * X.T @ (X @ theta - PRICE) / 7)


def test_the_normal_equation_shows_in_the_same_panels(user):
    user.click(user.side.solver.solvers["normal"])
    x, y = marks(user.board.fit.plot, Line, colour=LIGHT.run, opacity=1.0)[0].points.T
    assert y == pytest.approx(1771.80851064 + 28.77659574 * x)
    assert (user.board.contours.plots[0].frame().low < 0).all()
    assert "normal equation" in user.banner and not user.space.transport.isEnabled()


def test_large_data_is_drawn_as_a_sample_that_keeps_the_extremes(user):
    x = np.random.default_rng(0).normal(size=20_000).round(6)
    user.open_text("x,y\n" + "\n".join(f"{value},{2 * value}" for value in x))
    plot = user.board.fit.plot
    drawn = marks(plot, Dots, colour=LIGHT.data)[0].points[:, 0]
    assert len(drawn) < 2000 and (drawn.min(), drawn.max()) == (x.min(), x.max())
    assert any("20,000" in key.text for key in plot.key_strip.keys)


def test_held_out_cost_is_drawn_beside_the_training_cost(user):
    user.click(user.side.more.fold)
    user.type(user.side.validation.holdout, "30")
    user.press("Home")
    held = user.session.run.bowl.design.held_out
    curve = marks(user.board.cost.plot, Line, colour=LIGHT.held_out)[0].points
    assert 10 ** curve[0, 1] == pytest.approx(np.mean(PRICE[held] ** 2) / 2)


def test_any_panel_can_fill_the_window(user):
    user.click(user.board.cost.maximise)
    assert [panel.name for panel in user.board.panels if panel.isVisible()] == ["cost"]
    assert user.board.cost.size() == user.board.size()
    user.press("Esc")
    assert all(panel.isVisible() for panel in user.board.panels)


def test_the_whole_path_stays_in_view_where_start_and_optimum_share_a_coordinate(user):
    user.session.change(scale_target=True, alpha=0.03)
    user.press("End")
    frame, thetas = user.board.contours.plots[0].frame(), user.session.run.thetas
    assert (frame.low < thetas).all() and (thetas < frame.high).all()


def test_axes_are_equal_only_where_the_thetas_share_a_scale(user):
    def shape():
        user.settle()
        across, up = user.board.contours.plots[0].frame().pixel
        return across / up

    user.session.change(scaling="zscore")
    assert shape() == pytest.approx(1)
    user.session.change(scaling="none", steps=50)
    assert shape() > 10
    user.click(user.board.contours.equal)
    assert shape() == pytest.approx(1)


def test_the_cost_fills_its_width_with_the_part_that_changes(user):
    user.press("End")
    plot = user.board.cost.plot
    assert 100 < plot.frame().high[0] < 200
    assert "818" in marks(plot, Label, colour=LIGHT.muted)[0].text


@pytest.mark.parametrize("surface", [False, True])
def test_hidden_answers_leave_no_exact_fit_and_no_future(user, surface):
    user.session.change_views(answers_hidden=True, surface=surface)
    user.go_to(3)
    board = user.board
    for plot in (board.fit.plot, board.contours.plots[0], board.cost.plot):
        assert all(getattr(mark, "colour", "") != LIGHT.good for mark in plot.marks())
        assert max(len(line.points) for line in marks(plot, Line, colour=LIGHT.run)) <= 5
    assert "exact" not in [key.text for key in board.fit.plot.key_strip.keys]


def test_the_penalty_picture_shows_a_contour_touching_the_diamond(user):
    user.sample("three features")
    user.session.change(l1=50.0)
    user.settle()
    user.click(user.board.contours.constraint)
    plot = user.board.contours.plots[0]
    star = marks(plot, Dots, shape="star")[0].points
    assert np.abs(marks(plot, Area)[0].points).sum(axis=1) == pytest.approx(np.abs(star).sum())
    contour = marks(plot, Line, colour=LIGHT.run)[0].points
    assert np.abs(contour).sum(axis=1).min() == pytest.approx(np.abs(star).sum(), rel=1e-3)


def test_the_inspector_shows_the_soft_threshold(user):
    user.session.change(l1=7000.0, alpha=0.3)
    user.go_to(0)
    stepped = 0.3 * X[:, 1] @ PRICE / 7
    shown = numbers(cells(user.tab("step").grid)[1][3:])
    assert shown == pytest.approx([stepped, 300, stepped - 300], rel=1e-4)


def test_a_pin_with_another_target_gets_no_cost_curve(user):
    user.press("Ctrl+P")
    user.session.change(formula="log(price) ~ area")
    user.settle()
    plot = user.board.cost.plot
    assert not marks(plot, Line, colour=LIGHT.pin_colours[0]) and plot.frame().high[1] < 3
    assert "another target" in marks(plot, Legend)[0].keys[-1].text


def test_a_penalised_race_of_scalings_has_two_minima_and_two_equal_bowls(user):
    user.session.change(l1=7000.0, steps=200)
    user.session.change_views(constraint=True)
    user.settle()
    user.session.race("scaling")
    user.settle()
    assert marks(user.board.cost.plot, Label, colour=LIGHT.good)[0].text == "this run's minimum"
    first, second = user.board.contours.plots
    assert first.width() == pytest.approx(second.width(), abs=2)
