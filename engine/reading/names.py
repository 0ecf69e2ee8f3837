"""Which columns of the file belong to the table, and what they are called."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.data.levels import tidy
from engine.reading.layout import Layout
from engine.reading.scans import MISSING, NumberScan, TextScan


class Heading(NamedTuple):
    place: int  # in the file, from 0
    name: str
    is_made_up: bool


def name_columns(layout: Layout, scans: Sequence[NumberScan | TextScan] = ()) -> list[Heading]:
    """Given the columns' scans, those with neither a name nor a value are left out."""
    header = layout.header
    given = [_name(cell) for cell in header.cells] if header else []
    given += [""] * (layout.width - len(given))
    places = [i for i, name in enumerate(given) if name or not (scans and _is_blank(scans[i]))]
    if not header:  # Only their place tells these columns apart, so gaps are kept.
        places = list(range(max(places, default=0) + 1))
    taken, used, headings = set(given), set(), []
    for number, place in enumerate(places, 1):
        name = stem = given[place] or f"col{number}"
        copy = 1
        while name in used or (name != given[place] and name in taken):
            copy += 1
            name = f"{stem}_{copy}"
        used.add(name)
        headings.append(Heading(place, name, not given[place]))
    return headings


def _name(cell: str) -> str:
    name = tidy(cell)
    return name[1:-1] if len(name) > 2 and name[0] == name[-1] == "'" else name


def _is_blank(scan: NumberScan | TextScan) -> bool:
    return isinstance(scan, NumberScan) and set(scan.forms()) == {MISSING}
