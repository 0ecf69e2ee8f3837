"""The whole state of the window, as a teacher hands it out. A lesson is a setup with pages."""

from dataclasses import dataclass, field, replace

from engine.check.request import CheckRequest
from engine.settings.settings import Settings
from engine.setups.source import Data, DataVersion
from engine.setups.views import Views

MAX_PINS = 7


@dataclass(frozen=True)
class Pin:
    """A run kept for comparison. Its settings and data are enough to have it again."""

    name: str
    settings: Settings
    data: DataVersion | None = None  # None for the data that its stage shows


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
    data: DataVersion | None = None  # None for the setup's


@dataclass(frozen=True, eq=False)
class Setup:
    data: Data
    stage: Stage = field(default_factory=Stage)
    title: str = ""
    note: str = ""  # Markdown
    pages: tuple[Page, ...] = ()
    page: int = 0  # the one that is open, from 0

    def carried_cells(self) -> int:
        """Of the tables that no sample or file on disk can give again."""
        pinned = [pin.data.source for pin in self.stage.pins if pin.data]
        return sum(
            source.table.rows * len(source.table.columns)
            for source in {self.data.source, *pinned}
            if not (isinstance(source.origin, str) or source.is_as_on_disk)
        )

    def showing(self, data: Data) -> "Setup":
        """With other data on screen. The pages keep theirs, which their texts describe."""
        if data.version == self.data.version:
            return self
        pages = tuple(replace(page, data=page.data or self.data.version) for page in self.pages)
        return replace(self, data=data, pages=pages)

    def at_page(self, number: int) -> "Setup":
        page = self.pages[number]
        return replace(self.showing(self.data.at(page.data)), stage=page.stage, page=number)
