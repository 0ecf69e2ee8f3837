"""How many digits an explanation needs, so that a match is not a coincidence.

Both sides are in decimal digits. Trying 10ᵏ candidates finds one that hits k digits by chance.
"""

import math

import numpy as np

from engine.base.arrays import Floats
from engine.check.candidates import part_of
from engine.check.kinds import STEP_COUNT
from engine.check.matching import Explanation
from engine.check.mistakes.catalogue import catalogue
from engine.check.outputs import as_stated, last_step, printed_by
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


def simplest_first(problem: Problem, found: list[Explanation]) -> list[Explanation]:
    """Without those that only add to an earlier one. Equals are in the catalogue's order."""
    places = {mistake: k for k, mistake in enumerate(catalogue(problem.n, problem.ones), 1)}

    def rank(each: Explanation) -> tuple[float, int]:
        return round(complexity(each, problem), 6), sum(places[m] for m in each.mistakes)

    kept: list[Explanation] = []
    for each in sorted(found, key=rank):
        if not any(_makes_needless(earlier, each) for earlier in kept):
            kept.append(each)
    return kept


def _makes_needless(earlier: Explanation, later: Explanation) -> bool:
    words, more_words = ({str(m.words) for m in each.mistakes} for each in (earlier, later))
    kinds, more_kinds = ({m.kind.name for m in each.mistakes} for each in (earlier, later))
    if words == more_words:
        return True
    if not later.mistakes:  # the same number of steps, only told otherwise
        is_same_run = (later.alpha, later.steps) == (earlier.alpha, last_step(earlier))
        return kinds == {STEP_COUNT.name} and is_same_run and later.steps != 1
    if kinds == more_kinds and len(later.mistakes) + len(later.conventions) > len(
        earlier.mistakes
    ) + len(earlier.conventions):
        return True
    return bool(words) and words < more_words and earlier.changed <= later.changed


class Evidence:
    def __init__(self, problem: Problem, printout: Printout) -> None:
        # What right code prints, if the stated settings fix that. A θ that is one number short
        # is a surprise whatever its digits.
        expected: dict[str, Floats] = {}
        is_short = printout.theta is not None and printout.theta_width < problem.n
        if problem.is_covered and problem.has_stated_run and not is_short:
            expected = printed_by(problem, as_stated(problem), printout)
        self._problem = problem
        parts = printout.parts
        self._own = {name: series.figures.digits().ravel() for name, series in parts.items()}
        self._all = _combined(*self._own.values())
        self._surprising = _combined(
            *(series.figures.digits(expected.get(name)).ravel() for name, series in parts.items())
        )
        self._has_overflowed = printout.has_overflowed
        self._theta_is_whole = printout.theta_is_whole

    def supports(self, explanation: Explanation) -> bool:
        needed = complexity(explanation, self._problem)
        if not (explanation.mistakes or explanation.changed):
            if self._has_overflowed and explanation.tried_settings == 1 and self._problem.scaling:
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
