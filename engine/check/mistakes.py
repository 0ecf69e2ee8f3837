"""The table of known mistakes: what each does in words, its code, and its change to a Program.

To add one, add an entry here and a plain buggy loop to tests/engine/check/learners.py.
Where mistakes print the same numbers, the earlier one is named first.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import subscript
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.kinds import SCALING_CODE, Code, Kind
from engine.check.program import Data, NewRow, affine
from engine.check.wrong_scalings import (
    MAX,
    MEAN,
    MIN,
    RANGE,
    SAMPLE_SD,
    SAMPLE_VARIANCE,
    SD,
    VARIANCE,
    half_pooled,
    overwritten,
    pooled,
    quotient,
    scaling_by,
    truncated,
)
from engine.settings.scalings import SCALINGS


@dataclass(frozen=True, eq=False)
class Mistake:
    key: str
    kind: Kind
    words: Phrase
    wrong: Code
    changes: dict[str, Any]  # to the fields of a Program
    right: Code | None = None  # where its kind's does not suit it


def _mistake(
    key: str,
    kind: Kind,
    words: Phrase,
    numpy: str,
    matlab: str,
    right: Code | None = None,
    **changes: Any,
) -> Mistake:
    return Mistake(key, kind, words, Code(numpy, matlab), changes, right)


@cache
def catalogue(n: int, ones: int) -> tuple[Mistake, ...]:
    """The mistakes that can be made with n parameters, `ones` of which is the intercept."""
    return (
        *_order_of_updates(n),
        *_gradient_factors(n),
        *_components(n, ones),
        *_loops(),
        *_broadcasting(),
        *_step_counts(),
        *_data(n, ones),
        *_scalings(n - ones, ones),
        *_predictions(n - ones),
        *_costs(),
    )


def _order_of_updates(n: int) -> Iterator[Mistake]:
    numpy = "    theta[j] -= alpha / m * (X @ theta - y) @ X[:, j]"
    matlab = "    theta(j) = theta(j) - alpha / m * (X * theta - y)' * X(:, j);\nend"
    if n < 2:
        return
    yield _mistake(
        "sequential",
        kinds.SEQUENTIAL,
        Phrase("Each θⱼ's gradient is computed from the θ that have already moved in this step."),
        f"for j in range(n):\n{numpy}",
        f"for j = 1:n\n{matlab}",
        order=lambda n: [slice(j, j + 1) for j in range(n)],
    )
    yield _mistake(
        "slopes-first",
        kinds.SEQUENTIAL,
        Phrase(
            "The slopes move first, and the intercept's gradient is computed from the new slopes."
        ),
        "w -= alpha / m * X.T @ (X @ w + b - y)\nb -= alpha / m * np.sum(X @ w + b - y)",
        "w = w - alpha / m * X' * (X * w + b - y);\nb = b - alpha / m * sum(X * w + b - y);",
        order=lambda n: [slice(1, n), slice(0, 1)],
    )
    if n < 3:
        return
    yield _mistake(
        "intercept-first",
        kinds.SEQUENTIAL,
        Phrase(
            "The intercept moves first, and the slopes' gradient is computed from the "
            "new intercept."
        ),
        "b -= alpha / m * np.sum(X @ w + b - y)\nw -= alpha / m * X.T @ (X @ w + b - y)",
        "b = b - alpha / m * sum(X * w + b - y);\nw = w - alpha / m * X' * (X * w + b - y);",
        order=lambda n: [slice(0, 1), slice(1, n)],
    )
    yield _mistake(
        "sequential-backwards",
        kinds.SEQUENTIAL,
        Phrase(
            "The θ move one by one from the last, each with a gradient from those already moved."
        ),
        f"for j in reversed(range(n)):\n{numpy}",
        f"for j = n:-1:1\n{matlab}",
        order=lambda n: [slice(j, j + 1) for j in reversed(range(n))],
    )


def _gradient_factors(n: int) -> Iterator[Mistake]:
    def factor(key: str, words: Phrase, code: str, ratio: Callable[[int, int], float]) -> Mistake:
        numpy, matlab = f"gradient = X.T @ errors{code}", f"gradient = X' * errors{code};"
        return _mistake(key, kinds.FACTOR, words, numpy, matlab, factor=ratio)

    yield factor("no-1/m", Phrase("The gradient's sum is not divided by m."), "", lambda m, n: m)
    yield factor(
        "2/m",
        Phrase("The gradient has 2/m for 1/m. That suits a cost without the ½, and doubles α."),
        " * 2 / m",
        lambda m, n: 2,
    )
    yield factor(
        "1/2m",
        Phrase("The gradient keeps the cost's 1/2m, though the ½ cancels. That halves α."),
        " / (2 * m)",
        lambda m, n: 0.5,
    )
    yield factor(
        "1/m2", Phrase("The gradient is divided by m twice."), " / m / m", lambda m, n: 1 / m
    )
    yield factor(
        "2-sum",
        Phrase("The gradient is twice the sum, and is not divided by m."),
        " * 2",
        lambda m, n: 2 * m,
    )
    if n > 1:
        yield factor(
            "1/n",
            Phrase(
                "The sum is divided by the number of columns, not of rows, as when X is transposed."
            ),
            " / n",
            lambda m, n: m / n,
        )
        yield factor(
            "1/mn",
            Phrase("The sum is divided by the number of cells in X, not of rows."),
            " / (m * n)",
            lambda m, n: 1 / n,
        )
    if n > 2:
        yield factor(
            "1/features",
            Phrase("The sum is divided by the number of features, not of rows."),
            " / (n - 1)",
            lambda m, n: m / (n - 1),
        )


def _components(n: int, ones: int) -> Iterator[Mistake]:
    def symbol(j: int) -> str:
        return "θ" + subscript(j + 1 - ones)

    def rows(j: int, k: int) -> list[int]:
        """Each parameter's own row, but k's for j."""
        return [k if place == j else place for place in range(n)]

    def taking(order: list[int]) -> Callable[[Floats], Floats]:
        return lambda values: values[..., order, :]

    def starting_from(order: list[int], already_moved: bool) -> Callable[..., Floats]:
        def move(theta: Floats, change: Floats) -> Floats:
            if not already_moved:
                return theta[..., order, :] - change
            is_own = np.equal(order, range(n))[:, None]
            return np.where(is_own, theta, (theta - change)[..., order, :]) - change

        return move

    yield _mistake(
        "no-x",
        kinds.COMPONENT,
        Phrase("The errors are not multiplied by x, so every θ gets the intercept's gradient."),
        "theta[j] -= alpha / m * np.sum(errors)",
        "theta(j) = theta(j) - alpha / m * sum(errors);",
        gradient=lambda data: affine(np.tile(data.X[0], (n, 1)), np.full(n, data.y[0])),
    )
    if n < 2:
        return
    yield _mistake(
        "summed",
        kinds.COMPONENT,
        Phrase("The gradients of all the θ are added into one number, which every θ gets."),
        "theta -= alpha / m * np.sum(X.T @ errors)",
        "theta = theta - alpha / m * sum(X' * errors);",
        components=lambda gradient: np.ones((n, n)) @ gradient,
    )
    yield _mistake(
        "reversed",
        kinds.COMPONENT,
        Phrase("The gradients are in the reverse order of the θ."),
        "theta -= alpha * gradient[::-1]",
        "theta = theta - alpha * flip(gradient);",
        components=taking(list(reversed(range(n)))),
    )
    for k in sorted({1, n - 1}) if n > 2 else ():
        yield _mistake(
            f"all-get-{k}",
            kinds.COMPONENT,
            Phrase("Every θ gets the gradient of {other}.", other=symbol(k)),
            f"theta[j] -= alpha / m * errors @ X[:, {k}]",
            f"theta(j) = theta(j) - alpha / m * errors' * X(:, {k + 1});",
            components=taking([k] * n),
        )
    if n > 3:
        yield _mistake(
            "slopes-get-1",
            kinds.COMPONENT,
            Phrase("Every slope gets the gradient of {other}.", other=symbol(1)),
            "theta[1:] -= alpha / m * errors @ X[:, 1]",
            "theta(2:end) = theta(2:end) - alpha / m * errors' * X(:, 2);",
            components=taking([0] + [1] * (n - 1)),
        )
    if n > 2:
        yield _mistake(
            "slopes-summed",
            kinds.COMPONENT,
            Phrase(
                "The gradients of the slopes are added into one number, which every slope gets."
            ),
            "w -= alpha / m * np.sum(X.T @ errors)",
            "w = w - alpha / m * sum(X' * errors);",
            components=lambda gradient: np.concatenate(
                [gradient[..., :1, :], np.ones((n - 1, n - 1)) @ gradient[..., 1:, :]], axis=-2
            ),
        )
        yield _mistake(
            "all-from-0",
            kinds.COMPONENT,
            Phrase("Every θ is updated from {other}, not from its own value.", other=symbol(0)),
            "new[j] = theta[0] - alpha * gradient[j]",
            "new(j) = theta(1) - alpha * gradient(j);",
            move=starting_from([0] * n, already_moved=False),
        )
    # Lines are written out one by one, and miscopied, only for the first few parameters.
    few = range(min(n, 5))
    for j, k in ((j, k) for j in few for k in few if j != k):
        names = {"own": symbol(j), "other": symbol(k)}
        if (n, j, k, ones) != (2, 1, 0, 1):  # which is "no-x"
            yield _mistake(
                f"{j}-gets-{k}",
                kinds.COMPONENT,
                Phrase("{own} gets the gradient of {other}.", **names),
                f"theta[{j}] -= alpha / m * errors @ X[:, {k}]",
                f"theta({j + 1}) = theta({j + 1}) - alpha / m * errors' * X(:, {k + 1});",
                components=taking(rows(j, k)),
            )
        yield _mistake(
            f"{j}-from-{k}",
            kinds.COMPONENT,
            Phrase("{own} is updated from {other}, not from its own value.", **names),
            f"new[{j}] = theta[{k}] - alpha * gradient[{j}]",
            f"new({j + 1}) = theta({k + 1}) - alpha * gradient({j + 1});",
            move=starting_from(rows(j, k), already_moved=False),
        )
        if k == j - 1:
            yield _mistake(
                f"{j}-from-new-{k}",
                kinds.COMPONENT,
                Phrase("{own} is updated from the new {other}, not from its own value.", **names),
                f"theta[{k}] = theta[{k}] - alpha * gradient[{k}]\n"
                f"theta[{j}] = theta[{k}] - alpha * gradient[{j}]",
                f"theta({j}) = theta({j}) - alpha * gradient({j});\n"
                f"theta({j + 1}) = theta({j}) - alpha * gradient({j + 1});",
                move=starting_from(rows(j, k), already_moved=True),
            )


def _loops() -> Iterator[Mistake]:
    for key, cost_is_frozen in (("frozen", False), ("frozen-cost-too", True)):
        yield _mistake(
            key,
            kinds.FROZEN,
            Phrase(
                "The predictions are computed once, before the loop, so every step is "
                "the first again."
            ),
            "h = X @ theta\nfor step in range(steps):\n"
            "    theta = theta - alpha / m * X.T @ (h - y)",
            "h = X * theta;\nfor step = 1:steps\n"
            "    theta = theta - alpha / m * X' * (h - y);\nend",
            frozen=True,
            cost_is_frozen=cost_is_frozen,
        )
    numpy = "total = np.zeros(n)\nfor step in range(steps):\n    total += X.T @ (X @ theta - y)\n"
    matlab = "total = zeros(n, 1);\nfor step = 1:steps\n    total = total + X' * (X * theta - y);\n"
    yield _mistake(
        "accumulated",
        kinds.ACCUMULATED,
        Phrase("The sum is not reset between steps, so each step adds all the earlier gradients."),
        f"{numpy}    theta = theta - alpha / m * total",
        f"{matlab}    theta = theta - alpha / m * total;\nend",
        carried=lambda m: 1.0,
    )
    yield _mistake(
        "accumulated-mean",
        kinds.ACCUMULATED,
        Phrase("The sum is not reset between steps, so it starts from the last gradient."),
        f"{numpy}    total /= m\n    theta = theta - alpha * total",
        f"{matlab}    total = total / m;\n    theta = theta - alpha * total;\nend",
        carried=lambda m: 1 / m,
    )
    yield _mistake(
        "accumulated-over-theta",
        kinds.ACCUMULATED,
        Phrase(
            "The sum is not reset between one θ and the next, so each gets the earlier ones' "
            "gradients too."
        ),
        "total = 0\nfor j in range(n):\n    total += errors @ X[:, j]\n    gradient[j] = total / m",
        "total = 0;\nfor j = 1:n\n    total = total + errors' * X(:, j);\n"
        "    gradient(j) = total / m;\nend",
        kinds.FACTOR.right,
        components=lambda gradient: np.cumsum(gradient, axis=-2),
    )
    yield _mistake(
        "ascent",
        kinds.SIGN,
        Phrase("The gradient is added to θ, or the errors are y − h, so the cost climbs."),
        "theta = theta + alpha / m * X.T @ (X @ theta - y)",
        "theta = theta + alpha / m * X' * (X * theta - y);",
        sign=-1,
    )
    numpy, matlab = "(X[i] @ theta - y[i]) * X[i]", "(X(i, :) * theta - y(i)) * X(i, :)'"
    yield _mistake(
        "per-row",
        kinds.PER_ROW,
        Phrase("θ moves after each row, by α/m times that row's gradient."),
        f"for i in range(m):\n    theta = theta - alpha / m * {numpy}",
        f"for i = 1:m\n    theta = theta - alpha / m * {matlab};\nend",
        per_row=True,
    )
    yield _mistake(
        "stochastic",
        kinds.PER_ROW,
        Phrase(
            "θ moves after each row, by α times that row's gradient. That is stochastic descent."
        ),
        f"for i in range(m):\n    theta = theta - alpha * {numpy}",
        f"for i = 1:m\n    theta = theta - alpha * {matlab};\nend",
        per_row=True,
        factor=lambda m, n: m,
    )
    yield _mistake(
        "per-row-running-sum",
        kinds.PER_ROW,
        Phrase(
            "The update is inside the loop that adds up the gradient, so θ moves by "
            "each partial sum."
        ),
        f"for i in range(m):\n    total += {numpy}\n    theta = theta - alpha / m * total",
        f"for i = 1:m\n    total = total + {matlab};\n    theta = theta - alpha / m * total;\nend",
        per_row=True,
        carried=lambda m: 1.0,
    )
    yield _mistake(
        "integer",
        kinds.INTEGER,
        Phrase("θ is an array of integers, so each update loses its fraction."),
        "theta = np.array([0, 0])\ntheta[j] = theta[j] - alpha * gradient[j]",
        "theta(j) = fix(theta(j) - alpha * gradient(j));",
        truncates=True,
    )


def _broadcasting() -> Iterator[Mistake]:
    # The mean over every pair of rows (i, k), with the first row of X and y holding their means.
    def x_goes_with_h(data: Data) -> Floats:  # (hᵢ − yₖ)·xᵢ
        return affine(data.X.T @ data.X, data.X[0] * data.y[0])

    def x_goes_with_y(data: Data) -> Floats:  # (hᵢ − yₖ)·xₖ
        return affine(np.outer(data.X[0], data.X[0]), data.X.T @ data.y)

    def x_goes_with_neither(data: Data) -> Floats:  # (hᵢ − yᵢ)·xₖ
        return affine(np.outer(data.X[0], data.X[0]), data.X[0] * data.y[0])

    def every_pair(h: Floats, y: Floats) -> Floats:  # (hᵢ − yₖ)²
        variances = np.sum(h[..., 1:] ** 2, axis=-1) + np.sum(y[..., 1:] ** 2, axis=-1)
        return variances + (h[..., 0] - y[..., 0]) ** 2

    in_gradient = Phrase("In the gradient, every row's prediction is compared with every row's y.")
    in_product = Phrase("In the gradient, every row's error is multiplied by every row's x.")
    in_cost = Phrase("In the cost, every row's prediction is compared with every row's y.")
    numpy, matlab = (
        "errors = X @ theta - y  # (m, 1) - (m,)\n",
        "errors = X * theta - y';  % m by m\n",
    )
    for name, words, gradient, lines, x in (
        ("y", in_gradient, x_goes_with_y, Code(numpy, matlab), Code("X[:, j]", "X(:, j)'")),
        ("h", in_gradient, x_goes_with_h, Code(numpy, matlab), Code("X[:, [j]]", "X(:, j)")),
        (
            "x",
            in_product,
            x_goes_with_neither,
            Code("errors = X @ theta - y  # (m, 1)\n", "errors = X * theta - y;\n"),
            Code("X[:, j]", "X(:, j)'"),
        ),
    ):
        yield _mistake(
            f"broadcast-{name}-sum",
            kinds.BROADCASTING,
            words,
            f"{lines.numpy}gradient[j] = np.sum(errors * {x.numpy}) / m",
            f"{lines.matlab}gradient(j) = sum(sum(errors .* {x.matlab})) / m;",
            gradient=gradient,
            factor=lambda m, n: m,
        )
        yield _mistake(
            f"broadcast-{name}-mean",
            kinds.BROADCASTING,
            words,
            f"{lines.numpy}gradient[j] = np.mean(errors * {x.numpy})",
            f"{lines.matlab}gradient(j) = mean(mean(errors .* {x.matlab}));",
            gradient=gradient,
        )
    yield _mistake(
        "theta-matrix",
        kinds.BROADCASTING,
        Phrase(
            "The errors are an m × m table, so θ grows to m columns, each fitted to one row's y."
        ),
        f"{numpy}theta = theta - alpha / m * X.T @ errors",
        f"{matlab}theta = theta - alpha / m * X' * errors;",
        gradient=lambda data: affine(data.X.T @ data.X, data.X[0] * data.first_row[-1]),
    )
    yield _mistake(
        "broadcast-cost-sum",
        kinds.BROADCASTING,
        in_cost,
        f"{numpy}J = np.sum(errors ** 2) / (2 * m)",
        f"{matlab}J = sum(sum(errors .^ 2)) / (2 * m);",
        cost=every_pair,
        cost_factor=lambda m: m / 2,
    )
    yield _mistake(
        "broadcast-cost-mean",
        kinds.BROADCASTING,
        in_cost,
        f"{numpy}J = np.mean(errors ** 2) / 2",
        f"{matlab}J = mean(mean(errors .^ 2)) / 2;",
        cost=every_pair,
    )


def _step_counts() -> Iterator[Mistake]:
    right = Code("for step in range(steps):", "for step = 1:steps")
    yield _mistake(
        "one-short",
        kinds.STEP_COUNT,
        Phrase("The loop takes one step too few."),
        "for step in range(1, steps):",
        "for step = 2:steps",
        right,
        steps=lambda stated: np.maximum(stated - 1, 0),
    )
    yield _mistake(
        "one-more",
        kinds.STEP_COUNT,
        Phrase("The loop takes one step too many."),
        "for step in range(steps + 1):",
        "for step = 0:steps",
        right,
        steps=lambda stated: stated + 1,
    )
    yield _mistake(
        "one-step",
        kinds.STEP_COUNT,
        Phrase(
            "Only one step counts: the loop returns early, or each step starts from the first θ."
        ),
        "for step in range(steps):\n    theta = theta - alpha * gradient(theta)\n    return theta",
        "for step = 1:steps\n    new = theta - alpha * gradient(theta);\nend\ntheta = new;",
        steps=lambda stated: np.minimum(stated, 1),
    )
    for times in range(2, 11):
        yield _mistake(
            f"run-{times}-times",
            kinds.STEP_COUNT,
            Phrase(
                "The loop was run {times} times over without resetting θ, as a "
                "notebook cell can be.",
                times=times,
            ),
            f"# run {times} times; theta is set in an earlier cell\ntheta = descend(X, y, theta)",
            f"% run {times} times; theta is set elsewhere\ntheta = descend(X, y, theta);",
            Code("theta = descend(X, y, np.zeros(n))", "theta = descend(X, y, zeros(n, 1));"),
            steps=partial(np.multiply, times),
        )


def _data(n: int, ones: int) -> Iterator[Mistake]:
    features = n - ones
    yield _mistake(
        "first-row",
        kinds.FIRST_ROW,
        Phrase("The first row of data is read as a header, so one row is missing."),
        "data = pd.read_csv(path)",
        "data = csvread(path, 1, 0);",
        load=lambda rows: rows[1:],
    )
    if ones:
        yield _mistake(
            "no-ones",
            kinds.NO_INTERCEPT,
            Phrase("X has no column of ones, so the fit is forced through the origin."),
            "X = data[:, :-1]",
            "X = data(:, 1:end-1);",
            ones="missing",
        )
        numpy, matlab = "X = np.c_[np.ones(m), X]\n", "X = [ones(m, 1), X];\n"
        yield _mistake(
            "ones-centred",
            kinds.NO_INTERCEPT,
            Phrase(
                "The column of ones is all zeros, as centring leaves it, so the "
                "intercept never moves."
            ),
            f"{numpy}X = X - X.mean(0)",
            f"{matlab}X = X - mean(X);",
            ones="centred",
        )
        yield _mistake(
            "ones-standardised",
            kinds.NO_INTERCEPT,
            Phrase("The column of ones is scaled too. Its SD is 0, so it turns into NaN."),
            numpy + SCALING_CODE["zscore"].numpy,
            matlab + SCALING_CODE["zscore"].matlab,
            ones="standardised",
        )
    for j in range(min(features, 4)):
        order = [features if k == j else k for k in range(features)] + [j]
        yield _mistake(
            f"swapped-{j}",
            kinds.SWAPPED,
            Phrase("The target and {feature} have changed places.", feature="x" + subscript(j + 1)),
            f"X, y = data[:, {order[:-1] if features < 6 else 'others'}], data[:, {j}]",
            f"X = data(:, {[k + 1 for k in order[:-1]] if features < 6 else 'others'}); y = "
            f"data(:, {j + 1});",
            load=partial(np.take, indices=order, axis=1),
        )
    if features > 1:
        yield _mistake(
            "first-is-target",
            kinds.SWAPPED,
            Phrase("The first column is taken for the target, and the target for a feature."),
            "X, y = data[:, 1:], data[:, 0]",
            "X = data(:, 2:end); y = data(:, 1);",
            load=lambda rows: np.roll(rows, -1, axis=1),
        )


def _scalings(features: int, ones: int) -> Iterator[Mistake]:
    words = {
        "none": Phrase("The run uses X as it was read, not scaled."),
        "zscore": Phrase(
            "The features are z-scores, with the SD that divides by m, as NumPy's std does."
        ),
        "zscore-sample": Phrase(
            "The features are z-scores, with the SD that divides by m − 1, as std does in "
            "MATLAB and pandas."
        ),
    }
    for name in dict.fromkeys([*words, *SCALINGS]):
        scaling = SCALINGS[name]
        said = words.get(name) or Phrase(
            "The features are scaled as {formula}.", formula=scaling.formula
        )
        code = SCALING_CODE.get(name, Code(scaling.formula, scaling.formula))
        yield Mistake(f"scaling-{name}", kinds.SCALING, said, code, {"scaling": scaling})

    # What is subtracted, and what it is then divided by.
    for key, shift, scale in (
        ("by-mean", None, MEAN),
        ("centred-by-mean", MEAN, MEAN),
        ("centred-only", MEAN, None),
        ("by-range", None, RANGE),
        ("min-by-max", MIN, MAX),
        ("centred-by-variance", MEAN, VARIANCE),
        ("centred-by-variance-sample", MEAN, SAMPLE_VARIANCE),
        ("by-variance", None, VARIANCE),
        ("by-variance-sample", None, SAMPLE_VARIANCE),
        ("by-sd", None, SD),
        ("by-sd-sample", None, SAMPLE_SD),
        ("no-brackets", quotient(MEAN, SD), None),
        ("no-brackets-sample", quotient(MEAN, SAMPLE_SD), None),
    ):
        scaling, code = scaling_by(shift, scale)
        yield Mistake(key, kinds.SCALING, scaling.title, code, {"scaling": scaling})

    numpy, matlab = "X = (X - X.mean()) / X.std()", "X = (X - mean(X(:))) / std(X(:));"
    if features > 1:
        yield _mistake(
            "whole-matrix",
            kinds.SCALING,
            Phrase(
                "All the features are scaled by one set of figures, taken over the whole matrix."
            ),
            numpy,
            matlab,
            pool=pooled(ones=False, target=False),
        )
        yield _mistake(
            "whole-matrix-mean",
            kinds.SCALING,
            Phrase("One mean, taken over the whole matrix, is used for all the features."),
            "X = (X - X.mean()) / X.std(0)",
            "X = (X - mean(X(:))) ./ std(X);",
            pool=half_pooled(mean=True),
        )
        yield _mistake(
            "whole-matrix-spread",
            kinds.SCALING,
            Phrase("One SD or range, taken over the whole matrix, is used for all the features."),
            "X = (X - X.mean(0)) / X.std()",
            "X = (X - mean(X)) / std(X(:));",
            pool=half_pooled(mean=False),
        )
    if ones:
        yield _mistake(
            "whole-matrix-with-ones",
            kinds.SCALING,
            Phrase(
                "The features and the column of ones are scaled by one set of figures, taken "
                "over them all."
            ),
            f"X = np.c_[np.ones(m), X]\n{numpy}",
            f"X = [ones(m, 1), X];\n{matlab}",
            pool=pooled(ones=True, target=False),
            ones="pooled",
        )
    yield _mistake(
        "whole-table",
        kinds.SCALING,
        Phrase(
            "The features and the target are scaled by one set of figures, taken over "
            "the whole table."
        ),
        "data = (data - data.mean()) / data.std()",
        "data = (data - mean(data(:))) / std(data(:));",
        pool=pooled(ones=False, target=True),
        scales_target=True,
    )
    yield _mistake(
        "target-scaled",
        kinds.SCALING,
        Phrase("The target is scaled too, so θ and J are in its scaled units."),
        "data = scale(data)",
        "data = scale(data);",
        Code("X = scale(data[:, :-1])", "X = scale(data(:, 1:end-1));"),
        scales_target=True,
    )
    yield _mistake(
        "target-not-scaled",
        kinds.SCALING,
        Phrase("The target is not scaled."),
        "X = scale(X)",
        "X = scale(X);",
        Code("X, y = scale(X), scale(y)", "X = scale(X); y = scale(y);"),
        scales_target=False,
    )
    yield _mistake(
        "overwritten",
        kinds.SCALING,
        Phrase(
            "The column's figures, such as min and max, are recomputed while it is "
            "being overwritten."
        ),
        "for i in range(m):\n    x[i] = (x[i] - x.min()) / (x.max() - x.min())",
        "for i = 1:m\n    x(i) = (x(i) - min(x)) / (max(x) - min(x));\nend",
        rescale=overwritten(mean_too=True),
    )
    yield _mistake(
        "overwritten-but-mean",
        kinds.SCALING,
        Phrase("The column's spread is recomputed while it is being overwritten."),
        "for i in range(m):\n    x[i] = (x[i] - mu) / (x.max() - x.min())",
        "for i = 1:m\n    x(i) = (x(i) - mu) / (max(x) - min(x));\nend",
        rescale=overwritten(mean_too=False),
    )
    yield _mistake(
        "scaled-into-integers",
        kinds.SCALING,
        Phrase(
            "The scaled features are written into an array of integers, which drops "
            "their fractions."
        ),
        "X[:, j] = (X[:, j] - mu[j]) / sigma[j]  # X holds integers",
        "X = fix((X - mu) ./ sigma);",
        rescale=truncated,
    )


def _predictions(features: int) -> Iterator[Mistake]:
    def fed(
        key: str,
        words: Phrase,
        numpy: str,
        matlab: str,
        x: Callable[[NewRow], Floats],
        right: Code | None = None,
    ) -> Mistake:
        numpy, matlab = (
            f"prediction = np.r_[1, {numpy}] @ theta",
            f"prediction = [1, {matlab}] * theta;",
        )
        return _mistake(key, kinds.PREDICTION, words, numpy, matlab, right, input=x)

    def as_z_scores(row: NewRow, ddof: int) -> Floats:
        return (row.x - row.mean) / row.sd * np.sqrt(1 - ddof / row.m)

    def by_its_own(row: NewRow, ddof: int, with_one: bool) -> Floats:
        x = np.append(1.0, row.x) if with_one else row.x
        return (x - x.mean()) / x.std(ddof=ddof)

    def scaled_like(columns: Any) -> Callable[[NewRow], Floats]:
        return lambda row: (row.x - row.shift[columns]) / row.scale[columns]

    yield fed(
        "input-not-scaled",
        Phrase("θ is for scaled features, but the new row is not scaled."),
        "x",
        "x",
        lambda row: row.x,
    )
    yield fed(
        "input-truncated",
        Phrase("The scaled new row is kept in an array of integers, which drops its fractions."),
        "((x - mu) / sigma).astype(int)",
        "fix((x - mu) ./ sigma)",
        lambda row: np.trunc((row.x - row.shift) / row.scale),
    )
    yield fed(
        "input-not-centred",
        Phrase("The new row is divided by the scale, but nothing is subtracted first."),
        "x / sigma",
        "x ./ sigma",
        lambda row: row.x / row.scale,
    )
    yield fed(
        "input-no-brackets",
        Phrase("Brackets are missing where the new row is scaled."),
        "x - mu / sigma",
        "x - mu ./ sigma",
        lambda row: row.x - row.shift / row.scale,
    )
    by_own = Phrase(
        "The new row is scaled by its own figures, not by those of the training columns."
    )
    for ddof in (0, 1):
        numpy, matlab = f"std(ddof={ddof})", f"std(x, {1 - ddof})"
        yield fed(
            f"input-standardised-{ddof}",
            Phrase(
                "The new row is turned into z-scores, but θ was found for features scaled "
                "otherwise, or not at all."
            ),
            f"(x - X.mean(0)) / X.std(0, ddof={ddof})",
            f"(x - mean(X)) ./ std(X, {1 - ddof})",
            partial(as_z_scores, ddof=ddof),
            Code(
                "prediction = np.r_[1, like_training(x)] @ theta",
                "prediction = [1, like_training(x)] * theta;",
            ),
        )
        if features > 1:
            yield fed(
                f"input-own-{ddof}",
                by_own,
                f"(x - x.mean()) / x.{numpy}",
                f"(x - mean(x)) / {matlab}",
                partial(by_its_own, ddof=ddof, with_one=False),
            )
        yield _mistake(
            f"input-own-with-one-{ddof}",
            kinds.PREDICTION,
            by_own,
            f"x = np.r_[1, x]\nprediction = (x - x.mean()) / x.{numpy} @ theta",
            f"x = [1, x];\nprediction = (x - mean(x)) / {matlab} * theta;",
            input=partial(by_its_own, ddof=ddof, with_one=True),
        )
    yield fed(
        "input-own-zero",
        by_own,
        "scaler.fit_transform([x])[0]",
        "x - mean(x, 1)",
        lambda row: 0 * row.x,
    )
    if features > 1:
        yield fed(
            "input-own-range",
            by_own,
            "(x - x.min()) / np.ptp(x)",
            "(x - min(x)) / (max(x) - min(x))",
            lambda row: (row.x - row.x.min()) / np.ptp(row.x),
        )
        yield fed(
            "input-own-mean-range",
            by_own,
            "(x - x.mean()) / np.ptp(x)",
            "(x - mean(x)) / (max(x) - min(x))",
            lambda row: (row.x - row.x.mean()) / np.ptp(row.x),
        )
        for j in sorted({*range(min(features, 4)), features - 1}):
            yield fed(
                f"input-like-{j}",
                Phrase(
                    "Every input is scaled by the figures of {feature}.",
                    feature="x" + subscript(j + 1),
                ),
                f"(x - mu[{j}]) / sigma[{j}]",
                f"(x - mu({j + 1})) / sigma({j + 1})",
                scaled_like(j),
            )
        yield fed(
            "input-reversed",
            Phrase("Each input is scaled by another feature's figures."),
            "(x - mu[::-1]) / sigma[::-1]",
            "(x - flip(mu)) ./ flip(sigma)",
            scaled_like(slice(None, None, -1)),
        )
    yield _mistake(
        "not-converted-back",
        kinds.PREDICTION,
        Phrase("The target was scaled, and the prediction is not converted back to its units."),
        "prediction = x @ theta",
        "prediction = x * theta;",
        Code("prediction = x @ theta * sigma_y + mu_y", "prediction = x * theta * sigma_y + mu_y;"),
        converts_back=False,
    )


def _costs() -> Iterator[Mistake]:
    def cost(key: str, words: Phrase, numpy: str, **changes: Any) -> Mistake:
        matlab = numpy.replace("np.", "").replace("**", ".^")
        return _mistake(key, kinds.COST, words, f"J = {numpy}", f"J = {matlab};", **changes)

    yield cost(
        "no-half",
        Phrase("The cost has no ½. It is the mean squared error, which is twice J."),
        "np.sum(errors ** 2) / m",
        cost_factor=lambda m: 1.0,
    )
    yield cost(
        "cost-no-1/m",
        Phrase("The cost is not divided by m."),
        "np.sum(errors ** 2) / 2",
        cost_factor=lambda m: m / 2,
    )
    yield cost(
        "sum-of-squares",
        Phrase("The cost is the bare sum of squares, without 1/2m."),
        "np.sum(errors ** 2)",
        cost_factor=lambda m: m,
    )
    yield cost(
        "times-m",
        Phrase("1 / 2 * m has no brackets, so the cost is multiplied by m, not divided."),
        "1 / 2 * m * np.sum(errors ** 2)",
        cost_factor=lambda m: m * m / 2,
    )
    yield cost(
        "no-square",
        Phrase("The errors in the cost are not squared."),
        "np.sum(errors) / (2 * m)",
        cost=lambda h, y: h[..., 0] - y[..., 0],
    )
    yield cost(
        "no-square-reversed",
        Phrase("The errors in the cost are not squared."),
        "np.sum(y - h) / (2 * m)",
        cost=lambda h, y: y[..., 0] - h[..., 0],
    )
    yield cost(
        "square-of-sum",
        Phrase("The cost squares the sum of the errors, not each error."),
        "np.sum(errors) ** 2 / (2 * m)",
        cost=lambda h, y: (h[..., 0] - y[..., 0]) ** 2,
        cost_factor=lambda m: m / 2,
    )
    yield cost(
        "square-of-mean",
        Phrase("The cost squares the mean of the errors, not each error."),
        "np.mean(errors) ** 2 / 2",
        cost=lambda h, y: (h[..., 0] - y[..., 0]) ** 2,
    )
