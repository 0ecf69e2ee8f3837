"""Each way for a run to end has its verdict, its cause and a cure that works."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.advice.advice import advise
from engine.descent import plan
from engine.descent.descent import fit
from engine.settings.scalings import SCALINGS
from engine.settings.settings import Settings
from engine.settings.updates import UPDATES
from tests.engine.support import fit_sample, sample, table_of


def twins():
    random = np.random.default_rng(0)
    a = random.normal(size=50)
    b = a + 1e-4 * random.normal(size=50)
    return table_of({"a": a, "b": b, "y": a + random.normal(size=50)})


TABLES = {"twins": twins()} | {k: sample(k) for k in ("seven-houses", "area-bedrooms", "boston")}
TROUBLES = [
    ("seven-houses", {"alpha": 2.5}, "diverged", "above the limit of 2"),
    ("seven-houses", {"alpha": 2.001, "steps": 3}, "diverged", "above the limit"),
    ("seven-houses", {"alpha": 1e300}, "diverged", "above the limit"),
    ("area-bedrooms", {"alpha": 0.01, "scaling": "none"}, "diverged", "in scale"),
    ("boston", {"alpha": 0.5, "solver": "sgd"}, "diverged", "too large"),
    ("boston", {"alpha": 1, "update": "momentum"}, "diverged", "above the limit"),
    ("boston", {"scaling": "none"}, "stopped-early", "in scale"),
    ("boston", {"alpha": 1e-9}, "stopped-early", "needlessly small"),
    ("boston", {"alpha": 0.1, "decay": 1}, "stopped-early", "decays too soon"),
    ("seven-houses", {"alpha": 1.9999999999}, "stopped-early", "near its limit"),
    ("twins", {"solver": "batch"}, "stopped-early", "“a” and “b” are nearly the same"),
    ("boston", {"steps": 10}, "stopped-early", "step count"),
    ("boston", {"tol": 0.1}, "stopped-early", "threshold"),
    ("boston", {"solver": "sgd", "epochs": 2}, "stopped-early", "step count"),
    ("boston", {"solver": "sgd", "alpha": 0.01}, "noise-floor", "Each batch"),
    ("boston", {"solver": "minibatch", "alpha": 0.1}, "noise-floor", "Each batch"),
    ("boston", {"update": "rmsprop", "alpha": 0.1}, "noise-floor", "do not shrink"),
]


@pytest.fixture
def short_caps(monkeypatch):
    """The default caps are seconds of work each. A fiftieth shows the same behaviour."""
    monkeypatch.setattr(plan, "BATCH_WORK", plan.BATCH_WORK // 50)
    monkeypatch.setattr(plan, "STOCHASTIC_WORK", plan.STOCHASTIC_WORK // 50)


def assert_cures_work(table, run):
    for cure in advise(run).cures:
        cured = fit(table, cure.applied_to(run.plan.settings))
        assert cured.verdict in ("converged", "noise-floor"), cure
        assert cured.bowl.r2(cured.theta) > cured.bowl.r2(cured.bowl.optimum) - 1e-3, cure


@pytest.mark.usefixtures("short_caps")
@pytest.mark.parametrize(("key", "choices", "verdict", "cause"), TROUBLES)
def test_trouble_is_named_and_cured(key, choices, verdict, cause):
    run = fit(TABLES[key], Settings(**choices))
    advice = advise(run)
    assert run.verdict == verdict
    assert cause in advice.cause
    assert np.isfinite(run.thetas).all() and np.isfinite(run.excess).all()
    assert advice.cures
    assert_cures_work(TABLES[key], run)


@given(
    key=st.sampled_from(["seven-houses", "area-bedrooms", "boston"]),
    settings=st.builds(
        Settings,
        scaling=st.sampled_from(list(SCALINGS)),
        solver=st.sampled_from(["batch", "minibatch", "sgd"]),
        update=st.sampled_from(list(UPDATES)),
        alpha=st.sampled_from([None, 1e-8, 1e-3, 0.1, 30.0]),
        steps=st.sampled_from([0, 5, 300]),
    ),
)
def test_any_short_run_that_falls_short_has_cures_that_work(key, settings):
    run = fit(TABLES[key], settings)
    assert advise(run).cures or run.verdict == "converged"
    assert_cures_work(TABLES[key], run)


@pytest.mark.parametrize("update", ["plain", "momentum", "nesterov"])
def test_the_limit_on_alpha_is_sharp(update):
    limit = fit_sample("area-bedrooms", update=update, steps=0).plan.alpha_limit
    assert fit_sample("area-bedrooms", update=update, alpha=0.99 * limit).verdict == "converged"
    above = fit_sample("area-bedrooms", update=update, alpha=1.01 * limit)
    assert above.verdict == "diverged"
    assert above.excess[-1] > 1e6 * above.excess[0]


@pytest.mark.parametrize("update", ["adagrad", "rmsprop", "adam"])
def test_an_automatic_alpha_stays_inside_a_narrow_bowl(update):
    run = fit_sample("seven-houses", scaling="none", degree=3, update=update, steps=50)
    assert run.excess.max() < 10 * run.excess[0]


def test_a_threshold_never_passes_for_convergence():
    run = fit_sample("boston", scaling="minmax", scale_target=True, alpha=0.009, tol=0.001)
    assert (run.verdict, run.failed) == ("stopped-early", False)
    assert run.bowl.r2(run.theta) < 0


def test_the_first_stop_rule_wins_and_steps_are_exact():
    assert fit_sample("line", steps=5000).last_step == 5000
    assert fit_sample("line", solver="minibatch", batch_size=30, epochs=3).last_step == 12
    assert fit_sample("line", solver="sgd", epochs=3, steps=120).last_step == 120
    assert fit_sample("line", solver="sgd", tol=1e-3).last_step % 100 == 0


def test_the_normal_equation_stands_in_only_where_nothing_was_chosen():
    run = fit(twins(), Settings())
    assert (run.plan.solver, run.verdict) == ("normal", "converged")
    assert "nearly the same" in advise(run).cause
    for choice in ({"scaling": "none"}, {"alpha": 0.1}, {"update": "plain"}, {"tol": 1e-3}):
        assert plan.make_plan(run.bowl, Settings(**choice)).solver == "batch"


@pytest.mark.usefixtures("short_caps")
@pytest.mark.parametrize("scaling", [None, "minmax", "mean-range"])
@pytest.mark.parametrize("offset", [1e12, 1e14, 1e15])
def test_a_target_far_from_zero_converges_only_to_the_exact_fit(offset, scaling):
    x = np.arange(12.0)
    run = fit(table_of({"x": x, "y": offset + 2 * x}), Settings(scaling=scaling))
    assert run.verdict == "converged" or scaling is not None
    assert run.verdict != "converged" or run.bowl.r2(run.theta) > 1 - 1e-7
