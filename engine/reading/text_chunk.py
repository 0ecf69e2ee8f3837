"""Some whole lines of a text file, read cell by cell or by pandas' fast parser."""

import io
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints
from engine.data.read_options import Area
from engine.reading.cells import is_remark
from engine.reading.grid import Block, Plan, Row, Texts
from engine.reading.splitting import BLANKS, split_rows

# The usual ones only, since each costs time. A column with any other one comes back as text.
_PARSER_MARKERS = ["", "?", "-", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null"]


@dataclass(frozen=True)
class TextChunk:
    data: bytes  # whole lines, as UTF-8
    first_line: int
    line_ends: Ints
    share: float
    separator: str
    area: Area

    def rows(self) -> list[Row]:
        rows = split_rows(self.data.decode(), self.separator, self.first_line)
        if self.area == Area():
            return rows
        lines, columns = self.area
        return [Row(line, cells[columns]) for line, cells in rows if line in lines]

    def block(self, plan: Plan) -> Block | None:
        import pandas as pd

        if not self.separator.isascii():
            return None
        # A range's first and last lines are in the chunks that are read the slow way.
        left = self.area.columns.start or 0
        lines: Sequence[int] = range(self.first_line, self.first_line + len(self.line_ends))
        lengths = np.diff(self.line_ends, prepend=-1)
        starts = self.line_ends + 1 - lengths
        kept = lengths > (plan.width > 1)  # In one column, a blank line is an empty cell.
        asides = self._comments(starts)
        if plan.header and plan.width > 1 and self.area == Area():
            asides += self._lines_like(plan.header, starts)
            kept[self._lines_like([""] * plan.width, starts)] = False
        kept[asides] = False
        data = self.data
        if not kept.all():
            lines = (np.flatnonzero(kept) + self.first_line).tolist()
            data = np.frombuffer(data, np.uint8)[np.repeat(kept, lengths)].tobytes()
        try:
            frame = pd.read_csv(
                io.BytesIO(data),
                sep=r"\s+" if self.separator == BLANKS else self.separator,
                header=None,
                decimal=plan.decimal,
                dtype={left + index: object for index in plan.as_text} or None,
                keep_default_na=False,
                na_values=self._markers(plan, left),
                skip_blank_lines=False,
                skipinitialspace=b" " in data,
                low_memory=False,
            )
        except (ValueError, OverflowError):  # ragged rows
            return None
        if self.separator == BLANKS and _has_gaps(frame.iloc[:, -1].to_numpy()):
            return None  # a short row
        frame = frame.iloc[:, self.area.columns]
        if frame.shape != (len(lines), plan.width):
            return None
        columns: list[Floats | Ints | Texts] = []
        for index, (_, series) in enumerate(frame.items()):
            if series.dtype.kind in "fi":
                columns.append(series.to_numpy())
            elif index in plan.as_text or pd.api.types.infer_dtype(series) == "string":
                codes, distinct = pd.factorize(series.to_numpy(object, na_value=""))
                columns.append(Texts(codes, distinct.tolist()))
            else:  # Booleans and huge integers have lost their spelling.
                return self.block(replace(plan, as_text=plan.as_text | {index}))
        return Block(lines, columns, sorted({self.first_line + index for index in asides}))

    def _lines_like(self, cells: Sequence[str], starts: Ints) -> list[int]:
        line = self.separator.join(cells).encode()
        initials = np.frombuffer(self.data, np.uint8)[starts]
        alike = np.flatnonzero((self.line_ends - starts == len(line)) & (initials == line[0]))
        return [index for index in alike.tolist() if self.data.startswith(line, starts[index])]

    def _comments(self, starts: Ints) -> list[int]:
        """The lines that are surely comments. `#1042` is left for the sieve to judge."""
        initials = np.frombuffer(self.data, np.uint8)[starts]
        comments = []
        for index in np.flatnonzero(np.isin(initials, list(b"#/%"))).tolist():
            line = self.data[starts[index] : self.line_ends[index]].decode()
            if line[1:2].isdigit() or ('"' in line and line[:2] != "# "):
                continue
            if is_remark(split_rows(line, self.separator)[0].cells[self.area.columns]):
                comments.append(index)
        return comments

    def _markers(self, plan: Plan, left: int) -> Any:
        """What the parser may take as missing, by column if they differ."""
        # In aligned text a gap in the last column has to mean a short row.
        spelled = plan.as_text | ({plan.width - 1} if self.separator == BLANKS else set())
        if not spelled:
            return _PARSER_MARKERS
        return {left + i: [""] if i in spelled else _PARSER_MARKERS for i in range(plan.width)}


def _has_gaps(cells: NDArray[Any]) -> bool:
    return bool(np.any((cells != cells) | (cells == "")))  # NaN differs from itself
