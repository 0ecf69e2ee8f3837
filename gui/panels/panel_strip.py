"""On a board too small for all of a view's panels, the buttons that choose among them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from engine.base.translation import tr
from engine.setups.views import PanelName
from gui.panels.catalogue import PANELS
from gui.widgets.controls import toggle
from gui.widgets.layouts import row


class PanelStrip(QWidget):
    chosen = Signal(str)

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        tip = tr("There is no room for every panel. Choose one to show.")
        self.buttons = {
            name: toggle(str(entry.title), tip, partial(self.chosen.emit, name))
            for name, entry in PANELS.items()
        }
        self.setLayout(row(*self.buttons.values(), None, spacing=2))
        self.hide()

    def offer(self, wanted: list[PanelName], shown: list[PanelName]) -> None:
        for name, button in self.buttons.items():
            button.setVisible(name in wanted)
            button.setChecked(name in shown)
