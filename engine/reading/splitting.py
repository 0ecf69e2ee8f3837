"""Lines of text into cells, however irregular they are."""

import csv
import re
from collections import Counter
from collections.abc import Iterator

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.limits import MAX_LINE_CHARACTERS
from engine.reading.looks import is_remark, look
from engine.reading.rows import Row

BLANKS = " "
DITTO = '"'
# A unit in brackets stays with its name, as in `Mass (g)`.
_WORD = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^\W\d]+ [(\[][^\d\s]\S*[)\]](?=\s|$)|[^ \t]+')
_PHRASE = re.compile(r'"(?:[^"]|"")*"(?=\s|$)|[^ \t]+(?: [^ \t]+)*')

csv.field_size_limit(max(csv.field_size_limit(), MAX_LINE_CHARACTERS))


class OpenQuoteError(InputError):
    def __init__(self, line: int) -> None:
        super().__init__(
            tr("Line {line} opens a quotation mark that is never closed.", line=line),
        )


def split_rows(text: str, separator: str, first_line: int = 1, width: int = 0) -> list[Row]:
    """`width` is the usual number of cells in a line, where that is known."""
    lines = text.removesuffix("\n").split("\n")
    if separator == BLANKS:
        return _split_aligned(lines, first_line, width)
    rows, start = [], 0
    while start < len(lines):
        line, count = lines[start], 1
        cells = line.split(separator)
        if '"' in line and not line.startswith("# ") and not _has_ditto(lines, start, separator):
            cells, count = _quoted_row(lines, start, separator, first_line)
        elif " " in line:
            cells = [cell.lstrip(" ") for cell in cells]
        rows.append(Row(first_line + start, cells))
        start += count
    return rows


def _has_ditto(lines: list[str], index: int, separator: str) -> bool:
    """Whether a line that is as long as those around it has only lone quotation marks."""
    cells = [cell.strip() for cell in lines[index].split(separator)]
    if cells.count(DITTO) != lines[index].count('"'):
        return False
    around = [line for line in lines[max(0, index - 1) : index + 2] if line.strip()]
    return len({line.count(separator) for line in around}) == 1 and len(cells) > 1


def _quoted_row(
    lines: list[str], start: int, separator: str, first_line: int
) -> tuple[list[str], int]:
    """The cells of the row that starts at a line, and how many lines it takes."""

    def following() -> Iterator[str]:
        yield from (lines[index] + "\n" for index in range(start, len(lines)))
        raise OpenQuoteError(first_line + start)

    reader = csv.reader(following(), delimiter=separator, skipinitialspace=True)
    try:
        cells = next(reader)
    except csv.Error:
        raise OpenQuoteError(first_line + start) from None
    count = reader.line_num
    if count > 1 and _are_rows(lines[start : start + count], separator):
        raise InputError(
            tr(
                "Quotation marks enclose lines {first} to {last}, which look like rows. "
                "Remove the stray marks.",
                first=first_line + start,
                last=first_line + start + count - 1,
            )
        )
    return cells, count


def _are_rows(lines: list[str], separator: str) -> bool:
    """Whether the lines are equally long, and one column has a value in all of them."""
    rows = [line.replace('"', "").split(separator) for line in lines]
    if len({len(cells) for cells in rows}) > 1 or len(rows[0]) == 1:
        return False
    return any(set(map(look, column)) == {"value"} for column in zip(*rows, strict=True))


def _split_aligned(lines: list[str], first_line: int, width: int) -> list[Row]:
    """Split at blanks, but keep `New York` in one cell and a gap from shifting its neighbours."""
    by_words, by_phrases = (_count_lengths(lines, pattern) for pattern in (_WORD, _PHRASE))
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
