"""Tells titles, names and units from data, by what the first rows have in common."""

import re
from collections import Counter
from collections.abc import Iterable

from engine.reading.looks import filled, is_plain_number, is_summary, look
from engine.reading.missing import is_missing, is_missing_value
from engine.reading.numerals import CURRENCY
from engine.reading.numeric_names import has_numeric_names
from engine.reading.rows import Row

_UNIT = re.compile(
    rf"[(\[].*[)\]]|{CURRENCY.pattern}|[%‰]|°.?|[℃℉㎀-㏿]|\w{{1,4}}/\w{{1,4}}"
    r"|(?i:[kcmµn]?(m\^?[23²³]?|g|s|l|v|w|wh|pa|hz)|sq\.? ?(ft|m)|ft[2²]?|lbs?|in|mph|min|sec"
    r"|years?|yrs?|days?|hours?|dollars|euros?|percent|count|units?|平方米|万元"
    r"|volts?|amps?|deg(rees?)? ?[cf]?|seconds|met[er]{2}s|rpm|m?bar|psi|ppm)|TS|RN"
)
_VARIABLE_NAME = re.compile(r"[a-z]\w*|[A-Z]\w*[A-Z\d_]\w*", re.ASCII)  # age, Q1 and StartDate
# “rows: 8”, “measured in watts” and “Roof sensor readings”
_PROSE = re.compile(
    r":|\w\w\.$|\w (and|are|at|by|each|every|for|from|in|is|of|on|per|the|to|was|with) \w"
    r"|^\w{3,}[^e]ed |^[A-Z][a-z]{2,}( [a-z]{3,}){2,}$"
)


