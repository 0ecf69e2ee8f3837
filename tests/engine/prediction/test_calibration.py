"""Reading x back from a y."""

import numpy as np
import pytest
from statsmodels.regression.linear_model import OLS

from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.model.model import model_of
from engine.prediction.calibration import can_read_back, read_back
from engine.settings.settings import Settings
from tests.engine.support import fit_sample, table_of, with_ones

X = np.array([1, 2, 4, 6, 8, 10, 12.0])
Y = np.array([2.1, 5.0, 9.0, 12.6, 17.3, 21.0, 24.7])


def model(x=X, y=Y, **choices):
    return model_of(fit(table_of({"x": x, "y": y}), Settings(solver="normal", **choices)))


@pytest.mark.parametrize(("y", "is_extrapolated"), [(13.5, False), (90, True)])
def test_the_interval_is_where_the_prediction_band_holds_the_y(y, is_extrapolated):
    theirs, (reading,) = OLS(Y, with_ones(X)).fit(), read_back(model(), y)
    assert reading.x == pytest.approx((y - theirs.params[0]) / theirs.params[1])
    band = theirs.get_prediction(with_ones([reading.lower, reading.upper])).conf_int(obs=True)
    assert [band[0, 1], band[1, 0]] == pytest.approx([y, y])
    assert reading.is_extrapolated == is_extrapolated


def test_a_curve_may_reach_a_y_twice_or_never():
    parabola = model(y=(X - 6) ** 2, degree=2)
    assert [reading.x for reading in read_back(parabola, 9)] == pytest.approx([3, 9])
    assert read_back(parabola, -1) == []


def test_through_logs():
    power_law = model(y=3 * X**2, formula="log(y) ~ log(x)")
    assert read_back(power_law, 0.03)[0].x == pytest.approx(0.1)
    with pytest.raises(InputError, match="above 0"):
        read_back(power_law, 0)


def test_it_takes_one_feature():
    assert can_read_back(model()) and not can_read_back(model_of(fit_sample("boston")))
