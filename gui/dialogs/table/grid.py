"""The grid of the table editor. It answers to the keys of a spreadsheet."""

from functools import partial

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QInputMethodEvent,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPen,
)
from PySide6.QtWidgets import QApplication

from engine.base.translation import tr
from engine.data.edits import Value
from engine.data.table import Column
from engine.setups.editing import rename_column
from engine.setups.typed_cells import MAX_PASTED_CELLS, cell_value
from gui.base.theme import Theme
from gui.dialogs.table.cell_box import CellBox
from gui.dialogs.table.sheet import Sheet
from gui.state.session import Session
from gui.widgets.grid import Grid

_Key = Qt.Key


class TableGrid(Grid):
    refused = Signal(str)
    table_pasted = Signal()  # into a table with no rows, so the cells may as well be read as a file

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__(theme, tr("The rows of the table"))
        self._session, self._accent = session, theme.accent
        self.sheet = Sheet(session.data, (), None, False, theme)
        self._is_following = False  # the session's selection, and not the user's
        self._first_tabbed: int | None = None  # Enter goes back to the column where Tab began
        self._is_naming = False  # the box is over a column's name
        self.box = CellBox(self, theme)
        self.box.moved_on.connect(self._move_on)
        self.box.refused.connect(self.refused)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.doubleClicked.connect(self.edit_cell)
        self.clicked.connect(self._follow_click)
        self.horizontalHeader().sectionDoubleClicked.connect(self.rename)
        self.selectionModel().currentChanged.connect(self._share_selection)
        for bar in (self.verticalScrollBar(), self.horizontalScrollBar()):
            bar.valueChanged.connect(self.box.finish)
        session.selection_changed.connect(self._show_selection)

    def show_sheet(self, sheet: Sheet) -> None:
        if sheet.data is not self.sheet.data:
            self.box.cancel()  # the cell under it may be another now
        current, self.sheet = self.currentIndex(), sheet
        line, place = current.row(), current.column()
        bars = self.verticalScrollBar(), self.horizontalScrollBar()
        scrolled = [bar.value() for bar in bars]
        self.fill(sheet.headings(), sheet.lines, sheet.cell)
        if not self.currentIndex().isValid():  # a new shape has reset the view
            self._go_quietly(max(line, Sheet.FIRST_LINE), max(place, 1))
            for bar, value in zip(bars, scrolled, strict=True):
                bar.setValue(value)
        self._show_selection()

    def go_to(self, line: int, place: int) -> None:
        model = self.model()
        line, place = min(line, model.rowCount() - 1), min(place, model.columnCount() - 1)
        self.selectionModel().setCurrentIndex(
            model.index(line, place), self.selectionModel().SelectionFlag.ClearAndSelect
        )

    def selected_rows(self) -> list[int]:
        blocks = self.selectionModel().selection().toList()
        return [row for block in blocks for row in self.sheet.rows_in(block.top(), block.bottom())]

    def edit_cell(self) -> None:
        index = self.currentIndex()
        if (row := self.sheet.row_at(index.row())) is None or index.column() < 1:
            return
        self.scrollTo(index)
        column = self.sheet.table.columns[index.column() - 1]
        box = self.visualRect(index).translated(self.viewport().pos())
        name = tr("Row {row:,} of “{name}”", row=row + 1, name=column.name)
        self._is_naming = False
        self.box.open(box, name, self.sheet.text_at(row, column), partial(self._set, row, column))

    def rename(self, place: int) -> None:
        if place < 1:
            return
        header, name = self.horizontalHeader(), self.sheet.table.columns[place - 1].name
        top_line = max(self.rowAt(0), 0)
        self.scrollTo(self.model().index(top_line, place))
        corner = header.pos() + QPoint(header.sectionViewportPosition(place), 0)
        box = QRect(corner.x(), corner.y(), header.sectionSize(place), header.height())
        self._is_naming = True
        self.box.open(box, tr("The column's name"), name, partial(self._set_name, name))

    def paste(self) -> None:
        data, text, index = self.sheet.data, QApplication.clipboard().text(), self.currentIndex()
        if data.table.rows == 0 and not data.is_edited:
            self.table_pasted.emit()
            return
        blocks = self.selectionModel().selection().toList()
        line = min((block.top() for block in blocks), default=index.row())
        place = max(min((block.left() for block in blocks), default=index.column()) - 1, 0)
        self._session.editor.paste(text, self.sheet.rows_in(line, self.sheet.lines), place)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, text = event.key(), event.text()
        is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
        if event.matches(QKeySequence.StandardKey.Paste):
            self.paste()
        elif key in (_Key.Key_Delete, _Key.Key_Backspace):
            self._delete()
        elif key in (_Key.Key_F2, _Key.Key_Return, _Key.Key_Enter):
            self.edit_cell()
        elif text.strip() and text.isprintable() and not is_command:
            self._start_typing(text)
        else:
            self._first_tabbed = None
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._start_typing(event.commitString())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.hasFocus() and self.currentIndex().isValid():
            with QPainter(self.viewport()) as painter:
                painter.setPen(QPen(QColor(self._accent), 1))
                painter.drawRect(self.visualRect(self.currentIndex()).adjusted(0, 0, -1, -1))

    def _start_typing(self, text: str) -> None:
        self.edit_cell()
        if self.box.isVisible():
            self.box.insert(text)

    def _set(self, row: int, column: Column, text: str) -> None:
        self._session.editor.set_cells({row: {column.name: cell_value(column, text)}})

    def _set_name(self, old: str, new: str) -> None:
        self._session.edit_data(rename_column(self._session.data, old, new))

    def _delete(self) -> None:
        """Whole rows go; other cells are emptied."""
        blocks = self.selectionModel().selection().toList()
        if blocks and all(block.left() == 0 for block in blocks):
            self._session.editor.remove_rows(self.selected_rows())
            return
        if sum(block.width() * block.height() for block in blocks) > MAX_PASTED_CELLS:
            self.refused.emit(
                tr("At most {most:,} cells can be emptied at once.", most=MAX_PASTED_CELLS)
            )
            return
        cells: dict[int, dict[str, Value]] = {}
        for block in blocks:
            columns = self.sheet.table.columns[max(block.left() - 1, 0) : block.right()]
            for row in self.sheet.rows_in(block.top(), block.bottom()):
                cells.setdefault(row, {}).update({column.name: None for column in columns})
        self._session.editor.set_cells(cells)

    def _move_on(self, lines: int, places: int) -> None:
        if self._is_naming:
            return
        line, place = self.currentIndex().row(), self.currentIndex().column()
        if places and self._first_tabbed is None:
            self._first_tabbed = place
        if place + places == self.model().columnCount():  # on to the next line
            line, place, self._first_tabbed = line + 1, 1, None
        elif places:
            place = max(place + places, 1)
        else:
            line, place = max(line + lines, Sheet.FIRST_LINE), self._first_tabbed or place
            self._first_tabbed = None
        self.go_to(line, place)

    def _follow_click(self) -> None:
        self._first_tabbed = None
        index, modifiers = self.currentIndex(), QApplication.keyboardModifiers()
        if index.column() == 0 and modifiers == Qt.KeyboardModifier.NoModifier:
            self.selectRow(index.row())
        self._share_selection()

    def _share_selection(self) -> None:
        if not self._is_following:
            self._session.select_row(self.sheet.row_at(self.currentIndex().row()))

    def _show_selection(self) -> None:
        row = self._session.selected_row
        line = None if row is None else self.sheet.line_of(row)
        if line is not None and line != self.currentIndex().row():
            self._go_quietly(line, self.currentIndex().column())
            self.scrollTo(self.currentIndex())

    def _go_quietly(self, line: int, place: int) -> None:
        self._is_following = True
        self.go_to(line, place)
        self._is_following = False
