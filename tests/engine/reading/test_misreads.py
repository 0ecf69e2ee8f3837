"""Kinds of file that are easily misread in silence. Each is read rightly, and says what it did."""

import datetime
import zipfile

import numpy as np
import openpyxl
import pytest

from engine.base.errors import InputError
from engine.data import reasons
from engine.reading.read import read_table

X = [3, 8, 5, 12, 7, 15, 4, 10]


def rows(form, xs=X):
    return "".join(form.format(i=i + 1, x=x, y=1 + 2 * x) + "\n" for i, x in enumerate(xs))


def column_of(read, cells, **options):
    text = "x\ty\n" + "".join(f"{cell}\t{i * i}\n" for i, cell in enumerate(cells.split("|")))
    return read(text, **options).columns[0]


WESTERN = ["Größe", "price (£)", "año", "Température (°C)", "m²", "prix (€)", "é", "don’t", "µg"]
CHINESE = ["房价", "面积", "年龄", "温度(℃)", "男", "销量", "压力", "价格(万元)", "花園"]


@pytest.mark.parametrize(
    ("encoding", "name"),
    [("cp1252", name) for name in WESTERN] + [("gbk", name) for name in CHINESE],
)
def test_one_word_among_many_digits_gives_the_encoding(encoding, name, read, said):
    table = read((f"x,{name}\n" + rows("{x},{y}") * 60).encode(encoding))
    assert table.columns[1].name == name
    assert f"guessed to be {table.read_as.encoding}" in said(table)


def test_the_system_code_page_is_a_candidate(read, monkeypatch):
    content = "면적,가격\n1,2\n".encode("cp949")
    monkeypatch.setattr("locale.getencoding", lambda: "cp949")
    assert list(read(content).by_name) == ["면적", "가격"]


def grouped(total, grand):
    north, south = rows("{i},North,{x},{y}", X[:4]), rows("{i},South,{x},{y}", X[4:])
    sums = total.format(g="North", x=28, y=60), total.format(g="South", x=36, y=76)
    return f"n,shop,x,y\n{north}{sums[0]}\n{south}{sums[1]}\n{grand},64,136\n"


@pytest.mark.parametrize(
    ("total", "grand"),
    [
        (",{g} Total,{x},{y}", ",Grand Total"),
        (",{g} 汇总,{x},{y}", ",总计"),
        (",{g}小计,{x},{y}", ",合计"),
        (",{g} Ergebnis,{x},{y}", ",Gesamtergebnis"),
        (",Total {g},{x},{y}", ",Total général"),
        (",Total,{x},{y}", ",Total"),
        ("Total,{g},{x},{y}", "Sum,"),
        (",Subtotal,,{y}", ",TOTAL"),
        (",{g} Average,7,15", ",Grand Average"),
    ],
)
def test_subtotals_in_any_column(total, grand, read, said):
    table = read(grouped(total, grand))
    assert list(table.column("x").values) == X
    assert table.column("shop").levels == ("North", "South")
    assert "totals or footnotes: line 6, 11, 12." in said(table)


def test_subtotals_above_their_groups_and_under_numbers(read):
    above = "c,x\nTotal,16\na,3\nb,8\nc,5\nTotal,19\na,12\nb,7\n"
    assert list(read(above).column("x").values) == X[:5]
    years = "year,x\n2020,3\n2020,8\n2020 Total,11\n2021,5\n2021 Total,5\n"
    assert list(read(years).column("x").values) == X[:3]


@pytest.mark.parametrize(
    "names",
    ["Kix|Total Corn Flakes|Total Raisin Bran|Trix|Life", "Total|Part|Total|Part|Part",
     "Ant|Menu|Menu total|Mend|Zoo", "Recall|Recall|Up|Total Recall|Zoo",
     "Little|Little|Rex|Little Max|Tom",
     "Grand Rapids|Leeds|Grand Forks|York|Bath", "Good|Below Average|Average|Poor|Above Average"],
)  # fmt: skip
def test_a_name_with_the_word_total_is_data(names, read):
    assert len(column_of(read, names).values) == 5


