from dataclasses import replace

import pytest

from engine.descent.descent import fit
from engine.geometry.costs import index_level_with
from engine.geometry.timeline import Timeline
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES
from engine.setups.views import Views

HOUSES = SAMPLES["seven-houses"].table()
USUAL = Settings(scaling="minmax", alpha=0.3)


def timeline_of(*changes, **views):
    runs = [fit(HOUSES, replace(USUAL, **each)) for each in changes]
    return Timeline(runs, Views(**views)), runs


def test_little_time_goes_on_the_steps_in_which_nothing_moves():
    timeline, _ = timeline_of({})
    assert timeline.last == 818 and 5 < timeline.seconds < 10
    assert timeline.share_of(150) > 0.9
    assert timeline.advanced(0, 1) < 5


def test_a_curve_that_still_falls_on_screen_keeps_its_time():
    assert timeline_of({}, cost_quantity="excess")[0].share_of(150) < 0.7


@pytest.mark.parametrize("changes", [{"steps": 20}, {"alpha": 5}, {"solver": "sgd", "steps": 20}])
def test_a_short_run_is_slow_enough_to_follow(changes):
    assert timeline_of(changes)[0].advanced(0, 2) < 11


def test_a_million_noisy_steps_are_over_within_the_minute():
    assert 15 < timeline_of({"solver": "sgd", "steps": 10**6})[0].seconds < 45


@pytest.mark.parametrize("axis", ["steps", "epochs", "rows"])
@pytest.mark.parametrize("leader", [{}, {"solver": "minibatch", "batch_size": 3, "steps": 50}])
def test_a_race_ends_when_its_slowest_run_does(axis, leader):
    timeline, (own, slow) = timeline_of(leader, {"alpha": 0.1}, cost_axis=axis)
    end = len(slow.steps) - 1
    assert index_level_with(slow, own.plan, timeline.last, axis) == end
    assert index_level_with(slow, own.plan, timeline.last - 1, axis) < end


def test_each_step_is_found_again_at_its_place():
    timeline, _ = timeline_of({"scaling": "none", "alpha": 1e-6, "steps": 10**6})
    for step in (0, 1, 7, 2049, 333_333, 10**6):
        assert timeline.step_at(timeline.share_of(step)) == step
