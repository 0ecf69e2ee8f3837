"""The pane's face while a lesson is written: its pages, and each one's text, scene and question."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from engine.base.translation import tr
from gui.base.theme import Theme
from gui.lessons.course import Course
from gui.lessons.lesson_text import LessonText
from gui.lessons.parts import LineBox, TextBox, caption, scrolling
from gui.lessons.question_editor import QuestionEditor
from gui.lessons.scene_editor import SceneEditor
from gui.lessons.wording import in_language
from gui.state.session import Session
from gui.widgets.controls import Button, Choice, claims_key, toggle
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row

_EXAMPLE = r"$\theta_1 x^2$, $$\frac{a}{b}$$"


class LessonEditor(QWidget):
    save_requested = Signal()

    def __init__(self, session: Session, course: Course, theme: Theme) -> None:
        super().__init__()
        self._session, self._author = session, course.author
        author = course.author
        self.lesson_title = LineBox(tr("The lesson's title"), author.rename_lesson)
        self.pages = Choice(tr("Page"), tr("The page that is being written."))
        self.pages.chosen.connect(session.turn_to)
        self.add = Button(
            tr("Add page"), tr("After this one, with the scene on screen."), self._add_page
        )
        self.earlier = _tool("↑", tr("Move this page earlier"), partial(author.move_page, -1))
        self.later = _tool("↓", tr("Move this page later"), partial(author.move_page, 1))
        self.delete = Button(tr("Delete"), tr("Delete this page"), author.delete_page, "tool")

        self.title = LineBox(tr("The page's title"), self._set_title)
        self.text = TextBox(tr("The page's text"), 9, self._set_text)
        self.preview = LessonText(tr("Preview"), theme)
        self.note = TextBox(tr("A note under every page"), 2, self._set_note)
        syntax = tr(
            "Write **bold**, *a term*, and formulas between dollar signs: {example}",
            example=_EXAMPLE,
        )
        writing = column(
            self.title, self.text, caption(syntax, theme), self.preview, None, self.note
        )
        self.scene = SceneEditor(session, author)
        self.question = QuestionEditor(course, theme)
        self._tabs = QStackedWidget()
        self.tab_buttons = {}
        for name, title, content in (
            ("text", tr("Text"), writing),
            ("scene", tr("Scene"), column(self.scene, None)),
            ("question", tr("Question"), column(self.question, None)),
        ):
            place = self._tabs.addWidget(scrolling(content))
            self.tab_buttons[name] = toggle(title, "", partial(self._show_tab, place))

        tip = tr("As a setup file, to hand out (Ctrl+S).")
        self.save = Button(tr("Save…"), tip, self.save_requested.emit)
        tip = tr("Stop writing, and see this page as a learner will.")
        self.done = Button(tr("Done"), tip, author.finish, "primary")
        self.setLayout(
            column(
                self.lesson_title,
                self.pages,
                row(self.add, None, self.earlier, self.later, self.delete, spacing=2),
                Text(
                    tr("This page keeps whatever is on screen."), theme.link, size=0.92, wrap=True
                ),
                row(*self.tab_buttons.values(), spacing=2),
                self._tabs,
                row(self.save, self.done),
                margins=(0, 3, 2, 0),
                grow=self._tabs,
            )
        )
        course.changed.connect(self._refresh)
        self._show_tab(0)
        self._refresh()

    def event(self, event: QEvent) -> bool:
        # The window's Esc shows every panel and control, which the page would then keep.
        return claims_key(event, Qt.Key.Key_Escape) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and (box := QApplication.focusWidget()):
            box.clearFocus()  # hand the playback keys back
        else:
            super().keyPressEvent(event)

    def _refresh(self) -> None:
        if not self._author.is_writing:
            return
        session, page = self._session, self._author.page
        pages = session.lesson.pages
        self.lesson_title.show_text(session.lesson.title)
        self.pages.offer(
            (place, f"{place + 1} / {len(pages)}  {in_language(each.title)}")
            for place, each in enumerate(pages)
        )
        self.pages.show_value(session.page)
        self.earlier.setEnabled(session.page > 0)
        self.later.setEnabled(session.page < len(pages) - 1)
        self.title.show_text(page.title)
        self.text.show_text(page.text)
        self.preview.show_text(in_language(page.text))
        self.note.show_text(session.note)
        self.scene.refresh()
        self.question.refresh()

    def _show_tab(self, shown: int) -> None:
        if (box := QApplication.focusWidget()) and self._tabs.isAncestorOf(box):
            box.clearFocus()  # or Qt would pass it to a tick box, which Space would then flip
        self._tabs.setCurrentIndex(shown)
        for place, button in enumerate(self.tab_buttons.values()):
            button.setChecked(place == shown)

    def _add_page(self) -> None:
        self._author.add_page()
        self._show_tab(0)
        self.title.setFocus()

    def _set_title(self, title: str) -> None:
        self._author.change_page("title", title=title)

    def _set_text(self, text: str) -> None:
        self._author.change_page("text", text=text)

    def _set_note(self, note: str) -> None:
        self._session.note = note


def _tool(symbol: str, name: str, on_click: partial[None]) -> Button:
    button = Button(symbol, name, on_click, "tool")
    button.setAccessibleName(name)
    return button
