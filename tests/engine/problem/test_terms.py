"""Products, transforms and filled values, against statsmodels."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from numpy.testing import assert_allclose
from statsmodels.stats.outliers_influence import variance_inflation_factor

from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.model import statistics
from engine.model.equation import coefficients_of, expanded_terms
from engine.model.model import model_of
from engine.settings.settings import Settings
from tests.engine.support import coefficients, homes, predict_rows, table_of

HOMES = homes()
FORMULAS = [
    "price ~ area * age",
    "price ~ area + area:age",
    "price ~ zone * area + age",
    "price ~ zone + zone:area",
    "price ~ zone * lift * area",
    "price ~ zone + lift + area - 1",
    "price ~ area + I(area**2) + I(area**3) + age + area:age",
    "price ~ I(area**2) + I(1/age)",
    "np.log(price) ~ np.log(area) * age + C(rooms)",
    "np.sqrt(price) ~ np.sqrt(age) + C(rooms):area",
]


def columns_in_their_order(design, theirs):
    """For each of our coefficients, the place of statsmodels' column that equals our raw term."""
    terms = tuple(expanded_terms(design))
    *ours, _ = design.source.columns(terms, slice(None))
    ours = [np.ones(design.rows), *ours] if design.intercept else ours
    assert len(ours) == theirs.model.exog.shape[1]
    return [next(k for k, c in enumerate(theirs.model.exog.T) if np.allclose(c, x)) for x in ours]


@pytest.mark.parametrize("solver", ["normal", None])
@pytest.mark.parametrize("formula", FORMULAS)
def test_a_formula_fits_what_statsmodels_fits(formula, solver):
    run = fit(table_of(HOMES), Settings(formula=formula, solver=solver))
    theirs = smf.ols(formula, pd.DataFrame(HOMES)).fit()
    order = columns_in_their_order(run.bowl.design, theirs)
    assert run.verdict == "converged"
    assert_allclose(coefficients(run), theirs.params.iloc[order], rtol=1e-5)
    assert_allclose(statistics.std_errors(run.bowl), theirs.bse.iloc[order], rtol=1e-8)


@pytest.mark.parametrize("formula", [FORMULAS[0], FORMULAS[2], FORMULAS[6]])
def test_variance_inflation_is_that_of_the_reported_terms(formula):
    bowl = fit(table_of(HOMES), Settings(formula=formula, solver="normal")).bowl
    theirs = smf.ols(formula, pd.DataFrame(HOMES)).fit()
    order = columns_in_their_order(bowl.design, theirs)[1:]
    expected = [variance_inflation_factor(theirs.model.exog, k) for k in order]
    assert_allclose(statistics.variance_inflation(bowl), expected, rtol=1e-6)


def test_terms_are_named_as_they_are_written():
    formula = "price ~ log(area) + I(1/age) + I(age^2) + factor(rooms) + lift:area"
    run = fit(table_of(HOMES), Settings(formula=formula, solver="normal"))
    assert " ".join(coefficients_of(run.bowl, run.theta)[1]) == (
        "log(area) 1/age age^2 rooms=2 rooms=3 rooms=4 area:lift=no area:lift=yes"
    )
    assert run.bowl.design.baselines == {"rooms": "1"}


def test_a_product_is_centred_only_where_the_lower_terms_absorb_it():
    def centres(formula):
        design = fit(table_of(HOMES), Settings(formula=formula, steps=0)).bowl.design
        return {f.column: f.centre for f in design.terms[-1].factors}

    assert centres("price ~ area * age") == {"area": 130, "age": 30}
    assert centres("price ~ area + area:age") == {"area": 0, "age": 30}


def test_a_log_target_is_predicted_in_its_own_units():
    formula = "np.log(price) ~ np.log(area) + zone"
    model = model_of(fit(table_of(HOMES), Settings(formula=formula)))
    new = homes(4, seed=1)
    theirs = smf.ols(formula, pd.DataFrame(HOMES)).fit().get_prediction(pd.DataFrame(new))
    found = [[p.values[0], p.lower[0], p.upper[0]] for p in predict_rows(model, new)]
    assert_allclose(found, np.exp(np.c_[theirs.predicted_mean, theirs.conf_int(obs=True)]))
    (refused,) = predict_rows(model, {"area": [0], "zone": ["East"]})
    assert np.isnan(refused.values[0])
    assert refused.note(0) == "log(area) needs values above 0, but “area” is 0."


