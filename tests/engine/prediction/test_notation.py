"""A model reads new cells as its training file wrote them."""

import csv
from dataclasses import replace

import numpy as np
import pytest

from engine.data.read_options import AmbiguousError, Pasted, ReadOptions
from engine.data.table import Notation
from engine.model.model_file import read_model
from engine.prediction.inputs import as_typed
from engine.prediction.predicted_file import predict_file
from engine.prediction.predictions import predict_typed
from tests.engine.commands.conftest import folder, thetascope  # noqa: F401

GERMAN = {"800": 800, "3.500": 3500, "12.500": 12500, "7,5": 7.5}
DAYS = {"01/01/2023": 0, "13/01/2023": 12, "02/03/2023": 60}


@pytest.fixture
def train(thetascope, folder):  # noqa: F811
    """A model whose prediction is the value that it reads for x."""

    def fit(values, *options):
        text = "x;y\n" + "".join(
            f"{x};{y}\n".replace(f";{y}", f";{y}".replace(".", ",")) for x, y in values.items()
        )
        (folder / "old.csv").write_text(text, "utf-8")
        assert thetascope("fit", "old.csv", "--exact", "-o", "m.json", *options).status == 0
        return read_model(folder / "m.json")

    return fit


def spelled(form, scale=1):
    return {form.format(x): x * scale for x in (3, 8, 5, 12)}


def predicted(model, *cells, **options):
    found = predict_file(model, Pasted("new", "\n".join(["x", *cells])), ReadOptions(**options))
    return [None if np.isnan(value) else round(value, 6) for value in found.predictions.values]


@pytest.mark.parametrize(
    ("training", "cell", "expected"),
    [
        (spelled("{} kg"), "100 kg", 100),
        (spelled("{} kg"), "10", 10),
        (spelled("{} kg"), "10 lb", None),
        (spelled("${}"), "€10", None),
        (spelled("{}"), "5k", None),
        (spelled("{}"), "5%", None),
        (spelled("{}"), "$5", 5),
        (spelled("{}"), "12,5", 12.5),
        (spelled("{}%", 0.01), "50%", 0.5),
        (spelled("{}%", 0.01), "0.1", 0.1),
        (spelled("{}%", 0.01), "10", None),
        (spelled("{}:00:00", 3600), "4:30:00", 16200),
        (spelled("{}:00:00", 3600), "4:30", None),
        (GERMAN, "12.000", 12000),
        (GERMAN, "1,250", 1.25),
        ({"1.5": 1.5, "2.25": 2.25, "4": 4}, "1,250", 1250),
        (DAYS, "03/04/2023", 92),
        (DAYS, "2023-04-03", 92),
        (spelled("{}") | {"-999": 1}, "-999", None),
    ],
)
def test_a_file_and_a_typed_value_follow_the_training_file(training, cell, expected, train):
    model = train(training)
    assert predicted(model, cell, cell) == [expected] * 2
    typed = predict_typed(model, {"x": cell}).values[0]
    assert typed == pytest.approx(np.nan if expected is None else expected, nan_ok=True)


def test_the_note_names_both_units(train):
    found = predict_file(train(spelled("{} kg")), Pasted("new", "x\n10 lb\n"))
    assert "has lb, but the data has kg" in found.predictions.note(0)


def test_a_default_value_is_read_back(train):
    model = train(GERMAN)
    text = as_typed(model.equation.inputs[0], 7.125)
    assert predict_typed(model, {"x": text}).values == pytest.approx([7.125])


def test_an_option_wins_over_the_model_and_the_cells(train):
    assert predicted(train(GERMAN), "12.000", "2,5", decimal=".") == [12, None]
    assert predicted(train(DAYS), "03/04/2023", "04/13/2023", date_order="dmy") == [92, None]
    assert predicted(train(DAYS), "03/04/2023", date_order="mdy") == [62]


def test_a_file_overrules_the_model_only_where_most_cells_prove_it(train):
    assert predicted(train(GERMAN), "1.250", "2.5", "3.75") == [1.25, 2.5, 3.75]
    for training, cells in (GERMAN, ["12.000", "2.5"]), (DAYS, ["03/04/2023", "04/13/2023"]):
        with pytest.raises(AmbiguousError):
            predicted(train(training), *cells)


def test_evidence_far_down_the_file_counts(train):
    cells = ["1.250"] * 20_000 + ["2,5"]
    assert predicted(train(spelled("{}")), *cells, separator=";")[::20_000] == [1250, 2.5]


def test_a_long_file_follows_the_training_file(train):
    text = "x,z\n" + "12.000,1\n" * 30_000
    assert predict_file(train(GERMAN), Pasted("new", text)).predictions.values == pytest.approx(
        12000
    )


def test_a_model_without_a_notation_reads_the_file_by_itself(train):
    model = train(spelled("{} kg"))
    inputs = tuple(replace(each, notation=Notation()) for each in model.equation.inputs)
    old = replace(model, equation=replace(model.equation, inputs=inputs))
    assert predicted(old, "10 lb", "-999 lb", "4 lb") == [10, -999, 4]


@pytest.mark.parametrize(
    ("name", "options", "expected", "note"),
    [
        ("kilos", [], ["", ""], "has lb, but the data has kg"),
        ("plain", [], ["", ""], "“7k” has k"),
        ("german", [], ["12001.5", "4501.5"], ""),
        ("dates", ["--date-order", "dmy"], ["92", ""], "not a clear date"),
    ],
)
def test_outside_files(name, options, expected, note, thetascope, shared_data):  # noqa: F811
    old, new = (shared_data / "predict" / f"{name}{end}.csv" for end in ("", "-new"))
    thetascope("fit", old, "--exact", "-o", "m.json")
    rows = list(csv.DictReader(thetascope("predict", "m.json", new, *options).out.splitlines()))
    assert [row["prediction"] and f"{float(row['prediction']):.8g}" for row in rows] == expected
    assert note in rows[1]["prediction_note"]
