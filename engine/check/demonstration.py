"""What the window shows of a check: each explanation's path and arithmetic, beside right code's."""

from dataclasses import dataclass, replace

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.check.arithmetic import Arithmetic, first_difference
from engine.check.candidates import part_of, with_mistakes
from engine.check.checker import check
from engine.check.comparison import Comparison
from engine.check.findings import Finding
from engine.check.matching import Explanation
from engine.check.mistakes.catalogue import catalogue
from engine.check.outputs import as_stated, corrected, costs_of, last_step, theta_text, thetas_at
from engine.check.printed_text import END
from engine.check.printout import Printout, terms_at
from engine.check.problem import Problem
from engine.check.report import Report
from engine.check.request import CheckRequest
from engine.check.work import LONGEST_REPLAY, replay_work
from engine.descent.plan import Plan, make_plan
from engine.problem.bowl import Bowl
from engine.settings.transforms import back_transformed

MOST_SHOWN = 8  # findings
_EVERY_STEP_UNTIL = 2_000
_LATER_PAIRS = 120  # of neighbouring steps, so that a zigzag still shows
_LARGEST_DRAWN = 1e100


@dataclass(frozen=True, eq=False)
class Demonstration:
    """The paths are in `bowl`'s θ, whatever scaling each program used. One that overflows ends."""

    bowl: Bowl
    descends: bool  # or else its one step is the jump to the exact fit
    steps: Ints
    right: Floats
    theirs: Floats | None  # None where it is the right path
    printed: Floats | None  # the learner's θ, where no path accounts for it
    is_converted: bool  # their θ is for other units than the bowl's
    arithmetic: Arithmetic


@dataclass(frozen=True, eq=False)
class Examination:
    report: Report
    demonstrations: tuple[Demonstration, ...]  # one for each finding, or one of right code


def examine(plan: Plan, request: CheckRequest, progress: Progress = unwatched) -> Examination:
    with np.errstate(all="ignore"):
        report = _watch(plan, request) if request.mistake else check(plan, request, progress)
        shown = [finding.found for finding in report.findings[:MOST_SHOWN]] or [report.right]
        demonstrations = []
        for explanation in shown if report.problem.is_covered else ():
            progress(Phrase("Replaying mistakes"), None)
            demonstrations.append(_demonstrate(report, explanation))
        return Examination(report, tuple(demonstrations))


def _watch(plan: Plan, request: CheckRequest) -> Report:
    """What one mistake of the catalogue does to the open data, under plain batch descent."""
    if plan.bowl.l1:
        raise InputError(tr("Mistakes are not replayed with an L1 penalty."))
    settings = replace(plan.settings, solver="batch", update=None, decay=None)
    if plan.stochastic:
        settings = replace(settings, steps=settings.epochs or settings.steps, epochs=None)
    problem = Problem(make_plan(plan.bowl, settings))
    mistake = next(
        (m for m in catalogue(problem.n, problem.ones) if m.key == request.mistake), None
    )
    if mistake is None:
        raise InputError(tr("This model has no room for that mistake. Pick another."))
    right = as_stated(problem)
    theirs = replace(right, mistakes=(mistake,), program=with_mistakes(right.program, [mistake]))
    if (
        replay_work(problem, theirs.program, theirs.grid, np.zeros(1, np.int64), False)
        > LONGEST_REPLAY
    ):
        raise InputError(tr("This table has too many rows to replay that mistake."))
    at = (
        terms_at(request.at, problem.design)
        if request.at.strip()
        else problem.design_rows(slice(0, 1))[0, :-1]
    )

    def results(run: Explanation) -> list[str]:
        theta, program = thetas_at(problem, run, np.array([END])), run.program
        fitted = problem.prediction_map(program, program, at) @ np.append(theta, 1.0)
        prediction = back_transformed(problem.design.target_transform, np.array([fitted]))
        return [
            theta_text(each, 6)
            for each in (theta[0], costs_of(problem, program, theta), prediction)
        ]

    names = [
        Phrase("Final {symbol}", symbol="θ"),
        Phrase("Final {symbol}", symbol="J"),
        Phrase("Prediction"),
    ]
    rows = list(map(Comparison, names, results(theirs), results(right)))
    rows = rows if part_of(mistake) == "prediction" else rows[:2]
    notes: tuple[Phrase, ...] = ()
    if all(row.printed == row.right for row in rows):
        notes = (
            Phrase(
                "With these settings it prints what right code prints. Try fewer steps, or "
                "another scaling."
            ),
        )
    headline = Phrase("What this mistake does to your data")
    return Report(
        problem,
        Printout(at=at),
        "mistake",
        headline,
        right,
        tuple(rows),
        (Finding(theirs),),
        notes=notes,
    )


def _demonstrate(report: Report, theirs: Explanation) -> Demonstration:
    problem, printout = report.problem, report.printout
    if printout.parts and not printout.needs_steps:
        logged = max(int(series.steps.max()) for series in printout.parts.values())
        theirs = replace(theirs, steps=max(logged, problem.steps or 1))
    right = corrected(problem, theirs)
    bowl = problem.plan.bowl.rescaled(right.scaling)
    steps = _steps_to_draw(max(last_step(theirs), last_step(right)) if theirs.alpha else 1)

    def path(run: Explanation) -> Floats:
        own_steps = steps if run.alpha is None else np.minimum(steps, last_step(run))
        thetas = problem.in_bowl(bowl, run.program, thetas_at(problem, run, own_steps))
        is_drawable = np.all(np.abs(thetas) < _LARGEST_DRAWN, axis=1)
        return thetas[np.logical_and.accumulate(is_drawable)]

    printed = printout.final_theta
    if report.verdict != "unexplained" or printed is None or len(printed) < problem.n:
        printed = None
    elif np.all(np.abs(printed) < _LARGEST_DRAWN):
        printed = problem.in_bowl(bowl, right.program, printed)
    else:
        printed = None
    strays = any(part_of(mistake) == "theta" for mistake in theirs.mistakes)
    data = [problem.data(run.program) for run in (theirs, right)]
    return Demonstration(
        bowl,
        theirs.alpha is not None,
        steps,
        path(right),
        path(theirs) if strays else None,
        printed,
        not np.allclose(data[0].scale, data[1].scale, rtol=1e-9, atol=0),
        first_difference(problem, theirs, right, printout.at),
    )


def _steps_to_draw(last: int) -> Ints:
    early = np.arange(min(last, _EVERY_STEP_UNTIL) + 1)
    later = np.geomspace(max(early[-1], 1), max(last, 1), _LATER_PAIRS).astype(np.int64)
    return np.unique(np.concatenate([early, later, later + 1, [last]]).clip(0, last))
