"""The checker's answer, and the words of each verdict."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import typed
from engine.base.translation import Phrase, tr
from engine.check.comparison import Comparison, aligned, comparisons_of
from engine.check.findings import Finding, convention_remarks, finding_of
from engine.check.matching import Explanation
from engine.check.outputs import as_stated, corrected, printed_by, theta_text, thetas_at
from engine.check.printout import Printout
from engine.check.problem import Problem
from engine.check.surprises import surprises
from engine.settings.scalings import SCALINGS

_MOST_SUSPECTS = 5


class FirstSteps(NamedTuple):
    """What to print next, where that would settle a doubt."""

    request: Phrase
    thetas: Floats  # of right code, after steps 1 and 2

    @property
    def lines(self) -> list[str]:
        """In a form that the checker reads, so that a learner can copy it."""
        steps = enumerate(self.thetas, 1)
        return [
            tr("step {step}: θ = {theta}", step=k, theta=theta_text(theta)) for k, theta in steps
        ]


@dataclass(frozen=True, eq=False)
class Report:
    problem: Problem
    printout: Printout
    verdict: Literal["correct", "mistake", "unexplained"]
    headline: Phrase
    right: Explanation  # the right program that the numbers are held against
    comparisons: tuple[Comparison, ...]
    findings: tuple[Finding, ...] = ()  # simplest first; only for the verdict "mistake"
    suspects: tuple[Finding, ...] = ()  # they print these numbers too, which proves nothing
    notes: tuple[Phrase, ...] = ()
    first_steps: FirstSteps | None = None


def correct(
    problem: Problem, printout: Printout, right: Explanation, hidden: list[Explanation]
) -> Report:
    """`hidden` are mistakes that would print the same."""
    headline = Phrase("Your code is right")
    if right.changed and right.alpha is None:
        headline = Phrase("Your numbers are right, though the stated run would not get so far")
    elif right.changed:
        headline = Phrase("Your code is right, but it did not run as stated")
    printout = aligned(problem, right, printout)
    report = Report(
        problem, printout, "correct", headline, right, _compared(problem, printout, right)
    )
    if not any(series.steps.any() for series in printout.parts.values()):
        note = Phrase("These numbers are of the start, so they say nothing yet about the descent.")
        return _asking(replace(report, notes=(note,)))
    notes = [*finding_of(problem, right, printout.needs_steps).remarks]
    notes += surprises(problem, right, printout.needs_steps)
    if not hidden:
        return replace(report, notes=tuple(notes))
    notes.append(
        Phrase("Some mistakes would print the same here, so these numbers do not rule them out.")
    )
    suspects = _one_of_each_kind(problem, printout, hidden)
    return _asking(replace(report, notes=tuple(notes), suspects=suspects))


def mistaken(problem: Problem, printout: Printout, found: list[Explanation]) -> Report:
    findings = tuple(finding_of(problem, each, printout.needs_steps) for each in found)
    headline = Phrase("A known mistake prints these numbers")
    right, printout = corrected(problem, found[0]), aligned(problem, found[0], printout)
    comparisons = _compared(problem, printout, right)
    report = Report(problem, printout, "mistake", headline, right, comparisons, findings)
    if len(findings) == 1:
        return report
    headline = Phrase("{count} explanations print these same numbers", count=len(findings))
    return _asking(replace(report, headline=headline))


def too_few_digits(problem: Problem, printout: Printout, found: list[Explanation]) -> Report:
    headline = Phrase("Too few digits to tell")
    note = Phrase(
        "Each of these prints such numbers, but so might others. Print at least six digits, and "
        "state α, the number of steps and the scaling."
    )
    if printout.has_overflowed:
        headline = Phrase("NaN and infinity do not tell which mistake it is")
        note = Phrase(
            "The numbers overflowed, or something was divided by zero. Each of these would do that."
        )
    suspects = _one_of_each_kind(problem, printout, found)
    return replace(unexplained(problem, printout, [note]), headline=headline, suspects=suspects)


def unexplained(problem: Problem, printout: Printout, notes: list[Phrase]) -> Report:
    right = as_stated(problem)
    printout = aligned(problem, right, printout)
    headline = Phrase("Neither right code nor a known mistake prints these numbers")
    comparisons = _compared(problem, printout, right)
    return _asking(
        Report(problem, printout, "unexplained", headline, right, comparisons, notes=tuple(notes))
    )


def only_compared(
    problem: Problem, printout: Printout, match: Explanation | None, own_values: dict[str, Floats]
) -> Report:
    """With Thetascope's own run, for a method whose mistakes are not replayed."""
    right, comparisons = as_stated(problem), comparisons_of(printout, own_values)
    if match is not None:
        headline, notes = Phrase("Your code is right"), tuple(convention_remarks(match))
        return Report(problem, printout, "correct", headline, right, comparisons, notes=notes)
    note = Phrase(
        "Mistakes are replayed for plain batch descent, stochastic descent in the file's order "
        "and the normal equation, without an L1 penalty. Here the numbers were only compared "
        "with Thetascope's own run, whose order of rows may differ from yours."
    )
    headline = Phrase("These numbers cannot be checked")
    return Report(problem, printout, "unexplained", headline, right, comparisons, notes=(note,))


def _compared(problem: Problem, printout: Printout, right: Explanation) -> tuple[Comparison, ...]:
    return comparisons_of(printout, printed_by(problem, right, printout))


def _one_of_each_kind(
    problem: Problem, printout: Printout, found: list[Explanation]
) -> tuple[Finding, ...]:
    by_kinds: dict[tuple[str, ...], Finding] = {}
    for explanation in found:
        finding = finding_of(problem, explanation, printout.needs_steps)
        by_kinds.setdefault(tuple(finding.kinds), finding)
    return tuple(by_kinds.values())[:_MOST_SUSPECTS]


def _asking(report: Report) -> Report:
    """With a request for the first two steps, unless those are known or there are none."""
    problem, theta, right = report.problem, report.printout.theta, report.right
    alpha = right.alpha or as_stated(problem).alpha
    if alpha is None or (theta is not None and 2 in theta.steps):
        return report
    request = Phrase(
        "Print θ after one step and after two, where mistakes show best. With α = {alpha} and "
        "{formula}, right code gives:",
        alpha=typed(alpha),
        formula=SCALINGS[right.scaling].formula,
    )
    thetas = thetas_at(problem, replace(right, alpha=alpha), np.array([1, 2]))
    return replace(report, first_steps=FirstSteps(request, thetas))
