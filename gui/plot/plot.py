"""pyqtgraph's axes, zoom and pan, around layers of marks.

A layer is painted again only when its marks or the view change, so a frame of playback costs no
more than what moves in it.
"""

from collections.abc import Sequence

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import (
    QGraphicsItem,
    QStyleOptionGraphicsItem,
    QWidget,
)

from engine.base.arrays import Floats
from engine.geometry.extent import Extent, holds, joined, still_serves
from gui.base.theme import Theme
from gui.plot.axis import Axis
from gui.plot.frame import Frame, segment_curve
from gui.plot.guides import GridLines
from gui.plot.key_strip import KeyStrip
from gui.plot.legend import Key
from gui.plot.marks import Mark
from gui.plot.tool_view import ToolView

_FURTHEST = 1e150


def _smaller(font: QFont) -> QFont:
    smaller = QFont(font)
    smaller.setPointSizeF(font.pointSizeF() * 0.9)
    return smaller


class Layer(QGraphicsItem):
    def __init__(self, plot: "Plot", depth: int) -> None:
        super().__init__(plot.view)
        self.marks: Sequence[Mark] = ()
        self._plot, self._bounds = plot, QRectF()
        self.setZValue(depth)
        self.hide()
        self.setAcceptedMouseButtons(Qt.MouseButton.NoButton)

    def draw(self, marks: Sequence[Mark]) -> None:
        if marks or self.marks:
            self.marks = marks
            self.setVisible(bool(marks))
            self.update()

    def fit(self, bounds: QRectF) -> None:
        if bounds != self._bounds:
            self.prepareGeometryChange()
            self._bounds = bounds
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None
    ) -> None:
        frame = self._plot.frame()
        if frame.size.min() > 1:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setFont(self._plot.small_font)
            for mark in self.marks:
                mark.paint(painter, frame)


