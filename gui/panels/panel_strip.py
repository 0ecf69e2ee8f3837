"""On a board too small for all of a view's panels, the buttons that choose among them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from engine.base.translation import tr
from engine.setups.views import PanelName
from gui.panels.catalogue import PANELS
from gui.widgets.controls import MenuButton, add_choice, toggle
from gui.widgets.layouts import row

_GAP = 2


class PanelStrip(QWidget):
    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        tip = tr("There is no room for every panel. Choose one to show.")
        self.buttons = {
            name: toggle(str(entry.title), tip, partial(self.chosen.emit, name))
            for name, entry in PANELS.items()
        }
        self.chooser = MenuButton(tr("Panels"), tip, self._fill_menu, "toolMenu")
        self.setLayout(row(*self.buttons.values(), self.chooser, None, spacing=_GAP))
        self._wanted: list[PanelName] = []
        self.hide()

    def offer(self, wanted: list[PanelName], shown: list[PanelName]) -> None:
        """As buttons, or as one menu where even they do not fit."""
        self._wanted = wanted
        fits = sum(self.buttons[name].sizeHint().width() + _GAP for name in wanted) <= self.width()
        self.chooser.setVisible(not fits)
        for name, button in self.buttons.items():
            button.setVisible(fits and name in wanted)
            button.setChecked(name in shown)

    def _fill_menu(self, menu: QMenu) -> None:
        for name in self._wanted:
            button = self.buttons[name]
            add_choice(menu, button.text(), button.isChecked(), partial(self.chosen.emit, name))
