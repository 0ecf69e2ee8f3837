"""Cross-validation, against scikit-learn pipelines that are fitted fold by fold."""

import numpy as np
import pandas as pd
import pytest
from numpy.testing import assert_allclose
from sklearn.base import BaseEstimator, RegressorMixin
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import ElasticNet, LinearRegression, Ridge
from sklearn.model_selection import LeaveOneOut, PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MinMaxScaler, OneHotEncoder, PolynomialFeatures, StandardScaler

from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.settings.settings import Settings
from engine.validation import cross_validation
from engine.validation.curves import validation_curve
from engine.validation.folds import shuffled_places
from tests.engine.support import arrays, fit_sample, homes, sample, table_of, zscored

X, Y = arrays(sample("boston"))
SMALL = table_of(dict(zip("abcy", [*X[:60, [0, 5, 11]].T, Y[:60]], strict=True)))


def folds_of(run, count=10):
    return PredefinedSplit(shuffled_places(run.bowl.design, run.plan.settings.seed) % count)


def their_error(steps, features, y, folds):
    predicted = cross_val_predict(make_pipeline(*steps), features, y, cv=folds)
    return np.sqrt(np.mean((predicted - y) ** 2))


class Penalised(RegressorMixin, BaseEstimator):
    """Our penalties are per row of whatever they are fitted to."""

    def __init__(self, l1=0.0, l2=0.0):
        self.l1, self.l2 = l1, l2

    def fit(self, features, y):
        total = self.l1 + self.l2
        net = ElasticNet(total / len(y), l1_ratio=self.l1 / total, tol=1e-12, max_iter=10**6)
        self.net_ = net.fit(features, y)
        return self

    def predict(self, features):
        return self.net_.predict(features)


@pytest.mark.parametrize(
    ("choices", "steps"),
    [
        ({}, [LinearRegression()]),
        ({"intercept": False}, [LinearRegression(fit_intercept=False)]),
        ({"l2": 40}, [StandardScaler(), Ridge(40)]),
        ({"l2": 4, "scaling": "minmax"}, [MinMaxScaler(), Ridge(4)]),
        ({"l1": 200}, [StandardScaler(), Penalised(200)]),
        ({"l1": 200, "l2": 30}, [StandardScaler(), Penalised(200, 30)]),
    ],
    ids=lambda value: str(value) if isinstance(value, dict) else "",
)
@pytest.mark.parametrize("cv", [7, "loo"])
def test_each_fold_is_scaled_and_fitted_without_the_rows_that_it_scores(choices, steps, cv):
    table = SMALL if cv == "loo" else sample("boston")
    run = fit(table, Settings(cv=cv, solver="normal", seed=3, **choices))
    folds = LeaveOneOut() if cv == "loo" else folds_of(run, cv)
    assert run.scores.cv_rmse == pytest.approx(their_error(steps, *arrays(table), folds), rel=1e-7)


def test_leave_one_out_of_a_large_ridge_comes_from_the_leverages(monkeypatch):
    monkeypatch.setattr(cross_validation, "MOST_REFITTED_ROWS", 10)
    table = SMALL
    features, y = arrays(table)
    theirs = their_error([Ridge(9)], zscored(features), y, LeaveOneOut())
    assert fit(table, Settings(l2=9, cv="loo")).scores.cv_rmse == pytest.approx(theirs)
    with pytest.raises(InputError, match="at most 10 rows"):
        fit(table, Settings(l1=9, cv="loo"))


@pytest.mark.parametrize("cv", [5, "loo"])
def test_a_level_that_a_fold_lacks_is_scored_as_the_baseline(cv):
    columns = homes(30)
    columns["zone"] = np.append(columns["zone"][1:], "Zeta")
    run = fit(table_of(columns), Settings(features=("area", "zone"), cv=cv))
    coding = OneHotEncoder(drop="first", categories=[sorted(set(columns["zone"]))])
    steps = [make_column_transformer((coding, ["zone"]), remainder="passthrough")]
    frame = pd.DataFrame(columns)[["area", "zone"]]
    folds = LeaveOneOut() if cv == "loo" else folds_of(run, cv)
    theirs = their_error([*steps, LinearRegression()], frame, columns["price"], folds)
    assert run.scores.cv_rmse == pytest.approx(theirs)


def test_gaps_are_filled_from_the_training_folds_alone():
    columns = homes(gaps=True)
    run = fit(table_of(columns), Settings(features=("area", "age"), missing="fill", l2=30, cv=4))
    steps = [SimpleImputer(add_indicator=True), StandardScaler(), Ridge(30)]
    features = np.c_[columns["area"], columns["age"]]
    theirs = their_error(steps, features, columns["price"], folds_of(run, 4))
    assert run.scores.cv_rmse == pytest.approx(theirs, rel=1e-10)


