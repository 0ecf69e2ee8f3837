"""The lasso, against scikit-learn and a plain proximal loop."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from sklearn.linear_model import ElasticNet

from engine.base.errors import InputError
from engine.descent import plan
from engine.descent.descent import fit
from engine.descent.inspection import inspect_step
from engine.settings.settings import Settings
from tests.engine.support import arrays, fit_sample, sample, table_of, with_ones, zscored

X, Y = arrays(sample("boston"))
M = len(Y)


def elastic_net(features, y, l1, l2, intercept=True):
    alpha, share = (l1 + l2) / len(y), l1 / (l1 + l2)
    net = ElasticNet(alpha, l1_ratio=share, fit_intercept=intercept, tol=1e-13, max_iter=10**6)
    net.fit(features, y)
    return np.append(net.intercept_, net.coef_) if intercept else net.coef_


@pytest.mark.parametrize(
    "method",
    [{"solver": "normal"}, {"solver": "batch"}, {"update": "momentum"}, {"update": "adagrad"}],
    ids=str,
)
@pytest.mark.parametrize(("l1", "l2"), [(5, 0), (300, 0), (300, 50), (1e6, 0)])
def test_every_solver_reaches_scikit_learns_optimum_with_its_zeros(l1, l2, method):
    run, theirs = fit_sample("boston", l1=l1, l2=l2, **method), elastic_net(zscored(X), Y, l1, l2)
    assert run.verdict == "converged"
    assert_allclose(run.theta, theirs, atol=1e-7)
    assert (run.theta == 0).tolist() == (theirs == 0).tolist()


def test_without_scaling_or_an_intercept():
    run = fit_sample("boston", l1=400, scaling="none", intercept=False, solver="normal")
    assert_allclose(run.theta, elastic_net(X, Y, 400, 0, intercept=False), atol=1e-7)


def test_each_step_is_a_gradient_step_and_a_soft_threshold():
    run = fit_sample("boston", l1=300, l2=20, alpha=0.1, steps=25, start="random")
    A, theta, is_slope = with_ones(zscored(X)), run.plan.start, np.arange(13) > 0
    for step in range(25):
        moved = theta - 0.1 * (A.T @ (A @ theta - Y) + 20 * theta * is_slope) / M
        theta = np.sign(moved) * np.maximum(np.abs(moved) - 0.1 * 300 / M * is_slope, 0)
        detail, slopes = inspect_step(run, step), theta[1:]
        assert_allclose(detail.before_threshold, moved, atol=1e-12)
        assert_allclose(detail.next_theta, theta, atol=1e-12)
        cost = (
            np.sum((A @ theta - Y) ** 2) / 2 + 10 * slopes @ slopes + 300 * sum(abs(slopes))
        ) / M
        assert run.bowl.minimum + run.excess[step + 1] == pytest.approx(cost)
        assert run.bowl.cost(theta) == pytest.approx(cost)
    assert_allclose(detail.shrinkage, 0.1 * 300 / M * is_slope)


def test_mini_batches_close_in_on_it():
    run = fit_sample("three-features", l1=30, solver="minibatch")
    assert run.verdict == "noise-floor"
    assert_allclose(run.theta, run.bowl.optimum, atol=0.01)


@pytest.mark.parametrize("update", ["nesterov", "rmsprop", "adam"])
def test_a_rule_with_no_proximal_form_says_so(update):
    with pytest.raises(InputError, match=r"no sound proximal form.*Plain, Momentum, AdaGrad"):
        fit_sample("boston", l1=1, update=update)


@given(st.integers(0, 10**6), st.integers(4, 20), st.sampled_from([1e-3, 0.3, 3.0]))
def test_the_optimum_meets_the_conditions_for_one_even_with_redundant_terms(seed, rows, l1):
    random = np.random.default_rng(seed)
    features = random.normal(size=(rows, 7))
    features = np.c_[features, features[:, 0], features[:, 1] + features[:, 2]]
    y = features[:, :3] @ [3, 2, 2] + random.normal(size=rows)
    table = table_of(dict(zip("abcdefghiy", [*features.T, y], strict=True)))
    theta = fit(table, Settings(l1=l1, solver="normal")).theta
    A = with_ones(zscored(features))
    pull, slopes = (A.T @ (y - A @ theta))[1:], theta[1:]
    assert np.all(np.abs(pull) <= l1 + 1e-8)
    assert_allclose(pull[slopes != 0], l1 * np.sign(slopes[slopes != 0]), atol=1e-8)


def test_the_exact_solution_stands_in_where_the_default_descent_runs_out(monkeypatch):
    monkeypatch.setattr(plan, "_expected_steps", lambda _: 0)
    monkeypatch.setattr(plan, "BATCH_WORK", 10**4)
    run = fit_sample("boston", l1=5)
    assert (run.plan.solver, run.verdict) == ("normal", "converged")
    assert fit_sample("boston", l1=5, solver="batch").hit_cap
