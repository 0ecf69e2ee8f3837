"""Small widgets that the pane's faces share."""

from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QGridLayout,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QScrollArea,
    QSizePolicy,
    QWidget,
)

from gui.base.theme import Theme
from gui.lessons.wording import in_language
from gui.widgets.controls import Check
from gui.widgets.labels import Text
from gui.widgets.layouts import holder

_MOST_LETTERS_IN_HALF = 16


def scrolling(layout: QLayout) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    layout.setContentsMargins(0, 2, 4, 0)
    content = holder(layout)
    area.setWidget(content)
    content.setAutoFillBackground(False)
    return area


def caption(text: str, theme: Theme) -> Text:
    return Text(text, theme.muted, size=0.92, wrap=True)


class LineBox(QLineEdit):
    """Reports each keystroke, since a click on a button does not take the focus from it."""

    def __init__(self, name: str, on_edit: Callable[[str], object]) -> None:
        super().__init__(placeholderText=name)
        self.setAccessibleName(name)
        self.textEdited.connect(on_edit)

    def show_text(self, text: str) -> None:
        """A lesson that ships with the app is edited in the language on screen."""
        if self.text() not in (text, in_language(text)):
            self.setText(in_language(text))
            self.setCursorPosition(0)


class TextBox(QPlainTextEdit):
    """As LineBox, for several lines."""

    def __init__(self, name: str, lines: int, on_edit: Callable[[str], object]) -> None:
        super().__init__(tabChangesFocus=True, placeholderText=name)
        self.setAccessibleName(name)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 14)
        self._on_edit, self._is_being_set = on_edit, False
        self.textChanged.connect(self._report)

    def show_text(self, text: str) -> None:
        if self.toPlainText() not in (text, in_language(text)):
            self._is_being_set = True
            self.setPlainText(in_language(text))
            self._is_being_set = False

    def _report(self) -> None:
        if not self._is_being_set:
            self._on_edit(self.toPlainText())


class CheckGrid(QWidget):
    """Tick boxes in two columns where their titles allow it."""

    changed = Signal()

    def __init__(self, titles: Mapping[Any, str]) -> None:
        super().__init__()
        self.boxes = {name: Check(title, "") for name, title in titles.items()}
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for box in self.boxes.values():
            box.clicked.connect(self.changed)
            box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._offered: list[Any] = []
        self.offer(list(titles))

    @property
    def ticked(self) -> tuple[Any, ...]:
        return tuple(name for name in self._offered if self.boxes[name].isChecked())

    def offer(self, names: list[Any]) -> None:
        if names == self._offered:
            return
        self._offered = names
        for box in self.boxes.values():
            self._grid.removeWidget(box)
            box.hide()
        longest = max((len(self.boxes[name].text()) for name in names), default=0)
        columns = 2 if longest <= _MOST_LETTERS_IN_HALF else 1
        for place, name in enumerate(names):
            self._grid.addWidget(self.boxes[name], *divmod(place, columns))
            self.boxes[name].show()

    def tick(self, names: tuple[Any, ...] | None) -> None:
        """None ticks them all."""
        for name, box in self.boxes.items():
            box.setChecked(names is None or name in names)
