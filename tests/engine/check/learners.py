"""Learners' programs as plain loops over the rows, which share nothing with the checker.

`learner` is right unless it is given the keys of some mistakes.
"""

from typing import NamedTuple

import numpy as np

from engine.check.checker import check
from engine.check.request import CheckRequest
from engine.descent.plan import make_plan
from engine.problem.bowl import build_bowl
from engine.settings.settings import Settings
from tests.engine.support import table_of


class Printed(NamedTuple):
    thetas: np.ndarray  # from step 0
    costs: np.ndarray
    prediction: float


def orchard(rows=23, features=2, seed=0):
    """Columns of unlike sizes, which are correlated; the target is the last."""
    random = np.random.default_rng(seed)
    shared = random.uniform(0, 1, (rows, 1))
    X = (random.uniform(0.2, 2, (rows, features)) + shared) * random.uniform(0.5, 3, features)
    y = 40 + X @ random.uniform(-30, 60, features) + random.normal(0, 9, rows)
    return np.column_stack([X, y]).round(3)


def plan_for(data, **settings):
    table = table_of({f"c{j}": column for j, column in enumerate(data.T)})
    return make_plan(build_bowl(table, Settings(**settings)), Settings(**settings))


def checked(data, settings, **request):
    return check(plan_for(data, **settings), CheckRequest(**request))


def text(values, form=".9g"):
    return ", ".join(format(value, form) for value in np.atleast_1d(values))


def keys_of(report):
    return [{mistake.key for mistake in each.found.mistakes} for each in report.findings]


def figures(A, name, axis=0):
    mean, low, high = A.mean(axis), A.min(axis), A.max(axis)
    sd, s = A.std(axis), A.std(axis, ddof=1)
    zero, one = 0 * mean, 0 * mean + 1
    return {
        "none": (zero, one),
        "max": (zero, abs(A).max(axis)),
        "minmax": (low, high - low),
        "mean-max": (mean, abs(A).max(axis)),
        "mean-range": (mean, high - low),
        "zscore": (mean, sd),
        "zscore-sample": (mean, s),
        "by-mean": (zero, mean),
        "centred-by-mean": (mean, mean),
        "centred-only": (mean, one),
        "by-range": (zero, high - low),
        "min-by-max": (low, high),
        "centred-by-variance": (mean, sd**2),
        "centred-by-variance-sample": (mean, s**2),
        "by-variance": (zero, sd**2),
        "by-variance-sample": (zero, s**2),
        "by-sd": (zero, sd),
        "by-sd-sample": (zero, s),
        "no-brackets": (mean / sd, one),
        "no-brackets-sample": (mean / s, one),
    }.get(name)


def numbers_in(bugs, prefix, suffix=""):
    """The number in a key such as swapped-1 or run-3-times."""
    found = (
        bug.removeprefix(prefix).removesuffix(suffix) for bug in bugs if bug.startswith(prefix)
    )
    return [int(each) for each in found if each.isdigit()]


def prepare(data, bugs, scaling, scale_target):
    data = data[1:] if "first-row" in bugs else data.copy()
    for j in numbers_in(bugs, "swapped-"):
        data[:, [j, -1]] = data[:, [-1, j]]
    X, y = (data[:, 1:], data[:, 0]) if "first-is-target" in bugs else (data[:, :-1], data[:, -1])
    ones = np.ones(len(y))
    for bug in bugs:
        if figures(X, bug.removeprefix("scaling-")):
            scaling = bug.removeprefix("scaling-")
    mu, sigma = figures(X, scaling)
    mu_y, sigma_y = 0.0, 1.0
    if (scale_target or "target-scaled" in bugs) and "target-not-scaled" not in bugs:
        mu_y, sigma_y = figures(y, scaling)
    if "whole-matrix" in bugs:
        mu, sigma = figures(X, scaling, None)
    if "whole-matrix-mean" in bugs:
        mu = X.mean()
    if "whole-matrix-spread" in bugs:
        sigma = figures(X, scaling, None)[1]
    if "whole-table" in bugs:
        mu, sigma = mu_y, sigma_y = figures(data, scaling, None)
    if "whole-matrix-with-ones" in bugs:
        mu, sigma = figures(np.c_[ones, X], scaling, None)
        ones = (ones - mu) / sigma
    scaled = (X - mu) / sigma
    if "scaled-into-integers" in bugs:
        scaled = scaled.astype(int)
    if bugs & {"overwritten", "overwritten-but-mean"}:
        scaled = X.copy()
        for j, column in enumerate(scaled.T):
            for i in range(len(y)):
                shift, scale = figures(column, scaling)
                column[i] = (column[i] - (shift if "overwritten" in bugs else mu[j])) / scale
    if "ones-centred" in bugs:
        ones = ones - ones.mean()
    if "no-ones" not in bugs:
        scaled = np.c_[ones, scaled]
    return scaled, (y - mu_y) / sigma_y, (X, mu, sigma, mu_y, sigma_y)


