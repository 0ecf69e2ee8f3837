"""Training and validation error against a penalty, the degree or the number of rows."""

from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QMenu, QStackedWidget

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.numbers import show
from engine.base.translation import Phrase, tr
from engine.descent.run import Run
from engine.geometry.extent import padded
from engine.geometry.validation_axis import PlacedCurve, usual_axis
from engine.validation.curves import Against, validation_curve
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Job, Workers
from gui.panels.model.value_picker import ValuePicker
from gui.panels.panel import Panel
from gui.plot.legend import Key
from gui.plot.marks import Area, Dots, Label, Line, Mark, xy
from gui.plot.plot import Plot
from gui.state.scene import Scene
from gui.widgets.controls import MenuButton, add_choice
from gui.widgets.labels import Text

_AXES: dict[Against, Phrase] = {
    "l2": Phrase("L2 penalty"),
    "l1": Phrase("L1 penalty"),
    "degree": Phrase("degree"),
    "rows": Phrase("training rows"),
}
_PATIENCE_MS = 250  # before the last curve gives way to a message
_FEW_VALUES = 20


def _work_out(run: Run, against: Against, job: Job) -> PlacedCurve:
    return PlacedCurve(
        against, validation_curve(run.bowl, run.plan.settings, against, job.progress)
    )