class Plot(ToolView):
    released = Signal()  # it was held still, and may move again
    # Events come before __init__ has ended.
    _is_built = False
    _frame: Frame | None = None  # until the view changes

    def __init__(self, theme: Theme, name: str) -> None:
        font = _smaller(QFont())
        axes = {side: Axis(side, theme, font) for side in ("bottom", "left")}
        super().__init__(theme, axes)
        self.small_font = font
        self.x_axis, self.y_axis = axes["bottom"], axes["left"]
        self.grid_lines = GridLines((self.x_axis, self.y_axis))
        self._curve = segment_curve()
        self.zoomed = False  # by the user, whose view is then left alone
        self.home: Extent = np.zeros(2), np.ones(2)
        self._equal_axes = self._framed = False
        self._vector, self._live = False, True
        self._layers = [Layer(self, depth) for depth in range(5)]
        # For the bowl or the data, the pinned runs, the whole of this run, this step, the pointer.
        self.ground, self.pinned, self.still, self.moving, self.overlay = self._layers
        self.key_strip = KeyStrip(self.getPlotItem(), theme, font)
        self.is_held = False
        self._postponed: tuple[Floats, Floats, bool, bool] | None = (
            None  # the view wanted meanwhile
        )
        self._set_caching(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setAccessibleName(name)
        self.setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCacheMode(self.CacheModeFlag.CacheNone)  # a colour fills faster than it copies
        self.setMinimumSize(120, 90)
        self.getPlotItem().hideButtons()
        self._arrange_keys()
        self.view.disableAutoRange()
        self.view.setLimits(xMin=-_FURTHEST, xMax=_FURTHEST, yMin=-_FURTHEST, yMax=_FURTHEST)
        self.view.sigResized.connect(self._resized)
        self.view.sigRangeChanged.connect(self._repaint_layers)
        self.view.sigRangeChangedManually.connect(self._note_zoom)
        self._is_built = True

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange and self._is_built:
            self.small_font = _smaller(self.font())
            for part in (self.x_axis, self.y_axis, self.key_strip):
                part.use_font(self.small_font)
            self._fit_axis()
            self._resized()

    def frame(self) -> Frame:
        if self._frame is None:
            low, high = np.array(self.view.viewRange()).T
            size = np.array([self.view.width(), self.view.height()])
            self._frame = Frame(low, high, size, self.theme, self._curve, self._vector, self._live)
        return self._frame

    def marks(self) -> list[Mark]:
        return [mark for layer in self._layers for mark in layer.marks]

    def clear_marks(self) -> None:
        for layer in self._layers:
            layer.draw(())
        self.show_keys([])

    def show_axes(self, are_shown: bool) -> None:
        for side in ("left", "bottom"):
            if self.getAxis(side).isVisible() != are_shown:
                self.getPlotItem().showAxis(side, are_shown)

    def show_keys(self, keys: Sequence[Key], hint: str = "") -> None:
        """A legend above the plot. Pictures leave out the hint, which is of something to do."""
        hint = hint if self._live else ""
        if (keys, hint) != (self.key_strip.keys, self.key_strip.hint):
            self.key_strip.keys, self.key_strip.hint = keys, hint
            self._arrange_keys()

    def _arrange_keys(self) -> None:
        self.key_strip.arrange(self.view.x(), max(self.view.width(), 100))
        if not self.is_held:
            self.getPlotItem().setContentsMargins(1, max(6, self.key_strip.height + 3), 13, 1)

    def hold_still(self, is_held: bool) -> None:
        """During a drag the axes must not move under the pointer."""
        was_held, self.is_held = self.is_held, is_held
        if was_held and not is_held:
            self._arrange_keys()
            if self._postponed is not None:
                self.frame_calmly(*self._postponed)
            self._postponed = None
            self.released.emit()

    def frame_view(self, low: Floats, high: Floats, equal_axes: bool = False) -> None:
        """The view to show until the user zooms, and to return to on a double click."""
        if equal_axes != self._equal_axes or not np.array_equal((low, high), self.home):
            self.home, self._equal_axes = (low, high), equal_axes
            if not self.zoomed:
                self.go_home()
                self._fit_axis()

    def frame_calmly(
        self, low: Floats, high: Floats, equal_axes: bool = False, may_shrink: bool = True
    ) -> None:
        """A view that still serves stays put, so that dragging α neither jitters nor repaints."""
        if self.is_held:
            self._postponed = low, high, equal_axes, may_shrink
            return
        is_alike = self._framed and equal_axes == self._equal_axes
        if is_alike and not may_shrink:
            shown = self.home if self.zoomed else (self.frame().low, self.frame().high)
            if not holds(shown, (low, high)):
                self.frame_view(*joined(self.home, (low, high)), equal_axes)
        elif not (is_alike and still_serves(self.home, (low, high))):
            self.frame_view(low, high, equal_axes)
        self._framed = True

    def start_afresh(self) -> None:
        """For other axes: the user's zoom and the last view mean nothing there."""
        self.zoomed = self._framed = False
        self.home = np.zeros(2), np.ones(2)

    def go_home(self) -> None:
        self.zoomed = False
        low, high = np.clip(self.home, -_FURTHEST / 2, _FURTHEST / 2)
        middle, half = (low + high) / 2, (high - low) / 2
        half = np.maximum(half, np.maximum(1e-12 * np.abs(middle), 1e-140))
        if self._equal_axes:
            size = np.maximum(self.frame().size, 1)
            half = size * (half / size).max()
        self._set_range(middle - half, middle + half)

    def return_home(self) -> None:
        self.go_home()
        self._fit_axis()

    def zoom_to(self, low: Floats, high: Floats) -> None:
        self._set_range(low, high)
        self._note_zoom()

    def _set_range(self, low: Floats, high: Floats) -> None:
        x_range, y_range = zip(low, high, strict=True)
        self.view.setRange(xRange=x_range, yRange=y_range, padding=0)
        self._frame = None  # it signals only a change that it finds large enough

    def _fit_axis(self) -> None:
        self.y_axis.fit_width(*self.view.viewRange()[1])

    def prepare_for_picture(self, vector: bool) -> None:
        """Cached pixels must not reach a picture, which may be sharper than the screen."""
        self._vector, self._live, self._frame = vector, False, None
        self.show_keys(self.key_strip.keys)
        self._set_caching(QGraphicsItem.CacheMode.NoCache)

    def _set_caching(self, mode: QGraphicsItem.CacheMode) -> None:
        cached: list[QGraphicsItem] = [*self._layers[:-2], self.x_axis, self.y_axis]
        for item in cached:
            item.setCacheMode(mode)

    def _note_zoom(self) -> None:
        self.zoomed = True
        self._fit_axis()

    def _resized(self) -> None:
        self._frame = None
        self.x_axis.fit_label()
        self.y_axis.fit_label()
        self._arrange_keys()
        if not self.zoomed:
            self.go_home()
        self._repaint_layers()

    def _repaint_layers(self) -> None:
        self._frame = None
        for layer in self._layers:
            layer.fit(self.view.rect())
