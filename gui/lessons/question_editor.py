"""Writes a page's question: a choice, a number or a goal, with its hint and explanation."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.translation import tr
from engine.reading.typed import parse_number
from engine.setups.judging import ADJUSTABLE, MEASURES
from engine.setups.questions import MAX_CHOICES, Question, QuestionKind
from gui.base.theme import Theme
from gui.lessons.course import Course
from gui.lessons.parts import CheckGrid, LineBox, TextBox, caption
from gui.widgets.controls import Check, Choice
from gui.widgets.labels import Text, explain
from gui.widgets.layouts import column, holder, row


class NumberBox(QLineEdit):
    """While its text is no number, the question has the value from before the typing began."""

    def __init__(self, name: str, on_edit: Callable[[float], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMinimumWidth(40)
        self.fault = ""
        self._on_edit, self._value, self._value_before = on_edit, 0.0, 0.0
        self.textEdited.connect(self._read)

    def show_value(self, value: float, is_other_question: bool) -> None:
        if value != self._value or is_other_question:
            self._value = self._value_before = value
            self.fault = ""
            self.setText(typed(value))

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._value_before = self._value
        super().focusInEvent(event)

    def _read(self, text: str) -> None:
        try:
            self._value, self.fault = parse_number(text), ""
            self._on_edit(self._value)
        except InputError as error:
            self._value, self.fault = self._value_before, str(error)
            self._on_edit(self._value)


class QuestionEditor(QWidget):
    def __init__(self, course: Course, theme: Theme) -> None:
        super().__init__()
        self._course, self._author = course, course.author
        self._is_editing = False  # the change that is being shown came from these boxes
        kinds = {
            None: tr("No question"),
            "choice": tr("Pick a choice"),
            "number": tr("Type a number"),
            "goal": tr("Reach a goal"),
        }
        self.kind = Choice(tr("The kind of question"), "", kinds.items())
        self.kind.chosen.connect(self._set_kind)
        self.prompt = TextBox(tr("The question"), 3, partial(self._set, "prompt"))
        self._parts = {
            "choice": self._choice_part(theme),
            "number": self._number_part(),
            "goal": self._goal_part(theme),
        }
        self.fault = Text(colour=theme.warning, wrap=True)
        tip = tr("The verdict, the limit for α, the exact fit and the rest of the run.")
        self.hides = Check(tr("Hide the results until it is answered"), tip)
        self.hides.clicked.connect(self._author.hide_answers)
        self.hint = TextBox(tr("A hint"), 2, partial(self._set, "hint"))
        self.explanation = TextBox(tr("The explanation"), 4, partial(self._set, "explanation"))
        self._body = holder(
            column(
                self.prompt,
                *self._parts.values(),
                self.fault,
                self.hides,
                caption(tr("Shown on request, and after a wrong answer:"), theme),
                self.hint,
                caption(tr("Shown once it is answered:"), theme),
                self.explanation,
            )
        )
        self.setLayout(column(self.kind, self._body))
        course.standing_changed.connect(self._show_fault)

    def _choice_part(self, theme: Theme) -> QWidget:
        self.choices: list[LineBox] = []
        self.rights: list[QRadioButton] = []
        self._choice_rows = []
        for place in range(MAX_CHOICES):
            name = tr("Choice {number}", number=place + 1)
            self.choices.append(LineBox(name, partial(self._set_choice, place)))
            self.rights.append(right := QRadioButton())
            explain(right, name, tr("This is the right choice."))
            right.clicked.connect(partial(self._set_right_choice, place))
            self._choice_rows.append(holder(row(right, self.choices[-1], spacing=2)))
        about = caption(tr("Mark the right one:"), theme)
        return holder(column(about, *self._choice_rows, spacing=4))

    def _number_part(self) -> QWidget:
        self.value = NumberBox(tr("The right number"), partial(self._set, "value"))
        self.tolerance = NumberBox(tr("How far off it may be"), partial(self._set, "tolerance"))
        return holder(row(Text(tr("The right number")), self.value, Text("±"), self.tolerance))

    def _goal_part(self, theme: Theme) -> QWidget:
        measures = ((name, str(title)) for name, title in MEASURES.items())
        self.measure = Choice(tr("What is measured"), "", measures)
        self.measure.chosen.connect(partial(self._set, "measure"))
        self._relation = Text()
        self.limit = NumberBox(tr("The goal"), partial(self._set, "value"))
        self.standing = caption("", theme)
        self.may_change = CheckGrid({name: str(title) for name, (title, _) in ADJUSTABLE.items()})
        self.may_change.changed.connect(self._set_may_change)
        return holder(
            column(
                self.measure,
                row(self._relation, self.limit),
                self.standing,
                caption(tr("The learner may change:"), theme),
                self.may_change,
            )
        )

    def refresh(self) -> None:
        page = self._author.page
        question = page.question
        self.kind.show_value(question.kind if question else None)
        self._body.setVisible(question is not None)
        if question is None:
            return
        for kind, part in self._parts.items():
            part.setVisible(kind == question.kind)
        self.prompt.show_text(question.prompt)
        self.hint.show_text(question.hint)
        self.explanation.show_text(question.explanation)
        self.hides.setChecked(page.stage.views.answers_hidden)
        for place, box in enumerate(self.choices):
            box.show_text(question.choices[place] if place < len(question.choices) else "")
            self.rights[place].setChecked(place == question.right_choice)
            # There is always an empty one to type the next choice into.
            self._choice_rows[place].setVisible(place <= max(1, len(question.choices)))
        self.value.show_value(question.value, not self._is_editing)
        self.limit.show_value(question.value, not self._is_editing)
        self.tolerance.show_value(question.tolerance, not self._is_editing)
        self.measure.show_value(question.measure)
        self._relation.setText(tr("at least") if question.measure == "r2" else tr("at most"))
        self.may_change.tick(question.may_change)
        self._show_fault()

    def _show_fault(self) -> None:
        question, standing = self._course.question, self._course.standing
        self.standing.setText(standing.words if standing else "")
        self.fault.setText((self._fault_of(question) or self._giveaway()) if question else "")
        self.fault.setVisible(bool(self.fault.text()))

    def _giveaway(self) -> str:
        """Only what lies ahead is hidden, and at the end of a run nothing does."""
        page = self._author.page
        views, is_goal = page.stage.views, page.question and page.question.kind == "goal"
        shows_whole_run = views.view == "descent" and page.stage.step is None and not views.by_hand
        if views.answers_hidden and shows_whole_run and not is_goal:
            return tr("The learner will see the whole run. To hide it, go back to the first step.")
        return ""

    def _fault_of(self, question: Question) -> str:
        if question.kind == "choice":
            is_blank = not question.choices[question.right_choice].strip()
            has_others = any(choice.strip() for choice in question.choices)
            return tr("The right choice is empty.") if is_blank and has_others else ""
        if question.kind == "number":
            return self.value.fault or self.tolerance.fault
        if self.limit.fault:
            return self.limit.fault
        if self._course.standing and self._course.standing.is_met:
            return tr("This scene already meets the goal. Set it back to where the learner starts.")
        if not question.may_change and question.measure != "hand_cost":
            return tr("Tick what the learner may change.")
        return ""

    def _set_kind(self, kind: QuestionKind | None) -> None:
        if kind is None:
            self._author.set_question(None, "kind")
            return
        is_by_hand = self._author.page.stage.views.by_hand
        fresh = Question(choices=("",), measure="hand_cost" if is_by_hand else "steps")
        question = self._author.page.question or fresh
        choices = question.choices or ("",)
        right = min(max(question.right_choice, 0), len(choices) - 1)
        question = replace(question, kind=kind, choices=choices, right_choice=right)
        self._author.set_question(question, "kind")

    def _set(self, part: str, value: Any) -> None:
        self._change(part, **{part: value})

    def _set_may_change(self) -> None:
        self._set("may_change", self.may_change.ticked)

    def _set_choice(self, place: int, text: str) -> None:
        self._set_choices(f"choice {place}", {place: text}, None)

    def _set_right_choice(self, place: int, _is_checked: bool = True) -> None:
        self._set_choices("right choice", {}, place)

    def _set_choices(self, part: str, texts: dict[int, str], right: int | None) -> None:
        if question := self._author.page.question:
            right = question.right_choice if right is None else right
            texts = dict(enumerate(question.choices)) | texts
            last = max([right, *(place for place, text in texts.items() if text)])
            choices = tuple(texts.get(place, "") for place in range(last + 1))
            self._change(part, choices=choices, right_choice=right)

    def _change(self, part: str, **changes: Any) -> None:
        if question := self._author.page.question:
            changed = replace(question, **changes)
            self._is_editing = True
            self._author.set_question(changed, part)
            self.refresh()  # also where nothing changed, as when a number is unreadable
            self._is_editing = False
