"""Which θ to export, and as what."""

from dataclasses import dataclass

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QRadioButton, QWidget

from engine.base.translation import tr
from engine.descent.run import VERDICTS, Run
from engine.exports.clipboard import equation_latex, equation_text
from engine.exports.formats import MODEL_FORMATS
from engine.model.equation import equation_of
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog
from gui.state.scene import Scene
from gui.widgets.controls import Button, Choice
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, row

HISTORY = "history"


@dataclass(frozen=True, eq=False)
class ExportRequest:
    run: Run
    kind: str  # a suffix of MODEL_FORMATS, or HISTORY
    step: int | None
    exact: bool


class ExportDialog(Dialog):
    chosen = Signal(object)

    def __init__(self, parent: QWidget, scene: Scene, theme: Theme) -> None:
        super().__init__(parent, tr("Export"))
        self._scene, run = scene, scene.run
        diverged = run.verdict == "diverged"
        verdict = str(VERDICTS[run.verdict or "stopped-early"])
        ending = tr(
            "The end of the run: step {step:,}, {verdict}", step=run.last_step, verdict=verdict
        )
        self.end = QRadioButton(ending if run.plan.descends else tr("The exact fit"))
        self.on_screen = QRadioButton(tr("The step on screen: step {step:,}", step=scene.step))
        self.exact = QRadioButton(tr("The exact fit, which this run fell short of"))
        self.end.setEnabled(not diverged)
        self.on_screen.setHidden(diverged or scene.step == run.last_step)
        self.exact.setHidden(run.verdict == "converged")
        (self.exact if diverged else self.end).setChecked(True)
        refusal = Text(tr("A diverged run is not a model. Its history can be saved."), theme.bad)
        refusal.setHidden(not diverged)
        self.equation = Elided(colour=theme.muted)
        kinds = {suffix: f"{kind.title} ({suffix})" for suffix, kind in MODEL_FORMATS.items()}
        kinds[HISTORY] = tr("The run's history: step, J and θ (.csv)")
        self.kind = Choice(
            tr("Format"), tr("Models are always in the file's own units."), kinds.items()
        )
        self.as_text = Button(tr("Copy as text"), "", self._copy_text)
        self.as_latex = Button(tr("Copy as LaTeX"), "", self._copy_latex)
        self.save = Button(tr("Save…"), "", self._save, "primary")
        self.save.setDefault(True)
        for option in (self.end, self.on_screen, self.exact):
            option.toggled.connect(self._show_equation)
        buttons = row(
            self.as_text, self.as_latex, None, Button(tr("Cancel"), "", self.reject), self.save
        )
        options = (refusal, self.end, self.on_screen, self.exact, self.equation)
        kind = row(Text(tr("Format")), self.kind, spacing=10)
        self.setLayout(column(*options, 6, kind, 8, buttons, spacing=8, margins=(18, 16, 18, 14)))
        self.setMinimumWidth(theme.px(520))
        self._show_equation()

    def _show_equation(self) -> None:
        scene = self._scene
        theta = scene.theta if self.on_screen.isChecked() else scene.run.theta
        theta = scene.run.bowl.optimum if self.exact.isChecked() else theta
        self._equation = equation_of(scene.run.bowl, theta)
        self.equation.setText(self._equation.text())

    def _copy_text(self) -> None:
        QApplication.clipboard().setText(equation_text(self._equation))
        self.accept()

    def _copy_latex(self) -> None:
        QApplication.clipboard().setText(equation_latex(self._equation))
        self.accept()

    def _save(self) -> None:
        step = self._scene.step if self.on_screen.isChecked() else None
        self.accept()
        self.chosen.emit(
            ExportRequest(self._scene.run, self.kind.value, step, self.exact.isChecked())
        )
