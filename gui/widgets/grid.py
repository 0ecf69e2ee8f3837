"""A read-only table that asks for the text of the cells in view, and no others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from engine.exports.cells import text_cells
from gui.theme import Theme
from gui.widgets.column_widths import shared_widths
from gui.widgets.text import as_tip, one_line

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_MOST_COPIED = 200_000
_MOST_LETTERS = 28
_FEW_COLUMNS = 5
_PADDING = 13
_ALL_ZEROS = str.maketrans("123456789", "0" * 9)


@dataclass(frozen=True)
class Heading:
    text: str
    tip: str = ""
    letters: int = 10  # its least width
    left: bool = False


@dataclass(frozen=True)
class Cell:
    text: str
    colour: str | None = None
    bold: bool = False


class _Model(QAbstractTableModel):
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
        return "   " * (follows_number and self.headings[column].left)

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
            return self.indent(section) + one_line(heading.text)
        if role == _Role.TextAlignmentRole:
            return _LEFT if heading.left else _RIGHT
        return as_tip(heading.tip or heading.text) if role == _Role.ToolTipRole else None


class _Painter(QStyledItemDelegate):
    """Qt's own asks the model seven questions a cell, which is too slow for every frame."""

    overflowed = Signal(int, int)  # a column, and the width that a cell of it needs

    def __init__(self, model: _Model, theme: Theme, parent: QTableView) -> None:
        super().__init__(parent)
        self._model, self._theme, self._viewport = model, theme, parent.viewport()
        self._fonts = parent.font(), QFont(parent.font())
        self._fonts[1].setBold(True)
        self._measure = [lru_cache(2_000)(QFontMetrics(f).horizontalAdvance) for f in self._fonts]

    def _width(self, text: str, bold: bool) -> int:
        return self._measure[bold](text.translate(_ALL_ZEROS))  # digits are equally wide

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        cell, box = self._model.cell(index.row(), index.column()), option.rect
        if option.state & QStyle.StateFlag.State_Selected:
            painter.fillRect(box, QColor(self._theme.selected))
        painter.setFont(self._fonts[cell.bold])
        painter.setPen(QColor(cell.colour or self._theme.text))
        box = box.adjusted(3, 0, -3, 0)
        text = self._model.indent(index.column()) + one_line(cell.text)
        if (width := self._width(text, cell.bold)) > box.width():
            self.overflowed.emit(index.column(), width)
            text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        side = _LEFT if self._model.headings[index.column()].left else _RIGHT
        if self._viewport.rect().contains(box):
            painter.drawText(box, side, text)
        else:  # on screen the viewport would cut it, but not in an SVG
            painter.save()
            painter.setClipRect(self._viewport.rect())
            painter.drawText(box, side, text)
            painter.restore()


class Grid(QTableView):
    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._model = _Model(self)
        self.setModel(self._model)
        self._needs: list[float] = []
        painter = _Painter(self._model, theme, self)
        painter.overflowed.connect(self._widen, Qt.ConnectionType.QueuedConnection)
        self.setItemDelegate(painter)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def fill(
        self, headings: Sequence[Heading], rows: int, source: Callable[[int, int], Cell | str]
    ) -> None:
        model = self._model
        if (headings, rows) == (model.headings, model.rows):
            model.source = source
            self.viewport().update()
            if len(headings) <= _FEW_COLUMNS and sum(self._needs) > self.viewport().width():
                self._measure()  # the numbers may have become shorter
                self._share_width()
            return
        model.beginResetModel()
        model.headings, model.rows, model.source = headings, rows, source
        self._measure()  # first, since the reset resizes the view
        model.endResetModel()
        self._share_width()

    def redraw_row(self, row: int) -> None:
        self.viewport().update(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 2 * self.verticalHeader().defaultSectionSize())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            QApplication.clipboard().setText(self._selected_text())
        else:
            super().keyPressEvent(event)

    def _selected_text(self) -> str:
        lines = []
        for block in self.selectionModel().selection().toList():
            columns = range(block.left(), block.right() + 1)
            for row in range(block.top(), block.bottom() + 1)[: _MOST_COPIED // len(columns)]:
                texts = (self._model.cell(row, column).text for column in columns)
                plain = [" ".join(text.replace("−", "-").split()) for text in texts]
                lines.append("\t".join(text_cells(plain)))
        return "\n".join(lines)

    def _first_guess(self, column: int) -> float:
        heading, measure = self._model.headings[column], self.fontMetrics().horizontalAdvance
        sampled = min(self._model.rows, 12) if column < 20 else 0
        cells = (self._model.cell(row, column) for row in range(sampled))
        widths = [measure(cell.text) * (1.12 if cell.bold else 1) for cell in cells]
        most = (_MOST_LETTERS // 2 + 2 if heading.left else _MOST_LETTERS) * measure("0")
        needed = min(max([measure(heading.text), *widths]), most)
        return max(heading.letters * measure("0") * 0.92, needed) + _PADDING

    def _widen(self, column: int, width: int) -> None:
        """A number that is cut short misleads, so its column grows."""
        needed = min(width, _MOST_LETTERS * self.fontMetrics().horizontalAdvance("0")) + _PADDING
        grows = column < len(self._needs) and not self._model.headings[column].left
        if grows and needed > self._needs[column]:
            self._needs[column] = needed
            self._share_width()

    def _measure(self) -> None:
        self._needs = list(map(self._first_guess, range(len(self._model.headings))))

    def _share_width(self) -> None:
        are_text = [heading.left for heading in self._model.headings]
        least = self.fontMetrics().horizontalAdvance("0000") + _PADDING
        widths = shared_widths(self._needs, are_text, self.viewport().width() - 1, least)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)
