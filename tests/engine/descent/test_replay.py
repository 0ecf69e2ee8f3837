"""Any step of a run can be had again exactly, and each epoch is a fair shuffle."""

from itertools import permutations
from threading import Event

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numba import njit
from scipy import stats

from engine.base.errors import Cancelled
from engine.descent import kernel, stepper
from engine.descent.compiled_kernel import shuffled_rows
from engine.descent.descent import fit
from engine.settings.settings import Settings
from engine.settings.updates import UPDATES
from tests.engine.support import fit_sample, sample


def order(m, epoch, seed=0):
    rows = np.empty(m, np.int64)
    shuffled_rows(seed, epoch, m, 0, m, rows)
    return rows


@pytest.mark.parametrize("solver", ["batch", "minibatch", "sgd"])
@pytest.mark.parametrize("update", UPDATES)
def test_replay_is_exact_across_epochs(update, solver):
    method = {"solver": solver, "update": update, "batch_size": 100, "alpha": 1e-4, "seed": 3}
    run = fit_sample("boston", steps=11_000, **method)
    boundary = 10_120 // run.plan.steps_per_epoch * run.plan.steps_per_epoch
    steps = [boundary + 2, boundary + 1, boundary, boundary - 1]
    assert not set(steps) <= set(run.steps)
    for step in steps:
        assert np.array_equal(run.theta_at(step), fit_sample("boston", steps=step, **method).theta)


def test_replay_is_exact_deep_in_ten_million_steps():
    method = {"solver": "sgd", "alpha": 0.01}
    run = fit_sample("line", steps=10**7, **method)
    assert run.last_step == 10**7
    assert len(run.steps) < 10_000
    deep = 9_876_500
    state = run.state_at(deep - 1)
    run.stepper.replay(state, deep - 1, deep)
    assert np.array_equal(state[0], run.theta_at(deep))
    assert np.array_equal(state[0], fit_sample("line", steps=deep, **method).theta)


@pytest.mark.parametrize("n", [5, 13, 24])
def test_rounding_does_not_depend_on_where_the_arrays_lie(n):
    random = np.random.default_rng(n)
    data, memory = random.normal(size=(200, n + 1)), random.normal(size=1000)
    shift, per_scale, theta = memory[: n + 1], memory[200 : 201 + n], memory[400 : 400 + n]
    row_error = njit(lambda *arguments: kernel.row_error(*arguments))
    near, far = (
        [row_error(data, row, shift, per_scale, theta, x) for row in range(len(data))]
        for x in (memory[n + 1 : 2 * n + 1], memory[800 : 800 + n])
    )
    assert near == far


def test_the_thinned_trace_keeps_a_zigzag():
    run = fit_sample("line", alpha=1.99999, steps=100_000)
    late = np.sign(run.thetas[-200:, 0] - run.bowl.optimum[0])
    assert np.count_nonzero(np.diff(late)) > 90


def test_the_seed_decides_the_run():
    first, again, other = (
        fit_sample("line", solver="sgd", start="random", steps=50, seed=seed).thetas
        for seed in (1, 1, 2)
    )
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)


def test_a_run_can_be_cancelled():
    def cancel(activity, _share):
        if str(activity) == "Descending":
            raise Cancelled

    with pytest.raises(Cancelled):
        fit(sample("boston"), Settings(steps=10**12), cancel)


@given(m=st.integers(2, 5000), epoch=st.integers(0, 10**12), seed=st.integers(0, 2**32 - 1))
def test_an_epoch_reads_every_row_once(m, epoch, seed):
    assert np.array_equal(np.sort(order(m, epoch, seed)), np.arange(m))


@pytest.mark.parametrize("m", [2, 3, 4, 5])
def test_every_order_of_a_few_rows_is_equally_likely(m):
    counts = dict.fromkeys(permutations(range(m)), 0)
    for epoch in range(24_000):
        counts[tuple(order(m, epoch).tolist())] += 1
    assert stats.chisquare(list(counts.values())).pvalue > 1e-3


@pytest.mark.parametrize("m", [7, 16, 17, 47, 100])
def test_no_row_favours_a_place_or_a_neighbour(m):
    orders = np.array([order(m, epoch) for epoch in range(20_000)])
    places = np.bincount((orders * m + np.arange(m)).ravel())
    assert stats.chisquare(places, ddof=2 * m - 2, sum_check=False).pvalue > 1e-4
    pairs = np.bincount(orders[:, 0] * m + orders[:, 1], minlength=m * m).reshape(m, m)
    assert stats.chisquare(pairs[~np.eye(m, dtype=bool)]).pvalue > 1e-4


@pytest.mark.parametrize(
    ("key", "choices"),
    [
        ("seven-houses", {"scaling": "minmax"}),
        ("boston", {"degree": 3, "steps": 40, "l2": 3, "start": "random"}),
        ("line", {"alpha": 1e200, "steps": 9}),
    ],
)
def test_a_short_run_needs_no_compiler_and_gets_the_same_bits(key, choices, monkeypatch):
    stepper.load_kernel()
    compiled = fit_sample(key, **choices)
    monkeypatch.setattr(stepper, "kernel_is_loaded", Event())
    plain = fit_sample(key, **choices)
    assert not stepper.kernel_is_loaded.is_set()
    assert np.array_equal(plain.states, compiled.states)
    assert np.array_equal(plain.excess, compiled.excess)
