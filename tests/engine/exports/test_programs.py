"""Python, Octave and LibreOffice each run their export and predict what the app predicts."""

import json
import runpy
import sys
from datetime import date, datetime

import openpyxl
import pytest
from numpy.testing import assert_allclose

from engine.base.errors import InputError
from engine.exports.formats import export_model
from engine.model.model import model_of
from tests.engine.exports.programs import octave, output_of, recalculated
from tests.engine.support import fit_sample

KIND = "-kind\n'"


def test_python_needs_only_the_standard_library(model, cases, tmp_path):
    rows, expected = cases
    export_model(model, tmp_path / "fitted.py")
    script = "import fitted, json; print([fitted.predict(row) for row in json.loads(input())])"
    found = output_of([sys.executable, "-E", "-S", "-c", script], tmp_path, json.dumps(rows))
    assert_allclose(json.loads(found), expected, rtol=1e-12)


def test_python_takes_natural_values_and_refuses_the_unknown(model, cases, tmp_path):
    export_model(model, tmp_path / "fitted.py")
    module, row = runpy.run_path(str(tmp_path / "fitted.py")), cases[0][0]
    predict = module["predict"]
    assert (module["TARGET"], module["VERDICT"]) == (model.equation.target, "converged")
    as_text = predict(row | {KIND: "4", "day": "2023-01-02", "year": "2001"})
    assert predict(row | {KIND: 4.0, "day": date(2023, 1, 2), "year": 2001}) == as_text
    with pytest.raises(ValueError, match="no category 'new'"):
        predict(row | {KIND: "new"})
    with pytest.raises(ValueError, match="'year' is missing"):
        predict(row | {"year": float("nan")})


def test_octave(model, cases, tmp_path):
    rows, expected = cases
    export_model(model, tmp_path / "fitted.m")

    def literal(value):
        return f"char({list(value.encode())})" if isinstance(value, str) else repr(value)

    X = "; ".join(", ".join(map(literal, row.values())) for row in rows)
    script = (
        f"X = {{{X}}}; printf('%.17g\\n', fitted(X)); X{{1, end}} = 'new';"
        "try; fitted(X); catch problem; disp(numel(strfind(problem.message, 'no category'))); end"
    )
    *found, refusals = map(float, octave(script, tmp_path).split())
    assert_allclose(found, expected, rtol=1e-12)
    assert refusals == 1


def test_octave_takes_a_plain_matrix(tmp_path):
    export_model(model_of(fit_sample("seven-houses")), tmp_path / "houses.m")
    found = octave("printf('%.17g\\n', houses([0; 100]))", tmp_path).split()
    assert_allclose(list(map(float, found)), [1771.80851064, 4649.46808464], rtol=1e-8)


@pytest.mark.parametrize("name", ["my model", "2024", "面积", "end", "size"])
def test_a_function_that_could_not_be_called_is_not_written(name, tmp_path):
    with pytest.raises(InputError, match="cannot call"):
        export_model(model_of(fit_sample("line")), tmp_path / f"{name}.m")
    assert not list(tmp_path.iterdir())


def test_workbook_recalculated_by_libreoffice(model, cases, tmp_path):
    rows, expected = cases
    export_model(model, tmp_path / "model.xlsx")
    trials = [*rows, rows[0] | {KIND: "new"}, rows[0] | {"year": None}]
    # One form for each trial in one workbook.
    book = openpyxl.load_workbook(tmp_path / "model.xlsx")
    for trial in trials:
        for name, cell in book.copy_worksheet(book["Predict"]).iter_rows(min_row=6, max_col=2):
            value = trial[name.value]
            cell.value = datetime.fromisoformat(value) if name.value == "day" else value
            if name.value == KIND:
                cell.data_type = "s"
    done = recalculated(book, tmp_path)
    *found, unseen, missing = (sheet["B3"].value for sheet in done.worksheets[-len(trials) :])
    assert_allclose(found, expected, rtol=1e-12)
    assert (unseen, missing) == ("#N/A", "#N/A")
    stored = openpyxl.load_workbook(tmp_path / "model.xlsx", data_only=True)["Predict"]["B3"]
    assert stored.value == pytest.approx(done["Predict"]["B3"].value, rel=1e-12)
