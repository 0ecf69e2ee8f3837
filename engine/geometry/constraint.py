"""The textbook's picture of a penalty: the lowest contour of the errors that touches its region.

All of it lies in the plane through the optimum, where the two really do touch.
"""

import numpy as np

from engine.base.arrays import Floats
from engine.geometry.extent import Extent, padded
from engine.geometry.plane import Plane
from engine.geometry.slices import Slice, circle, in_turn
from engine.problem.bowl import Bowl

_FAR = 300  # times the picture's size; the region has no end along the unpenalised intercept


class Constraint:
    def __init__(self, plane: Plane) -> None:
        bowl = plane.bowl
        self.touch = plane.project(bowl.optimum)
        self.errors = _slice_without_penalty(plane)
        ridge = plane.project(bowl.penalty) if bowl.l2 else np.zeros(2)
        self._penalty = Slice(
            np.zeros(2), np.diag(np.sqrt(ridge)), 0.0, plane.project(bowl.thresholds)
        )
        size = np.abs([self.touch, self.errors.centre]).max(axis=0)
        self._size = np.maximum(size, 1e-3 * size.max() or 1.0)

    def contour(self) -> Floats:
        """The ellipse through the optimum."""
        turn = circle(240) @ np.linalg.inv(self.errors.shape).T
        ring = self.errors.centre + self.errors.radius(self.touch) * turn
        return np.vstack([ring, ring[:1]])

    def region(self) -> Floats:
        """The outline of the θ whose penalty is no greater than the optimum's."""
        directions = in_turn(np.vstack([circle(160), circle(80) * self._size]), self._size)
        reach = self._penalty.reach(self._penalty.radius(self.touch[None]), directions)[0]
        return np.fmin(reach, _FAR)[:, None] * directions

    def view(self) -> Extent:
        """Holds the region, as far as it has an end, and the centre of the ellipses."""
        is_bounded = (self._penalty.creases > 0) | (np.diag(self._penalty.shape) > 0)
        region = np.where(is_bounded, self.region(), self.touch)
        centre = self.errors.centre
        return padded(np.vstack([region, -0.3 * centre * is_bounded, 1.4 * centre]), 0.08)


def has_constraint(bowl: Bowl) -> bool:
    return bowl.is_penalised and bowl.design.size > 1


def _slice_without_penalty(plane: Plane) -> Slice:
    bowl = plane.bowl
    columns = bowl.R @ plane.basis.T
    hessian = columns.T @ columns
    curvatures, axes = np.linalg.eigh(hessian - np.diag(plane.project(bowl.penalty)))
    curvatures = np.maximum(curvatures, 1e-12 * np.trace(hessian))  # two terms may be the same
    gradient = plane.project(bowl.gradient(bowl.optimum) - bowl.penalty * bowl.optimum)
    centre = plane.project(bowl.optimum) - axes @ (gradient @ axes / curvatures)
    floor = float(bowl.training_cost(plane.moved(bowl.optimum, centre)))
    return Slice(centre, np.sqrt(curvatures)[:, None] * axes.T, floor)
