"""Totals and footnotes below the data."""

import re
from collections.abc import Callable, Sequence

import numpy as np

from engine.base.arrays import Floats
from engine.reading.cells import filled, look
from engine.reading.grid import Row
from engine.reading.scans import NumberScan, TextScan

_TOTAL = re.compile(
    r"(grand |sub|overall )?totals?( \w+)?|sum|summe|gesamt(summe)?|insgesamt|totale|totaal|totalt"
    r"|somme|suma|soma|razem|итого|всего|[合总總小][计計]|합계"
)
_STATISTIC = re.compile(
    r"mean|average|avg|median|min(imum)?|max(imum)?|count|sd|std\.? ?(dev)?|stdev|variance"
    r"|standard deviation|mittelwert|durchschnitt|moyenne|promedio|média|media|среднее|平均值?"
)


def count_footer_rows(
    last_rows: list[Row], scans: Sequence[NumberScan | TextScan], valued: frozenset[int]
) -> int:
    """How many of the last rows are not data."""
    count = 0
    for index in reversed(range(len(last_rows))):
        above = len(scans[0].values) - count - 1
        (line, cells), previous = last_rows[index], last_rows[max(0, index - 1)]
        is_set_apart = count > 0 or line - previous.line > 1 or is_summary(previous.cells)
        if filled(cells) and (
            above < 1 or not _is_footer(cells, scans, valued, above, is_set_apart)
        ):
            break
        count += 1
    return count


def _label(cells: list[str]) -> str:
    return next(iter(filled(cells)), "").lower().rstrip(":： ")


def is_summary(cells: list[str]) -> bool:
    return bool(_TOTAL.fullmatch(_label(cells)) or _STATISTIC.fullmatch(_label(cells)))


def _is_footer(
    cells: list[str],
    scans: Sequence[NumberScan | TextScan],
    valued: frozenset[int],
    row: int,
    is_set_apart: bool,
) -> bool:
    texts = filled(cells)
    column = next(index for index, cell in enumerate(cells) if cell.strip())
    scan = scans[column]
    if look(texts[0]) != "word":
        # Without a label, only the sums give a row of totals away, and 1 + 2 = 3 is chance.
        is_odd = is_set_apart or len(texts) < len(cells)
        is_long = row >= (3 if is_odd else 5)
        return is_long and _adds_up(cells, scans, row, np.nansum, 2 - is_odd, of_all=True)
    if isinstance(scan, TextScan) and scan.count(cells[column]) > 1:
        return False  # one of the column's categories
    label = _label(cells)
    out_of_place = isinstance(scan, NumberScan) or column in valued
    is_sentence = ":" in texts[0] or len(label.split()) > 2
    if len(cells) == 1:
        return out_of_place and is_sentence
    if len(texts) == 1:
        # A name alone may be a row whose values are all missing.
        return out_of_place or is_sentence or is_summary(cells)
    if _TOTAL.fullmatch(label):
        sparse = len(texts) < len(cells)
        return out_of_place or sparse or label == "total" or _adds_up(cells, scans, row, np.nansum)
    if _STATISTIC.fullmatch(label):
        return out_of_place or is_set_apart or _adds_up(cells, scans, row, np.nanmean)
    if out_of_place and len(texts) < len(cells) and "value" not in map(look, texts):
        return True
    return row >= 3 and _adds_up(cells, scans, row, np.nansum, 2 - out_of_place, of_all=True)


def _adds_up(
    cells: list[str],
    scans: Sequence[NumberScan | TextScan],
    row: int,
    statistic: Callable[[Floats], np.floating],
    at_least: int = 1,
    of_all: bool = False,
) -> bool:
    """Whether the row's numbers are the statistic of those above them."""
    matches = 0
    for cell, scan in zip(cells, scans, strict=True):
        if isinstance(scan, NumberScan) and look(cell) == "value":
            values = scan.values
            if np.isnan(values[row]) or np.isnan(values[:row]).all():
                continue
            with np.errstate(all="ignore"):
                expected = statistic(values[:row])
            if np.isclose(values[row], expected, rtol=1e-6 if of_all else 2e-3, atol=0):
                matches += values[row] != 0
            elif of_all:
                return False
    return matches >= at_least
