import threading

import numpy as np
import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from scipy import stats

from gui.base.theme import LIGHT
from gui.dialogs.predictions import PredictionsDialog
from gui.plot.marks import Dots, Label
from gui.state import fitting
from tests.gui.driver import LEFT, cells, marks, number, numbers, place_of
from tests.gui.panels.support import model_panel, ordinary_fit


def table_of(panel):
    """By heading, the column's texts."""
    names = [heading.text for heading in panel.grid.model().headings]
    return dict(zip(names, zip(*cells(panel.grid), strict=True), strict=True))


def figures_of(panel):
    return {figure.name: number(figure.text) for figure in panel.figures.figures}


def change(user, **settings):
    user.session.change(**settings)
    user.settle()


def test_the_table_and_the_figures_agree_with_statsmodels(user):
    user.sample("area and bedrooms")
    panel, fit = model_panel(user, "coefficients"), ordinary_fit(user)
    table, (lower, upper) = table_of(panel), fit.conf_int().T
    wanted = {"estimate": fit.params, "std. error": fit.bse, "95% from": lower, "to": upper}
    for name, values in wanted.items():
        assert numbers(table[name]) == pytest.approx(values, rel=1e-3)
    assert numbers(table["t"]) == pytest.approx(fit.tvalues, rel=5e-3) and "exact" not in table
    assert figures_of(panel) == pytest.approx(
        {
            "RMSE": np.mean(fit.resid**2) ** 0.5,
            "MAE": np.abs(fit.resid).mean(),
            "R²": fit.rsquared,
            "adj. R²": fit.rsquared_adj,
            "residual SE": fit.mse_resid**0.5,
            "F": fit.fvalue,
            "AIC": fit.aic,
            "BIC": fit.bic,
        },
        rel=1e-3,
    )


def test_an_unfinished_fit_stands_beside_the_exact_one(user):
    change(user, steps=3)
    table = table_of(model_panel(user, "coefficients"))
    assert table["exact"] == ("1,771.8", "28.777") != table["estimate"]


def test_the_table_names_baselines_sorts_and_copies_with_its_headings(user):
    rows = [f"{x},{'abc'[x % 3]},{x / 8 + (0, 1, -30)[x % 3] + x * 7 % 5 / 1e3}" for x in range(30)]
    user.open_text("\n".join(["x,kind,y", *rows]))
    panel = model_panel(user, "coefficients")
    in_order = ("intercept", "x", "kind=a", "kind=b", "kind=c")
    assert table_of(panel)["term"] == in_order and table_of(panel)["estimate"][2] == "baseline"
    assert 0.9999 < figures_of(panel)["R²"] < 1
    header = panel.grid.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionPosition(1) + 20, 8))
    user.settle()
    assert table_of(panel)["term"] == ("kind=c", "kind=b", "x", "intercept", "kind=a")
    user.click(panel.copy)
    head, first, *_ = (line.split("\t") for line in QApplication.clipboard().text().splitlines())
    assert head[:3] == ["term", "estimate", "std. error"] and first[0] == "kind=c"
    assert float(first[1]) == pytest.approx(-30, abs=0.01) and len(first[1]) > 12
    panel.grid.setCurrentIndex(panel.grid.model().index(0, 1))
    for expected in (("intercept", "x", "kind=b", "kind=c", "kind=a"), in_order):
        QTest.keyClick(panel.grid, Qt.Key.Key_Return)
        user.settle()
        assert table_of(panel)["term"] == expected


def test_a_wild_point_in_a_short_calibration_is_ringed_and_can_be_excluded(user):
    user.open_text("x,y\n1,2.01\n2,3.98\n3,6.02\n4,8.9\n5,9.99\n6,12.02\n7,13.98\n")
    panel, fit = model_panel(user, "residuals"), ordinary_fit(user)
    studentized = fit.get_influence().resid_studentized_external[3]
    assert studentized > 30 and fit.get_influence().cooks_distance[0][3] < 4 / 7
    (place,) = marks(panel.plot, Dots, colour=LIGHT.bad)[0].points
    assert place == pytest.approx([fit.fittedvalues[3], fit.resid[3]])
    QTest.mouseClick(panel.plot.viewport(), LEFT, pos=place_of(panel.plot, place))
    user.settle()
    assert user.session.selected_row == 3
    assert marks(panel.plot, Label)[0].text.endswith(f"studentized: {studentized:.1f}")
    QTest.keyClick(panel.plot, Qt.Key.Key_X)
    user.settle()
    (crossed,) = marks(panel.plot, Dots, shape="cross")[0].points
    assert crossed == pytest.approx([8, 0.9], abs=1e-4) and not marks(
        panel.plot, Dots, colour=LIGHT.bad
    )


def test_held_out_rows_are_among_the_residuals_and_lead_the_figures(user):
    user.sample("area and bedrooms")
    change(user, holdout=0.25)
    held = marks(model_panel(user, "residuals").plot, Dots, colour=LIGHT.held_out)[0].points
    name, error = next(iter(figures_of(user.board.panel("coefficients")).items()))
    assert len(held) == 30 and name == "held-out RMSE"
    assert error == pytest.approx(np.mean(held[:, 1] ** 2) ** 0.5, rel=1e-3)


