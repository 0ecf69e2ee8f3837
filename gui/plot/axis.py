"""An axis whose ticks read as the rest of the window does, and whose label is never HTML."""

import html
import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetrics

from engine.base.numbers import show, superscript
from engine.data.table import Column
from gui.base.theme import Theme


class Axis(pg.AxisItem):
    def __init__(self, side: str, theme: Theme, font: QFont) -> None:
        super().__init__(side, pen=theme.scroll, textPen=theme.muted, maxTickLength=4)
        self.text = ""
        self.logarithmic = False  # positions are then log₁₀ of what the ticks say
        self.whole = False  # only whole numbers mean anything
        self.column: Column | None = None  # for dates and categories, whose ticks are words
        self._theme = theme
        self.enableAutoSIPrefix(False)
        self.setStyle(maxTickLevel=0, hideOverlappingLabels=False, tickAlpha=255)
        self.setStyle(textFillLimits=[(0, 10.0)])
        self.use_font(font)

    def use_font(self, font: QFont) -> None:
        self._metrics = QFontMetrics(font)
        self._label_style = {"color": self._theme.muted, "font-size": f"{font.pointSizeF()}pt"}
        self.setStyle(tickFont=font)
        line = self._metrics.height()
        if self.orientation == "left":
            self.setWidth(4 * line)
        else:
            self.setHeight(2 * line + 8)

    def fit_width(self, low: float, high: float) -> None:
        """In coarse steps, so that the plot seldom shifts."""
        line = self._metrics.height()
        texts = self.tickStrings(self.ticks_between(low, high, 12 * line), 1, 0)
        widest = max(map(self._metrics.horizontalAdvance, texts), default=0)
        width = line * (2 + max(2, math.ceil((widest + 2) / line)))
        if width != self.maximumWidth():
            self.setWidth(width)

    def describe(
        self,
        text: str,
        logarithmic: bool = False,
        whole: bool = False,
        column: Column | None = None,
    ) -> None:
        column = column if column and column.kind != "number" else None
        wanted = text, logarithmic, whole, column
        if wanted != (self.text, self.logarithmic, self.whole, self.column):
            self.text, self.logarithmic, self.whole, self.column = wanted
            self.fit_label()

    def fit_label(self) -> None:
        length = self.height() if self.orientation == "left" else self.width()
        line = " ".join(self.text.splitlines())
        shown = self._metrics.elidedText(line, Qt.TextElideMode.ElideMiddle, int(length) + 20)
        self.setLabel(html.escape(shown) or " ", **self._label_style)
        self.resizeEvent()  # centres it

    def ticks_between(self, low: float, high: float, pixels: float) -> list[float]:
        pitch = self._metrics.height() * (2.4 if self.orientation == "left" else 4.6)
        most = max(2.0, pixels / pitch / (1.5 if self.column else 1))
        if self.logarithmic and high - low > 2.2:
            return _round_ticks(low, high, most, least=1)
        if self.logarithmic:
            powers = range(math.floor(low), math.ceil(high) + 1)
            ticks = [p + math.log10(k) for p in powers for k in (1, 2, 5)]
            if len(inside := [tick for tick in ticks if low <= tick <= high]) > 2:
                return inside
            return [math.log10(t) for t in _round_ticks(10**low, 10**high, most) if t > 0]
        ticks = _round_ticks(low, high, most, least=int(self.whole or self.column is not None))
        if self.orientation == "bottom" and len(ticks) > 2:
            widest = max(map(self._metrics.horizontalAdvance, self.tickStrings(ticks, 1, 0)))
            if widest + 10 > pixels * (ticks[1] - ticks[0]) / (high - low):
                return ticks[round(ticks[0] / (ticks[1] - ticks[0])) % 2 :: 2]  # keeping 0
        return ticks

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        return [(0.0, self.ticks_between(low, high, size))]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.column is not None:
            return [self._in_words(self.column, value) for value in values]
        if self.logarithmic and all(value == round(value) for value in values):
            return [f"10{superscript(round(value))}" for value in values]
        numbers = [10**value for value in values] if self.logarithmic else values
        if len(numbers) < 2:
            return [show(number) for number in numbers]
        largest, gap = max(map(abs, numbers)), float(np.diff(numbers).min())
        digits = min(15, 2 + int(math.log10(largest / gap))) if gap > 0 else 15
        if 1e6 <= largest < 1e9 and digits < 6:
            return [f"{show(number / 1e6, digits)}M" if number else "0" for number in numbers]
        return [show(number, digits) for number in numbers]

    def _in_words(self, column: Column, value: float) -> str:
        low, high = column.range
        if column.kind == "category" and not low <= value <= high:
            return ""
        words = " ".join(column.show(value).splitlines()) if abs(value) < 1e6 else ""
        return self._metrics.elidedText(words, Qt.TextElideMode.ElideRight, self._theme.px(90))


def _round_ticks(low: float, high: float, most: float, least: int = 0) -> list[float]:
    """Multiples of 1, 2 or 5 times a power of ten."""
    rough = max((high - low) / most, least)
    if not 0 < rough < math.inf:
        return []
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(power * k for k in (1, 2, 5, 10) if power * k >= rough * 0.9)
    return [k * step for k in range(math.ceil(low / step), math.floor(high / step) + 1)]
