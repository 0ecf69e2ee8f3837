"""How the model is tested on rows that it has not seen."""

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.typed import parse_number
from engine.settings.settings import MAX_HOLDOUT
from gui.base.theme import Theme
from gui.sidebar.section import Section
from gui.state.session import Session
from gui.widgets.fields import Field


def _percent(text: str) -> float:
    if not 0 <= (percent := parse_number(text.rstrip("% "))) <= 100 * MAX_HOLDOUT:
        raise InputError(tr("Hold out from 0 to {most:.0%} of the rows.", most=MAX_HOLDOUT))
    return percent / 100


class ValidationSection(Section):
    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(session, theme)
        tip = tr(
            "Rows kept out of the fit, to show how well it predicts rows that it has not seen."
        )
        self.holdout = Field(tr("Hold out, %"), tip, _percent)
        self.holdout.entered.connect(self._hold_out)
        self.holdout.refused.connect(session.notified)
        tip = tr("Each fold of the rows is predicted by a fit to the other folds.")
        self.folds = self.choice("cv", tr("Cross-validate"), tip, {})
        rows = (self.labelled(each, wide=True) for each in (self.holdout, self.folds))
        self.assemble(tr("Test on unseen rows"), *rows)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.session.settings.folds

    def refresh(self) -> None:
        settings = self.session.settings
        self.holdout.show_value(100 * settings.holdout)
        counts = sorted({5, 10, settings.cv} if isinstance(settings.cv, int) else {5, 10})
        offers: list[tuple[int | str | None, str]] = [] if settings.is_tuned else [(None, tr("No"))]
        offers += [(count, tr("{count} folds", count=count)) for count in counts]
        offers.append(("loo", tr("Leave one out")))
        if [value for value, _ in offers] != self.folds.values:
            self.folds.offer(offers)
        self.folds.show_value(settings.folds)

    def _hold_out(self, share: float) -> None:
        self.session.change(holdout=share)
