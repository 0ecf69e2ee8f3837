"""Mistakes in a prediction or a cost."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import subscript
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.kinds import Code
from engine.check.mistakes.mistake import Mistake, mistake
from engine.check.program import NewRow


def predictions(features: int) -> Iterator[Mistake]:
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
        return mistake(key, kinds.PREDICTION, words, numpy, matlab, right, input=x)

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
        yield mistake(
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
    yield mistake(
        "not-converted-back",
        kinds.PREDICTION,
        Phrase("The target was scaled, and the prediction is not converted back to its units."),
        "prediction = x @ theta",
        "prediction = x * theta;",
        Code("prediction = x @ theta * sigma_y + mu_y", "prediction = x * theta * sigma_y + mu_y;"),
        converts_back=False,
    )


def costs() -> Iterator[Mistake]:
    def cost(key: str, words: Phrase, numpy: str, **changes: Any) -> Mistake:
        matlab = numpy.replace("np.", "").replace("**", ".^")
        return mistake(key, kinds.COST, words, f"J = {numpy}", f"J = {matlab};", **changes)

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
