"""How many digits an explanation needs, so that a match is not a coincidence.

Both sides are in decimal digits. Trying 10ᵏ candidates finds one that hits k digits by chance.
"""

import math

import numpy as np

from engine.base.arrays import Floats
from engine.check.candidates import part_of
from engine.check.matching import Explanation
from engine.check.printout import Printout
from engine.check.problem import Problem

# About log₁₀ of the number of mistakes that spoil each part.
_MISTAKE = {"theta": 1.9, "cost": 1.0, "prediction": 1.2}
_CHANGED_SETTING = 2.2  # a little more than a mistake, as the stated settings are believed first
_CONVENTION = 0.5
_UNSTATED_SCALING = 0.5
_LEAST = 1.5  # digits that even right code must match
_WHOLE_NUMBERS = 4.0  # what it is worth that θ is exactly the whole numbers that were printed


def complexity(explanation: Explanation, problem: Problem) -> float:
    """About log₁₀ of the number of explanations that are as simple."""
    changed = len(explanation.changed)
    searched = math.log10(explanation.tried_settings / explanation.fitting_settings)
    total = max(_CHANGED_SETTING * changed, searched + 0.6 * changed)
    total += sum(_MISTAKE[part_of(mistake)] for mistake in explanation.mistakes)
    if explanation.mistakes:
        total += _CONVENTION * len(explanation.conventions)
    if "slopes-only" in explanation.conventions:
        total += _CHANGED_SETTING
    return total + (0.0 if problem.scaling else _UNSTATED_SCALING)


class Evidence:
    def __init__(self, problem: Problem, printout: Printout, expected: dict[str, Floats]) -> None:
        """`expected` has what right code prints for each part, if the stated settings fix that."""
        self._problem = problem
        parts = printout.parts
        self._own = {name: series.figures.digits().ravel() for name, series in parts.items()}
        self._all = _combined(*self._own.values())
        self._surprising = _combined(
            *(series.figures.digits(expected.get(name)).ravel() for name, series in parts.items())
        )
        self.overflowed = not all(np.isfinite(s.figures.values).all() for s in parts.values())
        self._theta_is_whole = printout.theta_is_whole

    def supports(self, explanation: Explanation) -> bool:
        needed = complexity(explanation, self._problem)
        if not (explanation.mistakes or explanation.changed):
            if self.overflowed and explanation.tried_settings == 1 and self._problem.scaling:
                return True
            return self._all >= max(_LEAST, _with_margin(needed))
        for part in {part_of(mistake) for mistake in explanation.mistakes} - {"theta"}:
            if _combined(self._own[part]) < _with_margin(_MISTAKE[part]):
                return False
        digits = self._surprising
        if explanation.program.truncates and self._theta_is_whole:
            digits += _WHOLE_NUMBERS
        return digits >= _with_margin(needed)


def _with_margin(complexity: float) -> float:
    return max(complexity + 1, 1.5 * complexity)


def _combined(*digits: Floats) -> float:
    """The numbers of one run depend on each other, so each further one counts for less."""
    best = np.sort(np.concatenate(digits))[::-1][:8]
    return float(best @ (1 / np.maximum(1, np.arange(len(best)))))
