"""Rows that are not data although they fit the table: subtotals, totals and footnotes."""

import re

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.base.progress import Progress
from engine.reading.cells import TYPING, Cells
from engine.reading.looks import (
    GRAND,
    STATISTIC,
    SUBTOTAL,
    TOTAL,
    filled,
    is_summary,
    label_of,
    look,
)
from engine.reading.number_columns import NumberColumn
from engine.reading.numerals import plain, spell_number

# “Total”, “North Total”, “Total North”, “北区汇总” and “North Average”. The rest names the group.
_WORDS = rf"(?:{SUBTOTAL}|{TOTAL}|{STATISTIC})"
_HINT = re.compile(rf"{SUBTOTAL}|{TOTAL}|{STATISTIC}")
_LABEL = re.compile(
    rf"(?:^|[ :\-])(?:{SUBTOTAL}|{TOTAL}):?$|^(?:{SUBTOTAL}|{TOTAL})[ :\-]"
    rf"|[汇匯合总總小][总總计計]$|. (?:{STATISTIC})$|^(?:{GRAND})$"
)
_MOST_FOOTER_ROWS = 100
_ROUNDING = 2e-3  # A total of rounded numbers may be this far from their sum.


def find_totals(columns: list[Cells], valued: frozenset[int], progress: Progress) -> Bools:
    """For each row, whether it is a total or a footnote."""
    is_total = _subtotals(columns, valued, progress)
    lines, is_set_apart = columns[0].lines, False
    for row in range(len(lines) - 1, max(0, len(lines) - _MOST_FOOTER_ROWS), -1):
        cells, above = ([column.text(each) for column in columns] for each in (row, row - 1))
        is_set_apart |= lines[row] - lines[row - 1] > 1 or is_summary(above)
        if filled(cells) and not is_total[row]:
            if not _is_footer(cells, row, columns, valued, is_total, is_set_apart):
                break
            is_total[row] = True
        is_set_apart = True
    return is_total


def _subtotals(columns: list[Cells], valued: frozenset[int], progress: Progress) -> Bools:
    """Rows with a label such as “Total” in any column, unless it is one of its categories."""
    labelled: dict[int, int] = {}  # row: the label's column
    for place, cells in enumerate(columns):
        is_label = cells.search(_HINT, progress)
        hinted = cells.texts[is_label].tolist()
        is_label[is_label] = [_LABEL.search(text.lower()) is not None for text in hinted]
        labelled |= dict.fromkeys(cells.rows_of(is_label).tolist(), place)
    is_total = np.zeros(len(columns[0].lines), bool)
    if not labelled or len(labelled) > len(is_total) * 0.6:
        return is_total
    rows = np.array(sorted(labelled))
    places = np.array([labelled[row] for row in rows.tolist()])
    shares = _share_of_sums([columns[place] for place in valued], rows, places, progress)
    by_label: dict[tuple[int, str], list[int]] = {}
    for index, (row, place) in enumerate(zip(rows.tolist(), places.tolist(), strict=True)):
        by_label.setdefault((place, columns[place].text(row)), []).append(index)
    for (place, label), members in by_label.items():
        group = _group_of(label)
        follows_group = bool(group) and group == columns[place].text(rows[members[0]] - 1).lower()
        is_sum = re.search(rf"(?i){SUBTOTAL}|{TOTAL}", label)
        is_certain = re.search(rf"(?i)\b(?:{SUBTOTAL})\b|^(?:{GRAND}){_WORDS}?$", label)
        if is_certain or (place in valued and is_sum) or (follows_group and len(members) == 1):
            is_total[rows[members]] = True
        elif is_sum:
            # “Total Corn Flakes” is a name, and one of its numbers may be a sum by chance.
            add_up = shares[members] >= 0.5 if group and not follows_group else shares[members] > 0
            is_total[rows[members]] = add_up.mean() > 0.6
    return is_total


def _group_of(label: str) -> str:
    return re.sub(rf"{_WORDS}:?$|^(?:{SUBTOTAL}|{TOTAL})\b", "", label.lower(), count=1).strip(
        " :-"
    )


