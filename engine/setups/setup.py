"""The whole state of the window, as a teacher hands it out. A lesson is a setup with pages."""

from dataclasses import dataclass, field

from engine.check.request import CheckRequest
from engine.settings.settings import Settings
from engine.setups.source import Data
from engine.setups.views import Views

MAX_PINS = 7


@dataclass(frozen=True)
class Pin:
    """A run kept for comparison. Its settings are enough to have it again."""

    name: str
    settings: Settings


@dataclass(frozen=True)
class Stage:
    """What is run and shown for one table."""

    settings: Settings = field(default_factory=Settings)
    pins: tuple[Pin, ...] = ()
    views: Views = field(default_factory=Views)
    step: int | None = None  # None for the end of the run
    play: bool = False
    check: CheckRequest = field(default_factory=CheckRequest)


@dataclass(frozen=True)
class Page:
    title: str
    text: str  # Markdown
    stage: Stage = field(default_factory=Stage)


@dataclass(frozen=True, eq=False)
class Setup:
    data: Data
    stage: Stage = field(default_factory=Stage)
    title: str = ""
    note: str = ""  # Markdown
    pages: tuple[Page, ...] = ()
    page: int = 0  # the one that is open, from 0
