"""A box to type a formula into, which completes the names of columns and functions."""

import re

from PySide6.QtCore import QEvent, QSizeF, QStringListModel, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QCompleter, QPlainTextEdit

from engine.base.translation import tr
from engine.settings.formula import quoted_name
from gui.widgets.labels import explain

_FUNCTIONS = ["log(", "sqrt(", "factor(", "poly("]
_WORD_BEING_TYPED = re.compile(r"(?:`[^`]*|[^\W\d][\w.]*)$")
_Key = Qt.Key
_MOST_LINES = 3


class FormulaBox(QPlainTextEdit):
    """Gives its text on Enter or on leaving."""

    entered = Signal(str)
    abandoned = Signal()

    def __init__(self) -> None:
        super().__init__(tabChangesFocus=True)
        tip = tr(
            "The model as R writes it. a * b adds a product, I(x^2) a square, factor(x) uses a "
            "number as a category, and a dot is every other column. log(x) and sqrt(x) work on "
            "the target too."
        )
        explain(self, tr("Formula"), tip)
        self.setAcceptDrops(False)
        self.document().documentLayout().documentSizeChanged.connect(self._fit_height)
        self._fit_height(QSizeF(0, 1))
        self._shown = ""
        self._words = QStringListModel(self)
        self.completer = QCompleter(self._words, self)
        self.completer.setWidget(self)
        self.completer.activated.connect(self._complete)
        self._names: list[str] = []

    def show_formula(self, text: str, column_names: list[str]) -> None:
        """What is being typed stays until the model itself changes."""
        self._names = column_names
        if text != self._shown:
            self._shown = text
            self.setPlainText(text)

    def _fit_height(self, size: QSizeF) -> None:
        """A plain text document measures its height in lines."""
        lines = min(max(round(size.height()), 1), _MOST_LINES)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 12)

    def _word(self) -> str:
        before = self.toPlainText()[: self.textCursor().position()]
        if before.count("`") % 2 == 0:  # no quoted name is open
            before = before.rpartition("`")[2]
        found = _WORD_BEING_TYPED.search(before[-200:])
        return found[0] if found else ""

    def _offer_words(self) -> None:
        word = self._word().removeprefix("`").casefold()
        words = [*map(quoted_name, self._names), *_FUNCTIONS] if word else []
        matching = [each for each in words if word in each.casefold()]
        matching.sort(key=lambda each: not each.casefold().removeprefix("`").startswith(word))
        popup = self.completer.popup()
        assert popup is not None
        if not matching or self._word() in matching:  # so that Enter after a whole name applies it
            popup.hide()
            return
        self._words.setStringList(matching)
        self.completer.complete()
        popup.setCurrentIndex(self.completer.completionModel().index(0, 0))

    def _complete(self, word: str) -> None:
        cursor = self.textCursor()
        cursor.setPosition(cursor.position() - len(self._word()), QTextCursor.MoveMode.KeepAnchor)
        cursor.insertText(word)
        self.setTextCursor(cursor)

    @property
    def _is_completing(self) -> bool:
        popup = self.completer.popup()
        return popup is not None and popup.isVisible()

    def _finish(self) -> None:
        if (text := " ".join(self.toPlainText().split())) != self._shown:
            self.entered.emit(text)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = event.key()
        is_enter = key in (_Key.Key_Return, _Key.Key_Enter)
        if self._is_completing and (is_enter or key in (_Key.Key_Tab, _Key.Key_Escape)):
            event.ignore()  # the completer takes it
        elif is_enter:
            self._finish()
        elif key == _Key.Key_Escape:
            self.setPlainText(self._shown)
            self.abandoned.emit()
            self.clearFocus()
        else:
            super().keyPressEvent(event)
            if event.text() or self._is_completing:
                self._offer_words()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if event.reason() not in (
            Qt.FocusReason.PopupFocusReason,
            Qt.FocusReason.ActiveWindowFocusReason,
        ):
            self._finish()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return not self._is_completing and super().focusNextPrevChild(forward)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            if event.key() == _Key.Key_Escape:
                event.accept()
                return True
            is_undo = event.key() in (_Key.Key_Z, _Key.Key_Y) and not event.text().isalpha()
            if is_undo and self.toPlainText() == self._shown:
                return False  # with nothing typed, Undo is the window's
        return super().event(event)
