"""Mistakes in the loops and the shapes of arrays."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.kinds import Code
from engine.check.mistakes.mistake import Mistake, mistake
from engine.check.program import Data, affine


def loops() -> Iterator[Mistake]:
    for key, cost_is_frozen in (("frozen", False), ("frozen-cost-too", True)):
        yield mistake(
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
    yield mistake(
        "accumulated",
        kinds.ACCUMULATED,
        Phrase("The sum is not reset between steps, so each step adds all the earlier gradients."),
        f"{numpy}    theta = theta - alpha / m * total",
        f"{matlab}    theta = theta - alpha / m * total;\nend",
        carried=lambda m: 1.0,
    )
    yield mistake(
        "accumulated-mean",
        kinds.ACCUMULATED,
        Phrase("The sum is not reset between steps, so it starts from the last gradient."),
        f"{numpy}    total /= m\n    theta = theta - alpha * total",
        f"{matlab}    total = total / m;\n    theta = theta - alpha * total;\nend",
        carried=lambda m: 1 / m,
    )
    yield mistake(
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
    yield mistake(
        "ascent",
        kinds.SIGN,
        Phrase("The gradient is added to θ, or the errors are y − h, so the cost climbs."),
        "theta = theta + alpha / m * X.T @ (X @ theta - y)",
        "theta = theta + alpha / m * X' * (X * theta - y);",
        sign=-1,
    )
    numpy, matlab = "(X[i] @ theta - y[i]) * X[i]", "(X(i, :) * theta - y(i)) * X(i, :)'"
    yield mistake(
        "per-row",
        kinds.PER_ROW,
        Phrase("θ moves after each row, by α/m times that row's gradient."),
        f"for i in range(m):\n    theta = theta - alpha / m * {numpy}",
        f"for i = 1:m\n    theta = theta - alpha / m * {matlab};\nend",
        per_row=True,
    )
    yield mistake(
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
    yield mistake(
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
    yield mistake(
        "integer",
        kinds.INTEGER,
        Phrase("θ is an array of integers, so each update loses its fraction."),
        "theta = np.array([0, 0])\ntheta[j] = theta[j] - alpha * gradient[j]",
        "theta(j) = fix(theta(j) - alpha * gradient(j));",
        truncates=True,
    )


def broadcasting() -> Iterator[Mistake]:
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
        yield mistake(
            f"broadcast-{name}-sum",
            kinds.BROADCASTING,
            words,
            f"{lines.numpy}gradient[j] = np.sum(errors * {x.numpy}) / m",
            f"{lines.matlab}gradient(j) = sum(sum(errors .* {x.matlab})) / m;",
            gradient=gradient,
            factor=lambda m, n: m,
        )
        yield mistake(
            f"broadcast-{name}-mean",
            kinds.BROADCASTING,
            words,
            f"{lines.numpy}gradient[j] = np.mean(errors * {x.numpy})",
            f"{lines.matlab}gradient(j) = mean(mean(errors .* {x.matlab}));",
            gradient=gradient,
        )
    yield mistake(
        "theta-matrix",
        kinds.BROADCASTING,
        Phrase(
            "The errors are an m × m table, so θ grows to m columns, each fitted to one row's y."
        ),
        f"{numpy}theta = theta - alpha / m * X.T @ errors",
        f"{matlab}theta = theta - alpha / m * X' * errors;",
        gradient=lambda data: affine(data.X.T @ data.X, data.X[0] * data.first_row[-1]),
    )
    yield mistake(
        "broadcast-cost-sum",
        kinds.BROADCASTING,
        in_cost,
        f"{numpy}J = np.sum(errors ** 2) / (2 * m)",
        f"{matlab}J = sum(sum(errors .^ 2)) / (2 * m);",
        cost=every_pair,
        cost_factor=lambda m: m / 2,
    )
    yield mistake(
        "broadcast-cost-mean",
        kinds.BROADCASTING,
        in_cost,
        f"{numpy}J = np.mean(errors ** 2) / 2",
        f"{matlab}J = mean(mean(errors .^ 2)) / 2;",
        cost=every_pair,
    )


def step_counts() -> Iterator[Mistake]:
    right = Code("for step in range(steps):", "for step = 1:steps")
    yield mistake(
        "one-short",
        kinds.STEP_COUNT,
        Phrase("The loop takes one step too few."),
        "for step in range(1, steps):",
        "for step = 2:steps",
        right,
        steps=lambda stated: np.maximum(stated - 1, 0),
    )
    yield mistake(
        "one-more",
        kinds.STEP_COUNT,
        Phrase("The loop takes one step too many."),
        "for step in range(steps + 1):",
        "for step = 0:steps",
        right,
        steps=lambda stated: stated + 1,
    )
    yield mistake(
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
        yield mistake(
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
