"""Tells titles, names and units from data, by what the first rows have in common."""

import re
from collections import Counter

from engine.reading.looks import filled, is_plain_number, is_summary, look
from engine.reading.missing import is_missing, is_missing_value
from engine.reading.numerals import CURRENCY
from engine.reading.numeric_names import has_numeric_names
from engine.reading.rows import Row

SAMPLE_ROWS = 200
_UNIT = re.compile(
    rf"[(\[].*[)\]]|{CURRENCY.pattern}|[%‰]|°.?|[℃℉㎀-㏿]|\w{{1,4}}/\w{{1,4}}"
    r"|(?i:[kcmµn]?(m\^?[23²³]?|g|s|l|v|w|wh|pa|hz)|sq\.? ?(ft|m)|ft[2²]?|lbs?|in|mph|min|sec"
    r"|years?|yrs?|days?|hours?|dollars|euros?|percent|count|units?|平方米|万元"
    r"|volts?|amps?|deg(rees?)? ?[cf]?|seconds|met[er]{2}s|rpm|m?bar|psi|ppm)|TS|RN"
)
_VARIABLE_NAME = re.compile(r"[a-z]\w*|[A-Z]\w*[A-Z\d_]\w*", re.ASCII)  # age, Q1 and StartDate
_FILLER_WORD = re.compile(r"and|are|at|by|for|from|in|is|of|on|per|the|to|was|were|with|\w+[.:]")


def _extent(cells: list[str]) -> int:
    return max((index + 1 for index, cell in enumerate(cells) if cell.strip()), default=0)


