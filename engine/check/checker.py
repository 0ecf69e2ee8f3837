"""Checks a learner's numbers: right code first, then each mistake, other settings and pairs."""

from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.check import report
from engine.check.evidence import Evidence, simplest_first
from engine.check.hints import hints
from engine.check.matching import Explanation
from engine.check.outputs import corrected, thetas_at
from engine.check.printed_text import mentions_prediction
from engine.check.printout import Printout, read_printout
from engine.check.problem import Problem
from engine.check.report import Report
from engine.check.request import CheckRequest
from engine.check.search import Search
from engine.descent.plan import Plan


def check(plan: Plan, request: CheckRequest, progress: Progress = unwatched) -> Report:
    """`plan` is what the learner meant to run."""
    verdict = _verdict(plan, request, progress)
    if mentions_prediction(request.output) and not request.prediction.strip():
        note = Phrase(
            "The prediction in this output was not checked. Give it separately, with its inputs."
        )
        return replace(verdict, notes=(note, *verdict.notes))
    return verdict


def _verdict(plan: Plan, request: CheckRequest, progress: Progress) -> Report:
    problem = Problem(plan)
    printout = read_printout(request, problem.design, problem.steps)
    if not printout.parts:
        raise InputError(
            tr("Give a number that the code printed: θ, a cost, a prediction or a log.")
        )
    with np.errstate(all="ignore"):  # many mistakes overflow
        search, evidence = Search(problem, printout, progress), Evidence(problem, printout)
        if plan.stochastic or not problem.is_covered:
            found, own_values = search.own_run()
            match = next(filter(evidence.supports, found), None)
            if match is not None or not problem.is_covered:
                return report.only_compared(problem, printout, match, own_values)
        if verdict := _explain(problem, printout, search, evidence):
            return verdict
        theta_alone = _explain_theta_alone(problem, printout, progress)
        notes = hints(problem, printout, theta_alone, search.is_cut_short)
        return report.unexplained(problem, printout, list(notes))


def _explain(
    problem: Problem, printout: Printout, search: Search, evidence: Evidence
) -> Report | None:
    found = simplest_first(problem, search.right_as_stated() + search.single_mistakes())
    # Where right code prints the numbers, no mistake is named, however well it fits.
    contenders = [each for each in found if _is_right_as_stated(each)]
    if not contenders:
        found = simplest_first(problem, found + search.right_with_other_settings())
        # Nor is one named from the exact fit, at which many mistakes end up too, or from the
        # right first step, which learners are asked to print.
        rights = [each for each in found if _is_right(each)]
        exact = [each for each in rights if each.alpha is None]
        first = [
            each for each in rights if _is_first_step(problem, each) and evidence.supports(each)
        ]
        contenders = exact or first or found
    if not contenders:
        found = search.mistakes_with_other_settings() + search.pairs_of_mistakes()
        contenders = found = simplest_first(problem, found)
    if not contenders:
        return None
    proven = list(filter(evidence.supports, contenders))
    if not proven:
        return report.too_few_digits(problem, printout, found)
    if not proven[0].mistakes:
        hidden = [each for each in found if _is_hidden(problem, each, proven[0])]
        return report.correct(problem, printout, proven[0], hidden)
    if proven[0].program.truncates:  # right code with a tiny α rounds to 0 too, but is no tie
        return report.mistaken(problem, printout, proven)
    ties = [each for each in found if each in proven[1:] or not each.mistakes]
    return report.mistaken(problem, printout, [proven[0], *ties])


def _explain_theta_alone(
    problem: Problem, printout: Printout, progress: Progress
) -> Explanation | None:
    if printout.theta is None or len(printout.parts) == 1:
        return None
    alone = Printout(printout.theta, theta_is_matrix=printout.theta_is_matrix)
    search = Search(problem, alone, progress)
    found = simplest_first(problem, search.right_as_stated() + search.single_mistakes())
    return next(filter(Evidence(problem, alone).supports, found), None)


def _is_right(found: Explanation) -> bool:
    """A θ without its intercept more likely comes from a model without one."""
    return not found.mistakes and "slopes-only" not in found.conventions


def _is_right_as_stated(found: Explanation) -> bool:
    return _is_right(found) and not found.changed


def _is_first_step(problem: Problem, found: Explanation) -> bool:
    is_one_short = problem.steps == 2
    return found.steps == 1 and found.alpha == problem.alpha and not is_one_short


def _is_hidden(problem: Problem, found: Explanation, right: Explanation) -> bool:
    """Whether it is a mistake that fits as well as right code, but shows in the first steps."""
    if not found.mistakes or (found.scaling, found.conventions) != (
        right.scaling,
        right.conventions,
    ):
        return False
    if right.alpha is not None and (found.alpha, found.steps) != (right.alpha, right.steps):
        return False
    runs = found, corrected(problem, found)
    theirs, ours = (thetas_at(problem, run, np.array([1, 2])) for run in runs)
    return not np.allclose(theirs, ours, rtol=1e-9, atol=0)
