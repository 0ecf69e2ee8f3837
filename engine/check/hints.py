"""What can still be said of numbers that nothing explains."""

from collections.abc import Iterator

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.check.candidates import part_of, with_mistakes
from engine.check.comparison import aligned
from engine.check.matching import Explanation
from engine.check.mistakes.catalogue import catalogue
from engine.check.outputs import as_stated, printed_by, values_printed
from engine.check.printout import Printout, Series
from engine.check.problem import Problem

_NEAR = 1e-4


def hints(
    problem: Problem, printout: Printout, theta_alone: Explanation | None, is_cut_short: bool
) -> Iterator[Phrase]:
    """`theta_alone` explains θ, but not the other numbers."""
    if theta_alone is None:
        yield from _agreement_with_right_code(problem, printout)
        yield from _given_their_theta(problem, printout)
    elif theta_alone.mistakes:
        yield Phrase("θ by itself fits a known mistake, but the other numbers do not.")
        yield from (mistake.words for mistake in theta_alone.mistakes)
    else:
        yield Phrase(
            "θ is what right code prints, so look at the lines that print the other numbers."
        )
    if printout.theta_is_matrix:
        yield Phrase(
            "θ has a column for each row of the data, as happens when an (m, 1) array "
            "meets an (m,) one."
        )
    if problem.plan.settings.start == "random":
        yield Phrase("A random start cannot be replayed. Start from zeros, or state the start.")
    yield Phrase(
        "Make sure that the data, α, the number of steps, the start and the scaling are those that "
        "the code ran with."
    )
    if is_cut_short:
        yield Phrase(
            "To stay quick, not every combination was tried. Stating more settings, or using fewer "
            "rows or features, leaves time for more."
        )


def _agreement_with_right_code(problem: Problem, printout: Printout) -> Iterator[Phrase]:
    right = as_stated(problem)
    printout = aligned(problem, right, printout)
    is_near = False
    for name, values in printed_by(problem, right, printout).items():
        series = printout.parts[name]
        agrees = np.all(series.figures.printed_by(values, 1e-10 * np.abs(values)), axis=1)
        if agrees.all():
            continue
        if agrees[0] and (step := int(series.steps[agrees.argmin()])) > 0:
            yield Phrase("The log agrees with right code until step {step:,}.", step=step)
            return
        is_near |= np.abs(series.figures.values - values).max() < _NEAR * np.abs(values).max()
    if is_near:
        yield Phrase(
            "The first four digits or more are those of right code. So small a difference may come "
            "from 32-bit floats, or from rounded means and SDs."
        )


def _given_their_theta(problem: Problem, printout: Printout) -> Iterator[Phrase]:
    """A cost or a prediction follows from θ, however that θ came about."""
    theta = printout.final_theta
    if theta is None or len(theta) < problem.n:
        return
    right = as_stated(problem).program
    for part, series in (("cost", printout.cost), ("prediction", printout.prediction)):
        if series is None or series.steps[-1] >= 0 or series.figures.digits()[-1].item() < 3:
            continue
        alone = (
            Printout(cost=series) if part == "cost" else Printout(prediction=series, at=printout.at)
        )
        wrong_ways = [[m] for m in catalogue(problem.n, problem.ones) if part_of(m) == part]
        for mistakes in ([], *wrong_ways):
            program = with_mistakes(right, mistakes)
            value = values_printed(problem, program, lambda _: theta[None], alone)[part]
            if _is_near(series, value):
                if mistakes:
                    yield Phrase("Whatever gave this θ, another number shows a mistake of its own.")
                    yield mistakes[0].words
                break


def _is_near(series: Series, value: Floats) -> bool:
    return bool(series.figures.printed_by(value, _NEAR * series.figures.sizes[-1], [-1]).item())
