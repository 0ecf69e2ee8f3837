"""Names, selects and excludes the table's rows in a plot of points."""

from collections.abc import Callable, Collection
from functools import partial

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from engine.base.arrays import Floats, Ints
from engine.base.translation import tr
from gui.plot.marks import Dots, Label, Mark
from gui.plot.plot import Plot
from gui.plot.tool import Action, Tool, is_plain

_FEW = 250  # in a denser cloud the pointer must come closer, so that there is room to pan


def row_name(row: int, _place: Floats) -> str:
    return tr("row {row:,}", row=row + 1)


class RowPicker(QObject, Tool):
    """Give it the points each time that they are drawn. The window connects its signals."""

    selected = Signal(object)  # a row of the table, or None
    exclusion_toggled = Signal(int)

    def __init__(self, plot: Plot, describe: Callable[[int, Floats], str] = row_name) -> None:
        super().__init__(plot)
        self.plot, self._describe = plot, describe
        self.rows, self.places = np.empty(0, np.int64), np.empty((0, 2))
        self.row: int | None = None  # the selected one
        self._excluded: Collection[int] = ()
        self._pointer: Floats | None = None
        plot.tools.append(self)

    def show_rows(
        self, rows: Ints, places: Floats, selected: int | None, excluded: Collection[int] = ()
    ) -> None:
        self.rows, self.places, self.row, self._excluded = rows, places, selected, excluded
        self._draw()

    def clear(self) -> None:
        self.show_rows(np.empty(0, np.int64), np.empty((0, 2)), None)

    def place_of(self, row: int | None) -> Floats | None:
        found = [] if row is None else np.flatnonzero(self.rows == row).tolist()
        return self.places[found[0]] if found else None

    def row_at(self, pointer: Floats | None) -> int | None:
        if pointer is None:
            return None
        place = self.place_of(self.row)
        if place is not None and self.plot.nearest(place[None], pointer, 6) is not None:
            return self.row  # so that it can be found again in a crowd
        near = self.plot.nearest(self.places, pointer, 6 if len(self.rows) > _FEW else 12)
        return None if near is None else int(self.rows[near])

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        return None if self.row_at(pointer) is None else Qt.CursorShape.PointingHandCursor

    def hover(self, pointer: Floats | None) -> None:
        if pointer is not None or self._pointer is not None:
            self._pointer = pointer
            self._draw()

    def press(self, pointer: Floats) -> bool:
        self.selected.emit(self.row_at(pointer))
        return True

    def fill_menu(self, menu: QMenu, pointer: Floats) -> None:
        if (row := self.row_at(pointer)) is None:
            return
        if row in self._excluded:
            text = tr("Include row {row:,}", row=row + 1)
        else:
            text = tr("Exclude row {row:,}", row=row + 1)
        menu.addAction(f"{text}\tX", partial(self.exclusion_toggled.emit, row))

    def action_for(self, key: QKeyEvent) -> Action | None:
        if is_plain(key, Qt.Key.Key_N, Qt.Key.Key_P) and len(self.rows):
            return partial(self._select_beside, 1 if key.key() == Qt.Key.Key_N else -1)
        if self.row is not None and is_plain(key, Qt.Key.Key_X):
            return partial(self.exclusion_toggled.emit, self.row)
        if self.row is not None and is_plain(key, Qt.Key.Key_Escape):
            return partial(self.selected.emit, None)
        return None

    def clicked_elsewhere(self) -> None:
        if self.row is not None:
            self.selected.emit(None)

    def _select_beside(self, way: int) -> None:
        """The next point to the right, or to the left."""
        rows = self.rows[np.argsort(self.places[:, 0], kind="stable")].tolist()
        rows = list(dict.fromkeys(rows))[::way]
        following = rows.index(self.row) + 1 if self.row in rows else 0
        self.selected.emit(rows[following % len(rows)])

    def _draw(self) -> None:
        theme, hovered = self.plot.theme, self.row_at(self._pointer)
        marks: list[Mark] = []
        if (place := self.place_of(self.row)) is not None:
            marks.append(Dots(place, theme.text, 18, "halo"))
        if hovered != self.row and (place := self.place_of(hovered)) is not None:
            marks.append(Dots(place, theme.data, 20, opacity=0.25))
        named = self.row if hovered is None else hovered
        if named is not None and (place := self.place_of(named)) is not None:
            text = self._describe(named, place)
            if named in self._excluded:
                text = tr("{row}, excluded", row=text)
            marks.append(Label(place, text, theme.text, (9, -9), boxed=True))
        self.plot.overlay.draw(marks)
