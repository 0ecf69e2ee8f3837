"""The list of changes to the table, with the ways to keep or undo them."""

from collections.abc import Callable

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.base.translation import tr
from engine.setups.changes import describe_edits
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog
from gui.state.session import Session
from gui.widgets.controls import Button
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row


class ChangesDialog(Dialog):
    def __init__(
        self, parent: QWidget, session: Session, theme: Theme, save_table: Callable[[], object]
    ) -> None:
        super().__init__(parent, tr("Changes to the table"))
        self._session, self._save_table = session, save_table
        self.list = QPlainTextEdit("\n".join(describe_edits(session.data)), readOnly=True)
        self.list.setAccessibleName(tr("Changes to the table"))
        self.list.setTabChangesFocus(True)
        words = tr(
            "Rows have the numbers that they had before any was removed. A setup keeps these "
            "changes, and the file that you opened is never written to."
        )
        self.revert = Button(tr("Revert all"), tr("Undo brings the changes back."), self._revert)
        self.save = Button(tr("Save as a new CSV…"), "", self._save)
        close = Button(tr("Close"), "", self.accept, "primary")
        close.setDefault(True)
        parts = (
            self.list,
            Text(words, theme.muted, wrap=True),
            row(self.revert, self.save, None, close),
        )
        self.setLayout(column(*parts, spacing=10, margins=(16, 14, 16, 14), grow=self.list))
        self.resize(theme.px(560), theme.px(320))
        close.setFocus()

    def _revert(self) -> None:
        self.accept()
        self._session.editor.revert()

    def _save(self) -> None:
        self.accept()
        self._save_table()
