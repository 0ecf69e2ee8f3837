import numpy as np
import pytest
from PySide6.QtTest import QTest
from scipy import stats

from gui.base.theme import LIGHT
from gui.dialogs.predictions import PredictionsDialog
from gui.plot.marks import Dots, Label
from tests.gui.driver import cells, marks, number, numbers, place_of
from tests.gui.panels.support import model_panel, ordinary_fit


def test_the_model_tab_agrees_with_statsmodels(user):
    user.sample("area and bedrooms")
    tab, fit = model_panel(user, "coefficients"), ordinary_fit(user)
    _, _, now, exact, errors, _, intervals, _ = zip(*cells(tab.grid), strict=True)
    assert numbers(now) == pytest.approx(fit.params, rel=1e-4) == numbers(exact)
    assert numbers(errors) == pytest.approx(fit.bse, rel=1e-3)
    assert numbers(intervals[1].split(" … ")) == pytest.approx(fit.conf_int()[1], rel=1e-3)
    shown = numbers(tab.scores.text().split()[1::2])
    wanted = fit.rsquared, fit.rsquared_adj, np.mean(fit.resid**2) ** 0.5, np.abs(fit.resid).mean()
    assert shown == pytest.approx(wanted, rel=1e-3)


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
