"""From data coordinates to pixels, and from arrays to what QPainter takes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPolygonF

from engine.base.arrays import Bools, Floats
from gui.base.theme import Theme

_MARGIN = 20.0  # pixels beyond the edge that still count as in view
_NEAR = 4_000.0


@dataclass(frozen=True, eq=False)
class Frame:
    low: Floats  # the view's corners, in data coordinates
    high: Floats
    size: Floats  # in pixels
    theme: Theme
    vector: bool = False  # painting to SVG or PDF, where shortcuts for speed would show
    live: bool = True  # on screen, and not in a picture

    @property
    def hairline(self) -> float:
        """Width 0 is Qt's quickest line, one dot wide, which would vanish from a sharp picture."""
        return 0.0 if self.live else 0.7

    @cached_property
    def _mapping(self) -> tuple[Floats, Floats]:
        top_left = np.array([self.low[0], self.high[1]])
        return top_left, self.size / (self.high - self.low) * (1, -1)

    def pixels(self, points: Floats) -> Floats:
        top_left, scale = self._mapping
        with np.errstate(over="ignore", invalid="ignore"):
            return (points - top_left) * scale

    def sees(self, pixels: Floats) -> Bools:
        inside = (pixels > -_MARGIN) & (pixels < self.size + _MARGIN)
        return inside[..., 0] & inside[..., 1]

    def clipped(self, starts: Floats, ends: Floats) -> Floats:
        """Segments in pixels (count × 4), cut to the view. Qt mishandles far-off coordinates."""
        whole = np.concatenate([starts, ends], axis=1)
        if is_near(whole):
            return whole
        with np.errstate(all="ignore"):
            # Measure from the nearer end, or its place would be lost in rounding.
            swap = (np.abs(ends).sum(axis=1) < np.abs(starts).sum(axis=1))[:, None]
            starts, ends = np.where(swap, ends, starts), np.where(swap, starts, ends)
            along = ends - starts
            edges = (-_MARGIN - starts) / along, (self.size + _MARGIN - starts) / along
            enter = np.maximum(np.minimum(*edges).max(axis=1), 0)[:, None]
            leave = np.minimum(np.maximum(*edges).min(axis=1), 1)[:, None]
            cut = np.hstack([starts + enter * along, starts + leave * along])
            return cut[(enter < leave)[:, 0] & (np.abs(cut) < 1e5).all(axis=1)]


def is_near(pixels: Floats) -> bool:
    """Near enough to the view for Qt to do the clipping."""
    return bool(np.abs(pixels).max(initial=0) < _NEAR)


def polygon(pixels: Floats) -> QPolygonF:
    shape = pg.functions.create_qpolygonf(len(pixels))
    pg.functions.ndarray_from_qpolygonf(shape)[:] = pixels
    return shape


def draw_segments(painter: QPainter, segments: Floats) -> None:
    """One call for all of them; separate segments paint ten times faster than one wide path."""
    if len(segments):
        lines = PrimitiveArray(QLineF, 4)
        lines.resize(len(segments))
        lines.ndarray()[:] = segments
        painter.drawLines(*lines.drawargs())
