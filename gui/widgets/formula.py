r"""Typesets a little TeX: ^, _, \frac, \sqrt, \hat, \bar, \sum, \text and the usual symbols.

Teachers type it too, so nothing is an error: what is unfinished or unknown shows as it stands.
"""

import math
import re
import unicodedata
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from gui.base.theme import Theme

_TOKEN = re.compile(r"\\(?:text|mathrm)\{[^{}]*\}|\\[A-Za-z]+|\\.|[\d.]+\d|.")
_SCRIPT = 0.7
_AXIS = 0.31  # a fraction's rule is this far above the baseline, in type sizes
_MOST_DEPTH = 24  # of calls within calls; deeper groups show as they were typed
_GREEK = (
    "alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi chi "
    "psi omega Gamma Delta Theta Lambda Pi Sigma Phi Omega"
)
_SYMBOLS = {
    **dict(zip(_GREEK.split(), "αβγδεζηθκλμνξπρστφχψωΓΔΘΛΠΣΦΩ", strict=True)),
    **{name: name for name in ("log", "ln", "exp", "sin", "cos", "min", "max")},
    **dict.fromkeys(("left", "right", "!"), ""),
    **dict.fromkeys((",", ";", " ", "\\"), " "),
    "quad": "   ",
    "varepsilon": "ε",
    "partial": "∂",
    "nabla": "∇",
    "infty": "∞",
    "cdot": "·",
    "times": "×",
    "pm": "±",
    "approx": "≈",
    "le": "≤",
    "leq": "≤",
    "ge": "≥",
    "geq": "≥",
    "ne": "≠",
    "neq": "≠",
    "gets": "←",
    "leftarrow": "←",
    "to": "→",
    "rightarrow": "→",
    "dots": "…",
    "ldots": "…",
    "cdots": "⋯",
    "top": "T",
    "|": "‖",
    **{sign: sign for sign in "{}%$_&#"},
}


@dataclass(frozen=True)
class _Box:
    width: float
    above: float  # the baseline
    below: float
    draw: Callable[[QPainter, float, float], None]  # at a left edge and a baseline


def _glyphs(text: str, font: QFont, size: float, may_slant: bool = True) -> _Box:
    font = QFont(font)
    font.setPixelSize(max(1, round(size)))
    font.setItalic(may_slant and _is_variable(text))

    def draw(painter: QPainter, x: float, y: float) -> None:
        painter.setFont(font)
        painter.drawText(QPointF(x, y), text)

    return _Box(QFontMetricsF(font).horizontalAdvance(text), 0.9 * size, 0.26 * size, draw)


def _is_variable(text: str) -> bool:
    """A letter of an alphabet. Chinese is never slanted."""
    return len(text) == 1 and unicodedata.category(text) in ("Ll", "Lu") and text not in "ΣT"


def _arranged(
    width: float, parts: list[tuple[_Box, float, float]], rules: list[QLineF] | None = None
) -> _Box:
    def draw(painter: QPainter, x: float, y: float) -> None:
        for box, right, down in parts:
            box.draw(painter, x + right, y + down)
        for rule in rules or ():
            painter.drawLine(rule.translated(x, y))

    tops = [box.above - down for box, _, down in parts] + [1 - rule.y2() for rule in rules or ()]
    below = max((box.below + down for box, _, down in parts), default=0.0)
    return _Box(width, max(tops, default=0.0), below, draw)


def _typeset(source: str, font: QFont, size: float) -> _Box:
    return _sequence(deque(_TOKEN.findall(source)), font, size, depth=0)


def _sequence(tokens: deque[str], font: QFont, size: float, depth: int) -> _Box:
    """Consumes tokens up to the brace that closes this group."""
    parts: list[tuple[_Box, float, float]] = []
    width = base_end = 0.0
    while tokens and not (depth and tokens[0] == "}"):
        if tokens[0] in ("^", "_"):
            rise = 0.42 if tokens.popleft() == "^" else -0.24
            script = _atom(tokens, font, size * _SCRIPT, depth + 1)
            parts.append((script, base_end + 0.05 * size * (rise > 0), -rise * size))
            width = max(width, base_end + script.width + 0.08 * size)
        else:
            box = _atom(tokens, font, size, depth + 1)
            parts.append((box, width, 0.0))
            width = base_end = width + box.width
    if tokens:
        tokens.popleft()
    return _arranged(width, parts)


