"""Every export predicts what the app does with products, transforms and filled values."""

import runpy

import numpy as np
import openpyxl
import pandas as pd
import pytest
from numpy.testing import assert_allclose

from engine.data.table import Notation
from engine.descent.descent import fit
from engine.exports.formats import export_model
from engine.model.model import model_of
from engine.model.model_file import read_model
from engine.settings.settings import Settings
from tests.engine.exports.programs import octave, recalculated
from tests.engine.support import homes, predict_rows, table_of

MODELS = {
    "log(price) ~ log(area) * zone + I(1/age) + factor(rooms) + zone:lift": "drop",
    "sqrt(price) ~ poly(area, 2) * lift + sqrt(age) + zone * factor(rooms)": "fill",
}
NEW = {
    "area": [100.0, 55.5, np.nan, 180.0, 70.0, 90.0],
    "age": [10.0, 3.0, 7.0, np.nan, 30.0, 12.0],
    "rooms": [1.0, 2.0, 3.0, np.nan, 4.0, 4.0],
    "zone": ["East", " west. ", "North", "", "NORTH", "West"],
    "lift": ["yes", "No", "no", "yes", "YES", ""],
}


@pytest.fixture(scope="module", params=MODELS, ids=MODELS.values())
def model(request):
    missing = MODELS[request.param]
    table = table_of(homes(400, gaps=missing == "fill"))
    return model_of(fit(table, Settings(formula=request.param, missing=missing, solver="normal")))


@pytest.fixture(scope="module")
def new(model):
    """Only a model that fills can take a level that it has not seen."""
    if not model.equation.inputs[0].fills:
        return NEW
    unseen = {"area": 80.0, "age": 5.0, "rooms": 7.0, "zone": "East", "lift": "maybe"}
    return {name: [*values, unseen[name]] for name, values in NEW.items()}


@pytest.fixture(scope="module")
def expected(model, new):
    values = np.array([each.values[0] for each in predict_rows(model, new)])
    assert np.isnan(values).sum() == (0 if model.equation.inputs[0].fills else 3)
    return values


def python_predict(model, folder):
    export_model(model, folder / "fitted.py")
    return runpy.run_path(str(folder / "fitted.py"))["predict"]


def test_json(model, tmp_path):
    export_model(model, tmp_path / "model.json")
    assert read_model(tmp_path / "model.json") == model


def test_python_takes_a_data_frame(model, new, expected, tmp_path):
    frame, has_one = pd.DataFrame(new), ~np.isnan(expected)
    predict = python_predict(model, tmp_path)
    assert_allclose(predict(frame[has_one].convert_dtypes()), expected[has_one], rtol=1e-12)
    for _, row in frame[~has_one].iterrows():
        with pytest.raises(ValueError, match="is missing"):
            predict(row)


def test_octave(model, new, expected, tmp_path):
    export_model(model, tmp_path / "fitted.m")
    X = "; ".join(", ".join(map(repr, row)) for row in zip(*new.values(), strict=True))
    found = octave(f"printf('%.17g\\n', fitted({{{X}}}))", tmp_path).split()
    assert_allclose(list(map(float, found)), expected, rtol=1e-12)


def test_workbook(model, new, expected, tmp_path):
    export_model(model, tmp_path / "model.xlsx")
    book = openpyxl.load_workbook(tmp_path / "model.xlsx")
    for k in range(len(expected)):
        for name, cell in book.copy_worksheet(book["Predict"]).iter_rows(min_row=6, max_col=2):
            value = new[name.value][k]
            cell.value = value if value and value == value else None
    found = [sheet["B3"].value for sheet in recalculated(book, tmp_path).worksheets]
    found = [np.nan if value == "#N/A" else value for value in found[-len(expected) :]]
    assert_allclose(found, expected, rtol=1e-12)


def test_python_takes_a_boolean_however_it_is_written(tmp_path):
    table = table_of({"garage": ["false", "true"] * 2, "y": [1, 5, 3, 7]})
    predict = python_predict(model_of(fit(table, Settings(solver="normal"))), tmp_path)
    spellings = (True, np.True_, "True", "TRUE", " true ", False, "FALSE")
    assert [predict({"garage": each}) for each in spellings] == pytest.approx([6] * 5 + [2] * 2)


@pytest.mark.parametrize(
    ("notation", "text", "value"),
    [
        (Notation("kg", ","), "12.000 kg", 12_000),
        (Notation("", ","), "1.234,5", 1234.5),
        (Notation("$", "."), "$36,945 ", 36_945),
        (Notation("%", "."), "12.5%", 0.125),
    ],
)
def test_python_reads_text_as_the_training_file_wrote_it(notation, text, value, tmp_path):
    table = table_of({"x": [1, 2, 4], "y": [2, 4, 8]})
    object.__setattr__(table.columns[0], "notation", notation)
    predict = python_predict(model_of(fit(table, Settings(solver="normal"))), tmp_path)
    assert predict({"x": text}) == pytest.approx(2 * value)
    with pytest.raises(ValueError):
        predict({"x": "10 lb"})
