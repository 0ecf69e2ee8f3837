"""The functions that a formula can apply to a column, and how each export writes them."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.translation import Phrase


@dataclass(frozen=True)
class Function:
    """In each text, {} stands for the argument."""

    apply: Callable[[Floats], Floats]
    label: str
    latex: str
    python: str
    matlab: str
    spreadsheet: str


@dataclass(frozen=True)
class Transform:
    title: Phrase
    in_formula: str
    function: Function
    accepts: Callable[[Floats], Bools]
    requirement: Phrase  # what it accepts, in words
    inverse: Function | None = None  # only a transform with one can be used on the target


TRANSFORMS = {
    "log": Transform(
        Phrase("Logarithm"),
        "log({})",
        Function(np.log, "log({})", r"\log({})", "math.log({})", "reallog({})", "LN({})"),
        lambda x: x > 0,
        Phrase("values above 0"),
        Function(np.exp, "exp({})", r"\exp({})", "math.exp({})", "exp({})", "EXP({})"),
    ),
    "sqrt": Transform(
        Phrase("Square root"),
        "sqrt({})",
        Function(np.sqrt, "sqrt({})", r"\sqrt{{{}}}", "math.sqrt({})", "realsqrt({})", "SQRT({})"),
        lambda x: x >= 0,
        Phrase("values of 0 or more"),
        # No root is negative, so a fit that dips below 0 predicts 0.
        Function(
            lambda root: np.maximum(root, 0) ** 2,
            "max({}, 0)^2",
            r"\max({}, 0)^2",
            "max({}, 0) ** 2",
            "({0} .* ({0} > 0)) .^ 2",
            "MAX({},0)^2",
        ),
    ),
    "reciprocal": Transform(
        Phrase("Reciprocal"),
        "I(1/{})",
        Function(np.reciprocal, "1/{}", r"\frac{{1}}{{{}}}", "(1 / {})", "(1 ./ {})", "(1/{})"),
        lambda x: x != 0,
        Phrase("values other than 0"),
    ),
}
TARGET_TRANSFORMS = [name for name, transform in TRANSFORMS.items() if transform.inverse]


def transformed(name: str | None, values: Floats) -> Floats:
    """Not finite where a value is outside the transform's range."""
    if name is None:
        return values
    with np.errstate(all="ignore"):
        return TRANSFORMS[name].function.apply(values)


def back_transformed(name: str | None, values: Floats) -> Floats:
    """From the fitted scale to the target's own units."""
    if (inverse := inverse_of(name)) is None:
        return values
    with np.errstate(over="ignore"):
        return inverse.apply(values)


def inverse_of(name: str | None) -> Function | None:
    return None if name is None else TRANSFORMS[name].inverse


def transform_label(name: str | None, column: str) -> str:
    return column if name is None else TRANSFORMS[name].function.label.format(column)
