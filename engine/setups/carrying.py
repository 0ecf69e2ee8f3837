"""Carries settings, rows and edits over from one version of the data to another."""

from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.data.table import Table
from engine.problem.selection import target_of
from engine.settings.formula_tokens import rename_columns
from engine.settings.settings import Settings
from engine.setups.setup import Pin, Setup, Stage
from engine.setups.source import Data
from engine.setups.views import Views


def carry_setup(setup: Setup, data: Data) -> Setup:
    """The same analysis on other data. Pins and pages keep the data that they had.

    A column that `data` lacks stays in the settings, so that the fit is refused and names it.
    """
    old, stage = setup.data, setup.stage
    stage = replace(
        stage,
        settings=carry_settings(stage.settings, old, data, keeps_target=True),
        pins=tuple(replace(pin, data=pin.data or old.version) for pin in stage.pins),
        views=carry_views(stage.views, old, data),
    )
    return replace(setup.showing(data), stage=stage)


def without_exclusions(stage: Stage) -> Stage:
    pins = tuple(replace(pin, settings=replace(pin.settings, exclude=())) for pin in stage.pins)
    return replace(stage, settings=replace(stage.settings, exclude=()), pins=pins)


def carry_settings(
    settings: Settings, old: Data, new: Data, keeps_target: bool = False
) -> Settings:
    """The same columns and excluded rows, under their names and numbers in `new`.

    Another file has a default target of its own, unless `keeps_target`.
    """
    names = _new_names(old, new)
    target = settings.target
    if target is None and settings.formula is None and (keeps_target or new.source is old.source):
        target = _target_if_it_would_move(settings, old, new, names)
    return replace(
        settings,
        target=target and names.get(target, target),
        features=settings.features and tuple(names.get(name, name) for name in settings.features),
        formula=settings.formula and rename_columns(settings.formula, names),
        exclude=carry_rows(settings.exclude, old, new),
    )


def lost_columns(settings: Settings, table: Table) -> list[str]:
    """The chosen target and features that the table lacks."""
    chosen = (settings.target, *(settings.features or ()))
    return [name for name in chosen if name is not None and name not in table.by_name]


def without_columns(settings: Settings, lost: list[str]) -> Settings:
    if not lost:
        return settings
    if settings.target in lost:
        return replace(settings, target=None, features=None, start="zeros")
    features = tuple(name for name in settings.features or () if name not in lost)
    return replace(settings, features=features or None, start="zeros")


def carry_pins(pins: tuple[Pin, ...], old: Data, new: Data) -> tuple[Pin, ...]:
    """For `new` data with the same rows under other names. Pins on another file stay."""

    def carried(pin: Pin) -> Pin:
        if pin.data is None or pin.data.source is not new.source:
            return pin
        before = old.at(pin.data)
        after = new if pin.data == old.version else _with_names_of(new, before)
        return Pin(pin.name, carry_settings(pin.settings, before, after), after.version)

    return tuple(map(carried, pins))


def carry_views(views: Views, old: Data, new: Data) -> Views:
    names = _new_names(old, new)
    feature, colour_by = (
        name and names.get(name, name) for name in (views.fit_feature, views.colour_by)
    )
    return replace(views, fit_feature=feature, colour_by=colour_by)


def carry_rows(rows: Iterable[int], old: Data, new: Data) -> tuple[int, ...]:
    """Their numbers in `new`, without those that are gone or cannot be recognised."""
    ids = old.edits.ids_of(np.fromiter(rows, np.int64))
    if len(ids) and new.source is not old.source:
        if not _has_same_rows(old.source.table, new.source.table):
            return ()
        if new.edits is not old.edits:
            ids = ids[ids < old.source.table.rows]
    found = new.edits.rows_of(ids)
    return tuple(found[found < new.table.rows].tolist())


def carry_edits(old: Data, fresh: Data) -> Data:
    """`fresh` is the same file, read again. It gets the edits only if they mean the same there."""
    before, now, edits = old.source.table, fresh.table, old.edits
    if not old.is_edited or len(before.columns) != len(now.columns):
        return fresh
    pairs = list(zip(before.columns, now.columns, strict=True))
    edited_pairs = [pairs[place] for place in edits.cells if place < len(pairs)]
    same_kinds = all(
        a.kind == b.kind and a.name == b.name and not b.unclear for a, b in edited_pairs
    )
    added_rows_stay_last = now.rows == before.rows or not edits.added_rows
    if not (same_kinds and added_rows_stay_last and _has_same_rows(before, now)):
        return fresh
    edited = fresh.with_edits(edits)
    return edited if len(edited.table.by_name) == len(edited.table.columns) else fresh


def _with_names_of(named: Data, data: Data) -> Data:
    """Of the columns that were read. Each version has added columns of its own."""
    read = len(data.source.table.columns)
    names = {place: name for place, name in named.edits.names.items() if place < read}
    names |= {place: name for place, name in data.edits.names.items() if place >= read}
    if names == data.edits.names:
        return data
    renamed = data.with_edits(replace(data.edits, names=names))
    return renamed if len(renamed.table.by_name) == len(renamed.table.columns) else data


def _has_same_rows(before: Table, now: Table) -> bool:
    """Whether `now` begins with the rows of `before`, judged by the numbers that both have."""
    if now.rows < before.rows:
        return False
    pairs = [
        (a.values, b.values[: before.rows])
        for a, b in zip(before.columns, now.columns, strict=False)
        if a.kind == b.kind and not a.levels and not b.levels
    ]
    # A gap on either side compares as neither less nor more.
    return bool(pairs) and not any(np.any((a < b) | (a > b)) for a, b in pairs)


def _new_names(old: Data, new: Data) -> dict[str, str]:
    """Of the columns that are named differently."""
    if new.source is old.source or (old.is_edited and new.edits is old.edits):
        pairs = zip(old.table.columns, new.table.columns, strict=False)
    else:  # the edits are gone, and with them the new names
        pairs = zip(old.table.columns, old.source.table.columns, strict=False)
    return {before.name: now.name for before, now in pairs if before.name != now.name}


def _target_if_it_would_move(
    settings: Settings, old: Data, new: Data, names: dict[str, str]
) -> str | None:
    """The default target goes by names and values, but an edit must not choose another."""
    try:
        before, now = (target_of(data.table, settings).name for data in (old, new))
    except InputError:
        return None
    return None if names.get(before, before) == now else before
