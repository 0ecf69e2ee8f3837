"""The figures of a fit, against statsmodels and scikit-learn."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from statsmodels.regression.linear_model import OLS
from statsmodels.stats.outliers_influence import variance_inflation_factor

from engine.descent.descent import fit
from engine.model import statistics
from engine.model.coefficient_table import coefficient_rows
from engine.model.model import model_of
from engine.prediction.predictions import predict_typed
from engine.settings.settings import Settings
from tests.engine.support import arrays, fit_sample, homes, sample, table_of, with_ones, zscored


@pytest.mark.parametrize("intercept", [True, False])
@pytest.mark.parametrize("scaling", ["none", "minmax", "zscore"])
@pytest.mark.parametrize(("key", "degree"), [("boston", 1), ("wave", 3)])
def test_inference_and_intervals_match_statsmodels(key, degree, scaling, intercept):
    run = fit_sample(key, solver="normal", scaling=scaling, scale_target=True, intercept=intercept)

    def terms(features):
        powers = np.hstack([features**power for power in range(1, degree + 1)])
        return with_ones(powers) if intercept else powers

    X, y = arrays(sample(key))
    theirs, ours = OLS(y, terms(X)).fit(), statistics.inference(run.bowl)
    assert_allclose(ours.std_errors, theirs.bse, rtol=1e-8)
    assert_allclose(np.c_[ours.lower, ours.upper], theirs.conf_int(), rtol=1e-7)
    assert_allclose(ours.p_values, theirs.pvalues, rtol=1e-6)
    assert_allclose(ours.t_values, theirs.tvalues, rtol=1e-7)
    whole = statistics.overall(run.bowl)
    assert_allclose(
        [whole.f_statistic, whole.f_p_value, whole.aic, whole.bic, whole.residual_sd**2],
        [theirs.fvalue, theirs.f_pvalue, theirs.aic, theirs.bic, theirs.scale],
        rtol=1e-6,
    )
    confidence, prediction = statistics.bands(run.bowl, run.bowl.design.matrix(slice(9))[:, :-1])
    for reach, of_a_new_row in ((confidence, False), (prediction, True)):
        band = theirs.get_prediction(terms(X[:9])).conf_int(obs=of_a_new_row)
        assert_allclose(reach, np.ptp(band, axis=1) / 2, rtol=1e-7)
    quality = run.scores
    assert quality.r2 == pytest.approx(theirs.rsquared)
    assert quality.adjusted_r2 == pytest.approx(theirs.rsquared_adj)
    assert quality.rmse == pytest.approx(np.sqrt(np.mean(theirs.resid**2)))
    mae = statistics.mean_absolute_error(run.bowl, run.theta)
    assert mae == pytest.approx(np.abs(theirs.resid).mean())

    model, new = model_of(run), X[5:6] * 1.5
    names = [source.name for source in model.equation.inputs]
    found = predict_typed(model, dict(zip(names, map(str, new[0]), strict=True)))
    interval = theirs.get_prediction(terms(new)).conf_int(obs=True)
    assert_allclose(np.c_[found.lower, found.upper], interval, rtol=1e-8)


def test_variance_inflation_matches_statsmodels():
    X = with_ones(arrays(sample("boston"))[0])
    theirs = [variance_inflation_factor(X, j) for j in range(1, X.shape[1])]
    assert_allclose(statistics.variance_inflation(fit_sample("boston", steps=0).bowl), theirs)


@pytest.mark.parametrize("solver", ["normal", "batch"])
@pytest.mark.parametrize("l2", [0.1, 30.0, 1e4])
def test_the_penalty_matches_ridge(l2, solver):
    run = fit_sample("boston", l2=l2, solver=solver)
    X, y = arrays(sample("boston"))
    ridge = Ridge(alpha=l2).fit(zscored(X), y)
    assert_allclose(run.theta, [ridge.intercept_, *ridge.coef_], atol=1e-7)
    squares = np.sum((ridge.predict(zscored(X)) - y) ** 2) + l2 * np.sum(ridge.coef_**2)
    assert run.bowl.cost(run.theta) == pytest.approx(squares / (2 * len(y)))
    assert run.bowl.r2(run.theta) == pytest.approx(ridge.score(zscored(X), y))
    assert statistics.std_errors(run.bowl) is None
    assert model_of(run).uncertainty is None


def test_the_table_names_each_baseline_above_its_other_levels():
    run = fit(table_of(homes()), Settings(formula="price ~ zone + area * lift"))
    rows = coefficient_rows(run.bowl, run.theta)
    assert [row.term + "*" * row.is_baseline for row in rows] == [
        *("(intercept)", "zone=East*", "zone=North", "zone=West", "area"),
        *("lift=no*", "lift=yes", "area:lift=yes"),
    ]
    assert rows[2].t == pytest.approx(rows[2].exact / rows[2].std_error)
