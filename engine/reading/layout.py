"""Where the table starts: titles above it, its header, and a row of units below that."""

from dataclasses import dataclass

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.reading.header import SAMPLE_ROWS, FirstRows
from engine.reading.looks import filled, is_remark, look
from engine.reading.rows import Row
from engine.reading.splitting import BLANKS

_SAMPLE_CELLS = 10_000


@dataclass(frozen=True)
class Layout:
    header: Row | None
    first_line: int  # of the data
    width: int
    valued: frozenset[int]  # the columns that hold numbers or dates
    skipped: list[int]  # lines above the data, other than the header, that are not empty
    notes: list[Phrase]


def find_layout(head: list[Row], header_row: int | None, separator: str | None) -> Layout | None:
    """None if there are no rows at all."""
    written = [row for row in head if filled(row.cells)]
    below = [row for row in written if row.line > (header_row or 0) and not is_remark(row.cells)]
    body = FirstRows(
        below[: min(SAMPLE_ROWS, max(20, _SAMPLE_CELLS // _longest(below)))], separator == BLANKS
    )
    if not body.rows:
        return None
    if header_row:
        header = next((row for row in written if row.line == header_row), None)
        if header is None:
            raise InputError(tr("Line {line} is empty, so it is no header.", line=header_row))
        header = body.commented_header([header]) or header
    else:
        header = None if header_row == 0 else body.find_header(written)
    data = [row for row in body.rows if row.line > (header.line if header else 0)]
    if header_row != 0 or body.width > 1:
        while len(data) > 1 and body.is_preamble(data[0], header):
            data.pop(0)
    if not data:
        return None
    first_line = data[0].line
    width = body.width
    notes = _header_notes(header, written) if not header_row else []
    if header:
        header = body.with_names_above(header, written)
        if _lacks_first_name(header, body, separator):
            header = Row(header.line, ["", *header.cells])
            notes.append(
                Phrase("The header is one name short, so the first column names the rows.")
            )
        _check_length(header, body)
        width = max(width, len(header.cells))
    skipped = [
        r.line for r in written if r.line < first_line and not (header and r.line == header.line)
    ]
    return Layout(header, first_line, width, body.valued, skipped, notes)


def _longest(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=1)


def _header_notes(header: Row | None, written: list[Row]) -> list[Phrase]:
    if header is None:
        return [Phrase("The file was read as having no header, so its columns are col1, col2, ….")]
    if any(row.line == header.line and is_remark(row.cells) for row in written):
        return [Phrase("The names were taken from the comment on line {line}.", line=header.line)]
    if list(map(look, header.cells)).count("value") > 1:
        return [Phrase("The numbers on line {line} were read as names.", line=header.line)]
    return []


def _lacks_first_name(header: Row, body: FirstRows, separator: str | None) -> bool:
    """R and pandas write no name above the row labels."""
    rows = [row.cells for row in body.rows if row.line > header.line]
    labels = [cells[0] for cells in rows if len(cells) == body.width]
    if len(header.cells) != body.extent - 1 or len(set(labels)) < len(labels):
        return False
    if 0 not in body.valued:
        return True
    if not all(label.isdecimal() for label in labels):
        return False
    # Or else an unquoted decimal comma has split the first column in two.
    counts_from_one = labels == [str(number + 1) for number in range(len(labels))]
    return separator != "," or counts_from_one or any("." in "".join(cells) for cells in rows)


def _check_length(header: Row, body: FirstRows) -> None:
    if len(header.cells) < body.extent:
        raise InputError(
            tr(
                "The header on line {line} has {names} names, but the rows have {cells} cells. "
                "Put quotes around values that contain the separator, "
                "or set --separator or --header-row.",
                line=header.line,
                names=len(header.cells),
                cells=body.extent,
            )
        )
