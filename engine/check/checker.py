"""Checks a learner's numbers, and gives the verdict."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase, tr
from engine.check.comparison import Comparison, aligned, comparisons_of
from engine.check.evidence import Evidence, complexity
from engine.check.findings import Finding, finding_of
from engine.check.kinds import STEP_COUNT
from engine.check.matching import Explanation
from engine.check.outputs import (
    as_stated,
    corrected,
    last_step,
    printed_by,
    thetas_at,
)
from engine.check.printout import Printout, read_printout
from engine.check.problem import Problem
from engine.check.request import CheckRequest
from engine.check.search import Search
from engine.check.surprises import surprises
from engine.descent.plan import Plan
from engine.settings.scalings import SCALINGS

Verdict = Literal["correct", "mistake", "unexplained"]
_MOST_SUSPECTS = 5


class FirstSteps(NamedTuple):
    """What to print next, where that would settle a doubt."""

    request: Phrase
    thetas: Floats  # of right code, after steps 1 and 2


@dataclass(frozen=True, eq=False)
class Report:
    problem: Problem
    printout: Printout
    verdict: Verdict
    headline: Phrase
    right: Explanation  # the right program that the numbers are held against
    findings: tuple[Finding, ...] = ()  # simplest first; only for the verdict "mistake"
    suspects: tuple[Finding, ...] = ()  # they print these numbers too, which proves nothing
    notes: tuple[Phrase, ...] = ()
    comparisons: tuple[Comparison, ...] = ()
    first_steps: FirstSteps | None = None


def check(plan: Plan, request: CheckRequest, progress: Progress = unwatched) -> Report:
    """`plan` is what the learner meant to run."""
    problem = Problem(plan)
    printout = read_printout(request, problem.design, problem.steps)
    if not printout.parts:
        raise InputError(
            tr("Give a number that the code printed: θ, a cost, a prediction or a log.")
        )
    with np.errstate(all="ignore"):  # many mistakes overflow
        if problem.is_covered:
            return _Inquiry(problem, printout, progress).report()
        return _Inquiry(problem, printout, progress).report_on_own_run()


class _Inquiry:
    def __init__(self, problem: Problem, printout: Printout, progress: Progress) -> None:
        self.problem, self.printout, self.progress = problem, printout, progress
        self.search = Search(problem, printout, progress)
        self.stated = as_stated(problem)
        is_fixed = problem.solves or None not in (problem.alpha, problem.steps)
        self.expected = printed_by(problem, self.stated, printout) if problem.is_covered else {}
        # A θ that is one number short is a surprise in itself, whatever its digits.
        is_short = printout.theta is not None and printout.theta_width < problem.n
        self.evidence = Evidence(
            problem, printout, self.expected if is_fixed and not is_short else {}
        )

    def report(self) -> Report:
        search = self.search
        if self.problem.plan.stochastic:
            shuffled = self.report_on_own_run()
            if shuffled.verdict == "correct":
                return shuffled
        found = self._ranked(search.right_as_stated() + search.single_mistakes())
        rights = [each for each in found if self._is_right_as_stated(each)]
        if rights:
            if proven := [each for each in rights if self.evidence.supports(each)]:
                return self._correct(proven[0], found)
            return self._too_few_digits(found)
        found = self._ranked(found + search.right_with_other_settings())
        if not found:
            found = self._ranked(search.mistakes_with_other_settings() + search.pairs_of_mistakes())
        proven = [each for each in found if self.evidence.supports(each)]
        if not proven:
            return self._too_few_digits(found) if found else self._unexplained()
        if not proven[0].mistakes:
            return self._correct(proven[0], found)
        if proven[0].program.truncates:  # right code with a tiny α rounds to 0 too, but is no tie
            return self._mistake(proven)
        return self._mistake([each for each in found if each in proven or not each.mistakes])

    def report_on_own_run(self) -> Report:
        """For a method whose mistakes are not replayed, Thetascope's own run is all there is."""
        found, self.expected = self.search.own_run()
        proven = [each for each in self._ranked(found) if self.evidence.supports(each)]
        stated = replace(self.stated, alpha=None)  # nothing is said of its first steps
        if proven and not proven[0].mistakes:
            remarks = finding_of(self.problem, proven[0], False).remarks[
                -len(proven[0].conventions) :
            ]
            notes = remarks if proven[0].conventions else ()
            return self._report("correct", Phrase("Your code is right"), stated, notes=notes)
        note = Phrase(
            "Mistakes are replayed for plain batch descent, stochastic descent in the file's order "
            "and the normal equation, without an L1 penalty. Here the numbers were only compared "
            "with Thetascope's own run, whose order of rows may differ from yours."
        )
        return self._report(
            "unexplained", Phrase("These numbers cannot be checked"), stated, notes=(note,)
        )

    def _hold_against(self, right: Explanation, theirs: Explanation) -> None:
        """From here on, steps are numbered as Thetascope numbers them."""
        self.printout = aligned(self.problem, theirs, self.printout)
        self.expected = printed_by(self.problem, right, self.printout)

    def _is_right_as_stated(self, found: Explanation) -> bool:
        return not (found.mistakes or found.changed or "slopes-only" in found.conventions)

    def _ranked(self, found: list[Explanation]) -> list[Explanation]:
        """Simplest first, without those that only add to an earlier one."""

        def rank(each: Explanation) -> tuple[float, int]:
            return round(complexity(each, self.problem), 6), self.search.place_of(each.mistakes)

        kept: list[Explanation] = []
        for each in sorted(found, key=rank):
            if not any(_makes_needless(earlier, each) for earlier in kept):
                kept.append(each)
        return kept

    def _finding(self, found: Explanation) -> Finding:
        return finding_of(self.problem, found, self.printout.needs_steps)

    def _suspects(self, found: list[Explanation]) -> tuple[Finding, ...]:
        """One of each kind, where it makes a difference that a print could show."""
        by_kinds: dict[tuple[str, ...], Finding] = {}
        for finding in map(self._finding, found):
            by_kinds.setdefault(tuple(finding.kinds), finding)
        return tuple(by_kinds.values())[:_MOST_SUSPECTS]

    def _correct(self, right: Explanation, found: list[Explanation]) -> Report:
        headline = Phrase("Your code is right")
        if right.changed:
            headline = Phrase("Your code is right, but it did not run as stated")
        notes = [*self._finding(right).remarks]
        notes += surprises(self.problem, right, self.printout.needs_steps)
        hidden = self._suspects([each for each in found if self._is_hidden(each, right)])
        if hidden:
            notes.append(
                Phrase(
                    "Some mistakes would print the same here, so these numbers do not "
                    "rule them out."
                )
            )
        self._hold_against(right, right)
        return self._report(
            "correct", headline, right, suspects=hidden, notes=tuple(notes), asks=bool(hidden)
        )

    def _is_hidden(self, found: Explanation, right: Explanation) -> bool:
        """Whether it is a mistake under the same settings, which the first steps would show."""
        same = (found.alpha, found.steps, found.scaling) == (
            right.alpha,
            right.steps,
            right.scaling,
        )
        if not (same and found.mistakes) or found.conventions != right.conventions:
            return False
        theirs, ours = (thetas_at(self.problem, each, np.array([1, 2])) for each in (found, right))
        return not np.allclose(theirs, ours, rtol=1e-9, atol=0)

    def _mistake(self, found: list[Explanation]) -> Report:
        findings = tuple(map(self._finding, found))
        right = corrected(self.problem, found[0])
        self._hold_against(right, found[0])
        if len(findings) == 1:
            return self._report(
                "mistake", Phrase("A known mistake prints these numbers"), right, findings
            )
        headline = Phrase("{count} explanations print these same numbers", count=len(findings))
        return self._report("mistake", headline, right, findings, asks=True)

    def _too_few_digits(self, found: list[Explanation]) -> Report:
        headline = Phrase("Too few digits to tell")
        note = Phrase(
            "Each of these prints such numbers, but so might others. Print at least six digits, "
            "and state α, the number of steps and the scaling."
        )
        if self.evidence.overflowed:
            headline = Phrase("NaN and infinity do not tell which mistake it is")
            note = Phrase(
                "The numbers overflowed, or something was divided by zero. Each of these "
                "would do that."
            )
        suspects = self._suspects(found)
        return self._report(
            "unexplained", headline, self.stated, suspects=suspects, notes=(note,), asks=True
        )

    def _unexplained(self) -> Report:
        self._hold_against(self.stated, self.stated)
        notes = [*self._what_agrees()]
        if self.printout.theta_is_matrix:
            notes.append(
                Phrase(
                    "θ has a column for each row of the data, as happens when an (m, 1) array "
                    "meets an (m,) one."
                )
            )
        if self.problem.plan.settings.start == "random":
            notes.append(
                Phrase("A random start cannot be replayed. Start from zeros, or state the start.")
            )
        notes.append(
            Phrase(
                "Make sure that the data, α, the number of steps, the start and the scaling are "
                "those that the code ran with."
            )
        )
        if self.search.is_cut_short:
            notes.append(
                Phrase(
                    "To stay quick, not every combination was tried. Stating more settings, or "
                    "using fewer rows or features, leaves time for more."
                )
            )
        headline = Phrase("Neither right code nor a known mistake prints these numbers")
        return self._report("unexplained", headline, self.stated, notes=tuple(notes), asks=True)

    def _what_agrees(self) -> list[Phrase]:
        """With right code as stated, part by part."""
        notes = []
        if (theta := self.printout.theta) is not None and len(self.printout.parts) > 1:
            alone = _Inquiry(self.problem, Printout(theta), self.progress)
            found = alone._ranked(alone.search.right_as_stated() + alone.search.single_mistakes())
            if proven := [each for each in found if alone.evidence.supports(each)]:
                words = [mistake.words for mistake in proven[0].mistakes]
                if words:
                    return [
                        Phrase("θ by itself fits a known mistake, but the other numbers do not."),
                        *words,
                    ]
                return [
                    Phrase(
                        "θ is what right code prints, so look at the lines that print the "
                        "other numbers."
                    )
                ]
        for name, series in self.printout.parts.items():
            printed, right = series.figures.values, self.expected[name]
            agrees = np.all(series.figures.printed_by(right, 1e-10 * np.abs(right)), axis=1)
            if (
                len(agrees) > 1
                and agrees[0]
                and not agrees.all()
                and series.steps[agrees.argmin()] > 0
            ):
                step = int(series.steps[agrees.argmin()])
                return [Phrase("The log agrees with right code until step {step:,}.", step=step)]
            if not agrees.all() and np.abs(printed - right).max() < 1e-4 * np.abs(right).max():
                notes = [
                    Phrase(
                        "The first four digits or more are those of right code. So small a "
                        "difference may come from 32-bit floats, or from rounded means and SDs."
                    )
                ]
        return notes

    def _report(
        self,
        verdict: Verdict,
        headline: Phrase,
        right: Explanation,
        findings: tuple[Finding, ...] = (),
        *,
        suspects: tuple[Finding, ...] = (),
        notes: tuple[Phrase, ...] = (),
        asks: bool = False,
    ) -> Report:
        first_steps = None
        has_logged_theta = self.printout.theta is not None and 2 in self.printout.theta.steps
        if asks and not self.problem.solves and not has_logged_theta:
            trial = right if right.alpha is not None else replace(right, alpha=self.stated.alpha)
            if trial.alpha is not None:
                request = Phrase(
                    "Print θ after one step and after two, where mistakes show best. With α = "
                    "{alpha} and {formula}, right code gives:",
                    alpha=typed(trial.alpha),
                    formula=SCALINGS[trial.scaling].formula,
                )
                first_steps = FirstSteps(request, thetas_at(self.problem, trial, np.array([1, 2])))
        comparisons = comparisons_of(self.printout, self.expected)
        return Report(
            self.problem,
            self.printout,
            verdict,
            headline,
            right,
            findings,
            suspects,
            notes,
            comparisons,
            first_steps,
        )


def _makes_needless(earlier: Explanation, later: Explanation) -> bool:
    said, says = ({str(mistake.words) for mistake in each.mistakes} for each in (earlier, later))
    if said == says:
        return True
    if not later.mistakes:  # the same number of steps, only told otherwise
        is_count = [mistake.kind for mistake in earlier.mistakes] == [STEP_COUNT]
        return is_count and (later.alpha, later.steps) == (earlier.alpha, last_step(earlier))
    return bool(said) and said < says and earlier.changed <= later.changed
