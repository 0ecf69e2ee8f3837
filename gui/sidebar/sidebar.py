"""The column of controls, in the order in which the work goes."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QMenu, QScrollArea

from engine.advice.races import RACES
from engine.base.translation import tr
from gui.actions.exporting import Exporting
from gui.actions.opening import Opening
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.sidebar.data import DataSection
from gui.sidebar.features import FeaturesSection
from gui.sidebar.more import MoreSection
from gui.sidebar.scaling import ScalingSection
from gui.sidebar.solver import SolverSection
from gui.state.session import Session
from gui.widgets.controls import Button, MenuButton
from gui.widgets.layouts import column, holder, row


def fill_races(session: Session, menu: QMenu) -> None:
    for name, race in RACES.items():
        menu.addAction(str(race.title), partial(session.race, name))


class Sidebar(QFrame):
    def __init__(self, session: Session, theme: Theme, opening: Opening, exporting: Exporting):
        super().__init__()
        self._session, self._shown = session, ChangeDetector()
        self.data = DataSection(session, theme, opening)
        self.features = FeaturesSection(session, theme)
        self.scaling = ScalingSection(session, theme)
        self.solver = SolverSection(session, theme)
        self.more = MoreSection(session, theme)
        self.more.unfolded.connect(self._scroll_to_end)
        sections = self.data, self.features, self.scaling, self.solver, -theme.px(6), self.more
        content = holder(column(*sections, None, spacing=12, margins=(14, 10, 13, 0)))
        content.setObjectName("sidebarContent")
        self._scroll = QScrollArea(widgetResizable=True)
        self._scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._scroll.setWidget(content)
        session.opened.connect(self._scroll_to_new_data)
        self._scroll_to_new_data()
        tip = tr("Keep this run on screen, to compare it with the next (Ctrl+P).")
        self.pin = Button(tr("Pin this run"), tip, session.pin)
        tip = tr("Run several settings at once, and see them together.")
        self.race = MenuButton(tr("Race"), tip, partial(fill_races, session))
        tip = tr("As JSON, Python, MATLAB or Octave, a workbook or CSV (Ctrl+E).")
        self.export = Button(tr("Export model…"), tip, exporting.export_model, "primary")
        footer = column(row(self.pin, self.race), self.export, margins=(14, 4, 13, 10))
        self.setLayout(
            column(self._scroll, footer, spacing=0, margins=(0, 0, 1, 0), grow=self._scroll)
        )
        self.setFixedWidth(theme.px(284))

    def _scroll_to_new_data(self) -> None:
        if self._shown.changed(self._session.data):
            self._scroll.verticalScrollBar().setValue(0)

    def _scroll_to_end(self) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(bar.maximum())
