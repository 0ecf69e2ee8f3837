"""The finished model, with its statistics."""

from functools import partial

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.model.equation import expanded, expanded_terms, unscaled
from engine.model.statistics import (
    Inference,
    inference,
    mean_absolute_error,
    quality,
    variance_inflation,
)
from engine.problem.bowl import Bowl
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Job, Workers
from gui.panels.panel import Panel
from gui.state.scene import Scene
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder

_QUICK_CELLS = 100_000  # a pass over this many takes well under a frame


def _certainty(bowl: Bowl, _job: Job) -> tuple[Inference, Floats] | None:
    found = inference(bowl)
    return None if found is None else (found, variance_inflation(bowl))


class CoefficientsPanel(Panel):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("coefficients", tr("Coefficients"), theme)
        self.workers = workers
        self.scores, self.note = Elided(size=0.92), Elided(colour=theme.muted, size=0.92)
        self.grid = Grid(theme, tr("Coefficients"))
        lines = column(self.scores, self.note, spacing=1, margins=(4, 0, 0, 0))
        self.assemble([], holder(column(self.grid, lines, margins=(5, 2, 5, 4), grow=self.grid)))
        self._scene: Scene
        self._bowl = ChangeDetector()
        self._certainty: tuple[Inference, Floats] | None = None

    def clear(self) -> None:
        self._bowl.changed()

    def draw(self, scene: Scene) -> None:
        self._scene = scene
        bowl = scene.run.bowl
        if self._bowl.changed(bowl):
            design = bowl.design
            self._names = [tr("intercept")] * design.intercept
            self._names += [term.name for term in expanded_terms(design)]
            places = {term.name: j for j, term in enumerate(design.terms, design.intercept)}
            self._places = [0] * design.intercept
            self._places += [places.get(name, -1) for name in self._names[design.intercept :]]
            self._exact = expanded(design, unscaled(bowl, bowl.optimum))
            self._certainty = None
            self.workers.start("statistics", partial(_certainty, bowl), self._take_certainty)
        self._fill()
        self._show_scores(None)
        if bowl.design.rows * bowl.design.size <= _QUICK_CELLS:
            self.workers.cancel("errors")
            self._show_scores(mean_absolute_error(bowl, scene.theta))
        else:
            self.workers.start(
                "errors",
                lambda job: mean_absolute_error(bowl, scene.theta, job.progress),
                self._show_scores,
            )

    def _take_certainty(self, certainty: tuple[Inference, Floats] | None) -> None:
        self._certainty = certainty
        self._fill()

    def _show_scores(self, mean_error: float | None) -> None:
        bowl = self._scene.run.bowl
        scores = quality(bowl, self._scene.theta)
        self.scores.setText(
            tr(
                "R² {r2}  adjusted {adjusted}  RMSE {rmse}  MAE {mae}",
                r2=show(scores.r2),
                adjusted=show(scores.adjusted_r2),
                rmse=show(scores.rmse),
                mae="…" if mean_error is None else show(mean_error),
            )
        )
        notes = []
        if scores.held_out_rmse is not None:
            notes.append(tr("Held-out RMSE {rmse}.", rmse=show(scores.held_out_rmse)))
        if bowl.l2:
            notes.append(tr("A penalised fit has no standard errors."))
        if any(term.centre and term.power > 1 for term in bowl.design.terms):
            notes.append(tr("Coefficients have the powers multiplied out."))
        self.note.setText(" ".join(notes) or tr("Errors, intervals and p are the exact fit's."))

    def _fill(self) -> None:
        bowl, theta, certainty = self._scene.run.bowl, self._scene.theta, self._certainty
        now = expanded(bowl.design, unscaled(bowl, theta))
        headings = [
            Heading(tr("term"), letters=8, left=True),
            Heading("θ", tr("In the scaled space, at this step."), 5),
            Heading(tr("coefficient"), tr("In the file's units, at this step."), 5),
            Heading(tr("exact"), tr("The least-squares coefficient."), 5),
        ]
        if certainty:
            headings += [
                Heading(tr("std. error"), tr("How much it would vary from sample to sample."), 5),
                Heading("p", tr("How often chance alone would give one this far from 0."), 5),
                Heading(tr("95% interval"), tr("The confidence interval of the exact one."), 5),
                Heading("VIF", tr("Variance inflation. Over 10, the others nearly repeat it."), 4),
            ]

        def cell(k: int, place: int) -> Cell | str:
            j = self._places[k]
            if place < 4 or certainty is None:
                scaled = show(theta[j]) if j >= 0 else ""
                texts = self._names[k], scaled, show(now[k], 5), show(self._exact[k], 5)
                return Cell(texts[place], bold=place == 2)
            found, inflation = certainty
            if place == 7:
                term = j - bowl.design.intercept
                high = term >= 0 and inflation[term] > 10
                text = show(inflation[term], 3) if term >= 0 else ""
                return Cell(text, self.theme.warning if high else None)
            p_value = "< 0.001" if found.p_values[k] < 0.001 else show(found.p_values[k], 2)
            interval = f"{show(found.lower[k])} … {show(found.upper[k])}"
            return (show(found.std_errors[k]), p_value, interval)[place - 4]

        self.grid.fill(headings, len(self._names), cell)
