"""Models, and the JSON files that hold them."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.exports.formats import MODEL_FORMATS, export_model
from engine.model.model import model_of
from engine.model.model_file import read_model
from engine.prediction.predictions import predict_typed
from tests.engine.support import fit_sample
from tests.places import FIXTURES

VERSION_1 = FIXTURES / "model-v1.json"
ROW = {"area": "100", "sold": "2024-03-01", "region": "south"}


def test_a_version_1_file_always_opens():
    found = predict_typed(read_model(VERSION_1), ROW)
    # statsmodels gives these for the rows in setup-v1.thetascope.
    assert [*found.values, *found.lower, *found.upper] == pytest.approx(
        [360.54981, 348.61889, 372.48073]
    )


@pytest.mark.parametrize("choices", [{}, {"steps": 3}, {"l2": 2}, {"intercept": False}])
def test_a_model_comes_back_exactly(choices, tmp_path):
    model = model_of(fit_sample("wave", **choices))
    export_model(model, tmp_path / "model.json")
    assert read_model(tmp_path / "model.json") == model


def test_a_model_takes_the_end_a_step_or_the_exact_fit():
    run = fit_sample("boston")
    end, early, exact = model_of(run), model_of(run, step=5001), model_of(run, exact=True)
    assert (end.step, end.verdict) == (run.last_step, "converged")
    assert (early.step, early.verdict, early.uncertainty) == (5001, "stopped-early", None)
    assert early.theta == tuple(run.theta_at(5001))
    assert exact.theta == tuple(run.bowl.optimum)
    assert end.uncertainty == exact.uncertainty is not None


def test_a_diverged_run_gives_only_the_exact_fit():
    run = fit_sample("line", alpha=5)
    for step in (None, 1):
        with pytest.raises(InputError, match="diverged"):
            model_of(run, step)
    assert model_of(run, exact=True).verdict == "converged"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"version": 1', '"version": 3', "newer Thetascope"),
        ('"version": 1', '"version": "1"', "no valid “version”"),
        ("thetascope-model", "other", "its “format” is not"),
        ('"l2": 0.0', '"l2": NaN', "JSON is invalid"),
        ('"l2": 0.0', '"l2": "0"', "l2: Input should be a valid number"),
        ('"l2": 0.0,', "", "l2: Field required"),
        ('"power": 2', '"power": 2, "powre": 2', "powre"),
        ('"power": 2', '"power": 2000', "“terms” does not agree"),
        ('"weights": [', '"weights": [1,', "“weights” does not agree"),
        ("{", "[", "JSON is invalid"),
    ],
)
def test_damage_is_named(old, new, message, tmp_path):
    (path := tmp_path / "model.json").write_text(VERSION_1.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=message):
        read_model(path)


def places_in(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places_in(node[key])


@settings(max_examples=200)
@given(st.integers(0, 10_000), st.sampled_from([None, 0, -1, 1e308, 10**30, "", "x\n", [], {}]))
def test_a_file_that_opens_can_be_used(tmp_path_factory, place, value):
    document = json.loads(VERSION_1.read_text())
    places = list(places_in(document))
    node, key = places[place % len(places)]
    node[key] = value
    (path := tmp_path_factory.getbasetemp() / "changed.json").write_text(json.dumps(document))
    try:
        model = read_model(path)
    except InputError as refusal:
        assert "changed.json" in str(refusal)
        return
    assert isinstance(predict_typed(model, ROW).note(0), str)
    assert model.equation.text()
    assert all(export.encode(model, "model") for export in MODEL_FORMATS.values())
