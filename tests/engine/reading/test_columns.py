"""Numbers, categories and dates, and which of them are ticked."""

import pytest

from engine.base.errors import InputError
from engine.data import reasons
from engine.data.read_options import AmbiguousError


def column_file(cells: str) -> str:
    return "x\ty\n" + "".join(f"{cell}\t{i * i}\n" for i, cell in enumerate(cells.split("|")))


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("0,435|1,286", "0.435|1.286"),
        ("1,234|1,234,567", "1234|1234567"),
        ("1.234|2.345,5", "1234|2345.5"),
        ("1.234|2.345", "1.234|2.345"),
        ("1\u202f234,5|12 345|1'000", "1234.5|12345|1000"),
        ("12,34,567|5", "1234567|5"),
        ("$1,234 |$-5|($7)|-$8|9", "1234|-5|-7|-8|9"),
        ("1,5 €|2 €", "1.5|2"),
        ("−3|4-|１２|+.5|1E3|2.", "-3|-4|12|0.5|1000|2"),
        ("5%|12.5 %", "0.05|0.125"),
        ("70 m²|85m²", "70|85"),
        ("1 year|2 years", "1|2"),
        ("1|?|NA|n/a|#DIV/0!|#N/A|-|None||2", "1|||||||||2"),
        ("1|inf|1e999|2|3", "1|||2|3"),
        ("5 kg|300 g|6 kg|7", "5||6|7"),
    ],
)
def test_number_formats(cells, expected, read, shown):
    table = read(column_file(cells))
    assert table.columns[0].kind == "number"
    assert shown(table)["x"] == expected


def test_other_columns_settle_the_mark(read, shown):
    assert shown(read("x\ty\n1,234\t1.5\n2,345\t2"))["x"] == "1234|2345"
    assert shown(read("x\ty\n1,234\t1,5\n2,345\t2"))["x"] == "1.234|2.345"
    assert shown(read("x;y\n1.234;1,5\n2.345;2"))["x"] == "1234|2345"
    assert shown(read('x,y\n"1,5",2.345\n"2,5",2.5'))["y"] == "2.345|2.5"


@pytest.mark.parametrize(
    ("text", "point", "comma"),
    [('x,y\n"1,234",1\n950,2', "1234|950", "1.234|950"), ("x;y\n1.234;1", "1.234", "1234")],
)
def test_an_ambiguous_mark_is_asked_about(text, point, comma, read, shown):
    with pytest.raises(AmbiguousError, match=r"line 2.*--decimal") as caught:
        read(text)
    assert (caught.value.option, set(caught.value.choices)) == ("decimal", {".", ","})
    assert shown(read(text, decimal="."))["x"] == point
    assert shown(read(text, decimal=","))["x"] == comma


def test_stray_words_are_reported_by_line(read, shown, said):
    table = read(column_file("1|about 2|3|4|ask"))
    assert shown(table)["x"] == "1||3|4|"
    assert "“about 2”, “ask” on line 3, 6" in said(table)


@pytest.mark.parametrize(
    ("cells", "levels"),
    [
        ("None|Attached|NA|?", ("Attached", "None")),
        ("NA|EU|AS", ("AS", "EU", "NA")),
        ("TRUE|False|true", ("false", "true")),
        ("North| north |North.|North|Ｎorth", ("North",)),
        ("Aa|aa|AA", ("AA", "Aa", "aa")),
        ("caf\u00e9|cafe\u0301", ("caf\u00e9",)),
        ("|".join(["0", "1", "2", "3+"] * 5), ("0", "1", "2", "3+")),
    ],
)
def test_levels(cells, levels, read):
    assert read(column_file(cells)).columns[0].levels == levels


