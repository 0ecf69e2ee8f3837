"""The exports that are read and not run."""

import csv
import re

import numpy as np
import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from engine.base.errors import Cancelled
from engine.descent.descent import fit
from engine.exports import history
from engine.exports.cells import text_cells
from engine.exports.clipboard import equation_latex, equation_text
from engine.exports.csv_text import csv_pieces
from engine.exports.formats import MODEL_FORMATS, export_model
from engine.model.model import model_of
from engine.settings.settings import Settings
from tests.engine.support import fit_sample, table_of


def read_csv(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("suffix", MODEL_FORMATS)
def test_every_export_records_its_step_and_verdict(suffix, tmp_path):
    path = tmp_path / f"model{suffix}"
    export_model(model_of(fit_sample("line"), step=37), path)
    text = (
        openpyxl.load_workbook(path).active["A1"].value
        if suffix == ".xlsx"
        else path.read_text("utf-8")
    )
    assert re.search(r"\b37\b", text)
    assert "stopped-early" in text


def test_the_coefficient_table_keeps_digits_and_names(model, tmp_path):
    export_model(model, tmp_path / "model.csv")
    for row, ours in zip(read_csv(tmp_path / "model.csv"), model.coefficients, strict=True):
        assert row["term"] == "'" * (ours.term[0] in "=-@") + ours.term
        assert (float(row["coefficient"]), float(row["std_error"])) == (ours.value, ours.std_error)
        if row["term"] == "day":
            assert row["centred_term"].startswith("(day − 202")


def test_names_stay_text_in_the_workbook(model, tmp_path):
    export_model(model, tmp_path / "model.xlsx")
    book = openpyxl.load_workbook(tmp_path / "model.xlsx")
    terms = [cell.value for cell in book["Coefficients"]["A"][1:]]
    assert terms == [row.term for row in model.coefficients]
    for cells in (
        book["Coefficients"]["A"],
        book["Terms"]["A"],
        book["Levels"]["B"],
        book["Predict"]["A"],
    ):
        assert {cell.data_type for cell in cells if cell.value} == {"s"}


def test_only_what_could_run_as_a_formula_is_marked():
    numbers = ["-1", "+2.5", "-1e-9", "-1,234.5", "-5%", "-.5", "a-b", "", "1+1", "-"]
    formulas = ["=1+1", "-1+1", "+A1", "@SUM(1)", " =1", "\t=1", "--1", "-e1"]
    assert list(text_cells(numbers + formulas)) == numbers + ["'" + cell for cell in formulas]
    assert [text_cells([cell])[0] for cell in formulas] == ["'" + cell for cell in formulas]


@given(st.lists(st.tuples(*[st.text('ab ,"\r\n面')] * 2), min_size=1))
def test_any_cells_survive_csv(rows):
    text = "".join(csv_pieces(["a", "b"], [list(zip(*rows, strict=True))]))
    assert list(map(tuple, csv.reader(text.splitlines(keepends=True))))[1:] == rows


@pytest.mark.parametrize("solver", ["batch", "sgd"])
def test_the_history_has_every_step_beyond_the_thinned_trace(solver, tmp_path):
    run = fit_sample("line", solver=solver, alpha=1e-4, steps=9000, holdout=0.2)
    history.export_history(run, tmp_path / "history.csv")
    rows = read_csv(tmp_path / "history.csv")
    assert [int(row["step"]) for row in rows] == list(range(9001))
    for step in (0, 1, 5003, 9000):
        theta = run.theta_at(step)
        assert [float(rows[step][f"theta_{j}"]) for j in (0, 1)] == theta.tolist()
        assert float(rows[step]["J"]) == pytest.approx(run.bowl.cost(theta))
        assert float(rows[step]["J_held_out"]) == pytest.approx(run.bowl.held_out_cost(theta))
    assert rows[-1]["verdict"] == "stopped-early"


def test_a_huge_history_is_thinned_at_an_odd_stride(tmp_path, monkeypatch):
    monkeypatch.setattr(history, "MAX_ROWS", 100)
    history.export_history(fit_sample("line", steps=1000), tmp_path / "history.csv")
    steps = [int(row["step"]) for row in read_csv(tmp_path / "history.csv")]
    assert steps == [*range(0, 1000, 11), 1000]


@pytest.mark.parametrize("choices", [{"solver": "normal"}, {"steps": 0}, {"alpha": 3}])
def test_any_run_has_a_history(choices, tmp_path):
    run = fit_sample("line", **choices)
    history.export_history(run, tmp_path / "history.csv")
    rows = read_csv(tmp_path / "history.csv")
    assert (len(rows), rows[-1]["verdict"]) == (run.last_step + 1, run.verdict)


def test_a_cancelled_history_leaves_the_old_file(tmp_path):
    def cancel(_activity, share):
        if share > 0.5:
            raise Cancelled

    (path := tmp_path / "history.csv").write_text("old")
    with pytest.raises(Cancelled):
        history.export_history(fit_sample("line", steps=20_000), path, progress=cancel)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_the_copied_equation_has_the_digits_to_predict_from():
    years = np.arange(1990.0, 2021)
    y = 1e5 + np.sin(years / 4)
    model = model_of(fit(table_of({"year": years, "y": y}), Settings(degree=6)))
    constant, *products = re.split(r" (?=[+-] \S+ \*)", equation_text(model.equation)[4:])
    total = float(constant)
    for product in products:
        sign, weight, centre, power = re.fullmatch(
            r"([+-]) (\S+) \* \(year - (\d+)\)\^?(\d*)", product
        ).groups()
        total = total + float(sign + weight) * (years - int(centre)) ** int(power or 1)
    assert_allclose(total, np.polynomial.Chebyshev.fit(years, y, 6)(years), rtol=0, atol=1e-6)


def test_latex_escapes_names():
    table = table_of(
        {"a_b%": [1e9, 2e9, 3e9, 4e9], "c": ["x", "$\n{", "x", "$"], "y": [1, 2, 3, 9]}
    )
    latex = equation_latex(model_of(fit(table, Settings(solver="normal"))).equation)
    assert latex.startswith(r"\text{y} = 5 + 1 \times 10^{-9} \cdot \text{a\_b\%} - 5 \cdot ")
    assert r"[\text{c} = \text{\$ \{}]" in latex