class ValidationPanel(Panel):
    value_chosen = Signal(str, object)  # a setting, and its value

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("validation", tr("Cross-validation"), theme)
        self._workers = workers
        self.plot = Plot(theme, tr("The error on rows that the fit has not seen"))
        self.plot.setAccessibleDescription(tr("← and → take the next value, and Enter the best."))
        self.picker = ValuePicker(self.plot)
        self.picker.hovered.connect(self._show_hovered)
        self.picker.chosen.connect(self._choose)
        self.message = Text(colour=theme.muted, wrap=True)
        self.message.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.message.setMargin(12)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.message)
        self._stack.addWidget(self.plot)
        tip = tr(
            "What to vary. Click the plot to take a value; or use ← and →, and Enter for the best."
        )
        self.chooser = MenuButton(tr("View"), tip, self._fill_menu, "toolMenu")
        tip = tr("Each term's θ as the penalty grows.")
        self.paths = self.switch(tr("Paths"), tip, "validation_paths")
        self.assemble([self.chooser, self.paths], self._stack)
        self._asked, self._drawn, self._axes = ChangeDetector(), ChangeDetector(), ChangeDetector()
        self._patience = QTimer(self, interval=_PATIENCE_MS, singleShot=True)
        self._patience.timeout.connect(self._say_working)
        self._extent = np.zeros(2), np.ones(2)

    def clear(self) -> None:
        self._asked.changed()
        self._workers.cancel("validation")
        self._say("")

    def draw(self, scene: Scene) -> None:
        run, against = scene.run, self._against(scene)
        self.chooser.show_choice(tr("by {axis}", axis=str(_AXES[against])))
        self.paths.setVisible(against in ("l1", "l2"))
        self.paths.setChecked(scene.views.validation_paths)
        if self._asked.changed(run, against):
            self._patience.start()
            self._workers.start(
                "validation", partial(_work_out, run, against), self._take, self._refuse
            )
        elif self.picker.placed and not self._workers.is_busy("validation"):
            self._take(self.picker.placed)

    def _against(self, scene: Scene) -> Against:
        return scene.views.validation or usual_axis(scene.run)

    def _take(self, placed: PlacedCurve) -> None:
        self._patience.stop()
        if self.scene is None:
            return
        run, plot = self.scene.run, self.plot
        shows_paths = self.views.validation_paths and placed.curve.thetas is not None
        self.picker.placed = placed
        if self._axes.changed(run.bowl.design.table, placed.against, shows_paths):
            plot.start_afresh()
        if self._drawn.changed(placed.curve, shows_paths):
            name = str(_AXES[placed.against])
            plot.x_axis.describe(name, placed.is_logarithmic, whole=not placed.is_logarithmic)
            drawn = self._draw_paths(placed) if shows_paths else self._draw_errors(placed, run)
            self._extent = padded(drawn)
        self._mark_current(placed, placed.value_in(run))
        self._stack.setCurrentWidget(plot)

    def _draw_errors(self, placed: PlacedCurve, run: Run) -> Floats:
        """Returns the points that the view should hold."""
        theme, curve, plot = self.theme, placed.curve, self.plot
        training, validation = placed.line(curve.training), placed.line(curve.validation)
        spread = np.vstack([placed.line(curve.lower), placed.line(curve.upper)[::-1]])
        marks: list[Mark] = [plot.grid_lines, Area(spread, theme.held_out)]
        for line, colour in ((training, theme.data), (validation, theme.held_out)):
            marks.append(Line(line, colour, 2.0))
            if len(line) <= _FEW_VALUES:
                marks.append(Dots(line, colour, 6))
        keys = [Key(tr("training"), theme.data), Key(tr("validation"), theme.held_out)]
        if placed.against != "rows":
            marks.append(Dots(validation[placed.best], theme.good, 17, "star"))
            keys.append(Key(tr("best"), theme.good, "star"))
        design = run.bowl.design
        label = (
            tr("RMSE of {target}", target=design.target_label)
            if design.target_transform
            else "RMSE"
        )
        plot.y_axis.describe(label, placed.has_wide_errors)
        plot.ground.draw(marks)
        plot.show_keys(keys)
        around_best = [placed.line(edge)[placed.best] for edge in (curve.lower, curve.upper)]
        return np.vstack([training, validation, *around_best])

    def _draw_paths(self, placed: PlacedCurve) -> Floats:
        theme, curve, plot = self.theme, placed.curve, self.plot
        assert curve.thetas is not None
        paths = [xy(placed.positions, path) for path in curve.thetas.T]
        named = dict(zip(placed.longest_lasting(), theme.pin_colours, strict=False))
        marks: list[Mark] = [plot.grid_lines]
        marks += [Line(path, theme.faint, 0, 0.6) for j, path in enumerate(paths) if j not in named]
        marks += [Line(paths[j], colour, 1.8) for j, colour in named.items()]
        plot.y_axis.describe(tr("θ, scaled"))
        plot.ground.draw(marks)
        plot.show_keys([Key(curve.labels[j], colour) for j, colour in named.items()])
        return np.vstack(paths)

    def _mark_current(self, placed: PlacedCurve, value: float | None) -> None:
        low, high = (corner.copy() for corner in self._extent)
        marks: list[Mark] = []
        self.picker.current = None
        if value is not None:
            at = placed.position_of(value)
            self.picker.current = placed.nearest(at)
            spare = 0.02 * (high[0] - low[0])
            low[0], high[0] = min(low[0], at - spare), max(high[0], at + spare)
            marks.append(Line(xy([at, at], [low[1], high[1]]), self.theme.run, 1.6))
            text = tr("now {value}", value=show(value, 3))
            side = 1 if at < (low[0] + high[0]) / 2 else -1
            marks.append(
                Label(np.array([at, high[1]]), text, self.theme.run, (2 * side, 1), boxed=True)
            )
        self.plot.moving.draw(marks)
        self.plot.frame_view(low, high)

    def _show_hovered(self, index: int | None) -> None:
        if index is None or (placed := self.picker.placed) is None:
            self.plot.overlay.draw([])
            return
        at, (low, high) = placed.positions[index], self._extent
        text = tr(
            "{axis} {value}: error {error}",
            axis=str(_AXES[placed.against]),
            value=show(placed.curve.values[index], 3),
            error=show(placed.curve.validation[index]),
        )
        line = Line(xy([at, at], [low[1], high[1]]), self.theme.faint, 1.0)
        label = Label(np.array([at, low[1]]), text, self.theme.text, (4, -4), boxed=True)
        self.plot.overlay.draw([line, label])

    def _choose(self, index: int) -> None:
        if (placed := self.picker.placed) is not None:
            self.request(validation=placed.against)  # or a new value might change the usual axis
            self.value_chosen.emit(placed.against, placed.setting_at(index))

    def _refuse(self, error: InputError) -> None:
        self._say(str(error))

    def _say_working(self) -> None:
        self._say(tr("Cross-validating…"))

    def _say(self, text: str) -> None:
        self._patience.stop()
        self.picker.placed = None
        self.message.setText(text)
        self._stack.setCurrentWidget(self.message)

    def _fill_menu(self, menu: QMenu) -> None:
        shown = self._against(self.scene) if self.scene else None
        for against, name in _AXES.items():
            choose = partial(self.request, validation=against)
            add_choice(menu, tr("by {axis}", axis=str(name)), against == shown, choose)
