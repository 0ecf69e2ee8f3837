"""Marks that sit in a corner of the plot, whatever the view."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.arrays import Floats
from gui.plot.frame import Frame
from gui.plot.marks import Dots, Line, Shape, draw_backing, xy

_SWATCH = 20
_PAD = 5
Corner = tuple[int, int]
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (0, 0), (1, 0), (0, 1), (1, 1)


@dataclass(frozen=True)
class Key:
    text: str
    colour: str
    style: Literal["line", "dashed", "none"] | Shape = "line"


@dataclass(frozen=True, eq=False)
class Legend:
    keys: list[Key]
    corners: tuple[Corner, ...] = (TOP_LEFT,)  # it takes the one that hides least of `avoid`
    avoid: Floats | None = None

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not self.keys:
            return
        metrics = painter.fontMetrics()
        pitch, (width, height) = metrics.height(), frame.size
        keys = self.keys[: max(1, int((height - 3 * _PAD) // pitch))]
        indent = _SWATCH + _PAD if any(key.style != "none" for key in keys) else 0
        room = int(width * 0.5 if indent else width - 4 * _PAD)
        texts = [
            metrics.elidedText(" ".join(key.text.splitlines()), Qt.TextElideMode.ElideRight, room)
            for key in keys
        ]
        wide = max(map(metrics.horizontalAdvance, texts)) + indent + 2 * _PAD
        tall = len(keys) * pitch + _PAD
        left, top = self._place(np.array([wide, tall]), frame)
        draw_backing(painter, QRectF(left, top, wide, tall), frame)
        screen = Frame(np.zeros(2), frame.size, frame.size, frame.theme, frame.vector)
        for k, (key, text) in enumerate(zip(keys, texts, strict=True)):
            y = top + _PAD / 2 + k * pitch
            swatch = xy([left + _PAD, left + _PAD + _SWATCH], [height - y - pitch / 2] * 2)
            if key.style == "line" or key.style == "dashed":
                Line(swatch, key.colour, dashed=key.style == "dashed").paint(painter, screen)
            elif key.style != "none":
                Dots(swatch.mean(axis=0), key.colour, 9, key.style).paint(painter, screen)
            painter.setPen(QColor(frame.theme.text if indent else key.colour))
            box = QRectF(left + _PAD + indent, y, wide, pitch)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)

    def _place(self, size: Floats, frame: Frame) -> Floats:
        places = _PAD + np.array(self.corners) * (frame.size - size - 2 * _PAD)
        if self.avoid is None:
            return places[0]
        gaps = np.abs(frame.pixels(self.avoid) - (places + size / 2)[:, None])
        return places[(gaps < size / 2 + _PAD).all(axis=2).sum(axis=1).argmin()]
