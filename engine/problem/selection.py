"""Which columns and rows of a table a fit uses."""

import re

import numpy as np

from engine.base.arrays import Bools, Ints
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.reasons import CONSTANT
from engine.data.table import Column, Table
from engine.settings.settings import Settings

_COUNTING_NAME = re.compile(r"(?i)id|index|year|month|week|day|jahr|année|año|ano|年份?")


def target_of(table: Table, settings: Settings) -> Column:
    if settings.target is not None:
        return table.column(settings.target)
    numeric = [column for column in table.columns if column.kind == "number"]
    if not numeric:
        raise InputError(tr("“{name}” has no column of numbers to predict.", name=table.name))
    # A constant last column is refused by name later, rather than passed over in silence.
    usable = [column for column in numeric if column.unticked_because in (None, CONSTANT)]
    measured = (column for column in reversed(usable) if not _only_counts(column))
    return next(measured, (usable or numeric)[-1])


def _only_counts(column: Column) -> bool:
    """A year that goes up by one in each row may be a feature, but nobody predicts it."""
    if not _COUNTING_NAME.fullmatch(column.name):
        return False
    return len(column.values) > 2 and bool(np.all(np.diff(column.values[:1000]) == 1))


def features_of(table: Table, settings: Settings) -> list[Column]:
    target = target_of(table, settings)
    if settings.features is not None:
        return [table.column(name) for name in dict.fromkeys(settings.features)]
    harmless = (None,) if settings.intercept else (None, CONSTANT)
    return [c for c in table.columns if c is not target and c.unticked_because in harmless]


def incomplete_rows(columns: list[Column]) -> Bools | None:
    """Where any of the columns has no value; None if that is nowhere."""
    for column in columns:
        if column.unclear:  # Without their order, the dates have no values yet.
            raise column.unclear.with_traceback(None)
    gaps = [np.isnan(column.values) for column in columns if column.missing]
    return np.logical_or.reduce(gaps) if gaps else None


def split_rows(
    count: int, incomplete: Bools | None, settings: Settings
) -> tuple[Ints | None, Ints | None]:
    """The training rows (None for all) and the held-out rows (None for none), in file order."""
    if not settings.holdout:
        return None if incomplete is None else np.flatnonzero(~incomplete), None
    # Drawn from all the rows, so that models which drop different rows still share one hold-out.
    held = np.zeros(count, dtype=bool)
    size = max(1, round(settings.holdout * count))
    held[np.random.default_rng(settings.seed).choice(count, size, replace=False)] = True
    usable = np.ones(count, dtype=bool) if incomplete is None else ~incomplete
    held_out = np.flatnonzero(held & usable)
    return np.flatnonzero(~held & usable), held_out if len(held_out) else None


def correlation(feature: Column, target: Column, most_rows: int = 20_000) -> float:
    """Pearson's r over evenly spread rows; NaN where it has no meaning."""
    stride = -(-len(feature.values) // most_rows)
    x, y = feature.values[::stride], target.values[::stride]
    present = ~(np.isnan(x) | np.isnan(y))
    if feature.unclear or len(feature.levels) > 2 or np.count_nonzero(present) < 2:
        return np.nan
    with np.errstate(all="ignore"):
        return float(np.corrcoef(x[present], y[present])[0, 1])
