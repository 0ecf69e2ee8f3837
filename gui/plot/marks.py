"""The things that a plot can draw. Points are (count × 2) arrays in data coordinates."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from engine.base.arrays import Floats
from gui.base.theme import mix
from gui.plot.frame import NEAR, Frame, is_near, polygon
from gui.plot.ink import Shape, draw_backing, draw_symbol, faded, line_pen, symbol_stamp
from gui.plot.thinning import thinned


class Mark(Protocol):
    def paint(self, painter: QPainter, frame: Frame) -> None: ...


def xy(x: Floats | list[float], y: Floats | list[float]) -> Floats:
    return np.column_stack([x, y]).astype(np.float64, copy=False)


@dataclass(frozen=True, eq=False)
class Line:
    points: Floats
    colour: str
    width: float = 2.0
    opacity: float = 1.0
    dashed: bool = False

    def paint(self, painter: QPainter, frame: Frame) -> None:
        width = self.width * frame.theme.line_scale
        if len(self.points) == 2:
            start, end = self.points.tolist()
            ends = *frame.pixel_of(*start), *frame.pixel_of(*end)
            if all(abs(each) < NEAR for each in ends):
                painter.setPen(self._pen(width or frame.hairline, is_short=True))
                painter.drawLine(QLineF(*ends))
                return
        pixels = frame.pixels(self.points)
        if len(pixels) > 40:
            pixels, is_scribble = thinned(pixels, frame)
            width = 0.0 if is_scribble else width
        pen = self._pen(width or frame.hairline, is_short=len(pixels) <= 40)
        if (self.dashed or frame.vector or not width) and is_near(pixels):
            painter.setPen(pen)
            painter.drawPolyline(polygon(pixels))
        else:
            frame.draw_segments(painter, pen, pixels[:-1], pixels[1:])

    def _pen(self, width: float, is_short: bool) -> QPen:
        # Round ends would overlap where the ink is faint, and they cost more.
        rounded = self.opacity == 1 and not self.dashed and is_short
        return line_pen(self.colour, width, self.opacity, self.dashed, rounded)


@dataclass(frozen=True, eq=False)
class Segments:
    starts: Floats
    ends: Floats
    colour: str
    opacity: float = 1.0

    def paint(self, painter: QPainter, frame: Frame) -> None:
        few = len(self.starts) < 50
        width = frame.theme.line_scale if few else frame.hairline
        pen = line_pen(self.colour, width, self.opacity, dashed=False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, few or not frame.live)
        frame.draw_segments(painter, pen, frame.pixels(self.starts), frame.pixels(self.ends))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@dataclass(frozen=True, eq=False)
class Dots:
    points: Floats
    colour: str
    size: float = 9.0
    shape: Shape = "dot"
    opacity: float = 1.0

    def paint(self, painter: QPainter, frame: Frame) -> None:
        size = self.size * math.sqrt(frame.theme.line_scale)
        style = (self.shape, self.colour, self.opacity, size, frame.theme.card)
        if self.points.size == 2:
            x, y = frame.pixel_of(*self.points.ravel().tolist())
            if abs(x) < NEAR and abs(y) < NEAR:
                draw_symbol(painter, x, y, *style)
            return
        pixels = frame.pixels(self.points.reshape(-1, 2))
        pixels = pixels[frame.sees(pixels)]
        if frame.vector:
            for x, y in pixels.tolist():
                draw_symbol(painter, x, y, *style)
            return
        ratio = painter.device().devicePixelRatioF()
        stamp = symbol_stamp(ratio, *style)
        corners = np.round(pixels * ratio).astype(np.int64) - stamp.width() // 2
        painter.save()
        painter.scale(1 / ratio, 1 / ratio)  # to the screen's own pixels, like the stamp
        draw = painter.drawPixmap
        for x, y in zip(*corners.T.tolist(), strict=True):
            draw(x, y, stamp)
        painter.restore()


@dataclass(frozen=True, eq=False)
class Area:
    """A tinted shape, from its outline."""

    points: Floats
    colour: str
    opacity: float = 0.15

    def paint(self, painter: QPainter, frame: Frame) -> None:
        pixels = frame.pixels(self.points)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(faded(self.colour, self.opacity))
        painter.drawPolygon(polygon(pixels[np.isfinite(pixels).all(axis=1)].clip(-3e4, 3e4)))


@dataclass(frozen=True, eq=False)
class Squares:
    """A square on each upright segment, reaching towards the middle of the plot."""

    starts: Floats
    ends: Floats
    colour: str

    def paint(self, painter: QPainter, frame: Frame) -> None:
        starts, ends = frame.pixels(self.starts), frame.pixels(self.ends)
        heights = np.nan_to_num(np.column_stack([starts[:, 1], ends[:, 1]])).clip(-4e3, 4e3)
        sides, x = np.ptp(heights, axis=1), starts[:, 0].clip(-4e3, 4e3)
        lefts = np.where(x > frame.size[0] / 2, x - sides, x)
        is_few = len(sides) < 50
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, not frame.live)
        painter.setPen(line_pen(self.colour, frame.hairline, 0.45 if is_few else 0.2, False))
        painter.setBrush(faded(self.colour, 0.13 if is_few else 0.04))
        boxes = np.column_stack([lefts, heights.min(axis=1), sides, sides]).tolist()
        painter.drawRects([QRectF(*box) for box in boxes])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)


@dataclass(frozen=True, eq=False)
class Arrow:
    start: Floats
    end: Floats
    colour: str
    dashed: bool = False

    def paint(self, painter: QPainter, frame: Frame) -> None:
        points = np.array([self.start, self.end])
        tail, tip = frame.pixels(points)
        length = math.hypot(*(tip - tail))
        if not length > 7:
            return
        Line(points, self.colour, 1.6, dashed=self.dashed).paint(painter, frame)
        if frame.sees(tip) and length < 1e5:
            back = (tail - tip) / length * min(length * 0.6, 9 * frame.theme.line_scale**0.5)
            side = back[::-1] * (0.42, -0.42)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(self.colour))
            corners = np.array([tip - back / 6, tip + back + side, tip + back - side])
            painter.drawPolygon(polygon(corners))


@dataclass(frozen=True, eq=False)
class Label:
    """Plain text beside a point, kept inside the plot."""

    point: Floats
    text: str
    colour: str
    offset: tuple[float, float] = (0.0, 0.0)  # pixels; text runs away from the point
    boxed: bool = False
    hint: bool = False  # of something to do, so pictures leave it out

    def paint(self, painter: QPainter, frame: Frame) -> None:
        anchor = frame.pixels(np.array(self.point, dtype=np.float64))
        if not frame.sees(anchor) or (self.hint and not frame.live):
            return
        extent = painter.fontMetrics().size(0, self.text)
        size = np.array([extent.width() + 8.0, extent.height() + 2.0])
        corner = anchor + self.offset + size * (np.sign(self.offset) - 1) / 2
        box = QRectF(*np.clip(corner, 0, np.maximum(frame.size - size, 0)), *size)
        if self.boxed:
            draw_backing(painter, box, frame)
        painter.setPen(QColor(self.colour))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, self.text)


@dataclass(frozen=True, eq=False)
class Bands:
    """Nested outlines, innermost first, shaded from the valley's colour to the ridge's."""

    outlines: Callable[[Frame], Floats]
    outline_every: int = 1
    ridge_at: int = 13  # a fixed ring, so that the shades do not flicker as rings come and go

    def paint(self, painter: QPainter, frame: Frame) -> None:
        theme = frame.theme
        shapes = [polygon(outline) for outline in frame.pixels(self.outlines(frame))]
        # Fills are far quicker with hard edges, and the lines drawn over them hide those.
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        for k in reversed(range(len(shapes))):
            band = QPainterPath()  # PySide's drawConvexPolygon takes ten times as long
            band.addPolygon(shapes[k])
            depth = min(k / self.ridge_at, 1) ** 1.3
            painter.fillPath(band, mix(theme.valley, theme.ridge, depth))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(theme.contour), frame.hairline))
        for shape in shapes[:: -self.outline_every]:
            painter.drawPolyline(shape)
