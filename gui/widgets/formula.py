r"""Typesets the little TeX that the update rules need: ^, _, \frac, \sqrt, \hat and \sum."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from gui.base.theme import Theme

_TOKEN = re.compile(r"\\[a-z]+|[\d.]+\d|.")
_SCRIPT = 0.7


@dataclass(frozen=True)
class _Box:
    width: float
    draw: Callable[[QPainter, float, float], None]  # at a left edge and a baseline


def _glyphs(text: str, font: QFont, size: float) -> _Box:
    font = QFont(font)
    font.setPixelSize(max(1, round(size)))
    font.setItalic(text.isalpha() and text not in "ΣT")

    def draw(painter: QPainter, x: float, y: float) -> None:
        painter.setFont(font)
        painter.drawText(QPointF(x, y), text)

    return _Box(QFontMetricsF(font).horizontalAdvance(text), draw)


def _arranged(
    width: float, parts: list[tuple[_Box, float, float]], rules: list[QLineF] | None = None
) -> _Box:
    def draw(painter: QPainter, x: float, y: float) -> None:
        for box, right, down in parts:
            box.draw(painter, x + right, y + down)
        for rule in rules or ():
            painter.drawLine(rule.translated(x, y))

    return _Box(width, draw)


def _sequence(tokens: list[str], font: QFont, size: float) -> _Box:
    """Consumes tokens up to a closing brace."""
    parts: list[tuple[_Box, float, float]] = []
    width = base_end = 0.0
    while tokens and tokens[0] != "}":
        if tokens[0] in "^_":
            rise = 0.42 if tokens.pop(0) == "^" else -0.24
            script = _atom(tokens, font, size * _SCRIPT)
            parts.append((script, base_end + 0.05 * size * (rise > 0), -rise * size))
            width = max(width, base_end + script.width + 0.08 * size)
        else:
            box = _atom(tokens, font, size)
            parts.append((box, width, 0.0))
            width = base_end = width + box.width
    del tokens[:1]
    return _arranged(width, parts)


def _atom(tokens: list[str], font: QFont, size: float) -> _Box:
    token = tokens.pop(0)
    if token == "{":
        return _sequence(tokens, font, size)
    if token == r"\sum":
        sigma = _glyphs("Σ", font, size * 1.55)
        return _arranged(sigma.width, [(sigma, 0, 0.22 * size)])
    if token == r"\frac":
        over, under = _atom(tokens, font, size * 0.86), _atom(tokens, font, size * 0.86)
        width = max(over.width, under.width) + 0.3 * size
        parts = [
            (over, (width - over.width) / 2, -0.66 * size),
            (under, (width - under.width) / 2, 0.68 * size),
        ]
        return _arranged(width, parts, [QLineF(1, -0.31 * size, width - 1, -0.31 * size)])
    if token == r"\sqrt":
        inner = _atom(tokens, font, size)
        corners = [(0.05, -0.3), (0.25, 0.2), (0.5, -0.98), (0.55 + inner.width / size, -0.98)]
        return _arranged(inner.width + 0.6 * size, [(inner, 0.55 * size, 0)], _rules(corners, size))
    if token == r"\hat":
        inner = _atom(tokens, font, size)
        corners = [(0.18, -0.66), (0.38, -0.82), (0.55, -0.66)]
        return _arranged(inner.width, [(inner, 0, 0)], _rules(corners, size))
    return _glyphs(token, font, size)


def _rules(corners: list[tuple[float, float]], size: float) -> list[QLineF]:
    points = [QPointF(x, y) * size for x, y in corners]
    return [QLineF(start, end) for start, end in pairwise(points)]


def _in_one_line(source: str) -> str:
    """For a screen reader."""
    source = source.replace("}{", ")/(").replace(r"\sum", "Σ").replace(r"\sqrt", "√")
    return re.sub(r"\\[a-z]+", "", source).replace("{", "(").replace("}", ")")


class Formula(QWidget):
    """Centred lines, each shrunk to fit."""

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.lines: list[str] = []
        self._theme = theme
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    @property
    def _size(self) -> float:
        return self._theme.px(16) * self.font().pointSizeF() / QApplication.font().pointSizeF()

    def show_lines(self, lines: list[str]) -> None:
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleName(_in_one_line("; ".join(lines)))
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, round(sum(map(self._height, self.lines))))

    def _height(self, line: str) -> float:
        return self._size * (2.4 if r"\frac" in line else 1.6)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(self._theme.text), 1.0))
            top = 0.0
            for line in self.lines:
                box = _sequence(_TOKEN.findall(line), self.font(), self._size)
                shrink = min(1.0, self.width() / box.width)
                painter.resetTransform()
                painter.translate(self.width() / 2, top + self._height(line) / 2)
                painter.scale(shrink, shrink)
                box.draw(painter, -box.width / 2, 0.3 * self._size)
                top += self._height(line)
