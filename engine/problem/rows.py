"""Which rows a fit learns from, and which it is scored on."""

import numpy as np

from engine.base.arrays import Bools, Ints
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.table import Column, Table
from engine.settings.settings import Settings


def required_columns(target: Column, features: list[Column], settings: Settings) -> list[Column]:
    """A row that lacks a value in one of these is dropped."""
    return [target] if settings.missing == "fill" else [target, *features]


def unusable_rows(table: Table, required: list[Column], settings: Settings) -> Bools | None:
    """Those that are incomplete or excluded; None if there are none."""
    masks = [np.isnan(column.values) for column in required if column.missing]
    if settings.exclude:
        if outside := [row for row in settings.exclude if not 0 <= row < table.rows]:
            raise InputError(
                tr(
                    "There is no row {row:,} to exclude: the table has {rows:,}.",
                    row=outside[0] + 1,
                    rows=table.rows,
                )
            )
        masks.append(np.zeros(table.rows, dtype=bool))
        masks[-1][list(settings.exclude)] = True
    return np.logical_or.reduce(masks) if masks else None


def split_rows(
    count: int, unusable: Bools | None, settings: Settings
) -> tuple[Ints | None, Ints | None]:
    """The training rows (None for all) and the held-out rows (None for none), in file order."""
    if not settings.holdout:
        return None if unusable is None else np.flatnonzero(~unusable), None
    # Drawn from all the rows, so that models which drop different rows still share one hold-out.
    held = np.zeros(count, dtype=bool)
    size = max(1, round(settings.holdout * count))
    held[np.random.default_rng(settings.seed).choice(count, size, replace=False)] = True
    usable = np.ones(count, dtype=bool) if unusable is None else ~unusable
    return np.flatnonzero(~held & usable), np.flatnonzero(held & usable)


def gaps_by_column(required: list[Column]) -> dict[str, int]:
    """The columns that cost rows, the costliest first, with the number of gaps in each."""
    gappy = sorted((c for c in required if c.missing), key=lambda c: c.missing, reverse=True)
    return {column.name: column.missing for column in gappy}
