"""Choosing a lasso's penalty by cross-validation, beside scikit-learn's LassoCV."""

from functools import partial

import numpy as np

from engine.descent.descent import fit
from engine.settings.settings import Settings
from tests.benchmarks.support import duration, side_by_side, table_of

SIZES = ((1_000_000, 13), (100_000, 100), (2_930, 250))


def correlated_numbers(rows, features):
    """Neighbouring features correlate by a half, and one in three matters."""
    chance = np.random.default_rng(0)
    X = chance.normal(size=(rows, features))
    for j in range(1, features):
        X[:, j] = 0.5 * X[:, j - 1] + 0.75**0.5 * X[:, j]
    slopes = chance.normal(size=features) * (np.arange(features) % 3 == 0)
    return X, X @ slopes + chance.normal(0, 0.5 * np.linalg.norm(slopes), rows)


def survey_like(rows, features):
    """As a table of houses is: 34 correlated numbers, and categories with some rare levels."""
    chance = np.random.default_rng(0)
    X, _ = correlated_numbers(rows, 34)
    while X.shape[1] < features:
        trait = X[:, chance.integers(34)] + 0.5 * chance.normal(size=rows)
        levels = np.digitize(trait, np.quantile(trait, [0.6, 0.8, 0.9, 0.96, 0.99, 0.997]))
        X = np.column_stack([X, levels[:, None] == np.arange(1, 7)])
    signal = X @ (chance.normal(size=features) * (chance.random(features) < 0.3))
    return X, signal + chance.normal(0, 0.35 * signal.std(), rows)


def report(_arguments):
    yield "10 folds, 100 penalties, and the final fit", "Thetascope", "`LassoCV`", "Times as fast"
    cases = {"{:,} × {}".format(*size): partial(correlated_numbers, *size) for size in SIZES}
    cases["2,930 × 250, mostly categories"] = partial(survey_like, 2_930, 250)
    for title, make in cases.items():
        ours, theirs = _time(*make())
        yield title, duration(ours), duration(theirs), f"{theirs / ours:.1f}"


def _time(X, y):
    """A new table each time, so that nothing is remembered. The peer's columns come scaled."""
    from sklearn.linear_model import LassoCV

    settings, scaled = Settings(l1="cv", solver="normal"), (X - X.mean(axis=0)) / X.std(axis=0)
    tables = [table_of(X, y) for _ in range(4)]
    fit(tables.pop(), settings)  # loads the compiled code
    return side_by_side(
        lambda: fit(tables.pop(), settings), lambda: LassoCV(cv=10).fit(scaled, y), rounds=3
    )
