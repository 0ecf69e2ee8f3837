"""The finished model's coefficients with their certainty, under the scores of the whole fit."""

from dataclasses import dataclass, field, replace
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QStackedWidget

from engine.base.translation import tr
from engine.descent.run import Run
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.base.workers import Job, Workers
from gui.panels.model.figures import figures_of, remarks_on
from gui.panels.model.table_columns import (
    COLUMNS,
    HIGH_INFLATION,
    TermRow,
    cell_text,
    figure_in,
    sorted_rows,
    table_of,
)
from gui.panels.panel import Panel
from gui.panels.tabs.compare import CompareTab
from gui.state.scene import Scene
from gui.widgets.controls import Button, toggle
from gui.widgets.figures import Figure, Figures
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Text
from gui.widgets.layouts import column, holder


@dataclass(frozen=True)
class _Summary:
    rows: list[TermRow] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    figures: list[Figure] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


def _summarise(run: Run, job: Job) -> _Summary:
    return _Summary(*table_of(run), figures_of(run, job.progress), remarks_on(run))


class CoefficientsPanel(Panel):
    report_requested = Signal()
    use_requested = Signal(int)
    unpin_requested = Signal(object)

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__("coefficients", tr("Coefficients"), theme)
        self._workers = workers
        self.figures = Figures(theme)
        self.grid = Grid(theme, tr("Coefficients"))
        self.grid.sort_requested.connect(self._sort)
        self.remark = Text(colour=theme.muted, size=0.92, wrap=True)
        tip = tr("Copy the whole table with its headings, for a spreadsheet.")
        self.copy = Button(tr("Copy"), tip, self._copy, "tool")
        above, below = (column(part, margins=(3, 0, 0, 0)) for part in (self.figures, self.remark))
        body = column(above, self.grid, below, spacing=5, margins=(5, 3, 5, 2), grow=self.grid)
        tip = tr(
            "Save this table, the plots and how they were made as one web page (Ctrl+Shift+E)."
        )
        self.report = Button(tr("Report…"), tip, self.report_requested.emit, "tool")
        self.runs_button = toggle(
            tr("Runs"), tr("The pinned runs, side by side."), self._toggle_runs
        )
        self.runs = CompareTab(theme, workers)
        self.runs.use_requested.connect(self.use_requested)
        self.runs.unpin_requested.connect(self.unpin_requested)
        self._stack = QStackedWidget()
        self._stack.addWidget(holder(body))
        self._stack.addWidget(self.runs)
        self.assemble([self.runs_button, self.copy, self.report], self._stack)
        self._run, self._order = ChangeDetector(), ChangeDetector()
        self._summary = _Summary()

    def clear(self) -> None:
        self._run.changed()
        self._workers.cancel("statistics")
        self._take(_Summary())

    def draw(self, scene: Scene) -> None:
        shows_runs = scene.views.tab == "compare" and bool(scene.pinned_runs)
        self.runs_button.setVisible(bool(scene.pinned_runs))
        self.runs_button.setChecked(shows_runs)
        self.title.setText(tr("Pinned runs") if shows_runs else tr("Coefficients"))
        self._stack.setCurrentIndex(int(shows_runs))
        if shows_runs:
            self.runs.draw(scene)
        if self._run.changed(scene.run):
            self._workers.start("statistics", partial(_summarise, scene.run), self._take)
        if self._order.changed(scene.views.sorted_by, scene.views.sort_reversed):
            self._fill()

    def _take(self, summary: _Summary) -> None:
        self._summary = summary
        self.figures.show_figures(summary.figures)
        self.remark.setText(" ".join(summary.remarks))
        self.remark.setVisible(bool(summary.remarks))
        self._fill()

    def _fill(self) -> None:
        rows, views = self._summary.rows, self.views
        how = tr("Click, or press Enter in the column, to sort by it.")
        headings = {
            "term": Heading(
                tr("term"),
                how,
                8,
                left=True,
                least_letters=14,
                most_letters=34,
                rows_measured=300,
                elision=Qt.TextElideMode.ElideMiddle,
            )
        }
        for key in self._summary.columns:
            headings[key] = Heading(str(COLUMNS[key].title), f"{COLUMNS[key].meaning}\n{how}", 3)
        if "theta" in headings:
            headings["theta"] = replace(headings["theta"], letters=24)  # with room for its bars
        if views.sorted_by in headings:
            rows = sorted_rows(rows, views.sorted_by, views.sort_reversed)
            mark = "▴" if views.sort_reversed else "▾"
            headings[views.sorted_by] = replace(headings[views.sorted_by], sort_mark=mark)
        keys = list(headings)
        self.grid.fill([*headings.values()], len(rows), lambda i, j: self._cell(rows[i], keys[j]))
        self.grid.measure_again()

    def _cell(self, row: TermRow, key: str) -> Cell:
        is_faint = row.value == 0
        colour = self.theme.muted if is_faint else None
        if key == "term":
            return Cell(row.term, colour)
        figure = figure_in(row, key)
        if key == "vif" and figure is not None and figure > HIGH_INFLATION:
            colour = self.theme.warning
        in_full = "" if figure is None else f"{figure:.15g}"
        bar = row.share if key == "theta" else 0.0
        return Cell(cell_text(row, key), colour, key == "value" and not is_faint, in_full, bar)

    def _sort(self, place: int) -> None:
        """One way, then the other, then back to the formula's order."""
        key, views = ("term", *self._summary.columns)[place], self.views
        if views.sorted_by != key:
            self.request(sorted_by=key, sort_reversed=False)
        elif not views.sort_reversed:
            self.request(sort_reversed=True)
        else:
            self.request(sorted_by=None, sort_reversed=False)

    def _toggle_runs(self) -> None:
        self.request(tab="compare" if self.runs_button.isChecked() else "step")

    def _copy(self) -> None:
        grid = self.runs.grid if self.runs_button.isChecked() else self.grid
        grid.copy_all()
        self.notified.emit(tr("Table copied."))
