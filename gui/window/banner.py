"""The verdict, the equation, and the cause and cure of any trouble."""

from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QApplication, QBoxLayout, QProgressBar, QWidget

from engine.advice.advice import Advice, advise_on_model
from engine.advice.cures import Cure
from engine.advice.verdict_words import verdict_in_words
from engine.base.translation import tr
from engine.descent.run import Run
from engine.model.equation import equation_text
from gui.base.theme import Theme, mix
from gui.state.session import Session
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
        self._is_pointed_at = False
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
        self.headline.setMinimumWidth(1)
        words = column(row(self.headline, self.equation, spacing=14), self.cause, spacing=2)
        buttons = row(None, *self.cure_buttons, self.again, self.progress)
        self._parts = row(words, buttons, margins=(14, 7, 10, 7), grow=words)
        self.setLayout(self._parts)
        self.setAccessibleName(tr("Verdict"))
        self.progress.hide()
        self._say(theme.muted, tr("Working…"))

    def show_session(self, session: Session) -> None:
        if session.data.awaits_points and session.refusal:
            self._say(self._theme.muted, tr("No points yet"), cause=session.refusal)
        elif session.outcome and session.views.answers_hidden:
            self._say(
                self._theme.muted, tr("The verdict is hidden"), cause=tr("What do you expect?")
            )
        elif session.outcome:
            run, advice = session.outcome.run, session.outcome.advice
            if advice and session.views.view == "model":
                advice = advise_on_model(run, advice)
            self.show_run(run, advice, session.is_running)
        else:
            self.show_no_run(session.refusal, session.is_running)
        self._set_pointed_at(session.views.pointed_at == "banner")

    def show_run(self, run: Run, advice: Advice | None, running: bool = False) -> None:
        theme = self._theme
        # Between two verdicts, and during a drag, it keeps its height, or every panel would jump.
        steady = advice is None or QApplication.mouseButtons() != Qt.MouseButton.NoButton
        self.setMinimumHeight(self.height() if steady and self.isVisible() else 0)
        if advice is None and running:
            so_far = tr("{steps:,} steps so far.", steps=run.last_step) if run.last_step else ""
            self._say(theme.muted, tr("Descending…"), cause=so_far)
        elif advice is None:
            headline = tr("Cancelled at step {step:,}", step=run.last_step)
            self._say(theme.warning, headline, cause=tr("This is not a finished fit."), again=True)
        elif run.verdict == "diverged":
            self._say(theme.bad, "✕  " + advice.headline, "", advice.cause, advice.cures)
        else:
            verdict = verdict_in_words(run, advice)
            tone, sign = (theme.good, "✓") if verdict.is_good else (theme.warning, "!")
            equation = equation_text(run.bowl, run.theta)
            self._say(tone, f"{sign}  {verdict.headline}", equation, verdict.details, advice.cures)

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

    def _set_pointed_at(self, is_pointed_at: bool) -> None:
        if is_pointed_at != self._is_pointed_at:
            self._is_pointed_at = is_pointed_at
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Where there is no room beside the words, the buttons go under them."""
        super().resizeEvent(event)
        is_narrow, direction = self.width() < self._theme.px(560), QBoxLayout.Direction
        self._parts.setDirection(direction.TopToBottom if is_narrow else direction.LeftToRight)

    def minimumSizeHint(self) -> QSize:
        return QSize(self._theme.px(240), super().minimumSizeHint().height())

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            border = QPen(mix(self._theme.card, self._tone, 0.3))
            painter.setPen(QPen(QColor(self._theme.lit), 3) if self._is_pointed_at else border)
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
