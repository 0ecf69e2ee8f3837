"""The pane beside the panels. It shows a lesson or a note, or the editor of a lesson."""

from typing import TYPE_CHECKING

from PySide6.QtCore import Signal

from gui.base.theme import Theme
from gui.lessons.course import Course
from gui.state.session import Session
from gui.widgets.layouts import Card, column

if TYPE_CHECKING:
    from gui.lessons.editor import LessonEditor
    from gui.lessons.reader import Reader

_READING_WIDTH, _WRITING_WIDTH, _LEAST_WIDTH = 292, 320, 250
_MOST_SHARE = 0.28  # of the window's width


class NotesPane(Card):
    """Its two faces are built when they are first shown, as most launches need neither."""

    save_requested = Signal()

    def __init__(self, session: Session, course: Course, theme: Theme) -> None:
        super().__init__()
        self._session, self._course, self._theme = session, course, theme
        self._reader: Reader | None = None
        self._editor: LessonEditor | None = None
        self._window_width = 0
        self._faces = column(margins=(13, 8, 9, 10))
        self.setLayout(self._faces)
        session.opened.connect(self.follow_session)
        session.lesson_changed.connect(self.follow_session)
        course.author.mode_changed.connect(self.follow_session)

    @property
    def reader(self) -> "Reader":
        from gui.lessons.reader import Reader

        if self._reader is None:
            self._reader = Reader(self._session, self._course, self._theme, self._close)
            self._faces.addWidget(self._reader)
        return self._reader

    @property
    def lesson_editor(self) -> "LessonEditor":
        from gui.lessons.editor import LessonEditor

        if self._editor is None:
            self._editor = LessonEditor(self._session, self._course, self._theme)
            self._editor.save_requested.connect(self.save_requested)
            self._faces.addWidget(self._editor)
        return self._editor

    def toggle(self) -> None:
        self.setHidden(not self.isHidden())
        self._show_face()
        if not (self.isHidden() or self._has_content):
            self.reader.start_note()

    def turn(self, pages: int) -> None:
        self._course.turn(pages)

    def fit_window(self, width: int) -> None:
        self._window_width = width
        is_writing = self._course.author.is_writing
        wanted = self._theme.px(_WRITING_WIDTH if is_writing else _READING_WIDTH)
        least = self._theme.px(_READING_WIDTH if is_writing else _LEAST_WIDTH)
        self.setFixedWidth(max(least, min(wanted, round(width * _MOST_SHARE))))

    @property
    def _has_content(self) -> bool:
        return bool(self._session.note or self._session.lesson.pages)

    def follow_session(self) -> None:
        self.setHidden(not self._has_content)
        self._show_face()

    def _close(self) -> None:
        """With the question gone, nothing would show the answers again."""
        self.hide()
        if self._course.question is not None:
            self._session.change_views(answers_hidden=False)

    def _show_face(self) -> None:
        if self.isHidden():
            return
        is_writing = self._course.author.is_writing
        shown = self.lesson_editor if is_writing else self.reader
        other = self._reader if is_writing else self._editor
        if other is not None:
            other.hide()
        shown.show()
        self.fit_window(self._window_width)
