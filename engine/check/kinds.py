"""The kinds of mistake, each with its cure and the right code in NumPy and in MATLAB."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.base.translation import Phrase


class Code(NamedTuple):
    numpy: str
    matlab: str


@dataclass(frozen=True)
class Kind:
    name: str
    title: Phrase
    fix: Phrase
    right: Code | None  # None for the stated scaling's line


_STEP = Code(
    "theta = theta - alpha / m * X.T @ (X @ theta - y)",
    "theta = theta - alpha / m * X' * (X * theta - y);",
)
_LOOP = Code(
    f"for step in range(steps):\n    {_STEP.numpy}", f"for step = 1:steps\n    {_STEP.matlab}\nend"
)

SCALING_CODE = {
    "none": Code("# X is used as it was read", "% X is used as it was read"),
    "max": Code("X = X / abs(X).max(0)", "X = X ./ max(abs(X));"),
    "minmax": Code("X = (X - X.min(0)) / np.ptp(X, 0)", "X = (X - min(X)) ./ (max(X) - min(X));"),
    "mean-max": Code("X = (X - X.mean(0)) / abs(X).max(0)", "X = (X - mean(X)) ./ max(abs(X));"),
    "mean-range": Code(
        "X = (X - X.mean(0)) / np.ptp(X, 0)", "X = (X - mean(X)) ./ (max(X) - min(X));"
    ),
    "zscore": Code("X = (X - X.mean(0)) / X.std(0)", "X = (X - mean(X)) ./ std(X, 1);"),
    "zscore-sample": Code("X = (X - X.mean(0)) / X.std(0, ddof=1)", "X = (X - mean(X)) ./ std(X);"),
}

SEQUENTIAL = Kind(
    "sequential-update",
    Phrase("θ is not updated all at once"),
    Phrase("Work out the whole gradient first, and only then change θ."),
    Code(
        "errors = X @ theta - y\nfor j in range(n):\n    theta[j] -= alpha / m * errors @ X[:, j]",
        "errors = X * theta - y;\nfor j = 1:n\n"
        "    theta(j) = theta(j) - alpha / m * errors' * X(:, j);\nend",
    ),
)
FACTOR = Kind(
    "gradient-factor",
    Phrase("The gradient has the wrong factor"),
    Phrase(
        "Divide the sum by m, the number of rows, exactly once. Another factor acts as another α."
    ),
    Code("gradient = X.T @ errors / m", "gradient = X' * errors / m;"),
)
COMPONENT = Kind(
    "wrong-component",
    Phrase("A θ gets what belongs to another"),
    Phrase(
        "Each θⱼ starts from its own value, and its gradient multiplies the errors by its own xⱼ."
    ),
    Code(
        "theta[j] -= alpha / m * errors @ X[:, j]",
        "theta(j) = theta(j) - alpha / m * errors' * X(:, j);",
    ),
)
FROZEN = Kind(
    "frozen-prediction",
    Phrase("The predictions are never updated"),
    Phrase("Compute the predictions inside the loop, from the latest θ."),
    Code(
        "for step in range(steps):\n    h = X @ theta\n"
        "    theta = theta - alpha / m * X.T @ (h - y)",
        "for step = 1:steps\n    h = X * theta;\n"
        "    theta = theta - alpha / m * X' * (h - y);\nend",
    ),
)
ACCUMULATED = Kind(
    "accumulated-gradient",
    Phrase("The sum is not reset"),
    Phrase("Set the sum back to zero before each gradient is added up."),
    Code(
        "for step in range(steps):\n    total = np.zeros(n)\n    total += X.T @ (X @ theta - y)\n"
        "    theta = theta - alpha / m * total",
        "for step = 1:steps\n    total = zeros(n, 1);\n    total = total + X' * (X * theta - y);\n"
        "    theta = theta - alpha / m * total;\nend",
    ),
)
SIGN = Kind(
    "wrong-sign",
    Phrase("The step goes uphill"),
    Phrase("Subtract the gradient, and take each error as prediction minus target."),
    _STEP,
)
PER_ROW = Kind(
    "per-row-update",
    Phrase("θ moves inside the loop over the rows"),
    Phrase("Add up the gradient over all the rows, and change θ once, after that loop."),
    Code(
        "for i in range(m):\n    total += (X[i] @ theta - y[i]) * X[i]\n"
        "theta = theta - alpha / m * total",
        "for i = 1:m\n    total = total + (X(i, :) * theta - y(i)) * X(i, :)';\nend\n"
        "theta = theta - alpha / m * total;",
    ),
)
BROADCASTING = Kind(
    "broadcasting",
    Phrase("A column meets a flat array"),
    Phrase(
        "Give the arrays one shape. An (m, 1) array with an (m,) one makes an m × m table "
        "of every pair."
    ),
    Code(
        "errors = (X @ theta).ravel() - y.ravel()  # shape (m,)",
        "errors = X * theta - y(:);  % m by 1",
    ),
)
INTEGER = Kind(
    "integer-theta",
    Phrase("θ is kept in an integer array"),
    Phrase("Make θ an array of floats."),
    Code("theta = np.zeros(n)", "theta = zeros(n, 1);"),
)
STEP_COUNT = Kind(
    "step-count",
    Phrase("The number of steps is not the stated one"),
    Phrase("Set θ to its start just before the loop, and let the loop run once for each step."),
    Code(f"theta = np.zeros(n)\n{_LOOP.numpy}", f"theta = zeros(n, 1);\n{_LOOP.matlab}"),
)
FIRST_ROW = Kind(
    "first-row-lost",
    Phrase("The first row is lost"),
    Phrase("Read the file so that its first row of numbers counts as data."),
    Code("data = pd.read_csv(path, header=None)", "data = csvread(path);"),
)
NO_INTERCEPT = Kind(
    "no-intercept",
    Phrase("The model has no intercept"),
    Phrase("Add a column of ones to X, after any scaling."),
    Code("X = np.c_[np.ones(m), X]  # after scaling", "X = [ones(m, 1), X];  % after scaling"),
)
SWAPPED = Kind(
    "swapped-columns",
    Phrase("x and y are swapped"),
    Phrase("Take y from the target's column, and X from the others."),
    Code("X, y = data[:, :-1], data[:, -1]", "X = data(:, 1:end-1); y = data(:, end);"),
)
SCALING = Kind(
    "other-scaling",
    Phrase("The scaling is not the stated one"),
    Phrase(
        "Scale each column as stated, by its own figures. A θ holds only for the scaling that it "
        "was found with."
    ),
    None,
)
PREDICTION = Kind(
    "prediction-input",
    Phrase("The prediction is not scaled like the training data"),
    Phrase(
        "Treat a new row exactly as the training rows were, with their figures, and undo any "
        "scaling of the target."
    ),
    Code(
        "prediction = np.r_[1, (x - mu) / sigma] @ theta",
        "prediction = [1, (x - mu) ./ sigma] * theta;",
    ),
)
COST = Kind(
    "cost-formula",
    Phrase("The cost has another formula"),
    Phrase("Square each error, add the squares, and divide by 2m."),
    Code("J = np.sum(errors ** 2) / (2 * m)", "J = sum(errors .^ 2) / (2 * m);"),
)
