"""Mistakes in one update of θ."""

from collections.abc import Callable, Iterator

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import subscript
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.mistakes.mistake import Mistake, mistake
from engine.check.program import affine


def order_of_updates(n: int) -> Iterator[Mistake]:
    numpy = "    theta[j] -= alpha / m * (X @ theta - y) @ X[:, j]"
    matlab = "    theta(j) = theta(j) - alpha / m * (X * theta - y)' * X(:, j);\nend"
    if n < 2:
        return
    yield mistake(
        "sequential",
        kinds.SEQUENTIAL,
        Phrase("Each θⱼ's gradient is computed from the θ that have already moved in this step."),
        f"for j in range(n):\n{numpy}",
        f"for j = 1:n\n{matlab}",
        order=lambda n: [slice(j, j + 1) for j in range(n)],
    )
    yield mistake(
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
    yield mistake(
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
    yield mistake(
        "sequential-backwards",
        kinds.SEQUENTIAL,
        Phrase(
            "The θ move one by one from the last, each with a gradient from those already moved."
        ),
        f"for j in reversed(range(n)):\n{numpy}",
        f"for j = n:-1:1\n{matlab}",
        order=lambda n: [slice(j, j + 1) for j in reversed(range(n))],
    )


def gradient_factors(n: int) -> Iterator[Mistake]:
    def factor(key: str, words: Phrase, code: str, ratio: Callable[[int, int], float]) -> Mistake:
        numpy, matlab = f"gradient = X.T @ errors{code}", f"gradient = X' * errors{code};"
        return mistake(key, kinds.FACTOR, words, numpy, matlab, factor=ratio)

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


def components(n: int, ones: int) -> Iterator[Mistake]:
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

    yield mistake(
        "no-x",
        kinds.COMPONENT,
        Phrase("The errors are not multiplied by x, so every θ gets the intercept's gradient."),
        "theta[j] -= alpha / m * np.sum(errors)",
        "theta(j) = theta(j) - alpha / m * sum(errors);",
        gradient=lambda data: affine(np.tile(data.X[0], (n, 1)), np.full(n, data.y[0])),
    )
    if n < 2:
        return
    yield mistake(
        "summed",
        kinds.COMPONENT,
        Phrase("The gradients of all the θ are added into one number, which every θ gets."),
        "theta -= alpha / m * np.sum(X.T @ errors)",
        "theta = theta - alpha / m * sum(X' * errors);",
        components=lambda gradient: np.ones((n, n)) @ gradient,
    )
    yield mistake(
        "reversed",
        kinds.COMPONENT,
        Phrase("The gradients are in the reverse order of the θ."),
        "theta -= alpha * gradient[::-1]",
        "theta = theta - alpha * flip(gradient);",
        components=taking(list(reversed(range(n)))),
    )
    for k in sorted({1, n - 1}) if n > 2 else ():
        yield mistake(
            f"all-get-{k}",
            kinds.COMPONENT,
            Phrase("Every θ gets the gradient of {other}.", other=symbol(k)),
            f"theta[j] -= alpha / m * errors @ X[:, {k}]",
            f"theta(j) = theta(j) - alpha / m * errors' * X(:, {k + 1});",
            components=taking([k] * n),
        )
    if n > 3:
        yield mistake(
            "slopes-get-1",
            kinds.COMPONENT,
            Phrase("Every slope gets the gradient of {other}.", other=symbol(1)),
            "theta[1:] -= alpha / m * errors @ X[:, 1]",
            "theta(2:end) = theta(2:end) - alpha / m * errors' * X(:, 2);",
            components=taking([0] + [1] * (n - 1)),
        )
    if n > 2:
        yield mistake(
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
        yield mistake(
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
            yield mistake(
                f"{j}-gets-{k}",
                kinds.COMPONENT,
                Phrase("{own} gets the gradient of {other}.", **names),
                f"theta[{j}] -= alpha / m * errors @ X[:, {k}]",
                f"theta({j + 1}) = theta({j + 1}) - alpha / m * errors' * X(:, {k + 1});",
                components=taking(rows(j, k)),
            )
        yield mistake(
            f"{j}-from-{k}",
            kinds.COMPONENT,
            Phrase("{own} is updated from {other}, not from its own value.", **names),
            f"new[{j}] = theta[{k}] - alpha * gradient[{j}]",
            f"new({j + 1}) = theta({k + 1}) - alpha * gradient({j + 1});",
            move=starting_from(rows(j, k), already_moved=False),
        )
        if k == j - 1:
            yield mistake(
                f"{j}-from-new-{k}",
                kinds.COMPONENT,
                Phrase("{own} is updated from the new {other}, not from its own value.", **names),
                f"theta[{k}] = theta[{k}] - alpha * gradient[{k}]\n"
                f"theta[{j}] = theta[{k}] - alpha * gradient[{j}]",
                f"theta({j}) = theta({j}) - alpha * gradient({j});\n"
                f"theta({j + 1}) = theta({j}) - alpha * gradient({j + 1});",
                move=starting_from(rows(j, k), already_moved=True),
            )
