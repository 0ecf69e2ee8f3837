"""Which columns the parser may convert to numbers by itself, judged by the first rows."""

import re
from collections import Counter

from engine.data.read_options import DecimalMark, ReadOptions
from engine.reading.evidence import commonest, unanimous
from engine.reading.layout import Layout
from engine.reading.looks import is_remark, is_summary, same_digits
from engine.reading.missing import is_missing_value
from engine.reading.numerals import spell_number
from engine.reading.rows import PlainColumns, Row

# A leading zero, as in 007, suggests a code, whose spelling must be kept.
_PLAIN = re.compile(r"[+-]?(?!0\d)(\d+[.,]?\d*|[.,]\d+)([eE][+-]?\d+)?")


def find_plain_columns(
    head: list[Row],
    layout: Layout,
    options: ReadOptions,
    as_text: set[int],
    remembered: dict[int, DecimalMark | None],
) -> PlainColumns:
    """`remembered` has a model's decimal mark for each of its inputs, by place."""
    rows = [
        cells
        for line, cells in head[:300]
        if line >= layout.first_line and not is_remark(cells) and not is_summary(cells)
    ]
    found = {}
    for place in set(range(layout.width)) - as_text:
        marks = _marks([cells[place] for cells in rows if place < len(cells)])
        if marks is not None:
            found[place] = marks
    votes = Counter(mark for marks in found.values() for mark in marks if mark)
    mark = options.decimal or commonest(votes)
    if not mark and not votes and options.separator == "," and layout.width > 1:
        mark = "."
    is_agreed = unanimous({mark, *votes}) is not None

    def is_plain(place: int, marks: Counter[DecimalMark | None]) -> bool:
        if options.decimal or mark is None or marks[mark] > marks[None]:
            return True
        return (is_agreed or mark in marks) and remembered.get(place) in (None, mark)

    places = frozenset(place for place, marks in found.items() if is_plain(place, marks))
    return PlainColumns(places, mark, frozenset(p for p in places if mark and mark in found[p]))


def _marks(cells: list[str]) -> Counter[DecimalMark | None] | None:
    """How many cells prove each mark, and under None, read two ways. None if any is not plain."""
    marks: Counter[DecimalMark | None] = Counter()
    for text, count in Counter(same_digits(cell.strip()) for cell in cells).items():
        if is_missing_value(text):
            continue
        if not _PLAIN.fullmatch(text) or not (numeral := spell_number(text)):
            return None
        if numeral.mark:
            marks[numeral.mark if numeral.sure else None] += count
    return marks