def _share_of_sums(columns: list[Cells], rows: Ints, places: Ints, progress: Progress) -> Floats:
    """For each labelled row, the share of its numbers that are the sums of a run of other rows.

    The run reaches up or down to the next label, the next in its column, or the table's end.
    """
    count = len(columns[0].lines) if columns else 0
    limits = [np.zeros_like(rows), np.full_like(rows, count)]
    for groups in (np.zeros_like(places), places):
        above, below = np.empty_like(rows), np.empty_like(rows)
        for group in np.unique(groups):
            members = rows[groups == group]
            above[groups == group], below[groups == group] = (
                [0, *members[:-1]],
                [*members[1:], count],
            )
        limits += [above, below]
    numbers, sums = np.zeros((2, len(rows)))
    for cells in columns:
        progress(TYPING, None)
        is_sum = np.zeros(len(rows), bool)
        for values in _readings(cells):
            written, values[rows] = values[rows], np.nan
            running = np.append(0, np.nancumsum(values))
            present = np.append(0, np.cumsum(~np.isnan(values)))
            for limit in limits:
                total = (running[rows] - running[limit]) * np.sign(rows - limit)
                is_long = abs(present[rows] - present[limit]) > 1
                is_sum |= is_long & np.isclose(written, total, _ROUNDING, 0)
        is_number = np.nan_to_num(written) != 0
        numbers += is_number
        sums += is_sum & is_number
    return sums / np.maximum(1, numbers)


def _readings(cells: Cells) -> list[Floats]:
    """The column's numbers under each decimal mark, which is not yet settled."""
    if not len(cells.texts):
        return [cells.numbers.copy()]
    column = NumberColumn(cells)
    return [column.as_written("."), column.as_written(",")]


def _is_footer(
    cells: list[str],
    row: int,
    columns: list[Cells],
    valued: frozenset[int],
    is_total: Bools,
    is_set_apart: bool,
) -> bool:
    def count_matches(of_means: bool = False) -> int:
        """How many of its numbers are the sum or mean of those above; 0 unless all are."""
        matches = 0
        for place in sorted(valued, key=lambda place: len(columns[place].texts)):
            if spell_number(plain(cells[place])):
                if not any(
                    _sums_up(each, row, is_total, of_means) for each in _readings(columns[place])
                ):
                    return 0
                matches += cells[place].strip("0.,") != ""
        return matches

    texts, label = filled(cells), label_of(cells)
    place = cells.index(texts[0])
    is_sparse = len(texts) < len(cells)
    if look(texts[0]) != "word":
        # Without a label, only the sums give a row of totals away, and 1 + 2 = 3 is chance.
        if is_set_apart or is_sparse:
            return row >= 3 and count_matches() >= 1
        return row >= 5 and count_matches() >= 2
    is_out_of_place = place in valued
    if not is_out_of_place and _count(columns[place], texts[0]) > 1:
        return False  # one of the column's categories
    is_sentence = ":" in texts[0] or len(label.split()) > 2
    if len(cells) == 1:
        return is_out_of_place and is_sentence
    if len(texts) == 1:  # A name alone may be a row whose values are all missing.
        return is_out_of_place or is_sentence or is_summary(cells)
    if re.fullmatch(STATISTIC, label):
        return is_out_of_place or is_set_apart or count_matches(of_means=True) > 0
    if is_summary(cells):
        return is_out_of_place or is_sparse or label == "total"
    if is_out_of_place and is_sparse and "value" not in map(look, texts):
        return True
    return row >= 3 and count_matches() >= (1 if is_out_of_place else 2)


def _count(cells: Cells, text: str) -> int:
    return int(cells.counts[cells.texts == text].sum())


def _sums_up(values: Floats, row: int, is_total: Bools, as_mean: bool) -> bool:
    above = values[:row][~is_total[:row] & ~np.isnan(values[:row])]
    if not len(above):
        return False
    with np.errstate(all="ignore"):
        if as_mean:
            return bool(np.isclose(values[row], above.mean(), _ROUNDING * 10, 0))
        return bool(np.isclose(values[row], above.sum(), 1e-6, 0))