@pytest.mark.parametrize(
    ("cells", "code"),
    [
        ("315.7|317.4|-99.99|315.8|416.1", "-99.99"),
        ("120|4800|-999|35|0", "-999"),
        ("-12|31|-9999|8|19", "-9999"),
        ("34|51|999|19|78|999", "999"),
        ("1|5|99|3|2|99", "99"),
        ("1,5|2,5|-99,9|3,5|7", "-99.9"),
    ],
)
def test_a_clear_code_is_missing(cells, code, read):
    column = column_of(read, cells)
    assert np.isnan(column.values[2])
    assert column.notation.missing_codes == (code,)
    assert not column_of(read, cells, missing_codes=()).missing


@pytest.mark.parametrize(
    "cells",
    ["3|5|4000|8|2", "450|999|620|300|780", "-99|-80|-20|14|60", "12|15|99|11|17",
     "9|19|99|29|99|9", "-1|0|1|-1|1|0"],
)  # fmt: skip
def test_an_ordinary_outlier_stays(cells, read):
    assert not column_of(read, cells).missing


def test_a_code_that_recurs_across_columns(read, said):
    lines = [f"{x / 2},{x - 6},{600 + 90 * x}" for x in X]
    table = read("\n".join(["co,t,ozone", *lines, "-200,-200,700", "-200,-200,-200", "2,3,800"]))
    assert [column.missing for column in table.columns] == [2, 2, 1]
    assert "In “co”, -200 was taken as a code for a missing value: line 10, 11." in said(table)
    assert table.read_as.missing_codes == ("-200",)


def test_given_codes_replace_the_detected_ones(read, shown):
    table = read(
        "c,x\na,1\nx,-7.0\nb,refused\na,-999\nb,2\nb,3", missing_codes=("-7", "x", "refused")
    )
    assert shown(table) == {"c": "a||b|a|b|b", "x": "1|||-999|2|3"}


@pytest.mark.parametrize(
    ("header", "form"),
    [
        ("sample,410,520", "s{i},0.{x},0.{y}"),
        ("400.5,401.0,401.5", "0.{x},0.{y},1.{x}"),
        ("1850,1900,1910", "{x},{y},{i}"),
        ("land,2020,2021", "c{i},{x}00,{y}00"),
        ("day,0,6,12,18", "2024-01-0{i},{x},{y},{i},{x}"),
        ("1,2,3,4,5,6", "{x},{y},{i},{x},{y},4"),
        ("520,410,630", "0.{x},0.{y},0.{i}"),
        ("t,10,20,50", "{i},{x}.5,{y}.5,0.{x}"),
        ("day,9:00,12:00", "2024-01-0{i},{x},{y}"),
    ],
)
def test_names_may_be_numbers(header, form, read, said):
    table = read(f"{header}\n{rows(form)}")
    assert (list(table.by_name), table.rows) == (header.split(","), 8)
    assert "line 1 were read as names" in said(table)


@pytest.mark.parametrize("first", ["1,2,3", "0,0,0", "1950,2000,7", "900,90,40", "China,1400,9600"])
def test_a_first_row_of_data_is_no_header(first, read, said):
    table = read(first + "\n" + rows("c{i},{x},{y}" if "China" in first else "{x},{y},{i}"))
    assert table.rows == 9
    assert "no header" in said(table)


@pytest.mark.parametrize(
    "more",
    [
        "Who answered,Hours spent reading each week,Points\n",
        'Name,Hours read,Final score\n{"ImportId":"a"},{"ImportId":"b"},{"ImportId":"c"}\n',
        "Pupil's name,Hours read,Score\nid,h,pts\n",
        "姓名,每周阅读时间,期末成绩\n",
    ],
)
def test_descriptions_do_not_replace_the_names(more, read):
    table = read("who,Q1,Q2\n" + more + rows("p{i},{x},{y}"))
    assert (list(table.by_name), table.rows) == (["who", "Q1", "Q2"], 8)


