"""What the pages of the details panel have in common."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.state.scene import Scene
from gui.widgets.controls import Button, toggle


class Tab(QWidget):
    views_requested = Signal(object)

    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__()
        self.theme, self.workers = theme, workers
        self.options: dict[str, Button] = {}

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def add_option(self, view: str, value: str, text: str, tip: str) -> Button:
        """One of a set of buttons that choose among the values of one of the Views."""
        self.options[value] = toggle(text, tip, partial(self._request, view, value))
        return self.options[value]

    def show_option(self, chosen: str) -> None:
        for value, button in self.options.items():
            button.setChecked(value == chosen)

    def _request(self, view: str, value: str) -> None:
        self.views_requested.emit({view: value})
