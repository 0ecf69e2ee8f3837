"""A learner's path and the right one, laid on a plane through the bowl."""

import math
from dataclasses import replace

import numpy as np

from engine.base.arrays import Floats
from engine.check.demonstration import Demonstration
from engine.geometry.paths import view_of
from engine.geometry.plane import Plane
from engine.setups.views import Views

_FURTHEST = 9  # times the start's J − J*; a path that climbs higher leaves the view


class CheckPaths:
    def __init__(self, shown: Demonstration, views: Views) -> None:
        bowl = shown.bowl
        self.plane = plane = Plane(bowl, replace(views, plane=_telling_pair(shown)))
        self.slice = plane.slice_through(bowl.optimum)
        self.steps, self.descends = shown.steps, shown.descends
        self.optimum, self.right = plane.place(bowl.optimum), plane.place(shown.right)
        self.theirs = None if shown.theirs is None else plane.place(shown.theirs)
        self.printed = None if shown.printed is None else plane.place(shown.printed)
        ceiling = _FURTHEST * max(float(bowl.excess(shown.right[0])), float(bowl.sds[-1]) ** 2)

        def in_view(thetas: Floats) -> Floats:
            is_low = np.logical_and.accumulate(bowl.excess(thetas) <= ceiling)
            return plane.place(thetas[: max(1, int(is_low.sum()))])

        held = [
            in_view(path) for path in (shown.right, shown.theirs) if path is not None and len(path)
        ]
        if shown.printed is not None and bowl.excess(shown.printed) <= 100 * ceiling:
            held.append(plane.place(shown.printed[None]))
        self.view = view_of(plane, held)

    def index_at(self, share: float) -> int:
        """Early steps, where paths part, get as much time as all the later ones."""
        step = math.expm1(share * math.log1p(self.steps[-1]))
        return int(np.searchsorted(self.steps, step + 0.5, side="right")) - 1


def _telling_pair(shown: Demonstration) -> tuple[int, int] | None:
    """The two θ in which the paths differ most; None leaves the choice to the plane."""
    bowl = shown.bowl
    if shown.theirs is None or bowl.design.size <= 2:
        return None
    length = min(len(shown.theirs), len(shown.right))
    gaps = np.abs(shown.theirs[:length] - shown.right[:length]).max(axis=0, initial=0)
    first, second = sorted(np.argsort(-gaps * np.hypot(bowl.sds, bowl.means)[:-1])[:2].tolist())
    return first, second
