"""Which columns of the file belong to the table, and what they are called."""

import re
from collections.abc import Collection
from typing import NamedTuple

from engine.data.levels import tidy
from engine.reading.layout import Layout


class ColumnName(NamedTuple):
    place: int  # in the file, from 0
    name: str
    is_made_up: bool


def name_columns(layout: Layout, empty: Collection[int] = ()) -> list[ColumnName]:
    """Of the `empty` columns, those without a name are left out."""
    header = layout.header
    given = [_name(cell) for cell in header.cells] if header else []
    given += [""] * (layout.width - len(given))
    places = [place for place, name in enumerate(given) if name or place not in empty]
    if not header:  # Only their place tells these columns apart, so gaps are kept.
        places = list(range(max(places, default=0) + 1))
    taken, used, names = set(given), set(), []
    for number, place in enumerate(places, 1):
        name = stem = given[place] or f"col{number}"
        copy = 1
        while name in used or (name != given[place] and name in taken):
            copy += 1
            name = f"{stem}_{copy}"
        used.add(name)
        names.append(ColumnName(place, name, not given[place]))
    return names


def _name(cell: str) -> str:
    name = re.sub("[\x01-\x1f]", "", tidy(cell))
    return name[1:-1] if len(name) > 2 and name[0] == name[-1] == "'" else name
