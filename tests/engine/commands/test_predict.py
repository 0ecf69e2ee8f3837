"""`predict` gives every row a prediction or a reason."""

import csv
import io
from datetime import datetime

import openpyxl
import pytest

from engine.model.model_file import read_model
from engine.prediction.predictions import predict_typed
from engine.setups.setup import Setup
from engine.setups.setup_file import write_setup
from engine.setups.source import load_data

TRAINING = "a,b,kind,y\n" + "".join(
    f"{i},{i * i % 7},{('north', 'south')[i % 2]},{1 + 2 * i + 3 * (i * i % 7) + 10 * (i % 2)}\n"
    for i in (3, 0, 1, 2, 9, 4, 5, 6, 7, 8)
)


@pytest.fixture
def predict(thetascope, folder):
    """With y = 1 + 2a + 3b, and 10 more in the south, unless it is trained anew."""

    def run(text, *options, training=TRAINING, fit=()):
        (folder / "old.csv").write_text(training, "utf-8")
        (folder / "new.csv").write_text(text, "utf-8")
        assert thetascope("fit", "old.csv", "--exact", "-o", "model.json", *fit).status == 0
        outcome = thetascope("predict", "model.json", "new.csv", *options)
        return outcome.err if outcome.status else list(csv.DictReader(io.StringIO(outcome.out)))

    return run


def values(rows):
    assert isinstance(rows, list), rows
    return [round(float(row["prediction"]), 8) if row["prediction"] else None for row in rows]


@pytest.mark.parametrize(
    "text",
    [
        "kind,other,b,a\nsouth,x,2,1\nnorth,y,0,4\n",
        "a;b;kind\n1,0;2,0;South\n4,0;0,0; north \n",
        "1,2,south\n4,0,north\n",
        "1,2,south,99\n4,0,north,99\n",
        "a,b,kind,when\n1,2,south,01/02/2024\n4,0,north,03/04/2024\n",
    ],
)
def test_columns_match_by_name_or_else_by_position(predict, text):
    assert values(predict(text)) == [19, 9]


def test_position_allows_for_the_target_and_unused_columns(predict):
    training = "2,7,1\n4,1,2\n8,5,4\n"
    options = {"training": training, "fit": ("--target", "col1", "--feature", "col3")}
    for text in ("0,0,3\n", "0,3\n", "3\n", "size\n3\n"):
        assert values(predict(text, **options)) == [6]


def test_rows_keep_their_place_and_cells_and_get_a_reason(predict):
    lines = [
        "007,2,south",
        ",2,south",
        "1,2,east",
        "1,abc,north",
        "1,2,",
        "50,0,north",
        "1e308,0,north",
    ]
    rows = predict("a,b,kind\n" + "\n".join(lines) + "\n")
    assert [",".join(list(row.values())[:3]) for row in rows] == lines
    assert values(rows) == [31, None, None, None, None, 101, None]
    reasons = ["“a” is missing", "unseen category “east”", "“abc”", "“kind” is missing", "0 to 9"]
    for row, reason in zip(rows[1:], [*reasons, "too large"], strict=True):
        assert reason in row["prediction_note"]
    assert rows[0]["prediction_note"] == rows[1]["prediction_lower"] == ""


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["1,2,south", ",,", "4,0,north"], [19, None, 9]),
        (["1,2,south", "4,0,north", ",,"], [19, 9, None]),
        (["1,2,south", "4,0,north", "abc,,"], [19, 9, None]),
        (["1,2,south", "4,0,north", ",,north"], [19, 9, None]),
        ([",,north", "1,2,south", "4,0,north"], [None, 19, 9]),
        (["x,y,north", "1,2,south", "4,0,north"], [None, 19, 9]),
        (["1,1,north"] * 5 + ["5,5,north"], [6] * 5 + [26]),
        (["1,1,north"] * 5 + ["5,5,Total"], [6] * 5 + [None]),
        ([",2,south"], [None]),
    ],
)
def test_no_row_is_taken_for_a_title_a_gap_or_a_total(predict, lines, expected):
    assert values(predict("a,b,kind\n" + "\n".join(lines) + "\n")) == expected


def test_a_separator_at_the_end_of_each_line_is_no_column(predict):
    assert values(predict("1,2,south,\n4,0,north,\n")) == [19, 9]
    assert list(predict("a,b,kind\n1,2,south,\n")[0])[:4] == ["a", "b", "kind", "prediction"]


def test_an_empty_line_in_a_single_column_is_a_missing_value(predict):
    assert values(predict("x\n1\n\n3\n\n", training="x,y\n1,2\n2,4\n4,8\n")) == [2, None, 6]


def test_a_long_file_is_read_like_a_short_one(predict, monkeypatch):
    monkeypatch.setattr("engine.reading.delimited._CHUNK_CHARACTERS", 70_000)
    lines = [f"{i % 9}.125,{i % 5},north" for i in range(25_000)]
    expected = [1.25 + 2 * (i % 9) + 3 * (i % 5) for i in range(25_000)]
    for row, line in {7000: ",,", 12_000: "1,abc,north", 18_000: "inf,1,north"}.items():
        lines[row], expected[row] = line, None
    lines.insert(9000, "")
    lines[21_001], expected[21_000] = "1,1", None
    assert values(predict("a,b,kind\n" + "\n".join(lines))) == expected