class FirstRows:
    """The first rows, and what the later of them, which are surely data, have in common."""

    def __init__(self, rows: list[Row], is_aligned: bool) -> None:
        self.rows, self._is_aligned = rows, is_aligned
        several = [row.cells for row in rows if len(filled(row.cells)) > 1]
        body = several if len(several) * 5 >= len(rows) else [row.cells for row in rows]
        with_values = [row for row in body if "value" in map(look, row) and not is_summary(row)]
        # A title or footnote has few values, so the rows that have some count three times.
        self.width = _commonest(map(len, body + with_values * 2))
        body, with_values = (
            [r for r in each if len(r) == self.width] for each in (body, with_values)
        )
        body = with_values if len(with_values) * 5 >= len(body) else body
        typical = body[len(body) // 2 :]
        self.extent = _commonest(max(_filled_places(row)) + 1 for row in typical)
        self._filled = _commonest(len(filled(row)) for row in typical)
        columns = dict(enumerate(zip(*typical, strict=True)))
        looks = {place: Counter(map(look, cells)) for place, cells in columns.items()}
        self.valued = frozenset(i for i, n in looks.items() if n["value"] >= max(1, n["word"]))
        self._plain = {place for place in self.valued if any(map(is_plain_number, columns[place]))}

    def find_header(self, written: list[Row]) -> Row | None:
        header, data_rows, lines = None, 0, {row.line for row in written}
        for row in self.rows:
            is_first = header is None and not data_rows
            if self._has_names(row) or (is_first and self._has_numeric_names(row)):
                if is_first or self._is_better(row, header, data_rows, row.line - 1 not in lines):
                    header, data_rows = row, 0
            # An instrument's settings, such as `Channels,1,`, are of another width.
            elif self._is_full(row) and (len(row.cells) == self.width or not self._tally(row)[0]):
                data_rows += 1
            if data_rows > 12:
                break
        return header or self.commented_header(written)

    def with_both_rows(self, header: Row, written: list[Row]) -> Row:
        """A header of two rows, each of which names columns that the other leaves blank."""
        for other in written[:400]:
            if abs(other.line - header.line) == 1 and len(other.cells) == len(header.cells):
                upper, lower = sorted((header, other))
                above, below = _filled_places(upper.cells), _filled_places(lower.cells)
                only_above = above - below - ({0} & self.valued)  # That may be a row counter.
                are_words = self.valued and not self._tally(upper)[1] + self._tally(lower)[1]
                if (
                    len(above) > 1
                    and only_above
                    and below - above
                    and are_words
                    and not _is_units(lower)
                ):
                    pairs = zip(upper.cells, lower.cells, strict=True)
                    return Row(lower.line, [name.strip() or group for group, name in pairs])
        return header

    def is_preamble(self, row: Row, header: Row | None) -> bool:
        """Whether a row at the top of the data is a title, units or descriptions."""
        words, values = self._tally(row)
        if header is None and len(row.cells) != self.width:
            return words > 0 or len(row.cells) * 2 < self.width
        if values or not self.valued:
            return False
        if header is None:
            return not self._is_full(row) and not all(map(is_missing, row.cells))
        if self.width > 1 and set(filled(row.cells)) == {"-"}:  # the units of plain numbers
            return True
        is_wordy = len(" ".join(row.cells).split()) >= 2 * self.width and _describes(row, header)
        return words > 1 or (words == 1 and (_is_units(row) or is_wordy))

    def _tally(self, row: Row) -> tuple[int, int]:
        """How many words and values stand in the columns that hold values."""
        is_value = [
            is_plain_number(cell) if i in self._plain else look(cell) == "value"
            for i, cell in enumerate(row.cells)
            if i in self.valued and not is_missing_value(cell)
        ]
        return is_value.count(False), is_value.count(True)

    def _is_full(self, row: Row) -> bool:
        """The first cell counts in any case, since a row counter often has no name."""
        return len(_filled_places(row.cells) | {0}) >= min(self._filled, max(2, self._filled / 2))

    def _has_names(self, row: Row) -> bool:
        words, values = self._tally(row)
        is_sentence = self._is_aligned and len(row.cells) > self.width
        if is_sentence or not self._is_full(row) or (values and len(row.cells) != self.width):
            return False
        # `area,2020` is a header, but `about 5,2020` is a row with a stray word.
        has_stray = any(look(cell) == "word" and re.search(r"\b\d", cell) for cell in row.cells)
        return not self.valued or words > values or (words == values > 0 and not has_stray)

    def _has_numeric_names(self, top: Row) -> bool:
        below = [row.cells for row in self.rows if row.line > top.line]
        below = [cells for cells in below if len(cells) == self.width and not is_summary(cells)]
        return len(top.cells) == self.width and has_numeric_names(
            top.cells, below[:50], self.valued
        )

    def _is_better(self, row: Row, header: Row | None, data_rows: int, after_gap: bool) -> bool:
        """Whether this row, not an earlier one, names the columns."""
        if not self.valued:
            return header is not None and len(header.cells) < self.width == len(row.cells)
        words, values = self._tally(row)
        below = [other.cells for other in self.rows if other.line > row.line]
        texts = Counter(
            x for cells in below for x in enumerate(cells) if x[0] not in self.valued and x[1]
        )
        is_data = values or any(texts[cell] for cell in enumerate(row.cells))
        if is_data or (header and header.cells == row.cells):
            return False
        # One word could be a stray, unless the row's other cells are no categories either.
        has_categories = 0 < len(texts) <= 0.75 * texts.total()
        only_words = words == len(self.valued) and (words > 1 or has_categories)
        if header is None or self._tally(header)[1] or len(header.cells) < self.width:
            # What came before was export details, such as `Rows,506`.
            return not data_rows or after_gap or (only_words and data_rows <= 3)
        names, earlier = len(set(filled(row.cells))), len(set(filled(header.cells)))
        second = next(other for other in self.rows if other.line > header.line)
        explains = _describes(second, header) or (_is_units(row) and earlier * 2 > names)
        if data_rows or (explains and not after_gap):
            return False
        return names > earlier if names != earlier else after_gap or only_words or self.width == 1

    def commented_header(self, written: list[Row]) -> Row | None:
        """NumPy and gnuplot write the names as the last comment: `# x y`."""
        top = next(filter(self._is_full, self.rows), self.rows[0])  # below any title
        above = [row for row in written if row.line < top.line]
        if not above or not above[-1].cells[0].startswith("#"):
            return None
        line, (first, *rest) = above[-1]
        first = first if first.startswith("# of ") else first.lstrip("# ")
        names = [first, *rest] if first else rest
        if len(names) < self.width and not self._is_aligned:
            names = ["#", *rest]  # the usual name of a row counter
        elif _PROSE.search(" ".join(names)) and (
            self._is_aligned or ":" in first or first.count(" ") > 2
        ):
            return None
        are_names = len(names) == self.width > 1 and set(map(look, names)) == {"word"}
        return Row(line, names) if are_names else None


def _filled_places(cells: list[str]) -> set[int]:
    return {place for place, cell in enumerate(cells) if cell.strip()}


def _is_units(row: Row) -> bool:
    texts = [text for text in filled(row.cells) if not is_missing(text)]
    return sum(_UNIT.fullmatch(text) is not None for text in texts) * 2 > len(texts)


def _describes(row: Row, header: Row) -> bool:
    """Whether a row explains the names above it, as the questions of a survey do."""
    names, texts = filled(header.cells), filled(row.cells)
    if len(set(names)) < len(texts) or len("".join(texts)) <= len("".join(names)):
        return False
    are_codes = all(map(_VARIABLE_NAME.fullmatch, names))
    pairs = zip(names, texts, strict=False)
    is_obvious = any(len(b.split()) > 3 or a.lower() in b.lower().split() for a, b in pairs)
    return is_obvious or (are_codes and not all(map(_VARIABLE_NAME.fullmatch, texts)))


def _commonest(counts: Iterable[int]) -> int:
    """The greatest of the commonest."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)
