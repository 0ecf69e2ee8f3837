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
    r"#|№|n[or°º]|num|number|index|idx|rownames?|observation|序号|行号|rn|lfd nr"
    r"|(row|serial|case|obs|record)( ?(no|nr?|num|number|index|#))?|(s[lr]?|line) ?(no?|num|number)"
)
_THING_NAME = re.compile(
    r"(sample|subject|participant|respondent|student|patient|person|customer|order|item|entry"
    r"|roll)( ?(no|nr|num|number|#))?"
)
_IDENTIFIER_NAME = re.compile(
    r"(.* )?(id|identifier|uuid|guid|zip|zip ?code|post(al)? ?code|phone( number)?|ssn|isbn)|id .*"
    r"|(user|customer|order|product|item|row|patient|student|employee)(id| no| number)|.*[编学]号"
)


def untick(
    columns: list[Column], unnamed: set[str], has_header: bool, progress: Progress
) -> list[Column]:
    found: dict[Column, Phrase | None] = {}
    for column in columns:
        progress(Phrase("Choosing the features"), len(found) / len(columns))
        found[column] = _own_reason(column)
    dates = [column for column in columns if found[column] is reasons.DATE]
    ticked = [column for column in columns if not found[column]]
    numbers = [column for column in ticked if column.kind == "number"]
    for column in list(numbers):
        reason = _label_reason(column, column.name in unnamed, column is columns[0], has_header)
        # A target stays, and so does the only x, whatever it looks like.
        if reason and len(numbers) > 1 and len(ticked) + len(dates) > 2:
            found[column] = reason
            ticked.remove(column)
            numbers.remove(column)
    if dates and len(ticked) == 1:
        found[dates[0]] = None
    found |= dict.fromkeys(_sparse_columns(ticked, numbers), reasons.MOSTLY_EMPTY)
    return [replace(each, unticked_because=why) if why else each for each, why in found.items()]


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
    is_free = levels > _MOST_LEVELS or (levels > 5 and levels * 2 > present)
    return reasons.FREE_TEXT if is_free else None


def _label_reason(
    column: Column, is_unnamed: bool, is_first: bool, has_header: bool
) -> Phrase | None:
    """A year or a day that runs 1, 2, 3 is a real feature, so the name has to agree."""
    name = " ".join(_WORD_BREAK.split(column.name)).strip().lower()
    # R and pandas have names for no name. A filtered data frame still writes its old row numbers.
    is_unnamed |= re.fullmatch(r"\.\.\.\d+|Unnamed: \d+", column.name, re.I) is not None
    is_index = (is_first and is_unnamed) or name.startswith("unnamed")
    is_key = re.fullmatch(r"[A-Z]{1,3}ID|[pu]id", column.name)  # as PID is, but ACID need not be
    is_identifier, is_thing = _IDENTIFIER_NAME.fullmatch(name), _THING_NAME.fullmatch(name)
    if not (is_identifier or is_key or is_thing or is_unnamed or _COUNTER_NAME.fullmatch(name)):
        return None
    values = column.values[~np.isnan(column.values)]
    if np.any(values != np.rint(values)):
        return None
    if is_identifier or (is_key and len(np.unique(values)) == len(values) > 20):
        return reasons.IDENTIFIER
    steps = np.diff(values)
    if not has_header:
        counts = is_first and len(values) >= 5 and values[0] in (0, 1) and set(steps) == {1}
    elif np.all(steps > 0):
        counts = is_index or np.median(steps) == 1
    else:
        counts = is_index and not 1800 < values.min() < 2100
    return (reasons.IDENTIFIER if is_thing else reasons.ROW_COUNTER) if counts else None


def _sparse_columns(ticked: list[Column], numbers: list[Column]) -> list[Column]:
    """Take columns from the fullest on, while at least half of the rows stay complete."""
    gappy = sorted((column for column in ticked if column.missing), key=lambda each: each.missing)
    if not gappy:
        return []
    complete, sparse = np.ones(len(gappy[0].values), bool), list[Column]()
    # Gaps in the likely target are rows to predict; they must not shift the target elsewhere.
    most_gaps = 0.5 if len(numbers) > 2 else 0.8 if len(numbers) == 2 < len(ticked) else 1
    if numbers and numbers[-1].missing <= most_gaps * len(complete):
        complete = ~np.isnan(numbers[-1].values)
    wanted = np.count_nonzero(complete) / 2
    for column in gappy:
        still = complete & ~np.isnan(column.values)
        if np.count_nonzero(still) >= wanted or len(ticked) - len(sparse) <= 2:
            complete = still
        else:
            sparse.append(column)
    return sparse
