"""Moves, adds and deletes the points of a plot."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QMenu

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.geometry.editable import EditableColumns
from gui.plot.plot import Plot
from gui.plot.row_picker import RowPicker, row_name
from gui.plot.tool import Action, is_plain, nudge_of


class PointEditor(RowPicker):
    """Without `columns` it only selects and excludes. Cells are given by their column's name."""

    dragged = Signal(int, object)  # a row, and its cells
    dropped = Signal()
    nudged = Signal(int, object)
    added = Signal(object, bool)  # cells, and whether to select the new row
    deleted = Signal(int)

    def __init__(self, plot: Plot) -> None:
        super().__init__(plot, self._row_with_cells)
        self.columns: EditableColumns | None = None
        self.is_drawing = False
        self.was_used = False
        self._held: tuple[int, Floats, Floats] | None = None  # a row, its place, and the pointer's
        self._has_moved = False

    @property
    def can_add(self) -> bool:
        return self.columns is not None and self.columns.x_is_free

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        if self.columns is None:
            return super().cursor_at(pointer)
        if self.row_at(pointer) is not None:
            return Qt.CursorShape.OpenHandCursor
        return Qt.CursorShape.CrossCursor if self.is_drawing and self.can_add else None

    def press(self, pointer: Floats) -> bool:
        row = self.row_at(pointer)
        if row is None:
            self._add(self.plot.frame().snapped(pointer), select=False)
            return True
        if self.columns is not None and (place := self.place_of(row)) is not None:
            self._held, self._has_moved = (row, place, pointer), False
        return super().press(pointer)

    def drag(self, pointer: Floats) -> None:
        if self._held is None or self.columns is None:
            return
        row, place, pressed_at = self._held
        frame, columns = self.plot.frame(), self.columns
        if not self._has_moved:
            # A click that only selects must not change the data by a trembling pixel.
            pixels = np.abs((pointer - pressed_at) / frame.pixel).sum()
            if pixels < QApplication.startDragDistance() / 2:
                return
            self._has_moved = self.was_used = True
            self.plot.hold_still(True)
            self.hover(None)
        self.dragged.emit(row, columns.values_at(frame.snapped(place + pointer - pressed_at)))

    def release(self) -> None:
        held, self._held = self._held, None
        if held is not None and self._has_moved:
            self.dropped.emit()
            self.plot.hold_still(False)

    def fill_menu(self, menu: QMenu, pointer: Floats) -> None:
        super().fill_menu(menu, pointer)
        if self.columns is not None and (row := self.row_at(pointer)) is not None:
            text = tr("Delete row {row:,}", row=row + 1)
            menu.addAction(f"{text}\tDel", partial(self.deleted.emit, row))

    def action_for(self, key: QKeyEvent) -> Action | None:
        if self.can_add and is_plain(key, Qt.Key.Key_A, Qt.Key.Key_Insert):
            frame = self.plot.frame()
            return partial(self._add, frame.snapped((frame.low + frame.high) / 2), select=True)
        if self.columns is not None and (place := self.place_of(self.row)) is not None:
            if is_plain(key, Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
                return partial(self.deleted.emit, self.row)
            if (nudge := nudge_of(key)) is not None:
                moved = np.where(nudge == 0, np.nan, self.plot.frame().nudged(place, nudge))
                return partial(self.nudged.emit, self.row, self.columns.values_at(moved))
        return super().action_for(key)

    def _add(self, place: Floats, select: bool) -> None:
        if self.columns is not None and len(cells := self.columns.values_at(place)) == 2:
            self.added.emit(cells, select)

    def _row_with_cells(self, row: int, place: Floats) -> str:
        if self.columns is None:
            return row_name(row, place)
        x, y = self.columns.x, self.columns.y
        across = show(x.values[row], 6) if x.kind == "number" else x.show(x.values[row])
        return f"{row_name(row, place)}  ({across}; {show(y.values[row], 6)})"
