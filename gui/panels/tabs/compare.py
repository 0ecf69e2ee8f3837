"""The pinned runs, in a table."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import Signal

from engine.advice.run_names import settings_in_words
from engine.base.numbers import show, typed
from engine.base.translation import Phrase, tr
from engine.descent.run import VERDICTS, Run
from engine.geometry.costs import cost_unit, have_mixed_units
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.tabs.tab import Tab
from gui.state.scene import PinnedRun, Scene
from gui.widgets.controls import Button
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.layouts import column, row

# Under the names of the fields of Scores.
_UNSEEN_ERRORS = {"held_out_rmse": Phrase("held-out RMSE"), "cv_rmse": Phrase("CV RMSE")}


@dataclass(frozen=True)
class _Columns:
    unseen_errors: tuple[str, ...]  # they lead, since the final J favours an overfitted run
    mixed_rows: bool  # the errors are of different rows, so each says of how many
    mixed_targets: bool
    mixed_units: bool
    answers_hidden: bool

    @classmethod
    def of(cls, scene: Scene) -> "_Columns":
        hidden = scene.views.answers_hidden
        errors = tuple(
            score
            for score in _UNSEEN_ERRORS
            if not hidden
            and any(getattr(run.scores, score, None) is not None for run in scene.runs)
        )
        designs = [run.bowl.design for run in scene.runs]
        mixed_rows = len({(design.rows, design.rows_held_out) for design in designs}) > 1
        mixed_targets = len({design.target_label for design in designs}) > 1
        return cls(errors, mixed_rows, mixed_targets, have_mixed_units(scene.runs), hidden)

    def headings(self, longest_name: int) -> list[Heading]:
        tip = tr("The typical error on rows that the fit never saw. Lower is better.")
        headings = [
            Heading("", letters=1, left=True),
            Heading(tr("run"), letters=min(22, longest_name + 1), left=True),
            *(Heading(str(_UNSEEN_ERRORS[score]), tip, 5) for score in self.unseen_errors),
            Heading("α", letters=3),
        ]
        if not self.answers_hidden:
            units = tr("In the target's own units.") if self.mixed_units else ""
            headings += [
                Heading(tr("steps"), letters=3),
                Heading(tr("rows read"), letters=3),
                Heading(tr("final J"), units, 5),
                Heading(tr("verdict"), letters=5),
            ]
        return [*headings, Heading(tr("settings"), letters=60, left=True)]


class CompareTab(Tab):
    use_requested = Signal(int)  # a pin's place
    unpin_requested = Signal(object)  # a pin's place, or None for all

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__(theme, workers)
        self.grid = Grid(theme, tr("Pinned runs"))
        self.grid.setSelectionBehavior(Grid.SelectionBehavior.SelectRows)
        self.grid.activated.connect(self._use)
        self.grid.selectionModel().selectionChanged.connect(self._enable)
        tip = tr("Go back to the settings of the selected run.")
        self.use = Button(tr("Use its settings"), tip, self._use, "tool")
        self.unpin = Button(tr("Unpin"), tr("Remove the selected run."), self._unpin, "tool")
        self.unpin_all = Button(tr("Unpin all"), "", self._unpin_all, "tool")
        tools = row(self.use, self.unpin, None, self.unpin_all, spacing=2)
        self.setLayout(column(self.grid, tools, spacing=2, margins=(5, 0, 5, 2), grow=self.grid))
        self._pinned_runs: tuple[PinnedRun, ...] = ()
        self._rows: list[list[Cell | str]] = []
        self._pins, self._run = ChangeDetector(), ChangeDetector()

    def draw(self, scene: Scene) -> None:
        theme = self.theme
        columns = _Columns.of(scene)
        if self._pins.changed(scene.pinned_runs, columns):
            self._pinned_runs = scene.pinned_runs
            self._rows = [self._row(tr("this run"), theme.run, scene.run, columns)]
            self._rows += [
                self._row(pinned.name, theme.pin_colours[pinned.place], pinned.run, columns)
                for pinned in scene.pinned_runs
            ]
            longest = max(len(str(cells[1])) for cells in self._rows)
            self.grid.fill(columns.headings(longest), len(self._rows), self._cell)
            self._enable()
        if self._run.changed(scene.run):
            self._rows[0] = self._row(tr("this run"), theme.run, scene.run, columns)
            self.grid.redraw_row(0)

    def _cell(self, row: int, place: int) -> Cell | str:
        return self._rows[row][place]

    def _row(self, name: str, colour: str, run: Run, columns: _Columns) -> list[Cell | str]:
        theme, plan, bowl = self.theme, run.plan, run.bowl
        cells: list[Cell | str] = [Cell("●", colour), name]
        cells += [self._error(run, score, columns) for score in columns.unseen_errors]
        cells.append(typed(plan.alpha, 4) if plan.descends else "")
        if not columns.answers_hidden:
            tones = {"converged": theme.good, "diverged": theme.bad, "stopped-early": theme.warning}
            steps = np.array(float(run.last_step))
            read = plan.rows_read(steps) if plan.descends else bowl.design.rows
            cost = (bowl.minimum + float(run.excess[-1])) * cost_unit(bowl, columns.mixed_units)
            verdict = run.verdict
            of_what = f" ({bowl.design.target_label})" if columns.mixed_targets else ""
            cells += [f"{run.last_step:,}", show(float(read), 3), show(cost, 5) + of_what]
            cells.append(Cell(str(VERDICTS[verdict]), tones.get(verdict)) if verdict else "…")
        return [*cells, Cell(settings_in_words(plan), theme.muted)]

    def _error(self, run: Run, score: str, columns: _Columns) -> Cell | str:
        if (error := getattr(run.scores, score, None)) is None:
            return ""
        text, design = show(error), run.bowl.design
        if columns.mixed_rows:
            rows = design.rows_held_out if score == "held_out_rmse" else design.rows
            text = tr("{error} on {rows:,} rows", error=text, rows=rows)
        return Cell(text, self.theme.held_out, bold=True)

    def _selected(self) -> PinnedRun | None:
        rows = [index.row() for index in self.grid.selectionModel().selectedRows()]
        return (
            self._pinned_runs[rows[0] - 1]
            if rows and 0 < rows[0] <= len(self._pinned_runs)
            else None
        )

    def _enable(self) -> None:
        for button in (self.use, self.unpin):
            button.setEnabled(self._selected() is not None)

    def _use(self) -> None:
        if pinned := self._selected():
            self.use_requested.emit(pinned.place)

    def _unpin(self) -> None:
        if pinned := self._selected():
            self.unpin_requested.emit(pinned.place)

    def _unpin_all(self) -> None:
        self.unpin_requested.emit(None)
