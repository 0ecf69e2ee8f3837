"""Real files with known contents."""

import csv

import numpy as np
import pytest

from engine.data import reasons
from engine.reading.read import read_table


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
