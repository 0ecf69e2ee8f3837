"""The fast path must give what the careful one gives, wherever in the file the oddity is."""

import threading

import numpy as np
import pytest

from engine.base.errors import Cancelled, InputError
from engine.data.read_options import Pasted
from engine.reading import category_columns
from engine.reading.read import read_table

ROWS = [f"{i}.5,{'abc'[i % 3]},{i * 7 % 11}" for i in range(600)]


def with_line(line: str) -> str:
    return "\n".join(["x,c,y", *ROWS[:300], line, *ROWS[300:], "Total,,1"]) + "\n"


@pytest.mark.parametrize(
    "text",
    [
        *map(with_line, ["", "  ", ",,", "# note", "#note,a,b", "x,c,y", "?,?,?", "---,---,---"]),
        *map(with_line, ["ask,a,1", "1,NA,", "1,None,n.a.", "1,a", "1,a,2,,", "$3,a,TRUE"]),
        *map(
            with_line,
            ['1,"a\nb",2', '1,5" a,2', '"1,234",a,2', "Subtotal,,5", "1, a ,1" + "0" * 25],
        ),
        with_line('1,"' + "a\n" * 900 + '",2'),
        with_line("").replace(",", ";").replace(".", ","),
        with_line("?,a,?").replace(",", "  ").removesuffix("Total    1\n"),
        with_line("1,a,2").replace("\n", "\r\n"),
        with_line("1,a,2").replace("\n", "\r\r\n"),
        "x,y\n" + '"1,5",2\n3,"4,25"\n5,6\n' * 300,
        "x\n" + "1\n\n2\n" * 500 + "\n" * 50,
        "x,y\n" + "1,2\n" * 100 + "1,red\n2,blue\n" * 300,
        "x,y\n" + "1,ask\n" * 40 + "".join(f"1,{i}\n" for i in range(900)),
        "x,y\n" + "1,\n" * 100 + "1,2024-01-31\n" * 300,
        "x;y\n" + "1;2\n" * 100 + "1.234;2\n" * 300 + "1;2,5\n" + "1;2\n" * 300,
        "x;y\n" + "1,5;2\n" * 100 + "2,5;1.000\n" * 300 + "1;2\n" * 300,
        "x\ty\n" + "1,234\t2\n" * 100 + "1,234\t2.5\n" * 300 + "1,234\t2\n" * 300,
    ],
    ids=lambda text: "",
)
def test_chunks_change_nothing(text, request, shown, said):
    source = Pasted("cells", text)
    whole = read_table(source)
    request.getfixturevalue("small_chunks")
    chunked = read_table(source)
    assert shown(chunked) == shown(whole)
    assert said(chunked) == said(whole)


@pytest.mark.parametrize("separator", [",", "  "])
@pytest.mark.parametrize("cell_range", [None, "A1:C999", "B:C", "A1:B500", "C:F"])
def test_comments_and_ranges_change_nothing(separator, cell_range, read, request, shown, said):
    asides = ["# a, b", '# 5" of rain', "// c", "% d", "#N/A,a,1", "#7,b,2"]
    lines = [f"{row}\n{asides[i // 50 % 6]}" if i % 50 == 49 else row for i, row in enumerate(ROWS)]
    text = "\n".join(["x,c,y", *lines]).replace(",", separator)
    whole = read(text, cell_range=cell_range)
    request.getfixturevalue("small_chunks")
    chunked = read(text, cell_range=cell_range)
    assert (shown(chunked), said(chunked)) == (shown(whole), said(whole))


def test_a_long_row_deep_in_the_file_is_named(read, small_chunks):
    with pytest.raises(InputError, match="Line 302 has 4 cells"):
        read(with_line("1,a,2,5"))


def test_infinity_is_missing(read, small_chunks, said):
    table = read(with_line("inf,a,1"))
    assert table.columns[0].missing == 1
    assert "“inf” on line 302" in said(table)


def test_every_digit_survives(read, small_chunks):
    values = np.random.default_rng(0).lognormal(0, 20, (300, 2))
    table = read("".join(f"{x!r},{y!r}\n" for x, y in values.tolist()))
    assert np.array_equal([column.values for column in table.columns], values.T)


def test_very_many_texts_are_sorted(read, monkeypatch, shown):
    monkeypatch.setattr(category_columns, "_MOST_TIDIED", 2)
    table = read("c,y\npear,1\nfig ,2\nNA,3\napple,4\nfig,5")
    assert table.columns[0].levels == ("apple", "fig", "pear")
    assert shown(table)["c"] == "pear|fig||apple|fig"


def test_cancelling_leaves_no_thread(save, small_chunks):
    def cancel_halfway(_activity, share):
        if share and share > 0.5:
            raise Cancelled

    threads = threading.active_count()
    with pytest.raises(Cancelled):
        read_table(save(with_line("") * 20), progress=cancel_halfway)
    assert threading.active_count() == threads


def test_a_range_opens_part_of_a_file_that_is_too_large(read, small_chunks, monkeypatch):
    monkeypatch.setattr("engine.reading.limits.MAX_CELLS", 4000)
    text = "\n".join(["x,c,y", *ROWS * 10])
    with pytest.raises(InputError, match="limit"):
        read(text)
    assert read(text, cell_range="A1:C1001").rows == 1000
