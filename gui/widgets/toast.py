"""A few words that show over the window for a moment."""

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QMouseEvent
from PySide6.QtWidgets import QWidget

from gui.base.theme import Theme
from gui.widgets.labels import Text


class Toast(Text):
    def __init__(self, parent: QWidget, theme: Theme) -> None:
        super().__init__(wrap=True)
        self.setParent(parent)
        self._over = parent
        self.setStyleSheet(
            f"background: {theme.text}; color: {theme.card}; border-radius: 8px; padding: 9px 14px;"
        )
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str) -> None:
        self.setText(text)
        width = min(self.fontMetrics().horizontalAdvance(text) + 44, self._over.width() * 2 // 3)
        self.resize(width, self.heightForWidth(width))
        self.move((self._over.width() - width) // 2, self._over.height() - self.height() - 70)
        self.show()
        self.raise_()
        self._timer.start(2500 + 40 * len(text))
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.hide()
