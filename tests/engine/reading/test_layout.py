"""The same small table, saved in the ways that people and programs save it."""

import pytest

from engine.base.errors import InputError
from engine.reading.read import read_table

SAME_TABLE = {
    "clean": "x,y\n1.5,2\n3,4\n5,7\n",
    "no final line end": "x,y\n1.5,2\n3,4\n5,7",
    "CRLF": "x,y\r\n1.5,2\r\n3,4\r\n5,7\r\n",
    "CR": "x,y\r1.5,2\r3,4\r5,7\r",
    "doubled CR": "x,y\r\r\n1.5,2\r\r\n3,4\r\r\n5,7\r\r\n",
    "semicolons": "x;y\n1,5;2\n3;4\n5;7\n",
    "tabs": "x\ty\n1.5\t2\n3\t4\n5\t7\n",
    "aligned": "   x   y\n 1.5   2\n   3\t4\n   5   7  \n",
    "aligned with decimal commas": "x y\n1,5 2\n3,0 4\n5,0 7\n",
    "Markdown": "```\n| x | y |\n|---|---|\n| 1.5 | 2 |\n| 3 | 4 |\n| 5 | 7 |\n```\n",
    "declared separator": "sep=:\nx:y\n1.5:2\n3:4\n5:7\n",
    "quoted and padded": '"x ", "y"\n"1.5", "2"\n 3 , 4\n5,7\n',
    "trailing separators": "x,y\n1.5,2,\n3,4,\n5,7,\n,,\n",
    "empty rows": "\n\nx,y\n\n1.5,2\n  \n3,4\n,\n5,7\n\n",
    "title": "Table 1\nx,y\n1.5,2\n3,4\n5,7\n",
    "padded title": "Report,,\n,,\nx,y,\n1.5,2,\n3,4,\n5,7,\n",
    "title with another separator": "Sales, by region\nx;y\n1,5;2\n3;4\n5;7\n",
    "title over aligned text": "My table of data\nx y\n1.5 2\n3 4\n5 7\n",
    "sizes above the header": "3,2\nx,y\n1.5,2\n3,4\n5,7\n",
    "export details": "Exported,2024-01-01\nRows,3\n\nx,y\n1.5,2\n3,4\n5,7\n",
    "details with no gap": "Exported,2024-01-01\nRows,3\nx,y\n1.5,2\n3,4\n5,7\n",
    "group names": "Inputs,Outputs\nx,y\n1.5,2\n3,4\n5,7\n",
    "units row": "x,y\nm2,USD\n1.5,2\n3,4\n5,7\n",
    "dashes for units": "x,y\n-,-\n1.5,2\n3,4\n5,7\n",
    "comments": '# a 5" pipe\nx,y\n1.5,2\n# checked, twice\n3,4 # late\n5,7\n',
    "header in a comment": "# x y\n1.5 2\n3 4\n5 7\n",
    "repeated header": "x,y\n1.5,2\nx,y\n3,4\n5,7\n",
    "totals": "x,y\n1.5,2\n3,4\nSubtotal,6\n5,7\nTotal,13\n",
    "total without a label": "x,y\n1.5,2\n3,4\n5,7\n,13\n",
    "a long footer": "x,y\n1.5,2\n3,4\n5,7\nSum,13\nMean,4.3\nMax,7\nProvisional\n",
    "footnotes": "x,y\n1.5,2\n3,4\n5,7\n\nSource: a survey, Leeds, 2020\nProvisional\n",
}


@pytest.mark.parametrize("text", SAME_TABLE.values(), ids=SAME_TABLE)
def test_every_form_gives_the_same_table(text, read, shown):
    table = read(text)
    assert shown(table) == {"x": "1.5|3|5", "y": "2|4|7"}


