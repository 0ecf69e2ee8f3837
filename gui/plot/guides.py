"""Marks that span the view, whatever the zoom."""

import numpy as np
from PySide6.QtCore import QLineF
from PySide6.QtGui import QColor, QPainter, QPen

from gui.plot.axis import Axis
from gui.plot.frame import Frame


class Cursor:
    """A line from the top of the view to the bottom."""

    def __init__(self, x: float) -> None:
        self.x = x

    def paint(self, painter: QPainter, frame: Frame) -> None:
        at = frame.pixels(np.array([self.x, 0.0]))[0]
        if 0 <= at <= frame.size[0]:
            painter.setPen(QPen(QColor(frame.theme.faint), 1))
            painter.drawLine(QLineF(round(at) + 0.5, 0, round(at) + 0.5, frame.size[1]))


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
