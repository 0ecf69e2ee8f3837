"""From data coordinates to pixels, and from arrays to what QPainter takes."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from pyqtgraph.Qt.internals import PrimitiveArray
from PySide6.QtCore import QLineF
from PySide6.QtGui import QPainter, QPolygonF

from engine.arrays import Bools, Floats
from gui.theme import Theme

_MARGIN = 20.0  # pixels beyond the edge that still count as in view


@dataclass(frozen=True, eq=False)
class Frame:
    low: Floats  # the view's corners, in data coordinates
    high: Floats
    size: Floats  # in pixels
    theme: Theme
    vector: bool = False  # painting to SVG or PDF, where shortcuts for speed would show
    live: bool = True  # on screen, and not in a picture

    def pixels(self, points: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            placed = (points - self.low) * (self.size / (self.high - self.low))
            placed[..., 1] = self.size[1] - placed[..., 1]
        return placed

    def sees(self, pixels: Floats) -> Bools:
        inside = (pixels > -_MARGIN) & (pixels < self.size + _MARGIN)
        return inside[..., 0] & inside[..., 1]

    def clipped(self, starts: Floats, ends: Floats) -> Floats:
        """Segments in pixels (count × 4), cut to the view. Qt mishandles far-off coordinates."""
        start_seen, end_seen = self.sees(starts), self.sees(ends)
        if start_seen.all() and end_seen.all():
            return np.hstack([starts, ends])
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
