"""Which columns stay out of the default model, and why."""

import re
from dataclasses import replace

import numpy as np

from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data import reasons
from engine.data.table import Column

_MOST_LEVELS = 60
_WORD_BREAK = re.compile(r"(?<=[a-z])(?=[A-Z])|[\s_.:\-]+")
_COUNTER_NAME = re.compile(
    r"(unnamed \d+|#|№|n[or°º]|num|number|index|idx|rownames?|case|obs|observation|record"
    r"|(row|sl|sr|s|serial|case|obs|line) ?(no|n|num|number|index)|row|serial|序号|行号|rn|lfd nr"
    r"|record( ?(no|nr|num|number|#))?)"
)
_THING_NAME = re.compile(
    r"(sample|subject|participant|respondent|student|patient|person|customer|order|item|entry"
    r"|roll)( ?(no|nr|num|number|#))?"
)
_IDENTIFIER_NAME = re.compile(
    r"(.* )?(id|identifier|uuid|guid|zip|zip ?code|post(al)? ?code|phone( number)?|ssn|isbn)|id .*"
    r"|(user|customer|order|product|item|row|patient|student|employee)(id| no| number)"
    r"|.*(编号|学号)"
)


def untick(
    columns: list[Column], unnamed: set[str], has_header: bool, progress: Progress
) -> list[Column]:
    found: list[Phrase | None] = []
    for column in columns:
        progress(Phrase("Choosing the features"), len(found) / len(columns))
        found.append(_own_reason(column))
    numbers = [i for i, column in enumerate(columns) if column.kind == "number" and not found[i]]
    dates = [index for index, reason in enumerate(found) if reason is reasons.DATE]
    for index in numbers:
        column = columns[index]
        reason = _label_reason(column, column.name in unnamed, index == 0, has_header)
        # The only x stays, whatever it looks like.
        has_other_x = found.count(None) > 2 or bool(dates)
        if reason and has_other_x and sum(found[i] is None for i in numbers) > 1:
            found[index] = reason
    if dates and found.count(None) == 1:
        found[dates[0]] = None
    _untick_sparse(columns, found)
    paired = zip(columns, found, strict=True)
    return [replace(column, unticked_because=why) if why else column for column, why in paired]


def _own_reason(column: Column) -> Phrase | None:
    present = len(column.values) - column.missing
    if not present:
        return reasons.EMPTY
    levels, is_sparse = len(column.levels), present < column.missing
    if column.range[0] == column.range[1]:
        return reasons.MOSTLY_EMPTY if is_sparse else reasons.CONSTANT
    if column.kind == "date":
        return reasons.DATE
    if is_sparse and levels <= 10:  # So few cells can't show that a text is free.
        return None
    if column.kind == "category" and levels == present > 2:
        is_prose = sum(" " in level for level in column.levels[:100]) * 2 > min(levels, 100)
        return reasons.FREE_TEXT if is_prose else reasons.IDENTIFIER
    if levels > _MOST_LEVELS or (levels > 5 and levels * 2 > present):
        return reasons.FREE_TEXT
    return None


def _label_reason(
    column: Column, is_unnamed: bool, is_first: bool, has_header: bool
) -> Phrase | None:
    """A year or a day that runs 1, 2, 3 is a real feature, so the name has to agree."""
    name = " ".join(_WORD_BREAK.split(column.name)).strip().lower()
    is_unnamed |= re.fullmatch(r"\.\.\.\d+", column.name) is not None  # R's name for no name
    is_first_unnamed = is_first and is_unnamed
    is_identifier = _IDENTIFIER_NAME.fullmatch(name)
    is_key = re.fullmatch(r"[A-Z]{1,3}ID|[pu]id", column.name)  # as PID, but also ACID
    is_thing = _THING_NAME.fullmatch(name)
    if not (is_identifier or is_key or is_thing or is_unnamed or _COUNTER_NAME.fullmatch(name)):
        return None
    values = column.values[~np.isnan(column.values)]
    if np.any(values != np.rint(values)):
        return None
    steps = np.diff(values)
    if is_identifier or (is_key and len(np.unique(values)) == len(values) > 20):
        return reasons.IDENTIFIER
    if not has_header:
        counts = is_first and len(values) >= 5 and values[0] in (0, 1) and np.all(steps == 1)
        return reasons.ROW_COUNTER if counts else None
    if np.all(steps > 0) and (is_first_unnamed or np.median(steps) == 1):
        return reasons.IDENTIFIER if is_thing else reasons.ROW_COUNTER
    # A filtered or shuffled data frame still writes its old row numbers.
    is_index = is_first_unnamed or name.startswith("unnamed")
    return reasons.ROW_COUNTER if is_index and not 1800 < values.min() < 2100 else None


def _untick_sparse(columns: list[Column], found: list[Phrase | None]) -> None:
    """Take columns from the fullest on, while at least half of the rows stay complete."""
    usable = [i for i, reason in enumerate(found) if reason is None]
    gappy = sorted((i for i in usable if columns[i].missing), key=lambda i: columns[i].missing)
    numbers = [i for i in usable if columns[i].kind == "number"]
    complete = np.ones(len(columns[0].values), bool)
    wanted = len(complete) / 2
    # Gaps in the likely target are rows to predict; they must not shift the target elsewhere.
    if numbers and (target := numbers[-1]) in gappy:
        present = ~np.isnan(columns[target].values)
        if np.count_nonzero(present) >= wanted or len(numbers) <= 2:
            complete, wanted = present, np.count_nonzero(present) / 2
            gappy.remove(target)
    for index in gappy:
        still = complete & ~np.isnan(columns[index].values)
        if np.count_nonzero(still) >= wanted or found.count(None) <= 2:
            complete = still
        else:
            found[index] = reasons.MOSTLY_EMPTY
