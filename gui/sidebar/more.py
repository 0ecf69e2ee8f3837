"""The settings that most runs leave alone."""

from PySide6.QtCore import Signal

from engine.base.numbers import typed
from engine.base.translation import tr
from engine.reading.typed import parse_number
from engine.settings.updates import UPDATES
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.controls import Button, Choice
from gui.widgets.fields import Field, whole_number
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder, row


def _theta(text: str) -> tuple[float, ...]:
    separator = ";" if ";" in text else ","
    return tuple(map(parse_number, text.strip("()[] ").replace(separator, " ").split()))


class MoreSection(Section):
    toggled = Signal()

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        tip = tr("The update rule, decay, start, penalty, hold-out and seed.")
        self.fold = Button("▸ " + tr("More"), tip, self._toggle, "tool")
        self.summary = Elided(colour=theme.muted, size=0.9)
        tip = tr(
            "How a gradient becomes a step. Momentum rolls on; adaptive rules size each θ's step."
        )
        titles = {name: str(update.title) for name, update in UPDATES.items()}
        self.update_rule = self.choice("update", tr("Update rule"), tip, titles)
        tip = tr("α shrinks as T/(T + step), so that a noisy run can settle.")
        self.decay = self.field("decay", tr("Decay T"), tip, placeholder=tr("none"))
        starts = {"zeros": tr("Zeros"), "random": tr("Random"), "given": tr("A given θ")}
        self.start = Choice(
            tr("Start"), tr("Where descent begins. You can also drag it."), starts.items()
        )
        self.start.chosen.connect(self._choose_start)
        self.theta = Field("θ", tr("One value for each θ, θ₀ first: −1, 2"), _theta)
        self.theta.entered.connect(self._choose_start)
        self.theta.refused.connect(session.notified)
        self._theta_row = holder(self.labelled(self.theta, wide=True))
        tip = tr("Fixes the shuffling, the random start and the hold-out, so runs repeat exactly.")
        self.seed = self.field("seed", tr("Seed"), tip, whole_number)
        first = (
            self.labelled(each, wide=True) for each in (self.update_rule, self.decay, self.start)
        )
        self.body = holder(
            column(*first, self._theta_row, self.labelled(self.seed, wide=True), spacing=5)
        )
        self.body.hide()
        self.assemble("", row(self.fold, self.summary, spacing=2), self.body)

    def inputs(self) -> tuple[object, ...]:
        settings, run = self.session.settings, self.session.run
        return *super().inputs(), settings.start, settings.folds, run and run.plan.decay

    def refresh(self) -> None:
        settings, run = self.session.settings, self.session.run
        given = not isinstance(settings.start, str)
        self.update_rule.show_value(settings.update_name)
        self.start.show_value("given" if given else settings.start)
        self._theta_row.setVisible(given)
        if not isinstance(settings.start, str):
            self.theta.show_value(", ".join(map(typed, settings.start)))
        automatic = run.plan.decay if run and settings.decay is None else None
        self.decay.setPlaceholderText(
            tr("auto: {decay}", decay=typed(automatic)) if automatic else tr("none")
        )
        decay = settings.decay or automatic
        held_out = tr("{percent}% held out", percent=typed(100 * settings.holdout, 4))
        choices = {
            self.update_rule.currentText(): settings.update_name != "plain",
            tr("decay {decay}", decay=typed(decay or 0)): decay,
            self.start.currentText(): settings.start != "zeros",
            held_out: settings.holdout,
            tr("cross-validated"): settings.folds,
        }
        in_use = [words for words, is_chosen in choices.items() if is_chosen]
        self.summary.setText(" · ".join(in_use) or tr("start, momentum, penalty…"))

    @property
    def is_unfolded(self) -> bool:
        return not self.body.isHidden()

    def set_unfolded(self, is_unfolded: bool) -> None:
        self.body.setVisible(is_unfolded)
        self.fold.setText(("▾ " if is_unfolded else "▸ ") + tr("More"))

    def _toggle(self) -> None:
        self.set_unfolded(not self.is_unfolded)
        self.toggled.emit()

    def _choose_start(self, start: str | tuple[float, ...]) -> None:
        if start == "given":
            run = self.session.run
            start = tuple(run.plan.start.tolist()) if run else "zeros"
        self.session.change(start=start)
