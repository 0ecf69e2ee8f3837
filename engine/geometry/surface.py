"""A slice of the bowl as a 3-D surface, projected onto the screen."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.geometry.slices import Slice, circle, in_turn

_HEIGHT = 1.5  # of the rim, where the floor is the square ±1


@dataclass(frozen=True)
class Camera:
    azimuth: float = 0.5
    elevation: float = 0.58

    def turned(self, right: float, down: float) -> "Camera":
        return Camera(self.azimuth + right, float(np.clip(self.elevation + down, 0.03, 1.55)))

    def project(self, floor: Floats, height: Floats | float) -> Floats:
        cos, sin = np.cos(self.azimuth), np.sin(self.azimuth)
        across = floor[..., 0] * cos - floor[..., 1] * sin
        away = floor[..., 0] * sin + floor[..., 1] * cos
        up = away * np.sin(self.elevation) + (height - _HEIGHT / 2) * np.cos(self.elevation)
        return np.stack([across, up], axis=-1)


def rim_around(cut: Slice, paths: list[Floats], target_sd: float) -> float:
    """The radius of a contour that holds the first path, and the start of each other one."""
    held = np.vstack([paths[0], *(path[:1] for path in paths)])
    rim = float(cut.radius(held).max())
    return 1.08 * rim if rim > 1e-6 * target_sd else target_sd


class Surface:
    """The bowl up to the contour of radius `rim`. Unless equal, each axis fills the floor."""

    def __init__(self, surface: Slice, rim: float, camera: Camera, equal_axes: bool) -> None:
        self._slice, self._rim, self._camera = surface, rim, camera
        self._from_circle = rim * np.linalg.inv(surface.shape)
        half = np.linalg.norm(self._from_circle, axis=1)  # of the floor, in θ
        if not surface.is_smooth:
            directions = np.vstack([circle(32) @ self._from_circle.T, circle(32)])
            half = np.abs(surface.reach(np.array([rim]), directions).T * directions).max(axis=0)
        self._half = np.full(2, half.max()) if equal_axes else half

    @property
    def rim_cost(self) -> float:
        return self._slice.least + self._rim**2 / 2

    def mesh(self, rings: int, spokes: int) -> tuple[Floats, Floats]:
        """Contours from the bottom up (rings × spokes × 2), and their shadows on the floor."""
        radii = np.linspace(0, 1, rings + 1)[:, None] ** 0.75  # closer together where it is steep
        directions = circle(spokes) @ self._from_circle.T
        if self._slice.is_smooth:
            floor = radii[..., None] * (np.vstack([directions, directions[:1]]) / self._half)
        else:
            directions = np.vstack([directions[::2], circle(spokes) * self._half])
            directions = in_turn(directions, self._half)
            reach = self._slice.reach(self._rim * radii[:, 0], directions)
            floor = reach[..., None] * (directions / self._half)
        return self._camera.project(floor, _HEIGHT * radii**2), self._camera.project(floor, 0.0)

    def lift(self, points: Floats, onto_surface: bool = True) -> Floats:
        """Points of the plane as they are seen on the surface, or on the floor."""
        radii = np.minimum(self._slice.radius(points) / self._rim, 1e6)
        floor = (points - self._slice.lowest) / self._half
        return self._camera.project(floor, _HEIGHT * radii**2 if onto_surface else 0.0)

    def box(self, floor: list[list[float]], share_of_height: float = 0.0) -> Floats:
        return self._camera.project(np.array(floor), _HEIGHT * share_of_height)
