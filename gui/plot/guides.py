"""Marks that span the view, whatever the zoom."""

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from gui.plot.axis import Axis
from gui.plot.frame import Frame
from gui.plot.ink import faded


class Cursor:
    """A line from a point down to the axis."""

    def __init__(self, x: float, y: float) -> None:
        self.point = np.array([x, y])

    def paint(self, painter: QPainter, frame: Frame) -> None:
        at, top = frame.pixels(self.point)
        if 0 <= at <= frame.size[0] and top < frame.size[1]:
            painter.setPen(QPen(QColor(frame.theme.faint), 1))
            painter.drawLine(QLineF(round(at) + 0.5, max(top, 0), round(at) + 0.5, frame.size[1]))


class ZeroLines:
    """The lines on which one coordinate is 0."""

    def paint(self, painter: QPainter, frame: Frame) -> None:
        painter.setPen(QPen(faded(frame.theme.muted, 0.55), 1))
        (x, y), (width, height) = np.round(frame.pixels(np.zeros(2))) + 0.5, frame.size
        if 0 < x < width:
            painter.drawLine(QLineF(x, 0, x, height))
        if 0 < y < height:
            painter.drawLine(QLineF(0, y, width, y))


class GridLines:
    """Faint lines at the ticks."""

    def __init__(self, axes: tuple[Axis, Axis]) -> None:
        self._axes = axes

    def paint(self, painter: QPainter, frame: Frame) -> None:
        painter.setPen(QPen(QColor(frame.theme.grid), 1))
        for k, axis in enumerate(self._axes):
            for tick in axis.ticks_between(frame.low[k], frame.high[k], frame.size[k]):
                at = round(frame.pixels(np.array([tick, tick]))[k]) + 0.5
                ends = (0, at, frame.size[0], at) if k else (at, 0, at, frame.size[1])
                painter.drawLine(QLineF(*ends))
