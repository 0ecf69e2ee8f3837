"""The coefficients at this step, beside the exact ones."""

from engine.base.numbers import show, show_r2
from engine.base.translation import tr
from engine.model.equation import expanded_terms, reported_coefficients
from engine.problem.bowl import Bowl
from engine.problem.shown_terms import shown_name
from engine.validation.scores import Scores, quality
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.tabs.tab import Tab
from gui.state.scene import Scene
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Elided
from gui.widgets.layouts import column


class ModelTab(Tab):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__(theme, workers)
        self.grid = Grid(theme, tr("Coefficients"))
        self.scores = Elided(size=0.92)
        line = column(self.scores, margins=(4, 0, 0, 0))
        self.setLayout(column(self.grid, line, spacing=4, margins=(5, 2, 5, 4), grow=self.grid))
        self._bowl = ChangeDetector()

    def draw(self, scene: Scene) -> None:
        bowl, theta = scene.run.bowl, scene.theta
        if self._bowl.changed(bowl):
            self._list_terms(bowl)
        now = reported_coefficients(bowl, theta)
        names, places, exact = self._names, self._places, self._exact
        headings = [
            Heading(tr("term"), letters=8, left=True),
            Heading("θ", tr("In the scaled space, at this step."), 5),
            Heading(tr("coefficient"), tr("In the file's units, at this step."), 5),
        ]
        if not scene.views.answers_hidden:
            headings.append(Heading(tr("exact"), tr("The least-squares coefficient."), 5))

        def cell(row: int, place: int) -> Cell:
            j = places[row]
            scaled = "" if j is None else show(theta[j])
            texts = names[row], scaled, show(now[row], 5), show(exact[row], 5)
            return Cell(texts[place], bold=place == 2)

        self.grid.fill(headings, len(names), cell)
        if bowl.design.target_transform:  # its errors take a pass over the rows
            self.workers.start("errors", lambda _job: quality(bowl, theta), self._show_scores)
        else:
            self.workers.cancel("errors")
            self._show_scores(quality(bowl, theta))

    def _show_scores(self, scores: Scores) -> None:
        parts = [f"R² {show_r2(scores.r2)}", f"RMSE {show(scores.rmse)}"]
        if scores.held_out_rmse is not None:
            parts.append(tr("held-out RMSE {rmse}", rmse=show(scores.held_out_rmse)))
        self.scores.setText("    ".join(parts))

    def _list_terms(self, bowl: Bowl) -> None:
        design = bowl.design
        terms = [shown_name(term, design.inputs) for term in expanded_terms(design)]
        place_in_theta = {
            shown_name(term, design.inputs): j
            for j, term in enumerate(design.terms, design.intercept)
        }
        self._names, self._places = terms, [place_in_theta.get(name) for name in terms]
        if design.intercept:
            self._names, self._places = [tr("intercept"), *terms], [0, *self._places]
        self._exact = reported_coefficients(bowl, bowl.optimum)
