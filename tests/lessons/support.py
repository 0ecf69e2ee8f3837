"""Each page of each lesson, with the runs that its stage and its **Try** lead to."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from engine.advice.advice import advise
from engine.data.table import Table
from engine.descent.descent import fit
from engine.descent.run import Run
from engine.model.equation import coefficients_of, unscaled
from engine.settings.settings import Settings
from engine.setups.lessons import lessons
from engine.setups.setup import Page
from engine.setups.setup_file import read_setup

LESSONS = dict(enumerate(map(read_setup, lessons()), 1))


@dataclass(frozen=True, eq=False)
class OpenPage:
    lesson: int
    page: Page

    @property
    def table(self) -> Table:
        return LESSONS[self.lesson].data.table

    @property
    def settings(self) -> Settings:
        return self.page.stage.settings

    @property
    def run(self) -> Run:
        return self.after()

    @property
    def pinned(self) -> list[Run]:
        return [_fit(self.lesson, pin.settings) for pin in self.page.stage.pins]

    def after(self, **changes) -> Run:
        return _fit(self.lesson, replace(self.settings, **changes))

    def after_pressing(self, label: str) -> Run:
        """The banner must offer a cure with this label."""
        cures = {cure.label: cure for cure in advise(self.run).cures}
        return self.after(**cures[label].changes)

    def column(self, name: str):
        return self.table.column(name).values


PAGES = {
    f"{lesson}.{number}": OpenPage(lesson, page)
    for lesson, setup in LESSONS.items()
    for number, page in enumerate(setup.pages, 1)
}


@cache
def _fit(lesson: int, settings: Settings) -> Run:
    return fit(LESSONS[lesson].data.table, settings)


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
    return np.column_stack([np.ones(design.table.rows), *columns]) @ unscaled(run.bowl, theta)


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
