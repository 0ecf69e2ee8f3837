"""The legend and notes of a plot, in lines above it, where they can hide no data."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from gui.base.theme import Theme
from gui.plot.legend import SWATCH, Key, draw_key, swatch_width
from gui.widgets.labels import one_line, shortened

_GAP = 12
_MOST_LINES = 3


class KeyStrip(QGraphicsItem):
    def __init__(self, parent: QGraphicsItem, theme: Theme, font: QFont) -> None:
        super().__init__(parent)
        self.keys: Sequence[Key] = ()
        self.hint = ""  # of something to do; it shows at the right, where there is room
        self.keeps_a_line = False  # so that the plot does not shift as keys come and go
        self._theme = theme
        self.use_font(font)
        self._placed: list[tuple[Key, int, int]] = []  # each with its left edge and its line
        self._bounds = QRectF()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def use_font(self, font: QFont) -> None:
        self._font, self._metrics = font, QFontMetrics(font)

    @property
    def height(self) -> int:
        if not self._placed:
            return self._metrics.height() if self.keeps_a_line else 0
        return (self._placed[-1][2] + 1) * self._metrics.height()

    def arrange(self, left: float, width: float) -> None:
        self._placed, x, line = [], 0, 0
        for key in self.keys:
            shown, needed = key, self._width_of(key)
            if needed > width or "\n" in key.text:
                text = shortened(one_line(key.text), self._metrics, int(width) - SWATCH)
                shown = Key(text, key.colour, key.style)
                needed = self._width_of(shown)
            if x and x + needed > width:
                x, line = 0, line + 1
            if line == _MOST_LINES:
                _, last_x, last_line = self._placed.pop()
                self._placed.append((Key("…", self._theme.muted, "none"), last_x, last_line))
                break
            self._placed.append((shown, x, line))
            x += needed + _GAP
        hint = Key(self.hint, self._theme.muted, "none")
        if self.hint and x + self._width_of(hint) <= width:
            self._placed.append((hint, int(width) - self._width_of(hint), line))
        if (bounds := QRectF(left, 0, width, self.height)) != self._bounds:
            self.prepareGeometryChange()
            self._bounds = bounds
        self.update()

    def _width_of(self, key: Key) -> int:
        return self._metrics.horizontalAdvance(key.text) + swatch_width(key)

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self._font)
        pitch = self._metrics.height()
        for key, x, line in self._placed:
            box = QRectF(self._bounds.left() + x, line * pitch, self._bounds.width(), pitch)
            draw_key(painter, key, box, self._theme)
