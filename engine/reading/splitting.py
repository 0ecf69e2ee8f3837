"""Lines of text into cells, however irregular they are."""

import csv
import re
from collections import Counter
from contextlib import suppress

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.limits import MAX_LINE_CHARACTERS
from engine.reading.looks import is_remark, look
from engine.reading.rows import Row

BLANKS = " "
_END = "\0"  # No text contains it, so it shows whether the last quote was closed.
# A unit in brackets stays with its name, as in `Mass (g)`.
_WORD = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^\W\d]+ [(\[][^\d\s]\S*[)\]](?=\s|$)|[^ \t]+')
_PHRASE = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^ \t]+(?: [^ \t]+)*')

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))


class OpenQuoteError(InputError):
    """The text ends inside a quoted cell."""


def split_rows(text: str, separator: str, first_line: int = 1, width: int = 0) -> list[Row]:
    """`width` is the usual number of cells in a line, where that is known."""
    lines = text.removesuffix("\n").split("\n")
    if separator == BLANKS:
        return _split_aligned(lines, first_line, width)
    escaped = _escape_quotes(lines, separator) if '"' in text else lines
    reader = csv.reader([*escaped, _END], delimiter=separator, skipinitialspace=True)
    rows: list[Row] = []
    start = 0
    with suppress(csv.Error):
        for cells in reader:
            if cells == [_END]:
                return rows
            if reader.line_num > len(lines):
                break
            if reader.line_num > start + 1 and _are_rows(lines[start : reader.line_num], separator):
                first, last = first_line + start, first_line + reader.line_num - 1
                raise InputError(
                    tr("Stray quotation marks enclose lines {a} to {b}.", a=first, b=last)
                )
            rows.append(Row(first_line + start, cells))
            start = reader.line_num
    raise OpenQuoteError(
        tr("Line {line} opens a quotation mark that is never closed.", line=first_line + start)
    )


def _escape_quotes(lines: list[str], separator: str) -> list[str]:
    """A quotation mark in a comment opens nothing, and nor does a ditto mark."""
    escaped, is_in_cell = [], False
    for index, line in enumerate(lines):
        if not is_in_cell and line.startswith("# "):
            line = line.replace('"', "")
        elif not is_in_cell and _has_dittos(lines, index, separator):
            line = line.replace('"', '""""')
        is_in_cell ^= line.count('"') % 2 == 1
        escaped.append(line + "\n")
    return escaped


def _has_dittos(lines: list[str], index: int, separator: str) -> bool:
    """Whether a line that is as long as those around it has only lone quotation marks."""
    cells = lines[index].replace(" ", "").split(separator)
    if cells.count('"') != lines[index].count('"') or '"' not in cells:
        return False
    return (
        {line.count(separator) + 1 for line in lines[max(0, index - 1) : index + 2] if line}
        == {len(cells)}
        != {1}
    )


def _are_rows(lines: list[str], separator: str) -> bool:
    """Whether the lines are equally long, and have their values in the same columns."""
    rows = [line.replace('"', "").split(separator) for line in lines]
    if len({len(cells) for cells in rows}) > 1 or len(rows[0]) == 1:
        return False
    looks = [set(map(look, column)) - {"missing"} for column in zip(*rows, strict=True)]
    return {"value"} in looks and {"value", "word"} not in looks


def _split_aligned(lines: list[str], first_line: int, width: int) -> list[Row]:
    """Split at blanks, but keep `New York` in one cell and a gap from shifting its neighbours."""
    by_words = _count_lengths(lines, _WORD)
    by_phrases = _count_lengths([line for line in lines if "  " in line or "\t" in line], _PHRASE)
    del by_phrases[1]
    counts = by_words | by_phrases
    width = width or max(counts, key=lambda length: (counts[length], length), default=0)
    pattern = _PHRASE if by_phrases[width] > by_words[width] else _WORD
    model = next((line for line in lines if len(pattern.findall(line)) == width), "")
    spans = [found.span() for found in pattern.finditer(model)]
    rows = []
    for number, line in enumerate(lines, first_line):
        cells = pattern.findall(line)
        if cells and len(cells) != width:
            if len(phrases := _PHRASE.findall(line)) == width:
                cells = phrases
            elif len(cells) < width and "  " in line and not is_remark(cells):
                cells = _place(line, spans) or cells
        rows.append(Row(number, [_unquote(cell) for cell in cells] if '"' in line else cells))
    return rows


def _count_lengths(lines: list[str], pattern: re.Pattern[str]) -> Counter[int]:
    return Counter(len(pattern.findall(line)) for line in lines[:2000] if line.strip())


def _place(line: str, spans: list[tuple[int, int]]) -> list[str] | None:
    """Put each word of a short line into the one column that it stands in."""
    cells = [""] * len(spans)
    for word in _WORD.finditer(line):
        under = [i for i, (a, b) in enumerate(spans) if a < word.end() and word.start() < b]
        if len(under) != 1 or cells[under[0]]:
            return None
        cells[under[0]] = word[0]
    return cells


def _unquote(cell: str) -> str:
    quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if quoted else cell
