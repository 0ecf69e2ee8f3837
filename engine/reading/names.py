"""Which columns of the file belong to the table, and what they are called."""

from typing import NamedTuple

from engine.reading.category_columns import tidy
from engine.reading.gather import Gathered
from engine.reading.scans import MISSING, NumberScan, TextScan


class Heading(NamedTuple):
    place: int  # in the file, from 0
    name: str
    is_made_up: bool


def name_columns(gathered: Gathered) -> list[Heading]:
    header, scans = gathered.layout.header, gathered.scans
    given = [_name(cell) for cell in header.cells] if header else []
    given += [""] * (len(scans) - len(given))
    places = [i for i, scan in enumerate(scans) if given[i] or not _is_blank(scan)]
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
