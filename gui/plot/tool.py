"""What a plot asks of the things in it that answer the mouse and the keyboard."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats

Action = Callable[[], object]
_NUDGE = 5  # pixels
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, 1),
    Qt.Key.Key_Down: (0, -1),
}


class Tool:
    """Pointers are in data coordinates. The first tool with a cursor for a place has the mouse."""

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        return None

    def hover(self, pointer: Floats | None) -> None:
        """None when the pointer has left, or is over another tool."""

    def press(self, pointer: Floats) -> bool:
        """Whether it takes the drag that follows. If not, pyqtgraph does."""
        return False

    def drag(self, pointer: Floats) -> None:
        pass

    def release(self) -> None:
        pass

    def clicked_elsewhere(self) -> None:
        """The user clicked where no tool is."""

    def fill_menu(self, menu: QMenu, pointer: Floats) -> None:
        """Its part of the menu of a right click."""

    def action_for(self, key: QKeyEvent) -> Action | None:
        return None


def nudge_of(key: QKeyEvent) -> Floats | None:
    """Pixels to the right and up for Alt with an arrow; a single one with Shift as well."""
    arrow = _ARROWS.get(Qt.Key(key.key()))
    if arrow is None or not key.modifiers() & Qt.KeyboardModifier.AltModifier:
        return None
    is_fine = key.modifiers() & Qt.KeyboardModifier.ShiftModifier
    return np.array(arrow) * (1.0 if is_fine else _NUDGE)


def is_plain(event: QKeyEvent, *keys: Qt.Key) -> bool:
    """One of these keys, with neither Ctrl nor Alt."""
    held = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    return event.key() in keys and not event.modifiers() & held
