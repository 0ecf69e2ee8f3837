"""One pass over a file: every column's cells, without titles, comments and totals."""

import os
from collections import Counter, deque
from collections.abc import Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain, pairwise

from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data.read_options import DecimalMark, ReadOptions
from engine.reading import limits
from engine.reading.body import Sieve, to_block
from engine.reading.footer import count_footer_rows
from engine.reading.grid import Block, Chunk, Grid, Plan, Row, Texts, no_rows
from engine.reading.layout import Layout, find_layout
from engine.reading.number_columns import file_marks, is_numeric
from engine.reading.scans import MISSING, WORD, NumberScan, TextScan
from engine.reading.splitting import BLANKS

READING = Phrase("Reading the rows")
_THREADS = min(4, os.cpu_count() or 1)
_SLOW_STEP_CELLS = 40_000


@dataclass(frozen=True)
class Gathered:
    layout: Layout
    scans: list[NumberScan | TextScan]
    decimal: DecimalMark  # the mark that the fast parser assumed
    skipped: list[int]
    footer: list[Row]


@dataclass(frozen=True)
class Demands:
    """What an earlier pass found out, by column."""

    texts: frozenset[int] = frozenset()  # to be kept as text
    numbers: frozenset[int] = frozenset()  # to be read as numbers, spelling by spelling
    footer_rows: int | None = None


def gather(grid: Grid, name: str, demands: Demands, progress: Progress) -> Gathered:
    with closing(grid.chunks()) as chunks:
        head = read_head(chunks, name)
        layout = find_layout(head, grid.read_as.header_row, grid.read_as.separator)
        if layout is None:
            raise no_rows(name)
        sieve = Sieve(layout, grid.read_as.separator == BLANKS)
        rows = sieve.data_rows(head)
        if not rows:
            raise no_rows(name)
        scans = start_scans(to_block(rows), demands, progress)
        plan = replace(plan_parsing(scans, demands), header=sieve.repeatable)
        with closing(parse_ahead(chunks, plan)) as parsed:
            rows = _add_chunks(parsed, scans, sieve, rows, progress)
    footer = demands.footer_rows
    if footer is None:
        footer = count_footer_rows(rows, scans, layout.valued)
    for scan in scans:
        scan.keep(len(scan.values) - footer)
    return Gathered(layout, scans, plan.decimal, sieve.skipped, rows[len(rows) - footer :])


def read_head(chunks: Iterator[Chunk], name: str) -> list[Row]:
    if (first := next(chunks, None)) is None:
        raise no_rows(name)
    head = first.rows()
    limits.check_size(0, max((len(row.cells) for row in head), default=0))
    return head


def start_scans(block: Block, demands: Demands, progress: Progress) -> list[NumberScan | TextScan]:
    scans: list[NumberScan | TextScan] = []
    for index, cells in enumerate(block.columns):
        assert isinstance(cells, Texts)
        progress(READING, 0.0)
        if index not in demands.texts:
            numbers = NumberScan()
            numbers.add(cells, block.lines)
            if index in demands.numbers or is_numeric(numbers):
                scans.append(numbers)
                continue
        scans.append(texts := TextScan())
        texts.add(cells, block.lines)
    return scans


def plan_parsing(scans: list[NumberScan | TextScan], demands: Demands) -> Plan:
    """Leave to the fast parser the columns that began with nothing but plain numbers."""
    marks = {}
    for index, scan in enumerate(scans):
        if isinstance(scan, NumberScan) and index not in demands.numbers:
            forms = [form for form in scan.forms() if form not in (MISSING, WORD)]
            if not any(form.unit for form in forms):
                marks[index] = {form.mark for form in forms if form.mark}
    votes = Counter(chain.from_iterable(marks.values()))
    decimal: DecimalMark = "," if votes[","] > votes["."] else "."
    plain = {index for index, used in marks.items() if used <= {decimal}}
    return Plan(len(scans), frozenset(range(len(scans))) - plain, decimal)


def doubts_fast_parser(
    scans: list[NumberScan | TextScan], decimal: DecimalMark, options: ReadOptions
) -> bool:
    """Whether a mark that it takes for the decimal one, unseen, may mark thousands."""
    numbers = [scan for scan in scans if isinstance(scan, NumberScan)]
    marks = {form.mark for scan in numbers for form in scan.forms()} | {options.decimal}
    if marks - {None, decimal}:
        return True
    return (options.separator == ";" or decimal == ",") and not file_marks(numbers)


def parse_ahead(
    chunks: Iterator[Chunk], plan: Plan
) -> Generator[tuple[Chunk, Block | None], None, None]:
    """pandas parses without the GIL, so a few chunks at a time keep the cores busy."""
    waiting: deque[tuple[Chunk, Future[Block | None] | None]] = deque()
    with ThreadPoolExecutor(_THREADS) as pool:
        for chunk, following in pairwise(chain(chunks, [None])):
            assert chunk is not None
            # The footer is found in the text of the last rows.
            waiting.append((chunk, pool.submit(chunk.block, plan) if following else None))
            while len(waiting) > (_THREADS if following else 0):
                chunk, future = waiting.popleft()
                yield chunk, future.result() if future else None


def in_steps(rows: list[Row], width: int) -> Iterator[list[Row]]:
    """As many at a time as can be read the slow way between two reports of progress."""
    step = max(100, _SLOW_STEP_CELLS // width)
    return (rows[start : start + step] for start in range(0, len(rows), step))


def foresee_rows(rows: int, width: int, chunk: Chunk, number: int) -> int:
    """The whole file's rows, judged by those so far, so that too many are refused early."""
    expected = round(rows / chunk.share)
    if number >= 2:  # By now the lines' usual length is known.
        limits.check_size(expected, width)
    return expected


def _add_chunks(
    parsed: Iterator[tuple[Chunk, Block | None]],
    scans: list[NumberScan | TextScan],
    sieve: Sieve,
    last_rows: list[Row],
    progress: Progress,
) -> list[Row]:
    """Return the rows at the very end, as far as they were read as text."""
    for number, (chunk, block) in enumerate(parsed):
        if block and sieve.is_all_data(block):
            last_rows = []
            sieve.skipped += block.skipped
            _add_block(block, scans, chunk.share, progress)
        else:
            for rows in in_steps(chunk.rows(), len(scans)):
                progress(READING, chunk.share)
                if data := sieve.data_rows(rows):
                    last_rows = last_rows[-100:] + data
                    _add_block(to_block(data), scans, chunk.share, progress)
        expected = foresee_rows(len(scans[0].values), len(scans), chunk, number)
        if number == 2:
            for scan in scans:
                scan.reserve(round(expected * 1.1))
    return last_rows


def _add_block(
    block: Block, scans: list[NumberScan | TextScan], share: float, progress: Progress
) -> None:
    progress(READING, share)
    for scan, cells in zip(scans, block.columns, strict=True):
        if not isinstance(cells, Texts):
            assert isinstance(scan, NumberScan)
            scan.add_parsed(cells)
        else:
            scan.add(cells, block.lines)
            progress(READING, share)
