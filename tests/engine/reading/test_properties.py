import contextlib
import csv
import io

from hypothesis import given, settings
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.data.read_options import Pasted, ReadOptions
from engine.reading.read import read_table
from engine.reading.typed import parse_number

quick = settings(derandomize=True, max_examples=150, deadline=None, database=None)
floats = st.floats(allow_nan=False, allow_infinity=False)
cents = st.integers(-(10**10), 10**10).map(lambda amount: amount / 100)
PIECES = [*',;\t |"#-.%\n\n\n\r', "1", "23", "456", "x", "Total", "NA", "2024-01-31", "é", "$"]


@quick
@given(floats)
def test_any_float_survives_typing(value):
    assert parse_number(repr(value)) == value


@quick
@given(
    rows=st.lists(st.tuples(cents, cents), min_size=1, max_size=5),
    separator=st.sampled_from(",;\t|"),
    marks=st.sampled_from([(",", "."), (".", ","), ("\xa0", ","), ("", "."), ("", ",")]),
    above=st.sampled_from(["", "Results\n", "# exported\n\n"]),
)
def test_any_usual_number_format_gives_the_same_values(rows, separator, marks, above):
    spelling = str.maketrans({",": marks[0], ".": marks[1]})
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)
    writer.writerow(["x", "y"])
    writer.writerows([f"{value:,.2f}".translate(spelling) for value in row] for row in rows)
    table = read_table(Pasted("cells", above + text.getvalue()), ReadOptions(missing_codes=()))
    assert list(zip(table.column("x").values, table.column("y").values, strict=True)) == rows


@quick
@given(st.lists(st.sampled_from(PIECES), max_size=40).map("".join))
def test_any_text_gives_a_sound_table_or_a_message(text):
    with contextlib.suppress(InputError):
        table = read_table(Pasted("cells", text))
        assert len(table.by_name) == len(table.columns)
        assert {len(column.values) for column in table.columns} == {table.rows} != {0}
