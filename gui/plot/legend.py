"""Marks that sit in a corner of the plot, whatever the view."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.base.arrays import Floats
from gui.plot.frame import Frame
from gui.plot.ink import Shape, draw_backing, draw_symbol, line_pen
from gui.widgets.labels import one_line, shortened

_SWATCH = 20
_PAD = 5
Corner = tuple[int, int]
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (0, 0), (1, 0), (0, 1), (1, 1)


@dataclass(frozen=True)
class Key:
    text: str
    colour: str
    style: Literal["line", "dashed", "faint", "none"] | Shape = "line"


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
        texts = [shortened(one_line(key.text), metrics, room) for key in keys]
        wide = max(map(metrics.horizontalAdvance, texts)) + indent + 2 * _PAD
        tall = len(keys) * pitch + _PAD
        left, top = self._place(np.array([wide, tall]), frame).tolist()
        draw_backing(painter, QRectF(left, top, wide, tall), frame)
        for k, (key, text) in enumerate(zip(keys, texts, strict=True)):
            y = top + _PAD / 2 + k * pitch
            start, middle = left + _PAD, y + pitch / 2
            if key.style == "line" or key.style == "dashed" or key.style == "faint":
                width, opacity = 2 * frame.theme.line_scale, 0.45 if key.style == "faint" else 1
                painter.setPen(line_pen(key.colour, width, opacity, key.style == "dashed"))
                painter.drawLine(QLineF(start, middle, start + _SWATCH, middle))
            elif key.style != "none":
                style = key.style, key.colour, 1.0, 9.0, frame.theme.card
                draw_symbol(painter, start + _SWATCH / 2, middle, *style)
            painter.setPen(QColor(frame.theme.text if indent else key.colour))
            box = QRectF(left + _PAD + indent, y, wide, pitch)
            painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)

    def _place(self, size: Floats, frame: Frame) -> Floats:
        places = _PAD + np.array(self.corners) * (frame.size - size - 2 * _PAD)
        if self.avoid is None:
            return places[0]
        gaps = np.abs(frame.pixels(self.avoid) - (places + size / 2)[:, None])
        return places[(gaps < size / 2 + _PAD).all(axis=2).sum(axis=1).argmin()]
