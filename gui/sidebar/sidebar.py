"""The column of controls, in the order in which the work goes."""

from functools import partial

from PySide6.QtCore import QEvent, QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QFrame, QLayout, QMenu, QScrollArea, QWidget

from engine.advice.races import RACES
from engine.base.translation import tr
from engine.setups.views import ControlName
from gui.actions.exporting import Exporting
from gui.actions.opening import Opening
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.sidebar.data import DataSection
from gui.sidebar.degree import DegreeSection
from gui.sidebar.features import FeaturesSection
from gui.sidebar.more import MoreSection
from gui.sidebar.penalty import PenaltySection
from gui.sidebar.scaling import ScalingSection
from gui.sidebar.solver import SolverSection
from gui.sidebar.validation import ValidationSection
from gui.state.session import Session
from gui.widgets.controls import Button, MenuButton
from gui.widgets.layouts import Part, column, holder, row


def fill_races(session: Session, menu: QMenu) -> None:
    for name, race in RACES.items():
        menu.addAction(str(race.title), partial(session.race, name))


class _RingedArea(QWidget):
    """Draws a ring around the part that a lesson points at, if that part is inside it."""

    def __init__(self, layout: QLayout, theme: Theme) -> None:
        super().__init__()
        self.setLayout(layout)
        self._theme = theme
        self.ringed: QWidget | None = None

    def point_at(self, part: QWidget | None) -> None:
        self.ringed = part if part is not None and self.isAncestorOf(part) else None
        self.update()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and self.ringed is not None:
            self.update()  # the part may have moved
        return super().event(event)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(self._theme.card))
            if self.ringed is not None and self.ringed.isVisible():
                box = QRectF(self.ringed.mapTo(self, QPoint()), self.ringed.size())
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(QColor(self._theme.lit), 2))
                painter.drawRoundedRect(box.adjusted(-6, -3, 6, 3), 7, 7)


class Sidebar(QFrame):
    def __init__(self, session: Session, theme: Theme, opening: Opening, exporting: Exporting):
        super().__init__()
        self._session, self._shown = session, ChangeDetector()
        self.data = DataSection(session, theme, opening)
        self.features = FeaturesSection(session, theme)
        self.degree = DegreeSection(session, theme)
        self.scaling = ScalingSection(session, theme)
        self.solver = SolverSection(session, theme)
        self.more = MoreSection(session, theme)
        self.more.toggled.connect(self._show_more)
        self.penalty = PenaltySection(session, theme)
        self.validation = ValidationSection(session, theme)
        sections: list[Part] = [
            self.data,
            self.features,
            -7,
            self.degree,
            self.scaling,
            self.solver,
        ]
        sections += [self.penalty, self.more, self.validation]
        self.content = _RingedArea(
            column(*sections, None, spacing=11, margins=(14, 9, 13, 0)), theme
        )
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(self.content)
        session.opened.connect(self._scroll_to_new_data)
        self._scroll_to_new_data()
        tip = tr("Keep this run on screen, to compare it with the next (Ctrl+P).")
        self.pin = Button(tr("Pin this run"), tip, session.pin)
        tip = tr("Run several settings at once, and see them together.")
        self.race = MenuButton(tr("Race"), tip, partial(fill_races, session))
        tip = tr("As JSON, Python, MATLAB or Octave, a workbook or CSV (Ctrl+E).")
        self.export = Button(tr("Export model…"), tip, exporting.export_model, "primary")
        self._pins = holder(row(self.pin, self.race))
        self._footer = _RingedArea(column(self._pins, self.export, margins=(14, 5, 13, 8)), theme)
        self.setLayout(
            column(self._scroll, self._footer, spacing=0, margins=(0, 0, 1, 0), grow=self._scroll)
        )
        self.setFixedWidth(theme.px(284))
        self._pointed_at: str | None = None
        self._layout_inputs = ChangeDetector()
        session.views_changed.connect(self._show_parts)
        session.settings_changed.connect(self._show_parts)
        self._show_parts()

    def _show_parts(self) -> None:
        """Only what the view uses, so that the list of features gets the rest of the height."""
        views, settings = self._session.views, self._session.settings
        if views.pointed_at == "more" and self._pointed_at != "more":
            self.more.set_unfolded(True)
        is_dragged = any(slider.isSliderDown() for slider in self.penalty.sliders.values())
        is_penalised, is_unfolded = settings.is_penalised or is_dragged, self.more.is_unfolded
        inputs = views.view, views.controls, views.pointed_at, is_penalised, is_unfolded
        if not self._layout_inputs.changed(*inputs):
            return
        is_model = views.view == "model"

        def shows(control: ControlName, by_default: bool) -> bool:
            """A lesson's page that names a control gets it in any view."""
            return by_default if views.controls is None else control in views.controls

        has_more = shows("more", not is_model)
        is_in_more = has_more and is_unfolded
        solver_parts: tuple[ControlName, ...] = ("solver", "alpha", "stop")
        self.data.setVisible(shows("data", True))
        self.features.setVisible(shows("features", True))
        self.degree.setVisible(shows("degree", True))
        self.scaling.setVisible(shows("scaling", not is_model))
        self.solver.setVisible(any(shows(part, not is_model) for part in solver_parts))
        self.more.setVisible(has_more)
        self.penalty.setVisible(shows("penalty", is_model or is_penalised) or is_in_more)
        self.validation.setVisible(shows("validation", is_model) or is_in_more)
        self._pins.setVisible(shows("pins", True))
        self.export.setVisible(shows("export", True))
        self._pointed_at = views.pointed_at
        for area in (self.content, self._footer):
            area.point_at(self._part_named(views.pointed_at))

    def _part_named(self, name: str | None) -> QWidget | None:
        parts: dict[str | None, QWidget] = {
            "data": self.data,
            "features": self.features,
            "degree": self.degree,
            "scaling": self.scaling,
            "solver": self.solver.solver_part,
            "alpha": self.solver.alpha_part,
            "stop": self.solver.stop_part,
            "more": self.more,
            "penalty": self.penalty,
            "validation": self.validation,
            "pins": self._pins,
            "export": self.export,
        }
        return parts.get(name)

    def _show_more(self) -> None:
        self._show_parts()
        if self.more.is_unfolded:
            QTimer.singleShot(30, self, self._scroll_to_end)  # once the layout has made room

    def _scroll_to_new_data(self) -> None:
        if self._shown.changed(self._session.data.source):
            self._scroll.verticalScrollBar().setValue(0)

    def _scroll_to_end(self) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.maximum())
