"""The marks of the 3-D view, and the tool that turns it."""

from collections.abc import Callable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.geometry.plane import Plane
from engine.geometry.surface import Surface
from gui.base.theme import Theme
from gui.panels.descent_path import BowlScene, travelled
from gui.plot.marks import Bands, Dots, Label, Line, Mark, Segments
from gui.plot.plot import Plot
from gui.plot.tool import Action, Tool, nudge_of

VIEW = np.array([-1.55, -1.35]), np.array([1.55, 1.35])
_FLOOR = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]]
_PIXELS_TO_A_RADIAN = 120


class Turner(Tool):
    def __init__(self, plot: Plot, turn: Callable[[float, float], None]) -> None:
        self._plot, self._turn = plot, turn
        self.is_on = False
        self._grip = np.zeros(2)
        plot.tools.append(self)

    def cursor_at(self, pointer: Floats) -> Qt.CursorShape | None:
        return Qt.CursorShape.OpenHandCursor if self.is_on else None

    def press(self, pointer: Floats) -> bool:
        self._grip = self._plot.frame().pixels(pointer)
        return True

    def drag(self, pointer: Floats) -> None:
        before, self._grip = self._grip, self._plot.frame().pixels(pointer)
        self._turn(*((self._grip - before) / _PIXELS_TO_A_RADIAN).tolist())

    def action_for(self, key: QKeyEvent) -> Action | None:
        if not self.is_on or (nudge := nudge_of(key)) is None:
            return None
        return partial(self._turn, *(nudge * (3, -3) / _PIXELS_TO_A_RADIAN).tolist())


def surface_marks(
    plane: Plane, surface: Surface, scene: BowlScene, paths: list[Floats], theme: Theme
) -> list[Mark]:
    """What stays while only the step changes."""
    rings, shadows = surface.mesh(rings=36, spokes=48)
    floor = surface.box(_FLOOR)
    leftmost = _FLOOR[int(floor[:, 0].argmin())]
    top = surface.box([leftmost], 1.0)[0]
    marks: list[Mark] = [
        Line(floor, theme.scroll, 1),
        Line(np.array([surface.box([leftmost])[0], top]), theme.scroll, 1),
        *(Line(shadow, theme.border, 0) for shadow in shadows[12::12]),
        Line(surface.lift(paths[0], onto_surface=False), theme.faint, 0),
        Bands(lambda _frame: rings[1:], outline_every=6, ridge_at=len(rings) - 2),
        Segments(
            rings[:-3:3, :-1:4].reshape(-1, 2),
            rings[3::3, :-1:4].reshape(-1, 2),
            theme.contour,
            0.6,
        ),
        Label(top, f"J = {show(surface.rim_cost, 3)}", theme.muted, (-2, -3)),
    ]
    for k, label in enumerate(plane.labels):
        edges = surface.box([[0, -1.0], [0, 1.0]] if k == 0 else [[-1.0, 0], [1.0, 0]])
        nearer = edges[edges[:, 1].argmin()]
        marks.append(Label(nearer, label, theme.muted, (float(np.sign(nearer[0])), 3)))
    for descent, path in zip(scene.descents, paths, strict=True):
        if descent is not scene.leader:
            marks.append(Line(surface.lift(path), descent.colour, 1.4))
        elif descent.index < len(path) - 1:
            marks.append(Line(surface.lift(path), descent.colour, 0, 0.5))
    if not scene.views.answers_hidden:
        marks.append(Dots(rings[0, 0], theme.good, 15, "star"))
    return marks


def surface_progress(
    plane: Plane, surface: Surface, scene: BowlScene, paths: list[Floats], theme: Theme
) -> list[Mark]:
    if scene.hand is not None:
        return [Dots(surface.lift(plane.project(scene.hand.theta)), theme.hand, 14)]
    heads = [surface.lift(plane.project(descent.theta)) for descent in scene.descents]
    pairs = zip(scene.descents, heads, strict=True)
    marks: list[Mark] = [Dots(head, descent.colour, 8) for descent, head in pairs]
    return marks + travelled(scene.leader, surface.lift(paths[0]), heads[0])
