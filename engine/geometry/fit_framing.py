"""The extent of the fit plot, which holds still while its data is edited."""

import numpy as np

from engine.base.arrays import Floats
from engine.data.table import Table
from engine.geometry.extent import Extent, heightened, holds, joined, padded, still_serves
from engine.problem.bowl import Bowl

_EMPTY = np.array([-0.3, -0.3]), np.array([10.3, 10.3])


class FitFraming:
    def __init__(self) -> None:
        self.extent: Extent = _EMPTY
        self._is_set = False
        self._table: Table | None = None
        self._wanted: Extent | None = None
        self._is_edit = False

    def follow(self, bowl: Bowl, places: Floats, shows_start: bool) -> None:
        """Take note of new data or a new model."""
        before, self._table = self._table, bowl.design.table
        self._is_edit = self._is_set and self._table is not before
        if before is not None and self._table.rows < before.rows:
            self._is_edit = False  # an outlier may have gone
        low, high = padded(_finite(places))
        flat = bowl.unscaled(np.zeros(bowl.design.size))[0] if bowl.design.intercept else 0.0
        span = high[1] - low[1]
        if shows_start and not self._is_edit and 0 < low[1] - flat < 0.6 * span:
            low[1] = flat - 0.04 * span  # so that the line of θ = 0 shows
        self._wanted = low, high

    def settle(self, may_shrink: bool) -> None:
        """Move to what `follow` found, unless the present extent will do."""
        wanted, self._wanted = self._wanted, None
        if wanted is None:
            return
        if self._is_set and (self._is_edit or not may_shrink):
            self._grow_to(wanted)
        elif not (self._is_set and still_serves(self.extent, wanted)):
            self.extent, self._is_set = wanted, True

    def hold(self, places: Floats) -> None:
        """Grow, if need be, to hold these. The extent of an empty plot serves where it can."""
        if len(places := _finite(places)):
            is_inside = ((self.extent[0] < places) & (places < self.extent[1])).all()
            if not is_inside:
                self.extent = self.widened_to(places) if self._is_set else padded(places)
        self._is_set = True

    def widened_to(self, places: Floats) -> Extent:
        room = 0.06 * np.ptp(np.vstack([*self.extent, places]), axis=0)
        low, high = np.atleast_2d(places).min(axis=0), np.atleast_2d(places).max(axis=0)
        wanted = low - room, high + room
        return self.extent if holds(self.extent, wanted) else joined(self.extent, wanted)

    def heightened_to(self, heights: Floats) -> Extent:
        return heightened(self.extent, heights)

    def _grow_to(self, wanted: Extent) -> None:
        if not holds(self.extent, wanted):
            self.extent = joined(self.extent, wanted)


def _finite(places: Floats) -> Floats:
    return places[np.isfinite(places[:, 0]) & np.isfinite(places[:, 1])]
