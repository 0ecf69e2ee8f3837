"""Any mistake can be watched, and its arithmetic adds up."""

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.check.demonstration import examine
from engine.check.mistakes.catalogue import catalogue
from engine.check.request import CheckRequest
from engine.geometry.check_paths import CheckPaths
from engine.setups.views import Views
from tests.engine.check.learners import learner, orchard, plan_for

DATA = orchard()
RUN = {"alpha": 0.1, "steps": 20, "scaling": "minmax"}


def watched(key, plan):
    return examine(plan, CheckRequest(mistake=key)).demonstrations[0]


def number(cell):
    return float(cell.replace("−", "-").removesuffix(" ×"))


@pytest.mark.parametrize(
    ("features", "settings"),
    [
        (2, RUN),
        (1, {"intercept": False}),
        (1, {"scaling": "none", "alpha": 9, "steps": 900}),
        (2, {"solver": "normal", "l2": 1}),
    ],
    ids=str,
)
def test_every_mistake_can_be_drawn(features, settings):
    plan = plan_for(orchard(features=features), **settings)
    design = plan.bowl.design
    for mistake in catalogue(design.size, int(design.intercept)):
        shown = watched(mistake.key, plan)
        low, high = CheckPaths(shown, Views()).view
        assert np.all(low < high) and np.isfinite([low, high]).all(), mistake.key
        assert shown.arithmetic.lines, mistake.key


@pytest.mark.parametrize(
    ("key", "step"),
    [
        ("sequential", 1),
        ("frozen", 2),
        ("accumulated", 2),
        ("ascent", 1),
        ("per-row", 1),
        ("1-from-0", 2),
        ("1-from-new-0", 1),
        ("first-row", 1),
    ],
)
def test_the_first_wrong_step_adds_up_to_what_the_buggy_loop_gives(key, step):
    arithmetic = watched(key, plan_for(DATA, **RUN)).arithmetic
    assert str(arithmetic.title) == f"The first wrong step: step {step}"
    for bugs, side in (([key], "theirs"), ([], "right")):
        for line, value in zip(
            arithmetic.lines, learner(DATA, bugs, **RUN).thetas[step], strict=True
        ):
            old, sign, alpha, gradient, _, new = getattr(line, side)
            change = number(alpha) * number(gradient) * (1 if sign == "+" else -1)
            assert [number(old) + change, number(new)] == pytest.approx([value, value], rel=2e-4)


def test_a_wrong_cost_and_a_wrong_prediction_are_worked_out():
    plan = plan_for(DATA, **RUN)
    printed = learner(DATA, ["square-of-sum", "input-not-scaled"], at=DATA[0, :-1], **RUN)
    costs = [number(line.theirs[-1]) for line in watched("square-of-sum", plan).arithmetic.lines]
    assert costs == pytest.approx(printed.costs[[0, -1]], rel=1e-4)
    total = watched("input-not-scaled", plan).arithmetic.lines[-1].theirs[-1]
    assert number(total) == pytest.approx(printed.prediction, rel=1e-4)


def test_a_mistake_that_would_take_long_is_refused_at_once():
    with pytest.raises(InputError, match="too many rows"):
        watched("overwritten", plan_for(orchard(rows=50_000), **RUN))


def test_a_key_that_the_model_has_no_room_for():
    with pytest.raises(InputError, match="Pick another"):
        watched("4-gets-3", plan_for(DATA, **RUN))
