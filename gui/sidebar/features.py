"""What to predict, and from what. The list and the formula each show the other."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.data.table import Table
from engine.problem.design_checks import check_columns
from engine.problem.formula_edits import changes_for, formula_text, with_columns, with_target
from engine.problem.selection import formula_of, likelier_target
from engine.settings.formula import Formula, Variable
from engine.settings.formula_tokens import rename_columns
from engine.settings.transforms import TARGET_TRANSFORMS, transform_label
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.sidebar.feature_list import FeatureList
from gui.sidebar.formula_box import FormulaBox
from gui.sidebar.section import Section
from gui.sidebar.target import TargetChoice
from gui.sidebar.term_menu import fill_term_menu, uses_in_words
from gui.state.session import Session
from gui.widgets.controls import Button, Check, Choice
from gui.widgets.labels import Elided, Text, as_caption
from gui.widgets.layouts import holder, row

_FEW = 5  # columns that need no filter


def _renamed(formula: str, names: dict[str, str]) -> str:
    """A sample's columns are translated on screen. A faulty formula is left for the parser."""
    try:
        return rename_columns(formula, {old: new for old, new in names.items() if old != new})
    except InputError:
        return formula


class FeaturesSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        self._table: Table | None = None
        self._wants_formula = False
        self._model_inputs = ChangeDetector()
        self._later = QTimer(self, interval=150, singleShot=True)
        self._later.timeout.connect(self.refresh)
        self.target = TargetChoice(theme)
        self.target.accepted.connect(self._choose_target)
        self.target.refused.connect(self._refuse_target)
        tip = tr("Fit the target's log or root, where its errors grow with its size.")
        scales = [(name, transform_label(name, "y")) for name in (None, *TARGET_TRANSFORMS)]
        self.target_scale = Choice(tr("The target's scale"), tip, scales)
        self.target_scale.setFixedWidth(theme.px(78))
        self.target_scale.chosen.connect(self._transform_target)
        tip = tr("Its name suggests that this is the column to predict.")
        self.suggestion = Button("", tip, self._take_suggestion, "tool")
        self.suggestion.setStyleSheet(f"QPushButton {{ color: {theme.link}; text-align: left; }}")
        self.suggestion.setMinimumWidth(1)

        self.formula = FormulaBox()
        self.formula.entered.connect(self._take_formula)
        self.formula_fault = Text(colour=theme.bad, size=0.9, wrap=True)
        self.formula_fault.setMinimumWidth(1)
        self.formula.abandoned.connect(self.formula_fault.hide)

        self.filter = QLineEdit(placeholderText=tr("Filter"))
        self.filter.setAccessibleName(tr("Filter the features"))
        self.filter.setMinimumWidth(30)
        self.filter.setStyleSheet("padding: 1px 4px")
        self.filter.textEdited.connect(self.refresh)
        tip = tr("Tick every listed column.")
        self.all = Button(tr("All"), tip, partial(self._tick, True), "tool")
        tip = tr("Untick every listed column.")
        self.none = Button(tr("None"), tip, partial(self._tick, False), "tool")
        self._tools = holder(row(self.filter, self.all, self.none, spacing=2, grow=self.filter))
        self.list = FeatureList(theme)
        self.list.toggled.connect(self._toggle)
        self.list.menu_requested.connect(self._show_term_menu)
        self.left_out = Elided(colour=theme.warning, size=0.9)
        tip = tr(
            "Keep the rows that have gaps. A number's gap gets the mean, and a category's is a "
            "level of its own."
        )
        self.fill = Check(tr("Fill missing values"), tip)
        self.fill.clicked.connect(self._choose_filling)
        self.assemble(
            tr("2  Features"),
            self.labelled(self.target, self.target_scale),
            self.suggestion,
            self.formula,
            self.formula_fault,
            self.list,
            self.left_out,
            self.fill,
            aside=self._tools,
        )

    def follow_change(self) -> None:
        """While a point is dragged, the correlations need not change in every frame."""
        session = self.session
        is_same_model = not self._model_inputs.changed(session.data.source, session.settings)
        if not (is_same_model and session.data.is_edited and QApplication.mouseButtons()):
            self.refresh()
        elif not self._later.isActive():
            self._later.start()

    def refresh(self) -> None:
        session, table = self.session, self.session.data.table
        if table is not self._table:
            if self._table is None or self._table.name != table.name:
                self.filter.clear()
            self._table = table
            self.target.offer_columns(table)
            self._tools.setVisible(len(table.columns) > _FEW)
        formula, settings = self._formula(), session.settings
        is_building = session.views.view == "model"
        self.target.show_value(formula.target.column)
        self.target_scale.show_value(formula.target.transform)
        self.target_scale.setVisible(is_building or formula.target.transform is not None)
        likelier = likelier_target(table, settings)
        self.suggestion.setVisible(likelier is not None)
        if likelier is not None:
            self.suggestion.setText(as_caption(tr("Predict “{name}” instead?", name=likelier.name)))
            self.suggestion.setAccessibleName(self.suggestion.text())

        text = settings.formula or formula_text(table, settings, formula)
        on_screen = {name: shown(name) for name in table.by_name}
        self.formula.show_formula(_renamed(text, on_screen), list(on_screen.values()))
        self.formula.setVisible(is_building or self._wants_formula or settings.formula is not None)
        self.formula_fault.hide()
        self._show_list(table, formula)
        self.fill.setChecked(settings.missing == "fill")
        has_gaps = any(table.by_name[name].missing for name in formula.columns)
        self.fill.setVisible(is_building or has_gaps or settings.missing == "fill")

    def _show_list(self, table: Table, formula: Formula) -> None:
        model, design = self.list.features, self.design
        target, wanted = table.by_name.get(formula.target.column), self.filter.text().casefold()
        listed = [c for c in table.columns if c is not target and wanted in c.name.casefold()]
        model.show(listed, target, self.session.settings.exclude)
        model.ticked, model.uses = set(formula.columns), uses_in_words(formula)
        model.costly = set(design.gaps) & model.ticked if design else set()
        reasons = design.left_out if design else {}
        model.left_out = {name: str(reason) for name, reason in reasons.items()}
        unticked = table.by_name.keys() - model.ticked
        useless = [
            f"{name} ({why})" for name, why in model.left_out.items() if name not in unticked
        ]
        self.left_out.setText(tr("Left out: {reasons}.", reasons="; ".join(useless)))
        self.left_out.setVisible(bool(useless))
        self.list.updateGeometry()
        self.list.viewport().update()

    def _formula(self) -> Formula:
        try:
            return formula_of(self.session.data.table, self.session.settings)
        except InputError:  # the banner gives the reason
            return Formula(Variable(""), ())

    def _adopt(self, formula: Formula) -> None:
        session = self.session
        if formula.target.column:
            session.change(**changes_for(session.data.table, session.settings, formula))

    def _take_formula(self, text: str) -> None:
        """A formula with a fault stays in the box to be mended, and the model stays as it was."""
        session = self.session
        stored = {shown(name): name for name in session.data.table.by_name}
        changes: dict[str, Any] = {
            "formula": _renamed(text, stored) or None,
            "target": None,
            "features": None,
            "intercept": True,
        }
        try:
            formula = formula_of(session.data.table, replace(session.settings, **changes))
            check_columns(session.data.table, formula, {})
        except InputError as fault:
            self.formula_fault.setText(str(fault))
            self.formula_fault.show()
            return
        session.change(**changes)
        self.formula_fault.hide()
        self.formula.clearFocus()  # hand the playback keys back

    def _choose_target(self, name: str) -> None:
        session, formula = self.session, self._formula()
        changed = with_target(session.data.table, formula, name)
        has_chosen_features = session.settings.features is not None or session.settings.formula
        if name == formula.target.column:
            session.change(**({} if session.settings.formula else {"target": name}))
        elif has_chosen_features and changed.effects:
            self._adopt(changed)
        else:
            session.change(target=name, features=None, formula=None)

    def _refuse_target(self, reason: str) -> None:
        self.refresh()
        self.session.notified.emit(reason)

    def _take_suggestion(self) -> None:
        if likelier := likelier_target(self.session.data.table, self.session.settings):
            self._choose_target(likelier.name)

    def _transform_target(self, transform: str | None) -> None:
        formula = self._formula()
        self._adopt(replace(formula, target=Variable(formula.target.column, transform)))

    def _choose_filling(self) -> None:
        self.change("missing", "fill" if self.fill.isChecked() else "drop")

    def _toggle(self, name: str) -> None:
        self._use(self.list.features.ticked ^ {name})

    def _tick(self, ticked: bool) -> None:
        model = self.list.features
        listed = {column.name for column in model.columns}
        self._use(model.ticked | listed if ticked else model.ticked - listed)

    def _use(self, names: set[str]) -> None:
        self._adopt(with_columns(self.session.data.table, self._formula(), names))

    def _show_term_menu(self, name: str, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        fill_term_menu(menu, self.session.data.table.by_name[name], self._formula(), self._adopt)
        menu.addSeparator()
        menu.addAction(tr("Type a formula…"), self._start_typing)
        menu.popup(place)

    def _start_typing(self) -> None:
        self._wants_formula = True
        self.formula.show()
        self.formula.setFocus()
        self.formula.moveCursor(QTextCursor.MoveOperation.End)
