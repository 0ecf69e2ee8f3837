"""A setup as a JSON file, which docs/setups.md describes."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from engine.base.errors import InputError
from engine.base.json_file import JsonFormat
from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
from engine.setups.carrying import carry_edits, carry_setup, without_exclusions
from engine.setups.migrations import from_version_1
from engine.setups.schema import (
    StoredData,
    StoredEdits,
    StoredSetup,
    StoredStage,
    to_stored,
    to_working,
)
from engine.setups.setup import MAX_PINS, Page, Setup, Stage
from engine.setups.source import Data, DataVersion, load_data
from engine.setups.stored_data import (
    check_source,
    is_stored_file,
    names_a_source,
    restore_source,
    store_source,
)
from engine.setups.stored_edits import restore_edits, store_edits

MAX_OTHER_DATA = 100
_LEFT_OUT = Phrase("The setup's edits and exclusions were left out, as these may be other rows.")
SETUP_FILE = JsonFormat(
    "thetascope-setup", StoredSetup, Phrase("Thetascope setup"), migrations=(from_version_1,)
)


def read_setup(path: Path, progress: Progress = unwatched, data_file: Path | None = None) -> Setup:
    """With `data_file`, the same analysis on that file in place of the setup's own data."""
    stored = SETUP_FILE.read(path)
    with SETUP_FILE.checking(path):
        _check(stored)
    if data_file is None:
        return _restore(stored, restore_source(stored.data, path, progress), path, progress)
    fresh = load_data(data_file, to_working(stored.data.options), progress)
    if stored.data.path is None:
        own = _restore(stored, restore_source(stored.data, path, progress), path, progress)
        return _carried(own, fresh)
    if stored.data.sha256 is not None and is_stored_file(stored.data, data_file, progress):
        return _restore(stored, fresh, path, progress)
    return _restore_on_unknown_rows(stored, fresh, path)


def write_setup(setup: Setup, path: Path, progress: Progress = unwatched) -> None:
    others: dict[DataVersion, int] = {}

    def place_of(version: DataVersion) -> int:
        return others.setdefault(version, len(others))

    def in_full(data: Data) -> StoredData:
        return replace(store_source(data.source, path, progress), edits=store_edits(data))

    def in_short(data: Data) -> StoredData:
        shares_source = data.source is setup.data.source
        return StoredData(edits=store_edits(data)) if shares_source else in_full(data)

    stage, pages = to_stored(_convert_data(setup.stage, setup.pages, place_of))
    other_data = [setup.data.at(version) for version in others]
    stored = StoredSetup(
        title=setup.title,
        note=setup.note,
        stage=stage,
        pages=pages,
        page=setup.page,
        data=in_full(setup.data),
        other_data=tuple(map(in_short, other_data)),
    )
    inputs = [each for data in (setup.data, *other_data) for each in data.paths]
    with replacing(path, inputs) as file:
        file.write(SETUP_FILE.encode(stored))


def _restore(stored: StoredSetup, source: Data, path: Path, progress: Progress) -> Setup:
    sources = [
        restore_source(other, path, progress) if names_a_source(other) else source
        for other in stored.other_data
    ]
    with SETUP_FILE.checking(path):
        data = restore_edits(stored.data.edits, source)
        versions = [
            restore_edits(other.edits, its_source).version
            for other, its_source in zip(stored.other_data, sources, strict=True)
        ]
        return _with_stages(stored, data, versions.__getitem__)


def _carried(own: Setup, fresh: Data) -> Setup:
    setup = carry_setup(own, carry_edits(own.data, fresh))
    loses_edits = own.data.is_edited and not setup.data.is_edited
    if loses_edits or len(setup.stage.settings.exclude) < len(own.stage.settings.exclude):
        return carry_setup(own, carry_edits(own.data, _with_notes(fresh, [_LEFT_OUT])))
    return setup


def _with_notes(data: Data, notes: list[Phrase]) -> Data:
    return replace(data, table=replace(data.table, notes=(*notes, *data.table.notes)))


def _restore_on_unknown_rows(stored: StoredSetup, fresh: Data, path: Path) -> Setup:
    """The old file is gone, and with it the meaning of row numbers. Renamed columns stay so."""
    edits = stored.data.edits or StoredEdits()
    renamed = {old: new for old, new in edits.renamed.items() if old in fresh.table.by_name}
    with SETUP_FILE.checking(path):
        setup = _with_stages(stored, fresh, lambda _place: None)
    notes = [Phrase("This is not the file that the setup was saved with.")]
    if setup.stage.settings.exclude or edits != StoredEdits(renamed=edits.renamed):
        notes.append(_LEFT_OUT)
    fresh = _with_notes(fresh, notes)
    return replace(
        setup,
        data=restore_edits(StoredEdits(renamed=renamed), fresh),
        stage=without_exclusions(setup.stage),
        pages=tuple(replace(page, stage=without_exclusions(page.stage)) for page in setup.pages),
    )


def _with_stages(
    stored: StoredSetup, data: Data, version_at: Callable[[int], DataVersion | None]
) -> Setup:
    stage, pages = to_working(stored.stage or StoredStage()), to_working(stored.pages)
    stage, pages = _convert_data(stage, pages, version_at)
    setup = Setup(data, stage, stored.title, stored.note, pages, stored.page)
    return setup.at_page(stored.page) if pages and stored.stage is None else setup


def _convert_data(
    stage: Stage, pages: tuple[Page, ...], convert: Callable[[Any], Any]
) -> tuple[Stage, tuple[Page, ...]]:
    """In the file, the `data` of a pin or a page is its place in `other_data`."""

    def converted(holder: Any) -> Any:
        return holder if holder.data is None else replace(holder, data=convert(holder.data))

    def with_pins(stage: Stage) -> Stage:
        return replace(stage, pins=tuple(map(converted, stage.pins)))

    return with_pins(stage), tuple(
        replace(converted(page), stage=with_pins(page.stage)) for page in pages
    )


def _check(stored: StoredSetup) -> None:
    """Types are checked on reading; this checks that the parts belong together."""
    for data in (stored.data, *filter(names_a_source, stored.other_data)):
        check_source(data)
    if len(stored.other_data) > MAX_OTHER_DATA:
        raise InputError(tr("“other_data” holds at most {most} tables", most=MAX_OTHER_DATA))
    if not 0 <= stored.page < max(1, len(stored.pages)):
        raise InputError(tr("its open page does not exist"))
    stages = [stored.stage or StoredStage(), *(page.stage for page in stored.pages)]
    places = {page.data for page in stored.pages} | {
        pin.data for stage in stages for pin in stage.pins
    }
    if not places <= {None, *range(len(stored.other_data))}:
        raise InputError(tr("a pin or a page names data that “other_data” does not hold"))
    for stage in stages:
        if len(stage.pins) > MAX_PINS:
            raise InputError(tr("at most {most} runs can be pinned", most=MAX_PINS))
        plane = stage.views.plane
        if isinstance(plane, tuple) and (min(plane) < 0 or plane[0] == plane[1]):
            raise InputError(tr("a plane needs two different places in θ"))
        if (stage.step or 0) < 0:
            raise InputError(tr("a step cannot be below 0"))
