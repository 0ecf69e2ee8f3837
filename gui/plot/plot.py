"""pyqtgraph's axes, zoom and pan, around layers of marks.

A layer is painted again only when its marks or the view change, so a frame of playback costs no
more than what moves in it.
"""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QFont, QMouseEvent, QPainter
from PySide6.QtWidgets import QGraphicsItem, QStyleOptionGraphicsItem, QWidget

from engine.base.arrays import Floats
from gui.base.theme import Theme
from gui.plot.axis import Axis
from gui.plot.frame import Frame, segment_curve
from gui.plot.guides import GridLines
from gui.plot.marks import Mark

_FURTHEST = 1e150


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


class Plot(pg.PlotWidget):
    hovered = Signal(object)  # a point in data coordinates, or None on leaving

    def __init__(self, theme: Theme, name: str) -> None:
        font = QFont()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        axes = {side: Axis(side, theme, font) for side in ("bottom", "left")}
        super().__init__(background=theme.card, axisItems=axes, enableMenu=False)
        self.theme, self.small_font = theme, font
        self.x_axis, self.y_axis = axes["bottom"], axes["left"]
        self.grid_lines = GridLines((self.x_axis, self.y_axis))
        self.view = self.getPlotItem().getViewBox()
        self._curve = segment_curve()
        self.zoomed = False  # by the user, whose view is then left alone
        self._home: tuple[Floats, Floats] = np.zeros(2), np.ones(2)
        self._equal_axes = self._framed = False
        self._vector, self._live = False, True
        self._layers = [Layer(self, depth) for depth in range(4)]
        # For the bowl or the data, the pinned runs, the whole of this run, and this step.
        self.ground, self.pinned, self.still, self.moving = self._layers
        self._set_caching(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCacheMode(
            self.CacheModeFlag.CacheNone
        )  # a plain colour fills faster than it copies
        self.setMinimumSize(120, 90)
        self.getPlotItem().hideButtons()
        self.getPlotItem().setContentsMargins(1, 6, 13, 1)
        self.view.disableAutoRange()
        self.view.setLimits(xMin=-_FURTHEST, xMax=_FURTHEST, yMin=-_FURTHEST, yMax=_FURTHEST)
        self.view.sigResized.connect(self._resized)
        self.view.sigRangeChanged.connect(self._repaint_layers)
        self.view.sigRangeChangedManually.connect(self._note_zoom)

    def frame(self) -> Frame:
        low, high = np.array(self.view.viewRange()).T
        size = np.array([self.view.width(), self.view.height()])
        return Frame(low, high, size, self.theme, self._curve, self._vector, self._live)

    def marks(self) -> list[Mark]:
        return [mark for layer in self._layers for mark in layer.marks]

    def clear_marks(self) -> None:
        for layer in self._layers:
            layer.draw(())

    def frame_view(self, low: Floats, high: Floats, equal_axes: bool = False) -> None:
        """The view to show until the user zooms, and to return to on a double click."""
        if equal_axes != self._equal_axes or not np.array_equal((low, high), self._home):
            self._home, self._equal_axes = (low, high), equal_axes
            if not self.zoomed:
                self.go_home()
                self._fit_axis()

    def frame_calmly(self, low: Floats, high: Floats, equal_axes: bool = False) -> None:
        """A view that still serves stays put, so that dragging α neither jitters nor repaints."""
        old_low, old_high = self._home
        slack = 0.05 * (high - low)
        holds = (old_low <= low + slack).all() and (old_high >= high - slack).all()
        if not (self._framed and holds and (old_high - old_low < 1.5 * (high - low)).all()):
            self.frame_view(low, high, equal_axes)
        self._framed = True

    def start_afresh(self) -> None:
        """For other axes: the user's zoom and the last view mean nothing there."""
        self.zoomed = self._framed = False
        self._home = np.zeros(2), np.ones(2)

    def go_home(self) -> None:
        self.zoomed = False
        low, high = np.clip(self._home, -_FURTHEST / 2, _FURTHEST / 2)
        middle, half = (low + high) / 2, (high - low) / 2
        half = np.maximum(half, np.maximum(1e-12 * np.abs(middle), 1e-140))
        if self._equal_axes:
            size = np.maximum(self.frame().size, 1)
            half = size * (half / size).max()
        self._set_range(middle - half, middle + half)

    def zoom_to(self, low: Floats, high: Floats) -> None:
        self._set_range(low, high)
        self._note_zoom()

    def _set_range(self, low: Floats, high: Floats) -> None:
        x_range, y_range = zip(low, high, strict=True)
        self.view.setRange(xRange=x_range, yRange=y_range, padding=0)

    def _fit_axis(self) -> None:
        self.y_axis.fit_width(*self.view.viewRange()[1])

    def prepare_for_picture(self, vector: bool) -> None:
        """Cached pixels must not reach a picture, which may be sharper than the screen."""
        self._vector, self._live = vector, False
        self._set_caching(QGraphicsItem.CacheMode.NoCache)

    def _set_caching(self, mode: QGraphicsItem.CacheMode) -> None:
        cached: list[QGraphicsItem] = [*self._layers[:-1], self.x_axis, self.y_axis]
        for item in cached:
            item.setCacheMode(mode)

    def pointer(self, event: QMouseEvent) -> Floats:
        point: QPointF = self.view.mapSceneToView(self.mapToScene(event.position().toPoint()))
        return np.array([point.x(), point.y()])

    def nearest(self, points: Floats, pointer: Floats, within: float = 12) -> int | None:
        frame = self.frame()
        with np.errstate(all="ignore"):
            gaps = np.hypot(*(frame.pixels(points) - frame.pixels(pointer)).T)
        near = np.flatnonzero(gaps <= within)
        return int(near[gaps[near].argmin()]) if len(near) else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        frame, pointer = self.frame(), self.pointer(event)
        self.hovered.emit(
            pointer if ((frame.low < pointer) & (pointer < frame.high)).all() else None
        )

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self.go_home()
        self._fit_axis()

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self.hovered.emit(None)

    def _note_zoom(self) -> None:
        self.zoomed = True
        self._fit_axis()

    def _resized(self) -> None:
        self.x_axis.fit_label()
        self.y_axis.fit_label()
        if not self.zoomed:
            self.go_home()
        self._repaint_layers()

    def _repaint_layers(self) -> None:
        for layer in self._layers:
            layer.fit(self.view.rect())


def padded(values: Floats, share: float = 0.06) -> tuple[Floats, Floats]:
    """The corners of a view that holds the points with room to spare."""
    columns = np.ascontiguousarray(values.T)  # ten times quicker than reducing down the rows
    low, high = columns.min(axis=1), columns.max(axis=1)
    spare = share * (high - low)
    spare = np.where(spare > 0, spare, np.where(high == 0, 1.0, share * np.abs(high)))
    return low - spare, high + spare
