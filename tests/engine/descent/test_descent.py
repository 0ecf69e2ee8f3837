"""Descent, step for step against loops written straight from the textbook."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from engine.descent.descent import fit
from engine.settings.scalings import SCALINGS
from engine.settings.settings import Settings
from engine.settings.updates import UPDATES
from engine.setups.samples import SAMPLES
from tests.engine.support import (
    arrays,
    coefficients,
    fit_sample,
    least_squares,
    sample,
    table_of,
    with_ones,
    zscored,
)

TEXTBOOK_SCALINGS = {
    "none": lambda x: x,
    "max": lambda x: x / np.abs(x).max(axis=0),
    "minmax": lambda x: (x - x.min(axis=0)) / np.ptp(x, axis=0),
    "mean-max": lambda x: (x - x.mean(axis=0)) / np.abs(x).max(axis=0),
    "mean-range": lambda x: (x - x.mean(axis=0)) / np.ptp(x, axis=0),
    "zscore": zscored,
    "zscore-sample": lambda x: (x - x.mean(axis=0)) / x.std(axis=0, ddof=1),
}


def plain(g, _memory, _t):
    return g


def momentum(g, memory, t):
    memory["b"] = g if t == 1 else 0.9 * memory["b"] + g
    return memory["b"]


def nesterov(g, memory, t):
    return g + 0.9 * momentum(g, memory, t)


def adagrad(g, memory, _t):
    memory["sum"] = memory.get("sum", 0) + g**2
    return g / (np.sqrt(memory["sum"]) + 1e-10)


def rmsprop(g, memory, _t):
    memory["v"] = 0.99 * memory.get("v", 0) + (1 - 0.99) * g**2
    return g / (np.sqrt(memory["v"]) + 1e-8)


def adam(g, memory, t):
    memory["m"] = 0.9 * memory.get("m", 0) + (1 - 0.9) * g
    memory["v"] = 0.999 * memory.get("v", 0) + (1 - 0.999) * g**2
    return memory["m"] / (1 - 0.9**t) / (np.sqrt(memory["v"] / (1 - 0.999**t)) + 1e-8)


# From the algorithms in PyTorch's documentation.
RULES = {rule.__name__: rule for rule in (plain, momentum, nesterov, adagrad, rmsprop, adam)}


def textbook(X, y, alpha, batches, rule=plain, decay=None, l2=0.0):
    theta, memory = np.zeros(X.shape[1]), {}
    path = [theta]
    for t, rows in enumerate(batches):
        gradient = X[rows].T @ (X[rows] @ theta - y[rows]) / len(y[rows])
        gradient[1:] += l2 / len(y) * theta[1:]
        rate = alpha * decay / (decay + t) if decay else alpha
        theta = theta - rate * rule(gradient, memory, t + 1)
        path.append(theta)
    return np.array(path)


@pytest.mark.parametrize("scale_target", [False, True])
@pytest.mark.parametrize("scaling", SCALINGS)
def test_batch_descent_is_the_textbook_loop(scaling, scale_target):
    run = fit_sample("boston", scaling=scaling, scale_target=scale_target, steps=100)
    X, y = arrays(sample("boston"))
    X = with_ones(TEXTBOOK_SCALINGS[scaling](X))
    y = TEXTBOOK_SCALINGS[scaling](y) if scale_target else y
    path = textbook(X, y, run.plan.alpha, [slice(None)] * 100)
    assert_allclose(run.thetas, path, rtol=1e-9, atol=1e-13 * np.abs(path).max())
    costs = ((path @ X.T - y) ** 2).mean(axis=1) / 2
    assert_allclose(run.bowl.minimum + run.excess, costs, rtol=1e-10)


@pytest.mark.parametrize("solver", ["batch", "minibatch", "sgd"])
@pytest.mark.parametrize("update", UPDATES)
def test_each_update_rule_matches_an_independent_one(update, solver):
    run = fit_sample("boston", solver=solver, update=update, alpha=0.01, steps=200)
    if run.verdict == "diverged":
        run = fit_sample("boston", solver=solver, update=update, alpha=0.001, steps=200)
    X, y = arrays(sample("boston"))
    batches = [run.stepper.batch(step, len(y))[0] for step in range(200)]
    path = textbook(with_ones(zscored(X)), y, run.plan.alpha, batches, RULES[update])
    assert_allclose(run.thetas, path, rtol=0, atol=1e-9)
    assert run.plan.alpha == 0.01 or solver == "sgd"


@pytest.mark.parametrize("solver", ["batch", "minibatch"])
def test_decay_and_penalty_are_the_documented_ones(solver):
    run = fit_sample("boston", solver=solver, batch_size=200, alpha=0.1, decay=7, l2=50, steps=40)
    X, y = arrays(sample("boston"))
    batches = [run.stepper.batch(step, len(y))[0] for step in range(40)]
    path = textbook(with_ones(zscored(X)), y, 0.1, batches, decay=7, l2=50)
    assert_allclose(run.thetas, path, atol=1e-10)


def test_the_seven_houses():
    exact = fit_sample("seven-houses", solver="normal")
    assert_allclose(coefficients(exact), [1771.80851064, 28.77659574], rtol=1e-9)
    unscaled = fit_sample("seven-houses", scaling="none", alpha=1e-6, steps=50)
    assert_allclose(unscaled.theta, [0.10145042, 33.37682043], atol=1e-8)
    assert unscaled.bowl.cost(unscaled.theta) == pytest.approx(711161.736955, abs=1e-6)
    assert unscaled.verdict == "stopped-early"
    both = fit_sample("seven-houses", scaling="minmax", scale_target=True, alpha=0.03, steps=1500)
    assert_allclose(both.theta, [-0.0204515, 1.05576607], atol=1e-7)
    assert_allclose(coefficients(both), [1981.51769, 28.1537619], rtol=1e-8)


@pytest.mark.parametrize("key", SAMPLES)
def test_defaults_arrive_on_every_sample(key):
    X, y = arrays(sample(key))
    X = np.hstack([X**power for power in range(1, SAMPLES[key].settings.degree + 1)])
    exact = least_squares(X, y)
    for run in (fit_sample(key), fit(sample(key), SAMPLES[key].settings)):
        assert (run.plan.solver, run.verdict) == ("batch", "converged")
        assert_allclose(coefficients(run), exact, rtol=1e-6)
    for solver in ("minibatch", "sgd"):
        run = fit_sample(key, solver=solver)
        assert run.verdict == ("noise-floor" if run.plan.stochastic else "converged")
        assert run.excess[-1] <= 1e-6 * y.var() / 2
        assert np.array_equal(np.sign(coefficients(run)), np.sign(exact))


@pytest.mark.parametrize("solver", ["batch", "minibatch", "sgd"])
@pytest.mark.parametrize("update", UPDATES)
def test_every_method_has_a_working_automatic_alpha(update, solver):
    for key in ("area-bedrooms", "boston"):
        run = fit_sample(key, solver=solver, update=update)
        assert run.verdict in ("converged", "noise-floor")
        assert run.bowl.r2(run.theta) == pytest.approx(run.bowl.r2(run.bowl.optimum), abs=1e-3)


@pytest.mark.parametrize("degree", range(2, 7))
def test_defaults_fit_a_polynomial_in_years(degree):
    years = np.arange(1990.0, 2021)
    y = 50 + 20 * np.sin((years - 1990) / 6) + np.random.default_rng(0).normal(size=len(years))
    run = fit(table_of({"year": years, "y": y}), Settings(degree=degree))
    assert run.verdict == "converged"
    fitted = run.bowl.scaled(run.bowl.design.matrix(slice(None)))[:, :-1] @ run.theta
    assert_allclose(fitted, np.polynomial.Chebyshev.fit(years, y, degree)(years), atol=1e-6)


@pytest.mark.parametrize("scaling", ["zscore", "minmax", "max"])
@pytest.mark.parametrize("share_of_limit", [0.02, 0.3, 0.7, 0.99])
@pytest.mark.parametrize("key", ["seven-houses", "three-features", "boston"])
def test_predicted_steps_are_within_five_percent(key, share_of_limit, scaling):
    alpha = share_of_limit * fit_sample(key, scaling=scaling, steps=0).plan.alpha_limit
    run = fit_sample(key, scaling=scaling, alpha=alpha)
    assert run.verdict == "converged"
    assert run.plan.predicted_steps == pytest.approx(run.last_step, rel=0.05)


@given(
    seed=st.integers(0, 2**32 - 1),
    features=st.integers(1, 5),
    scaling=st.sampled_from(["zscore", "zscore-sample", "mean-range"]),
    scale_target=st.booleans(),
    start=st.sampled_from(["zeros", "random"]),
)
def test_units_and_offsets_never_change_the_fit(seed, features, scaling, scale_target, start):
    random = np.random.default_rng(seed)
    units = 10.0 ** random.integers(-9, 10, features + 1)
    X = random.normal(size=(40, features))
    y = (X @ random.normal(size=features) + random.normal(size=40) + 100) * units[-1]
    X = (X + random.uniform(-1e3, 1e3, features)) * units[:-1]
    table = table_of({f"x{j}": X[:, j] for j in range(features)} | {"y": y})
    run = fit(table, Settings(scaling=scaling, scale_target=scale_target, start=start, seed=seed))
    assert run.verdict == "converged"
    difference = with_ones(X) @ (coefficients(run) - least_squares(X, y))
    assert np.abs(difference).max() < 1e-7 * y.std()
