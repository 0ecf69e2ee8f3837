"""What to predict, and from what."""

from functools import partial

from PySide6.QtWidgets import QLineEdit

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.table import Column, Table
from engine.problem.selection import features_of, target_of
from gui.base.theme import Theme
from gui.sidebar.feature_list import FeatureList
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.controls import Button, Choice
from gui.widgets.fields import whole_number
from gui.widgets.labels import Elided
from gui.widgets.layouts import holder, row

_FEW = 5  # columns that need no filter


class FeaturesSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._table: Table | None = None
        self.target = Choice(
            tr("Predict"), tr("The target, y: the column that the model predicts.")
        )
        self.target.chosen.connect(self._choose_target)
        self.filter = QLineEdit(placeholderText=tr("Filter"))
        self.filter.setAccessibleName(tr("Filter the features"))
        self.filter.setMinimumWidth(30)
        self.filter.setStyleSheet("padding: 1px 4px")
        self.filter.textEdited.connect(self.refresh)
        self.all = Button(
            tr("All"), tr("Tick every listed column."), partial(self._tick, True), "tool"
        )
        self.none = Button(
            tr("None"), tr("Untick every listed column."), partial(self._tick, False), "tool"
        )
        self._tools = holder(row(self.filter, self.all, self.none, spacing=2, grow=self.filter))
        self.list = FeatureList(theme)
        self.list.toggled.connect(self._toggle)
        self.left_out = Elided(colour=theme.warning, size=0.9)
        tip = tr("Use x, x², … up to this power of each number, so that the fit can curve.")
        self.degree = self.field("degree", tr("Degree"), tip, whole_number)
        tip = tr("θ₀, the prediction where every x is 0. Without it the fit passes through 0.")
        self.intercept = self.check("intercept", tr("Intercept"), tip)
        self.assemble(
            tr("2  Features"),
            self.labelled(self.target),
            self.list,
            self.left_out,
            self.labelled(self.degree, 14, self.intercept),
            aside=self._tools,
        )

    def refresh(self) -> None:
        table, run, model = self.session.data.table, self.session.run, self.list.features
        if table is not self._table:
            self._table = table
            self.target.offer((c.name, c.name) for c in table.columns if c.kind == "number")
            self.filter.clear()
            self._tools.setVisible(len(table.columns) > _FEW)
        target, features = self._selection()
        self.target.show_value(target.name if target else None)
        wanted = self.filter.text().casefold()
        model.show(
            [c for c in table.columns if c is not target and wanted in c.name.casefold()], target
        )
        model.ticked = {column.name for column in features}
        reasons = run.bowl.design.left_out if run and run.bowl.design.table is table else {}
        model.left_out = {name: str(reason) for name, reason in reasons.items()}
        unticked = table.by_name.keys() - model.ticked
        useless = [
            f"{name} ({why})" for name, why in model.left_out.items() if name not in unticked
        ]
        self.left_out.setText(tr("Left out: {reasons}.", reasons="; ".join(useless)))
        self.left_out.setVisible(bool(useless))
        self.list.updateGeometry()
        self.list.viewport().update()

    def _selection(self) -> tuple[Column | None, list[Column]]:
        table, settings = self.session.data.table, self.session.settings
        try:
            return target_of(table, settings), features_of(table, settings)
        except InputError:  # the banner gives the reason
            return None, []

    def _choose_target(self, name: str) -> None:
        features = self.session.settings.features
        others = tuple(feature for feature in features or () if feature != name)
        self.session.change(target=name, features=others or None)

    def _toggle(self, name: str) -> None:
        self._use(self.list.features.ticked ^ {name})

    def _tick(self, ticked: bool) -> None:
        model = self.list.features
        listed = {column.name for column in model.columns}
        self._use(model.ticked | listed if ticked else model.ticked - listed)

    def _use(self, names: set[str]) -> None:
        in_order = tuple(name for name in self.session.data.table.by_name if name in names)
        self.session.change(features=in_order)
