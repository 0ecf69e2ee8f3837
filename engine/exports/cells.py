"""Keeps a spreadsheet from running someone's text as a formula."""

import re
from collections.abc import Sequence

_SIGNED_NUMBER = r"[+-][$€£¥]?[\d.,]*(?:(?<=[\d.])[eE][+-]?\d+)?%?\s*"  # or a lone sign
# The start of a formula, among cells that each follow a NUL, so one search serves a whole column.
_FORMULA = re.compile(rf"\0\s*(?!{_SIGNED_NUMBER}(?:\0|\Z))[=+\-@]")


def as_text_cell(cell: str) -> str:
    """With an apostrophe in front if it starts like a formula and is not a number."""
    return "'" + cell if _FORMULA.match("\0" + cell) else cell


def text_cells(cells: Sequence[str]) -> Sequence[str]:
    joined = "\0" + "\0".join(cells)
    unsigned = joined.replace("\0-", "").encode("ascii", "replace")
    # A column of plain numbers is usual, and is quicker to recognise than to search.
    if not unsigned.translate(None, b"\0.0123456789") or not _FORMULA.search(joined):
        return cells
    return list(map(as_text_cell, cells))
