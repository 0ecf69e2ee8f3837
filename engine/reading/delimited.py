"""CSV, TSV, space-aligned text and pasted cells."""

import io
import re
from collections.abc import Generator, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TextIO

import numpy as np
from numpy.typing import NDArray

from engine.arrays import Floats, Ints
from engine.errors import InputError
from engine.progress import Progress
from engine.reading.cells import is_remark
from engine.reading.grid import Block, Plan, Row, Texts
from engine.reading.limits import MAX_LINE_CHARACTERS
from engine.reading.options import Area, Pasted, ReadOptions
from engine.reading.separators import detect_separator
from engine.reading.splitting import BLANKS, OpenQuoteError, split_rows
from engine.reading.watching import OPENING
from engine.text import Phrase, tr

_HEAD_CHARACTERS = 60_000
_HEAD_LINES = 20
_CHUNK_CHARACTERS = 3_000_000  # about 15 ms of parsing
_TAIL_LINES = 20
_ENCODING_SAMPLE = 1 << 16
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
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


class DelimitedText:
    sheets: tuple[str, ...] = ()

    def __init__(self, source: Path | Pasted, options: ReadOptions, progress: Progress) -> None:
        if options.sheet is not None:
            raise InputError(tr("“{name}” is text and has no sheets.", name=source.name))
        self.notes: list[Phrase] = []
        self._source = source
        self._encoding = options.encoding
        if isinstance(source, Path) and options.encoding is None:
            self._encoding = _detect_encoding(source, progress)
        with self._open() as stream:
            head = self._read(stream, _HEAD_CHARACTERS, _HEAD_LINES)
        declared = _SEPARATOR_LINE.match(head)
        self._declares_separator = declared is not None
        self._separator = options.separator or (declared[1] if declared else detect_separator(head))
        self.read_as = replace(options, encoding=self._encoding, separator=self._separator)

    def chunks(self) -> Generator[TextChunk, None, None]:
        area, line = self.read_as.area, 1
        for text, share in self._texts():
            data = text.encode(errors="replace")
            line_ends = np.flatnonzero(np.frombuffer(data, np.uint8) == ord("\n"))
            share = min(1.0, max(share, (line + len(line_ends)) / area.lines.stop))
            yield TextChunk(data, line, line_ends, share, self._separator, area)
            line += len(line_ends)
            if line >= area.lines.stop:
                return

    def _texts(self) -> Iterator[tuple[str, float]]:
        source = self._source
        size = source.stat().st_size if isinstance(source, Path) else len(source.text)
        above_header = max(self.read_as.header_row or 0, self.read_as.area.lines.start)
        with self._open() as stream:
            position = getattr(stream, "buffer", stream).tell

            def read(characters: int, lines: int = 1) -> tuple[str, float]:
                text = self._close_quote(stream, self._read(stream, characters, lines))
                return text, min(1.0, position() / max(1, size))

            text, share = read(_HEAD_CHARACTERS, _HEAD_LINES + above_header)
            if self._declares_separator:
                text = text[text.index("\n") :]
            is_head = True
            # Every chunk costs time for each column, so a wide table gets longer chunks.
            length = _CHUNK_CHARACTERS * min(3, 1 + len(text) // (10_000 * text.count("\n") + 1))
            while (following := read(length))[0]:
                if following[1] == 1 and len(following[0]) < _HEAD_CHARACTERS:
                    text, share = text + following[0], 1.0  # so that no footer is cut in two
                    continue
                yield text, share
                (text, share), is_head = following, False
            # The last lines are a chunk of their own, since they are always read the slow way.
            tail = "\n".join(text.rstrip().rsplit("\n", _TAIL_LINES)[1:])
            cut = len(text.rstrip()) - len(tail)
            if not is_head and tail and text.count('"', cut) % 2 == 0:
                yield text[:cut], share
                text = text[cut:]
            yield text, 1.0

    def _open(self) -> TextIO:
        if isinstance(self._source, Pasted):
            return io.StringIO(self._source.text, newline="")
        return self._source.open(encoding=self._encoding, newline="")

    def _read(self, stream: TextIO, characters: int, lines: int) -> str:
        """Some characters and then some lines, every line ending in a plain line feed."""
        try:
            parts = [stream.read(characters)]
            while lines > 0 and (line := stream.readline(MAX_LINE_CHARACTERS)):
                if len(line) == MAX_LINE_CHARACTERS:
                    raise InputError(
                        tr("A line has over {limit:,} characters.", limit=MAX_LINE_CHARACTERS)
                    )
                parts.append(line)
                lines -= 1
            if parts[-1].endswith("\r"):  # It may be the start of a doubled line end.
                parts.append(stream.readline(MAX_LINE_CHARACTERS))
        except UnicodeError:
            raise InputError(
                tr(
                    "“{name}” is not text in the encoding {encoding}. "
                    "Name the right one with --encoding.",
                    name=self._source.name,
                    encoding=self._encoding,
                )
            ) from None
        text = "".join(parts)
        if "\r" in text:
            if text.startswith("\r\r\n", text.index("\r")):  # as Python's csv writes on Windows
                text = text.replace("\r\r\n", "\n")
            text = io.IncrementalNewlineDecoder(None, translate=True).decode(text, final=True)
        for padding in "\0\x1a\ufeff":
            if padding in text:
                text = text.replace(padding, "")
        return text + "\n" if text and not text.endswith("\n") else text

    def _close_quote(self, stream: TextIO, text: str) -> str:
        """Read on while the text ends inside a quoted cell that has line breaks."""
        if '"' not in text or text.count('"') % 2 == 0:
            return text
        try:
            split_rows(text, self._separator)
        except OpenQuoteError:
            more = [text]
            quotes = 1
            while quotes % 2 and len(more) < 10_000 and (line := self._read(stream, 0, 1)):
                more.append(line)
                quotes += line.count('"')
            return "".join(more)
        return text


def _detect_encoding(path: Path, progress: Progress) -> str:
    import chardet

    # ASCII says nothing about the encoding, so the sample is the first part with anything else.
    with path.open("rb") as file:
        sample = part = file.read(_ENCODING_SAMPLE)
        while part and part.isascii():
            progress(OPENING, None)
            part = file.read(_ENCODING_SAMPLE)
        if part:
            sample = part + file.readline(_ENCODING_SAMPLE)
    found = chardet.detect(
        sample, encoding_era=chardet.EncodingEra.MODERN_WEB, prefer_superset=not sample.isascii()
    )
    if found["encoding"] is None:
        raise InputError(
            tr("“{name}” is neither text nor an xlsx, xls or ods workbook.", name=path.name)
        )
    return found["encoding"].lower()
