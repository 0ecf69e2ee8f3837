import pytest

from engine.base.errors import InputError
from engine.data.read_options import ReadOptions
from engine.reading.typed import parse_date, parse_number


@pytest.mark.parametrize(
    ("text", "value"),
    [("−3", -3), ("１２．５", 12.5), ("0,01", 0.01), ("1,234.5", 1234.5), ("1 650", 1650),
     (" 1e-3 ", 0.001), ("1.234", 1.234), ("$1,650", 1650), ("1,5E3", 1500)],
)  # fmt: skip
def test_typed_numbers(text, value):
    assert parse_number(text) == value


@pytest.mark.parametrize("text", ["", "1,234", "nan", "inf", "1e999", "5k", "1.2.3", "--1", "1e"])
def test_unclear_numbers_are_refused(text):
    with pytest.raises(InputError):
        parse_number(text)


def test_typed_dates():
    assert parse_date("1970-01-02") == 1
    assert parse_date(" 1970-01-02T18:00 ") == 1.75
    for text in ("", "2023-02-29", "01/02/2024", "soon"):
        with pytest.raises(InputError, match="not a clear date"):
            parse_date(text)


@pytest.mark.parametrize(
    "option",
    [{"encoding": "klingon"}, {"encoding": "hex"}, {"cell_range": "B5:A1"}, {"cell_range": "top"},
     {"header_row": -1}, {"separator": ",,"}, {"decimal": ";"}, {"types": {"x": "text"}}],
)  # fmt: skip
def test_bad_options_are_refused(option):
    with pytest.raises(InputError):
        ReadOptions(**option)


def test_separators_by_name():
    assert [ReadOptions(separator=s).separator for s in ("tab", r"\t", "space")] == list("\t\t ")
