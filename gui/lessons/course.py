"""Taking lessons: turning pages, answering their questions, and remembering how that went."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QObject, Signal

from engine.geometry.hand_fit import hand_fit
from engine.setups.judging import Standing, is_right_choice, is_right_number, judge_goal
from engine.setups.lessons import lessons, question_key
from engine.setups.questions import Question
from engine.setups.setup import Page, Setup
from gui.actions.opening import Opening
from gui.base.preferences import Preferences
from gui.lessons.author import Author
from gui.state.player import Player
from gui.state.session import Session

Result = Literal["solved", "shown"]


@dataclass(frozen=True)
class Attempt:
    """What the learner has done about one question since the lesson was opened."""

    wrong_choices: frozenset[int] = frozenset()
    misses: int = 0
    wants_hint: bool = False
    result: Result | None = None

    @property
    def is_committed(self) -> bool:
        return self.misses > 0 or self.result is not None


class Course(QObject):
    """It outlives the pane, which is built again when the look changes."""

    changed = Signal()  # the page, or the attempt at its question
    standing_changed = Signal()

    def __init__(
        self, session: Session, player: Player, preferences: Preferences, opening: Opening
    ) -> None:
        super().__init__(session)
        self._session, self._preferences, self._opening = session, preferences, opening
        self._is_opening = False  # the new lesson's pages are in, and its scene is not yet
        session.setup_replaced.connect(self._begin_opening)
        self.author = Author(session, player)
        self.standing: Standing | None = None  # with the page's goal, once its run has ended
        self._attempts: dict[Page | None, Attempt] = {}
        session.opened.connect(self._follow_opening)
        session.lesson_changed.connect(self._follow_page)
        session.runs_changed.connect(self._judge_goal)
        session.views_changed.connect(self._judge_goal)
        self.author.mode_changed.connect(self._start_afresh)

    @property
    def page(self) -> Page | None:
        pages = self._session.lesson.pages
        return pages[self._session.page] if pages else None

    @property
    def question(self) -> Question | None:
        return self.page.question if self.page else None

    @property
    def attempt(self) -> Attempt:
        return self._attempts.get(self.page, Attempt())

    # Pages and lessons

    def turn(self, pages: int) -> None:
        """Past the last page of a lesson that ships with the app comes the next lesson."""
        page = self._session.page + pages
        if 0 <= page < len(self._session.lesson.pages):
            self._session.turn_to(page)
        elif pages > 0 and (following := self.next_lesson()):
            self._opening.open_path(following)

    def restart_page(self) -> None:
        self._attempts.pop(self.page, None)
        self.turn(0)

    def next_lesson(self) -> Path | None:
        lesson = self._session.lesson
        if not lesson.pages or self.author.is_writing:
            return None
        order = pairwise(lessons().items())
        return next((path for (_, title), (path, _) in order if title == lesson.title), None)

    def resume(self, path: Path) -> None:
        self._opening.open_path(path, adjust=partial(_where_left_off, self.progress))

    # Answers

    def choose(self, choice: int) -> None:
        if self.attempt.result is not None:
            return
        if self.question and is_right_choice(self.question, choice):
            self._settle("solved")
        else:
            self._miss(wrong_choices=self.attempt.wrong_choices | {choice})

    def give_number(self, typed: str) -> None:
        """Raises InputError for what is no number, and that does not count as an answer."""
        if self.question and is_right_number(self.question, typed):
            self._settle("solved")
        else:
            self._miss(self.attempt.wrong_choices)

    def ask_for_hint(self) -> None:
        self._update(replace(self.attempt, wants_hint=True))

    def give_up(self) -> None:
        self._settle("shown")

    def _miss(self, wrong_choices: frozenset[int]) -> None:
        self._update(Attempt(wrong_choices, self.attempt.misses + 1, wants_hint=True))

    def _settle(self, result: Result) -> None:
        progress, key = self.progress, self._key_of(self._session.page)
        if key and progress.get(key) != "solved":
            self._preferences.lesson_progress = progress | {key: result}
        self._update(replace(self.attempt, result=result))

    def _update(self, attempt: Attempt) -> None:
        commits_now = attempt.is_committed and not self.attempt.is_committed
        self._attempts[self.page] = attempt
        if commits_now:
            self._hide_answers(False)
        self.changed.emit()

    def _judge_goal(self) -> None:
        standing = self._standing_now()
        if standing != self.standing:
            self.standing = standing
            self.standing_changed.emit()
        is_open = self.attempt.result is None and not self.author.is_writing
        if standing and standing.is_met and is_open:
            self._settle("solved")

    def _standing_now(self) -> Standing | None:
        session, page, goal = self._session, self.page, self.question
        run = session.run
        if page is None or goal is None or goal.kind != "goal" or run is None:
            return None
        is_current = (run.plan.settings, run.bowl.design.table) == (
            session.settings,
            session.data.table,
        )
        if run.verdict is None or not is_current or self._is_opening:
            return None
        hand = hand_fit(run.bowl, session.views)
        has_given_rows = session.data.version == page.data
        hand_cost = hand.cost if hand else None
        return judge_goal(goal, page.stage.settings, run, hand_cost, has_given_rows)

    # Progress

    @property
    def progress(self) -> dict[str, str]:
        """The best result of each question that was ever answered here, by its key."""
        return self._preferences.lesson_progress

    def results(self) -> list[str | None]:
        """Of the open lesson's pages."""
        progress, count = self.progress, len(self._session.lesson.pages)
        return [progress.get(self._key_of(page) or "") for page in range(count)]

    def forget_progress(self) -> None:
        self._preferences.lesson_progress = {}
        self._attempts.clear()
        self._follow_page()

    def _key_of(self, page: int) -> str | None:
        lesson = self._session.lesson
        return _key(lesson.title, lesson.pages[page])

    # Following the session

    def _begin_opening(self) -> None:
        self._is_opening = True
        self._attempts.clear()

    def _follow_opening(self) -> None:
        self._is_opening = False
        self._follow_page()

    def _start_afresh(self) -> None:
        self._attempts.clear()  # the author tries the questions as a newcomer would
        self._follow_page()

    def _follow_page(self) -> None:
        if self.author.is_writing:
            self._hide_answers(False)
        elif self.page and self.page.question:
            hides = self.page.stage.views.answers_hidden
            self._hide_answers(hides and not self.attempt.is_committed)
        self._judge_goal()
        self.changed.emit()

    def _hide_answers(self, hidden: bool) -> None:
        if hidden != self._session.views.answers_hidden:
            self._session.change_views(answers_hidden=hidden)


def _key(lesson: str, page: Page) -> str | None:
    return question_key(lesson, page.title, page.question.prompt) if page.question else None


def _where_left_off(progress: dict[str, str], setup: Setup) -> Setup:
    """After the questions that were answered. A finished lesson starts again."""
    start = 0
    for number, page in enumerate(setup.pages):
        key = _key(setup.title, page)
        if key in progress:
            start = number + 1
        elif key is not None:
            return setup.at_page(start)
    return setup
