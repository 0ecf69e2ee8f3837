"""Where the table starts: titles above it, its header, and a row of units below that."""

from dataclasses import dataclass

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.reading.cells import filled, is_remark
from engine.reading.first_rows import SAMPLE_ROWS, FirstRows
from engine.reading.grid import Row
from engine.reading.splitting import BLANKS

_SAMPLE_CELLS = 10_000


@dataclass(frozen=True)
class Layout:
    header: Row | None
    first_line: int  # of the data
    width: int
    valued: frozenset[int]  # the columns that hold numbers or dates
    skipped: list[int]  # lines above the data, other than the header, that are not empty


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
    if header:
        header = _fit_header(body.with_names_above(header, written), body, separator)
        width = max(width, len(header.cells))
    skipped = [
        r.line for r in written if r.line < first_line and not (header and r.line == header.line)
    ]
    return Layout(header, first_line, width, body.valued, skipped)


def _longest(rows: list[Row]) -> int:
    return max((len(row.cells) for row in rows), default=1)


def _fit_header(header: Row, body: FirstRows, separator: str | None) -> Row:
    """R and pandas write no name above the row labels."""
    cells = header.cells
    if len(cells) == body.extent - 1 and (separator != "," or 0 not in body.valued):
        labels = [row.cells[0] for row in body.typical]
        counted = all(label.isdigit() for label in labels)
        if len(set(labels)) == len(labels) and (counted or 0 not in body.valued):
            return Row(header.line, ["", *cells])
    if len(cells) < body.extent:
        raise InputError(
            tr(
                "The header on line {line} has {names} names, but the rows have {cells} cells. "
                "Put quotes around values that contain the separator, "
                "or set --separator or --header-row.",
                line=header.line,
                names=len(cells),
                cells=body.extent,
            )
        )
    return header
