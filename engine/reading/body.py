"""Which rows below the header are data."""

import re
from collections.abc import Sequence

import numpy as np

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.cells import filled, is_remark, look
from engine.reading.grid import Block, Row, Texts
from engine.reading.layout import Layout

_SUBTOTAL = re.compile(r"\s*(sub[- ]?total|zwischensumme|sous-total|小[计計])", re.IGNORECASE)


class Sieve:
    """Passes the rows of data, and remembers the lines that it held back."""

    def __init__(self, layout: Layout, is_aligned: bool) -> None:
        self.skipped = list(layout.skipped)
        self._layout = layout
        self._is_aligned = is_aligned
        names = layout.header.cells if layout.header else []
        self._names = filled(names)
        # A name in a column of values gives away the header repeated, as in joined files.
        named = ((i, name) for i, name in enumerate(names) if i in layout.valued)
        self._telltale = next(((i, name) for i, name in named if look(name) == "word"), None)
        self.repeatable = tuple(names) if self._telltale else ()

    def data_rows(self, rows: list[Row]) -> list[Row]:
        """Each with as many cells as the table is wide."""
        width, kept = self._layout.width, []
        after_gap = False
        for row in rows:
            line, cells = row
            if line < self._layout.first_line:
                continue
            if not any(map(str.strip, cells)):
                after_gap = True
                if width == 1:  # There a blank line is the only way to write an empty cell.
                    kept.append(Row(line, [""]))
                continue
            if self._is_aside(cells):
                self.skipped.append(line)
                continue
            if after_gap and self._starts_table(row, rows):
                raise InputError(
                    tr(
                        "A second table starts on line {line}. Choose one of them with --range.",
                        line=line,
                    )
                )
            after_gap = False
            kept.append(row if len(cells) == width else resize(row, width, self._is_aligned))
        return kept

    def is_all_data(self, block: Block) -> bool:
        """Whether a block that was read the fast way can do without `data_rows`."""
        first, *others = block.columns
        if self._telltale:
            column = block.columns[self._telltale[0]]
            if isinstance(column, Texts) and self._telltale[1] in column.distinct:
                return False
        if not isinstance(first, Texts) and not np.isnan(first).any():
            return True
        if isinstance(first, Texts):
            suspects = (text for text in first.distinct if text[:1] in "#/`=-SsZz小")
            beside = [] if 0 in self._layout.valued else ["1"]  # `#1042` may be an order number.
            if any(is_remark([text, *beside]) or _SUBTOTAL.match(text) for text in suspects):
                return False
        # Blank lines, titles and notes have nothing beyond their first cell.
        bare = np.ones(len(block.lines), bool)
        for column in others:
            if isinstance(column, Texts):
                blank = np.array([not text.strip() for text in column.distinct])
                bare &= blank[column.codes]
            else:
                bare &= np.isnan(column)
            if not bare.any():
                return True
        if others and not isinstance(first, Texts):
            return not (bare & np.isnan(first)).any()
        return not others

    def _is_aside(self, cells: list[str]) -> bool:
        if is_remark(cells):
            return True
        if self._telltale and self._telltale[1] in cells and filled(cells) == self._names:
            return True
        if _SUBTOTAL.match(cells[0]):
            return True
        return len(cells) != self._layout.width and self._is_sentence(cells)

    def _is_sentence(self, cells: list[str]) -> bool:
        """Whether a row of the wrong length is prose that the separator has cut up."""
        valued = self._layout.valued
        looks = [look(cell) for cell in cells]
        if not valued or looks[0] != "word":
            return False
        if 0 in valued or ":" in cells[0]:
            return looks.count("word") >= looks.count("value")
        return len(cells) > self._layout.width and "value" not in looks

    def _starts_table(self, row: Row, rows: list[Row]) -> bool:
        looks = [look(cell) for i, cell in enumerate(row.cells) if i in self._layout.valued]
        if looks.count("word") < 2 or "value" in looks:
            return False
        below = [other for other in rows if row.line < other.line <= row.line + 2]
        return [list(map(look, cells)).count("value") > 1 for _, cells in below] == [True, True]


def resize(row: Row, width: int, is_aligned: bool) -> Row:
    line, cells = row
    # Without separators to count, nobody can tell which cell of a short row is missing.
    if filled(cells[width:]) or (is_aligned and 1 < len(cells) < width):
        raise InputError(
            tr(
                "Line {line} has {cells} cells, but the table has {width} columns. "
                "Put quotes around values that contain the separator, "
                "write NA for missing ones, or set --separator.",
                line=line,
                cells=len(cells),
                width=width,
            )
        )
    return Row(line, cells[:width] + [""] * (width - len(cells)))


def to_block(rows: Sequence[Row]) -> Block:
    columns = zip(*(row.cells for row in rows), strict=True)
    return Block([row.line for row in rows], [Texts.of(cells) for cells in columns])
