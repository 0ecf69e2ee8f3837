"""An explanation in words and code."""

from dataclasses import dataclass

from engine.base.numbers import typed
from engine.base.translation import Phrase, tr
from engine.check.kinds import SCALING_CODE, Code
from engine.check.matching import Explanation
from engine.check.mistakes.mistake import Mistake
from engine.check.outputs import theta_text
from engine.check.problem import Problem
from engine.settings.scalings import SCALINGS

_CONVENTIONS = {
    "counts-from-0": Phrase("Its steps are numbered from 0, and printed after the update."),
    "before-the-step": Phrase("It prints what it worked out just before that step's update."),
    "file-units": Phrase("Its θ is in the file's own units, not for the scaled features."),
    "intercept-last": Phrase("It prints the intercept last, as w and then b."),
    "slopes-only": Phrase("It prints the slopes only, without the intercept."),
    "common-factor": Phrase(
        "MATLAB printed a common factor above θ, such as 1.0e+05 *, which was left off."
    ),
    "no-penalty": Phrase("The cost that it prints leaves out the penalty."),
    "rounded-theta": Phrase("The prediction was made from θ as printed, which is rounded."),
    "in-thousands": Phrase("The prediction is multiplied by 1,000."),
    "in-ten-thousands": Phrase("The prediction is multiplied by 10,000."),
    "fitted-scale": Phrase(
        "The prediction is on the fitted scale, with the target's transform not undone."
    ),
}


@dataclass(frozen=True, eq=False)
class Finding:
    """With no mistakes, it is right code under settings other than the stated ones."""

    found: Explanation
    remarks: tuple[Phrase, ...] = ()  # on its settings and its way of printing

    @property
    def kinds(self) -> list[str]:
        return list(dict.fromkeys(mistake.kind.name for mistake in self.found.mistakes))

    @property
    def title(self) -> str:
        titles = dict.fromkeys(str(mistake.kind.title) for mistake in self.found.mistakes)
        return " + ".join(titles) or tr("Right code, run with other settings")

    @property
    def explanation(self) -> str:
        words = [mistake.words for mistake in self.found.mistakes]
        return " ".join(map(str, [*words, *self.remarks]))

    @property
    def summary(self) -> str:
        """The explanation, such that it can stand alone in a list."""
        if self.found.mistakes:
            return self.explanation
        return " ".join([tr("Right code."), *map(str, self.remarks)])

    @property
    def fix(self) -> str:
        fixes = dict.fromkeys(str(mistake.kind.fix) for mistake in self.found.mistakes)
        return " ".join(fixes) or tr(
            "Print α, the number of steps and the start just before the loop."
        )

    @property
    def wrong_code(self) -> Code:
        return _joined([mistake.wrong for mistake in self.found.mistakes])

    @property
    def right_code(self) -> Code:
        return _joined([self._right_code(mistake) for mistake in self.found.mistakes])

    def _right_code(self, mistake: Mistake) -> Code:
        return mistake.right or mistake.kind.right or SCALING_CODE[self.found.scaling]


def _joined(codes: list[Code]) -> Code:
    codes = list(dict.fromkeys(codes))
    return Code("\n\n".join(c.numpy for c in codes), "\n\n".join(c.matlab for c in codes))


def finding_of(problem: Problem, found: Explanation, needs_steps: bool) -> Finding:
    remarks = _settings_remarks(problem, found, needs_steps)
    remarks += convention_remarks(found)
    if found.program.centres_powers and problem.has_centred_powers:
        remarks.append(
            Phrase("Its powers and products are taken about the means, as Thetascope's are.")
        )
    return Finding(found, tuple(remarks))


def convention_remarks(found: Explanation) -> list[Phrase]:
    return [_CONVENTIONS[name] for name in found.conventions]


def _settings_remarks(problem: Problem, found: Explanation, needs_steps: bool) -> list[Phrase]:
    remarks = []
    if problem.scaling is None and found.program.scaling is SCALINGS[found.scaling]:
        formula = SCALINGS[found.scaling].formula
        if found.scaling == "none":
            remarks.append(Phrase("No scaling was stated, and the numbers fit with none."))
        else:
            remarks.append(
                Phrase("No scaling was stated, and the numbers fit {formula}.", formula=formula)
            )
    if found.alpha is None:
        if not problem.solves:
            remarks.append(
                Phrase(
                    "The numbers are those of the exact fit, which the normal equation or a long "
                    "enough run gives."
                )
            )
        return remarks
    if found.fitting_settings == found.tried_settings > 1:
        return remarks  # any would do
    alpha, steps = typed(found.alpha), found.steps
    if "alpha" in found.changed and problem.alpha is not None:
        remarks.append(
            Phrase(
                "It ran with α = {alpha}, not {stated}.", alpha=alpha, stated=typed(problem.alpha)
            )
        )
    elif problem.alpha is None:
        remarks.append(Phrase("No α was stated, and α = {alpha} fits.", alpha=alpha))
    if "steps" in found.changed:
        remarks.append(
            Phrase(
                "The number of steps was {steps:,}, not {stated:,}.",
                steps=steps,
                stated=problem.steps,
            )
        )
    elif problem.steps is None and needs_steps:
        remarks.append(Phrase("No number of steps was stated, and {steps:,} fits.", steps=steps))
    if "start" in found.changed:
        remarks.append(Phrase("It started from θ = {start}.", start=theta_text(found.start)))
    if found.fitting_settings > 1:
        remarks.append(Phrase("At these digits, other settings fit too."))
    return remarks
