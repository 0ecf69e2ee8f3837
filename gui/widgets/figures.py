"""A row of figures, each under its name. It wraps where it is short of width."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QRect, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QHelpEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QToolTip, QWidget

from gui.base.theme import Theme
from gui.widgets.labels import as_tip

_LEAST_GAP, _MOST_GAP = 13, 36


@dataclass(frozen=True)
class Figure:
    name: str
    text: str
    meaning: str
    stands_out: bool = False


class Figures(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.figures: Sequence[Figure] = ()
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def show_figures(self, figures: Sequence[Figure]) -> None:
        height = self.heightForWidth(self.width())
        self.figures = figures
        self.setAccessibleName(", ".join(f"{figure.name} {figure.text}" for figure in figures))
        if height != self.heightForWidth(self.width()):
            self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(100, self._line_height())

    def heightForWidth(self, width: int) -> int:
        return max((box.bottom() + 1 for box in self._boxes(width)), default=self._line_height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip and isinstance(event, QHelpEvent):
            pairs = zip(self.figures, self._boxes(self.width()), strict=True)
            tip = next((figure.meaning for figure, box in pairs if box.contains(event.pos())), "")
            QToolTip.showText(event.globalPos(), as_tip(tip), self)
            return True
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, (name_font, value_font) = self._theme, self._fonts()
        with QPainter(self) as painter:
            for figure, box in zip(self.figures, self._boxes(self.width()), strict=True):
                painter.setFont(name_font)
                painter.setPen(QColor(theme.muted))
                painter.drawText(
                    box.left(), box.top() + QFontMetrics(name_font).ascent(), figure.name
                )
                painter.setFont(value_font)
                painter.setPen(QColor(theme.held_out if figure.stands_out else theme.text))
                painter.drawText(
                    box.adjusted(0, 0, 4, -2), Qt.AlignmentFlag.AlignBottom, figure.text
                )

    def _fonts(self) -> tuple[QFont, QFont]:
        name, value = QFont(self.font()), QFont(self.font())
        name.setPointSizeF(name.pointSizeF() * 0.86)
        value.setBold(True)
        return name, value

    def _line_height(self) -> int:
        return sum(QFontMetrics(font).height() for font in self._fonts()) + 4

    def _boxes(self, room: int) -> list[QRect]:
        name, value = (QFontMetrics(font).horizontalAdvance for font in self._fonts())
        widths = [max(name(figure.name), value(figure.text)) for figure in self.figures]
        gap = min(max((room - sum(widths)) // max(1, len(widths) - 1), _LEAST_GAP), _MOST_GAP)
        boxes, left, top, height = [], 0, 0, self._line_height()
        for width in widths:
            if left and left + width > room:
                left, top = 0, top + height
            boxes.append(QRect(left, top, width, height))
            left += width + gap
        return boxes
