"""The part of a plot that hands the mouse and the keyboard to its tools."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QGraphicsScene, QMenu

from engine.base.arrays import Floats
from gui.base.theme import Theme
from gui.plot.axis import Axis
from gui.plot.frame import Frame
from gui.plot.tool import Action, Tool

# pyqtgraph would drop the last move of a quick drag. The session spaces the work out instead.
pg.setConfigOption("mouseRateLimit", 0)


class ToolView(pg.PlotWidget):
    """What no tool takes goes to pyqtgraph, which zooms and pans."""

    hovered = Signal(object)  # a point in data coordinates, or None on leaving
    _dragging: Tool | None = None  # events come before __init__ has ended

    def __init__(self, theme: Theme, axes: dict[str, Axis]) -> None:
        super().__init__(background=theme.card, axisItems=axes, enableMenu=False)
        self.theme = theme
        self.view = self.getPlotItem().getViewBox()
        self.tools: list[Tool] = []
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        # An index is no use for a dozen items, and Qt's can crash on ones that change shape.
        self.scene().setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.scene().setMoveDistance(1)
        self.scene().sigMouseClicked.connect(self._clicked)

    def frame(self) -> Frame:
        raise NotImplementedError

    def return_home(self) -> None:
        raise NotImplementedError

    def pointer(self, place: QPoint) -> Floats:
        """From the widget's pixels to data coordinates."""
        point = self.view.mapSceneToView(self.mapToScene(place))
        return np.array([point.x(), point.y()])

    def nearest(self, points: Floats, pointer: Floats, within: float = 12) -> int | None:
        frame = self.frame()
        with np.errstate(all="ignore"):
            gaps = np.hypot(*(frame.pixels(points) - frame.pixels(pointer)).T)
        near = np.flatnonzero(gaps <= within)
        return int(near[gaps[near].argmin()]) if len(near) else None

    def _inside(self, place: QPoint) -> Floats | None:
        frame, pointer = self.frame(), self.pointer(place)
        return pointer if ((frame.low < pointer) & (pointer < frame.high)).all() else None

    def _tool_at(self, pointer: Floats | None) -> tuple[Tool | None, Qt.CursorShape]:
        for tool in self.tools:
            if pointer is not None and (cursor := tool.cursor_at(pointer)) is not None:
                return tool, cursor
        return None, Qt.CursorShape.ArrowCursor

    def _show_cursor(self, shape: Qt.CursorShape) -> None:
        if self.viewport().cursor().shape() != shape:
            self.viewport().setCursor(shape)

    def _hover(self, pointer: Floats | None) -> None:
        under, cursor = self._tool_at(pointer)
        self._show_cursor(cursor)
        for tool in self.tools:
            tool.hover(pointer if tool is under else None)
        self.hovered.emit(pointer)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pointer = self._inside(event.position().toPoint())
        tool, cursor = self._tool_at(pointer)
        if event.button() == Qt.MouseButton.LeftButton and tool and pointer is not None:
            if cursor == Qt.CursorShape.OpenHandCursor:
                self._show_cursor(Qt.CursorShape.ClosedHandCursor)
            if tool.press(pointer):
                self._dragging = tool
                return
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._dragging is not None:
            self._dragging.drag(self.pointer(event.position().toPoint()))
            return
        super().mouseMoveEvent(event)
        if event.buttons():
            self.hovered.emit(None)
        else:
            self._hover(self._inside(event.position().toPoint()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self._dragging is None:
            super().mouseReleaseEvent(event)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._end_drag()
        self._hover(self._inside(event.position().toPoint()))

    def _end_drag(self) -> None:
        tool, self._dragging = self._dragging, None
        if tool is not None:
            tool.release()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._tool_at(self._inside(event.position().toPoint()))[0] is not None:
            self.mousePressEvent(event)  # two quick clicks on a tool are two clicks
        else:
            self.return_home()

    def _clicked(self, click: Any) -> None:
        if click.button() == Qt.MouseButton.LeftButton:
            for tool in self.tools:
                tool.clicked_elsewhere()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if (pointer := self._inside(event.pos())) is not None:
            for tool in self.tools:
                tool.fill_menu(menu, pointer)
        if menu.isEmpty():
            menu.deleteLater()
            event.ignore()  # the panel has a menu of its own
        else:
            menu.popup(event.globalPos())

    def _action_for(self, key: QKeyEvent) -> Action | None:
        return next(filter(None, (tool.action_for(key) for tool in self.tools)), None)

    def event(self, event: QEvent) -> bool:
        asks_for_key = event.type() == QEvent.Type.ShortcutOverride
        if asks_for_key and isinstance(event, QKeyEvent) and self._action_for(event):
            event.accept()  # or the window's shortcut would take it
            return True
        if event.type() == QEvent.Type.Hide:
            self._end_drag()  # its release may never come
        return bool(super().event(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if action := self._action_for(event):
            action()
        else:
            event.ignore()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason):
            self.view.setBorder(pg.mkPen(self.theme.accent, width=2))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.view.setBorder(None)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hover(None)
