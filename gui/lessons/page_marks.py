"""A thin bar with a part for each page, coloured by how its question went."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.base.theme import Theme


class PageMarks(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self.results: list[str | None] = []
        self._open_page = 0
        self.setFixedHeight(theme.px(6))

    def show_results(self, results: list[str | None], open_page: int) -> None:
        self.results, self._open_page = results, open_page
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme, count = self._theme, max(1, len(self.results))
        colours = {"solved": theme.good, "shown": theme.warning}
        gap = min(4.0, self.width() / count / 4)
        length = (self.width() + gap) / count - gap
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            for page, result in enumerate(self.results):
                is_open = page == self._open_page
                unanswered = theme.accent if is_open else theme.border
                painter.setBrush(QColor(colours.get(result or "", unanswered)))
                thickness = self.height() if is_open else self.height() / 2
                top = (self.height() - thickness) / 2
                part = QRectF(page * (length + gap), top, length, thickness)
                painter.drawRoundedRect(part, thickness / 2, thickness / 2)
