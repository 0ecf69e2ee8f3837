"""What the user has done to the panels beyond the Views, so that a picture can show the same."""

from dataclasses import dataclass, field

from engine.base.arrays import Floats
from engine.geometry.surface import Camera
from gui.panels.board import Board
from gui.panels.bowl_plot import BowlPlot
from gui.plot.plot import Plot


@dataclass(frozen=True)
class PanelState:
    zooms: dict[str, tuple[Floats, Floats]] = field(default_factory=dict)
    cameras: dict[str, Camera] = field(default_factory=dict)
    typed: list[tuple[dict[str, str], bool]] = field(default_factory=list)  # in the predictor

    @classmethod
    def of(cls, board: Board) -> "PanelState":
        from gui.panels.predictor import Predictor

        panel_state = cls()
        for name, plot in _plots(board).items():
            if plot.zoomed:
                panel_state.zooms[name] = plot.frame().low, plot.frame().high
            if isinstance(plot, BowlPlot):
                panel_state.cameras[name] = plot.camera
        for predictor in board.findChildren(Predictor):
            panel_state.typed.append((predictor.typed, predictor.backwards.isChecked()))
        return panel_state

    def apply_to(self, board: Board) -> None:
        from gui.panels.predictor import Predictor

        for name, plot in _plots(board).items():
            if name in self.zooms:
                plot.zoom_to(*self.zooms[name])
            if isinstance(plot, BowlPlot) and name in self.cameras:
                plot.turn_to(self.cameras[name])
        for predictor, typed in zip(board.findChildren(Predictor), self.typed, strict=False):
            predictor.fill_in(*typed)


def _plots(board: Board) -> dict[str, Plot]:
    return {
        f"{panel.name} {k}": plot
        for panel in board.panels
        for k, plot in enumerate(panel.findChildren(Plot))
    }
