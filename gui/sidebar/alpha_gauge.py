"""The slider for α, coloured by what each value would do."""

import math

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QKeyEvent, QPainter

from engine.advice.gauge import Gauge
from engine.base.translation import tr
from engine.descent.theory import ladder_stop, nearest_rung
from gui.base.theme import Theme
from gui.plot.ink import faded
from gui.widgets.controls import claims_key
from gui.widgets.slider import Slider

_SNAP_PIXELS = 3
_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}


class AlphaGauge(Slider):
    alpha_chosen = Signal(float)
    alpha_dragged = Signal(float)

    def __init__(self, theme: Theme) -> None:
        tip = tr(
            "Each step moves θ by α times the gradient. Too small crawls; too large overshoots. "
            "The ticks are the ladder 0.01, 0.03, 0.1, …, and ▾ marks the fastest α."
        )
        super().__init__(theme, tr("Learning rate α"), tip)
        self.gauge = Gauge(0.03, 1.0, 2.0, exact=False)
        self._alpha, self._ends = 0.3, (0.001, 30.0)
        self._hides_zones = False
        self._font = QFont(self.font())
        self._font.setPointSizeF(self._font.pointSizeF() * 0.82)
        self.setFixedHeight(self.minimumHeight() + self.fontMetrics().height() - 3)
        self.dragged.connect(self._drag)

    def show_alpha(self, alpha: float, gauge: Gauge, hides_zones: bool) -> None:
        if (gauge, hides_zones) != (self.gauge, self._hides_zones):
            self.gauge, self._hides_zones = gauge, hides_zones
            self._ends = ladder_stop(gauge.rungs[0]), ladder_stop(gauge.rungs[-1])
            self.update()
        self._alpha = alpha
        self.show_share(self.share_of(alpha))

    def share_of(self, alpha: float) -> float:
        low, high = self._ends
        return math.log(alpha / low) / math.log(high / low)

    def climb(self, rungs: int) -> None:
        """To the next stop of the ladder, up or down."""
        rung = nearest_rung(self._alpha)
        if (ladder_stop(rung) - self._alpha) * rungs <= 0:
            rung += rungs
        self.alpha_chosen.emit(ladder_stop(rung))

    def _drag(self, share: float) -> None:
        low, high = self._ends
        alpha = low * (high / low) ** share
        stop = ladder_stop(nearest_rung(alpha))
        near = abs(self.x_at(self.share_of(stop)) - self.x_at(share)) <= _SNAP_PIXELS
        self.alpha_dragged.emit(stop if near else float(f"{alpha:.3g}"))

    def paint_track(self, painter: QPainter) -> None:
        gauge, theme = self.gauge, self.theme
        if self._hides_zones or not self.isEnabled():
            super().paint_track(painter)
            return
        borders = (gauge.smooth_from, gauge.zigzag_from, gauge.diverges_from)
        edges = [0.0, *map(self.share_of, borders), 1.0]
        for k, colour in enumerate(theme.zones):
            painter.fillRect(
                self.stretch(*edges[k : k + 2]), faded(colour, 1 if gauge.exact else 0.45)
            )
        for rung in gauge.rungs[1:-1]:
            share = self.share_of(ladder_stop(rung))
            tick = self.stretch(share, share).adjusted(-0.5, 0, 0.5, 0)
            painter.fillRect(tick, faded(theme.card, 0.7))
        if gauge.best is not None:
            x, y = self.x_at(self.share_of(gauge.best)), self.stretch(0, 1).top() - 1
            painter.setBrush(QColor(theme.muted))
            painter.drawPolygon([QPointF(x, y), QPointF(x - 4, y - 6), QPointF(x + 4, y - 6)])
        painter.setFont(self._font)
        painter.setPen(QColor(theme.muted))
        below, align = QRectF(self.rect()).adjusted(2, 0, -2, 0), Qt.AlignmentFlag
        painter.drawText(below, align.AlignBottom | align.AlignLeft, tr("slow"))
        painter.drawText(below, align.AlignBottom | align.AlignRight, tr("diverges"))
        below.moveCenter(QPointF(self.stretch(*edges[1:3]).center().x(), below.center().y()))
        painter.drawText(below, align.AlignBottom | align.AlignHCenter, tr("smooth"))

    def event(self, event: QEvent) -> bool:
        return claims_key(event, *_KEYS) or super().event(event)

    def keyPressEvent(self, event: QEvent) -> None:
        if isinstance(event, QKeyEvent) and event.key() in _KEYS:
            self.climb(_KEYS[Qt.Key(event.key())])
        else:
            event.ignore()
