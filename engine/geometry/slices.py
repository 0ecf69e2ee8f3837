"""The cost on a plane through θ-space, in closed form."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats

QUADRANTS = np.array([[-1.0, -1.0], [-1.0, 1.0], [1.0, -1.0], [1.0, 1.0]])


@dataclass(frozen=True, eq=False)
class Slice:
    """J(p) = floor + ½‖shape·(p − centre)‖² + creases·|p| for a point p of the plane.

    The last part is the lasso's. In each quadrant it only shifts the centre, so a contour is made
    of arcs of ellipses, one for each quadrant, which meet in corners on the axes.
    """

    centre: Floats
    shape: Floats
    floor: float
    creases: Floats = field(default_factory=lambda: np.zeros(1))

    @property
    def is_smooth(self) -> bool:
        return not self.creases.any()

    def cost(self, points: Floats) -> Floats:
        with np.errstate(over="ignore"):
            penalty = (np.abs(points) * self.creases).sum(axis=-1)
            return self.floor + 0.5 * self._smooth_radius(points) ** 2 + penalty

    @cached_property
    def lowest(self) -> Floats:
        """Where the cost is least: inside a quadrant, on an axis, or at the origin."""
        if self.is_smooth or not self.centre.any():
            return self.centre
        hessian = self.shape.T @ self.shape
        pull = hessian @ self.centre
        on_axes = np.diag((pull - np.clip(pull, -self.creases, self.creases)) / np.diag(hessian))
        if len(self.centre) == 1:
            return on_axes[0]
        inverse = np.linalg.inv(self.shape)
        inside = self.centre - (QUADRANTS * self.creases) @ inverse @ inverse.T
        candidates = np.vstack([on_axes, inside])
        return candidates[self.cost(candidates).argmin()]

    @cached_property
    def least(self) -> float:
        return float(self.cost(self.lowest))

    def radius(self, points: Floats) -> Floats:
        """√(2·(J − the least J)), which is equal all along a contour."""
        if self.is_smooth:
            return self._smooth_radius(points)
        return np.sqrt(2 * np.maximum(self.cost(points) - self.least, 0))

    def reach(self, radii: Floats, directions: Floats) -> Floats:
        """How many times each direction leads from the lowest point to each contour.

        J is the greatest of the four quadrants' quadratics, so a ray meets the contour at the
        nearest of their four roots.
        """
        start, signed = self.lowest, QUADRANTS * self.creases
        along = directions @ self.shape.T
        curvature = np.square(along).sum(axis=1)
        slope = along @ (self.shape @ (start - self.centre)) + signed @ directions.T
        below_cost = (np.abs(start) * self.creases - signed * start).sum(axis=1)
        rise = (radii[:, None] ** 2 / 2 + below_cost)[..., None]
        root = np.sqrt(slope**2 + 2 * curvature * rise)
        with np.errstate(divide="ignore", invalid="ignore"):
            # Two forms of one root, each for where the other would cancel.
            roots = np.where(slope > 0, 2 * rise / (slope + root), (root - slope) / curvature)
        return np.fmin.reduce(roots, axis=1)

    def _smooth_radius(self, points: Floats) -> Floats:
        offsets = (points - self.centre) @ self.shape.T
        return np.hypot(offsets[..., 0], offsets[..., 1:].sum(axis=-1))


def circle(count: int) -> Floats:
    """Evenly spread directions, with those of the axes exactly so if `count` divides by 4."""
    angles = np.linspace(0, 2 * np.pi, count, endpoint=False)
    return np.round(np.column_stack([np.cos(angles), np.sin(angles)]), 15)


def in_turn(directions: Floats, unit: Floats) -> Floats:
    """Sorted by angle and closed to a loop, each of length 1 when measured in these units."""
    directions = directions / unit
    lengths = np.hypot(*directions.T)
    directions = directions[lengths > 0] / lengths[lengths > 0, None]
    order = np.argsort(np.arctan2(directions[:, 1], directions[:, 0]))
    return directions[np.append(order, order[0])] * unit
