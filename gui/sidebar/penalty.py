"""The L1 and L2 penalties."""

import math
from functools import partial

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from engine.base.translation import tr
from engine.reading.typed import parse_number
from engine.validation.tuning import Penalty, penalty_limits
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.sidebar.tunable import TunableField
from gui.state.session import Session
from gui.widgets.controls import claims_key
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import row
from gui.widgets.slider import Slider

_KEYS = {Qt.Key.Key_Left: -1, Qt.Key.Key_Down: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Up: 1}
_KEY_STEP = 0.04  # of the track


class PenaltySlider(Slider):
    """On a log scale, but for its left end, which is no penalty at all."""

    def __init__(self, theme: Theme, name: str, tip: str) -> None:
        super().__init__(theme, name, tip)
        self._limits, self._share = (1e-3, 1e3), 0.0

    def show_penalty(self, value: float, limits: tuple[float, float] | None) -> None:
        low, high = self._limits = limits or self._limits
        self._share = math.log(value / low) / math.log(high / low) if value > low else 0.0
        self.show_share(self._share)

    def penalty_at(self, share: float) -> float:
        low, high = self._limits
        return float(f"{low * (high / low) ** share:.2g}") if share > 1e-3 else 0.0

    def event(self, event: QEvent) -> bool:
        return claims_key(event, *_KEYS) or super().event(event)

    def keyPressEvent(self, event: QEvent) -> None:
        if isinstance(event, QKeyEvent) and event.key() in _KEYS:
            self.dragged.emit(min(1.0, self._share + _KEY_STEP * _KEYS[Qt.Key(event.key())]))
        else:
            event.ignore()


class PenaltySection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        words: dict[Penalty, tuple[str, str]] = {
            "l1": (
                tr("L1 penalty λ"),
                tr("The lasso. Adds λ/m · Σ|θ| to J, which sets the weaker slopes to exactly 0."),
            ),
            "l2": (
                tr("L2 penalty λ"),
                tr("Ridge. Adds λ/2m · Σθ² to J, which pulls all the slopes toward 0."),
            ),
        }
        self.fields: dict[Penalty, TunableField] = {}
        self.sliders: dict[Penalty, PenaltySlider] = {}
        rows = []
        for penalty, (name, tip) in words.items():
            tunable = self.fields[penalty] = TunableField(self, penalty, name, tip, parse_number)
            tunable.field.setFixedWidth(theme.px(68))
            slider = self.sliders[penalty] = PenaltySlider(theme, name, tip)
            slider.dragged.connect(partial(self._drag, penalty))
            label = Text(penalty.upper(), theme.muted)
            label.setToolTip(slider.toolTip())
            rows.append(row(label, slider, tunable.field, tunable.auto, spacing=3, grow=slider))
        names = Elided(tr("L1 is the lasso, L2 is ridge"), theme.muted, size=0.9)
        self.assemble(tr("Penalty λ"), *rows, aside=names)

    def inputs(self) -> tuple[object, ...]:
        settings = self.session.settings
        return (
            *super().inputs(),
            self.session.run and self.session.run.bowl,
            settings.l1,
            settings.l2,
        )

    def refresh(self) -> None:
        settings, run, design = self.session.settings, self.session.run, self.design
        for penalty, tunable in self.fields.items():
            as_run = getattr(run.bowl, penalty) if run else None
            tunable.show_value(as_run)
            value = getattr(settings, penalty)
            slider = self.sliders[penalty]
            # The scale holds still under a drag, though a penalty may bring redundant terms back.
            is_free = not slider.isSliderDown()
            limits = penalty_limits(design, settings, penalty) if design and is_free else None
            slider.show_penalty((as_run or 0.0) if value == "cv" else value, limits)

    def _drag(self, penalty: Penalty, share: float) -> None:
        self.session.drag(penalty, self.sliders[penalty].penalty_at(share))