def test_a_given_type_wins(read, shown):
    training = read("doors,y\n2,1\n4.0,2\nmore,3\nvan,4\n").column("doors")
    new = read("doors\n4\n", types={"doors": "category"}).column("doors")
    assert new.levels == ("4",)
    assert set(new.levels) < set(training.levels)
    assert shown(read("x,y\na,1\nb,2\n3,3", types={"x": "number"}))["x"] == "||3"
    assert shown(read("d\n20240131\n45323", types={"d": "date"}))["d"] == "2024-01-31|2024-02-01"
    with pytest.raises(InputError, match="no column “z”"):
        read("x,y\n1,2", types={"z": "date"})


@pytest.mark.parametrize(
    "cells",
    [
        "2024-01-31|2024-02-01",
        "31/01/2024|01/02/2024",
        "1/31/24|2/1/24",
        "31.01.2024|1.2.2024",
        "31 Jan 2024|Feb 1, 2024",
        "2024年1月31日|2024/2/1",
        "2024-01-31T02:00:00+02:00|2024-02-01 12:00 AM",
    ],
)
def test_dates(cells, read):
    column = read(column_file(cells)).columns[0]
    assert column.kind == "date"
    assert list(column.values) == [19753, 19754]


def test_dates_of_unclear_order_are_shown_as_written(read, shown):
    text = column_file("01/02/2024|03/02/2024")
    assert shown(read(text))["x"] == "01/02/2024|03/02/2024"
    assert read(text).column("x").unclear.option == "date_order"
    assert shown(read(text, date_order="mdy"))["x"] == "2024-01-02|2024-03-02"


def test_impossible_dates_are_reported(read, shown, said):
    table = read(column_file("2024-01-31|2024-02-30|2024-03-01"))
    assert shown(table)["x"] == "2024-01-31||2024-03-01"
    assert "“2024-02-30” on line 3" in said(table)


def test_day_numbers_under_the_name_date_are_dates(read, shown):
    assert shown(read("date,pay\n45322,45322")) == {"date": "2024-01-31", "pay": "45322"}


@pytest.mark.parametrize(
    ("name", "cells", "reason"),
    [
        ("", "0|1|2|3|4|5", reasons.ROW_COUNTER),
        ("No.", "1|2|3|4|5|6", reasons.ROW_COUNTER),
        ("Unnamed: 0", "7|3|9|1|4|2", reasons.ROW_COUNTER),
        ("CustomerID", "907|13|55|21|8|64", reasons.IDENTIFIER),
        ("code", "a|b|c|d|e|f", reasons.IDENTIFIER),
        ("remark", "so so|too big|a b|c d|e f|g h", reasons.FREE_TEXT),
        ("site", "7|7|7|7|7|7", reasons.CONSTANT),
        ("blank", "|||||", reasons.EMPTY),
        ("pool", "1|||||5", reasons.MOSTLY_EMPTY),
        ("year", "2001|2002|2003|2004|2005|2006", None),
        ("week", "1|2|3|4|5|6", None),
        ("acid", "1|5|3|4|2|6", None),
    ],
)
def test_unticked(name, cells, reason, read):
    rows = [f"{cell},{i * i % 5},{i * i}" for i, cell in enumerate(cells.split("|"))]
    table = read("\n".join([f"{name},x,y", *rows]))
    assert [column.unticked_because for column in table.columns] == [reason, None, None]


def test_the_only_x_stays_ticked(read):
    table = read("1,3\n2,5\n3,4\n4,9\n5,8\n6,9")
    assert [column.unticked_because for column in table.columns] == [None, None]


def test_gaps_in_several_columns_do_not_add_up_to_most_rows(read):
    table = read("a,b,y\n,1,1\n,2,5\n1,,2\n2,,7\n3,3,4")
    assert [c.unticked_because for c in table.columns] == [None, reasons.MOSTLY_EMPTY, None]


def test_a_nameless_counter_at_the_end_is_not_the_target(read):
    assert read("x,y,\n5,2,1\n3,9,2\n8,4,3").columns[2].unticked_because is reasons.ROW_COUNTER
