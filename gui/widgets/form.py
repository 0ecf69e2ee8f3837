"""Named boxes to fill in. They are made as they scroll into view, so a thousand open at once."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QWidget

from gui.widgets.controls import Choice
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder

Question = tuple[str, str, tuple[str, ...]]  # a name, its first answer, and any fixed choices
_AT_A_TIME = 40


class Form(QScrollArea):
    edited = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.boxes: dict[str, QWidget] = {}
        self._questions: list[Question] = []
        self._texts: dict[str, str] = {}

    def texts(self) -> dict[str, str]:
        return dict(self._texts)

    def ask(self, questions: list[Question]) -> None:
        self._questions, self.boxes = questions, {}
        self._texts = {
            name: text if text in choices or not choices else choices[0]
            for name, text, choices in questions
        }
        self._grid = QGridLayout()
        self._grid.setSpacing(4)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        page = holder(column(self._grid, None, margins=(0, 0, 4, 0)))
        self.setWidget(page)
        page.setAutoFillBackground(False)
        self._add_boxes()

    def fill_in(self, texts: dict[str, str]) -> None:
        if (answers := self._texts | texts) != self._texts:
            self.ask([(name, answers[name], choices) for name, _, choices in self._questions])
            self.edited.emit()

    def _scrolled(self, value: int) -> None:
        if value > self.verticalScrollBar().maximum() - self.height():
            self._add_boxes()

    def _add_boxes(self) -> None:
        for name, _, choices in self._questions[len(self.boxes) :][:_AT_A_TIME]:
            box: Choice | QLineEdit
            if choices:
                box = Choice(name, "", ((choice, choice) for choice in choices))
                box.show_value(self._texts[name])
                box.chosen.connect(partial(self._answer, name))
            else:
                box = QLineEdit(self._texts[name])
                box.setAccessibleName(name)
                box.setMinimumWidth(40)
                box.textEdited.connect(partial(self._answer, name))
            self._grid.addWidget(Elided(name), len(self.boxes), 0)
            self._grid.addWidget(box, len(self.boxes), 1)
            self.boxes[name] = box

    def _answer(self, name: str, text: str) -> None:
        self._texts[name] = text
        self.edited.emit()
