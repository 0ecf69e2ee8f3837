"""The equation as text to paste elsewhere, with digits enough to predict from."""

import re

import numpy as np

from engine.model.equation import Equation
from engine.problem.terms import Input, Term, date_text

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
    products = []
    for number, factor in _products(equation):
        if factor is not None:
            source, term = factor
            name = _one_line(term.name if term.level is not None else term.column)
            base = _centred(name, source, term, "{}") if term.level is None else f"[{name}]"
            number += f" * {base}" + (f"^{term.power}" if term.power > 1 else "")
        products.append(number)
    return f"{_one_line(equation.target)} = {_sum(products)}"


def equation_latex(equation: Equation) -> str:
    """For math mode, with amsmath's \\text."""
    products = []
    for number, factor in _products(equation):
        number = _latex_number(number)
        if factor is not None:
            source, term = factor
            name = _latex_text(term.column)
            if term.level is None:
                base = _centred(name, source, term, r"\text{{{}}}")
            else:
                base = f"[{name} = {_latex_text(term.level)}]"
            number += rf" \cdot {base}" + (f"^{{{term.power}}}" if term.power > 1 else "")
        products.append(number)
    return f"{_latex_text(equation.target)} = {_sum(products)}"


def _products(equation: Equation) -> list[tuple[str, tuple[Input, Term] | None]]:
    sources = {source.name: source for source in equation.inputs}
    factors: list[tuple[Input, Term] | None] = [] if equation.constant is None else [None]
    factors += [(sources[term.column], term) for term in equation.terms]
    numbers = (n.replace(",", "").replace("−", "-") for n, _ in equation.rounded(_TOLERANCE))
    return list(zip(numbers, factors, strict=True))


def _centred(name: str, source: Input, term: Term, date_form: str) -> str:
    if source.kind == "date":
        return f"({name} - {date_form.format(date_text(term.centre))})"
    if not term.centre:
        return name
    return f"({name} {'-' if term.centre > 0 else '+'} {_plain(abs(term.centre))})"


def _plain(value: float) -> str:
    return np.format_float_positional(value, trim="-")


def _sum(products: list[str]) -> str:
    rest = (f" - {part[1:]}" if part.startswith("-") else f" + {part}" for part in products[1:])
    return products[0] + "".join(rest)


def _one_line(name: str) -> str:
    return " ".join(name.split())


def _latex_text(name: str) -> str:
    return rf"\text{{{_one_line(name).translate(_LATEX_ESCAPES)}}}"


def _latex_number(number: str) -> str:
    return re.sub(r"e(-?\d+)", r" \\times 10^{\1}", number)
