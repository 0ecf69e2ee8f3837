"""What is said of a model that descent had no trouble with."""

import numpy as np
import pytest

from engine.advice.advice import advise
from engine.advice.verdict_words import verdict_in_words
from engine.descent.descent import fit
from engine.model.equation import coefficients_of, equation_of
from engine.settings.settings import Settings
from tests.engine.support import fit_sample, homes, sample, table_of


def test_a_total_beside_its_parts_is_named_and_the_other_coefficients_read_0():
    a, b, other = np.random.default_rng(0).normal(50, 9, (3, 40)).round(2)
    run = fit(table_of({"a": a, "other": other, "b": b, "total": a - 2 * b}), Settings())
    assert "“total” is exactly a − 2 × b." in advise(run).cause
    intercept, named = coefficients_of(run.bowl, run.theta)
    assert (intercept, named["other"], named["a"]) == (0, 0, pytest.approx(1, abs=1e-12))
    assert equation_of(run.bowl, run.theta).text() == "total = 1 × a − 2 × b"


def test_a_power_that_a_perfect_fit_does_not_need_reads_0():
    x = np.linspace(3, 17, 20)
    run = fit(table_of({"x": x, "y": x**2 / 3}), Settings(degree=3))
    assert coefficients_of(run.bowl, run.theta) == (
        0,
        {"x": 0, "x^2": pytest.approx(1 / 3), "x^3": 0},
    )


def test_an_ordinary_fit_gets_no_remark():
    for choices in ({}, {"holdout": 0.2}, {"cv": 10}):
        assert advise(fit_sample("boston", **choices)).cause == ""


def test_a_yes_or_no_target_is_classification():
    columns = homes()
    run = fit(table_of(columns | {"price": (columns["price"] > 300) * 1.0}), Settings())
    assert "only ever 0 or 1. That is classification" in advise(run).cause


@pytest.mark.parametrize("judge", [{"holdout": 0.25}, {"cv": "loo"}])
def test_overfitting_is_named_and_cured(judge):
    run = fit_sample("wave", degree=12, **judge)
    advice = advise(run)
    assert (run.verdict, advice.headline, advice.overfits) == ("converged", "Overfits", True)
    cured = fit(sample("wave"), advice.cures[0].applied_to(run.plan.settings))
    assert not advise(cured).overfits
    assert cured.scores.unseen_rmse < run.scores.unseen_rmse / 2


def test_a_crowded_model_that_was_never_tested_is_offered_cross_validation():
    assert [cure.changes for cure in advise(fit_sample("wave", degree=12)).cures][-1] == {"cv": 10}


def test_the_columns_that_cost_rows_are_named_and_filling_wins_them_back():
    columns = homes(gaps=True)
    table = table_of(columns)
    advice = advise(fit(table, Settings()))
    assert f"“age” ({np.isnan(columns['age']).sum()})" in advice.cause
    assert fit(table, advice.cures[0].applied_to(Settings())).bowl.design.rows == 120


def test_a_lasso_that_keeps_nothing_is_no_good_fit():
    run = fit_sample("three-features", l1=1e9)
    advice = advise(run)
    verdict = verdict_in_words(run, advice)
    assert not verdict.is_good and "R² = 0." in verdict.details and "every slope" in advice.cause
    cured = fit(sample("three-features"), advice.cures[0].applied_to(run.plan.settings))
    assert verdict_in_words(cured, advise(cured)).is_good
