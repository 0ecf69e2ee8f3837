"""The open table: its rows, its columns, and how it was read."""

from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.base.arrays import Bools
from engine.base.numbers import show
from engine.base.translation import tr
from engine.data.read_options import Pasted
from engine.data.table import Column
from engine.problem.design import Design
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog, tell
from gui.dialogs.reading import ReadingControls
from gui.state.session import Session
from gui.widgets.controls import Choice, toggle
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading
from gui.widgets.labels import Text
from gui.widgets.layouts import column, holder, row


def _kinds() -> dict[str, str]:
    return {"number": tr("number"), "category": tr("category"), "date": tr("date")}


def _extent(column: Column) -> str:
    if column.unclear:
        return tr("day or month first?")
    if len(column.levels) == 1:
        return column.levels[0]
    if column.kind == "category":
        return tr("{count:,} levels", count=len(column.levels))
    low, high = (show(v) if column.kind == "number" else column.show(v)[:10] for v in column.range)
    return f"{low} … {high}"


def _dropped_rows(design: Design) -> Bools | None:
    if not design.rows_dropped:
        return None
    dropped = np.ones(design.table.rows, dtype=bool)
    for used in (design.training, design.held_out):
        if used is not None:
            dropped[used] = False
    return dropped


class TableDialog(Dialog):
    reading_changed = Signal(object)  # ReadOptions

    def __init__(self, parent: QWidget, session: Session, theme: Theme) -> None:
        super().__init__(parent, tr("Table"))
        self._session, self._theme = session, theme
        self._design: Design | None = None
        self._dropped: Bools | None = None
        self.reading = ReadingControls(theme)
        self.reading.changed.connect(self.reading_changed)
        self.reading.refused.connect(self._complain)
        self.notes = Text(colour=theme.muted, wrap=True)
        self.grid = Grid(theme, tr("The rows of the table"))
        self.column = Choice(tr("Column"), "")
        self.column.chosen.connect(self._show_type)
        self.kind = Choice(tr("Type"), tr("Numbers that are codes are best read as a category."))
        self.kind.offer([(None, tr("auto")), *_kinds().items()])
        self.kind.chosen.connect(self._set_type)
        self.grid.horizontalHeader().sectionClicked.connect(self._pick_column)
        tip = tr("Rows with no value in a column that is in use.")
        self.only_dropped = toggle(tr("Only dropped rows"), tip, self.refresh, role="")
        self._typing = holder(
            row(Text(tr("Read the column")), self.column, Text(tr("as")), self.kind)
        )
        self._typing.setFixedWidth(theme.px(480))
        footer = row(self._typing, None, self.only_dropped)
        parts = self.reading, self.notes, self.grid, footer
        self.setLayout(column(*parts, spacing=9, margins=(16, 14, 16, 14), grow=self.grid))
        self.resize(1000, 600)
        session.opened.connect(self.show_data)
        session.runs_changed.connect(self.refresh)
        self.show_data()

    def show_data(self) -> None:
        data = self._session.data
        table, rereadable = data.table, isinstance(data.origin, Path | Pasted)
        self.setWindowTitle(f"{table.name} – Thetascope")
        self.reading.show_reading(data.options, table.read_as, table.sheets)
        self.reading.setHidden(isinstance(data.origin, str))
        self.reading.setEnabled(rereadable)
        self._typing.setHidden(not rereadable)
        self.notes.setText("\n".join(map(str, table.notes[:6])))
        self.notes.setHidden(not table.notes)
        picked = self.column.value if self.column.values else None
        self.column.offer((name, name) for name in table.by_name)
        self.column.show_value(picked if picked in table.by_name else table.columns[0].name)
        self._show_type(self.column.value)
        self.refresh()

    def refresh(self) -> None:
        table, run, theme = self._session.data.table, self._session.run, self._theme
        design = run.bowl.design if run and run.bowl.design.table is table else None
        if design is not self._design:
            self._design, self._dropped = design, _dropped_rows(design) if design else None
        dropped = self._dropped
        self.only_dropped.setHidden(dropped is None)
        narrowed = dropped is not None and self.only_dropped.isChecked()
        rows = np.flatnonzero(dropped) if narrowed and dropped is not None else range(table.rows)
        describers = {
            tr("type"): lambda column: _kinds()[column.kind],
            tr("range"): _extent,
            tr("missing"): lambda column: f"{column.missing:,}",
        }
        summaries = list(describers.items())

        def cell(i: int, place: int) -> Cell | str:
            if i < len(summaries):
                name, describe = summaries[i]
                return Cell(describe(table.columns[place - 1]) if place else name, theme.link)
            at = int(rows[i - len(summaries)])
            out = dropped is not None and dropped[at]
            if place == 0:
                mark = "  " + tr("dropped") if out else ""
                return Cell(f"{at + 1:,}{mark}", theme.warning if out else theme.muted)
            source = table.columns[place - 1]
            if text := source.show(source.values[at]):
                return Cell(text, theme.faint if out else None)
            return Cell(tr("missing"), theme.warning)

        first = Heading(
            tr("row"), letters=max(8, len(f"{table.rows:,}") + 9 * (dropped is not None)), left=True
        )
        wide = partial(Heading, letters=7)
        headings = [
            first,
            *(
                wide(c.name, letters=22) if c.kind == "date" else wide(c.name)
                for c in table.columns
            ),
        ]
        self.grid.fill(headings, len(summaries) + len(rows), cell)

    def _pick_column(self, place: int) -> None:
        if place:
            self.column.setCurrentIndex(place - 1)
            self._show_type(self.column.value)

    def _show_type(self, name: str) -> None:
        self.kind.show_value(self._session.data.options.types.get(name))

    def _set_type(self, kind: str | None) -> None:
        name, types = self.column.value, self._session.data.options.types
        others = {other: each for other, each in types.items() if other != name}
        self.reading.override("types", others | ({name: kind} if kind else {}))

    def _complain(self, message: str) -> None:
        tell(self, message)
