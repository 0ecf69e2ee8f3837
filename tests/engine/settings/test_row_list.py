"""Lists of rows."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.settings.row_list import parse_rows, rows_text


def test_rows_count_from_1():
    assert parse_rows("9 - 12, 5") == (4, 8, 9, 10, 11)
    assert rows_text((4, 8, 9, 10, 11)) == "5,9-12"


@given(st.sets(st.integers(0, 30)))
def test_any_rows_survive_being_written_out(rows):
    assert parse_rows(rows_text(rows)) == tuple(sorted(rows))


@pytest.mark.parametrize("text", ["0", "-3", "5-2", "x", "1.5", "1-999999999999"])
def test_bad_rows_are_refused(text):
    with pytest.raises(InputError, match=r"count from 1|At most"):
        parse_rows(text)
