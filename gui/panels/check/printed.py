"""Where the learner pastes what their code printed."""

from functools import partial

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QHideEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QPlainTextEdit

from engine.base.numbers import typed
from engine.base.translation import tr
from engine.check.request import CheckRequest
from engine.descent.plan import Plan
from engine.settings.scalings import SCALINGS
from engine.setups.changes import data_title
from gui.base.theme import Theme
from gui.panels.check.code import code_font
from gui.panels.panel import Panel
from gui.state.scene import Scene
from gui.widgets.controls import Button
from gui.widgets.labels import Elided, Text, explain
from gui.widgets.layouts import column, holder, row

_PAUSE_MS = 350  # in typing, after which the numbers are checked
_LONGEST_SHOWN = 20_000  # characters; a longer paste is kept as a log, as laying it out would stall


class OutputBox(QPlainTextEdit):
    pasted = Signal()
    pasted_long = Signal(str)
    left = Signal()

    def insertFromMimeData(self, source: QMimeData) -> None:
        if len(source.text()) > _LONGEST_SHOWN:
            self.pasted_long.emit(source.text())
        else:
            super().insertFromMimeData(source)
            self.pasted.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()


class PrintedPanel(Panel):
    check_requested = Signal(object)  # changes to the CheckRequest
    log_requested = Signal()

    def __init__(self, theme: Theme) -> None:
        super().__init__("printed", tr("Your output"), theme)
        self._shown = CheckRequest()
        self._pause = QTimer(self, interval=_PAUSE_MS, singleShot=True)
        self._pause.timeout.connect(self._send)
        self.output = OutputBox()
        self.output.setFont(code_font())
        self.output.setPlaceholderText(tr("Paste θ here, or all that it printed."))
        self.output.setTabChangesFocus(True)
        self.output.setAcceptDrops(False)
        self.output.viewport().setAcceptDrops(False)
        self.output.setMinimumHeight(theme.px(44))
        tip = tr("As NumPy, MATLAB or Octave printed it, with every digit.")
        explain(self.output, tr("What your code printed"), tip)
        self.output.textChanged.connect(self._pause.start)
        self.output.pasted.connect(self._send)
        self.output.left.connect(self._send)
        self.output.pasted_long.connect(self._send_as_log)
        self.fields = {
            "cost": self._field(
                tr("Cost"),
                tr("J at the start or the end. For J at a step, write 0: 32.07; 1500: 4.483."),
            ),
            "prediction": self._field(tr("Prediction"), tr("A prediction that the code printed.")),
            "at": self._field(
                tr("for inputs"), tr("The prediction's inputs, in the file's units.")
            ),
        }
        form = QGridLayout()
        form.setSpacing(4)
        for line, field in enumerate(self.fields.values()):
            form.addWidget(Text(field.accessibleName(), theme.muted), line, 0)
            form.addWidget(field, line, 1)
        self.log_name = Elided(bold=True)
        self.remove_log = Button(
            "✕", tr("Remove the log."), partial(self._change, log="", log_name=""), "tool"
        )
        self.remove_log.setAccessibleName(tr("Remove the log."))
        self.log_row = holder(row(Text(tr("Log"), theme.muted), self.log_name, self.remove_log))
        self.meant = Text(colour=theme.muted, size=0.92, wrap=True)
        tip = tr("Open a table of step, J and θ, or drop one on the window.")
        self.open_log = Button(tr("Log…"), tip, self.log_requested.emit, "tool")
        body = column(
            self.output, self.log_row, form, self.meant, margins=(8, 4, 6, 4), grow=self.output
        )
        self.assemble([self.open_log], holder(body))
        self.log_row.hide()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._shown.is_asked:  # or Ctrl+V would open the numbers as a table
            self.output.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous() and (focused := self.focusWidget()):
            focused.clearFocus()  # or Qt would pass it to a button, which Space would then press

    def clear(self) -> None:
        self.meant.setText("")

    def draw(self, scene: Scene) -> None:
        request, design = scene.check.request, scene.run.bowl.design
        self.meant.setText(_meant_to_run(data_name(scene), scene.run.plan))
        self.fields["at"].setPlaceholderText(", ".join(list(design.inputs)[:6]))
        if request == self._shown:
            return
        # Only what was changed elsewhere, as by Undo, is written: the rest may be half typed.
        before, self._shown = self._shown, request
        if request.output not in (before.output, self.output.toPlainText()):
            self.output.setPlainText(request.output)
            self._pause.stop()
        for name, field in self.fields.items():
            if getattr(request, name) not in (getattr(before, name), field.text()):
                field.setText(getattr(request, name))
        self.log_name.setText(request.log_name)
        self.log_row.setVisible(bool(request.log))

    def _field(self, name: str, tip: str) -> QLineEdit:
        field = QLineEdit(placeholderText=tr("optional"))
        field.setAcceptDrops(False)
        explain(field, name, tip)
        field.textEdited.connect(self._pause.start)
        field.editingFinished.connect(self._send)
        return field

    def _send(self) -> None:
        self._pause.stop()
        texts = {name: field.text() for name, field in self.fields.items()}
        texts["output"] = self.output.toPlainText()
        changes = {name: text for name, text in texts.items() if text != getattr(self._shown, name)}
        if changes:
            self._change(**changes)

    def _send_as_log(self, text: str) -> None:
        self._change(log=text, log_name=tr("{count:,} pasted lines", count=len(text.splitlines())))

    def _change(self, **changes: str) -> None:
        self.check_requested.emit(changes | {"mistake": ""})
        self.request(check_finding=0)


def data_name(scene: Scene) -> str:
    return data_title(scene.source) if scene.source else scene.run.bowl.design.table.name


def _meant_to_run(data: str, plan: Plan) -> str:
    settings = plan.settings
    parts = [data]
    if settings.solver == "normal":
        parts.append(tr("normal equation"))
    else:
        parts.append(f"α\u00a0=\u00a0{typed(settings.alpha)}" if settings.alpha else tr("any α"))
        has_steps = plan.capped_by_user and settings.tol is None
        steps = tr("one step") if plan.cap == 1 else tr("{steps:,} steps", steps=plan.cap)
        parts.append(steps if has_steps else tr("any number of steps"))
    parts.append(SCALINGS[settings.scaling].formula if settings.scaling else tr("any scaling"))
    if settings.scaling == "none":
        parts[-1] = tr("no scaling")
    return tr("Meant to run, as set on the left: {settings}", settings=" · ".join(parts))
