"""A file that could not be read, with the means to read it another way."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.read_options import AmbiguousError, Pasted, ReadOptions
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog, ask, tell
from gui.dialogs.reading import ReadingControls
from gui.widgets.controls import Button
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row


class UnreadableDialog(Dialog):
    retry_requested = Signal(object)  # ReadOptions

    def __init__(self, parent: QWidget, message: str, options: ReadOptions, theme: Theme) -> None:
        super().__init__(parent, tr("Not opened"))
        self.message = Text(message, wrap=True)
        self.reading = ReadingControls(theme)
        self.reading.show_reading(options, ReadOptions(), ())
        self.reading.changed.connect(self._retry)
        self.reading.refused.connect(self._complain)
        self.reading.hide()
        self.another_way = Button(tr("Read it another way"), "", self._unfold)
        self.ok = Button(tr("OK"), "", self.accept, "primary")
        self.ok.setDefault(True)
        parts = self.message, self.reading, row(self.another_way, None, self.ok)
        self.setLayout(column(*parts, spacing=14, margins=(18, 16, 18, 14)))
        self.message.setMinimumWidth(theme.px(520))

    def _unfold(self) -> None:
        self.reading.show()
        self.another_way.hide()
        self.adjustSize()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Once the fields show, Enter ends an entry and must not press OK as well."""
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if not (is_enter and self.reading.isVisible()):
            super().keyPressEvent(event)

    def _retry(self, options: ReadOptions) -> None:
        self.accept()
        self.retry_requested.emit(options)

    def _complain(self, message: str) -> None:
        tell(self, message)


def explain_refusal(
    parent: QWidget,
    theme: Theme,
    origin: Path | Pasted,
    error: InputError,
    options: ReadOptions,
    retry: Callable[[ReadOptions], None],
) -> None:
    if isinstance(error, AmbiguousError):
        answers: dict[str, Callable[[], object]] = {}
        for value, meaning in error.choices.items():
            choice: dict[str, Any] = {error.option: value}
            answers[meaning] = partial(retry, replace(options, **choice))
        question = tr("“{name}” can be read in two ways. Which is right?", name=origin.name)
        ask(parent, question, answers)
    elif isinstance(origin, Path) and not (origin.is_file() and origin.stat().st_size):
        tell(parent, str(error))
    else:
        dialog = UnreadableDialog(parent, str(error), options, theme)
        dialog.retry_requested.connect(retry)
        dialog.open()
