"""What the pane shows to a reader: a lesson's page with its question, and the setup's note."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.base.translation import tr
from gui.base.theme import Theme
from gui.lessons.course import Course
from gui.lessons.lesson_text import LessonText
from gui.lessons.page_marks import PageMarks
from gui.lessons.parts import scrolling
from gui.lessons.question_box import QuestionBox
from gui.lessons.wording import in_language
from gui.state.session import Session
from gui.widgets.controls import Button, toggle
from gui.widgets.labels import Elided, Text
from gui.widgets.layouts import column, holder, row


class Reader(QWidget):
    def __init__(
        self, session: Session, course: Course, theme: Theme, hide_pane: Callable[[], object]
    ) -> None:
        super().__init__()
        self._session, self._course = session, course
        self._page_shown: object = None
        self.lesson = Elided(colour=theme.muted, size=0.92)
        self.edit_lesson = Button(tr("Edit"), tr("Edit this lesson"), course.author.begin, "tool")
        self.edit_note = toggle(tr("Edit note"), tr("Write or read the note."), self.refresh)
        close = Button("✕", tr("Hide this pane (Ctrl+L brings it back)."), hide_pane, "tool")
        close.setAccessibleName(tr("Hide"))
        header = row(
            self.lesson, self.edit_lesson, self.edit_note, close, spacing=0, grow=self.lesson
        )
        self.marks = PageMarks(theme)
        self.heading = Text(bold=True, size=1.15, wrap=True)
        self.heading.setMinimumWidth(1)
        self.text = LessonText(tr("Lesson or note"), theme)
        self.question = QuestionBox(course, theme)
        self.question.responded.connect(self._scroll_to_response)
        self.scroller = scrolling(column(self.heading, self.text, self.question, None, spacing=8))
        self.scroller.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # for the arrow keys
        self.scroller.setAccessibleName(tr("Lesson or note"))
        self.editor = QPlainTextEdit(tabChangesFocus=True)
        self.editor.setAccessibleName(tr("Note"))
        self.editor.setPlaceholderText(tr("Write in Markdown. The note is saved with the setup."))
        self.editor.textChanged.connect(self._keep_note)
        self.back = Button(tr("Back"), tr("Previous page (Page Up)"), partial(course.turn, -1))
        self.next = Button(tr("Next"), tr("Next page (Page Down)"), partial(course.turn, 1))
        tip = tr("Set this page's scene again, and ask its question again.")
        self.again = Button("", tip, course.restart_page, "tool")
        self.again.setAccessibleName(tr("Restart the page"))
        self._paging = holder(row(self.back, self.again, self.next))
        body = column(self.scroller, self.editor)
        self.setLayout(column(header, self.marks, body, self._paging, grow=body))
        course.changed.connect(self.refresh)
        session.opened.connect(self._stop_editing_note)
        self.refresh()

    def start_note(self) -> None:
        self.edit_note.setChecked(True)
        self.refresh()

    def refresh(self) -> None:
        session, page = self._session, self._course.page
        if self._course.author.is_writing:
            return
        is_editing = self.edit_note.isChecked() and page is None
        self.lesson.setText(in_language(session.lesson.title) or tr("Note"))
        self.heading.setText(in_language(page.title) if page else "")
        self.heading.setVisible(bool(self.heading.text()))
        parts = (in_language(page.text) if page else "", session.note)
        self.text.show_text("\n\n---\n\n".join(filter(None, parts)))
        self.question.refresh()
        if page is not self._page_shown:
            self._page_shown = page
            self.scroller.verticalScrollBar().setValue(0)
        self.scroller.setHidden(is_editing)
        self.editor.setVisible(is_editing)
        if is_editing:
            self._edit_note()
        self.edit_note.setVisible(page is None)
        for part in (self.edit_lesson, self.marks, self._paging):
            part.setVisible(page is not None)
        if page is not None:
            self._show_paging()

    def _show_paging(self) -> None:
        session, course = self._session, self._course
        count = len(session.lesson.pages)
        self.marks.show_results(course.results(), session.page)
        self.back.setEnabled(session.page > 0)
        is_last = session.page == count - 1
        goes_on = is_last and course.next_lesson() is not None
        self.next.setEnabled(goes_on or not is_last)
        self.next.setText(tr("Next lesson") if goes_on else tr("Next"))
        # An open question is the thing to do, though nobody is made to answer it.
        is_waiting = course.question is not None and course.attempt.result is None
        self.next.setProperty("role", "" if is_waiting else "primary")
        self.next.style().polish(self.next)
        self.again.setText(f"{session.page + 1} / {count}  ↺")

    def _scroll_to_response(self) -> None:
        QTimer.singleShot(30, self, self._show_response)  # once the layout has its new height

    def _show_response(self) -> None:
        """As much of it as fits, and always its beginning."""
        bar, question = self.scroller.verticalScrollBar(), self.question
        first = question.remark if question.verdict.isHidden() else question.verdict
        bar.setValue(min(bar.maximum(), question.y() + first.y()))

    def _edit_note(self) -> None:
        if self.editor.toPlainText() != self._session.note:
            self.editor.setPlainText(self._session.note)
        self.editor.setFocus()

    def _stop_editing_note(self) -> None:
        if self.edit_note.isChecked():
            self.edit_note.setChecked(False)
            self.refresh()

    def _keep_note(self) -> None:
        if self.edit_note.isChecked():
            self._session.note = self.editor.toPlainText()
