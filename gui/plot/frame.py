"""From data coordinates to pixels, and from arrays to what QPainter takes."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QByteArray, QDataStream, QLineF
from PySide6.QtGui import QPainter, QPen, QPolygonF

from engine.base.arrays import Bools, Floats
from gui.base.theme import Theme

_MARGIN = 20.0  # pixels beyond the edge that still count as in view
NEAR = 4_000.0  # pixels; up to here Qt can do the clipping
_FEW_SEGMENTS = 50  # fewer are drawn sooner than the curve item can be given them
_SMOOTH = QPainter.RenderHint.Antialiasing


@dataclass(frozen=True, eq=False)
class Frame:
    low: Floats  # the view's corners, in data coordinates
    high: Floats
    size: Floats  # in pixels
    theme: Theme
    curve: pg.PlotCurveItem  # paints the lines of every mark; see `draw_segments`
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

    def pixel_of(self, x: float, y: float) -> tuple[float, float]:
        """For a single point, plain floats are many times quicker than arrays."""
        left, top, across, down = self._plain_mapping
        return (x - left) * across, (y - top) * down

    @cached_property
    def _plain_mapping(self) -> list[float]:
        return np.concatenate(self._mapping).tolist()

    @property
    def pixel(self) -> Floats:
        """The width and height of one, in data coordinates."""
        return (self.high - self.low) / np.maximum(self.size, 1)

    def snapped(self, point: Floats) -> Floats:
        """Kept in view, and with no more digits than a pixel can tell apart."""
        inset = 5 * self.pixel
        return self.rounded(np.clip(point, self.low + inset, self.high - inset))

    def nudged(self, point: Floats, pixels: Floats) -> Floats:
        """Moved to the right and up. A coordinate that does not move keeps all its digits."""
        return np.where(pixels == 0, point, self.rounded(point + pixels * self.pixel))

    def rounded(self, point: Floats) -> Floats:
        places = -np.floor(np.log10(self.pixel))
        return np.array([round(x, int(n)) for x, n in zip(point.tolist(), places, strict=True)])

    def sees(self, pixels: Floats) -> Bools:
        inside = (pixels > -_MARGIN) & (pixels < self.size + _MARGIN)
        return inside[..., 0] & inside[..., 1]

    def draw_segments(self, painter: QPainter, pen: QPen, starts: Floats, ends: Floats) -> None:
        """Between pixels. Separate segments paint ten times faster than one wide path.

        The curve item is no part of the scene: painting it from here keeps the order of the marks,
        and their layer's cache.
        """
        segments = self._clipped(starts, ends)
        if len(segments) < _FEW_SEGMENTS:
            painter.setPen(pen)
            painter.drawLines([QLineF(*segment) for segment in segments.tolist()])
        else:
            x, y = segments.reshape(-1, 2).T
            self.curve.setData(x=x, y=y, pen=pen, antialias=painter.testRenderHint(_SMOOTH))
            self.curve.paint(painter, None, None)

    def _clipped(self, starts: Floats, ends: Floats) -> Floats:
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
    return bool(np.abs(pixels).max(initial=0) < NEAR)


def segment_curve() -> pg.PlotCurveItem:
    curve = pg.PlotCurveItem(connect="pairs", skipFiniteCheck=True)
    curve.setSegmentedLineMode("on")
    return curve


def polygon(pixels: Floats) -> QPolygonF:
    """Read from bytes, which is thirty times quicker than making a QPointF of each corner."""
    content = QByteArray(len(pixels).to_bytes(4, "big") + pixels.astype(">f8").tobytes())
    shape = QPolygonF()
    QDataStream(content) >> shape
    return shape
