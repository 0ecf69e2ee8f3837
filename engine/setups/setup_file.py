"""A setup as a JSON file, which docs/setups.md describes."""

from pathlib import Path

from engine.base.errors import InputError
from engine.base.json_file import JsonFormat
from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
from engine.setups.migrations import from_version_1
from engine.setups.schema import StoredSetup, StoredStage, to_stored, to_working
from engine.setups.setup import MAX_PINS, Setup
from engine.setups.stored_data import check_data, restore_data, store_data

SUFFIX = ".thetascope"
SETUP_FILE = JsonFormat(
    "thetascope-setup", StoredSetup, Phrase("Thetascope setup"), migrations=(from_version_1,)
)


def read_setup(path: Path, progress: Progress = unwatched) -> Setup:
    stored = SETUP_FILE.read(path)
    with SETUP_FILE.checking(path):
        _check(stored)
        open_stage = stored.pages[stored.page].stage if stored.pages else StoredStage()
        stage, pages = to_working(stored.stage or open_stage), to_working(stored.pages)
    data = restore_data(stored.data, path, progress)
    return Setup(data, stage, stored.title, stored.note, pages, stored.page)


def write_setup(setup: Setup, path: Path, progress: Progress = unwatched) -> None:
    stored = StoredSetup(
        title=setup.title,
        note=setup.note,
        stage=to_stored(setup.stage),
        pages=to_stored(setup.pages),
        page=setup.page,
        data=store_data(setup.data, path, progress),
    )
    with replacing(path, setup.data.paths) as file:
        file.write(SETUP_FILE.encode(stored))


def _check(stored: StoredSetup) -> None:
    """Types are checked on reading; this checks that the parts belong together."""
    check_data(stored.data)
    if not 0 <= stored.page < max(1, len(stored.pages)):
        raise InputError(tr("its open page does not exist"))
    for stage in (stored.stage or StoredStage(), *(page.stage for page in stored.pages)):
        if len(stage.pins) > MAX_PINS:
            raise InputError(tr("at most {most} runs can be pinned", most=MAX_PINS))
        plane = stage.views.plane
        if isinstance(plane, tuple) and (min(plane) < 0 or plane[0] == plane[1]):
            raise InputError(tr("a plane needs two different places in θ"))
        if (stage.step or 0) < 0:
            raise InputError(tr("a step cannot be below 0"))