@pytest.mark.parametrize(
    ("formula", "message"),
    [
        ("y ~ log(x)", "log\\(x\\) needs values above 0, but “x” is 0 in row 2"),
        ("y ~ I(1/x)", "other than 0, but “x” is 0 in row 2"),
        ("sqrt(y) ~ x", "“y” is -1 in row 4"),
        ("y ~ log(c)", "needs numbers"),
        ("y ~ x + factor(x)", "both a number and a category"),
        ("y ~ x + z", "no column “z”"),
        ("y ~ x:y", "both target and feature"),
        ("y ~ 1", "no feature"),
        ("c ~ x", "classification"),
    ],
)
def test_a_formula_that_the_data_refuses(formula, message):
    table = table_of({"x": [1, 0, 2, 3, 5], "c": list("ababa"), "y": [3, 1, 4, -1, 5]})
    with pytest.raises(InputError, match=message):
        fit(table, Settings(formula=formula))


def test_an_excluded_row_is_neither_fitted_nor_checked():
    x, y = np.array([1, 0, 2, 3, 5.0]), np.array([3, 100, 4, 2, 5.0])
    run = fit(table_of({"x": x, "y": y}), Settings(formula="y ~ log(x)", exclude=(1,)))
    assert_allclose(coefficients(run), np.polyfit(np.log(x[x > 0]), y[x > 0], 1)[::-1])
    assert (run.bowl.design.rows, run.bowl.design.rows_dropped) == (4, 0)
    with pytest.raises(InputError, match="no row 6 to exclude"):
        fit(table_of({"x": x, "y": y}), Settings(exclude=(5,)))


def test_filling_uses_the_training_mean_and_gives_gaps_a_term():
    columns = homes(gaps=True)
    run = fit(table_of(columns), Settings(missing="fill", holdout=0.25))
    design, frame = run.bowl.design, pd.DataFrame(columns)
    for name in ("age", "rooms"):
        frame[f"no_{name}"] = frame[name].isna() * 1.0
        frame[name] = frame[name].fillna(frame[name].iloc[design.training].mean())
    formula = "price ~ area + age + rooms + zone + lift + no_age + no_rooms"
    theirs = smf.ols(formula, frame.iloc[design.training]).fit()
    assert (design.rows, design.rows_held_out, design.rows_dropped) == (90, 30, 0)
    assert coefficients_of(run.bowl, run.theta)[1]["age=(missing)"] == pytest.approx(
        theirs.params["no_age"]
    )
    found = [each.values[0] for each in predict_rows(model_of(run), columns)]
    assert_allclose(found, theirs.predict(frame), rtol=1e-7)


def test_dropping_names_the_columns_that_cost_rows():
    columns = homes(gaps=True)
    design = fit(table_of(columns), Settings(features=("area", "rooms", "age"))).bowl.design
    gaps = {name: int(np.isnan(columns[name]).sum()) for name in ("age", "rooms")}
    assert list(design.gaps.items()) == list(gaps.items())


def test_held_out_rows_with_an_unseen_level_are_not_scored():
    held = np.sort(np.random.default_rng(0).choice(120, 30, replace=False))
    columns = HOMES | {"zone": np.where(np.isin(np.arange(120), held[:2]), "Isle", HOMES["zone"])}
    run = fit(table_of(columns), Settings(holdout=0.25))
    design = run.bowl.design
    predicted = np.array([each.values[0] for each in predict_rows(model_of(run), columns)])
    assert (design.rows_held_out, design.rows_unscored, design.rows_dropped) == (28, 2, 0)
    errors = (predicted - columns["price"])[held]
    assert run.bowl.held_out_cost(run.theta) == pytest.approx(np.nanmean(errors**2) / 2)


def test_a_term_that_varies_only_by_rounding_is_constant():
    run = fit(table_of(HOMES), Settings(formula="price ~ area + age:I(1/age)"))
    assert list(run.bowl.design.left_out) == ["age:1/age"]
