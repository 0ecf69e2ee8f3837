"""The fit panel with products, transforms, colours and bands, against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf

from gui.base.theme import LIGHT
from gui.plot.marks import Area, Dots, Line
from tests.gui.driver import marks


@pytest.fixture
def frame(user):
    chance = np.random.default_rng(3)
    frame = pd.DataFrame({"x": chance.uniform(1, 9, 60), "w": chance.uniform(0, 4, 60)}).round(3)
    frame["kind"] = chance.choice(["a", "b", "c"], 60)
    noise = chance.normal(0, 0.1, 60)
    frame["y"] = np.exp(0.1 * frame.x * (1 + (frame.kind == "b")) + 0.2 * frame.w + noise).round(4)
    user.open_text(frame.to_csv(index=False))
    return frame


def show(user, formula, **views):
    user.session.change(formula=formula, solver="normal")
    user.session.change_views(fit_feature="x", **views)
    user.settle()
    return user.board.fit.plot


def test_a_product_s_curve_is_the_mean_prediction_and_points_keep_their_residuals(user, frame):
    plot = show(user, "log(y) ~ sqrt(x) * w + kind")
    model = smf.ols("np.log(y) ~ np.sqrt(x) * w + kind", frame).fit()

    def mean_prediction(values):
        return np.array([model.predict(frame.assign(x=x)).mean() for x in values])

    x, y = marks(plot, Line, colour=LIGHT.run)[0].points[::40].T
    assert y == pytest.approx(mean_prediction(x))
    x, y = marks(plot, Dots, colour=LIGHT.data)[0].points[:5].T
    assert y - mean_prediction(x) == pytest.approx(model.resid[:5])
    assert plot.y_axis.text.startswith("log(y)")


def test_each_level_has_a_colour_a_line_and_its_bands(user, frame):
    plot = show(user, "y ~ x * kind", colour_by="kind", confidence_band=True, prediction_band=True)
    model = smf.ols("y ~ x * kind", frame).fit()
    for level, colour in zip("abc", LIGHT.pin_colours, strict=False):
        own = frame[frame.kind == level]
        assert np.array_equal(marks(plot, Dots, colour=colour)[0].points, own[["x", "y"]])
        x, y = marks(plot, Line, colour=colour)[0].points.T
        assert y == pytest.approx(np.polyval(np.polyfit(own.x, own.y, 1), x))
        for band, kind in zip(marks(plot, Area, colour=colour), ("obs", "mean"), strict=True):
            upper, lower = np.split(band.points, 2)
            new = pd.DataFrame({"x": upper[:, 0], "kind": level})
            expected = model.get_prediction(new).summary_frame()
            assert upper[:, 1] == pytest.approx(expected[f"{kind}_ci_upper"])
            assert lower[::-1, 1] == pytest.approx(expected[f"{kind}_ci_lower"])
    assert {"a", "b", "c"} <= {key.text for key in plot.key_strip.keys}


def test_a_penalised_fit_has_no_bands(user, frame):
    plot = show(user, "y ~ x", confidence_band=True)
    assert marks(plot, Area)
    user.session.change(l2=5.0)
    user.settle()
    assert not marks(plot, Area)


def test_by_row_offers_two_lines(user, frame):
    plot = show(user, "y ~ x + w")
    user.pick(user.board.fit.chooser.menu(), "as two lines")
    assert marks(plot, Line, colour=LIGHT.data)[0].points[:, 1] == pytest.approx(frame.y)
    fitted = smf.ols("y ~ x + w", frame).fit().fittedvalues
    assert marks(plot, Line, colour=LIGHT.run)[0].points[:, 1] == pytest.approx(fitted)


def test_a_prediction_is_marked_on_the_fitted_scale_and_kept_in_view(user, frame):
    plot = show(user, "log(y) ~ x", view="model")
    user.board.fit.mark_prediction({"x": 20.0}, 30.0)
    (mark,) = marks(plot, Dots, shape="diamond")
    assert mark.points == pytest.approx((20, np.log(30)))
    assert (mark.points < plot.frame().high).all()


def test_held_out_points_keep_their_level_s_colour(user, frame):
    user.session.change(holdout=0.3)
    plot = show(user, "y ~ x + kind", colour_by="kind")
    held = frame.iloc[user.session.run.bowl.design.held_out]
    (rings,) = marks(plot, Dots, colour=LIGHT.pin_colours[1], shape="ring")
    assert np.array_equal(rings.points, held[held.kind == "b"][["x", "y"]])
