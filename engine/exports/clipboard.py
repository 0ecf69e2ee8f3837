"""The equation as text to paste elsewhere, with digits enough to predict from."""

import re
from collections.abc import Callable
from functools import partial

import numpy as np

from engine.base.numbers import signed_sum
from engine.exports.expressions import Language
from engine.model.equation import Equation
from engine.problem.terms import Factor, Input, date_text, level_name

_TOLERANCE = 1e-6  # of the target's SD
_LATEX_ESCAPES = str.maketrans(
    {mark: "\\" + mark for mark in "#$%&_{}"}
    | {
        "\\": r"\textbackslash{}",
        "^": r"\textasciicircum{}",
        "~": r"\textasciitilde{}",
        "<": r"\textless{}",
        ">": r"\textgreater{}",
        "|": r"\textbar{}",
    }
)


def equation_text(equation: Equation) -> str:
    """price = 1771.809 + 28.7766 * area, in signs that calculators and code accept."""
    plain = Language(
        value=lambda source: _one_line(source.name),
        indicator=lambda source, level: f"[{_one_line(f'{source.name}={level_name(level)}')}]",
        function=lambda f: f.label if f.label.endswith(")") else f"({f.label})",
        times=" * ",
        power="{base}^{power}",
        centred=partial(_centred, str),
    )
    return _written(equation, plain, str)


def equation_latex(equation: Equation) -> str:
    """For math mode, with amsmath's \\text."""
    latex = Language(
        value=lambda source: _latex_text(source.name),
        indicator=_latex_indicator,
        function=lambda function: function.latex,
        times=r" \cdot ",
        power="{{{base}}}^{{{power}}}",
        centred=partial(_centred, _latex_text),
    )
    return _written(equation, latex, _latex_number)


def _written(equation: Equation, language: Language, write_number: Callable[[str], str]) -> str:
    products = []
    for number, term in equation.rounded(_TOLERANCE):
        product = write_number(number.replace(",", "").replace("−", "-"))
        if term is not None:
            product += language.times + language.term(term, equation.by_name)
        products.append(product)
    target = Input(equation.target, "number", 0, 0.0, 0.0, 0.0)
    left = language.factor(Factor(equation.target, equation.target_transform), target)
    return f"{left} = {signed_sum(products, '-')}"


def _centred(write_date: Callable[[str], str], base: str, source: Input, centre: float) -> str:
    if source.kind == "date":
        return f"({base} - {write_date(date_text(centre))})"
    digits = np.format_float_positional(abs(centre), trim="-")
    return f"({base} {'-' if centre > 0 else '+'} {digits})"


def _latex_indicator(source: Input, level: str) -> str:
    return f"[{_latex_text(source.name)} = {_latex_text(level_name(level))}]"


def _one_line(name: str) -> str:
    return " ".join(name.split())


def _latex_text(name: str) -> str:
    return rf"\text{{{_one_line(name).translate(_LATEX_ESCAPES)}}}"


def _latex_number(number: str) -> str:
    return re.sub(r"e(-?\d+)", r" \\times 10^{\1}", number)
