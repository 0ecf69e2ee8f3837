"""Rows and columns in one expression."""

from typing import TypeVar

from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QLayout, QVBoxLayout, QWidget

# None is empty space that stretches, and a number a fixed gap.
Part = QWidget | QLayout | int | None
Box = TypeVar("Box", bound=QBoxLayout)
Margins = tuple[int, int, int, int]


def row(
    *parts: Part, spacing: int = 6, margins: Margins = (0, 0, 0, 0), grow: Part = None
) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, spacing, margins, grow)


def column(
    *parts: Part, spacing: int = 6, margins: Margins = (0, 0, 0, 0), grow: Part = None
) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, spacing, margins, grow)


def holder(layout: QLayout) -> QWidget:
    """A widget around a layout, so that all of it can be hidden."""
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(box: Box, parts: tuple[Part, ...], spacing: int, margins: Margins, grow: Part) -> Box:
    box.setSpacing(spacing)
    box.setContentsMargins(*margins)
    for part in parts:
        if part is None:
            box.addStretch(1)
        elif isinstance(part, int):
            box.addSpacing(part)
        elif isinstance(part, QWidget):
            box.addWidget(part, int(part is grow))
        else:
            box.addLayout(part, int(part is grow))
    return box


class Card(QFrame):
    """A rounded sheet, which the style sheet paints."""

    def set_pointed_at(self, is_pointed_at: bool) -> None:
        """Rings it, for a lesson that says "look here"."""
        if is_pointed_at != bool(self.property("pointedAt")):
            self.setProperty("pointedAt", is_pointed_at)
            self.style().polish(self)
            self.update()
