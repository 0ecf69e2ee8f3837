"""CSV, TSV, space-aligned text and pasted cells."""

import io
import re
from collections.abc import Generator, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TextIO

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import Pasted, ReadOptions
from engine.reading.limits import MAX_LINE_CHARACTERS
from engine.reading.separators import detect_separator
from engine.reading.splitting import OpenQuoteError, split_rows
from engine.reading.text_chunk import TextChunk
from engine.reading.watching import OPENING

_HEAD_CHARACTERS = 60_000
_HEAD_LINES = 20
_CHUNK_CHARACTERS = 3_000_000  # about 15 ms of parsing
_TAIL_LINES = 20
_ENCODING_SAMPLE = 1 << 16
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)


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
