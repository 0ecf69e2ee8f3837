"""The buttons at the top of the window that choose the view."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from engine.setups.views import ViewName
from gui.panels.catalogue import VIEWS
from gui.widgets.controls import toggle
from gui.widgets.layouts import row


class ViewSwitcher(QFrame):
    chosen = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.buttons = {
            name: toggle(str(view.title), str(view.question), partial(self._choose, name), "view")
            for name, view in VIEWS.items()
        }
        self.setLayout(row(*self.buttons.values(), spacing=0))

    def show_view(self, shown: ViewName) -> None:
        for name, button in self.buttons.items():
            button.setChecked(name == shown)

    def _choose(self, view: ViewName) -> None:
        self.show_view(view)
        self.chosen.emit(view)
