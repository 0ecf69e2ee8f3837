"""Rows that are not data although they fit the table: subtotals, totals and footnotes."""

import re
from collections import defaultdict
from collections.abc import Iterator
from math import isclose

import numpy as np

from engine.base.arrays import Bools, Floats
from engine.base.progress import Progress
from engine.reading.body import row_texts
from engine.reading.cells import TYPING, Cells
from engine.reading.looks import GRAND, STATISTIC, SUBTOTAL, TOTAL, filled, is_summary, look
from engine.reading.number_columns import NumberColumn
from engine.reading.numerals import plain, spell_number

_SUM = f"{SUBTOTAL}|{TOTAL}"
# “Total”, “North Total”, “北区汇总”, “Total North” and “North Average”, with the group's name.
_LABEL = re.compile(
    rf"(.*?)[ :-]*(?<![a-z](?=[a-z]))(?:{_SUM}):?|(?:{_SUM})[ :-]+(.+)"
    rf"|(.+) (?:{STATISTIC})|(?:{GRAND})"
)
_CERTAIN_LABEL = re.compile(rf".*(?:{SUBTOTAL}).*|(?:{GRAND})(?:{_SUM}|{STATISTIC})?:?")
_ROUNDING = 2e-3  # A total of rounded numbers may be this far from their sum.


def find_totals(columns: list[Cells], valued: frozenset[int], progress: Progress) -> Bools:
    """For each row, whether it is a total or a footnote."""
    lines = columns[0].lines
    labels: dict[tuple[int, str], list[int]] = defaultdict(list)  # their rows, by column and text
    is_labelled, is_total = np.zeros((2, len(lines)), bool)
    for place, cells in enumerate(columns):
        for row in cells.search(f"{_SUM}|{STATISTIC}", progress).tolist():
            if len(label := cells.text(row).lower()) < 80 and _LABEL.fullmatch(label):
                labels[place, label].append(row)
                is_labelled[row] = True
    sums = _Sums(columns, valued, is_labelled)
    for (place, label), rows in labels.items():
        progress(TYPING, None)
        is_total[rows] |= _are_subtotals(label, rows, columns[place], place in valued, sums)
    is_set_apart = False
    for row in range(len(lines) - 1, max(0, len(lines) - 100), -1):
        is_set_apart |= lines[row] - lines[row - 1] > 1 or is_summary(row_texts(columns, row - 1))
        if not is_total[row] and not _is_footer(row, columns, valued, sums, is_set_apart):
            break
        is_total[row] = is_set_apart = True
    return is_total


class _Sums:
    """Sums of runs of rows, leaving out the rows that have a total's label."""

    def __init__(self, columns: list[Cells], valued: frozenset[int], is_labelled: Bools) -> None:
        self._valued = sorted((columns[place] for place in valued), key=lambda c: len(c.texts))
        self._is_labelled = is_labelled
        self._limits = np.concatenate([[-1], np.flatnonzero(is_labelled), [len(is_labelled)]])
        self._readings: dict[Cells, list[tuple[Floats, Floats]]] = {}

    def limits_around(self, row: int) -> list[int]:
        """Where a run may end that starts at a labelled row: at a near label, or an end."""
        place = int(self._limits.searchsorted(row))
        return [*self._limits[[0, place - 1, place + 1, -1]]]

    def matches(
        self, row: int, limits: list[int], rounding: float, parts: int = 1
    ) -> Iterator[bool]:
        """For each number in the row but 0: is `parts` times it the sum up to a limit?"""
        for cells in self._valued:
            if (text := cells.text(row)).strip("0.,") and spell_number(plain(text)):
                yield any(
                    isclose(values[row] * parts, running[high] - running[low + 1], rel_tol=rounding)
                    for values, running in self._read(cells)
                    for low, high in (sorted((row, limit)) for limit in limits)
                    if high - low > 2
                )

    def repeats_row_above(self, row: int) -> bool:
        pairs = [(cells.text(row), cells.text(row - 1)) for cells in self._valued]
        return all(lower == upper for lower, upper in pairs if lower[-1:].isdigit())

    def _read(self, cells: Cells) -> list[tuple[Floats, Floats]]:
        """The numbers and their running sums under each decimal mark, which is not yet settled."""
        if cells not in self._readings:
            column = NumberColumn(cells)
            both = [column.read(mark) for mark in ((".", ",") if column.unclear else (None,))]
            with np.errstate(all="ignore"):
                sums = [
                    np.append(0, np.cumsum(np.where(self._is_labelled | np.isnan(each), 0, each)))
                    for each in both
                ]
            self._readings[cells] = list(zip(both, sums, strict=True))
        return self._readings[cells]


def _are_subtotals(label: str, rows: list[int], cells: Cells, is_valued: bool, sums: _Sums) -> bool:
    """Whether the rows with one label are totals, as against a category or a name."""
    found = _LABEL.fullmatch(label)
    group = "".join(found.groups("")) if found else ""
    follows_group = group != "" and group == cells.text(rows[0] - 1).lower()
    # Away from its group, “North Total” counts, but neither “Total Recall” nor “Little Max”.
    is_level = group in cells.repeated and len(cells.repeated) <= 60
    names_group = follows_group or (is_level and bool(found and found[1]))
    if _CERTAIN_LABEL.fullmatch(label) or (is_valued and re.search(_SUM, label)):
        return True
    if names_group and len(rows) == 1:  # A group of one row is its own total.
        return group in cells.repeated or sums.repeats_row_above(rows[0])
    if not re.search(_SUM, label):
        return False
    # “Total Corn Flakes” is a name, and one of its numbers may be a sum by chance.
    least_share = 0.5 if group and not names_group else 0.01
    add_up = []
    for row, previous in zip(rows[:20], [-1, *rows], strict=False):
        matches = list(sums.matches(row, [previous, *sums.limits_around(row)], _ROUNDING))
        add_up.append(sum(matches) >= least_share * max(1, len(matches)))
    return bool(np.mean(add_up) > 0.6)


def _is_footer(
    row: int, columns: list[Cells], valued: frozenset[int], sums: _Sums, is_set_apart: bool
) -> bool:
    cells = row_texts(columns, row)
    if not (texts := filled(cells)):
        return False
    label, place, is_sparse = texts[0], cells.index(texts[0]), len(texts) < len(cells)
    is_word = look(label) == "word"
    is_out_of_place = is_word and place in valued
    if is_word and place not in valued and label.lower() in columns[place].repeated:
        return False  # one of the column's categories
    is_sentence = is_word and (":" in label or len(label.split()) > 2)
    if len(cells) == 1:
        return is_out_of_place and is_sentence
    if is_summary(cells):
        is_plain = is_out_of_place or is_sparse or is_set_apart or label.lower() == "total"
        return is_plain or any(sums.matches(row, [-1], _ROUNDING * 5, parts=row))
    if is_word and "value" not in map(look, texts):  # A name alone may be a row with no values.
        return (is_out_of_place and is_sparse) or (is_sentence and len(texts) == 1)
    # With no such label, only the sums give a row of totals away, and 1 + 2 = 3 is chance.
    is_odd = is_out_of_place or (not is_word and (is_set_apart or is_sparse))
    if row < (3 if is_odd or is_word else 5) or not all(sums.matches(row, [-1], 1e-6)):
        return False
    return sum(sums.matches(row, [-1], 1e-6)) >= (1 if is_odd else 2)
