"""Some whole lines of a text file as blocks of cells: by pandas, unless they are irregular."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Ints
from engine.data.read_options import Area
from engine.reading.looks import filled
from engine.reading.rows import JOINT, Block, PlainColumns, Row, Texts
from engine.reading.splitting import BLANKS, split_rows

# The usual ones only, since each costs time. A column with any other one comes back as text.
_PARSER_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"]
_SLOW_BLOCK_CELLS = 100_000


@dataclass(frozen=True)
class TextChunk:
    text: str
    first_line: int
    share: float
    separator: str
    area: Area
    width: int  # of the table
    line_width: int  # With a range, or with separators at their ends, lines have more cells.

    def parse(self, plain: PlainColumns) -> Block | None:
        """None unless each line is one row that fits the table."""
        import pandas as pd

        if not self.separator.isascii():
            return None
        data = self.text.encode(errors="replace")
        left, is_aligned = self.area.columns.start or 0, self.separator == BLANKS
        as_text = set(range(self.line_width)) - {left + place for place in plain.places}
        # In aligned text, a gap in the last column has to mean a short row.
        unmarked = as_text | {self.line_width - 1} if is_aligned else as_text
        markers = {i: [""] if i in unmarked else _PARSER_MARKERS for i in range(self.line_width)}
        try:
            frame = pd.read_csv(
                io.BytesIO(data),
                sep=r"\s+" if is_aligned else self.separator,
                names=range(self.line_width),
                decimal=plain.mark or "\x01",
                dtype=dict.fromkeys(as_text, object) or None,
                keep_default_na=False,
                na_values=markers if unmarked else _PARSER_MARKERS,  # type: ignore[arg-type]
                skip_blank_lines=False,
                skipinitialspace=" " in self.text,
                low_memory=False,
            )
        except (ValueError, OverflowError):
            return None
        line_ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
        lines = np.arange(len(line_ends)) + self.first_line
        if len(frame) != len(lines) or not self._starts_regularly():
            return None
        # In one column, an empty line is the only way to write an empty cell.
        is_row = (np.diff(line_ends, prepend=-1) > 1) | (self.width == 1)
        if is_aligned and frame.iloc[:, -1].isna().to_numpy()[is_row].any():
            return None
        block = Block(lines, {}, {}, self._written, self.share)
        for place, (_, column) in enumerate(frame.iloc[:, self.area.columns].items()):
            if place >= self.width:
                if column.notna().any():
                    return None
            elif column.dtype.kind in "fi":
                block.numbers[place] = column.to_numpy(np.float64)
            elif place not in plain.places or pd.api.types.infer_dtype(column) == "string":
                codes, distinct = pd.factorize(column.to_numpy(object, na_value=""))
                block.texts[place] = Texts(codes, distinct.tolist())
            else:  # Booleans and huge integers have lost their spelling.
                return self.parse(plain._replace(places=plain.places - {place}))
        # An infinity is to be reported, and two ditto marks look like a quoted separator.
        if any(np.isinf(numbers).any() for numbers in block.numbers.values()):
            return None
        if any(self.separator in texts.distinct for texts in block.texts.values()):
            return None
        return block.where(is_row & (lines < self.area.lines.stop))

    def _starts_regularly(self) -> bool:
        """pandas would take the spare cells of a first line for an index."""
        (first,) = split_rows(self.text[: self.text.index("\n") + 1], self.separator)
        return len(first.cells) <= self.line_width

    def split(self) -> Iterator[Block]:
        """Slow, but right for any content."""
        rows = self._split(self.text, self.first_line)
        rows = [row for row in rows if row.line in self.area.lines]
        step = 1 + _SLOW_BLOCK_CELLS // self.width
        for start in range(0, len(rows), step):
            yield self._block(rows[start : start + step])

    def _split(self, text: str, first_line: int) -> list[Row]:
        rows = split_rows(text, self.separator, first_line, self.line_width)
        return [Row(line, cells[self.area.columns]) for line, cells in rows]

    def _block(self, rows: list[Row]) -> Block:
        by_line, misfits = {}, []
        for line, cells in rows:
            # Without separators to count, nobody can tell which cell a short row lacks.
            is_short = self.separator == BLANKS and 1 < len(cells) < self.width
            if is_short or filled(cells[self.width :]):
                misfits.append(Row(line, cells))
            elif self.width == 1 or cells not in ([], [""]):
                by_line[line] = self._padded(cells)
        texts = dict(enumerate(map(Texts.of, zip(*by_line.values(), strict=True))))

        def written(lines: Ints) -> list[str]:
            return [JOINT.join(by_line[line]) for line in lines.tolist()]

        return Block(np.array(list(by_line), np.int64), {}, texts, written, self.share, misfits)

    def _padded(self, cells: list[str]) -> list[str]:
        return cells[: self.width] + [""] * (self.width - len(cells))

    def _written(self, lines: Ints) -> list[str]:
        every = self.text.split("\n")
        rows = [every[index] for index in (lines - self.first_line).tolist()]
        text, separator = "\n".join(rows), self.separator
        is_bare = '"' not in text and separator != BLANKS and self.line_width == self.width
        if is_bare and text.count(separator) == (self.width - 1) * len(rows):
            return [row.replace(separator, JOINT) for row in rows]
        return [JOINT.join(self._padded(row.cells)) for row in self._split(text + "\n", 1)]
