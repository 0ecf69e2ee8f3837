"""CSV, TSV, space-aligned text and pasted cells."""

import io
import os
import re
from collections import deque
from collections.abc import Generator, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from typing import TextIO

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import Pasted, ReadOptions
from engine.reading.encoding import detect_encoding
from engine.reading.limits import MAX_LINE_CHARACTERS
from engine.reading.rows import Block, ChoosePlain, Row
from engine.reading.separators import detect_separator
from engine.reading.splitting import OpenQuoteError, split_rows
from engine.reading.text_chunk import TextChunk

_HEAD_CHARACTERS = 60_000
_HEAD_LINES = 20
_CHUNK_CHARACTERS = 3_000_000  # about 15 ms of parsing
_THREADS = min(4, os.cpu_count() or 1)
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*(?=\n)', re.IGNORECASE)


class DelimitedText:
    sheets: tuple[str, ...] = ()

    def __init__(self, source: Path | Pasted, options: ReadOptions, progress: Progress) -> None:
        if options.sheet is not None:
            raise InputError(tr("“{name}” is text and has no sheets.", name=source.name))
        self.notes: list[Phrase] = []
        self._source, self._area, self._encoding = source, options.area, options.encoding
        self._size = source.stat().st_size if isinstance(source, Path) else len(source.text)
        if isinstance(source, Path) and options.encoding is None:
            self._encoding = detect_encoding(source, progress)
            if not self._encoding.startswith("utf"):
                guess = Phrase("The encoding was guessed to be {name}.", name=self._encoding)
                self.notes.append(guess)
        # Python's csv module, used carelessly on Windows, ends each line in \r\r\n.
        with self._open(newline="", errors="replace") as stream:
            start = stream.read(_HEAD_CHARACTERS)
        self._newline = "\n" if "\r\r\n" in start else None
        if len(set(re.findall("[\x01-\x08\x0e-\x1f]", start))) > 12:
            raise InputError(
                tr("“{name}” is neither text nor an xlsx, xls or ods workbook.", name=source.name)
            )
        with self._open(self._newline) as stream:
            above_header = max(options.header_row or 0, self._area.lines.start)
            text = _read(stream, _HEAD_CHARACTERS, _HEAD_LINES + above_header)
            declared = _SEPARATOR_LINE.match(text)
            text = text[declared.end() :] if declared else text
            self._separator = options.separator or (
                declared[1] if declared else detect_separator(text)
            )
            rows = split_rows(self._close_quote(stream, text), self._separator)
        lines, columns = self._area
        self.head = [Row(n, cells[columns]) for n, cells in rows if n in lines]
        self.read_as = replace(options, encoding=self._encoding, separator=self._separator)

    def blocks(self, line: int, width: int, plain: ChoosePlain) -> Generator[Block, None, None]:
        """The first chunk is short and is split cell by cell, so a small file needs no pandas."""
        chunks = self._chunks(line, width)
        first = [block for chunk in islice(chunks, 1) for block in chunk.split()]
        yield from first
        if (second := next(chunks, None)) is None:
            return
        places, mark = plain(first[0])
        # pandas parses without the GIL, so a few chunks at a time keep the cores busy.
        with ThreadPoolExecutor(_THREADS) as pool:
            jobs = ((c, pool.submit(c.parse, places, mark)) for c in chain([second], chunks))
            waiting = deque(islice(jobs, _THREADS))
            while waiting:
                waiting.extend(islice(jobs, 1))
                chunk, job = waiting.popleft()
                yield from [block] if (block := job.result()) else chunk.split()

    def _chunks(self, line: int, width: int) -> Iterator[TextChunk]:
        (area, columns), length = self._area, _HEAD_CHARACTERS
        with self._open(self._newline) as stream:
            _read(stream, 0, line - 1)
            while line < area.stop and (text := _read(stream, length, _HEAD_LINES)):
                text = self._close_quote(stream, text)
                lines = range(line, min(line + text.count("\n"), area.stop))
                if lines.stop == area.stop:
                    text = "\n".join(text.split("\n")[: len(lines)]) + "\n"
                position = getattr(stream, "buffer", stream).tell()
                share = min(1.0, max(position / self._size, lines.stop / area.stop))
                yield TextChunk(text, lines, share, self._separator, columns, width)
                # Every chunk costs time for each column, so a wide table gets longer chunks.
                line, length = lines.stop, _CHUNK_CHARACTERS * min(3, 1 + width // 1500)

    @contextmanager
    def _open(self, newline: str | None, errors: str = "strict") -> Iterator[TextIO]:
        if isinstance(self._source, Pasted):
            yield io.StringIO(self._source.text, newline)
            return
        try:
            with self._source.open(encoding=self._encoding, errors=errors, newline=newline) as file:
                yield file
        except UnicodeError:
            message = tr(
                "“{name}” is not text in the encoding {encoding}. "
                "Name the right one with --encoding.",
                name=self._source.name,
                encoding=self._encoding,
            )
            raise InputError(message) from None

    def _close_quote(self, stream: TextIO, text: str) -> str:
        """Read on while the text ends inside a quoted cell that has line breaks."""
        parts, quotes = [text], text.count('"') if '"' in text else 0
        try:
            if quotes % 2:
                split_rows(text, self._separator)
        except OpenQuoteError:
            while quotes % 2 and len(parts) < 10_000 and (line := _read(stream, 0, 1)):
                parts.append(line)
                quotes += line.count('"')
        return "".join(parts)


def _read(stream: TextIO, characters: int, lines: int) -> str:
    """Some characters and then some lines, every line ending in a plain line feed."""
    parts, limit = [stream.read(characters)], MAX_LINE_CHARACTERS
    while len(parts) <= lines and (line := stream.readline(limit)):
        if len(line) == limit:
            raise InputError(tr("A line has over {limit:,} characters.", limit=limit))
        parts.append(line)
    text = "".join(parts)
    for padding in "\r\0\x1a\ufeff":
        if padding in text:
            text = text.replace(padding, "")
    return text + "\n" if text and not text.endswith("\n") else text