class FirstRows:
    """The first rows, and what the later of them, which are surely data, have in common."""

    def __init__(self, rows: list[Row], is_aligned: bool) -> None:
        self.rows = rows
        self._is_aligned = is_aligned
        several = [row for row in rows if len(filled(row.cells)) > 1]
        candidates = several if len(several) * 5 >= len(rows) else rows
        values = {row.line: list(map(look, row.cells)).count("value") for row in candidates}
        weights: Counter[int] = Counter()
        for row in candidates:  # A title or footnote has few values, a row of data many.
            weights[len(row.cells)] += (1, 3, 4)[min(2, values[row.line])]
        self.width = max(weights, key=lambda width: (weights[width], width), default=0)
        candidates = [row for row in candidates if len(row.cells) == self.width]
        with_values = [row for row in candidates if values[row.line] and not is_summary(row.cells)]
        if len(with_values) * 5 >= len(candidates):
            candidates = with_values
        self.typical = candidates[len(candidates) // 2 :]
        self.extent = _commonest([_extent(row.cells) for row in self.typical])
        self.filled = _commonest([len(filled(row.cells)) for row in self.typical])
        looks = Counter((i, look(cell)) for row in self.typical for i, cell in enumerate(row.cells))
        self.valued = frozenset(
            i for i in range(self.width) if looks[i, "value"] >= max(1, looks[i, "word"])
        )
        self._plain = {
            i for i in self.valued if any(is_plain_number(row.cells[i]) for row in self.typical)
        }

    def find_header(self, written: list[Row]) -> Row | None:
        header, data_rows = None, 0
        for index, row in enumerate(self.rows):
            after_gap = index > 0 and self._follows_gap(row, written)
            if self._has_names(row) or (not data_rows and not header and self.is_numbered(row)):
                if self._is_better(row, header, data_rows, after_gap):
                    header, data_rows = row, 0
            elif self._is_full(row) and not self._is_setting(row):
                data_rows += 1
                if data_rows > 12:
                    break
        if header is None:
            return self.commented_header(written)
        below = next((row for row in self.rows if row.line == header.line + 1), None)
        return below if below and self._completes(header, below) else header

    def with_names_above(self, header: Row, written: list[Row]) -> Row:
        """In a header of two rows, a column without a group has its name in the upper row."""
        above = next((row for row in written if row.line == header.line - 1), None)
        if above is None or not self._completes(above, header):
            return header
        pairs = zip(above.cells, header.cells, strict=True)
        return Row(header.line, [lower.strip() or upper for upper, lower in pairs])

    def _completes(self, upper: Row, lower: Row) -> bool:
        """Whether each of two rows of words names columns that the other leaves blank."""
        if len(upper.cells) != len(lower.cells) or not self.valued or self._is_units(lower):
            return False
        above, below = ({i for i, c in enumerate(r.cells) if c.strip()} for r in (upper, lower))
        only_above = above - below - ({0} & self.valued)  # That may be a nameless row counter.
        has_values = self._tally(upper)[1] or self._tally(lower)[1]
        return bool(len(above) > 1 and only_above and below - above and not has_values)

    def is_preamble(self, row: Row, header: Row | None) -> bool:
        """Whether a row at the top of the data is a title, a subtitle or units."""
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
        return bool(words) and (self._is_units(row) or words > 1 or is_wordy)

    def _tally(self, row: Row) -> tuple[int, int]:
        """How many words and values stand in the columns that hold values."""
        is_value = [
            is_plain_number(cell) if i in self._plain else look(cell) == "value"
            for i, cell in enumerate(row.cells)
            if i in self.valued and not is_missing_value(cell)
        ]
        return is_value.count(False), is_value.count(True)

    def _is_full(self, row: Row) -> bool:
        count = len(filled(row.cells))
        unnamed_first = len(row.cells) > 1 and not row.cells[0].strip()
        return (count + 1 if unnamed_first else count) >= min(self.filled, max(2, self.filled / 2))

    def _is_setting(self, row: Row) -> bool:
        """An instrument's `Channels,1,` above a table of another width."""
        return len(row.cells) != self.width and 0 in self.valued and look(row.cells[0]) == "word"

    def _has_names(self, row: Row) -> bool:
        words, values = self._tally(row)
        if not self._is_full(row) or (values and len(row.cells) != self.width):
            return False
        if self._is_aligned and len(row.cells) > self.width:
            return False  # a sentence
        return not self.valued or words > values or (words == values > 0 and self._is_named(row))

    def _is_named(self, row: Row) -> bool:
        """`area,2020` is a header, but `about 5,2020` is a row with a stray word."""
        return not any(look(cell) == "word" and re.search(r"\b\d", cell) for cell in row.cells)

    def is_numbered(self, row: Row) -> bool:
        """Whether the row has numbers for names."""
        below = [r for r in self.rows if r.line > row.line and len(r.cells) == self.width]
        below = [other for other in below if not is_summary(other.cells)]
        return len(row.cells) == self.width and has_numeric_names(row, below[:50], self.valued)

    def _is_units(self, row: Row) -> bool:
        texts = [text for text in filled(row.cells) if not is_missing(text)]
        return sum(_UNIT.fullmatch(text) is not None for text in texts) * 2 > len(texts)

    def _is_better(self, row: Row, header: Row | None, data_rows: int, after_gap: bool) -> bool:
        """Whether this row, not an earlier one, names the columns."""
        if header is None and not data_rows:
            return True
        if not self.valued:
            return header is not None and len(header.cells) < self.width == len(row.cells)
        words, values = self._tally(row)
        if values or self._repeats_data(row) or (header and header.cells == row.cells):
            return False
        # One word could be a stray, unless the row's other cells are no categories either.
        only_words = words == len(self.valued) and (words > 1 or self._has_categories)
        is_details = header is None or self._tally(header)[1] > 0 or len(header.cells) < self.width
        if data_rows:  # What came before may have been export details, such as `Rows,506`.
            return is_details and (after_gap or (only_words and data_rows <= 3))
        assert header is not None
        if not is_details and not after_gap and _describes(row, header):
            return False
        names, earlier = (len(set(filled(each.cells))) for each in (row, header))
        if self._is_units(row) and not is_details and earlier * 2 > names and not after_gap:
            return False
        if names != earlier and not is_details:
            # Names may be missing above row labels, but then the earlier row is no fuller.
            return names > earlier
        return is_details or after_gap or only_words or self.width == 1

    @property
    def _has_categories(self) -> bool:
        others = set(range(self.width)) - self.valued
        rows = [row for row in self.rows if len(row.cells) == self.width]
        texts = [(i, row.cells[i]) for row in rows for i in others if row.cells[i].strip()]
        return len(set(texts)) <= 0.75 * len(texts) > 0

    def _repeats_data(self, row: Row) -> bool:
        """Whether a text in the row is also a value of its column, as no name would be."""
        texts = {(i, cell) for i, cell in enumerate(row.cells) if cell and i not in self.valued}
        others = (other for other in self.rows if other.line > row.line)
        return any(not texts.isdisjoint(enumerate(other.cells)) for other in others)

    @staticmethod
    def _follows_gap(row: Row, written: list[Row]) -> bool:
        return all(other.line != row.line - 1 for other in written[: SAMPLE_ROWS * 2])

    def commented_header(self, written: list[Row]) -> Row | None:
        """NumPy and gnuplot write the names as the last comment: `# x y`."""
        top = next(filter(self._is_full, self.rows), self.rows[0])  # below any title
        above = [row for row in written if row.line < top.line]
        if not above or not above[-1].cells[0].startswith("#"):
            return None
        line, (first, *rest) = above[-1]
        first = first if first.startswith("# of ") else first.lstrip("# ")
        names = [first, *rest] if first else rest
        if len(names) != self.width and not self._is_aligned:
            names = ["#", *rest]  # the usual name of a row counter
        if len(names) != self.width or self.width == 1 or set(map(look, names)) != {"word"}:
            return None
        return None if names[0] != "#" and _is_prose(names, self._is_aligned) else Row(line, names)


def _is_prose(names: list[str], is_aligned: bool) -> bool:
    """Whether a comment is a remark, such as “rows: 8” or “Measured in watts”."""
    if any(":" in name for name in names):
        return True
    if not is_aligned:
        words = max((name.split() for name in names), key=len)
        return len(words) > 3 and any(map(_FILLER_WORD.fullmatch, words))
    first, *others = names
    is_sentence_case = first.istitle() and all(word.islower() for word in others)
    is_long = min(map(len, names)) > 2 and len(names) > 2
    return (is_sentence_case and is_long) or any(map(_FILLER_WORD.fullmatch, others))


def _describes(row: Row, header: Row) -> bool:
    """Whether a row explains the names above it, as the questions of a survey do."""
    names, texts = filled(header.cells), filled(row.cells)
    if len(set(names)) < len(texts) or len("".join(texts)) <= len("".join(names)):
        return False
    has_sentence = any(len(text.split()) > 3 for text in texts)
    has_phrase = any(not _VARIABLE_NAME.fullmatch(text) for text in texts)
    return has_sentence or (has_phrase and all(map(_VARIABLE_NAME.fullmatch, names)))


def _commonest(counts: list[int]) -> int:
    """The greatest of the commonest."""
    tally = Counter(counts)
    return max(tally, key=lambda count: (tally[count], count), default=0)
