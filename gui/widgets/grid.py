"""A read-only table that asks for the text of the cells in view, and no others."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from PySide6.QtCore import (
    QEvent,
    QMetaMethod,
    QPointF,
    QRect,
    QRectF,
    QSize,
    QSizeF,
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
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import (
    QApplication,
    QHeaderView,
    QTableView,
)

from engine.base.translation import tr
from engine.exports.cells import text_cells
from gui.base.theme import Theme
from gui.widgets.column_widths import shared_widths
from gui.widgets.grid_model import LEFT, RIGHT, Cell, GridModel, Heading
from gui.widgets.labels import one_line

_MOST_COPIED = 200_000
_MOST_LETTERS = 28
_FEW_COLUMNS = 5
_PADDING = 13
_ALL_ZEROS = str.maketrans("123456789", "0" * 9)


class Grid(QTableView):
    sort_requested = Signal(int)  # a column whose heading was clicked
    _overflowed = Signal(int, int)  # a column, and the width that a cell of it needs

    def __init__(self, theme: Theme, name: str) -> None:
        super().__init__()
        self._model = GridModel(self)
        self.setModel(self._model)
        self._needs: list[float] = []
        self._theme = theme
        self._is_in_picture = False
        self._overflowed.connect(self._widen, Qt.ConnectionType.QueuedConnection)
        self.setAccessibleName(name)
        self.setShowGrid(False)
        self.setTabKeyNavigation(False)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerItem)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)
        self.horizontalHeader().sectionClicked.connect(self._heading_clicked)
        self._take_font()

    def fill(
        self, headings: Sequence[Heading], rows: int, source: Callable[[int, int], Cell | str]
    ) -> None:
        model = self._model
        if (headings, rows) == (model.headings, model.rows):
            model.source = source
            self.viewport().update()
            if len(headings) <= _FEW_COLUMNS and sum(self._needs) > self.viewport().width():
                self.measure_again()  # the numbers may have become shorter
            return
        is_same_table = rows == model.rows and [h.text for h in headings] == [
            h.text for h in model.headings
        ]
        current = self.currentIndex().row(), self.currentIndex().column()
        model.beginResetModel()
        model.headings, model.rows, model.source = headings, rows, source
        self._measure()  # first, since the reset resizes the view
        model.endResetModel()
        if is_same_table and self._is_sortable():  # so that Enter sorts the same column again
            self.setCurrentIndex(model.index(*current))
        self._share_width()

    def measure_again(self) -> None:
        """For other contents under the same headings."""
        self._measure()
        self._share_width()

    def redraw_row(self, row: int) -> None:
        self.viewport().update(0, self.rowViewportPosition(row), self.width(), self.rowHeight(row))

    def copy_all(self) -> None:
        self._copy([(range(self._model.rows), range(len(self._model.headings)))])

    def prepare_for_picture(self) -> None:
        """Nobody can scroll a picture, so its last line says how many rows are left out."""
        self._is_in_picture = True
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def missing_height(self, most_rows: int) -> int:
        """How much taller it must be to show every row, or `most_rows` of them."""
        needed = min(self._model.rows, most_rows) * self.verticalHeader().defaultSectionSize()
        return max(0, needed - self.viewport().height())

    def missing_width(self) -> int:
        return max(0, math.ceil(sum(self._needs)) + 2 - self.viewport().width())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._take_font()
            self.measure_again()

    def minimumSizeHint(self) -> QSize:
        return QSize(60, 2 * self.verticalHeader().defaultSectionSize())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._share_width()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            blocks = self.selectionModel().selection().toList()
            self._copy(
                [(range(b.top(), b.bottom() + 1), range(b.left(), b.right() + 1)) for b in blocks]
            )
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._is_sortable():
            self.sort_requested.emit(max(0, self.currentIndex().column()))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        """All cells in one call. Qt's way asks Python seven questions for each, in every frame."""
        model, area, selection = self._model, event.rect(), self.selectionModel()
        rows = _span(self.rowAt(area.top()), self.rowAt(area.bottom()), model.rows)
        columns = _span(
            self.columnAt(area.left()), self.columnAt(area.right()), len(model.headings)
        )
        across = [(j, self.columnViewportPosition(j), self.columnWidth(j)) for j in columns]
        height, has_selection = self.verticalHeader().defaultSectionSize(), selection.hasSelection()
        with QPainter(self.viewport()) as painter:
            painter.setClipRect(area)  # on screen the viewport would do it, but not in an SVG
            whole_rows = self.viewport().height() // height
            if self._is_in_picture and whole_rows < model.rows:
                rows = range(max(0, whole_rows - 1))
                left_out = tr("… and {count:,} more rows", count=model.rows - len(rows))
                painter.setPen(QColor(self._theme.muted))
                painter.drawText(QRect(3, len(rows) * height, self.width(), height), LEFT, left_out)
            for i in rows:
                top = self.rowViewportPosition(i)
                for j, left, width in across:
                    if has_selection and selection.isSelected(model.index(i, j)):
                        painter.fillRect(left, top, width, height, QColor(self._theme.selected))
                    self._paint_cell(
                        painter, model.cell(i, j), j, QRect(left + 3, top, width - 6, height)
                    )

    def _paint_cell(self, painter: QPainter, cell: Cell, column: int, box: QRect) -> None:
        if cell.bar:
            self._paint_bar(painter, cell.bar, box)
        painter.setFont(self._fonts[cell.bold])
        painter.setPen(QColor(cell.colour or self._theme.text))
        text = self._model.indent(column) + one_line(cell.text)
        if (width := self._width(text, cell.bold)) > box.width():
            self._overflowed.emit(column, width)
            text = painter.fontMetrics().elidedText(
                text, self._model.headings[column].elision, box.width()
            )
        painter.drawText(box, LEFT if self._model.headings[column].left else RIGHT, text)

    def _paint_bar(self, painter: QPainter, share: float, box: QRect) -> None:
        """Either way from the middle of the room that the numbers leave."""
        half = (box.width() - self._width("−0.00000000", bold=False)) / 2 - 12
        if half > 0:
            start = QPointF(box.left() + 24 + half, box.center().y() - box.height() / 5)
            bar = QRectF(start, QSizeF(share * half, box.height() / 2)).normalized()
            bar.setWidth(max(bar.width(), 1))
            painter.fillRect(bar, QColor(self._theme.data if share > 0 else self._theme.run))

    def _width(self, text: str, bold: bool) -> int:
        return self._advances[bold](text.translate(_ALL_ZEROS))  # digits are equally wide

    def _is_sortable(self) -> bool:
        return self.isSignalConnected(QMetaMethod.fromSignal(self.sort_requested))

    def _heading_clicked(self, column: int) -> None:
        if self._is_sortable():
            self.clearSelection()
            self.sort_requested.emit(column)

    def _take_font(self) -> None:
        self._fonts = self.font(), QFont(self.font())
        self._fonts[1].setBold(True)
        self._advances = [lru_cache(2_000)(QFontMetrics(f).horizontalAdvance) for f in self._fonts]
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)

    def _copy(self, blocks: list[tuple[range, range]]) -> None:
        """Blocks of rows and columns, for a spreadsheet. Whole columns come with their headings."""
        model, lines = self._model, []
        for rows, columns in blocks:
            if len(rows) == model.rows and len(rows) * len(columns) > 1:
                lines.append([model.headings[column].text for column in columns])
            for row in rows[: _MOST_COPIED // max(1, len(columns))]:
                cells = (model.cell(row, column) for column in columns)
                lines.append([cell.in_full or cell.text for cell in cells])
        QApplication.clipboard().setText("\n".join(map(_tab_separated, lines)))

    def _first_guess(self, column: int) -> float:
        heading, measure = self._model.headings[column], self.fontMetrics().horizontalAdvance
        sampled = min(self._model.rows, heading.rows_measured) if column < 20 else 0
        cells = (self._model.cell(row, column) for row in range(sampled))
        widths = [self._width(cell.text, cell.bold) for cell in cells]
        most = (heading.most_letters if heading.left else _MOST_LETTERS) * measure("0")
        needed = min(max([measure(heading.label), *widths]), most)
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
        letter = self.fontMetrics().horizontalAdvance("0")
        least = [heading.least_letters * letter + _PADDING for heading in self._model.headings]
        widths = shared_widths(self._needs, are_text, self.viewport().width() - 1, least)
        for column, width in enumerate(widths):
            self.setColumnWidth(column, width)


def _span(first: int, last: int, count: int) -> range:
    """Qt gives -1 for a place beyond the last row or column."""
    return range(0) if first < 0 else range(first, count if last < 0 else last + 1)


def _tab_separated(texts: list[str]) -> str:
    return "\t".join(text_cells([" ".join(text.replace("−", "-").split()) for text in texts]))
