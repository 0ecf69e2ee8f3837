"""The first place where a mistake shows, worked out beside the right arithmetic."""

from dataclasses import dataclass, replace

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import subscript, typed
from engine.base.translation import Phrase
from engine.check.candidates import part_of
from engine.check.matching import Explanation
from engine.check.outputs import costs_of, last_step, number_text, thetas_at
from engine.check.printed_text import END
from engine.check.problem import Problem
from engine.check.program import Program
from engine.check.replay import step_matrices
from engine.settings.transforms import back_transformed

_STEPS_SEARCHED = 5
_MOST_LINES = 4
Cells = list[str]


@dataclass(frozen=True)
class Line:
    """One calculation done both ways, in cells that line up."""

    name: str
    theirs: Cells
    right: Cells


@dataclass(frozen=True)
class Arithmetic:
    title: Phrase
    formula: Phrase
    lines: list[Line]


def first_difference(
    problem: Problem, theirs: Explanation, right: Explanation, at: Floats | None
) -> Arithmetic:
    """Where there is no mistake, right code's first step."""
    parts = {part_of(mistake) for mistake in theirs.mistakes}
    if parts and "theta" not in parts:
        if "cost" in parts or at is None:
            return _cost(problem, theirs, right)
        return _prediction(problem, theirs, right, at)
    if theirs.alpha is None:
        return _ends(problem, theirs, right, Phrase("The exact fit"))
    steps = np.arange(1, _STEPS_SEARCHED + 1)
    differs = _differ(*(thetas_at(problem, each, steps) for each in (theirs, right))).any(axis=1)
    if not differs.any() and last_step(theirs) != last_step(right):
        title = Phrase(
            "It ends at step {theirs:,}, not {right:,}",
            theirs=last_step(theirs),
            right=last_step(right),
        )
        return _ends(problem, theirs, right, title)
    return _step(problem, theirs, right, int(steps[differs.argmax()]), bool(differs.any()))


def _differ(first: Floats, second: Floats) -> np.ndarray:
    return ~(np.abs(first - second) <= 1e-10 * np.abs(second).max(axis=-1, keepdims=True))


def _texts(first: float, second: float, noise: float = 0.0) -> tuple[str, str]:
    """With digits enough to tell them apart. What is only rounding reads 0."""
    first, second = (0.0 if abs(value) <= noise else value for value in (first, second))
    digits = 5
    if abs(first - second) > 1e-10 * abs(second):
        digits = next((k for k in range(4, 10) if f"{first:.{k}g}" != f"{second:.{k}g}"), 10) + 1
    return number_text(first, digits), number_text(second, digits)


def _columns(theirs: Floats, right: Floats, j: int) -> tuple[str, str]:
    return _texts(theirs[j], right[j], 1e-12 * np.nan_to_num(np.abs([theirs, right])).max())


def _places(theirs: Floats, right: Floats) -> list[int]:
    """A few parameters in their order, with those that differ kept first."""
    return sorted(np.argsort(~_differ(theirs, right), kind="stable")[:_MOST_LINES].tolist())


def _step(
    problem: Problem, theirs: Explanation, right: Explanation, step: int, is_wrong: bool
) -> Arithmetic:
    worked = [_step_figures(problem, each, step) for each in (theirs, right)]
    alpha = typed(right.alpha or 0, 4)
    lines = []
    for j in _places(worked[0][-1], worked[1][-1]):
        old, gradient, new = (_columns(a, b, j) for a, b in zip(*worked, strict=True))
        cells = [
            [
                old[k],
                "−" if program.sign > 0 else "+",
                f"{alpha} ×",
                gradient[k],
                "→" if program.truncates else "=",
                new[k],
            ]
            for k, program in enumerate((theirs.program, right.program))
        ]
        lines.append(Line(problem.design.symbol(j), *cells))
    title = (
        Phrase("The first wrong step: step {step}", step=step)
        if is_wrong
        else Phrase("The first step")
    )
    return Arithmetic(title, Phrase("old θ − α × gradient = new θ"), lines)


def _step_figures(problem: Problem, run: Explanation, step: int) -> tuple[Floats, Floats, Floats]:
    """What each θ is updated from, the gradient that it gets in effect, and its new value."""
    program, alpha, n = run.program, run.alpha or 1.0, problem.n
    before, new = thetas_at(problem, run, np.array([step - 1, step]))

    def matrix(variant: Program) -> Floats:
        return step_matrices(
            problem, replace(variant, truncates=False), np.array([alpha]), run.start
        )[0]

    own = matrix(program)
    state = np.zeros(len(own))
    state[: n + 1] = np.append(run.start, 1.0)
    state = np.linalg.matrix_power(own, step - 1) @ state  # for any gradient that it carries
    state[:n] = before
    plain_move = problem.right_program(run.scaling).move
    change = before - (matrix(replace(program, move=plain_move)) @ state)[:n]
    old = before if program.move is plain_move else (own @ state)[:n] + change
    return old, program.sign * change / alpha, new


def _ends(problem: Problem, theirs: Explanation, right: Explanation, title: Phrase) -> Arithmetic:
    ends = [thetas_at(problem, each, np.array([END]))[0] for each in (theirs, right)]
    lines = [
        Line(problem.design.symbol(j), *([text] for text in _columns(ends[0], ends[1], j)))
        for j in _places(*ends)
    ]
    return Arithmetic(title, Phrase("θ at the end"), lines)


def _cost(problem: Problem, theirs: Explanation, right: Explanation) -> Arithmetic:
    lines = []
    for name, step in (("J(0)", 0), ("J", END)):
        theta = thetas_at(problem, right, np.array([step]))
        costs = [float(costs_of(problem, each.program, theta)[0]) for each in (theirs, right)]
        factors = [float(each.program.cost_factor(np.array(problem.m))) for each in (theirs, right)]
        means = _texts(costs[0] / factors[0], costs[1] / factors[1])
        cells = [[f"{typed(factors[k])} ×", means[k], "=", _texts(*costs)[k]] for k in (0, 1)]
        lines.append(Line(name, *cells))
    formula = Phrase("factor × mean over the rows = J, at the start and at the end")
    return Arithmetic(Phrase("The cost, worked out"), formula, lines)


def _prediction(
    problem: Problem, theirs: Explanation, right: Explanation, at: Floats
) -> Arithmetic:
    theta = thetas_at(problem, right, np.array([END]))[0]
    programs = theirs.program, right.program
    inputs = [problem.prediction_map(p, replace(p, converts_back=False), at)[:-1] for p in programs]
    lines = []
    for j in _places(*inputs)[: _MOST_LINES - 1]:
        x, products = (
            _columns(inputs[0], inputs[1], j),
            _columns(inputs[0] * theta, inputs[1] * theta, j),
        )
        cells = [[f"{number_text(theta[j], 5)} ×", x[k], "=", products[k]] for k in (0, 1)]
        lines.append(Line(f"{problem.design.symbol(j)}x{subscript(j + 1 - problem.ones)}", *cells))
    fitted = np.array([problem.prediction_map(p, p, at) @ np.append(theta, 1.0) for p in programs])
    totals = _texts(*back_transformed(problem.design.target_transform, fitted))
    lines.append(Line("h", *(["", "", "", total] for total in totals)))
    return Arithmetic(
        Phrase("The prediction, worked out"),
        Phrase("θ × scaled input, added up to the prediction h"),
        lines,
    )
