"""The verdict, the equation, and the cause and cure of any trouble."""

from functools import partial

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QProgressBar, QWidget

from engine.advice.advice import Advice
from engine.advice.cures import Cure
from engine.base.numbers import show, show_r2
from engine.base.translation import tr
from engine.descent.run import Run
from engine.model.equation import equation_of
from engine.model.statistics import quality
from gui.base.theme import Theme, mix
from gui.widgets.controls import Button
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, holder, row


class Banner(QWidget):
    cure_chosen = Signal(object)
    cancel_clicked = Signal()
    again_clicked = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme, self._tone = theme, theme.muted
        self._cures: list[Cure] = []
        self.headline, self.equation = Text(bold=True), Elided()
        self.cause = Text(size=0.94, wrap=True)
        self.cause.setMinimumWidth(1)
        self.cure_buttons = [Button("", "", partial(self._choose, k)) for k in range(2)]
        self.again = Button(tr("Run again"), "", self.again_clicked.emit)
        self.activity = Text(colour=theme.muted, size=0.92)
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.bar.setFixedWidth(theme.px(150))
        self.cancel = Button(tr("Cancel"), tr("Stop this work (Esc)."), self.cancel_clicked.emit)
        self.progress = holder(
            row(column(None, self.activity, self.bar, None, spacing=3), self.cancel)
        )
        words = column(row(self.headline, self.equation, spacing=14), self.cause, spacing=2)
        buttons = (*self.cure_buttons, self.again, self.progress)
        self.setLayout(row(words, *buttons, margins=(14, 7, 10, 7), grow=words))
        self.setAccessibleName(tr("Verdict"))
        self.progress.hide()
        self._say(theme.muted, tr("Working…"))

    def show_run(self, run: Run, advice: Advice | None, running: bool = False) -> None:
        theme = self._theme
        # Between two verdicts, and during a drag, it keeps its height, or every panel would jump.
        steady = advice is None or QApplication.mouseButtons() != Qt.MouseButton.NoButton
        self.setMinimumHeight(self.height() if steady and self.isVisible() else 0)
        if advice is None and running:
            far = tr("{steps:,} steps so far.", steps=run.last_step) * bool(run.last_step)
            self._say(theme.muted, tr("Descending…"), cause=far)
            return
        if advice is None:
            headline = tr("Cancelled at step {step:,}", step=run.last_step)
            self._say(theme.warning, headline, cause=tr("This is not a finished fit."), again=True)
            return
        if run.verdict == "diverged":
            self._say(theme.bad, "✕  " + advice.headline, "", advice.cause, advice.cures)
            return
        close = (
            run.verdict == "converged" or run.excess[-1] <= run.plan.noise_floor * run.plan.noisy
        )
        close &= run.verdict != "stopped-early"
        notes = [advice.cause]
        if run.verdict == "converged":
            agreed = tr("Agrees with the normal equation.") * run.plan.descends
            notes = [tr("R² = {r2}.", r2=show_r2(run.bowl.r2(run.theta))), agreed, advice.cause]
        if (scores := quality(run.bowl, run.theta)).held_out_rmse is not None:
            errors = {"fitted": show(scores.rmse, 3), "held": show(scores.held_out_rmse, 3)}
            notes.append(tr("RMSE {fitted} in training, {held} on held-out rows.", **errors))
        self._say(
            theme.good if close else theme.warning,
            ("✓  " if close else "!  ") + advice.headline,
            equation_of(run.bowl, run.theta).text(),
            " ".join(filter(None, notes)),
            advice.cures,
        )

    def show_no_run(self, refusal: str | None, running: bool) -> None:
        if refusal:
            self._say(self._theme.bad, "✕  " + tr("No fit"), cause=refusal)
        elif running:
            self._say(self._theme.muted, tr("Working…"))
        else:
            self._say(self._theme.warning, tr("Cancelled"), again=True)

    def show_activity(self, activity: str | None, share: float | None = None) -> None:
        self.progress.setVisible(activity is not None)
        if activity is not None:
            self.activity.setText(activity + "…")
            self.bar.setRange(0, 0 if share is None else 200)
            self.bar.setValue(round(200 * (share or 0)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(mix(self._theme.card, self._tone, 0.3))
            painter.setBrush(mix(self._theme.card, self._tone, 0.09))
            box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
            painter.drawRoundedRect(box, 8, 8, Qt.SizeMode.AbsoluteSize)

    def _say(
        self,
        tone: str,
        headline: str,
        equation: str = "",
        cause: str = "",
        cures: list[Cure] | None = None,
        again: bool = False,
    ) -> None:
        if tone != self._tone:
            self._tone = tone
            self.update()
        self._cures = cures or []
        self.headline.set_colour(tone)
        self.headline.setText(headline)
        self.equation.setText(equation)
        self.cause.setText(cause or " ")
        self.again.setVisible(again)
        for k, button in enumerate(self.cure_buttons):
            button.setVisible(k < len(self._cures))
        for button, cure in zip(self.cure_buttons, self._cures, strict=False):
            button.setText(cure.label)
            button.setAccessibleName(cure.label)

    def _choose(self, place: int) -> None:
        self.cure_chosen.emit(self._cures[place])