def _atom(tokens: deque[str], font: QFont, size: float, depth: int) -> _Box:
    token = tokens.popleft() if tokens else ""
    if depth > _MOST_DEPTH:
        return _glyphs(token, font, size)
    if token == "{":
        return _sequence(tokens, font, size, depth + 1)
    if token == r"\sum":
        sigma = _glyphs("Σ", font, size * 1.55)
        return _arranged(sigma.width, [(sigma, 0, 0.22 * size)])
    if token == r"\frac":
        over = _atom(tokens, font, size * 0.86, depth + 1)
        return _fraction(over, _atom(tokens, font, size * 0.86, depth + 1), size)
    if token in (r"\sqrt", r"\hat", r"\bar"):
        return _accented(token, _atom(tokens, font, size, depth + 1), size)
    if token.startswith("\\") and token.endswith("}") and "{" in token:
        return _glyphs(token.partition("{")[2][:-1], font, size, may_slant=False)
    return _glyphs(_symbol(token), font, size)


def _symbol(token: str) -> str:
    if token.startswith("\\"):
        return _SYMBOLS.get(token[1:], token)
    return "−" if token == "-" else token


def _fraction(over: _Box, under: _Box, size: float) -> _Box:
    width = max(over.width, under.width) + 0.3 * size
    up = max(0.66 * size, 0.28 * size + over.below)
    down = max(0.68 * size, under.above - 0.26 * size)
    parts = [(over, (width - over.width) / 2, -up), (under, (width - under.width) / 2, down)]
    return _arranged(width, parts, [QLineF(1, -_AXIS * size, width - 1, -_AXIS * size)])


def _accented(command: str, inner: _Box, size: float) -> _Box:
    width = inner.width / size
    if command == r"\sqrt":
        top = -max(0.98, inner.above / size - 0.1)
        corners = [(0.05, -0.3), (0.25, 0.2), (0.5, top), (0.55 + width, top)]
        return _arranged(inner.width + 0.6 * size, [(inner, 0.55 * size, 0)], _rules(corners, size))
    if command == r"\hat":
        corners = [(0.18, -0.66), (0.38, -0.82), (0.55, -0.66)]
    else:
        corners = [(0.12, -0.74), (width + 0.05, -0.74)]
    return _arranged(inner.width, [(inner, 0, 0)], _rules(corners, size))


def _rules(corners: list[tuple[float, float]], size: float) -> list[QLineF]:
    points = [QPointF(x, y) * size for x, y in corners]
    return [QLineF(start, end) for start, end in pairwise(points)]


def in_one_line(source: str) -> str:
    """For a screen reader."""
    source = source.replace("}{", ")/(").replace(r"\sum", "Σ").replace(r"\sqrt", "√")
    source = re.sub(r"\\([A-Za-z]+)", lambda command: _SYMBOLS.get(command[1], ""), source)
    return source.replace("{", "(").replace("}", ")")


def formula_picture(
    source: str, font: QFont, size: float, colour: str, most_width: int, pixel_ratio: float
) -> QImage:
    """For setting in a line of text, whose middle its own middle should meet."""
    box = _typeset(" ".join(source.split()), font, size)
    margin = 0.18 * size  # a slanted J or f leans out of its box
    width = box.width + 1.5 * margin
    reach = max(box.above - _AXIS * size, box.below + _AXIS * size) + 2
    shrink = min(1.0, most_width / width)
    pixels = (max(1, math.ceil(each * shrink * pixel_ratio)) for each in (width, 2 * reach))
    picture = QImage(QSize(*pixels), QImage.Format.Format_ARGB32_Premultiplied)
    picture.setDevicePixelRatio(pixel_ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor(colour), 1.0))
        painter.scale(shrink, shrink)
        box.draw(painter, margin, round(reach + _AXIS * size - 1))
    return picture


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
            self.setAccessibleName(in_one_line("; ".join(lines)))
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
                box = _typeset(line, self.font(), self._size)
                shrink = min(1.0, self.width() / box.width)
                painter.resetTransform()
                painter.translate(self.width() / 2, top + self._height(line) / 2)
                painter.scale(shrink, shrink)
                box.draw(painter, -box.width / 2, 0.3 * self._size)
                top += self._height(line)
