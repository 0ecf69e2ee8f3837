"""The box that opens over a cell or a column's name, to type into."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QRect, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from engine.base.errors import InputError
from gui.base.theme import Theme

_Key = Qt.Key
# The lines and columns by which each key moves on.
_MOVES = {
    _Key.Key_Return: (1, 0),
    _Key.Key_Enter: (1, 0),
    _Key.Key_Down: (1, 0),
    _Key.Key_Up: (-1, 0),
    _Key.Key_Tab: (0, 1),
    _Key.Key_Backtab: (0, -1),
}


class CellBox(QLineEdit):
    moved_on = Signal(int, int)
    refused = Signal(str)

    def __init__(self, grid: QWidget, theme: Theme) -> None:
        super().__init__(grid)
        self._grid, self._theme = grid, theme
        self._take: Callable[[str], None] | None = None
        self._first_text = ""
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.hide()

    def open(self, box: QRect, name: str, text: str, take: Callable[[str], None]) -> None:
        """`take` gets the new text, and raises InputError to refuse it."""
        self._take, self._first_text = take, text
        self._outline(self._theme.accent)
        self.setAccessibleName(name)
        self.setGeometry(box)
        self.setText(text)
        self.selectAll()
        self.show()
        self.raise_()
        self.setFocus()

    def finish(self) -> None:
        """Takes what was typed if it is good, and closes in any case."""
        if not self._commit():
            self.cancel()

    def cancel(self) -> None:
        self._take = None
        if self.hasFocus():
            self._grid.setFocus()
        self.hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() == _Key.Key_Escape:
                self.cancel()
                return True
            if move := _MOVES.get(_Key(event.key())):
                if self._commit():
                    self.moved_on.emit(*move)
                return True
        return super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() != Qt.FocusReason.PopupFocusReason:
            self.finish()

    def _commit(self) -> bool:
        take, self._take = self._take, None
        try:
            if take is not None and self.text() != self._first_text:
                take(self.text())
        except InputError as error:
            self._take = take
            self._outline(self._theme.bad)
            self.selectAll()
            self.refused.emit(str(error))
            return False
        self.cancel()
        return True

    def _outline(self, colour: str) -> None:
        self.setStyleSheet(
            f"QLineEdit {{ border: 2px solid {colour}; border-radius: 2px; padding: 0; }}"
        )
