"""Named boxes to fill in. They are made as they scroll into view, so a thousand open at once."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QLineEdit, QScrollArea, QSizePolicy, QWidget

from engine.data.column_names import shown
from gui.widgets.controls import Choice
from gui.widgets.labels import Elided
from gui.widgets.layouts import column, holder

Question = tuple[str, str, tuple[str, ...]]  # a name, its first answer, and any fixed choices
_AT_A_TIME = 20
_SPACING = 4
_ANY_HEIGHT = 100_000


def _allowed(text: str, choices: tuple[str, ...]) -> str:
    return text if text in choices or not choices else choices[0]


class Form(QScrollArea):
    answered = Signal(str, str)  # a name, and what the user gave for it

    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().valueChanged.connect(self._scrolled)
        self.boxes: dict[str, QWidget] = {}
        self._questions: list[Question] = []
        self._texts: dict[str, str] = {}
        self._hugs_boxes = False

    def texts(self) -> dict[str, str]:
        return dict(self._texts)

    def ask(self, questions: list[Question]) -> None:
        self._questions, self.boxes = questions, {}
        self._texts = {name: _allowed(text, choices) for name, text, choices in questions}
        self._grid = QGridLayout()
        self._grid.setSpacing(_SPACING)
        self._grid.setColumnStretch(0, 1)
        self._grid.setColumnStretch(1, 1)
        page = holder(column(self._grid, None, margins=(0, 0, 4, 0)))
        self._add_boxes()  # first, so that they show along with the page
        self.setWidget(page)
        page.setAutoFillBackground(False)
        self.hug_boxes(self._hugs_boxes)

    def show_texts(self, texts: dict[str, str]) -> None:
        """Other answers to the same questions."""
        for name, _, choices in self._questions:
            text, box = _allowed(texts[name], choices), self.boxes.get(name)
            if text != self._texts[name] and isinstance(box, Choice):
                box.show_value(text)
            elif text != self._texts[name] and isinstance(box, QLineEdit):
                box.setText(text)
            self._texts[name] = text

    def hug_boxes(self, hugs: bool) -> None:
        """Whether to take no more height than its boxes need."""
        self._hugs_boxes = hugs
        tallest = max((box.sizeHint().height() for box in self.boxes.values()), default=0)
        needed = len(self._questions) * (tallest + _SPACING)
        self.setMaximumHeight(needed if hugs else _ANY_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, self.fontMetrics().height() + 10)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        while len(self.boxes) < min(len(self._questions), self.height() // 15):
            self._add_boxes()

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
                box.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
                box.textEdited.connect(partial(self._answer, name))
            self._grid.addWidget(Elided(shown(name)), len(self.boxes), 0)
            self._grid.addWidget(box, len(self.boxes), 1)
            self.boxes[name] = box

    def _answer(self, name: str, text: str) -> None:
        self._texts[name] = text
        self.answered.emit(name, text)
