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
    return list(map(as_text_cell, cells)) if has_formula("\0".join(cells)) else cells


def has_formula(joined: str) -> bool:
    """Whether any of the cells, joined by NULs, starts like a formula."""
    joined = "\0" + joined
    # Cells with no sign, and plain numbers, are usual and quicker to recognise than to search.
    unsigned = joined.replace("\0-", "").encode("ascii", "replace")
    if not unsigned.translate(None, b"\0.,0123456789"):
        return False
    return any(sign in joined for sign in "=+-@") and _FORMULA.search(joined) is not None