def test_residuals_mark_influential_rows_and_name_them(user):
    user.sample("area and bedrooms")
    tab, fit = model_panel(user, "residuals"), ordinary_fit(user)
    expected = np.column_stack([fit.fittedvalues, fit.resid])
    assert marks(tab.plot, Dots, colour=LIGHT.data)[0].points == pytest.approx(expected, abs=1e-5)
    distances = fit.get_influence().cooks_distance[0]
    rows = np.flatnonzero((distances > 4 / 120) & (distances >= np.sort(distances)[-10]))
    assert marks(tab.plot, Dots, colour=LIGHT.run)[0].points == pytest.approx(
        expected[rows], abs=1e-5
    )
    worst = fit.resid.argmax()
    QTest.mouseMove(tab.plot.viewport(), place_of(tab.plot, expected[worst]))
    assert marks(tab.plot, Label)[0].text.startswith(f"row {worst + 1}:")
    user.click(tab.qq)
    x, y = marks(tab.plot, Dots, colour=LIGHT.data)[0].points.T
    assert y == pytest.approx(np.sort(fit.resid), abs=1e-5)
    assert x == pytest.approx(stats.norm.ppf((np.arange(120) + 0.5) / 120))


def test_typed_values_are_predicted_with_an_interval_and_a_warning(user):
    user.press("End")
    predictor = model_panel(user, "predict").predictor
    user.type(predictor.form.boxes["area"], "700")
    low, high = ordinary_fit(user).get_prediction([1, 700]).conf_int(obs=True)[0]
    assert number(predictor.answer.text()) == pytest.approx(1771.80851 + 28.7765957 * 700)
    assert f"{low:,.0f} to {high:,.0f}" in predictor.interval.text()
    assert "Extrapolation" in predictor.warning.text()
    user.type(predictor.form.boxes["area"], "large")
    assert predictor.answer.text() == "—" and "large" in predictor.warning.text()
    user.session.change(steps=3)
    user.settle()
    assert "before the fit has arrived" in predictor.warning.text()


def test_a_file_is_predicted_row_for_row_and_saved(user):
    user.press("End")
    new = user.folder / "new.csv"
    new.write_text("street,area\nElm,100\nOak,\nAsh,300\n")
    user.click(model_panel(user, "predict").predictor.from_file)
    user.give_path(new)
    dialog = user.dialog(PredictionsDialog)
    assert [(row[1], row[-2]) for row in cells(dialog.grid)] == [
        ("4,649.468", "Elm"),
        ("—", "Oak"),
        ("10,404.79", "Ash"),
    ]
    user.click(dialog.save)
    user.give_path(new)
    assert "is an input" in user.answer("OK")
    user.click(dialog.save)
    user.give_path(user.folder / "out.csv")
    assert (
        (user.folder / "out.csv").read_text("utf-8").splitlines()[1].startswith("Elm,100,4649.46")
    )


def test_a_typed_prediction_is_marked_on_the_fit_and_x_is_read_back(user):
    predictor = model_panel(user, "predict").predictor

    def marked():
        return [dots.points.ravel() for dots in marks(user.board.fit.plot, Dots, shape="diamond")]

    assert (
        predictor.form.boxes["area"].visibleRegion().boundingRect().height() > 15 and not marked()
    )
    user.type(predictor.form.boxes["area"], "450")
    assert marked()[0] == pytest.approx([450, 1771.80851 + 28.7765957 * 450])
    user.click(predictor.backwards)
    user.type(predictor.form.boxes["price"], "10000")
    area = (10000 - 1771.80851) / 28.7765957
    assert number(predictor.answer.text()) == pytest.approx(area, abs=1e-3)
    assert marked()[0] == pytest.approx([area, 10000])
    low = number(predictor.interval.text().split()[-3])
    reach = ordinary_fit(user).get_prediction([1, low]).conf_int(obs=True)[0, 1]
    assert reach == pytest.approx(10000, abs=1)
    user.sample("area and bedrooms")
    assert model_panel(user, "predict").predictor.form.texts()["area"] != "450" and not marked()


def test_a_file_predicted_during_playback_gets_the_finished_fit(user, shared_data):
    hitters = shared_data / "textbook" / "Hitters.csv"
    user.open(hitters)
    change(user, target="Salary", features=None)
    user.go_to(5)
    user.press("Space")
    assert user.player.playing
    user.click(model_panel(user, "predict").predictor.from_file)
    user.give_path(hitters)
    assert user.scene.step < user.scene.run.last_step
    predicted = [row[1] for row in cells(user.dialog(PredictionsDialog).grid)]
    assert 1171.3 in [round(number(text), 1) for text in predicted[:5]]


def test_an_outdated_model_predicts_no_file_and_soon_leaves_the_screen(user, monkeypatch):
    predictor, go_on = model_panel(user, "predict").predictor, threading.Event()
    advise = fitting.advise
    monkeypatch.setattr(fitting, "advise", lambda *given: go_on.wait(20) and advise(*given))
    before = predictor.answer.text()
    assert predictor.from_file.isEnabled()
    user.session.change(degree=2)
    assert not predictor.from_file.isEnabled()
    user.wait_until(lambda: not user.board.panels)
    assert "when the run ends" in user.board.notice.text()
    go_on.set()
    user.settle()
    assert predictor.from_file.isEnabled() and predictor.answer.text() not in (before, "—")


def test_a_diverged_run_shows_no_model(user):
    model_panel(user, "predict")
    change(user, alpha=5.0)
    assert not user.board.panels and "diverged" in user.board.notice.text()


def test_the_runs_table_leads_with_the_held_out_error(user):
    user.sample("area and bedrooms")
    change(user, holdout=0.25)
    user.press("Ctrl+P")
    change(user, degree=3)
    table = table_of(user.tab("compare"))
    assert list(table)[2] == "held-out RMSE"
    wanted = [run.scores.held_out_rmse for run in user.scene.runs]
    assert numbers(table["held-out RMSE"]) == pytest.approx(wanted, rel=1e-3)
    panel = model_panel(user, "coefficients")
    assert panel.runs.isVisible() and table_of(panel.runs) == table
    user.click(panel.runs_button)
    assert panel.grid.isVisible()
