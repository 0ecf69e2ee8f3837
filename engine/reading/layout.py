"""Where the table starts: titles above it, its header, and a row of units below that."""

import re
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.levels import tidy
from engine.data.read_options import ReadOptions
from engine.reading.header import FirstRows
from engine.reading.looks import filled, is_remark, look
from engine.reading.rows import Row
from engine.reading.splitting import BLANKS


@dataclass(frozen=True)
class Layout:
    header: Row | None
    first_line: int  # of the data
    width: int
    valued: frozenset[int]  # the columns that hold numbers or dates
    skipped: list[int]  # lines above the data, other than the header, that are not empty
    notes: list[Phrase]

    @cached_property
    def given_names(self) -> list[str]:
        names = [tidy(cell) for cell in self.header.cells] if self.header else []
        names = [re.sub(r"^'(.+)'$|[\x01-\x1f]", r"\1", name) for name in names]
        return names + [""] * (self.width - len(names))

    def names(self, empty: Collection[int] = ()) -> dict[int, str]:
        """A name of its own for each column, by place. Nameless `empty` ones are left out."""
        given, names = self.given_names, {}
        places = [place for place, name in enumerate(given) if name or place not in empty]
        if not self.header:  # Only their place tells these columns apart, so gaps are kept.
            places = list(range(max(places, default=0) + 1))
        taken, used = set(given), set()
        for number, place in enumerate(places, 1):
            name = stem = given[place] or f"col{number}"
            copy = 1
            while name in used or (name != given[place] and name in taken):
                copy += 1
                name = f"{stem}_{copy}"
            used.add(name)
            names[place] = name
        return names


def find_layout(head: list[Row], options: ReadOptions) -> Layout | None:
    """None if there are no rows at all."""
    header_row = options.header_row
    written = [row for row in head if filled(row.cells)]
    below = [row for row in written if row.line > (header_row or 0) and not is_remark(row.cells)]
    if not below:
        return None
    height = min(200, max(20, 10_000 // max(len(row.cells) for row in below)))
    body = FirstRows(below[:height], options.separator == BLANKS)
    if header_row:
        header = next((row for row in written if row.line == header_row), None)
        if header is None:
            raise InputError(tr("Line {line} is empty, so it is no header.", line=header_row))
        header = body.commented_header([header]) or header
    else:
        header = None if header_row == 0 else body.find_header(written)
    if header:  # A header row that is given is the lower of two.
        header = body.with_both_rows(
            header, [r for r in written if r.line <= (header_row or r.line)]
        )
    data = [row for row in body.rows if row.line > (header.line if header else 0)]
    while (
        len(data) > 1 and (header_row != 0 or body.width > 1) and body.is_preamble(data[0], header)
    ):
        data.pop(0)
    if not data:
        return None
    notes, width = [] if header_row else _header_notes(header, written), body.width
    if header:
        if _lacks_first_name(header, body, options.separator):
            header = Row(header.line, ["", *header.cells])
            notes.append(
                Phrase("The header is one name short, so the first column names the rows.")
            )
        if len(header.cells) < body.extent:
            raise _too_few_names(header.line, len(header.cells), body.extent)
        width = max(width, len(header.cells))
    above = [row.line for row in written if row.line < data[0].line]
    skipped = [line for line in above if not header or line != header.line]
    return Layout(header, data[0].line, width, body.valued, skipped, notes)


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


def _too_few_names(line: int, names: int, cells: int) -> InputError:
    message = tr(
        "The header on line {line} has {names} names, but the rows have {cells} cells. "
        "Put quotes around values that contain the separator, or set --separator or --header-row.",
        line=line,
        names=names,
        cells=cells,
    )
    return InputError(message)
