"""The user's work at one moment, and which parts of it closing would lose."""

from dataclasses import dataclass, field, replace

from engine.base.translation import tr
from engine.check.request import CheckRequest
from engine.data.edits import NO_EDITS
from engine.settings.settings import Settings
from engine.setups.setup import Lesson, Pin, Stage
from engine.setups.source import DataVersion


@dataclass(frozen=True)
class Work:
    """What Undo goes back to."""

    data: DataVersion
    settings: Settings = field(default_factory=Settings)
    pins: tuple[Pin, ...] = ()  # each names its data
    check: CheckRequest = field(default_factory=CheckRequest)
    lesson: Lesson = field(default_factory=Lesson)
    page: int = 0


def work_of_stage(stage: Stage, data: DataVersion) -> Work:
    pins = tuple(replace(pin, data=pin.data or data) for pin in stage.pins)
    return Work(data, stage.settings, pins, stage.check)


def work_of_pages(work: Work) -> list[Work]:
    return [work_of_stage(page.stage, page.data or work.data) for page in work.lesson.pages]


def has_unsaved_edits(work: Work, saved: list[Work]) -> bool:
    """`saved` is what files hold. What the lesson's pages hold is safe too."""
    is_edited = work.data.edits is not NO_EDITS
    return is_edited and all(kept.data != work.data for kept in (*saved, *work_of_pages(work)))


def unsaved_parts(work: Work, saved: list[Work], keeps_check: bool = False) -> list[str]:
    """In words, of what is on screen. Settings are quickly made again, and do not count."""
    kept = [*saved, *work_of_pages(work)]
    kept_pins = {pin for each in kept for pin in each.pins}
    kept_exclusions = [(), *(each.settings.exclude for each in kept)]
    has_new_check = not keeps_check and all(each.check != work.check for each in kept)
    parts = {
        tr("the changes to the table"): has_unsaved_edits(work, saved),
        tr("the excluded rows"): work.settings.exclude not in kept_exclusions,
        tr("the pinned runs"): not set(work.pins) <= kept_pins,
        tr("the numbers to check"): work.check.has_numbers and has_new_check,
    }
    return [part for part, is_unsaved in parts.items() if is_unsaved]
