"""Each page of each lesson, the runs that it leads to, and the means to check its words."""

import re
from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from engine.advice.advice import advise
from engine.data.table import Table
from engine.descent.descent import fit
from engine.descent.run import Run
from engine.model.equation import coefficients_of
from engine.settings.settings import Settings
from engine.setups.lessons import lessons
from engine.setups.questions import Question
from engine.setups.setup import Page
from engine.setups.setup_file import read_setup

LESSONS = dict(enumerate(map(read_setup, lessons()), 1))
# For each goal: a change that falls short of it, and one that meets it.
GOAL_MOVES = {
    "1.2": ({"hand_line": (1000.0, 30.0)}, {"hand_line": (1700.0, 29.0)}),
    "2.4": ({"scaling": "minmax"}, {"scaling": "zscore"}),
    "5.2": ({"alpha": 0.3}, {"alpha": 0.7}),
    "6.4": ({"scaling": "zscore"}, {"scaling": "zscore", "alpha": None}),
    "8.3": ({"solver": "minibatch"}, {"solver": "normal"}),
    "9.1": ({"degree": 2}, {"degree": 3}),
    "9.3": ({"l2": 10.0}, {"l2": 0.1}),
    "10.2": ({"exclude": (0,)}, {"exclude": (2,)}),
    "12.3": ({"degree": 6}, {"degree": 3}),
    "12.4": ({"l2": 1.0}, {"l2": "cv"}),
}


@dataclass(frozen=True, eq=False)
class OpenPage:
    page: Page
    table: Table

    @property
    def question(self) -> Question:
        return self.page.question

    @property
    def texts(self) -> list[str]:
        question = self.question
        asked = question.prompt, *question.choices, question.hint, question.explanation
        return [self.page.text, *asked]

    @property
    def settings(self) -> Settings:
        return self.page.stage.settings

    @property
    def run(self) -> Run:
        return self.after()

    @property
    def pinned(self) -> list[Run]:
        return [_fit(self.table, pin.settings) for pin in self.page.stage.pins]

    def after(self, **changes) -> Run:
        return _fit(self.table, replace(self.settings, **changes))

    def after_pressing(self, label: str) -> Run:
        """The banner must offer a cure with this label."""
        cures = {cure.label: cure for cure in advise(self.run).cures}
        return self.after(**cures[label].changes)

    def column(self, name: str):
        return self.table.column(name).values


PAGES = {
    f"{lesson}.{number}": OpenPage(page, setup.data.at(page.data).table)
    for lesson, setup in LESSONS.items()
    for number, page in enumerate(setup.pages, 1)
}
_fit = cache(fit)


@dataclass(frozen=True)
class Answer:
    """The right choice's text, or the right number, as a check has worked it out."""

    value: str | float


def checks(place):
    """Makes a test of a page's check. The place is the lesson's number and the page's.

    A check asserts the claims made in words. It yields its Answer, and each phrase that holds a
    number, with the number worked out afresh. The page must hold those phrases, and no other
    number outside its formulas.
    """

    def as_test(check):
        def test():
            page = PAGES[place]
            found = list(check(page))
            _check_answer(page.question, [each for each in found if isinstance(each, Answer)])
            _check_phrases(page, [each for each in found if isinstance(each, str)])

        return test

    return as_test


def _check_answer(question, answers):
    if question.kind == "choice":
        assert answers == [Answer(question.choices[question.right_choice])]
    elif question.kind == "number":
        (answer,) = answers
        assert abs(answer.value - question.value) <= min(question.tolerance, 0.5)


def _check_phrases(page, phrases):
    unchecked = re.sub(r"\$\$.+?\$\$|\bL[12]\b", "…", "\n".join(page.texts))
    for phrase in phrases:
        whole = re.compile(rf"(?<![0-9−]){re.escape(phrase)}(?![.,]?[0-9])")
        unchecked, found = whole.subn("…", unchecked, count=1)
        assert found, f"“{phrase}” is not in: {unchecked}"
    assert not re.search("[0-9]", unchecked), f"a number has no check in: {unchecked}"


def costs(run: Run):
    return run.bowl.minimum + run.excess


def r2(run: Run) -> float:
    return run.bowl.r2(run.theta)


def coefficients(run: Run, theta=None) -> dict[str, float]:
    """In the table's units, at the end of the run unless θ is given."""
    intercept, slopes = coefficients_of(run.bowl, run.theta if theta is None else theta)
    return {"intercept": intercept, **slopes}


def predictions(run: Run, theta):
    """For every row of the table, where each term is a plain column."""
    design = run.bowl.design
    columns = [design.table.column(name).values for name in design.inputs]
    return np.column_stack([np.ones(design.table.rows), *columns]) @ run.bowl.unscaled(theta)


def steps_to_converge(run: Run) -> str:
    assert run.verdict == "converged"
    return f"{run.last_step:,}"


def crosses_the_valley(run: Run, steps: int) -> bool:
    """Each of the first steps lands on the other side of the steepest direction."""
    sides = (run.thetas[: steps + 1] - run.bowl.optimum) @ run.bowl.axes[1][0]
    return bool((sides[1:] * sides[:-1] < 0).all())


def winding(run: Run) -> float:
    """The path's length over the distance between its ends: 1 for a straight one."""
    length = np.linalg.norm(np.diff(run.thetas, axis=0), axis=1).sum()
    return float(length / np.linalg.norm(run.theta - run.thetas[0]))
