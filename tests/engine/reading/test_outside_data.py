"""Real files with known contents."""

import csv

import numpy as np
import pytest

from engine.data import reasons
from engine.problem.selection import formula_of
from engine.reading.read import read_table
from engine.settings.settings import Settings


@pytest.mark.parametrize(
    ("name", "rows", "columns", "target", "mean"),
    [
        ("wild/housing.data", 506, 14, 13, 22.532806),
        ("wild/boston_house_prices.csv", 506, 14, "PRICE", 22.532806),
        ("wild/波士顿房价.xlsx", 506, 14, 13, 22.532806),
        ("wild/auto-mpg.data", 398, 9, 0, 23.514573),
        ("wild/winequality-red.csv", 1599, 12, "quality", 5.636023),
        ("wild/Advertising.csv", 200, 5, "Sales", 14.0225),
        ("wild/insurance.csv", 1338, 7, "charges", 13270.422265),
        ("wild/Concrete_Data.xls", 1030, 9, 8, 35.817836),
        ("wild/ProcessedTianjinRentHouseInfo.csv", 1503, 23, "月租", 1154.698603),
        ("wild/CARS.csv", 428, 15, "MSRP", 32774.855140),
        ("wild/Consumo_cerveja.csv", 365, 7, 6, 25.401367),
        ("reports/comma-three-digits.csv", 4, 2, "width", 1.28025),
        ("reports/question-mark.csv", 4, 2, "x", 2.5),
        ("reports/title-row.csv", 3, 2, "y", 4),
        ("reports/gbk.csv", 3, 2, "价格", 190),
        ("reports/utf16.txt", 3, 2, "y", 4),
        ("reports/trailing-comma.csv", 3, 2, "y", 20),
        ("reports/none-is-a-category.csv", 4, 2, "garage", 0.5),
        ("reports/one-column.csv", 2, 1, "area", 150),
        ("course/ex1data2.txt", 47, 3, 2, 340412.659574),
    ],
)
def test_shape_and_mean(name, rows, columns, target, mean, shared_data):
    table = read_table(shared_data / name)
    column = table.columns[target] if isinstance(target, int) else table.column(target)
    assert (table.rows, len(table.columns)) == (rows, columns)
    assert np.nanmean(column.values) == pytest.approx(mean, abs=1e-6)
    assert column.unticked_because is None


def test_the_advertising_row_counter_is_unticked(shared_data):
    table = read_table(shared_data / "wild/Advertising.csv")
    assert [c.unticked_because for c in table.columns] == [reasons.ROW_COUNTER, *[None] * 4]


def test_nist_sets_are_read_exactly(shared_data):
    paths = sorted((shared_data / "nist").glob("*.csv"))
    assert paths
    for path in paths:
        _, *rows = csv.reader(path.read_text().splitlines())
        values = [column.values for column in read_table(path).columns]
        assert np.transpose(values).tolist() == [list(map(float, row)) for row in rows], path.name


def default_fit(table):
    """The intercept and the numbers' slopes by NumPy, the rows used, and the columns' names."""
    formula = formula_of(table, Settings())
    used = [table.by_name[name] for name in (*formula.columns, formula.target.column)]
    used = [column for column in used if column.kind != "category"]
    values = np.transpose([c.values - (c.range[0] if c.kind == "date" else 0) for c in used])
    values = values[~np.isnan(values).any(axis=1)]
    X = np.column_stack([np.ones(len(values)), values[:, :-1]])
    return np.linalg.lstsq(X, values[:, -1])[0], len(values), [column.name for column in used]


@pytest.mark.parametrize(
    ("name", "theta", "rows", "names"),
    [
        ("cp1252-german.csv", [1, 2], 60, ["Größe", "Preis"]),
        ("cp1252-pound.csv", [1, 2], 60, ["area", "price (£)"]),
        ("gbk-short.csv", [1, 2], 480, ["x", "房价"]),
        ("excel-subtotals.csv", [1, 2], 12, ["x", "y"]),
        ("missing-codes.csv", [1, 2], 12, ["x", "y"]),
        ("numeric-names.csv", [0.01, 2], 12, ["410", "520"]),
        ("year-names.csv", [0.001, 2, 0], 12, ["1850", "1900", "1910"]),
        ("description-row.csv", [1, 2], 12, ["Q1", "Q2"]),
        ("comment-is-no-header.txt", [1, 2], 12, ["col2", "col3"]),
        ("header-one-short.csv", [1, 2], 12, ["x", "y"]),
        ("clock-times.csv", [-71999, 2], 12, ["time", "y"]),
        ("stopwatch.csv", [10, 20], 12, ["x", "lap"]),
        ("ticket-codes.csv", [1, 2], 48, ["x", "y"]),
        ("control-character.csv", [1, 2], 12, ["x", "y"]),
        ("ditto-marks.csv", [1, 2], 12, ["x", "y"]),
        ("serial-in-first-row.csv", [1, 2], 12, ["x", "y"]),
        ("date-is-only-feature.csv", [7, 2], 12, ["day", "y"]),
    ],
)
def test_files_that_are_easily_misread(name, theta, rows, names, shared_data):
    found = default_fit(read_table(shared_data / "misread" / name))
    assert found == (pytest.approx(theta, abs=1e-8), rows, names)


def test_bands_and_hidden_rows(shared_data, said):
    assert read_table(shared_data / "misread/age-bands.csv").columns[0].levels[0] == "20-"
    assert "row 7." in said(read_table(shared_data / "misread/hidden-row.xlsx"))


def test_why_columns_of_ames_are_unticked(shared_data):
    table = read_table(shared_data / "textbook/ames.csv")
    found = [table.column(name).unticked_because for name in ("Order", "PID", "Pool.QC")]
    assert found == [reasons.IDENTIFIER, reasons.IDENTIFIER, reasons.MOSTLY_EMPTY]
