"""The pane beside the panels: a lesson's pages, and the setup's note."""

from functools import partial
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPlainTextEdit

from engine.base.translation import tr
from engine.setups.lessons import lessons
from gui.base.language import translate
from gui.base.theme import Theme
from gui.state.session import Session
from gui.widgets.controls import Button, toggle
from gui.widgets.labels import Text
from gui.widgets.layouts import Card, column, holder, row
from gui.widgets.markdown import Markdown


class NotesPane(Card):
    lesson_requested = Signal(object)  # its file

    def __init__(self, session: Session, theme: Theme) -> None:
        super().__init__()
        self._session = session
        self.lesson = Text(colour=theme.muted, size=0.92, wrap=True)
        self.heading = Text(bold=True, size=1.12, wrap=True)
        self.text = Markdown(tr("Lesson or note"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Note"))
        self.editor.setPlaceholderText(tr("Write in Markdown. The note is saved with the setup."))
        self.editor.textChanged.connect(self._keep_note)
        self.edit = toggle(tr("Edit note"), tr("Write or read the note."), self._show)
        self.hide_pane = Button(
            "✕", tr("Hide this pane (Ctrl+L brings it back)."), self.hide, "tool"
        )
        self.hide_pane.setAccessibleName(tr("Hide"))
        self.back = Button(tr("Back"), tr("Previous page (Page Up)"), partial(self.turn, -1))
        self.next = Button(
            tr("Next"), tr("Next page (Page Down)"), partial(self.turn, 1), "primary"
        )
        self.again = Button("", tr("Set this page's scene again."), partial(self.turn, 0), "tool")
        self._paging = holder(row(self.back, self.again, self.next))
        header = row(self.lesson, self.edit, self.hide_pane, spacing=0, grow=self.lesson)
        body = column(self.text, self.editor)
        self.setLayout(
            column(header, self.heading, body, self._paging, margins=(13, 8, 9, 10), grow=body)
        )
        self.setFixedWidth(272)
        session.opened.connect(self._follow)
        self._follow()

    def toggle(self) -> None:
        self.setHidden(not self.isHidden())
        if not (self._session.note or self._session.setup.pages):
            self.edit.setChecked(True)
            self._show()

    def turn(self, pages: int) -> None:
        page = self._session.page + pages
        if 0 <= page < len(self._session.setup.pages):
            self._session.turn_to(page)
        elif pages > 0 and (following := self._next_lesson()):
            self.lesson_requested.emit(following)

    def _next_lesson(self) -> Path | None:
        setup = self._session.setup
        order = pairwise(lessons().items() if setup.pages else ())
        return next((path for (_, title), (path, _) in order if title == setup.title), None)

    def _follow(self) -> None:
        session = self._session
        self.edit.setChecked(False)
        self.editor.setPlainText(session.note)
        self.setHidden(not (session.note or session.setup.pages))
        self._show()

    def _show(self) -> None:
        session, editing = self._session, self.edit.isChecked()
        pages = session.setup.pages
        page = pages[session.page] if pages else None
        self.lesson.setText(translate(session.setup.title) or tr("Note"))
        self.heading.setText(translate(page.title) if page else "")
        self.heading.setHidden(page is None or editing)
        parts = (translate(page.text) if page else "", session.note)
        self.text.show_text("\n\n---\n\n".join(filter(None, parts)))
        self.text.setHidden(editing)
        self.editor.setHidden(not editing)
        if editing:
            self.editor.setFocus()
        self._paging.setHidden(page is None)
        self.back.setEnabled(session.page > 0)
        is_last = session.page >= len(pages) - 1
        goes_on = is_last and self._next_lesson() is not None
        self.next.setEnabled(goes_on or not is_last)
        self.next.setText(tr("Next lesson") if goes_on else tr("Next"))
        self.again.setText(f"{session.page + 1} / {len(pages)}  ↺")
        self.again.setAccessibleName(tr("Restart the page"))

    def _keep_note(self) -> None:
        if self.edit.isChecked():
            self._session.note = self.editor.toPlainText()
