"""Buttons, boxes and menus. A click never takes the focus, so the playback keys keep working."""

from collections.abc import Callable, Iterable
from typing import Any

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QWheelEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QMenu, QPushButton, QSizePolicy, QWidget

from gui.widgets.labels import as_caption, explain, one_line


def claims_key(event: QEvent, *keys: Qt.Key) -> bool:
    """Keep these keys from the window's shortcuts, for a control that was reached with Tab."""
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    event.setAccepted(event.key() in keys)
    return event.isAccepted()


class Button(QPushButton):
    """`role` is primary, menu, tool or toolMenu; the style sheet knows them."""

    def __init__(
        self, text: str, tip: str = "", on_click: Callable[[], object] | None = None, role: str = ""
    ) -> None:
        super().__init__(as_caption(text))
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAutoDefault(False)
        explain(self, text, tip)
        self._on_click = on_click
        self.clicked.connect(self._clicked)

    def _clicked(self) -> None:
        if self._on_click:
            self._on_click()

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Space) or super().event(event)


def toggle(text: str, tip: str, on_click: Callable[[], object], role: str = "tool") -> Button:
    button = Button(text, tip, on_click, role)
    button.setCheckable(True)
    return button


class MenuButton(Button):
    """Its menu is filled each time that it opens."""

    def __init__(self, text: str, tip: str, fill: Callable[[QMenu], None], role: str = "menu"):
        super().__init__(text, tip, role=role)
        self.setMenu(LiveMenu("", fill, self))

    def show_choice(self, text: str, most_letters: int = 18) -> None:
        short = text if len(text) <= most_letters else text[: most_letters - 1] + "…"
        self.setText(as_caption(short))


class LiveMenu(QMenu):
    def __init__(self, title: str, fill: Callable[[QMenu], None], parent: QWidget) -> None:
        super().__init__(title, parent)
        self._fill = fill
        self.addAction("…").setEnabled(False)  # macOS hides a menu that is empty
        self.aboutToShow.connect(self.refill)

    def refill(self) -> None:
        for submenu in self.findChildren(QMenu):
            submenu.deleteLater()
        self.clear()
        self._fill(self)


def add_choice(menu: QMenu, text: str, chosen: bool, choose: Callable[[], object]) -> None:
    action = menu.addAction(as_caption(text), choose)
    action.setCheckable(True)
    action.setChecked(chosen)


class Check(QCheckBox):
    def __init__(self, text: str, tip: str) -> None:
        super().__init__(text)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        explain(self, text, tip)

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Space) or super().event(event)


class Choice(QComboBox):
    chosen = Signal(object)  # by the user alone

    def __init__(self, name: str, tip: str, options: Iterable[tuple[Any, str]] = ()) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizeAdjustPolicy(self.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setMinimumContentsLength(4)
        self.setMaxVisibleItems(16)
        explain(self, name, tip)
        self.values: list[Any] = []
        self.offer(options)
        self.activated.connect(self._activated)

    @property
    def value(self) -> Any:
        return self.values[self.currentIndex()]

    def offer(self, options: Iterable[tuple[Any, str]]) -> None:
        pairs = list(options)
        self.values = [value for value, _ in pairs]
        self.clear()
        self.addItems([one_line(text) for _, text in pairs])

    def show_value(self, value: Any) -> None:
        self.setCurrentIndex(self.values.index(value) if value in self.values else -1)

    def _activated(self, index: int) -> None:
        self.chosen.emit(self.values[index])

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # scrolling the sidebar must not change a setting

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Space) or super().event(event)
