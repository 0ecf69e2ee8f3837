"""The marks of the 3-D view."""

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.geometry.plane import Plane, Slice
from engine.geometry.surface import Camera, Surface
from gui.base.theme import Theme
from gui.panels.descent_path import DescentPath, travelled
from gui.plot.marks import Bands, Dots, Label, Line, Mark, Segments

VIEW = np.array([-1.55, -1.35]), np.array([1.55, 1.35])
_FLOOR = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0]]


def surface_marks(
    plane: Plane,
    cut: Slice,
    descents: list[DescentPath],
    paths: list[Floats],
    camera: Camera,
    equal_axes: bool,
    theme: Theme,
) -> tuple[list[Mark], Surface]:
    """What stays while only the step changes, and the surface to draw the rest on."""
    rim = max(float(cut.radius(path[:1]).max()) for path in paths)
    rim = max(rim, float(cut.radius(paths[0]).max()))
    rim = 1.08 * rim if rim > 1e-6 * plane.bowl.sds[-1] else float(plane.bowl.sds[-1])
    surface = Surface(cut, rim, camera, equal_axes)
    rings, shadows = surface.mesh(rings=36, spokes=48)
    floor = surface.box(_FLOOR)
    leftmost = _FLOOR[int(floor[:, 0].argmin())]
    top = surface.box([leftmost], 1.0)[0]
    marks: list[Mark] = [
        Line(floor, theme.scroll, 1),
        Line(np.array([surface.box([leftmost])[0], top]), theme.scroll, 1),
        *(Line(shadow, theme.border, 0) for shadow in shadows[12::12]),
        Line(surface.lift(paths[0], onto_surface=False), theme.faint, 0),
        Bands(lambda _frame: rings[1:], outline_every=6),
        Segments(
            rings[:-3:3, :-1:4].reshape(-1, 2),
            rings[3::3, :-1:4].reshape(-1, 2),
            theme.contour,
            0.6,
        ),
        Label(top, f"J = {show(cut.floor + rim**2 / 2, 3)}", theme.muted, (-2, -3)),
    ]
    for k, label in enumerate(plane.labels):
        edges = surface.box([[0, -1.0], [0, 1.0]] if k == 0 else [[-1.0, 0], [1.0, 0]])
        nearer = edges[edges[:, 1].argmin()]
        marks.append(Label(nearer, label, theme.muted, (float(np.sign(nearer[0])), 3)))
    for descent, path in zip(descents, paths, strict=True):
        if descent is not descents[0]:
            marks.append(Line(surface.lift(path), descent.colour, 1.4))
        elif descent.index < len(path) - 1:
            marks.append(Line(surface.lift(path), descent.colour, 0, 0.5))
    return [*marks, Dots(rings[0, 0], theme.good, 15, "star")], surface


def surface_progress(
    plane: Plane, surface: Surface, descents: list[DescentPath], paths: list[Floats]
) -> list[Mark]:
    heads = [surface.lift(plane.project(descent.theta)) for descent in descents]
    marks: list[Mark] = [Dots(head, w.colour, 8) for w, head in zip(descents, heads, strict=True)]
    return marks + travelled(descents[0], surface.lift(paths[0]), heads[0])
