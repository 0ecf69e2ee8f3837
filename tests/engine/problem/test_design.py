"""Which rows and terms a fit uses, and what it refuses."""

import numpy as np
import pytest
from numpy.testing import assert_allclose

from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.settings.settings import Settings
from tests.engine.support import arrays, coefficients, fit_sample, least_squares, sample, table_of

X = [1.0, 2, 3, 5, 8, 13]
Y = [2.0, 3, 7, 9, 20, 24]


@pytest.mark.parametrize(
    ("columns", "choices", "message"),
    [
        ({"x": X, "y": [4] * 6}, {}, "“y” is constant"),
        ({"x": [1], "y": [2]}, {}, "at least two rows"),
        ({"y": Y}, {}, "no feature"),
        ({"x": X, "y": Y}, {"features": ()}, "no feature"),
        ({"x": [7] * 6, "y": Y}, {}, "no feature"),
        ({"x": X, "y": Y}, {"degree": 6}, "more terms than rows"),
        ({"x": X, "y": Y}, {"target": "z"}, "no column “z”"),
        ({"x": X, "y": Y}, {"features": ("y",)}, "both target and feature"),
        ({"x": X, "c": list("ababab")}, {"target": "c"}, "must hold numbers"),
        ({"c": list("ababab")}, {}, "no column of numbers"),
        ({"x": [np.nan] * 6, "y": Y}, {}, "“x” is empty in 6 of 6 rows"),
        ({"x": np.array(X) * 1e200, "y": Y}, {}, "Change its unit"),
        ({"x": X, "y": Y}, {"start": (1.0,)}, "needs 2 values"),
        ({"x": X, "x^2": Y[::-1], "y": Y}, {"degree": 2}, "both be called “x\\^2”"),
    ],
)
def test_an_impossible_fit_names_its_cause(columns, choices, message):
    with pytest.raises(InputError, match=message):
        fit(table_of(columns), Settings(**choices))


@pytest.mark.parametrize(
    "choice",
    [
        {"alpha": 0},
        {"alpha": float("nan")},
        {"decay": float("inf")},
        {"degree": 0},
        {"steps": -1},
        {"batch_size": 0},
        {"l2": -1},
        {"holdout": 1},
        {"scaling": "log"},
        {"start": (float("nan"),)},
    ],
)
def test_settings_check_themselves(choice):
    with pytest.raises(InputError, match="must be"):
        Settings(**choice)


def test_constant_and_redundant_columns_are_left_out_and_named():
    start, duration = 1.7e9 + 60 * np.array(X), np.array([5.0, 1, 9, 2, 7, 3])
    columns = {"start": start, "same": [3] * 6, "end": start + duration, "duration": duration}
    run = fit(table_of(columns | {"y": Y}), Settings())
    assert list(run.bowl.design.left_out) == ["same", "duration"]
    assert_allclose(coefficients(run), least_squares(np.c_[start, start + duration], Y), rtol=1e-6)


def test_only_rows_missing_a_value_in_use_are_dropped():
    table = table_of({"x": [np.nan, *X[1:]], "unused": [1, np.nan, 2, 3, 4, 5], "y": Y})
    run = fit(table, Settings(features=("x",)))
    assert (run.bowl.design.rows, run.bowl.design.rows_dropped) == (5, 1)
    assert_allclose(coefficients(run), np.polyfit(X[1:], Y[1:], 1)[::-1])


def test_the_first_level_is_the_baseline_unless_there_is_no_intercept():
    table = table_of({"c": list("bacbac"), "y": [2, 1, 5, 4, 1, 7]})
    run = fit(table, Settings())
    assert [term.name for term in run.bowl.design.terms] == ["c=b", "c=c"]
    assert_allclose(coefficients(run), [1, 2, 5])
    assert_allclose(coefficients(fit(table, Settings(intercept=False))), [1, 3, 6])


def test_held_out_rows_shape_neither_the_scaling_nor_the_fit():
    run = fit_sample("boston", holdout=0.25, seed=5)
    design, (features, y) = run.bowl.design, arrays(sample("boston"))
    training, held_out = design.training, design.held_out
    assert sorted([*training, *held_out]) == list(range(506))
    assert len(held_out) == 126
    assert_allclose(run.bowl.shift[1:-1], features[training].mean(axis=0))
    exact = least_squares(features[training], y[training])
    assert_allclose(coefficients(run), exact, rtol=1e-5)
    errors = exact[0] + features[held_out] @ exact[1:] - y[held_out]
    assert run.bowl.held_out_cost(run.theta) == pytest.approx(np.mean(errors**2) / 2)


def test_a_table_of_many_blocks_is_summarised_exactly():
    random = np.random.default_rng(1)
    features = random.normal(1e6, 1, (130_001, 3)) + np.linspace(0, 50, 130_001)[:, None]
    y = features @ [1, -2, 3] + random.normal(size=len(features))
    run = fit(table_of(dict(zip("abcy", [*features.T, y], strict=True))), Settings(solver="normal"))
    assert_allclose(coefficients(run)[1:], least_squares(features, y)[1:], rtol=1e-8)


def test_an_incomplete_row_leaves_the_rest_of_the_hold_out_alone():
    x, y = np.arange(40.0), np.arange(40.0) ** 1.5
    gappy = np.where(x == 3, np.nan, np.sin(x))
    table = table_of({"x": x, "gappy": gappy, "y": y})
    complete = fit(table, Settings(features=("x",), holdout=0.3)).bowl.design
    drawn = np.random.default_rng(0).choice(40, 12, replace=False)
    assert complete.held_out.tolist() == sorted(drawn)
    assert set(fit(table, Settings(holdout=0.3)).bowl.design.held_out) == set(drawn) - {3}


@pytest.mark.parametrize("likeness", [0.0, 1 - 1e-9])
def test_a_large_table_keeps_its_digits_however_alike_its_columns(likeness):
    random = np.random.default_rng(2)
    features = (1 - likeness) ** 0.5 * random.normal(size=(40_000, 40)) + 1e4
    features += likeness**0.5 * random.normal(size=(40_000, 1))
    y = features @ random.normal(size=40) + random.normal(size=40_000)
    table = table_of({f"x{j}": x for j, x in enumerate(features.T)} | {"y": y})
    run = fit(table, Settings(solver="normal"))
    assert_allclose(coefficients(run)[1:], least_squares(features, y)[1:], rtol=1e-7)
