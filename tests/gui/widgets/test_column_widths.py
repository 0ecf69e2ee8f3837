from itertools import accumulate

from hypothesis import given
from hypothesis import strategies as st

from gui.widgets.column_widths import shared_widths


def test_names_give_way_so_that_all_numbers_show():
    assert shared_widths([120, 80, 80], [True, False, False], 220, least=[40] * 3) == [60, 80, 80]


@given(st.lists(st.integers(20, 150), min_size=1, max_size=12), st.integers(150, 900))
def test_no_number_is_narrowed_or_cut_by_the_edge(needs, room):
    widths = shared_widths(needs, [False] * len(needs), room, least=[40] * len(needs))
    assert all(width >= need for width, need in zip(widths, needs, strict=True))
    assert min(abs(edge - room) for edge in accumulate(widths)) <= len(needs)
