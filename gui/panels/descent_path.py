"""A run on its way over a bowl."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.descent.run import Run
from gui.plot.marks import Dots, Line, Mark

_STAGE = 25  # in J, so five times as wide
_RECENT = 24  # steps of a long, noisy path that are drawn in full strength


@dataclass(frozen=True, eq=False)
class DescentPath:
    run: Run
    colour: str
    index: int  # in the run's trace, at or before θ
    theta: Floats

    def drawn_length(self, leading: bool) -> int:
        """How much of the trace to draw. A runaway shows in stages, each some times wider."""
        excess = self.run.excess
        if self.run.verdict != "diverged":
            return len(excess)
        ceiling = _STAGE * max(float(excess[0]), 1e-300)
        while leading and ceiling < excess[: self.index + 2].max():
            ceiling *= _STAGE
        beyond = np.flatnonzero(excess > ceiling)
        return max(int(beyond[0]), 2) if len(beyond) else len(excess)


def travelled(descent: DescentPath, path: Floats, head: Floats) -> list[Mark]:
    """The path so far. `path` is the whole trace, as it is drawn."""
    so_far = np.vstack([path[: descent.index + 1], head])
    marks: list[Mark]
    if descent.run.plan.noisy and len(so_far) > 4 * _RECENT:
        marks = [Line(so_far, descent.colour, 0, 0.6), Line(so_far[-_RECENT:], descent.colour, 1.8)]
    else:
        marks = [Line(so_far, descent.colour, 2.2), Dots(so_far[:60], descent.colour, 5.5)]
    return [*marks, Dots(head, descent.colour, 12)]
