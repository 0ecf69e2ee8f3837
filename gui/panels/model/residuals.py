"""Residuals against fitted values, and against the normal distribution."""

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.numbers import show
from engine.base.translation import tr
from engine.geometry.extent import padded
from engine.geometry.fit_curves import drawable
from engine.geometry.residuals import Diagnosis, against_fitted, against_normal, diagnose
from engine.problem.bowl import Bowl
from engine.problem.points import sampling_note
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.fit_marks import data_dots
from gui.panels.panel import Panel
from gui.plot.legend import Key
from gui.plot.marks import Dots, Line, Mark, xy
from gui.plot.plot import Plot
from gui.plot.row_picker import RowPicker
from gui.state.scene import Scene
from gui.widgets.controls import toggle

_FAR = 1e145  # beyond any view


class ResidualsPanel(Panel):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("residuals", tr("Residuals"), theme)
        self._workers = workers
        self.plot = Plot(theme, tr("Residuals"))
        self.picker = RowPicker(self.plot, self._describe_row)
        tip = tr("Normally distributed residuals lie on the line.")
        self.qq = toggle(tr("Normal Q–Q"), tip, self._toggle_qq)
        self.assemble([self.qq], self.plot)
        self._bowl, self._axes = ChangeDetector(), ChangeDetector()
        self._diagnosed: tuple[Bowl, Diagnosis] | None = None

    def clear(self) -> None:
        self._bowl.changed()
        self._workers.cancel("residuals")
        self._diagnosed = None
        self.plot.clear_marks()
        self.picker.clear()

    def draw(self, scene: Scene) -> None:
        bowl = scene.run.bowl
        self.qq.setChecked(scene.views.residuals == "qq")
        if self._bowl.changed(bowl):
            if self._diagnosed and self._diagnosed[0].design.table is not bowl.design.table:
                self.picker.clear()  # its row numbers may mean other rows now
            self._workers.start(
                "residuals", lambda job: (bowl, diagnose(bowl, job.progress)), self._take
            )
        elif self._diagnosed:
            self._take(self._diagnosed)

    def _take(self, diagnosed: tuple[Bowl, Diagnosis]) -> None:
        self._diagnosed = bowl, diagnosis = diagnosed
        scene, plot = self.scene, self.plot
        if scene is None or scene.run.bowl is not bowl:
            return
        design, weights = bowl.design, bowl.unscaled(scene.theta)
        if self._axes.changed(
            scene.source or design.table, design.target_label, self.qq.isChecked()
        ):
            plot.start_afresh()
        if scene.views.residuals == "qq":
            rows, places, guide = against_normal(diagnosis, weights)
            marks, keys = self._training_marks(diagnosis, rows, places)
            plot.x_axis.describe(tr("normal quantile"))
        else:
            rows, places, marks, keys = self._against_fitted(scene, diagnosis, weights)
            # A corner near the view keeps the line's place from being lost in rounding.
            guide = xy([-_FAR, padded(places, 1)[0][0], _FAR], [0, 0, 0])
            plot.x_axis.describe(tr("fitted {target}", target=design.target_label))
        plot.y_axis.describe(tr("residual"))
        plot.ground.draw([plot.grid_lines, Line(guide, self.theme.good, 1.4, dashed=True), *marks])
        plot.show_keys(
            keys + [Key(note, self.theme.muted, "none") for note in sampling_note(design)]
        )
        low, high = padded(places, 0.08)
        least = 1e-6 * design.stats.sd[-1]  # or a perfect fit would show its rounding
        low[1], high[1] = min(low[1], -least), max(high[1], least)
        plot.frame_view(low, high)
        self.picker.show_rows(rows, places, scene.selected_row, scene.run.plan.settings.exclude)

    def _against_fitted(
        self, scene: Scene, diagnosis: Diagnosis, weights: Floats
    ) -> tuple[Ints, Floats, list[Mark], list[Key]]:
        sets, theme = [diagnosis.training, diagnosis.held_out, diagnosis.excluded], self.theme
        if scene.selected_row is not None:  # it may not be in the sample
            sets.append(drawable(scene.run.bowl.design, np.array([scene.selected_row])))
        places = [against_fitted(points, weights) for points in sets]
        training, held_out, excluded = places[:3]
        marks, keys = self._training_marks(diagnosis, diagnosis.training.rows, training)
        if len(held_out):
            size = data_dots(held_out, theme.held_out, len(training)).size * 0.85
            marks.insert(0, Dots(held_out, theme.held_out, size, "ring"))
            keys.append(Key(tr("held out"), theme.held_out, "ring"))
        if len(excluded):
            marks.append(Dots(excluded, theme.faint, 9, "cross"))
            keys.append(Key(tr("excluded"), theme.faint, "cross"))
        return np.concatenate([points.rows for points in sets]), np.vstack(places), marks, keys

    def _training_marks(
        self, diagnosis: Diagnosis, rows: Ints, places: Floats
    ) -> tuple[list[Mark], list[Key]]:
        theme, dots = self.theme, data_dots(places, self.theme.data, len(rows))
        marks: list[Mark] = [dots]
        keys = []
        if len(influential := places[np.isin(rows, diagnosis.influential)]):
            marks.append(Dots(influential, theme.run, max(dots.size, 7.5), "diamond"))
            keys.append(Key(tr("influential"), theme.run, "diamond"))
        if len(outliers := places[np.isin(rows, list(diagnosis.outliers))]):
            marks.append(Dots(outliers, theme.bad, dots.size + 9, "halo"))
            keys.append(Key(tr("outlier"), theme.bad, "halo"))
        return marks, keys

    def _describe_row(self, row: int, place: Floats) -> str:
        text = tr("row {row:,}: {value}", row=row + 1, value=show(place[1]))
        if self._diagnosed and (studentized := self._diagnosed[1].outliers.get(row)):
            text += "\n" + tr("studentized: {value}", value=show(studentized, 3))
        return text

    def _toggle_qq(self) -> None:
        self.request(residuals="qq" if self.qq.isChecked() else "fitted")
