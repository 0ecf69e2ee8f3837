"""Which character separates the cells."""

import re
from collections import Counter
from contextlib import suppress

from engine.base.errors import InputError
from engine.reading.looks import filled, is_remark, look
from engine.reading.numerals import plain, spell_number
from engine.reading.splitting import BLANKS, split_rows

# Each with a head start for ties: commas and blanks also turn up inside cells.
_CANDIDATES = {"\t": 0.2, ";": 0.15, "|": 0.1, ",": 0.05, "，": 0.0, BLANKS: -0.15}


def detect_separator(text: str) -> str:
    """The one that gives rows of equal length whose digits stand in whole numbers and dates."""
    lines = _sample(text)
    present = [candidate for candidate in _CANDIDATES if any(candidate in line for line in lines)]
    if "\t" in present and _pads_with_tabs(lines):
        return BLANKS
    scores = {candidate: _score(lines, candidate) for candidate in present}
    best = max(scores, key=scores.__getitem__, default=None)
    if best is None or scores[best] <= 0 or _is_one_column(lines, best):
        return next((unused for unused in ",;\t|" if unused not in present), "\x1f")
    return best


def _pads_with_tabs(lines: list[str]) -> bool:
    """People line up columns with as many tabs as it takes, so there a second tab is no gap."""
    rows = [line.split("\t") for line in lines if "\t" in line]
    counts = {len(filled(cells)) for cells in rows}
    is_doubled = any("\t\t" in line.strip() for line in lines)
    return is_doubled and len(counts) == 1 and len(set(map(len, rows))) > 1


def _sample(text: str) -> list[str]:
    every = text.split("\n")
    lines = [line for line in every if line.strip() and (line[0] == "%" or not is_remark([line]))]
    longest = max(map(len, lines[:120]), default=1)
    return (lines or every)[: min(120, max(9, 20_000 // longest))]


def _split(lines: list[str], separator: str) -> list[list[str]]:
    for ending in ("", '"'):  # The sample may end inside a quoted cell.
        with suppress(InputError):
            return [row.cells for row in split_rows("\n".join(lines) + ending, separator)]
    return [line.split(separator) for line in lines]


def _score(lines: list[str], separator: str) -> float:
    rows = _split(lines, separator)
    counts = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not counts:
        return 0
    width, regular = counts.most_common(1)[0]
    values = [cell for row in rows if len(row) == width for cell in row if look(cell) == "value"]
    whole = _count_digits("".join(values)) / max(1, _count_digits("".join(lines)))
    split_share = counts.total() / len(rows)
    if (not values and (separator == BLANKS or split_share < 0.7)) or split_share < 0.2:
        return 0
    has_header = regular == len(rows) and separator != BLANKS and "value" not in map(look, rows[0])
    return 2 * regular / len(rows) + whole + _CANDIDATES[separator] + (0.6 if has_header else 0)


def _count_digits(text: str) -> int:
    return sum(map(text.count, "0123456789"))


def _is_one_column(lines: list[str], separator: str) -> bool:
    """Whether the separator only cuts up values such as `1,5`, `12 kg` or `3 May 2024`."""
    start = next((i for i, line in enumerate(lines) if look(line) == "value"), None)
    if start is None or separator not in (",", BLANKS):
        return False
    body = lines[start:]
    if sum(look(line) == "word" for line in body) > len(body) // 10:
        return False
    widths = [len(cells) for cells in _split(body, separator)]
    if separator == BLANKS and not re.fullmatch(r"[\d\s.,'+−-]+", body[0]):
        # Every line must be a date or have the same unit, as against `12 red` and `15 blue`.
        return (
            len({numeral and numeral.unit for numeral in map(spell_number, map(plain, body))}) == 1
        )
    if start:
        return len(_split([lines[start - 1]], separator)[0]) == 1 or max(widths) == 1
    return min(widths) == 1
