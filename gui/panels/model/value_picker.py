"""Lets the user take a value from a validation curve, with the mouse or the keyboard."""

from functools import partial

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent

from engine.base.arrays import Floats
from engine.geometry.validation_axis import PlacedCurve
from gui.plot.plot import Plot
from gui.plot.tool import Action, Tool, is_plain

_STEPS_ACROSS = 25  # presses of an arrow key


class ValuePicker(QObject, Tool):
    """Its signals give a place among the curve's values."""

    hovered = Signal(object)  # or None
    chosen = Signal(int)

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot)
        self.placed: PlacedCurve | None = None
        self.current: int | None = None  # None where the axis is not a setting
        self._dragged_to: int | None = None
        plot.tools.append(self)

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        if self.placed is None:
            return None
        can_choose = self.current is not None
        return Qt.CursorShape.PointingHandCursor if can_choose else Qt.CursorShape.ArrowCursor

    def hover(self, pointer: Floats | None) -> None:
        if self.placed is None or pointer is None:
            self.hovered.emit(None)
        else:
            self.hovered.emit(self.placed.nearest(pointer[0]))

    def press(self, pointer: Floats) -> bool:
        self._dragged_to = None
        self.drag(pointer)
        return self.current is not None

    def drag(self, pointer: Floats) -> None:
        if self.placed is None or self.current is None:
            return
        if (index := self.placed.nearest(pointer[0])) != self._dragged_to:
            self._dragged_to = index
            self.hovered.emit(index)
            self.chosen.emit(index)

    def action_for(self, key: QKeyEvent) -> Action | None:
        if self.placed is None or self.current is None:
            return None
        if is_plain(key, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            return partial(self.chosen.emit, self.placed.best)
        if is_plain(key, Qt.Key.Key_Left, Qt.Key.Key_Right):
            count = len(self.placed.positions)
            stride = max(1, count // _STEPS_ACROSS)
            index = self.current + (stride if key.key() == Qt.Key.Key_Right else -stride)
            return partial(self.chosen.emit, min(max(index, 0), count - 1))
        return None
