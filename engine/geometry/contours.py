"""The contours of a slice within a view: exact ellipses, whatever the zoom or how thin the bowl."""

import numpy as np

from engine.base.arrays import Floats
from engine.geometry.slices import QUADRANTS, Slice, circle, in_turn

_LEVELS_TO_A_CORNER = 10
_SQUARE = QUADRANTS
_RIM = circle(96) / np.abs(circle(96)).max(axis=1, keepdims=True)  # of that square
_CIRCLE = circle(48)


def contour_rings(surface: Slice, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Each ring's radius, innermost first, and its outline (rings × corners × 2).

    Outlines are cut off just outside the view, whose corners are `low` and `high`. The last ring
    covers all of it.
    """
    middle, half = (low + high) / 2, (high - low) / 2
    if not surface.is_smooth:
        return _creased_rings(surface, middle, half)
    # Work where the view is the square ±1, along the ellipses' own long (u) and short (v) axes.
    shape = surface.shape * half
    _, steepness, axes = np.linalg.svd(shape)
    v_axis, u_axis = axes
    v_steep, u_steep = steepness[0], max(steepness[1], 1e-14 * steepness[0])
    centre = (surface.centre - middle) / half
    corners = 1.05 * _SQUARE - centre
    u, v = corners @ u_axis, corners @ v_axis
    nearest = np.hypot(u_steep * _least_size(u), v_steep * _least_size(v))
    furthest = np.hypot(u_steep * u, v_steep * v).max()

    # The spacing depends on the view's size alone, so rings hold still while a slice slides by.
    to_a_corner = np.linalg.norm(_SQUARE @ shape.T, axis=1).max()
    radii = _levels(nearest, furthest, to_a_corner)

    long, short = radii[:, None] / u_steep, radii[:, None] / v_steep
    ends = np.arccos(np.clip(np.array([u.max(), u.min()]) / long, -1, 1))
    by_u = np.linspace(ends[:, 0], ends[:, 1], 36, axis=1)
    by_v = np.arcsin(np.clip(np.linspace(_least_size(v), np.abs(v).max(), 12) / short, 0, 1))
    angles = np.sort(np.clip(np.hstack([by_u, by_v, np.pi - by_v]), ends[:, :1], ends[:, 1:]))
    angles = np.hstack([angles, -angles[:, ::-1]])
    ring_u = np.clip(long * np.cos(angles), u.min(), u.max())
    ring_v = np.clip(short * np.sin(angles), v.min(), v.max())
    outlines = centre + ring_u[..., None] * u_axis + ring_v[..., None] * v_axis
    return radii, middle + outlines * half


def _levels(nearest: float, furthest: float, to_a_corner: float) -> Floats:
    spacing = 2.0 ** (np.round(2 * np.log2(to_a_corner / _LEVELS_TO_A_CORNER)) / 2)
    first = np.floor(nearest / spacing) + 1
    count = int(np.clip(np.ceil(furthest / spacing) - first + 1, 1, 40))
    radii = spacing * (first + np.arange(count))
    return np.append(spacing * 0.4, radii) if first == 1 else radii


def _creased_rings(surface: Slice, middle: Floats, half: Floats) -> tuple[Floats, Floats]:
    """On rays from the lowest point: across the view, round the ellipses, and to each corner."""
    lowest, rim = surface.lowest, middle + 1.05 * half * _RIM
    on_rim = surface.radius(rim)
    is_in_view = (np.abs(lowest - middle) < half).all()
    nearest, furthest = 0.0 if is_in_view else on_rim.min(), on_rim.max()
    radii = _levels(nearest, furthest, max(furthest - nearest, 1e-9 * furthest, 1e-150))
    round_ellipses = _CIRCLE @ np.linalg.inv(surface.shape).T
    directions = np.vstack([rim - lowest, _CIRCLE[::12], round_ellipses, _corners(surface, radii)])
    directions = in_turn(directions, half)
    beyond_view = np.hypot(*((rim - lowest) / half).T).max() * 1.2
    reach = np.minimum(surface.reach(radii, directions), beyond_view)
    outlines = lowest + reach[..., None] * directions
    return radii, np.clip(outlines, middle - 30 * half, middle + 30 * half)


def _corners(surface: Slice, radii: Floats) -> Floats:
    """From the lowest point to the places where the contours cross the axes."""
    found = []
    for axis, unit in enumerate(np.eye(2)):
        along, offset = surface.shape[:, axis], surface.shape @ surface.centre
        curvature, pull = along @ along, along @ offset
        rise = surface.least + radii**2 / 2 - float(surface.cost(np.zeros(2)))
        for sign in (-1, 1):
            slope = sign * surface.creases[axis] - pull
            square = slope**2 + 2 * curvature * rise
            root = np.sqrt(square[square >= 0])
            places = np.append(root - slope, -root - slope) / curvature
            found.append(np.outer(places[sign * places > 0], unit))
    return np.vstack(found) - surface.lowest


def _least_size(values: Floats) -> float:
    """The least |x| between the least and the greatest of the values."""
    return max(0.0, float(values.min()), float(-values.max()))
