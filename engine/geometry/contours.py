"""The contours of a slice within a view: exact ellipses, whatever the zoom or how thin the bowl."""

import numpy as np

from engine.base.arrays import Floats
from engine.geometry.plane import Slice

_LEVELS_TO_A_CORNER = 10
_SQUARE = np.array([[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]])


def contour_rings(surface: Slice, low: Floats, high: Floats) -> tuple[Floats, Floats]:
    """Each ring's radius, innermost first, and its outline (rings × corners × 2).

    Outlines are cut off just outside the view, whose corners are `low` and `high`. The last ring
    covers all of it.
    """
    middle, half = (low + high) / 2, (high - low) / 2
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
    spacing = 2.0 ** (np.round(2 * np.log2(to_a_corner / _LEVELS_TO_A_CORNER)) / 2)
    first = np.floor(nearest / spacing) + 1
    count = int(np.clip(np.ceil(furthest / spacing) - first + 1, 1, 40))
    radii = spacing * (first + np.arange(count))
    if first == 1:
        radii = np.append(spacing * 0.4, radii)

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


def _least_size(values: Floats) -> float:
    """The least |x| between the least and the greatest of the values."""
    return max(0.0, float(values.min()), float(-values.max()))
