"""The notes beside predictions."""

import numpy as np
import pytest

from engine.descent.descent import fit
from engine.model.model import model_of
from engine.prediction.inputs import given_typed
from engine.prediction.predictions import predict, predict_typed
from engine.settings.settings import Settings
from tests.engine.support import homes, table_of

A, B = np.array([3, 8, 5, 12, 7, 15, 4.0]), np.array([0, 1, 2, 3, 4, 0, 1.0])


def test_a_row_that_breaks_a_relation_of_the_training_rows_is_noted():
    y = 1 + 2 * A + B + np.sin(A) / 10
    model = model_of(fit(table_of({"a": A, "b": B, "total": A + B, "y": y}), Settings()))

    def predicted(*texts):
        sources = (*model.equation.inputs, *model.optional_inputs)
        return predict(model, list(map(given_typed, sources, texts)))

    for agreeing in (predicted("6", "2", "8"), predicted("6", "2", ""), predicted("6", "2")):
        assert agreeing.note(0) == "" and agreeing.lower[0] < agreeing.values[0]
    breaking = predicted("6", "2", "15")
    assert "total was always a + b" in breaking.notes(slice(0, 1))[0]
    assert np.isnan(breaking.lower[0]) and breaking.values[0] == agreeing.values[0]


def test_a_filled_value_is_noted():
    columns = homes(gaps=True)
    settings = Settings(formula="price ~ area + zone + lift + factor(rooms)", missing="fill")
    model = model_of(fit(table_of(columns), settings))
    row = {"area": "100", "zone": "East", "lift": "no", "rooms": "2"}
    assert predict_typed(model, row).note(0) == ""
    filled = predict_typed(model, row | {"area": "", "zone": ""})
    assert f"“area” is missing. It was filled with {columns['area'].mean():.4g}." in filled.note(0)
    assert "a level of its own: “zone”" in filled.note(0)
    at_mean = predict_typed(model, row | {"area": str(columns["area"].mean()), "zone": ""})
    assert filled.values[0] == pytest.approx(at_mean.values[0])
    commonest = model.equation.by_name["rooms"].typical_level
    new = predict_typed(model, row | {"rooms": "9"})
    assert f"unseen category “9”. It was filled with “{commonest}”." in new.note(0)
    assert new.values[0] == predict_typed(model, row | {"rooms": commonest}).values[0]


def test_a_prediction_beyond_yes_and_no_says_that_it_is_classification():
    model = model_of(fit(table_of({"x": A, "passed": (A > 6) * 1.0}), Settings()))
    assert predict_typed(model, {"x": "7"}).note(0) == ""
    beyond = predict_typed(model, {"x": "15"})
    assert beyond.values[0] > 1 and "classification" in beyond.notes(slice(0, 1))[0]


def test_a_root_below_zero_is_noted_and_has_no_interval():
    table = table_of({"x": [1, 2, 3, 4, 5], "y": [25, 17, 9, 4.2, 1]})
    found = predict_typed(model_of(fit(table, Settings(formula="sqrt(y) ~ x"))), {"x": "9"})
    assert found.values[0] == 0 and np.isnan(found.upper[0]) and "below 0" in found.note(0)
