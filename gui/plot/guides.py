"""Marks that span the view, whatever the zoom."""

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from gui.plot.axis import Axis
from gui.plot.frame import Frame


class Cursor:
    """A line from a point down to the axis."""

    def __init__(self, x: float, y: float) -> None:
        self.point = np.array([x, y])

    def paint(self, painter: QPainter, frame: Frame) -> None:
        at, top = frame.pixels(self.point)
        if 0 <= at <= frame.size[0] and top < frame.size[1]:
            painter.setPen(QPen(QColor(frame.theme.faint), 1))
            painter.drawLine(QLineF(round(at) + 0.5, max(top, 0), round(at) + 0.5, frame.size[1]))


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
