"""What the table editor's grid shows: a summary of each column, the rows, and an empty line."""

from collections.abc import Sequence

import numpy as np

from engine.base.numbers import show
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.data.table import Column, Kind
from engine.problem.design import Design
from engine.problem.rows import unusable_rows
from engine.settings.settings import Settings
from engine.setups.source import Data
from gui.base.theme import Theme
from gui.widgets.grid_model import Cell, Heading


def kind_names() -> dict[Kind, str]:
    return {"number": tr("number"), "category": tr("category"), "date": tr("date")}


def _extent(column: Column) -> str:
    if column.unclear:
        return tr("day or month first?")
    if column.missing == len(column.values):
        return ""
    if len(column.levels) == 1:
        return column.levels[0]
    if column.kind == "category":
        return tr("{count:,} levels", count=len(column.levels))
    low, high = (show(v) if column.kind == "number" else column.show(v)[:10] for v in column.range)
    return f"{low} … {high}"


class Sheet:
    """A *line* of the grid shows a *row* of the table. The grid's first column numbers them."""

    FIRST_LINE = 3  # those above it are the summary

    def __init__(
        self,
        data: Data,
        excluded: tuple[int, ...],
        design: Design | None,
        only_left_out: bool,
        theme: Theme,
    ) -> None:
        self.data, self._theme = data, theme
        table = self.table = data.table
        self._excluded = set(excluded)
        gaps = design.gaps if design else {}
        self._required = [column for column in table.columns if column.name in gaps]
        self.has_left_out = bool(excluded or self._required)
        self.is_filtered = only_left_out and self.has_left_out
        self.rows: Sequence[int] = range(table.rows)
        if self.is_filtered:
            left_out = unusable_rows(table, self._required, Settings(exclude=excluded))
            self.rows = [] if left_out is None else np.flatnonzero(left_out).tolist()

    @property
    def lines(self) -> int:
        return self.FIRST_LINE + len(self.rows) + (0 if self.is_filtered else 1)

    def row_at(self, line: int) -> int | None:
        """The empty line has the number that a new row would get."""
        if not self.FIRST_LINE <= line < self.lines:
            return None
        place = line - self.FIRST_LINE
        return self.rows[place] if place < len(self.rows) else self.table.rows

    def rows_in(self, first_line: int, last_line: int) -> Sequence[int]:
        first, stop = (max(0, line - self.FIRST_LINE) for line in (first_line, last_line + 1))
        return self.rows[first:stop]

    def line_of(self, row: int) -> int | None:
        return self.FIRST_LINE + self.rows.index(row) if row in self.rows else None

    def is_excluded(self, row: int) -> bool:
        return row in self._excluded

    def text_at(self, row: int, column: Column) -> str:
        return column.show(column.values[row]) if row < self.table.rows else ""

    def headings(self) -> list[Heading]:
        letters = max(8, len(f"{self.table.rows:,}") + (10 if self.has_left_out else 0))
        tip = tr("Double-click to rename it.")
        return [
            Heading(tr("row"), letters=letters, left=True),
            *(
                Heading(shown(c.name), f"{c.name}\n{tip}", letters=22 if c.kind == "date" else 9)
                for c in self.table.columns
            ),
        ]

    def cell(self, line: int, place: int) -> Cell | str:
        theme, row = self._theme, self.row_at(line)
        if row is None:
            return Cell(self._summary(line, place), theme.link)
        if row == self.table.rows:
            return Cell("" if place else tr("new row"), theme.faint)
        status = self._status(row)
        if place == 0:
            return Cell(f"{row + 1:,}  {status}".strip(), theme.warning if status else theme.muted)
        text = self.text_at(row, self.table.columns[place - 1])
        is_changed = self.data.is_changed_at(row, place - 1)
        if not text:
            return Cell(tr("missing"), theme.warning, bold=is_changed)
        if status:
            return Cell(text, theme.faint, bold=is_changed)
        return Cell(text, theme.run, bold=True) if is_changed else text

    def _summary(self, line: int, place: int) -> str:
        if place == 0:
            return (tr("type"), tr("range"), tr("missing"))[line]
        column = self.table.columns[place - 1]
        return (kind_names()[column.kind], _extent(column), f"{column.missing:,}")[line]

    def _status(self, row: int) -> str:
        if row in self._excluded:
            return tr("excluded")
        is_dropped = any(np.isnan(column.values[row]) for column in self._required)
        return tr("dropped") if is_dropped else ""
