"""Rows as people write them, 5,9-12, and as indices from 0."""

import re
from collections.abc import Iterable
from itertools import groupby

from engine.base.errors import InputError
from engine.base.translation import tr

MAX_LISTED_ROWS = 1_000_000
_PART = re.compile(r"([0-9]{1,12})(?:[-–:]([0-9]{1,12}))?")


def parse_rows(text: str) -> tuple[int, ...]:
    rows: set[int] = set()
    closed_up = re.sub(r" ?([-–:]) ?", r"\1", " ".join(text.split()))
    for part in filter(None, re.split("[ ,;，]", closed_up)):
        found = _PART.fullmatch(part)
        span = range(int(found[1]) - 1, int(found[2] or found[1])) if found else range(0)
        if not span or span.start < 0:
            raise InputError(
                tr("“{text}” is not a row or a range. Rows count from 1, as in 5,9-12.", text=part)
            )
        if len(rows) + len(span) > MAX_LISTED_ROWS:
            raise InputError(tr("At most {most:,} rows can be excluded.", most=MAX_LISTED_ROWS))
        rows.update(span)
    return tuple(sorted(rows))


def rows_text(rows: Iterable[int]) -> str:
    parts = []
    # Within a run of neighbours, a row less its place in the list stays the same.
    for _, pairs in groupby(enumerate(sorted(rows)), lambda pair: pair[1] - pair[0]):
        first, *others = (row + 1 for _, row in pairs)
        parts.append(f"{first}-{others[-1]}" if others else str(first))
    return ",".join(parts)
