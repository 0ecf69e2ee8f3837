"""The table editor's window."""

from collections.abc import Callable
from functools import partial
from itertools import chain

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from engine.base.translation import tr
from engine.data.table import Kind
from engine.setups.changes import copy_remark, data_title
from engine.setups.editing import unused_name
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog, window_title
from gui.dialogs.reading import ReadingControls
from gui.dialogs.table.changes import ChangesDialog
from gui.dialogs.table.grid import TableGrid
from gui.dialogs.table.sheet import Sheet, kind_names
from gui.state.session import Session
from gui.widgets.controls import Button, Choice, MenuButton, toggle
from gui.widgets.labels import Text
from gui.widgets.layouts import column, holder, row

_MOST_NOTES = 6


class TableDialog(Dialog):
    reading_changed = Signal(object)  # ReadOptions
    setup_save_requested = Signal()

    def __init__(
        self, parent: QWidget, session: Session, theme: Theme, save_table: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("Table"))
        self._session, self._theme, self._save_table = session, theme, save_table
        self._shown_source, self._shown_rows = ChangeDetector(), ChangeDetector()
        self.reading = ReadingControls(theme)
        self.reading.changed.connect(self.reading_changed)
        self.reading.refused.connect(self._complain)
        self.notes = Text(colour=theme.muted, wrap=True)
        self.grid = TableGrid(session, theme)
        self.grid.refused.connect(self._complain)
        self.grid.selectionModel().selectionChanged.connect(self._follow_selection)
        self.grid.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.grid.customContextMenuRequested.connect(self._show_menu)
        self.message = Text(wrap=True, size=0.92)
        parts = self.reading, self.notes, self._tools(), self.grid, self.message, self._footer()
        self.setLayout(column(*parts, spacing=8, margins=(16, 14, 16, 14), grow=self.grid))
        self._add_keys()
        session.settings_changed.connect(self._follow)
        session.runs_changed.connect(self._follow)
        session.notified.connect(self._complain)
        self._follow()
        self.grid.setFocus()
        self._place_over(parent)

    def show_data(self) -> None:
        """How the table was read."""
        data = self._session.data
        table = data.source.table
        self.reading.show_reading(data.options, table.read_as, table.sheets)
        self.reading.setHidden(data.readable is None and data.copy_of is None)
        self.reading.setEnabled(data.readable is not None)
        self._typing.setHidden(data.readable is None)
        notes = [*filter(None, [copy_remark(data)]), *map(str, table.notes[:_MOST_NOTES])]
        self.notes.setText("\n".join(notes))
        self.notes.setHidden(not notes)
        picked = self.column.value if self.column.values else None
        self.column.offer(zip(table.by_name, data.table.by_name, strict=False))
        self.column.show_value(picked if picked in table.by_name else table.columns[0].name)
        self._show_type(self.column.value)

    def _tools(self) -> QWidget:
        tip = tr("Go to the empty line at the end, and type.")
        self.add_row = Button(tr("Add a row"), tip, self._add_row)
        tip = tr("Take the selected rows out of the table (Ctrl+Delete).")
        self.remove = Button(tr("Remove"), tip, self._remove)
        tip = tr("Keep the selected rows, but leave them out of the fit (Ctrl+K).")
        self.exclude = toggle(tr("Exclude"), tip, self._exclude, role="")
        self.add_column = MenuButton(tr("Add a column"), "", self._fill_kinds)
        self.rename = Button(tr("Rename"), tr("Rename this column (Shift+F2)."), self._rename)
        tip = tr("How this table differs from the one that was opened.")
        self.changes = Button(tr("Changes…"), tip, self._show_changes)
        rows, columns = (self.add_row, self.remove, self.exclude), (self.add_column, self.rename)
        return holder(row(*rows, 10, *columns, None, self.changes))

    def _footer(self) -> QWidget:
        self.column = Choice(tr("Column"), "")
        self.column.chosen.connect(self._show_type)
        self.kind = Choice(tr("Type"), tr("Numbers that are codes are best read as a category."))
        self.kind.offer([(None, tr("auto")), *kind_names().items()])
        self.kind.chosen.connect(self._set_type)
        self.grid.horizontalHeader().sectionClicked.connect(self._pick_column)
        self._typing = holder(
            row(Text(tr("Read the column")), self.column, Text(tr("as")), self.kind)
        )
        self._typing.setFixedWidth(self._theme.px(420))
        tip = tr("Rows that are excluded, or have no value in a column that is in use.")
        self.only_left_out = toggle(tr("Only rows left out"), tip, self._follow, role="")
        tip = tr("With your changes. The file that you opened is never written to.")
        self.save = Button(tr("Save as a new CSV…"), tip, self._save_table)
        return holder(row(self._typing, None, self.only_left_out, self.save))

    def _add_keys(self) -> None:
        """The main window's keys do not reach a dialog."""
        entries: list[tuple[str, list[str], Callable[[], object]]] = [
            (tr("Undo"), ["Ctrl+Z"], self._session.undo),
            (tr("Redo"), ["Ctrl+Shift+Z", "Ctrl+Y"], self._session.redo),
            (tr("Paste"), ["Ctrl+V"], self.grid.paste),
            (tr("Remove the rows"), ["Ctrl+Del"], self._remove),
            (tr("Exclude or include the rows"), ["Ctrl+K"], self._exclude),
            (tr("Rename the column"), ["Shift+F2"], self._rename),
            (tr("Save setup…"), ["Ctrl+S"], self._save_setup),
        ]
        for text, keys, act in entries:
            action = QAction(text, self)
            action.setShortcuts([QKeySequence(key) for key in keys])
            action.triggered.connect(act)
            self.addAction(action)

    def _place_over(self, window: QWidget) -> None:
        """A narrow table leaves the plots in sight, as they follow each edit."""
        data = self._session.data
        is_narrow = len(data.table.columns) <= 4 and self.reading.isHidden()
        self.resize(
            self.minimumSizeHint().width() if is_narrow else 1000, 440 if is_narrow else 600
        )
        if is_narrow:
            corner = window.geometry().bottomRight()
            self.move(corner - QPoint(self.width() + 16, self.height() + 44))

    def _follow(self) -> None:
        session = self._session
        data, excluded = session.data, session.settings.exclude
        design = session.run.bowl.design if session.run else None
        if self._shown_source.changed(data.source, data.edits.names):
            self.show_data()
        only_left_out = self.only_left_out.isChecked()
        if not self._shown_rows.changed(data, excluded, design, only_left_out):
            return
        if data is not self.grid.sheet.data or not self.message.text():
            self._show_hint()
        self.grid.show_sheet(Sheet(data, excluded, design, only_left_out, self._theme))
        self.setWindowTitle(window_title(data_title(data)))
        self.only_left_out.setVisible(self.grid.sheet.has_left_out)
        self.changes.setEnabled(data.is_edited)
        self._follow_selection()

    def _follow_selection(self) -> None:
        sheet, blocks = self.grid.sheet, self.grid.selectionModel().selection().toList()
        stretches = [sheet.rows_in(block.top(), block.bottom()) for block in blocks]
        has_rows = any(stretches)
        self.remove.setEnabled(has_rows)
        self.exclude.setEnabled(has_rows)
        self.exclude.setChecked(has_rows and all(map(sheet.is_excluded, chain(*stretches))))

    def _show_hint(self) -> None:
        self.message.set_colour(self._theme.muted)
        self.message.setText(tr("Type into a cell, or paste a block. Ctrl+Z undoes any change."))

    def _complain(self, message: str) -> None:
        self.message.set_colour(self._theme.bad)
        self.message.setText(message)

    def _show_menu(self, place: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.actions())
        menu.popup(self.grid.viewport().mapToGlobal(place))

    def _fill_kinds(self, menu: QMenu) -> None:
        for kind, name in kind_names().items():
            menu.addAction(name, partial(self._add_column, kind))

    def _add_row(self) -> None:
        self.grid.box.finish()
        self.only_left_out.setChecked(False)
        self._follow()
        self.grid.go_to(self.grid.sheet.lines - 1, 1)
        self.grid.edit_cell()

    def _add_column(self, kind: Kind) -> None:
        self.grid.box.finish()
        self._session.editor.add_column(unused_name(self._session.data), kind)
        self.grid.go_to(Sheet.FIRST_LINE, len(self._session.data.table.columns))
        self._rename()

    def _remove(self) -> None:
        self.grid.box.finish()
        self._session.editor.remove_rows(self.grid.selected_rows())

    def _exclude(self) -> None:
        self.grid.box.finish()
        self._session.editor.toggle_excluded(self.grid.selected_rows())
        self._follow_selection()

    def _rename(self) -> None:
        self.grid.box.finish()
        self.grid.rename(max(self.grid.currentIndex().column(), 1))

    def _save_setup(self) -> None:
        self.grid.box.finish()
        self.setup_save_requested.emit()

    def _show_changes(self) -> None:
        self.grid.box.finish()
        ChangesDialog(self, self._session, self._theme, self._save_table).open()

    def _pick_column(self, place: int) -> None:
        if 0 < place <= self.column.count():
            self.column.setCurrentIndex(place - 1)
            self._show_type(self.column.value)

    def _show_type(self, name: str) -> None:
        self.kind.show_value(self._session.data.options.types.get(name))

    def _set_type(self, kind: str | None) -> None:
        name, types = self.column.value, self._session.data.options.types
        others = {other: each for other, each in types.items() if other != name}
        self.reading.override("types", others | ({name: kind} if kind else {}))
