"""A legend that sits in a corner of the plot, whatever the view."""

from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np
from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from engine.base.arrays import Floats
from gui.base.theme import Theme
from gui.plot.frame import Frame
from gui.plot.ink import Shape, draw_backing, draw_symbol, faded, line_pen
from gui.widgets.labels import one_line, shortened

SWATCH = 24  # pixels, with the gap before the text
_SAMPLE = 19
_PAD = 5
Corner = tuple[int, int]
TOP_LEFT, TOP_RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT = (0, 0), (1, 0), (0, 1), (1, 1)


@dataclass(frozen=True)
class Key:
    text: str
    colour: str
    style: Literal["line", "dashed", "faint", "area", "faint area", "none"] | Shape = "line"


def swatch_width(key: Key) -> int:
    if key.style == "none":
        return 0
    return 14 if key.style in get_args(Shape) else SWATCH


def draw_key(painter: QPainter, key: Key, box: QRectF, theme: Theme) -> None:
    left, middle = box.left(), box.center().y()
    if key.style == "line" or key.style == "dashed" or key.style == "faint":
        opacity = 0.45 if key.style == "faint" else 1
        painter.setPen(line_pen(key.colour, 2 * theme.line_scale, opacity, key.style == "dashed"))
        painter.drawLine(QLineF(left, middle, left + _SAMPLE, middle))
    elif key.style == "area" or key.style == "faint area":
        opacity = 0.32 if key.style == "area" else 0.14
        painter.fillRect(QRectF(left, middle - 5, _SAMPLE, 10), faded(key.colour, opacity))
    elif key.style != "none":
        draw_symbol(painter, left + 5, middle, key.style, key.colour, 1, 9, theme.card)
    painter.setPen(QColor(key.colour if key.style == "none" else theme.text))
    painter.drawText(box.translated(swatch_width(key), 0), Qt.AlignmentFlag.AlignVCenter, key.text)


@dataclass(frozen=True, eq=False)
class Legend:
    """For plots of curves, which leave a corner free. Others use `Plot.show_keys`."""

    keys: list[Key]
    corners: tuple[Corner, ...] = (TOP_LEFT,)  # it takes the one that hides least of `avoid`
    avoid: Floats | None = None

    def paint(self, painter: QPainter, frame: Frame) -> None:
        if not self.keys:
            return
        metrics = painter.fontMetrics()
        pitch, (width, height) = metrics.height(), frame.size
        keys = self.keys[: max(1, int((height - 3 * _PAD) // pitch))]
        indent = max(map(swatch_width, keys))
        room = int(width * 0.5 if indent else width - 4 * _PAD)
        texts = [shortened(one_line(key.text), metrics, room) for key in keys]
        wide = max(map(metrics.horizontalAdvance, texts)) + indent + 2 * _PAD
        tall = len(keys) * pitch + _PAD
        left, top = self._place(np.array([wide, tall]), frame).tolist()
        draw_backing(painter, QRectF(left, top, wide, tall), frame)
        for k, (key, text) in enumerate(zip(keys, texts, strict=True)):
            box = QRectF(left + _PAD, top + _PAD / 2 + k * pitch, wide, pitch)
            draw_key(painter, replace(key, text=text), box, frame.theme)

    def _place(self, size: Floats, frame: Frame) -> Floats:
        places = _PAD + np.array(self.corners) * (frame.size - size - 2 * _PAD)
        if self.avoid is None:
            return places[0]
        gaps = np.abs(frame.pixels(self.avoid) - (places + size / 2)[:, None])
        return places[(gaps < size / 2 + _PAD).all(axis=2).sum(axis=1).argmin()]
