"""The whole state of the window, as a teacher hands it out. A lesson is a setup with pages."""

from dataclasses import dataclass, field, replace

from engine.check.request import CheckRequest
from engine.settings.settings import Settings
from engine.setups.questions import Question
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
    question: Question | None = None


@dataclass(frozen=True)
class Lesson:
    """A setup's title and pages, apart from what is on screen. Each page names its data."""

    title: str = ""
    pages: tuple[Page, ...] = ()


@dataclass(frozen=True, eq=False)
class Setup:
    data: Data
    stage: Stage = field(default_factory=Stage)
    title: str = ""
    note: str = ""  # Markdown
    pages: tuple[Page, ...] = ()
    page: int = 0  # the one that is open, from 0

    @property
    def lesson(self) -> Lesson:
        pages = tuple(replace(page, data=page.data or self.data.version) for page in self.pages)
        return Lesson(self.title, pages)

    def with_lesson(self, lesson: Lesson) -> "Setup":
        shown = self.data.version
        pages = tuple(replace(p, data=None) if p.data == shown else p for p in lesson.pages)
        return replace(self, title=lesson.title, pages=pages)

    def carried_cells(self) -> int:
        """Of the tables that no sample or file on disk can give again."""
        others = [each.data.source for each in self.stage.pins if each.data]
        others += [page.data.source for page in self.pages if page.data]
        return sum(
            source.table.rows * len(source.table.columns)
            for source in {self.data.source, *others}
            if not (isinstance(source.origin, str) or source.is_as_on_disk)
        )

    def showing(self, data: Data) -> "Setup":
        """With other data on screen. The pages keep theirs, which their texts describe."""
        if data.version == self.data.version:
            return self
        return replace(self, data=data, pages=self.lesson.pages)

    def at_page(self, number: int) -> "Setup":
        page = self.pages[number]
        return replace(self.showing(self.data.at(page.data)), stage=page.stage, page=number)
