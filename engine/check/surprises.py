"""Why a number that right code printed may still look wrong."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.base.numbers import typed
from engine.base.translation import Phrase
from engine.check.matching import Explanation
from engine.check.outputs import theta_text, thetas_at
from engine.check.printed_text import END
from engine.check.problem import Problem, in_file_units
from engine.check.replay import solve
from engine.settings.scalings import SCALINGS

_SETTLED = 1e-5  # of θ's size
_SLOW = 100_000  # steps


def surprises(problem: Problem, right: Explanation, needs_steps: bool) -> Iterator[Phrase]:
    data = problem.data(right.program)
    theta = thetas_at(problem, right, np.array([END]))[0]
    if needs_steps and right.steps == 1 and problem.steps != 1:
        yield Phrase(
            "If it was meant to take more steps, look for a return inside the loop, or for "
            "predictions that are computed before it."
        )
    if right.alpha is not None and not right.program.per_row:
        curvatures = np.linalg.eigvalsh(data.X.T @ data.X + np.diag(problem.penalty))
        if right.alpha > (limit := 2 / curvatures[-1]) and right.fitting_settings == 1:
            yield Phrase(
                "α = {alpha} is above the limit of {limit} for this data, so every step overshoots "
                "and θ grows without end. Lower α, or scale the features.",
                alpha=typed(right.alpha),
                limit=typed(limit, 4),
            )
            return
        exact = solve(problem, right.program)[0]
        if (
            needs_steps
            and right.steps
            and np.abs(theta - exact).max() > _SETTLED * np.abs(exact).max()
        ):
            yield Phrase(
                "Descent has not converged by step {steps:,}. It is on its way to the exact "
                "fit, θ = {exact}.",
                steps=right.steps,
                exact=theta_text(exact),
            )
            if curvatures[0] * _SLOW < curvatures[-1]:
                yield Phrase(
                    "The features differ so much in size that it has all but stalled. Scaling "
                    "them cures that."
                )
    if not needs_steps or right.scaling == "none" or (not right.steps and right.alpha is not None):
        return
    if "file-units" not in right.conventions:
        yield Phrase(
            "This θ is for the scaled features. The same line in the file's own units "
            "has θ = {theta}.",
            theta=theta_text(in_file_units(theta, data.shift, data.scale, problem.ones)),
        )
        if other := {"zscore": "zscore-sample", "zscore-sample": "zscore"}.get(right.scaling):
            program = replace(right.program, scaling=SCALINGS[other])
            yield Phrase(
                "NumPy's std divides by m, and that of MATLAB and pandas by m − 1. With the other "
                "one, right code prints θ = {theta}.",
                theta=theta_text(
                    thetas_at(problem, replace(right, program=program), np.array([END]))[0]
                ),
            )