def gradient_of(X, y, h, bugs):
    m, n = X.shape
    errors, table = h - y, h.reshape(m, 1) - y
    sums = np.array([errors @ X[:, j] for j in range(n)])
    for how, total in (("sum", np.sum), ("mean", lambda cells: np.mean(cells) * m)):
        if f"broadcast-y-{how}" in bugs:
            sums = np.array([total(table * X[:, j]) for j in range(n)])
        if f"broadcast-h-{how}" in bugs:
            sums = np.array([total(table * X[:, [j]]) for j in range(n)])
        if f"broadcast-x-{how}" in bugs:
            sums = np.array([total(errors.reshape(m, 1) * X[:, j]) for j in range(n)])
    own = sums.copy()
    if "no-x" in bugs:
        sums[:] = errors.sum()
    if "summed" in bugs:
        sums[:] = own.sum()
    if "slopes-summed" in bugs:
        sums[1:] = own[1:].sum()
    if "slopes-get-1" in bugs:
        sums[1:] = own[1]
    if "reversed" in bugs:
        sums = own[::-1]
    if "accumulated-over-theta" in bugs:
        sums = np.array([own[: j + 1].sum() for j in range(n)])
    for k in numbers_in(bugs, "all-get-"):
        sums[:] = own[k]
    for j in range(n):
        for k in numbers_in(bugs, f"{j}-gets-"):
            sums[j] = own[k]
    divisors = {"no-1/m": 1, "2/m": m / 2, "1/2m": 2 * m, "1/m2": m * m, "2-sum": 0.5}
    divisors |= {"1/n": n, "1/mn": X.size, "1/features": n - 1}
    return sums / next((divisors[bug] for bug in bugs if bug in divisors), m)


def cost_of(h, y, bugs):
    m, errors, table = len(y), h - y, h.reshape(-1, 1) - y
    wrong = {
        "broadcast-cost-sum": np.sum(table**2) / (2 * m),
        "broadcast-cost-mean": np.mean(table**2) / 2,
        "no-half": np.mean(errors**2),
        "cost-no-1/m": errors @ errors / 2,
        "sum-of-squares": errors @ errors,
        "times-m": 1 / 2 * m * (errors @ errors),
        "no-square": errors.sum() / (2 * m),
        "no-square-reversed": (y - h).sum() / (2 * m),
        "square-of-sum": errors.sum() ** 2 / (2 * m),
        "square-of-mean": errors.mean() ** 2 / 2,
    }
    return next((wrong[bug] for bug in bugs if bug in wrong), errors @ errors / (2 * m))


def predict(theta, x, training, bugs):
    X, mu, sigma, mu_y, sigma_y = training
    row, with_one = (x - mu) / sigma, np.r_[1, x]
    wrong = {
        "input-not-scaled": lambda: x,
        "input-truncated": lambda: row.astype(int),
        "input-not-centred": lambda: x / sigma,
        "input-no-brackets": lambda: x - mu / sigma,
        "input-standardised-0": lambda: (x - X.mean(0)) / X.std(0),
        "input-standardised-1": lambda: (x - X.mean(0)) / X.std(0, ddof=1),
        "input-own-0": lambda: (x - x.mean()) / x.std(),
        "input-own-1": lambda: (x - x.mean()) / x.std(ddof=1),
        "input-own-with-one-0": lambda: (with_one - with_one.mean()) / with_one.std(),
        "input-own-with-one-1": lambda: (with_one - with_one.mean()) / with_one.std(ddof=1),
        "input-own-zero": lambda: x - x,
        "input-own-range": lambda: (x - x.min()) / (x.max() - x.min()),
        "input-own-mean-range": lambda: (x - x.mean()) / (x.max() - x.min()),
        "input-reversed": lambda: (x - mu[::-1]) / sigma[::-1],
    }
    row = next((wrong[bug]() for bug in bugs if bug in wrong), row)
    for j in numbers_in(bugs, "input-like-"):
        row = (x - mu[j]) / sigma[j]
    value = (row if len(row) == len(theta) else np.r_[1, row]) @ theta
    return value if "not-converted-back" in bugs else value * sigma_y + mu_y


def learner(data, bugs=(), *, alpha, steps, scaling, scale_target=False, start=0.0, at=None):
    bugs = set(bugs)
    X, y, training = prepare(data, bugs, scaling, scale_target)
    m, n = X.shape
    theta = np.full(n, start, int if "integer" in bugs else float)
    steps += ("one-more" in bugs) - ("one-short" in bugs)
    steps = 1 if "one-step" in bugs else steps * max(numbers_in(bugs, "run-", "-times"), default=1)
    alpha = -alpha if "ascent" in bugs else alpha
    first_h, total = X @ theta, np.zeros(n)
    thetas, costs = [theta.copy()], [cost_of(first_h, y, bugs)]
    turns = [list(range(n))]
    if bugs & {"sequential", "sequential-backwards"}:
        turns = [[j] for j in range(n)][:: 1 if "sequential" in bugs else -1]
    if bugs & {"intercept-first", "slopes-first"}:
        turns = [[0], list(range(1, n))][:: 1 if "intercept-first" in bugs else -1]
    for _ in range(steps):
        if bugs & {"per-row", "stochastic", "per-row-running-sum"}:
            total = np.zeros(n)
            for i in range(m):
                own = (X[i] @ theta - y[i]) * X[i]
                total = total + own if "per-row-running-sum" in bugs else own
                theta = theta - alpha * total / (1 if "stochastic" in bugs else m)
        else:
            for turn in turns:
                h = first_h if bugs & {"frozen", "frozen-cost-too"} else X @ theta
                gradient, old = gradient_of(X, y, h, bugs), theta.copy()
                if "accumulated" in bugs:
                    gradient += total
                if "accumulated-mean" in bugs:
                    gradient = (total + gradient * m) / m
                for j in turn:
                    source = old[0] if "all-from-0" in bugs else old[j]
                    for k in numbers_in(bugs, f"{j}-from-"):
                        source = old[k]
                    for k in numbers_in(bugs, f"{j}-from-new-"):
                        source = theta[k]
                    theta[j], total[j] = source - alpha * gradient[j], gradient[j]
        thetas.append(theta.copy())
        costs.append(cost_of(first_h if "frozen-cost-too" in bugs else X @ theta, y, bugs))
    prediction = np.nan if at is None else predict(theta, at, training, bugs)
    return Printed(np.array(thetas), np.array(costs), prediction)
