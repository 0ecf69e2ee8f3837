import json
from dataclasses import replace

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.descent.descent import fit
from engine.settings.settings import Settings
from engine.setups.judging import is_right_number, judge_goal, measured
from engine.setups.questions import Question
from engine.setups.setup_file import read_setup
from engine.setups.source import load_data

TABLE = load_data("seven-houses").table
GIVEN = Settings(alpha=0.01)
HURRY = Question("goal", measure="steps", value=30, may_change=("alpha",))


def standing(goal, has_given_rows=True, **changes):
    return judge_goal(goal, GIVEN, fit(TABLE, replace(GIVEN, **changes)), None, has_given_rows)


@pytest.mark.parametrize(
    ("value", "tolerance", "typed", "is_right"),
    [
        (0.3, 0.1, "0.4", True),
        (0.3, 0.1, "0.41", False),
        (0.3, 0, " 0,3 ", True),
        (-11021, 0, "−11,021", True),
        (1.577, 0, "1,577", True),
        (1e6, 0, "1,000,000", True),
        (1e-6, 0, "2e-6", False),
        (12, 0, "１２", True),
    ],
)
def test_a_number_is_judged_however_it_is_typed(value, tolerance, typed, is_right):
    assert is_right_number(Question("number", value=value, tolerance=tolerance), typed) is is_right


def test_the_measures_are_what_they_say():
    run = fit(TABLE, Settings())
    x, y = (column.values for column in TABLE.columns)
    errors = np.polyval(np.polyfit(x, y, 1), x) - y
    expected = {
        "cost": np.mean(errors**2) / 2,
        "rmse": np.mean(errors**2) ** 0.5,
        "r2": np.corrcoef(x, y)[0, 1] ** 2,
        "terms": 1,
    }
    assert {name: measured(name, run, None) for name in expected} == pytest.approx(expected)
    for name in ("held_out_rmse", "cv_rmse", "hand_cost"):
        with pytest.raises(InputError):
            measured(name, run, None)


def test_a_goal_is_met_at_its_limit_and_not_beyond():
    steps = fit(TABLE, Settings(alpha=0.5)).last_step
    assert standing(replace(HURRY, value=steps), alpha=0.5, solver="batch").is_met
    assert not standing(replace(HURRY, value=steps - 1), alpha=0.5).is_met
    assert standing(replace(HURRY, measure="r2", value=0.9)).is_met
    assert not standing(replace(HURRY, measure="r2", value=0.99)).is_met


@pytest.mark.parametrize(
    "changes",
    [{"solver": "normal"}, {"start": (11000.0, 4000.0)}, {"exclude": (6,)}, {"target": "area"}],
)
def test_a_goal_is_not_met_by_a_change_that_it_does_not_allow(changes):
    assert standing(HURRY, alpha=0.9, **changes).words == "Change only this: Learning rate α."


def test_nor_by_other_rows_or_by_stopping_short():
    assert not standing(HURRY, has_given_rows=False, alpha=0.9).is_met
    free = replace(HURRY, may_change=("alpha", "solver", "stop", "rows"))
    assert standing(free, has_given_rows=False, alpha=0.9).is_met
    assert not standing(free, steps=5).is_met
    assert not standing(free, solver="normal").is_met


@pytest.mark.parametrize(
    ("question", "fault"),
    [
        ({"choices": ["a"], "right_choice": 1}, "one of the question's choices"),
        ({"choices": list("abcdefg")}, "at most 6"),
        ({"kind": "number", "tolerance": -1}, "below 0"),
        ({"kind": "goal", "measure": "luck"}, "question.measure"),
    ],
)
def test_a_setup_with_a_broken_question_is_refused(question, fault, tmp_path):
    pages = [{"title": "", "text": "", "question": question}]
    setup = {"format": "thetascope-setup", "version": 2, "data": {"sample": "line"}, "pages": pages}
    (path := tmp_path / "a.thetascope").write_text(json.dumps(setup), "utf-8")
    with pytest.raises(InputError, match=fault):
        read_setup(path)
