"""The settings that most runs leave alone."""

from PySide6.QtCore import QTimer, Signal

from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.reading.typed import parse_number
from engine.settings.settings import MAX_HOLDOUT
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


def _percent(text: str) -> float:
    if not 0 <= (percent := parse_number(text.rstrip("% "))) <= 100 * MAX_HOLDOUT:
        raise InputError(tr("Hold out from 0 to {most:.0%} of the rows.", most=MAX_HOLDOUT))
    return percent / 100


class MoreSection(Section):
    unfolded = Signal()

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
        tip = tr("Adds λ/2m · Σθ² to J, which pulls the slopes toward 0 and calms an overfit.")
        self.l2 = self.field("l2", tr("L2 penalty λ"), tip)
        tip = tr(
            "Rows kept out of the fit, to show how well it predicts rows that it has not seen."
        )
        self.holdout = Field(tr("Hold out, %"), tip, _percent)
        self.holdout.entered.connect(self._hold_out)
        self.holdout.refused.connect(session.notified)
        tip = tr("Fixes the shuffling, the random start and the hold-out, so runs repeat exactly.")
        self.seed = self.field("seed", tr("Seed"), tip, whole_number)
        first = (
            self.labelled(each, wide=True) for each in (self.update_rule, self.decay, self.start)
        )
        last = (self.labelled(each, wide=True) for each in (self.l2, self.holdout, self.seed))
        self.body = holder(column(*first, self._theta_row, *last, spacing=5))
        self.body.hide()
        self.assemble("", row(self.fold, self.summary, spacing=2), self.body)

    def inputs(self) -> tuple[object, ...]:
        run = self.session.run
        return *super().inputs(), self.session.settings.start, run and run.plan.decay

    def refresh(self) -> None:
        settings, run = self.session.settings, self.session.run
        given = not isinstance(settings.start, str)
        self.update_rule.show_value(settings.update_name)
        self.start.show_value("given" if given else settings.start)
        self._theta_row.setVisible(given)
        if not isinstance(settings.start, str):
            self.theta.show_value(", ".join(map(typed, settings.start)))
        self.holdout.show_value(100 * settings.holdout)
        automatic = run.plan.decay if run and settings.decay is None else None
        self.decay.setPlaceholderText(
            tr("auto: {decay}", decay=typed(automatic)) if automatic else tr("none")
        )
        decay = settings.decay or automatic
        in_use = [
            self.update_rule.currentText() * (settings.update_name != "plain"),
            tr("decay {decay}", decay=typed(decay)) if decay else "",
            self.start.currentText() * (settings.start != "zeros"),
            f"L2 {settings.l2}" * bool(settings.l2),
            tr("{percent}% held out", percent=typed(100 * settings.holdout, 4))
            * bool(settings.holdout),
        ]
        self.summary.setText(" · ".join(filter(None, in_use)) or tr("start, momentum, decay, L2…"))

    def _toggle(self) -> None:
        opening = self.body.isHidden()
        self.body.setVisible(opening)
        self.fold.setText(("▾ " if opening else "▸ ") + tr("More"))
        if opening:
            QTimer.singleShot(30, self, self.unfolded.emit)  # once the layout has made room

    def _choose_start(self, start: str | tuple[float, ...]) -> None:
        if start == "given":
            run = self.session.run
            start = tuple(run.plan.start.tolist()) if run else "zeros"
        self.session.change(start=start)

    def _hold_out(self, share: float) -> None:
        self.session.change(holdout=share)
