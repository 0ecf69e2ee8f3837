"""The learner's numbers beside those of right code."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.check.figures import Figure
from engine.check.matching import Explanation
from engine.check.outputs import number_text, printed_by, vector_text
from engine.check.printed_text import UNSAID
from engine.check.printout import Printout, Series
from engine.check.problem import Problem

_MOST_ROWS = 3  # of each part


class Comparison(NamedTuple):
    name: Phrase
    printed: str
    right: str


def aligned(problem: Problem, run: Explanation, printout: Printout) -> Printout:
    """With each number given the step at which the run comes nearest to it.

    Logs count their steps in different ways, and a lone cost may be of the start or of the end.
    """

    def misses(name: str, series: Series) -> Floats:
        alone = Printout(theta=series) if name == "theta" else Printout(cost=series)
        values = printed_by(problem, run, alone)[name]
        # Sorted, since the intercept may be printed last.
        gaps = np.arcsinh(np.sort(values)) - np.arcsinh(np.sort(series.figures.values))
        return np.nan_to_num(np.abs(gaps).sum(axis=1), nan=1e3, posinf=1e3)

    def nearest(name: str, series: Series | None) -> Series | None:
        if series is None:
            return None
        at_start = replace(series, steps=np.where(series.steps == UNSAID, 0, series.steps))
        is_logged = series.steps >= 0
        steps = np.where(misses(name, at_start) < misses(name, series), 0, series.steps)
        offsets = (0, 1) if 0 in series.steps else (0, 1, -1)
        options = [replace(series, steps=steps + offset * is_logged) for offset in offsets]
        return min(options, key=lambda option: misses(name, option).sum())

    return replace(
        printout, theta=nearest("theta", printout.theta), cost=nearest("cost", printout.cost)
    )


def comparisons_of(printout: Printout, expected: dict[str, Floats]) -> tuple[Comparison, ...]:
    comparisons = []
    for name, series in printout.parts.items():
        symbol = {"theta": "θ", "cost": "J"}.get(name)
        rows = range(len(series.steps))
        for row in sorted({*rows[: _MOST_ROWS - 1], rows[-1]}):
            step = int(series.steps[row])
            if symbol is None:
                label = Phrase("Prediction")
            elif step >= 0:
                label = Phrase("{symbol} at step {step:,}", symbol=symbol, step=step)
            else:
                label = Phrase("Final {symbol}", symbol=symbol)
            printed, right = zip(
                *map(_texts, series.figures.rows[row], expected[name][row]), strict=True
            )
            comparisons.append(
                Comparison(label, vector_text(list(printed)), vector_text(list(right)))
            )
    return tuple(comparisons)


def _texts(printed: Figure, right: float) -> tuple[str, str]:
    """With the digits that were printed, but no more than eight unless it takes more to differ."""
    digits = min(max(printed.digits, 4), 8)
    most = min(printed.digits, 11)
    if number_text(printed.value, most) != number_text(right, most):
        while digits < most and number_text(printed.value, digits) == number_text(right, digits):
            digits += 1
    return number_text(printed.value, digits), number_text(right, digits)
