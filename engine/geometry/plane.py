"""The plane through θ-space that the contours are drawn on."""

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.geometry.leading_terms import leading_pair
from engine.geometry.slices import Slice
from engine.problem.bowl import Bowl
from engine.setups.views import Views


class Plane:
    """A line instead, where the model has only one parameter."""

    def __init__(self, bowl: Bowl, views: Views) -> None:
        self.bowl = bowl
        design = bowl.design
        self.pair: tuple[int, ...] | None = None
        if views.plane == "extremes" and allows_extremes(bowl, views):
            self.basis = bowl.axes[1][[-1, 0]]
            self.labels = [tr("flattest direction"), tr("steepest direction")]
        else:
            self.pair = _pair(bowl, views)
            self.basis = (np.arange(design.size) == np.array(self.pair)[:, None]).astype(float)
            self.labels = [_axis_label(bowl, j) for j in self.pair]
        self._across, self._shape = np.linalg.qr(bowl.R @ self.basis.T)

    @property
    def is_whole(self) -> bool:
        """Nothing of θ lies outside it, so its slice never moves."""
        return self.bowl.design.size <= 2

    def project(self, theta: Floats) -> Floats:
        return theta @ self.basis.T if self.pair is None else theta[..., list(self.pair)]

    @property
    def is_line(self) -> bool:
        return len(self.labels) == 1

    @property
    def shares_scale(self) -> bool:
        """Whether a unit means about the same along both axes, so that they should be equal."""
        bowl = self.bowl
        involved = np.flatnonzero(self.basis.any(axis=0))
        sizes = np.hypot(bowl.sds, bowl.means)[involved]
        return not self.is_line and (bowl.scaling != "none" or bool(sizes.max() < 2 * sizes.min()))

    def place(self, thetas: Floats) -> Floats:
        """Where θ is drawn. On a line, the cost itself is the height."""
        if self.is_line:
            return np.concatenate([thetas, self.bowl.cost(thetas)[..., None]], axis=-1)
        return self.project(thetas)

    def cost_curve(self, start: Floats) -> Floats:
        """J along the line, to well beyond the start."""
        optimum = float(self.bowl.optimum[0])
        reach = 4 * (abs(float(start[0]) - optimum) or 1.0)
        thetas = np.union1d(np.linspace(optimum - reach, optimum + reach, 401), [0.0])
        return self.place(thetas[:, None])

    def exact_for_row(self, row: int, theta: Floats, low: Floats, high: Floats) -> Floats:
        """The ends of the line of θ that fit one row without error, in the slice through θ."""
        scaled = self.bowl.scaled(self.bowl.design.matrix(np.array([row])))[0]
        middle, half = (low + high) / 2, (high - low) / 2
        normal = (self.basis @ scaled[:-1]) * half
        if not (length := np.linalg.norm(normal)) > 0:
            return np.empty((0, 2))
        error = scaled[:-1] @ self.moved(theta, middle) - scaled[-1]
        nearest, along = -error * normal / length**2, normal[::-1] * (1, -1) / length
        return middle + half * np.array([nearest - 4 * along, nearest + 4 * along])

    def moved(self, theta: Floats, point: Floats) -> Floats:
        """θ, slid within the plane until it lies over the point."""
        return theta + (point - self.project(theta)) @ self.basis

    def slice_through(self, theta: Floats) -> Slice:
        bowl = self.bowl
        creases = self.project(bowl.thresholds)
        if self.is_whole:
            centre = self.project(bowl.smooth_optimum)
            return Slice(centre, self._shape, bowl.smooth_minimum, creases)
        errors = bowl.R @ theta - bowl.z
        within = errors @ self._across
        outside = errors - self._across @ within
        centre = self.project(theta) - np.linalg.solve(self._shape, within)
        floor = bowl.smooth_minimum + 0.5 * float(outside @ outside)
        if bowl.l1:
            floor += float(bowl.thresholds @ np.abs(self.moved(theta, np.zeros(2))))
        return Slice(centre, self._shape, floor, creases)


def allows_extremes(bowl: Bowl, views: Views) -> bool:
    """The lasso's corners, and the region of a penalty, lie along the axes of θ itself."""
    return bowl.design.size > 1 and not bowl.l1 and not (views.constraint and bowl.l2)


def _pair(bowl: Bowl, views: Views) -> tuple[int, ...]:
    design, chosen = bowl.design, views.plane
    if isinstance(chosen, tuple) and max(chosen) < design.size:
        return chosen
    if design.size <= 2:
        return tuple(range(design.size))
    return leading_pair(bowl)


def _axis_label(bowl: Bowl, j: int) -> str:
    symbol, name = bowl.design.symbol(j), bowl.design.label(j)
    if (bowl.shift[j], bowl.scale[j]) == (0, 1):
        return f"{symbol} ({name})"
    return tr("{symbol} ({name}, scaled)", symbol=symbol, name=name)
