"""A scrolling column of widgets, which is replaced whole."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from gui.widgets.layouts import Part, column, holder


class Page(QScrollArea):
    def __init__(self, name: str) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAccessibleName(name)
        self.viewport().setAutoFillBackground(False)

    def show_parts(self, parts: list[Part]) -> None:
        content = holder(column(*parts, None, spacing=6, margins=(8, 2, 8, 4)))
        if old := self.takeWidget():
            old.setParent(self)
            old.hide()
            old.deleteLater()  # one of its buttons may be the caller
        self.setWidget(content)
        content.setAutoFillBackground(False)
        content.show()
