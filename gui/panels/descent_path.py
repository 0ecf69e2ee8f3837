"""What one bowl shows: the runs on their way over it, or the line that is fitted by hand."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.descent.inspection import StepDetail
from engine.descent.run import Run
from engine.geometry.constraint import has_constraint
from engine.geometry.hand_fit import HandFit
from engine.geometry.paths import drawn_length
from engine.setups.source import Data
from engine.setups.views import Views
from gui.plot.marks import Dots, Line, Mark

_RECENT = 24  # steps of a long, noisy path that are drawn in full strength


@dataclass(frozen=True, eq=False)
class DescentPath:
    run: Run
    colour: str
    index: int  # in the run's trace, at or before θ
    theta: Floats


@dataclass(frozen=True, eq=False)
class BowlScene:
    descents: list[DescentPath]  # the first one leads
    views: Views
    caption: str
    source: Data | None  # the same through all edits of the data
    is_own: bool = False  # the session's run leads, and not a pinned one
    detail: StepDetail | None = None
    hand: HandFit | None = None
    selected_row: int | None = None

    @property
    def leader(self) -> DescentPath:
        return self.descents[0]

    @property
    def shows_constraint(self) -> bool:
        views = self.views
        is_wanted = views.constraint and not views.answers_hidden and self.hand is None
        return is_wanted and has_constraint(self.leader.run.bowl)

    @property
    def lengths(self) -> list[int]:
        """How much of each run's trace to draw."""
        if self.hand is not None:
            return [1 for _ in self.descents]
        lengths = [
            drawn_length(descent.run, descent.index if descent is self.leader else 0)
            for descent in self.descents
        ]
        if self.views.answers_hidden:
            return [min(n, each.index + 1) for n, each in zip(lengths, self.descents, strict=True)]
        return lengths


def travelled(descent: DescentPath, path: Floats, head: Floats) -> list[Mark]:
    """The path so far. `path` is the whole trace, as it is drawn."""
    so_far = np.vstack([path[: descent.index + 1], head])
    marks: list[Mark]
    if descent.run.plan.noisy and len(so_far) > 4 * _RECENT:
        marks = [Line(so_far, descent.colour, 0, 0.6), Line(so_far[-_RECENT:], descent.colour, 1.8)]
    else:
        marks = [Line(so_far, descent.colour, 2.2), Dots(so_far[:60], descent.colour, 5.5)]
    return [*marks, Dots(head, descent.colour, 12)]
