"""The four panels together. The window shows one, and pictures are taken of another."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from gui.base.theme import Theme
from gui.base.workers import Workers
from gui.panels.contours import ContourPanel
from gui.panels.cost import CostPanel
from gui.panels.details import DetailsPanel
from gui.panels.fit import FitPanel
from gui.state.scene import Scene

_ROW_SHARES = (54, 46)


class Board(QWidget):
    def __init__(self, theme: Theme, workers: Workers) -> None:
        super().__init__()
        self.fit, self.contours = FitPanel(theme), ContourPanel(theme)
        self.cost, self.details = CostPanel(theme), DetailsPanel(theme, workers)
        self.panels = (self.fit, self.contours, self.cost, self.details)
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(8)
        for k, panel in enumerate(self.panels):
            # What a panel holds must never move its neighbours.
            panel.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            self._grid.addWidget(panel, *divmod(k, 2))
        self._maximised: str | None = ""
        self._maximise(None)

    def show_scene(self, scene: Scene | None) -> None:
        if scene is not None:
            self._maximise(scene.views.maximised)
        for panel in self.panels:
            panel.show_scene(scene)

    def _maximise(self, name: str | None) -> None:
        if name == self._maximised:
            return
        self._maximised = name
        shown = [name in (None, panel.name) for panel in self.panels]
        for panel, visible in zip(self.panels, shown, strict=True):
            panel.setHidden(not visible)
        for k in range(2):
            self._grid.setRowStretch(k, _ROW_SHARES[k] * any(shown[2 * k : 2 * k + 2]))
            self._grid.setColumnStretch(k, any(shown[k::2]))
