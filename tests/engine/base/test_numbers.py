"""Numbers written for people."""

import pytest

from engine.base.numbers import show_r2


@pytest.mark.parametrize(
    ("value", "text"),
    [(0.94472, "0.9447"), (0.99999, "0.99999"), (0.99999987, "0.99999987"), (1 - 1e-15, "1")],
)
def test_r2_reads_as_1_only_for_a_perfect_fit(value, text):
    assert show_r2(value) == text