@pytest.mark.parametrize("text", SAME_TABLE.values(), ids=SAME_TABLE)
def test_what_was_detected_reads_the_same_when_given(text, save, shown):
    table = read_table(save(text))
    assert shown(read_table(save(text), table.read_as)) == shown(table)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1,2\n3,4", {"col1": "1|3", "col2": "2|4"}),
        ("1,,3", {"col1": "1", "col2": "", "col3": "3"}),
        ("red,3", {"col1": "red", "col2": "3"}),
        ("A,1\nB,ask\nC,3", {"col1": "A|B|C", "col2": "1||3"}),
        ("Table 1\n1 2 3\n4 5 6", {"col1": "1|4", "col2": "2|5", "col3": "3|6"}),
        (
            "2,2,first\n1,2,3,4\n5,6,7,8",
            {"col1": "1|5", "col2": "2|6", "col3": "3|7", "col4": "4|8"},
        ),
        ("In,Out\nc,y\nA,1\nB,2\nA,3\nB,4", {"c": "A|B|A|B", "y": "1|2|3|4"}),
        ("c,y\nA,ask\nB,2\nC,3", {"c": "A|B|C", "y": "|2|3"}),
        ("a,b\nred,big", {"a": "red", "b": "big"}),
        ("area\n100\n\n200\n\n", {"area": "100||200"}),
        ("area\n1,5\n2,5", {"area": "1.5|2.5"}),
        ("Area, m2\n100\n200", {"Area, m2": "100|200"}),
        ("home town\nNew York\nLos Angeles", {"home town": "New York|Los Angeles"}),
        ("x,x,,x_2\n1,2,3,4", {"x": "1", "x_3": "2", "col3": "3", "x_2": "4"}),
        ("% fat,1st\n1,2\n3,4", {"% fat": "1|3", "1st": "2|4"}),
        ("land,2019,2020\nA,1,2\nB,3,5", {"land": "A|B", "2019": "1|3", "2020": "2|5"}),
        ("0,1,2\n.5,.5,.5\n.1,.2,.3", {"0": "0.5|0.1", "1": "0.5|0.2", "2": "0.5|0.3"}),
        ('x y\n"1" 2 3\n"2" 4 5', {"col1": "1|2", "x": "2|4", "y": "3|5"}),
        ("n,Size,,y\n,wide,high,\nA,1,2,3", {"n": "A", "wide": "1", "high": "2", "y": "3"}),
        ("x   y   z\n1   2   3\n4       6", {"x": "1|4", "y": "2|", "z": "3|6"}),
        ("town      y\nNew York  8\nBoston    7", {"town": "New York|Boston", "y": "8|7"}),
        ('n,y\n"a\nb",1\n5" pipe,2', {"n": 'a b|5" pipe', "y": "1|2"}),
        ("c,y\n#f00,1\n#0f0,2", {"c": "#f00|#0f0", "y": "1|2"}),
        ("x,y\n1,2\n2,4\n3,6", {"x": "1|2|3", "y": "2|4|6"}),
        ("q,y\nGood,2\nPoor,4\nAverage,7", {"q": "Good|Poor|Average", "y": "2|4|7"}),
        ("q,y\nA,2\nB,4\nC,9\nTotal,15\nMean,5", {"q": "A|B|C", "y": "2|4|9"}),
    ],
)
def test_names_and_rows(text, expected, read, shown):
    assert shown(read(text)) == expected


def test_skipped_lines_are_reported(read, said):
    table = read("Title\n\nx,y\n1,2\n# odd\n3,4\nTotal,6\n")
    assert table.read_as.header_row == 3
    assert "comments: line 1, 5." in said(table)
    assert "footnotes: line 7." in said(table)


def test_overrides(read, shown):
    assert shown(read("1,2\n3,4", header_row=1)) == {"1": "3", "2": "4"}
    assert shown(read("a,b\nc,d", header_row=0)) == {"col1": "a|c", "col2": "b|d"}
    assert shown(read("x:y\n1:2", separator=":")) == {"x": "1", "y": "2"}
    assert shown(read("a,b,c\n1,2,3\n4,5,6", cell_range="B1:C2")) == {"b": "2", "c": "3"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n1,5,2,5\n2,5,3,5", "has 2 names, but the rows have 4 cells"),
        ("x,y\n1,2\n3,4,5\n6,7", "Line 3 has 3 cells"),
        ("x y z\n1 2 3\n4 6\n7 8 9", "Line 3 has 2 cells"),
        ('n,y\n"a,1\nc,2', "Line 2 opens a quotation mark"),
        ("x,y\n1,2\n3,4\n\na,b\n5,6\n7,8", "second table starts on line 5"),
        ("x,y\n", "no rows of data"),
        ("\n \n", "no rows of data"),
    ],
)
def test_a_table_that_cannot_be_trusted_is_refused(text, cause, read):
    with pytest.raises(InputError, match=cause):
        read(text)
