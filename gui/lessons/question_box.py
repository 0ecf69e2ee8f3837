"""A page's question, the means to answer it, and what is said of the answer."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QSizePolicy

from engine.base.errors import InputError
from engine.base.numbers import show
from engine.base.translation import tr
from engine.setups.judging import describe_goal
from engine.setups.questions import MAX_CHOICES, Question
from gui.base.theme import Theme
from gui.lessons.course import Attempt, Course
from gui.lessons.lesson_text import LessonText
from gui.lessons.wording import in_language
from gui.widgets.controls import Button
from gui.widgets.labels import Text
from gui.widgets.layouts import column, holder, row

_LETTERS = "ABCDEF"


class ChoiceButton(Button):
    """Its text wraps, and may hold a formula."""

    def __init__(self, place: int, course: Course, theme: Theme) -> None:
        super().__init__("", on_click=partial(course.choose, place), role="answer")
        self._letter, self._theme = _LETTERS[place], theme
        self.mark = Text(self._letter, theme.muted, bold=True)
        self.mark.setFixedWidth(theme.px(14))
        self.words = LessonText("", theme)
        self.words.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._row = row(self.mark, self.words, margins=(9, 6, 6, 4), grow=self.words)
        self.setLayout(self._row)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_choice(self, text: str, verdict: str) -> None:
        """`verdict` is right, wrong, or empty while the choice is open."""
        self.words.show_text(text)
        self.setAccessibleName(f"{self._letter}. {text}")
        theme = self._theme
        marks = {"right": ("✓", theme.good), "wrong": ("✗", theme.bad)}
        mark, colour = marks.get(verdict, (self._letter, theme.muted))
        self.mark.setText(mark)
        self.mark.set_colour(colour)
        self.setEnabled(verdict != "wrong")
        self.setProperty("verdict", verdict)
        self.style().polish(self)

    def sizeHint(self) -> QSize:
        return self._row.sizeHint()

    def minimumSizeHint(self) -> QSize:
        return self._row.minimumSize()


class QuestionBox(QFrame):
    responded = Signal()  # it has something new to say, at its foot

    def __init__(self, course: Course, theme: Theme) -> None:
        super().__init__()
        self._course, self._theme = course, theme
        self._shown: tuple[Question | None, Attempt] = (None, Attempt())
        self.prompt = LessonText(tr("Question"), theme)
        self.choices = [ChoiceButton(place, course, theme) for place in range(MAX_CHOICES)]
        self.number = QLineEdit(placeholderText=tr("Your answer"))
        self.number.setAccessibleName(tr("Your answer"))
        self.number.returnPressed.connect(self._give_number)
        self.submit = Button(tr("Answer"), "", self._give_number, "primary")
        self._number_row = holder(row(self.number, self.submit, grow=self.number))
        self.goal = Text(bold=True, wrap=True)
        self.standing = Text(colour=theme.link, wrap=True)
        self.verdict = Text(bold=True, wrap=True)
        self.remark = LessonText(tr("Hint or explanation"), theme)
        self.hint = Button(tr("Hint"), "", course.ask_for_hint, "tool")
        self.give_up = Button(tr("Show the answer"), "", course.give_up, "tool")
        self._help_row = holder(row(self.hint, None, self.give_up, spacing=0))
        asking = self.prompt, *self.choices, self._number_row, self.goal, self.standing
        self.setLayout(
            column(*asking, self.verdict, self.remark, self._help_row, margins=(0, 10, 0, 0))
        )
        course.standing_changed.connect(self._show_standing)

    def refresh(self) -> None:
        question, attempt = self._course.question, self._course.attempt
        last_question, last_attempt = self._shown
        self._shown = question, attempt
        self.setHidden(question is None)
        if question is None:
            return
        if question != last_question or (last_attempt.is_committed and not attempt.is_committed):
            self.number.clear()
        self.prompt.show_text(in_language(question.prompt))
        self._show_means(question, attempt)
        self._show_response(question, attempt)
        if question == last_question and attempt not in (last_attempt, Attempt()):
            self.responded.emit()
            said = f"{self.verdict.text()} {self.remark.toPlainText()}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))

    def _show_means(self, question: Question, attempt: Attempt) -> None:
        is_open = attempt.result is None
        texts = question.choices if question.kind == "choice" else ()
        for place, button in enumerate(self.choices):
            text = in_language(texts[place]) if place < len(texts) else ""
            if is_open:
                verdict = "wrong" if place in attempt.wrong_choices else ""
            else:
                verdict = "right" if place == question.right_choice else "wrong"
            button.show_choice(text, verdict)
            # Once it is settled, the other choices make room for the explanation.
            button.setVisible(bool(text.strip()) and (is_open or verdict == "right"))
        if not is_open:
            self.number.clearFocus()  # or it would pass to Back, and Space would turn the page
        self._number_row.setVisible(question.kind == "number" and is_open)
        self.goal.setText(describe_goal(question))
        self.goal.setVisible(question.kind == "goal")
        self._show_standing()

    def _show_standing(self) -> None:
        standing, question = self._course.standing, self._course.question
        self.standing.setText(standing.words if standing else "…")
        self.standing.set_colour(
            self._theme.good if standing and standing.is_met else self._theme.link
        )
        self.standing.setVisible(question is not None and question.kind == "goal")

    def _show_response(self, question: Question, attempt: Attempt) -> None:
        theme = self._theme
        if attempt.result is not None:
            is_solved = attempt.result == "solved"
            self._say(_closing_words(question, is_solved), theme.good if is_solved else theme.text)
            remark = question.explanation
        else:
            self._say(tr("Not quite. Try again.") if attempt.misses else "", theme.warning)
            remark = question.hint if attempt.wants_hint else ""
        self.remark.show_text(in_language(remark))
        self.remark.setVisible(bool(remark))
        self._help_row.setVisible(attempt.result is None)
        self.hint.setVisible(bool(question.hint) and not attempt.wants_hint)

    def _say(self, words: str, colour: str) -> None:
        self.verdict.setText(words)
        self.verdict.set_colour(colour)
        self.verdict.setVisible(bool(words))

    def _give_number(self) -> None:
        if not self.number.text().strip():
            self.number.setFocus()
            return
        try:
            self._course.give_number(self.number.text())
        except InputError as error:
            self._say(str(error), self._theme.bad)
        self.number.selectAll()


def _closing_words(question: Question, is_solved: bool) -> str:
    if question.kind == "number":
        value = show(question.value, 9)
        if is_solved:
            return tr("Right: {value}.", value=value)
        return tr("The answer is {value}.", value=value)
    if not is_solved:
        return ""
    return tr("You did it.") if question.kind == "goal" else tr("Right.")
