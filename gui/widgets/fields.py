"""Boxes to type into."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QLineEdit

from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.reading.typed import parse_number
from gui.widgets.labels import explain


def whole_number(text: str) -> int:
    digits = text.replace(",", "")  # in a count, a comma before three digits marks thousands
    grouped = digits.isdecimal() and text == f"{int(digits[:30]):,}"
    number = float(digits) if grouped else parse_number(text)
    if not number.is_integer():
        raise InputError(tr("“{text}” is not a whole number.", text=text))
    return int(number)


class Field(QLineEdit):
    """Gives its value on Enter or on leaving. With a placeholder it may be empty, which is None."""

    entered = Signal(object)
    refused = Signal(str)

    def __init__(
        self, name: str, tip: str, parse: Callable[[str], Any] = parse_number, placeholder: str = ""
    ) -> None:
        super().__init__()
        self._parse, self._shown, self._clicked_into = parse, "", False
        self.setPlaceholderText(placeholder)
        self.setMinimumWidth(self.fontMetrics().horizontalAdvance("00000"))
        self.setAcceptDrops(False)
        explain(self, name, tip)
        self.editingFinished.connect(self._finish)

    def show_value(self, value: float | str | None) -> None:
        self._shown = "" if value is None else value if isinstance(value, str) else typed(value, 13)
        if not self.isModified() and self.text() != self._shown:
            self.setText(self._shown)
            self.setCursorPosition(0)

    def select(self) -> None:
        self.setFocus(Qt.FocusReason.MouseFocusReason)
        self.selectAll()

    def _finish(self) -> None:
        if not self.isModified():
            return
        text = self.text().strip()
        self.setText(self._shown)
        try:
            if text or self.placeholderText():
                self.entered.emit(self._parse(text) if text else None)
        except InputError as error:
            self.refused.emit(str(error))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._clicked_into = event.reason() == Qt.FocusReason.MouseFocusReason
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self._shown)
            return
        super().keyPressEvent(event)
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._clicked_into:
            self.clearFocus()  # hand the playback keys back

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            undoing = event.key() in (Qt.Key.Key_Z, Qt.Key.Key_Y, Qt.Key.Key_Space)
            if undoing and not self.isModified():
                return False  # with nothing typed, these are the window's
        return super().event(event)
