"""A setup as a JSON file, which docs/file-formats.md describes."""

from dataclasses import dataclass
from pathlib import Path

from engine.base.errors import InputError
from engine.base.json_file import JsonFormat
from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
from engine.setups.setup import MAX_PINS, Page, Setup, Stage
from engine.setups.stored_data import StoredData, restore_data, store_data

SUFFIX = ".thetascope"


@dataclass(frozen=True, kw_only=True)
class _StoredSetup:
    title: str = ""
    note: str = ""
    stage: Stage | None = None  # None for the open page's, or the defaults
    pages: tuple[Page, ...] = ()
    page: int = 0
    data: StoredData

    def __post_init__(self) -> None:
        if not 0 <= self.page < max(1, len(self.pages)):
            raise InputError(tr("its open page does not exist"))
        for stage in (self.stage or Stage(), *(page.stage for page in self.pages)):
            if len(stage.pins) > MAX_PINS:
                raise InputError(tr("at most {most} runs can be pinned", most=MAX_PINS))
            plane = stage.views.plane
            if isinstance(plane, tuple) and (min(plane) < 0 or plane[0] == plane[1]):
                raise InputError(tr("a plane needs two different places in θ"))
            if (stage.step or 0) < 0:
                raise InputError(tr("a step cannot be below 0"))


_SETUP_FILE = JsonFormat("thetascope-setup", _StoredSetup, Phrase("Thetascope setup"))


def read_setup(path: Path, progress: Progress = unwatched) -> Setup:
    stored = _SETUP_FILE.read(path)
    data = restore_data(stored.data, path, progress)
    stage = stored.stage or (stored.pages[stored.page].stage if stored.pages else Stage())
    return Setup(data, stage, stored.title, stored.note, stored.pages, stored.page)


def write_setup(setup: Setup, path: Path, progress: Progress = unwatched) -> None:
    stored = _StoredSetup(
        title=setup.title,
        note=setup.note,
        stage=setup.stage,
        pages=setup.pages,
        page=setup.page,
        data=store_data(setup.data, path, progress),
    )
    with replacing(path, setup.data.paths) as file:
        file.write(_SETUP_FILE.encode(stored, omit_defaults=True))
