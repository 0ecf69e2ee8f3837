"""Encodings, workbooks, limits and files that are no tables."""

import datetime
import subprocess
import sys
import zipfile
from pathlib import Path

import pandas as pd
import pytest
import xlsxwriter

from engine.base.errors import InputError
from engine.data.read_options import ReadOptions
from engine.reading import limits
from engine.reading.read import read_table
from tests.places import ROOT


@pytest.mark.parametrize(
    ("encoding", "name"),
    [
        ("utf-8", "größe"),
        ("utf-8-sig", "größe"),
        ("utf-16", "größe"),
        ("utf-16-be", "area"),
        ("cp1252", "Wohnfläche und Größe"),
        ("gbk", "房屋面积"),
        ("shift_jis", "部屋の面積"),
        ("cp1251", "площадь квартиры"),
    ],
)
def test_encodings(encoding, name, read, shown):
    assert shown(read(f"{name},y\n1,2\n3,4\n".encode(encoding))) == {name: "1|3", "y": "2|4"}


def test_an_accent_far_down_the_file(read):
    table = read("town,y\n" + "Bonn,1\n" * 20_000 + "Köln,2\n")
    assert table.columns[0].levels == ("Bonn", "Köln")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_wrong_encoding_names_the_option(encoding, read):
    with pytest.raises(InputError, match="--encoding"):
        read("größe,y\n1,2\n".encode("cp1252"), encoding=encoding)


@pytest.fixture
def book(tmp_path):
    def write(sheets, corner=(0, 0)):
        path = tmp_path / "book.xlsx"
        with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as workbook:
            for name, rows in sheets.items():
                sheet = workbook.add_worksheet(name)
                for number, row in enumerate(rows, corner[0]):
                    sheet.write_row(number, corner[1], row)
        return path

    return write


def test_the_data_sheet_is_found_behind_a_cover(book, shown):
    rows = [["Survey"], [], ["day", "ok", "y"], [datetime.date(2024, 1, 31), True, 1.234]]
    path = book({"Notes": [["Read me"], ["first"]], "Data": rows}, corner=(1, 2))
    table = read_table(path)
    assert shown(table) == {"day": "2024-01-31", "ok": "true", "y": "1.234"}
    assert (table.sheets, table.read_as.sheet) == (("Notes", "Data"), "Data")
    assert table.read_as.header_row == 4
    assert shown(read_table(path, ReadOptions(sheet="notes"))) == {"Read me": "first"}
    assert shown(read_table(path, ReadOptions(cell_range="E4:E5"))) == {"y": "1.234"}
    with pytest.raises(InputError, match="The sheets are “Notes”, “Data”"):
        read_table(path, ReadOptions(sheet="Sheet9"))


def test_stored_numbers_are_not_taken_for_thousands(book, shown):
    path = book({"S": [["x", "y"], [1.234, "1,5"], ["2,5", "1.234"]]})
    assert shown(read_table(path)) == {"x": "1.234|2.5", "y": "1.5|1234"}


def test_a_long_sheet(book, small_chunks, said):
    rows = [[i / 8, "ab"[i % 2], "ask" if i == 200 else i] for i in range(400)]
    table = read_table(book({"S": [["x", "c", "y"], *rows, ["Total", None, 79_600]]}))
    assert list(table.columns[0].values) == [row[0] for row in rows]
    assert "“ask” on line 202" in said(table)


def test_a_merged_cell_holds_for_all_its_rows(tmp_path, shown):
    with xlsxwriter.Workbook(tmp_path / "merged.xlsx") as workbook:
        sheet = workbook.add_worksheet()
        sheet.write_column("B1", ["town", "", "", "York"])
        sheet.write_column("C1", ["y", 1, 2, 4])
        sheet.merge_range("B2:B3", "Bath")
    assert shown(read_table(tmp_path / "merged.xlsx"))["town"] == "Bath|Bath|York"


def test_ods_and_lying_extensions(tmp_path, save, shown):
    pd.DataFrame({"x": [1.5, 3], "y": [2, 4]}).to_excel(
        tmp_path / "t.ods", index=False, engine="odf"
    )
    for path in (save((tmp_path / "t.ods").read_bytes()), save("x\ty\n1.5\t2\n3\t4", "t.xls")):
        assert shown(read_table(path)) == {"x": "1.5|3", "y": "2|4"}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (bytes(range(256)) * 4, "neither text nor"),
        (b"PK\x03\x04 cut short", "damaged"),
        (b"\xd0\xcf\x11\xe0 cut short", "damaged"),
        (b"<html><table><tr><td>1", "web page"),
        (b'[{"x": 1},\n{"x": 2}]', "JSON"),
    ],
)
def test_files_that_are_no_tables(content, cause, read):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_paths_that_are_no_files(tmp_path):
    with pytest.raises(InputError, match="folder"):
        read_table(tmp_path)
    with pytest.raises(InputError, match="There is no file"):
        read_table(tmp_path / "absent.csv")


def test_an_unreadable_file(save, monkeypatch):
    path = save("x\n1")

    def deny(*_, **__):
        raise PermissionError(13, "Permission denied")

    monkeypatch.setattr(Path, "open", deny)
    with pytest.raises(InputError, match="could not be read: Permission denied"):
        read_table(path)


def test_too_many_cells_are_refused_early(save, small_chunks, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CELLS", 10_000)
    shares = []
    with pytest.raises(InputError, match="limit is 10,000 cells"):
        read_table(save("x,y\n" + "1,2\n" * 50_000), progress=lambda _, share: shares.append(share))
    assert max(share or 0 for share in shares) < 0.2


def test_too_many_columns(read):
    with pytest.raises(InputError, match="20,001 columns"):
        read(",".join("1" * 20_001))


def test_a_workbook_that_unpacks_too_far(book, monkeypatch):
    path = book({"S": [["x"], [1]]})
    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings2.xml", " " * 3_000_000)
    monkeypatch.setattr(limits, "MAX_UNPACKED_BYTES", 2_000_000)
    with pytest.raises(InputError, match="unpacks to 3 MB"):
        read_table(path)


def test_a_cell_in_the_far_corner_counts_only_if_it_is_filled(tmp_path):
    for name, value in (("filled.xlsx", 1), ("formatted.xlsx", None)):
        with xlsxwriter.Workbook(tmp_path / name) as workbook:
            sheet = workbook.add_worksheet()
            sheet.write_column("A1", ["x", 1, 2])
            sheet.write("XFD1048576", value, workbook.add_format({"bold": True}))
    with pytest.raises(InputError, match="1,048,576 rows by 16,384 columns"):
        read_table(tmp_path / "filled.xlsx")
    assert read_table(tmp_path / "formatted.xlsx").rows == 2


def test_small_text_files_need_no_heavy_library(save):
    script = (
        "import sys, pathlib; from engine.reading.read import read_table;"
        "assert 'chardet' not in sys.modules; read_table(pathlib.Path(sys.argv[1]));"
        "print({'pandas', 'python_calamine'} & set(sys.modules))"
    )
    command = [sys.executable, "-c", script, save("x,y\n1,2")]
    result = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert result.stdout.strip() == "set()", result.stderr


@pytest.mark.parametrize("spelling", ["£{}", "¥{}", "{} €", "{} m²"])
@pytest.mark.parametrize("rows", [2, 30])
def test_a_unit_is_the_only_hint_of_the_encoding(spelling, rows, read):
    text = "x,y\n" + "".join(f"{i},{spelling.format(i * 37)}\n" for i in range(rows))
    assert list(read(text.encode("cp1252")).column("y").values) == [i * 37 for i in range(rows)]