@pytest.mark.parametrize(
    "comment", ["in watts", "measured in watts", "Roof sensor readings", "a b end."]
)
def test_a_remark_is_no_header(comment, read):
    assert not read(f"# {comment}\n" + rows("{i} {x} {y}")).has_header


def test_names_from_a_comment_are_reported(read, said):
    assert "comment on line 1" in said(read("# n x y\n" + rows("{i} {x} {y}")))


@pytest.mark.parametrize(
    "form", ["{i},{x},{y}", '"{i}",{x},{y}', '"{y}",{x}.0,{y}', "r{i},{x},{y}"]
)
def test_a_header_one_name_short(form, read, said):
    table = read("x,y\n" + rows(form))
    assert list(table.column("x").values) == X
    assert "one name short" in said(table)


def test_r_writes_quoted_row_names_and_single_blanks(read):
    assert list(read('"x" "y"\n' + rows('"{i}" {x} {y}')).column("x").values) == X


def test_a_lone_year_may_be_a_name(read):
    assert list(read("land,2020\n" + rows("c{i},{x}")).by_name) == ["land", "2020"]


def test_totals_of_groups_at_the_end(read):
    assert read("c,x\nN,3\nS,8\nN,5\nS,12\nN Total,8\nS Total,20\n").rows == 4


def test_codes_beside_each_other_and_once_in_each_column(read):
    table = read("x,y,z\n" + rows("{x},{y},{i}") + "-200,3,-999\n4,-200,-888\n4,5,-888\n")
    assert [column.missing for column in table.columns] == [1, 1, 3]


def test_a_nearly_empty_last_column_is_not_the_target(read):
    table = read("c,y,serial\na,1,555\nb,2,17\n" + rows("a,{y}") + rows("b,{x}"))
    assert table.column("serial").unticked_because is reasons.MOSTLY_EMPTY


def test_bands_are_not_negative(read):
    assert column_of(read, "20-|30-|40-|20-|70+").levels == ("20-", "30-", "40-", "70+")
    assert column_of(read, "0|1-|5-|10-|1-").kind == "category"
    assert list(column_of(read, "12,50-|3,00-|8,25").values) == [-12.5, -3, 8.25]


@pytest.mark.parametrize("code", ["PC {}", "{}B", "a{}", "A/5 {}"])
def test_codes_with_letters_are_text(code, read):
    cells = [code.format(i) if i % 4 == 0 else str(i * 37) for i in range(1, 41)]
    assert column_of(read, "|".join(cells)).kind == "category"


def test_many_stray_words_leave_a_number(read):
    cells = [f"about {i}" if i % 4 == 0 else str(i * 37) for i in range(1, 41)]
    assert column_of(read, "|".join(cells)).missing == 10


@pytest.mark.parametrize(
    "lines",
    [
        'N,a,3|",b,8|S,b,5|",a,12|S,a,7',
        'N,a,3|N,b,8|S,",5|S,a,12|S,a,7',
        'N,a,3|N,b,8|S,b,5|S,a,12|",",7',
    ],
)
def test_a_ditto_mark_is_the_cell_above(lines, read, shown, said):
    table = read("p,q,x\n" + lines.replace("|", "\n"))
    assert shown(table) == {"p": "N|N|S|S|S", "q": "a|b|b|a|a", "x": "3|8|5|12|7"}
    assert "ditto" in said(table)


def test_a_quote_that_closes_a_cell_is_no_ditto_mark(read, shown):
    assert shown(read('c,x\n"a, b\n",1\n"d\n\n",2\n')) == {"c": "a, b|d", "x": "1|2"}


def test_digits_and_blanks_in_a_category_do_not_mislead_about_the_separator(read):
    assert list(read("n,class,age\n" + rows("{i},1st class,adults")).by_name) == [
        "n",
        "class",
        "age",
    ]


def test_stray_quotes_around_rows_are_named(read):
    with pytest.raises(InputError, match="lines 3 to 5"):
        read('c,x\na,1\n"b,2\nc,3\nd",4\ne,5\n')
    assert read('x,address\n1,"High St\nLeeds, UK"\n2,"\nYork"\n3,b\n').rows == 3


