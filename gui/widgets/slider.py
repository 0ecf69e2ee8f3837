"""A track with a knob. Subclasses paint the track."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QWheelEvent
from PySide6.QtWidgets import QSlider

from gui.base.theme import Theme
from gui.widgets.labels import explain

_RESOLUTION = 100_000


class Slider(QSlider):
    """A QSlider underneath, for screen readers; its place is a share from 0 to 1."""

    dragged = Signal(float)

    def __init__(self, theme: Theme, name: str, tip: str) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.theme = theme
        self.knob_radius = theme.px(8)
        self.setRange(0, _RESOLUTION)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setFixedHeight(2 * self.knob_radius + 6)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        explain(self, name, tip)

    def show_share(self, share: float) -> None:
        self.setValue(round(min(max(share, 0), 1) * _RESOLUTION))

    def x_at(self, share: float) -> float:
        inset = self.knob_radius + 2
        return inset + min(max(share, 0), 1) * (self.width() - 2 * inset)

    def stretch(self, start: float, end: float) -> QRectF:
        """The track between two shares."""
        thick = self.theme.px(6)
        left = self.x_at(start)
        return QRectF(left, self.knob_radius + 3 - thick / 2, self.x_at(end) - left, thick)

    def paint_track(self, painter: QPainter) -> None:
        for colour, end in ((self.theme.border, 1.0), (self.theme.run, self.value() / _RESOLUTION)):
            painter.setBrush(QColor(colour if self.isEnabled() else self.theme.border))
            painter.drawRoundedRect(self.stretch(0, end), 3, 3)

    def paintEvent(self, _event: QPaintEvent) -> None:
        theme = self.theme
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            self.paint_track(painter)
            if self.isEnabled():
                focused = self.hasFocus()
                painter.setPen(QPen(QColor(theme.accent if focused else theme.text), 1.2 + focused))
                painter.setBrush(QColor(theme.card))
                centre = QPointF(self.x_at(self.value() / _RESOLUTION), self.knob_radius + 3)
                painter.drawEllipse(centre, self.knob_radius, self.knob_radius)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self.isSliderDown():
            share = (event.position().x() - self.x_at(0)) / max(self.x_at(1) - self.x_at(0), 1)
            self.dragged.emit(min(max(share, 0.0), 1.0))

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        self.setSliderDown(False)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def keyPressEvent(self, event: QEvent) -> None:
        event.ignore()
