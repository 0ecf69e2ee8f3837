"""Mistakes in preparing and scaling the data."""

from collections.abc import Iterator
from functools import partial

import numpy as np

from engine.base.numbers import subscript
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.kinds import SCALING_CODE, Code
from engine.check.mistakes.mistake import Mistake, mistake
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


def data_mistakes(n: int, ones: int) -> Iterator[Mistake]:
    features = n - ones
    yield mistake(
        "first-row",
        kinds.FIRST_ROW,
        Phrase("The first row of data is read as a header, so one row is missing."),
        "data = pd.read_csv(path)",
        "data = csvread(path, 1, 0);",
        load=lambda rows: rows[1:],
    )
    if ones:
        yield mistake(
            "no-ones",
            kinds.NO_INTERCEPT,
            Phrase("X has no column of ones, so the fit is forced through the origin."),
            "X = data[:, :-1]",
            "X = data(:, 1:end-1);",
            ones="missing",
        )
        numpy, matlab = "X = np.c_[np.ones(m), X]\n", "X = [ones(m, 1), X];\n"
        yield mistake(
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
        yield mistake(
            "ones-standardised",
            kinds.NO_INTERCEPT,
            Phrase("The column of ones is scaled too. Its SD is 0, so it turns into NaN."),
            numpy + SCALING_CODE["zscore"].numpy,
            matlab + SCALING_CODE["zscore"].matlab,
            ones="standardised",
        )
    for j in range(min(features, 4)):
        order = [features if k == j else k for k in range(features)] + [j]
        yield mistake(
            f"swapped-{j}",
            kinds.SWAPPED,
            Phrase("The target and {feature} have changed places.", feature="x" + subscript(j + 1)),
            f"X, y = data[:, {order[:-1] if features < 6 else 'others'}], data[:, {j}]",
            f"X = data(:, {[k + 1 for k in order[:-1]] if features < 6 else 'others'}); y = "
            f"data(:, {j + 1});",
            load=partial(np.take, indices=order, axis=1),
        )
    if features > 1:
        yield mistake(
            "first-is-target",
            kinds.SWAPPED,
            Phrase("The first column is taken for the target, and the target for a feature."),
            "X, y = data[:, 1:], data[:, 0]",
            "X = data(:, 2:end); y = data(:, 1);",
            load=lambda rows: np.roll(rows, -1, axis=1),
        )


def scalings(features: int, ones: int) -> Iterator[Mistake]:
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
        yield mistake(
            "whole-matrix",
            kinds.SCALING,
            Phrase(
                "All the features are scaled by one set of figures, taken over the whole matrix."
            ),
            numpy,
            matlab,
            pool=pooled(ones=False, target=False),
        )
        yield mistake(
            "whole-matrix-mean",
            kinds.SCALING,
            Phrase("One mean, taken over the whole matrix, is used for all the features."),
            "X = (X - X.mean()) / X.std(0)",
            "X = (X - mean(X(:))) ./ std(X);",
            pool=half_pooled(mean=True),
        )
        yield mistake(
            "whole-matrix-spread",
            kinds.SCALING,
            Phrase("One SD or range, taken over the whole matrix, is used for all the features."),
            "X = (X - X.mean(0)) / X.std()",
            "X = (X - mean(X)) / std(X(:));",
            pool=half_pooled(mean=False),
        )
    if ones:
        yield mistake(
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
    yield mistake(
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
    yield mistake(
        "target-scaled",
        kinds.SCALING,
        Phrase("The target is scaled too, so θ and J are in its scaled units."),
        "data = scale(data)",
        "data = scale(data);",
        Code("X = scale(data[:, :-1])", "X = scale(data(:, 1:end-1));"),
        scales_target=True,
    )
    yield mistake(
        "target-not-scaled",
        kinds.SCALING,
        Phrase("The target is not scaled."),
        "X = scale(X)",
        "X = scale(X);",
        Code("X, y = scale(X), scale(y)", "X = scale(X); y = scale(y);"),
        scales_target=False,
    )
    yield mistake(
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
    yield mistake(
        "overwritten-but-mean",
        kinds.SCALING,
        Phrase("The column's spread is recomputed while it is being overwritten."),
        "for i in range(m):\n    x[i] = (x[i] - mu) / (x.max() - x.min())",
        "for i = 1:m\n    x(i) = (x(i) - mu) / (max(x) - min(x));\nend",
        rescale=overwritten(mean_too=False),
    )
    yield mistake(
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
