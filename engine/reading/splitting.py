"""Lines of text into cells."""

import csv
import re
from collections import Counter
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.cells import is_remark
from engine.reading.grid import Row
from engine.reading.limits import MAX_LINE_CHARACTERS

if TYPE_CHECKING:
    from _csv import Reader

BLANKS = " "
# A unit in brackets stays with its name, as in `Mass (g)`.
_WORD = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^\W\d]+ [(\[][^\d\s]\S*[)\]](?=\s|$)|[^ \t]+')
_PHRASE = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^ \t]+(?: [^ \t]+)*')
_END = "\0"  # No text contains it, so it shows whether the last quote was closed.

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))


class OpenQuoteError(InputError):
    def __init__(self, line: int) -> None:
        super().__init__(
            tr("Line {line} opens a quotation mark that is never closed.", line=line),
        )


def cell_reader(lines: list[str], separator: str) -> "Reader":
    return csv.reader(lines, delimiter=separator, skipinitialspace=True)


def split_rows(text: str, separator: str, first_line: int = 1) -> list[Row]:
    lines = text.removesuffix("\n").split("\n")
    if separator == BLANKS:
        return _split_aligned(lines, first_line)
    # An apostrophe or quote in a comment opens nothing.
    ended = [(line.replace('"', "") if line[:2] == "# " else line) + "\n" for line in lines]
    reader = cell_reader([*ended, _END], separator)
    rows, line = [], first_line
    try:
        for cells in reader:
            rows.append(Row(line, cells))
            line = first_line + reader.line_num
    except csv.Error:
        raise OpenQuoteError(line) from None
    if (last := rows.pop()).cells != [_END]:
        raise OpenQuoteError(last.line)
    return rows


def _split_aligned(lines: list[str], first_line: int) -> list[Row]:
    """Split at blanks, but keep `New York` in one cell and a gap from shifting its neighbours."""
    pattern = _WORD
    width, regular = _usual_count(lines, _WORD)
    if regular < len(lines):
        phrase_width, phrase_regular = _usual_count(lines, _PHRASE)
        if phrase_width > 1 and phrase_regular > regular:
            pattern, width = _PHRASE, phrase_width
    split = [pattern.findall(line) for line in lines]
    model = next(
        (line for line, cells in zip(lines, split, strict=True) if len(cells) == width), ""
    )
    spans = [found.span() for found in pattern.finditer(model)]
    rows = []
    for number, (line, cells) in enumerate(zip(lines, split, strict=True), first_line):
        if cells and len(cells) != width:
            if len(phrases := _PHRASE.findall(line)) == width:
                cells = phrases
            elif is_remark(cells):
                pass
            elif len(cells) < width and "  " in line:
                cells = _place(line, spans) or cells
        rows.append(Row(number, [_unquote(cell) for cell in cells] if '"' in line else cells))
    return rows


def _usual_count(lines: list[str], pattern: re.Pattern[str]) -> tuple[int, int]:
    """The commonest number of cells, and how many lines have it."""
    counts = Counter(len(pattern.findall(line)) for line in lines if line.strip())
    return max(counts.items(), key=lambda item: (item[1], item[0]), default=(0, 0))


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
