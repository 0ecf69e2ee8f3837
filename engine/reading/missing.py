"""The ways in which people and programs write that a value is missing."""

import re

_SPELLED = (
    "? ?? ??? - -- --- – — − . .. ... … \\n na n/a n.a. n.a n/d n.d. k.a. nan -nan nat <na> null"
)
MISSING_MARKERS = frozenset(["", "(null)", "(blank)", *_SPELLED.split()])
# Among numbers these are missing too, but in a category each may be a real answer.
_MARKERS_AMONG_NUMBERS = frozenset({"none", "nil", "missing", "unknown"})
_SPREADSHEET_ERROR = re.compile(
    r"#(n/a|n/?[vd]|н/д|¡?[^\W\d][\w/]*[!?]|¿\w+\?|getting_data|#{2,})|err:\d{3}"
)


def is_missing(cell: str) -> bool:
    cell = cell.strip().lower()
    return cell in MISSING_MARKERS or _SPREADSHEET_ERROR.fullmatch(cell) is not None


def is_missing_value(cell: str) -> bool:
    """Whether a cell is missing in a column of numbers or dates."""
    return is_missing(cell) or cell.strip().lower() in _MARKERS_AMONG_NUMBERS
