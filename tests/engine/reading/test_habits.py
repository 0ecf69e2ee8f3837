"""What particular programs, instruments and typists leave in their files."""

import pytest

from engine.problem.selection import formula_of, target_of
from engine.settings.settings import Settings

POINTS = [(12.5, 3.5), (7.25, 8.5), (30.5, 2.5), (18.5, 9.5), (22.5, 4.5), (9.5, 6.5)]


def lines(*forms: str) -> str:
    """The points, written in each of the forms by turns."""
    return "".join(
        forms[i % len(forms)].format(i=i + 1, x=x, y=y) + "\n" for i, (x, y) in enumerate(POINTS)
    )


HABITS = {
    "tabs as padding": ("x\t\ty\n" + lines("{x}\t{y}", "{x}\t\t{y}"), "x", "y"),
    "a long name above tabs": ("air heat\ty\n" + lines("{x}\t\t{y}"), "air heat", "y"),
    "units after blanks": ("m (g) len [cm]\n" + lines("{x} {y}"), "m (g)", "len [cm]"),
    "MATLAB rows": (lines("{x} {y};"), "col1", "col2"),
    "pandas without names": ("0,1\n" + lines("{x},{y}"), "0", "1"),
    "R without a corner": ("x;y\n" + lines("{i};{x};{y}"), "x", "y"),
    "R with a corner": ("...1,x,y\n" + lines("{i},{x},{y}"), "x", "y"),
    "numbered students": ("Student,x,y\n" + lines("{i},{x},{y}"), "x", "y"),
    "numbered samples last": ("x,y,Sample No.\n" + lines("{x},{y},10{i}"), "x", "y"),
    "compact dates": ("date,x,y\n" + lines("2024010{i},{x},{y}"), "x", "y"),
    "colons after #": ('Plot 7\n"#","x (S/N: 1)","y"\n' + lines("{i},{x},{y}"), "x (S/N: 1)", "y"),
    "units and statistics": (
        "TIMESTAMP,RECORD,x,y\nTS,RN,Volts,Deg C\n,,Min,Avg\n" + lines("2024-01-0{i},{i},{x},{y}"),
        "x",
        "y",
    ),
    "instrument settings": (
        "Separator\tTab\nChannels\t1\t\nSamples\t6\t\nx\ty\tComment\n" + lines("{x}\t{y}"),
        "x",
        "y",
    ),
}


@pytest.mark.parametrize(("text", "x", "y"), HABITS.values(), ids=HABITS)
def test_the_default_fit_has_the_same_points(text, x, y, read):
    table = read(text)
    formula = formula_of(table, Settings())
    used = [table.by_name[name] for name in (*formula.columns, formula.target.column)]
    assert [column.name for column in used] == [x, y]
    assert list(zip(*(column.values for column in used), strict=True)) == POINTS


def test_a_curve_may_start_at_0_1(read):
    assert read("0,1\n0.1,1.1\n0.2,1.2\n0.3,1.4\n0.4,1.5\n").rows == 5


def test_two_tabs_in_a_regular_table_are_a_gap(read, shown):
    assert shown(read("a\tb\tc\n1\t\t3\n4\t5\n7\t8\t9\n"))["b"] == "|5|8"


@pytest.mark.parametrize("cells", [(" $12.50 ", " $-   "), ("12,50 €", " -   € ")])
def test_an_accountants_dash_is_zero(cells, read, shown):
    assert shown(read("x;y\n1;{}\n2;{}\n".format(*cells)))["y"] == "12.5|0"


def test_a_year_that_counts_up_is_not_the_target(read):
    assert target_of(read("y,year\n" + lines("{y},200{i}")), Settings()).name == "y"
    assert target_of(read("x,y\n" + lines("{x},{i}")), Settings()).name == "y"
