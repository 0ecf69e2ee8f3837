"""The degree and the intercept."""

from contextlib import suppress
from dataclasses import replace

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.problem.formula_edits import changes_for
from engine.problem.selection import formula_of
from engine.settings.formula import Formula
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.sidebar.tunable import TunableField
from gui.state.session import Session
from gui.widgets.controls import Check
from gui.widgets.fields import whole_number


class DegreeSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        tip = tr("Use x, x², … up to this power of each number, so that the fit can curve.")
        self.degree = TunableField(self, "degree", tr("Degree"), tip, whole_number)
        self.degree.field.setMinimumWidth(theme.px(30))
        tip = tr("θ₀, the prediction where every x is 0. Without it the fit passes through 0.")
        self.intercept = Check(tr("Intercept"), tip)
        self.intercept.clicked.connect(self._choose_intercept)
        self.assemble("", self.labelled(self.degree.field, self.degree.auto, 8, self.intercept))

    def refresh(self) -> None:
        session, formula = self.session, self._typed_formula()
        self.degree.show_value(self.design.degree if self.design else None)
        is_tuned = session.settings.degree == "cv"
        self.degree.auto.setVisible(session.views.view == "model" or is_tuned)
        self.intercept.setChecked(formula.intercept if formula else session.settings.intercept)

    def _typed_formula(self) -> Formula | None:
        session = self.session
        if session.settings.formula is not None:
            with suppress(InputError):  # the banner gives the reason
                return formula_of(session.data.table, session.settings)
        return None

    def _choose_intercept(self) -> None:
        session, wanted = self.session, self.intercept.isChecked()
        if formula := self._typed_formula():
            changed = replace(formula, intercept=wanted)
            session.change(**changes_for(session.data.table, session.settings, changed))
        else:
            self.change("intercept", wanted)
