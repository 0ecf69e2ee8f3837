"""What a Grid shows: headings, and a function that gives each cell."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    Qt,
)
from PySide6.QtWidgets import (
    QTableView,
)

from gui.widgets.labels import as_tip, one_line

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter


@dataclass(frozen=True)
class Heading:
    text: str
    tip: str = ""
    letters: int = 10  # its least width, where there is room
    left: bool = False
    most_letters: int = 16  # how far a column of text may widen to hold its cells
    least_letters: int = 4  # and how far it may shrink, to make room for the numbers
    elision: Qt.TextElideMode = Qt.TextElideMode.ElideRight
    rows_measured: int = 12  # for its first width
    sort_mark: str = ""

    @property
    def label(self) -> str:
        return f"{self.text} {self.sort_mark}" if self.sort_mark else self.text


@dataclass(frozen=True)
class Cell:
    text: str
    colour: str | None = None
    bold: bool = False
    in_full: str = ""  # what is copied, where the text is rounded
    bar: float = 0.0  # from −1 to 1, drawn left of the text


class GridModel(QAbstractTableModel):
    def __init__(self, parent: QTableView) -> None:
        super().__init__(parent)
        self.headings: Sequence[Heading] = ()
        self.rows = 0
        self.source: Callable[[int, int], Cell | str] = lambda _row, _column: ""

    def cell(self, row: int, column: int) -> Cell:
        cell = self.source(row, column)
        return Cell(cell) if isinstance(cell, str) else cell

    def indent(self, column: int) -> str:
        """Text that follows a number would run into it."""
        follows_number = column > 0 and not self.headings[column - 1].left
        return "   " if follows_number and self.headings[column].left else ""

    def rowCount(self, parent: Index | None = None) -> int:
        return self.rows

    def columnCount(self, parent: Index | None = None) -> int:
        return len(self.headings)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            return self.cell(index.row(), index.column()).text
        if role == _Role.ToolTipRole:
            return as_tip(self.cell(index.row(), index.column()).text)
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation != Qt.Orientation.Horizontal or section >= len(self.headings):
            return None
        heading = self.headings[section]
        if role == _Role.DisplayRole:
            return self.indent(section) + one_line(heading.label)
        if role == _Role.TextAlignmentRole:
            return LEFT if heading.left else RIGHT
        return as_tip(heading.tip or heading.text) if role == _Role.ToolTipRole else None
