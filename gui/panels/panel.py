"""The card that every panel sits in."""

from functools import partial
from typing import Any

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.base.translation import tr
from engine.setups.views import PanelName, Views
from gui.base.theme import Theme
from gui.state.scene import Scene
from gui.widgets.controls import Button, toggle
from gui.widgets.labels import Elided
from gui.widgets.layouts import Card, column, holder, row
from gui.widgets.type_size import scale_type


class Panel(Card):
    views_requested = Signal(object)  # changes to Views
    notified = Signal(str)  # a few words for the user
    prediction_made = Signal(object, float)  # the arguments of mark_prediction
    menu_requested = Signal(str, QPoint)

    def __init__(self, name: PanelName, title: str, theme: Theme) -> None:
        super().__init__()
        self.name, self.theme = name, theme
        self.scene: Scene | None = None
        self.title = Elided(title, bold=True, size=1.05)
        self.setAccessibleName(title)
        tip = tr("Fill the window with this panel, or go back.")
        self.maximise = toggle("⤢", tip, self._toggle_maximised)
        self.maximise.setAccessibleName(tr("Maximise"))
        self._type_growth = 1.0

    @property
    def views(self) -> Views:
        return self.scene.views if self.scene else Views()

    def assemble(self, tools: list[QWidget], body: QWidget) -> None:
        """Tools that do not fit beside the title move to a line of their own."""
        self._tools = holder(row(*tools, spacing=1))
        self._header = QGridLayout()
        self._header.setContentsMargins(8, 0, 0, 0)
        self._header.setSpacing(1)
        self._header.setColumnStretch(0, 1)
        self._header.addWidget(self.title, 0, 0)
        self._header.addWidget(self._tools, 0, 1)
        self._header.addWidget(self.maximise, 0, 2)
        self._tools_are_below = False
        header = self._header
        self.setLayout(column(header, body, spacing=0, margins=(5, 6, 5, 4), grow=body))

    def show_scene(self, scene: Scene | None) -> None:
        self.scene = scene
        self.maximise.setChecked(self.views.maximised == self.name)
        if self.isVisible():
            self._redraw()

    def draw(self, scene: Scene) -> None:
        raise NotImplementedError

    def clear(self) -> None:
        raise NotImplementedError

    def grow_type(self, factor: float) -> None:
        if factor != 1 or self._type_growth != 1:  # each time, since drawing may add widgets
            scale_type(self, factor)
        self._type_growth = factor

    def set_outdated(self, is_outdated: bool) -> None:
        """The settings have changed, and their run has not ended yet."""

    def mark_prediction(self, inputs: dict[str, float] | None, value: float) -> None:
        """For a panel that can show a typed prediction. Inputs are as the table holds them."""

    def request(self, **changes: Any) -> None:
        self.views_requested.emit(changes)

    def switch(self, text: str, tip: str, view: str) -> Button:
        """A button for one of the yes-or-no Views."""
        return toggle(text, tip, partial(self._flip, view))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._redraw()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._place_tools()

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.menu_requested.emit(self.name, event.globalPos())

    def _redraw(self) -> None:
        if self.scene is None:
            self.clear()
        else:
            self.draw(self.scene)
        self._place_tools()

    def _place_tools(self) -> None:
        title = min(self.title.text_width(), self.title.fontMetrics().height() * 8)
        needed = title + self._tools.sizeHint().width() + self.maximise.sizeHint().width() + 26
        go_below = needed > self.width()
        if go_below != self._tools_are_below:
            self._tools_are_below = go_below
            self._header.removeWidget(self._tools)
            if go_below:
                self._header.addWidget(self._tools, 1, 0, 1, 3, Qt.AlignmentFlag.AlignRight)
            else:
                self._header.addWidget(self._tools, 0, 1)

    def _flip(self, view: str) -> None:
        self.request(**{view: not getattr(self.views, view)})

    def _toggle_maximised(self) -> None:
        self.request(maximised=self.name if self.maximise.isChecked() else None)
