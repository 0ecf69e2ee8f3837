"""A place in a plot that can be dragged."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.base.arrays import Floats
from gui.plot.ink import faded
from gui.plot.plot import Plot
from gui.plot.tool import Action, Tool, nudge_of

_REACH = 13  # pixels


class Handle(Tool):
    """pyqtgraph's target item does the dragging, and glows under the pointer.

    It is otherwise unseen. The owner draws a mark where the thing really is, for pictures too.
    """

    def __init__(
        self,
        plot: Plot,
        colour: str,
        move_to: Callable[[Floats], None],
        cursor: Qt.CursorShape = Qt.CursorShape.OpenHandCursor,
    ) -> None:
        self._plot, self._move_to, self._cursor = plot, move_to, cursor
        self.place: Floats | None = None
        self.has_keys = True  # Alt with an arrow moves it
        self._item = pg.TargetItem(size=2 * _REACH, symbol="o")
        self._item.setPen(None)
        self._item.setHoverPen(None)
        self._item.setBrush(None)
        self._item.setHoverBrush(faded(colour, 0.22))
        self._item.setZValue(10)
        self._item.hide()
        self._item.sigPositionChanged.connect(self._follow_item)
        self._item.sigPositionChangeFinished.connect(self._let_go)
        plot.view.addItem(self._item, ignoreBounds=True)
        plot.tools.insert(0, self)

    def show_at(self, place: Floats | None) -> None:
        self.place = place
        if not self._item.moving:
            self._item.setVisible(place is not None)
            if place is not None:
                self._item.setPos(*place.tolist())

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        if self.place is None or self._plot.nearest(self.place[None], pointer, _REACH) is None:
            return None
        return self._cursor

    def action_for(self, key: QKeyEvent) -> Action | None:
        if self.place is None or not self.has_keys or (nudge := nudge_of(key)) is None:
            return None
        return partial(self._move_to, self._plot.frame().nudged(self.place, nudge))

    def _follow_item(self) -> None:
        if self._item.moving:
            self._plot.hold_still(True)
            place = np.array([self._item.pos().x(), self._item.pos().y()])
            self._move_to(self._plot.frame().snapped(place))

    def _let_go(self) -> None:
        self._plot.hold_still(False)
        self.show_at(self.place)
