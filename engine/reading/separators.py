"""Which character separates the cells."""

from collections import Counter

from engine.base.errors import InputError
from engine.reading.looks import filled, is_remark, look
from engine.reading.numerals import plain, spell_number
from engine.reading.splitting import BLANKS, split_rows

# Each with a head start for ties: commas and blanks also turn up inside cells.
_CANDIDATES = {"\t": 0.2, ";": 0.15, "|": 0.1, ",": 0.05, "，": 0.0, BLANKS: -0.15}
_SAMPLE_LINES = 120
_SAMPLE_CHARACTERS = 20_000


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
    lines, size = [], 0
    for line in text.split("\n"):
        if line.strip() and (line[0] == "%" or not is_remark([line])):
            lines.append(line)
            size += len(line)
            if len(lines) == _SAMPLE_LINES or (size > _SAMPLE_CHARACTERS and len(lines) > 8):
                break
    return lines or text.split("\n")[:_SAMPLE_LINES]


def _split(lines: list[str], separator: str) -> list[list[str]]:
    try:
        return [row.cells for row in split_rows("\n".join(lines), separator)]
    except InputError:  # The sample may end inside a quoted cell.
        return [line.split(separator) for line in lines]


def _score(lines: list[str], separator: str) -> float:
    rows = _split(lines, separator)
    counts = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not counts:
        return 0
    width, regular = counts.most_common(1)[0]
    values = [
        cell for cells in rows if len(cells) == width for cell in cells if look(cell) == "value"
    ]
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
    if separator == BLANKS:
        numeral = spell_number(plain(body[0]))
        if numeral is None or numeral.unit:
            return _one_suffix(body)
    if start:
        heading = len(_split([lines[start - 1]], separator)[0])
        return heading == 1 or max(widths) == 1
    return min(widths) == 1


def _one_suffix(lines: list[str]) -> bool:
    """Whether every line is a date or has the same unit, as against `12 red`, `15 blue`."""
    numerals = [spell_number(plain(line)) for line in lines]
    return len({numeral and numeral.unit for numeral in numerals}) == 1