def test_a_last_row_that_happens_to_be_the_sum_is_kept(predict):
    assert len(values(predict("a,b\n" + "1,1\n" * 5 + "5,5\n", fit=("--feature", "a")))) == 6


def test_the_model_knows_names_and_levels_from_data(predict):
    numbered = {"training": "2019,y\n1,2\n2,4\n4,8\n", "fit": ("--header-row", 1)}
    assert values(predict("2019\n5\n", **numbered)) == [10]
    assert values(predict("low\nhigh\n", training="c,y\nlow,1\nhigh,3\nlow,1\nhigh,3\n")) == [1, 3]


def test_intervals_come_only_where_they_are_valid(thetascope):
    for options, valid in ([], True), (["--steps", 3], False), (["--l2", 1], False):
        thetascope("fit", "houses.csv", "-o", "model.json", *options)
        header = thetascope("predict", "model.json", "houses.csv").out.splitlines()[0]
        assert ("prediction_lower" in header) == valid


def test_formulas_stay_text_and_old_predictions_are_kept(predict):
    (row,) = predict("a,b,kind,=x,prediction\n-1,2,south,=1+1,5\n")
    assert (row["a"], row["'=x"], row["prediction_old"]) == ("-1", "'=1+1", "5")
    assert values([row]) == [15]


def test_a_workbook_with_dates_and_coded_categories(thetascope, folder):
    (folder / "old.csv").write_text("day,cyl,y\n2024-01-01,4,0\n2024-01-03,4,2\n2024-01-02,6,6\n")
    options = ("--feature", "day", "--feature", "cyl", "--type", "cyl=category")
    thetascope("fit", "old.csv", *options, "--exact", "-o", "model.json")
    book = openpyxl.Workbook()
    book.active.append(["cyl", "day"])
    book.active.append([6.0, datetime(2024, 1, 11, 12)])
    book.save(folder / "new.xlsx")
    assert thetascope("predict", "model.json", "new.xlsx", "-o", "out.csv").status == 0
    (row,) = csv.DictReader((folder / "out.csv").read_text("utf-8-sig").splitlines())
    assert values([row]) == [15.5]
    assert "2024-01-01 to 2024-01-03" in row["prediction_note"]


def test_a_file_that_does_not_suit_the_model_is_explained(predict, folder):
    assert "no column “b”, “kind”" in predict("a,B\n1,2\n")
    assert "columns go by position" in predict("1,2\n")
    assert "is an input" in predict("1,2,south\n", "-o", "new.csv")
    assert (folder / "new.csv").read_text() == "1,2,south\n"


def test_typed_values(predict, folder):
    predict("1,2,south\n")
    model, texts = read_model(folder / "model.json"), {"a": " 1 ", "b": "2,0", "kind": "south"}
    assert predict_typed(model, texts).values == pytest.approx([19])
    assert "is missing" in predict_typed(model, {}).note(0)
    assert "could mean 1234 or 1.234" in predict_typed(model, texts | {"b": "1,234"}).note(0)


def test_an_unclear_date_order_is_asked_about_only_when_it_matters(thetascope, folder, predict):
    (folder / "d.csv").write_text("day,x,y\n01/02/2024,1,3\n03/02/2024,2,5\n04/02/2024,4,8\n")
    assert thetascope("fit", "d.csv").status == 0
    assert "--date-order dmy" in thetascope("fit", "d.csv", "--feature", "day").err
    write_setup(Setup(load_data(folder / "d.csv")), folder / "d.thetascope")
    assert "may come first" in thetascope("fit", "d.thetascope", "--feature", "day").err
    dated = {"training": "day,y\n2024-01-01,0\n2024-01-03,2\n", "fit": ("--feature", "day")}
    assert "--date-order dmy" in predict("day\n01/02/2024\n", **dated)
    assert values(predict("day\n01/02/2024\n", "--date-order", "dmy", **dated)) == [31]


@pytest.mark.parametrize("row", ["{a},5;2;south;x", '"{a},5",2,south,"x, y"', "{a}.5 2 south =x"])
def test_a_long_file_keeps_its_cells_in_any_dialect(predict, monkeypatch, row):
    monkeypatch.setattr("engine.reading.delimited._HEAD_CHARACTERS", 100)
    monkeypatch.setattr("engine.reading.delimited._CHUNK_CHARACTERS", 700)
    lines = [row.format(a=i % 9) + "\n# a comment" * (i % 100 == 50) for i in range(500)]
    separator = next(mark for mark in ";, " if mark in row)
    rows = predict("\n".join([separator.join(["a", "b", "kind", "note"]), *lines]))
    assert values(rows) == [18 + 2 * (i % 9) for i in range(500)]
    assert {each["note"] for each in rows} == {{";": "x", ",": "x, y", " ": "'=x"}[separator]}
