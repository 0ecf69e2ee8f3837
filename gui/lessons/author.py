"""Writing a lesson. Meanwhile its open page keeps whatever scene is on screen."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.base.translation import tr
from engine.setups.questions import Question
from engine.setups.setup import Lesson, Page, Stage
from gui.state.player import Player
from gui.state.session import Session


class Author(QObject):
    mode_changed = Signal()  # writing began or ended

    def __init__(self, session: Session, player: Player) -> None:
        super().__init__(session)
        self._session, self._player = session, player
        self.is_writing = False
        session.setup_replaced.connect(self._stop)
        session.lesson_changed.connect(self._stop_without_pages)
        session.settings_changed.connect(self._keep_scene)
        session.views_changed.connect(self._keep_scene)
        player.moved.connect(self._keep_step)

    @property
    def page(self) -> Page:
        return self._session.lesson.pages[self._session.page]

    def begin(self) -> None:
        """On the open lesson, or on a new one whose first page has the scene on screen."""
        session = self._session
        if self.is_writing:
            return
        if session.lesson.pages:
            session.turn_to(session.page)  # or the page would take in what a learner has tried
        else:
            title = session.lesson.title or tr("My lesson")
            session.edit_lesson(Lesson(title, (self._new_page(),)), 0)
        self.is_writing = True
        self.mode_changed.emit()

    def finish(self) -> None:
        """Shows the page as a learner will meet it."""
        if self.is_writing:
            self._stop()
            self._session.turn_to(self._session.page)

    def rename_lesson(self, title: str) -> None:
        session = self._session
        session.edit_lesson(replace(session.lesson, title=title), session.page, "lesson title")

    def change_page(self, part: str, **changes: Any) -> None:
        """Changes to the same `part`, one after another, undo as one."""
        session = self._session
        lesson = self._with_page(replace(self.page, **changes))
        session.edit_lesson(lesson, session.page, f"{part} of page {session.page}")

    def set_question(self, question: Question | None, part: str) -> None:
        """A page's first question hides the answers, and they show again when it goes."""
        stage = self.page.stage
        if (question is None) != (self.page.question is None):
            # The Model view holds nothing but answers, so hiding them would leave it blank.
            hides = question is not None and stage.views.view != "model"
            stage = _hiding_answers(stage, hides)
        self.change_page(part, question=question, stage=stage)

    def hide_answers(self, hidden: bool) -> None:
        self.change_page("hiding", stage=_hiding_answers(self.page.stage, hidden))

    def play_on_opening(self, plays: bool) -> None:
        step = 0 if plays else self._player.chosen_step
        self.change_page("playing", stage=replace(self.page.stage, play=plays, step=step))

    def add_page(self) -> None:
        pages, place = list(self._session.lesson.pages), self._session.page + 1
        pages.insert(place, self._new_page())
        self._set_pages(pages, place)

    def move_page(self, places: int) -> None:
        pages, old = list(self._session.lesson.pages), self._session.page
        if 0 <= old + places < len(pages):
            pages.insert(old + places, pages.pop(old))
            self._set_pages(pages, old + places)

    def delete_page(self) -> None:
        session = self._session
        pages = list(session.lesson.pages)
        del pages[session.page]
        if pages:
            self._set_pages(pages, min(session.page, len(pages) - 1), turn=True)
        else:
            session.edit_lesson(Lesson(), 0)
        session.notified.emit(tr("The page was deleted. Undo brings it back."))

    def _set_pages(self, pages: list[Page], page: int, turn: bool = False) -> None:
        session = self._session
        session.edit_lesson(replace(session.lesson, pages=tuple(pages)), page, turn=turn)

    def _new_page(self) -> Page:
        stage = self._session.snapshot(self._player.chosen_step).stage
        return Page("", "", _hiding_answers(stage, False), self._session.data.version)

    def _with_page(self, page: Page) -> Lesson:
        lesson = self._session.lesson
        pages = list(lesson.pages)
        pages[self._session.page] = page
        return replace(lesson, pages=tuple(pages))

    def _keep_scene(self) -> None:
        if not self.is_writing:
            return
        session, page = self._session, self.page
        stage = replace(session.snapshot(page.stage.step).stage, play=page.stage.play)
        stage = _hiding_answers(stage, page.stage.views.answers_hidden)  # the author sees them
        taken = replace(page, stage=stage, data=session.data.version)
        if taken == page:
            return
        if taken == replace(page, stage=replace(page.stage, views=stage.views)):
            # Undo knows nothing of the views, so it is told of this change to the page.
            changed = [k for k, v in vars(stage.views).items() if v != getattr(page.stage.views, k)]
            self.change_page(" ".join(changed), stage=stage)
        else:
            session.amend_lesson(self._with_page(taken))

    def _keep_step(self) -> None:
        if self.is_writing and not self.page.stage.play:
            self.change_page("step", stage=replace(self.page.stage, step=self._player.chosen_step))

    def _stop_without_pages(self) -> None:
        if not self._session.lesson.pages:
            self._stop()

    def _stop(self) -> None:
        if self.is_writing:
            self.is_writing = False
            self.mode_changed.emit()


def _hiding_answers(stage: Stage, hidden: bool) -> Stage:
    return replace(stage, views=replace(stage.views, answers_hidden=hidden))
