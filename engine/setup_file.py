"""A setup as a JSON file, which docs/file-formats.md describes."""

from dataclasses import dataclass, field
from pathlib import Path

from engine.errors import InputError
from engine.json_file import JsonFormat
from engine.progress import Progress, unwatched
from engine.saving import replacing
from engine.setup import MAX_PINS, Page, Setup, Stage
from engine.stored_data import StoredData, restore_data, store_data
from engine.text import Phrase, tr

SUFFIX = ".thetascope"


@dataclass(frozen=True, kw_only=True)
class _StoredSetup:
    title: str = ""
    note: str = ""
    stage: Stage = field(default_factory=Stage)
    pages: tuple[Page, ...] = ()
    data: StoredData

    def __post_init__(self) -> None:
        for stage in (self.stage, *(page.stage for page in self.pages)):
            if len(stage.pins) > MAX_PINS:
                raise InputError(tr("at most {most} runs can be pinned", most=MAX_PINS))
            plane = stage.views.plane
            if isinstance(plane, tuple) and (min(plane) < 0 or plane[0] == plane[1]):
                raise InputError(tr("a plane needs two different places in θ"))
            if (stage.step or 0) < 0:
                raise InputError(tr("a step cannot be below 0"))


_SETUP_FILE = JsonFormat("thetascope-setup", 1, _StoredSetup, Phrase("Thetascope setup"))


def read_setup(path: Path, progress: Progress = unwatched) -> Setup:
    stored = _SETUP_FILE.read(path)
    data = restore_data(stored.data, path, progress)
    return Setup(data, stored.stage, stored.title, stored.note, stored.pages)


def write_setup(setup: Setup, path: Path, progress: Progress = unwatched) -> None:
    stored = _StoredSetup(
        title=setup.title,
        note=setup.note,
        stage=setup.stage,
        pages=setup.pages,
        data=store_data(setup.data, path, progress),
    )
    with replacing(path, setup.data.paths) as file:
        file.write(_SETUP_FILE.encode(stored, omit_defaults=True))