@pytest.mark.parametrize("cv", [6, "loo"])
def test_errors_under_a_log_are_in_the_targets_own_units(cv):
    columns = homes()
    run = fit(table_of(columns), Settings(formula="log(price) ~ area + age", cv=cv, holdout=0.25))
    design, features, y = run.bowl.design, np.c_[columns["area"], columns["age"]], columns["price"]
    inside, outside = design.training, design.held_out
    folds = LeaveOneOut() if cv == "loo" else folds_of(run, cv)
    unseen = cross_val_predict(LinearRegression(), features[inside], np.log(y[inside]), cv=folds)
    errors = (
        np.exp(LinearRegression().fit(features[inside], np.log(y[inside])).predict(features)) - y
    )
    squares = [errors[inside] ** 2, errors[outside] ** 2, (np.exp(unseen) - y[inside]) ** 2]
    found = [run.scores.rmse, run.scores.held_out_rmse, run.scores.cv_rmse]
    assert_allclose(found, [np.sqrt(each.mean()) for each in squares], rtol=1e-6)


@pytest.mark.parametrize("penalty", ["l1", "l2"])
def test_a_penalty_is_chosen_at_the_bottom_of_its_curve(penalty):
    run = fit_sample("boston", degree=2, solver="normal", **{penalty: "cv"})
    curve = validation_curve(run.bowl, run.plan.settings, penalty)
    assert curve.values[0] < getattr(run.bowl, penalty) == curve.best < curve.values[-1]
    for k in (10, 50, 80):
        alone = fit_sample("boston", degree=2, solver="normal", cv=10, **{penalty: curve.values[k]})
        assert curve.validation[k] == pytest.approx(alone.scores.cv_rmse, rel=2e-3)
        assert curve.training[k] == pytest.approx(alone.scores.rmse, rel=1e-3)
        is_unique = [
            "CHAS" not in label for label in curve.labels
        ]  # a 0/1 column equals its square
        assert_allclose(curve.thetas[k][is_unique], alone.theta[1:][is_unique], atol=0.05)
        assert curve.lower[k] < curve.validation[k] < curve.upper[k]


def test_the_degree_is_chosen_at_the_bottom_of_its_curve():
    run = fit(sample("wave"), Settings(degree="cv", cv="loo"))
    x, y = arrays(sample("wave"))
    steps = ([PolynomialFeatures(d), LinearRegression()] for d in range(1, 9))
    theirs = [their_error(each, zscored(x), y, LeaveOneOut()) for each in steps]
    curve = validation_curve(run.bowl, run.plan.settings, "degree")
    assert_allclose(curve.validation[:8], theirs, rtol=1e-6)
    assert run.bowl.design.degree == curve.best == 1 + np.argmin(theirs)
    assert np.all(np.diff(curve.training) <= 0)


def test_a_perfect_fit_takes_the_lowest_degree_that_gives_it():
    x = np.arange(30.0)
    assert fit(table_of({"x": x, "y": 1 + x**2}), Settings(degree="cv")).bowl.design.degree == 2


def test_everything_can_be_chosen_at_once():
    run = fit(sample("wave"), Settings(degree="cv", l1="cv", l2="cv", solver="normal"))
    assert run.scores.cv_rmse < 0.6 * fit(sample("wave"), Settings(cv=10)).scores.cv_rmse


@pytest.mark.parametrize("l2", [0, 5])
def test_more_rows_close_the_gap_between_the_two_errors(l2):
    run = fit_sample("boston", l2=l2, solver="normal")
    curve = validation_curve(run.bowl, run.plan.settings, "rows")
    gaps = curve.validation - curve.training
    assert gaps[0] > 5 * gaps[-1] > 0 and np.all(np.diff(curve.values) > 0)
    assert curve.values[-1] == pytest.approx(0.9 * 506)
    steps = [StandardScaler(), Ridge(l2)]
    assert curve.validation[-1] == pytest.approx(their_error(steps, X, Y, folds_of(run)))


def test_under_a_log_the_choice_is_made_on_the_log_scale():
    columns = homes()
    logged = table_of(columns | {"price": np.log(columns["price"])})
    by_formula = fit(table_of(columns), Settings(formula="log(price) ~ .", l2="cv"))
    assert by_formula.bowl.l2 == fit(logged, Settings(l2="cv")).bowl.l2
