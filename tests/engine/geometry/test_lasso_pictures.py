"""The lasso's contours and the picture of a penalty, against J summed over the rows."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.geometry.constraint import Constraint
from engine.geometry.contours import contour_rings
from engine.geometry.leading_terms import leading_pair
from engine.geometry.plane import Plane
from engine.geometry.slices import Slice
from engine.geometry.surface import Camera, Surface
from engine.problem.bowl import build_bowl
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES
from engine.setups.views import Views

TABLE = SAMPLES["three-features"].table()
*FEATURES, Y = (column.values for column in TABLE.columns)
X = np.column_stack([np.ones(len(Y)), *((x - x.mean()) / x.std() for x in FEATURES)])
PENALTIES = [(80.0, 0.0), (80.0, 60.0), (1e5, 0.0)]


def cost(theta, l1=0.0, l2=0.0):
    slopes = theta[1:]
    penalty = l1 * np.abs(slopes).sum() + l2 / 2 * slopes @ slopes
    return (np.sum((X @ theta - Y) ** 2) / 2 + penalty) / len(Y)


def plane_of(l1, l2, pair):
    return Plane(build_bowl(TABLE, Settings(l1=l1, l2=l2)), Views(plane=pair))


@pytest.mark.parametrize("pair", [(1, 2), (0, 3)])
@pytest.mark.parametrize(("l1", "l2"), PENALTIES)
def test_each_ring_has_one_cost_and_a_corner_on_every_crease(l1, l2, pair):
    plane, theta = plane_of(l1, l2, pair), np.array([1.0, -2, 0.5, 3])
    cut = plane.slice_through(theta)
    low, high = cut.lowest - 12, cut.lowest + 12
    radii, outlines = contour_rings(cut, low, high)
    for radius, outline in zip(radii[:5], outlines, strict=False):
        inside = outline[((low < outline) & (outline < high)).all(axis=1)]
        costs = [cost(plane.moved(theta, point), l1, l2) for point in inside]
        assert costs == pytest.approx([cut.least + radius**2 / 2] * len(costs))
        if outline[:, 1].min() < 0 < outline[:, 1].max():
            assert np.abs(outline[:, 1]).min() < 1e-9


@given(seed=st.integers(0, 10_000), strength=st.floats(-3, 3), thinness=st.floats(0, 3))
def test_no_point_is_lower_than_the_lowest(seed, strength, thinness):
    chance = np.random.default_rng(seed)
    shape = np.diag([10**thinness, 1]) @ np.linalg.qr(chance.normal(size=(2, 2)))[0]
    cut = Slice(chance.normal(size=2), shape, 0.0, 10**strength * chance.random(2))
    around = cut.lowest + chance.normal(size=(300, 2)) * 10 ** chance.uniform(-4, 0, (300, 1))
    assert cut.cost(around).min() >= cut.least * (1 - 1e-9)


def test_the_surface_is_made_of_the_same_contours():
    plane = plane_of(400.0, 0.0, (1, 2))
    cut = plane.slice_through(plane.bowl.optimum)
    surface = Surface(cut, 6.0, Camera(azimuth=0, elevation=np.pi / 2), equal_axes=False)
    rim = surface.mesh(rings=4, spokes=48)[0][-1]
    points = cut.lowest + rim / surface.lift(cut.lowest + 1)  # seen from straight above
    costs = [cost(plane.moved(plane.bowl.optimum, point), 400.0) for point in points]
    assert costs == pytest.approx([plane.bowl.minimum + 18] * len(costs))


def test_one_theta_has_a_corner_at_zero():
    bowl = build_bowl(TABLE, Settings(features=("x₁",), intercept=False, scaling="none", l1=300.0))
    thetas, costs = Plane(bowl, Views()).cost_curve(np.array([-1.0])).T
    errors = np.outer(thetas, FEATURES[0]) - Y
    assert 0 in thetas
    assert costs == pytest.approx((errors**2).mean(axis=1) / 2 + 300 * np.abs(thetas) / len(Y))


@pytest.mark.parametrize("pair", [(1, 2), (0, 3)])
@pytest.mark.parametrize(("l1", "l2"), [*PENALTIES, (0.0, 60.0)])
def test_the_optimum_has_the_least_errors_in_the_region(l1, l2, pair):
    plane = plane_of(l1, l2, pair)
    constraint, optimum = Constraint(plane), plane.bowl.optimum
    on_contour = [cost(plane.moved(optimum, point)) for point in constraint.contour()]
    assert on_contour == pytest.approx([cost(optimum)] * len(on_contour))
    on_edge = [cost(plane.moved(optimum, point)) for point in constraint.region()]
    assert min(on_edge) >= cost(optimum) * (1 - 1e-9)
    assert np.isfinite(constraint.view()).all()


def test_the_axes_stay_the_same_as_the_penalty_grows():
    boston = SAMPLES["boston"].table()
    pairs = {leading_pair(build_bowl(boston, Settings(l1=l1))) for l1 in (1.0, 100.0, 2e3, 1e6)}
    assert len(pairs) == 1
