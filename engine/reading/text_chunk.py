"""Some whole lines of a text file as blocks of cells: by pandas, unless they are irregular."""

import io
from collections.abc import Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

import numpy as np

from engine.data.read_options import DecimalMark
from engine.reading.cells import Cells
from engine.reading.looks import filled
from engine.reading.rows import JOINT, Block, Row
from engine.reading.splitting import BLANKS, split_rows

# The usual ones only, since each costs time. A column with any other one comes back as text.
_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"]
_SLOW_BLOCK_CELLS = 100_000


@dataclass(frozen=True)
class TextChunk:
    text: str
    lines: range
    share: float
    separator: str
    columns: slice  # of a cell range
    width: int

    def parse(self, plain: set[int], mark: DecimalMark | None) -> Block | None:
        """None unless each line is one row that fits the table."""
        import pandas as pd

        left, is_aligned = self.columns.start or 0, self.separator == BLANKS
        as_text = {left + place for place in range(self.width) if place not in plain}
        # In aligned text, a gap in the last column has to mean a short row.
        unmarked = as_text | {left + self.width - 1} if is_aligned else as_text
        markers: Any = {
            i: [""] if i in unmarked else _MARKERS for i in range(left + self.width + 1)
        }
        # Given a BytesIO itself, pandas would decode the bytes only to encode them again.
        data = io.BytesIO(self.text.encode(errors="replace"))
        stream: Any = SimpleNamespace(read=data.read, __iter__=data.__iter__)
        try:
            frame = pd.read_csv(
                stream,
                sep=r"\s+" if is_aligned else self.separator,
                header=None,
                decimal=mark or "\x01",  # With no mark known, only whole numbers are converted.
                dtype=dict.fromkeys(as_text, object) or None,
                keep_default_na=False,
                na_values=markers if unmarked else _MARKERS,
                skip_blank_lines=False,
                skipinitialspace=" " in self.text,
                low_memory=False,
                engine="c",
            ).iloc[:, self.columns]
        except (ValueError, OverflowError):
            return None
        if len(frame) != len(self.lines) or frame.shape[1] < self.width:
            return None
        lines, columns = np.arange(self.lines.start, self.lines.stop), []
        for place, (_, cells) in enumerate(frame.items()):
            if cells.dtype.kind in "fi" and not np.isinf(numbers := cells.to_numpy(float)).any():
                columns.append(Cells.of(lines, numbers))
            elif place not in plain or pd.api.types.infer_dtype(cells) == "string":
                codes, distinct = pd.factorize(cells)
                columns.append(Cells.of_codes(lines, None, codes, distinct.tolist()))
            else:  # Booleans, infinities and huge integers have lost their spelling.
                return self.parse(plain - {place}, mark)
        is_sound = self._is_sound(columns)
        return Block(columns[: self.width], self._written, self.share) if is_sound else None

    def _is_sound(self, columns: list[Cells]) -> bool:
        if not all(spare.is_empty().all() for spare in columns[self.width :]):
            return False
        if any((cells.texts == self.separator).any() for cells in columns):
            return False  # Two ditto marks side by side look like a quoted separator.
        if not columns[self.width - 1].is_empty().any():
            return True
        # A row of nothing but NA would pass for an empty one.
        empty = np.flatnonzero(np.all([cells.is_empty() for cells in columns], axis=0))
        lines = self.text.split("\n") if len(empty) else []
        return self.separator != BLANKS and not any(lines[i].strip(self.separator) for i in empty)

    def _written(self) -> list[str]:
        is_bare = '"' not in self.text and self.separator != BLANKS and self.columns == slice(None)
        if is_bare and self.text.count(self.separator) == (self.width - 1) * len(self.lines):
            return self.text.replace(self.separator, JOINT).split("\n")[:-1]
        return [self._joined(row.cells) for row in self._rows()]

    def split(self) -> Iterator[Block]:
        """Slow, but right for any content."""
        rows, step = self._rows(), 1 + _SLOW_BLOCK_CELLS // self.width
        return (self._block(rows[start : start + step]) for start in range(0, len(rows), step))

    def _rows(self) -> list[Row]:
        width = self.width if self.columns == slice(None) else 0
        rows = split_rows(self.text, self.separator, self.lines.start, width)
        return [Row(line, cells[self.columns]) for line, cells in rows]

    def _block(self, every: list[Row]) -> Block:
        rows: list[Row] = []
        misfits: list[Row] = []
        for row in every:
            # Without separators to count, nobody can tell which cell a short row lacks.
            is_short = self.separator == BLANKS and 1 < len(row.cells) < self.width
            (misfits if is_short or filled(row.cells[self.width :]) else rows).append(row)
        lines = np.array([row.line for row in rows], np.int64)
        padded = [self._padded(row.cells) for row in rows]
        columns = [Cells.of(lines, None, [row[i] for row in padded]) for i in range(self.width)]
        return Block(columns, lambda: [self._joined(r.cells) for r in rows], self.share, misfits)

    def _padded(self, cells: list[str]) -> list[str]:
        return cells[: self.width] + [""] * (self.width - len(cells))

    def _joined(self, cells: list[str]) -> str:
        return "" if cells in ([], [""]) else JOINT.join(self._padded(cells))
