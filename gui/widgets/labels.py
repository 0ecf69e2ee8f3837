"""Labels and tips. Qt reads HTML and mnemonics into strings; users' text must stay text."""

import html
import re

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from gui.widgets.keys import with_native_keys

_LAST_NUMBER = re.compile(r"−?[0-9][0-9.,e−-]*…$")


def one_line(text: str) -> str:
    return " ".join(text.splitlines())


def as_caption(text: str) -> str:
    """For buttons and menus, where & would mark a key and a tab a shortcut."""
    return one_line(text).replace("&", "&&").replace("\t", " ")


def as_tip(text: str) -> str:
    return f"<qt>{html.escape(text)}</qt>".replace("\n", "<br>") if text else ""


def shortened(line: str, metrics: QFontMetrics, width: int) -> str:
    """A number that is cut short misleads, so one at the cut goes whole."""
    shown = metrics.elidedText(line, Qt.TextElideMode.ElideRight, width)
    return line if shown == line else _LAST_NUMBER.sub("…", shown)


def explain(widget: QWidget, name: str, tip: str) -> None:
    tip = with_native_keys(tip)
    widget.setAccessibleName(name)
    widget.setAccessibleDescription(tip)
    widget.setToolTip(as_tip(tip))


class Text(QLabel):
    def __init__(
        self,
        text: str = "",
        colour: str | None = None,
        bold: bool = False,
        size: float = 1.0,
        wrap: bool = False,
    ) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(text)
        self.setWordWrap(wrap)
        font = self.font()
        font.setBold(bold)
        font.setPointSizeF(font.pointSizeF() * size)
        self.setFont(font)
        self._colour = colour
        if colour:
            self.setStyleSheet(f"QLabel {{ color: {colour}; }}")

    def set_colour(self, colour: str) -> None:
        if colour != self._colour:
            self._colour = colour
            self.setStyleSheet(f"QLabel {{ color: {colour}; }}")


class Elided(QWidget):
    """One line that gives way to its neighbours, and changes without a new layout."""

    def __init__(
        self, text: str = "", colour: str | None = None, bold: bool = False, size: float = 1.0
    ) -> None:
        super().__init__()
        self._text = text
        self._colour = QColor(colour) if colour else self.palette().color(QPalette.ColorRole.Text)
        font = self.font()
        font.setBold(bold)
        font.setPointSizeF(font.pointSizeF() * size)
        self.setFont(font)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    def text_width(self) -> int:
        return self.fontMetrics().horizontalAdvance(self._text)

    def sizeHint(self) -> QSize:
        return QSize(20, self.fontMetrics().height() + 1)

    def paintEvent(self, _event: QPaintEvent) -> None:
        line, metrics = one_line(self._text[:1000]), self.fontMetrics()
        shown = shortened(line, metrics, self.width())
        self.setToolTip(as_tip(line if shown != line else ""))
        with QPainter(self) as painter:
            painter.setPen(self._colour)
            # On the font's own baseline: centring would let a taller fallback font shift it.
            top = (self.height() - metrics.height() + 1) // 2
            painter.drawText(0, top + metrics.ascent(), shown)
