"""Residuals against fitted values, and against the normal distribution."""

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.geometry.residuals import Diagnosis, diagnose
from engine.model.equation import unscaled
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.panel import Panel
from gui.plot.legend import Key, Legend
from gui.plot.marks import Dots, Label, Line, Mark, xy
from gui.plot.plot import Plot, padded
from gui.state.scene import Scene
from gui.widgets.controls import toggle


class ResidualsPanel(Panel):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("residuals", tr("Residuals"), theme)
        self._workers = workers
        self.plot = Plot(theme, tr("Residuals"))
        self.plot.hovered.connect(self._hover)
        tip = tr("Normally distributed residuals lie on the line.")
        self.qq = toggle(tr("Normal Q–Q"), tip, self._toggle_qq)
        self.assemble([self.qq], self.plot)
        self._scene: Scene
        self._bowl, self._kind = ChangeDetector(), ChangeDetector()
        self._diagnosis: Diagnosis | None = None
        self._marks: list[Mark] = []
        self._places, self._rows = np.empty((0, 2)), np.empty(0, np.int64)

    def clear(self) -> None:
        self._bowl.changed()
        self.plot.clear_marks()

    def _toggle_qq(self) -> None:
        self.request(residuals="qq" if self.qq.isChecked() else "fitted")

    def draw(self, scene: Scene) -> None:
        self._scene = scene
        bowl = scene.run.bowl
        self.qq.setChecked(scene.views.residuals == "qq")
        if self._kind.changed(bowl, scene.views.residuals):
            self.plot.start_afresh()
        if self._bowl.changed(bowl):
            self._diagnosis = None
            self.plot.clear_marks()
            self._workers.start("residuals", lambda job: diagnose(bowl, job.progress), self._take)
        elif self._diagnosis:
            self._take(self._diagnosis)

    def _take(self, diagnosis: Diagnosis) -> None:
        self._diagnosis = diagnosis
        scene, theme, plot = self._scene, self.theme, self.plot
        bowl, points = scene.run.bowl, diagnosis.points
        fitted = np.clip(points.predicted(unscaled(bowl, scene.theta)), -1e140, 1e140)
        residuals = points.actual - fitted
        if scene.views.residuals == "qq":
            order = np.flatnonzero(diagnosis.unbiased)
            order = order[np.argsort(residuals[order])]
            self._places = xy(diagnosis.normal_quantiles, residuals[order])
            ends = np.array([-9.0, 9.0])
            guide = xy(ends, residuals[order].mean() + ends * residuals[order].std())
            plot.x_axis.describe(tr("normal quantile"))
        else:
            order = np.arange(len(fitted))
            self._places, guide = xy(fitted, residuals), xy([-1e145, 0, 1e145], [0, 0, 0])
            guide[1, 0] = fitted[0]
            plot.x_axis.describe(tr("fitted {target}", target=bowl.design.target.name))
        plot.y_axis.describe(tr("residual"))
        self._rows = points.rows[order]
        influential = self._places[diagnosis.influential[order]]
        few = len(order) < 40
        self._marks = [
            plot.grid_lines,
            Line(guide, theme.good, 1.4, dashed=True),
            Dots(self._places, theme.data, 9 if few else 5, opacity=1 if few else 0.65),
            Dots(influential, theme.run, 10 if few else 8, "diamond"),
            Legend([Key(tr("influential"), theme.run, "diamond")] * bool(len(influential))),
        ]
        low, high = padded(self._places, 0.1)
        least = 1e-6 * bowl.design.stats.sd[-1]  # or a perfect fit would show its rounding
        plot.frame_view(
            np.array([low[0], min(low[1], -least)]), np.array([high[0], max(high[1], least)])
        )
        self._hover(None)

    def _hover(self, pointer: Floats | None) -> None:
        if self._diagnosis is None:
            return
        marks = list(self._marks)
        if pointer is not None and (near := self.plot.nearest(self._places, pointer)) is not None:
            place = self._places[near]
            text = tr("row {row:,}: {value}", row=int(self._rows[near]) + 1, value=show(place[1]))
            marks.append(Label(place, text, self.theme.text, (6, -6), boxed=True))
        self.plot.moving.draw(marks)
