"""Pens, colours and symbols, made once and shared."""

import math
from functools import lru_cache
from typing import Literal

import numpy as np
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap

from gui.plot.frame import Frame, polygon

Shape = Literal["dot", "ring", "halo", "star", "diamond", "cross"]


@lru_cache(maxsize=256)
def line_pen(
    colour: str, width: float, opacity: float, dashed: bool, rounded: bool = False
) -> QPen:
    ends = Qt.PenCapStyle.RoundCap if rounded else Qt.PenCapStyle.FlatCap
    pen = QPen(faded(colour, opacity), width, c=ends, j=Qt.PenJoinStyle.RoundJoin)
    if dashed:
        pen.setDashPattern([4, 3])
    return pen


@lru_cache(maxsize=256)
def faded(colour: str, opacity: float) -> QColor:
    faint = QColor(colour)
    faint.setAlphaF(opacity)
    return faint


def draw_backing(painter: QPainter, box: QRectF, frame: Frame) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(faded(frame.theme.card, 0.86))
    painter.drawRoundedRect(box, 4, 4)


def draw_symbol(
    painter: QPainter,
    x: float,
    y: float,
    shape: Shape,
    colour: str,
    opacity: float,
    size: float,
    paper: str,
) -> None:
    ink, radius = faded(colour, opacity), size / 2
    if shape == "cross":
        painter.setPen(QPen(ink, 2.2, c=Qt.PenCapStyle.RoundCap))
        arm = 0.8 * radius
        for rise in (arm, -arm):
            painter.drawLine(QPointF(x - arm, y - rise), QPointF(x + arm, y + rise))
        return
    painter.setPen(QPen(QColor(paper), 1.0) if size > 6.5 and opacity > 0.5 else Qt.PenStyle.NoPen)
    painter.setBrush(ink)
    if shape in ("ring", "halo"):
        painter.setPen(QPen(ink, 1.6))
        painter.setBrush(faded(paper, 0.75 if shape == "ring" else 0))
    if shape in ("dot", "ring", "halo"):
        painter.drawEllipse(QPointF(x, y), radius, radius)
        return
    reach = radius * np.array([1.0, 0.45] * 5 if shape == "star" else [1.2] * 4)
    angles = np.linspace(0, 2 * np.pi, len(reach), endpoint=False)
    painter.drawPolygon(
        polygon(np.column_stack([x + reach * np.sin(angles), y - reach * np.cos(angles)]))
    )


@lru_cache(maxsize=64)
def symbol_stamp(
    ratio: float, shape: Shape, colour: str, opacity: float, size: float, paper: str
) -> QPixmap:
    side = 2 * math.ceil((size * 0.6 + 1) * ratio)
    stamp = QPixmap(side, side)
    stamp.fill(Qt.GlobalColor.transparent)
    with QPainter(stamp) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(ratio, ratio)
        middle = side / 2 / ratio
        draw_symbol(painter, middle, middle, shape, colour, opacity, size, paper)
    return stamp