@pytest.mark.parametrize(
    ("cells", "seconds"),
    [
        ("10:00:30|4:55:00|0:00:01.5", [36030, 17700, 1.5]),
        ("1:30|12:05|58.3", [90, 725, 58.3]),
        ("59:30|1:02:10", [3570, 3730]),
        ("10:00:30|10:01|10:01:30", [36030, 36060, 36090]),
        ("12:15 AM|1:30 pm", [900, 48600]),
    ],
)
def test_times_are_seconds(cells, seconds, read):
    assert list(column_of(read, cells).values) == seconds


def test_timestamps_without_leading_zeros(read):
    column = column_of(read, "2024-1-5 9:5:3|2024-1-15 10:30:0")
    assert list(map(column.show, column.values)) == ["2024-01-05 09:05:03", "2024-01-15 10:30:00"]


@pytest.mark.parametrize("character", "\x00\x02\x0b\x0c\x1a\x1b\x7f")
def test_a_stray_control_character(character, read):
    table = read(f"c,x,y\na{character}b,1,2\n" + rows("c,{x},{y}"))
    assert list(table.column("x").values) == [1, *X]


def test_a_cell_of_very_many_blanks(read):
    table = read(f"c,x,y\na,1{' ' * 200_000}!,2\n{' ' * 200_000}b!,2,3\n" + rows("c,{x},{y}"))
    assert table.column("x").missing == 1


def test_a_date_is_ticked_if_it_is_the_only_feature(read):
    assert read("id,day,y\n" + rows("{i},2024-03-0{i},{y}")).columns[1].unticked_because is None
    beside = read("day,x,y\n" + rows("2024-03-0{i},{x},{y}"))
    assert beside.columns[0].unticked_because is reasons.DATE


@pytest.mark.parametrize(
    "cells", ["NA|NA|Gd|NA|NA|NA|NA|NA", "NA|Ex|Gd|NA|Fa|NA|NA|NA", "7|||||||"]
)
def test_a_few_values_among_gaps_are_mostly_empty(cells, read):
    lines = map(",".join, zip(cells.split("|"), rows("{x},{y}").split(), strict=True))
    assert read("pool,x,y\n" + "\n".join(lines)).columns[0].unticked_because is reasons.MOSTLY_EMPTY


@pytest.fixture
def sheet(tmp_path):
    """Saves the rows after `change` has had the sheet."""

    def save(rows, change=lambda _: None):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        change(book.active)
        book.save(tmp_path / "book.xlsx")
        return tmp_path / "book.xlsx"

    return save


def test_hidden_rows_and_bare_formulas_are_reported(sheet, said):
    def hide(cells):
        cells.row_dimensions[3].hidden = True

    table = read_table(sheet([["x", "y"], [1, 3], [2, 5], [3, "=1+2*A4"], [4, 9]], hide))
    assert "Hidden rows were read too: row 3." in said(table)
    assert "no stored value are missing: B4." in said(table)


def test_time_cells_are_seconds(sheet):
    cells = [[datetime.time(10, 0, 30), datetime.timedelta(hours=26, seconds=1.5)]] * 2
    table = read_table(sheet([["at", "took"], *cells]))
    assert [column.values[0] for column in table.columns] == [36030, 93601.5]


@pytest.mark.parametrize("number", ["-1e15", "-800000", "1e29"])
@pytest.mark.parametrize("cell", [datetime.date(2024, 1, 31), datetime.timedelta(days=45322)])
def test_a_date_cell_out_of_range_is_no_crash(number, cell, sheet, tmp_path):
    with (
        zipfile.ZipFile(sheet([["d", "y"], [cell, 1], [None, 2]])) as good,
        zipfile.ZipFile(tmp_path / "odd.xlsx", "w") as odd,
    ):
        for name in good.namelist():
            odd.writestr(name, good.read(name).replace(b">45322<", f">{number}<".encode()))
    try:
        assert list(read_table(tmp_path / "odd.xlsx").column("y").values) == [1, 2]
    except InputError as error:
        assert "out of range" in str(error)
