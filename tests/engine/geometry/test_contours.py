import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.geometry.contours import contour_rings
from engine.geometry.plane import Plane
from engine.geometry.slices import Slice
from engine.problem.bowl import build_bowl
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES
from engine.setups.views import Views


@pytest.mark.parametrize("plane", [None, (3, 0), "extremes"])
def test_a_slice_gives_the_true_cost_all_over_its_plane(plane):
    table = SAMPLES["three-features"].table()
    *features, y = (column.values for column in table.columns)
    X = np.column_stack([np.ones(len(y)), *features])
    view = Plane(build_bowl(table, Settings(scaling="none")), Views(plane=plane))
    theta = np.array([1.0, -2, 0.5, 3])
    for point in (view.project(theta), np.array([7.0, -4])):
        truth = np.mean((X @ view.moved(theta, point) - y) ** 2) / 2
        assert view.slice_through(theta).cost(point) == pytest.approx(truth)


def inside(outline, point):
    (x, y), (dx, dy) = (outline - point).T, (np.roll(outline, -1, axis=0) - outline).T
    crossing = (y > 0) != (y + dy > 0)
    return np.count_nonzero(x[crossing] - y[crossing] * dx[crossing] / dy[crossing] > 0) % 2 == 1


@given(
    thinness=st.floats(0, 7),
    angle=st.floats(0, 3.14),
    zoom=st.floats(-4, 3),
    seed=st.integers(0, 1000),
)
def test_rings_enclose_exactly_the_lower_costs_even_for_a_needle(thinness, angle, zoom, seed):
    chance = np.random.default_rng(seed)
    turn = np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])
    surface = Slice(chance.normal(size=2), np.diag([10**thinness, 1]) @ turn, 0.0)
    middle, half = chance.normal(size=2), 10**zoom * chance.uniform(0.5, 2, 2)
    radii, outlines = contour_rings(surface, middle - half, middle + half)
    spacing = np.diff(radii).max()
    assert 3 <= len(radii) <= 41
    for point in middle + half * chance.uniform(-1, 1, (12, 2)):
        radius = surface.radius(point)
        for ring, outline in zip(radii, outlines, strict=True):
            if abs(radius - ring) > 0.05 * spacing:
                assert inside(outline, point) == (radius < ring)
