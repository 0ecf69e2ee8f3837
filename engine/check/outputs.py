"""What one program prints under one set of settings."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.numbers import show
from engine.check.matching import Explanation
from engine.check.printout import Printout
from engine.check.problem import Problem
from engine.check.program import Program
from engine.check.replay import descend, solve
from engine.settings.transforms import back_transformed


def as_stated(problem: Problem) -> Explanation:
    """Right code, with Thetascope's own choices for whatever was not stated."""
    plan, scaling = problem.plan, problem.plan.bowl.scaling
    steps = problem.steps
    if steps is None:
        steps = int(min(plan.predicted_steps or 1000, plan.cap // plan.steps_per_epoch, 10**6))
    alpha = plan.alpha if plan.descends else None
    return Explanation((), scaling, problem.right_program(scaling), alpha, steps, plan.start)


def corrected(problem: Problem, explanation: Explanation) -> Explanation:
    """The same settings, with no mistake."""
    program = problem.right_program(explanation.scaling)
    program = replace(program, centres_powers=explanation.program.centres_powers)
    return replace(explanation, mistakes=(), program=program)


def last_step(explanation: Explanation) -> int:
    return int(explanation.program.steps(np.array(explanation.steps)))


def thetas_at(problem: Problem, explanation: Explanation, steps: Ints) -> Floats:
    """A negative step stands for the end."""
    program, start = explanation.program, explanation.start
    if explanation.alpha is None:
        return np.where(steps[:, None] == 0, start, solve(problem, program)[0])
    steps = np.where(steps < 0, last_step(explanation), steps)
    return descend(problem, program, np.array([explanation.alpha]), start, steps)[0]


def costs_of(problem: Problem, program: Program, thetas: Floats) -> Floats:
    data = problem.data(program)
    cost = program.cost(thetas @ data.X.T, data.y) + problem.penalty_of(thetas)
    return program.cost_factor(np.array(float(data.m))) * cost


def printed_by(problem: Problem, explanation: Explanation, printout: Printout) -> dict[str, Floats]:
    thetas = partial(thetas_at, problem, explanation)
    return values_printed(problem, explanation.program, thetas, printout)


def values_printed(
    problem: Problem, program: Program, thetas_of: Callable[[Ints], Floats], printout: Printout
) -> dict[str, Floats]:
    """The program's own values for each part of the printout, row for row."""
    values = {}
    for name, series in printout.parts.items():
        thetas = thetas_of(series.steps)
        if name == "theta":
            values[name] = thetas[:, -printout.theta_width :]
        elif name == "cost":
            values[name] = costs_of(problem, program, thetas)[:, None]
        elif printout.at is not None:
            fitted = problem.prediction_map(program, program, printout.at) @ np.append(thetas, 1.0)
            values[name] = back_transformed(problem.design.target_transform, np.array([[fitted]]))
    return values


def number_text(value: float, digits: int = 7) -> str:
    """With no thousands marks, which in a list would read as commas between numbers."""
    return show(value, digits).replace(",", "") if np.isfinite(value) else str(value)


def vector_text(texts: list[str]) -> str:
    shown = texts if len(texts) <= 6 else [*texts[:5], "…"]
    return shown[0] if len(shown) == 1 else f"({', '.join(shown)})"


def theta_text(theta: Floats, digits: int = 7) -> str:
    return vector_text([number_text(value, digits) for value in theta])
