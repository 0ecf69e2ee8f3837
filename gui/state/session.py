"""The state of the work. Controls change it, and it tells whoever listens."""

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal

from engine.advice.advice import advise
from engine.advice.races import RACES
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.read_options import AmbiguousError
from engine.descent.run import Run
from engine.settings.settings import Settings
from engine.setups.carrying import (
    carry_pins,
    carry_rows,
    carry_settings,
    carry_views,
    lost_columns,
    without_columns,
)
from engine.setups.setup import MAX_PINS, Lesson, Pin, Setup, Stage
from engine.setups.source import Data
from gui.base.workers import Workers
from gui.state.editor import Editor
from gui.state.fitting import run_to_the_end
from gui.state.history import History
from gui.state.pinned import PinFitter
from gui.state.refit import QuickRefitter
from gui.state.scene import Outcome, PinnedRun, named_runs
from gui.state.throttle import FrameThrottle
from gui.state.work import Work, has_unsaved_edits, unsaved_parts, work_of_pages, work_of_stage

_RESHAPING = {"target", "features", "formula", "missing", "degree", "intercept"}
_UNFINISHED_AFTER = 0.25  # seconds; until then a refit shows only its finished run


class Session(QObject):
    setup_replaced = Signal()  # before `opened`, and not for a turn of the page
    opened = Signal()  # another table, note or page; not an edit
    staged = Signal(object)  # a Stage, whose step the player should go to
    data_changed = Signal()  # in any way, edits included
    settings_changed = Signal()  # or the data or the pins
    runs_changed = Signal()
    views_changed = Signal()
    check_changed = Signal()
    selection_changed = Signal()
    note_changed = Signal()
    lesson_changed = Signal()  # by an edit, or by Undo, which may also turn the page
    saved = Signal()
    notified = Signal(str)
    found_ambiguous = Signal(object)  # a column that was just put to use reads in two ways

    def __init__(self, setup: Setup, workers: Workers) -> None:
        super().__init__(workers)
        self.workers = workers
        self.setup = setup  # as it was opened or last saved
        self.data, self._note, self.page = setup.data, setup.note, 0
        self.lesson, self._is_lesson_written_here = setup.lesson, False
        self.is_unopened = True  # the first setup has not been run yet
        self.settings, self.views = setup.stage.settings, setup.stage.views
        self.check = setup.stage.check
        self.pins: tuple[Pin, ...] = ()  # each names its data
        self.selected_row: int | None = None
        self.outcome: Outcome | None = None
        self.outcome_source = setup.data.source  # it lags behind the data while a run starts
        self.refusal: str | None = None  # why these settings give no run
        self.history: History[Work] = History()
        self.editor = Editor(self)
        self._kept: list[Work] = [self.work]  # what a file or the lesson's page already holds
        self._racing: tuple[Pin, ...] = ()  # the next race or page replaces these
        self._last_table = self.data.table  # while it is held, one Undo needs no copying
        self._refitter = QuickRefitter()
        self._dragging = FrameThrottle(self)
        self._pinned = PinFitter(workers)
        self._pinned.grew.connect(self.runs_changed)
        self._pinned.refused.connect(self._drop_pin)

    @property
    def note(self) -> str:
        return self._note

    @note.setter
    def note(self, note: str) -> None:
        self._note = note
        self.note_changed.emit()

    @property
    def run(self) -> Run | None:
        return self.outcome.run if self.outcome else None

    @property
    def is_running(self) -> bool:
        is_due = self.is_unopened or self._dragging.is_waiting or self.editor.is_behind
        return is_due or self.workers.is_busy("run")

    def is_catching_up(self) -> bool:
        """Whether nothing of the latest table has come from the worker yet."""
        has_table = self.run is not None and self.run.bowl.design.table is self.data.table
        return self.workers.is_busy("run") and not has_table

    @property
    def input_paths(self) -> tuple[Path, ...]:
        """What no export may overwrite."""
        sources = [self.data, *(pin.data.source for pin in self.pins if pin.data)]
        return tuple(path for data in sources for path in data.paths)

    @property
    def work(self) -> Work:
        return Work(self.data.version, self.settings, self.pins, self.check, self.lesson, self.page)

    # Opening and saving

    def open(self, setup: Setup) -> None:
        self.setup, self.note, self.page = setup, setup.note, setup.page
        self.lesson, self._is_lesson_written_here = setup.lesson, False
        self.history = History()
        self._kept, self.selected_row = [], None
        self.setup_replaced.emit()
        self._enter(setup, own_pins=())

    def turn_to(self, page: int) -> None:
        self.history.leave(self.work)
        self.page = page
        self._set_scene_of_page()

    def _set_scene_of_page(self) -> None:
        """The user's own pins stay."""
        loses_edits = has_unsaved_edits(self.work, self._kept)
        of_pages = {pin for work in work_of_pages(self.work) for pin in work.pins}
        own_pins = tuple(pin for pin in self.pins if pin not in {*self._racing, *of_pages})
        self._enter(self.snapshot(None).at_page(self.page), own_pins)
        if loses_edits:
            self.notified.emit(tr("This page has its own rows. Undo brings your changes back."))

    def snapshot(self, step: int | None) -> Setup:
        shown = self.data.version
        pins = tuple(replace(pin, data=None) if pin.data == shown else pin for pin in self.pins)
        stage = Stage(self.settings, pins, self.views, step, check=self.check)
        return Setup(self.data, stage, note=self.note, page=self.page).with_lesson(self.lesson)

    def snapshot_to_save(self, step: int | None) -> Setup:
        """A lesson that was written here is for handing out, so it opens at its first page."""
        setup = self.snapshot(step)
        if (
            self._is_lesson_written_here
            and setup.pages
            and not unsaved_parts(self.work, self._kept)
        ):
            return setup.at_page(0)
        return setup

    def edit_lesson(
        self, lesson: Lesson, page: int, gesture: str | None = None, turn: bool = False
    ) -> None:
        """`page` is open afterwards. With `turn`, it also sets the scene."""
        if lesson != self.lesson:
            self.history.leave(self.work, gesture, held=True)
            self.lesson, self.page = lesson, page
            if turn:
                self._set_scene_of_page()
            self.amend_lesson(self.lesson)
            self.settings_changed.emit()

    def amend_lesson(self, lesson: Lesson) -> None:
        """As part of the change that was just made, so that the two undo as one."""
        self.lesson, self._is_lesson_written_here = lesson, True
        self.lesson_changed.emit()

    def mark_saved(self, saved: Setup, opened: Setup) -> None:
        """`opened` is what `setup` was at the snapshot; something else may be open by now."""
        if opened is self.setup:
            self.setup = saved
            self._kept = [work_of_stage(saved.stage, saved.data.version)]
            self.saved.emit()

    def mark_table_saved(self, data: Data) -> None:
        self._kept.append(Work(data.version))
        self.saved.emit()

    def unsaved_work(self, keeps_check: bool = False) -> list[str]:
        """In words, what closing would lose."""
        unsaved = unsaved_parts(self.work, self._kept, keeps_check)
        if self.note != self.setup.note:
            unsaved.append(tr("the note"))
        if self.lesson != self.setup.lesson:
            unsaved.append(tr("the lesson"))
        return unsaved

    @property
    def has_unsaved_work(self) -> bool:
        return bool(self.unsaved_work())

    def mark_unsaved(self) -> None:
        """For work that was recovered, and so is in no file of the user's."""
        self._kept, self.setup = [], replace(self.setup, note="", title="", pages=())

    # Settings, views and the numbers to check

    def change(self, gesture: str | None = None, /, **changes: Any) -> None:
        if changes.keys() & _RESHAPING and not isinstance(self.settings.start, str):
            changes = {"start": "zeros"} | changes  # a typed θ belongs to the old terms
        try:
            self.adopt(replace(self.settings, **changes), gesture)
        except InputError as error:
            self.notified.emit(str(error))

    def adopt(self, settings: Settings, gesture: str | None = None) -> None:
        if settings != self.settings:
            self.history.leave(self.work, gesture)
            self.settings = settings
            self.rerun()

    def refit_with(self, settings: Settings) -> None:
        """As `adopt`, for a change that should feel like an edit."""
        if settings != self.settings:
            self.history.leave(self.work)
            self.settings = settings
            self._refit()

    def drag(self, setting: str, value: object) -> None:
        self._dragging.ask(partial(self.change, setting, **{setting: value}))

    def change_views(self, **changes: Any) -> None:
        self.views = replace(self.views, **changes)
        self.views_changed.emit()

    def change_check(self, gesture: str | None = None, /, **changes: str) -> None:
        if (check := replace(self.check, **changes)) != self.check:
            self.history.leave(self.work, gesture)
            self.check = check
            self.check_changed.emit()
            self.settings_changed.emit()

    def select_row(self, row: int | None) -> None:
        row = row if row is not None and row < self.data.table.rows else None
        if row != self.selected_row:
            self.selected_row = row
            self.selection_changed.emit()

    # The data

    def replace_data(self, data: Data) -> None:
        """The same file, read again. The pins keep the data that they were fitted on."""
        excluded = self.settings.exclude
        lost = self._change_data(data)
        self.opened.emit()
        self.rerun()
        if lost:
            gone = tr("The table no longer has “{name}”, so the model has changed.", name=lost[0])
            self.notified.emit(gone)
        elif excluded and not self.settings.exclude:
            self.notified.emit(tr("These are other rows, so none is excluded any more."))

    def edit_data(self, data: Data, gesture: str | None = None, held: bool = False) -> None:
        """For the editor. Where it is quick, the run is finished when this returns."""
        if data is not self.data:
            self._change_data(data, gesture, held)
            self._refit()

    def _change_data(self, data: Data, gesture: str | None = None, held: bool = False) -> list[str]:
        """Returns the chosen columns that `data` lacks, which leave the model."""
        self.history.leave(self.work, gesture, held)
        old = self.data
        settings = carry_settings(self.settings, old, data)
        lost = lost_columns(settings, data.table)
        self.settings = without_columns(settings, lost)
        if data.differs_only_in_names(old):
            self.pins = carry_pins(self.pins, old, data)
            self._racing = carry_pins(self._racing, old, data)
        self._show_data(data)
        return lost

    def _show_data(self, data: Data) -> None:
        old, self.data = self.data, data
        self._last_table = old.table
        self.views = carry_views(self.views, old, data)
        selected = () if self.selected_row is None else (self.selected_row,)
        self.selected_row = next(iter(carry_rows(selected, old, data)), None)
        self.data_changed.emit()

    # Undo

    def undo(self) -> None:
        past = self.history.past
        if past and self.editor.has_at_hand(past[-1].data, or_else_later=self.undo):
            self._restore(self.history.back(self.work))

    def redo(self) -> None:
        future = self.history.future
        if future and self.editor.has_at_hand(future[-1].data, or_else_later=self.redo):
            self._restore(self.history.forward(self.work))

    def _restore(self, work: Work) -> None:
        present = self.work
        self.settings, self.pins, self.check = work.settings, work.pins, work.check
        self.lesson, self.page = work.lesson, work.page
        if work.data != present.data:
            self._show_data(self.data.at(work.data))
        if (work.lesson, work.page) != (present.lesson, present.page):
            if work.lesson.pages:
                self.views = work.lesson.pages[work.page].stage.views
            self.lesson_changed.emit()
            self.views_changed.emit()
        if work.data != present.data:
            self._refit()
        else:
            self.rerun()
        if work.check != present.check:
            self.check_changed.emit()

    # Pins

    def pin(self) -> None:
        pin = Pin("", self.settings, self.data.version)
        if len(self.pins) >= MAX_PINS:
            self.notified.emit(
                tr("At most {most} runs can be pinned. Unpin one first.", most=MAX_PINS)
            )
        elif self.outcome and all(replace(other, name="") != pin for other in self.pins):
            self._racing = tuple(other for other in self._racing if other != pin)
            self._set_pins((*self.pins, pin))

    def unpin(self, place: int | None = None) -> None:
        """One of the pins, or all."""
        self._set_pins(() if place is None else self.pins[:place] + self.pins[place + 1 :])

    def use_pin(self, place: int) -> None:
        pin = self.pins[place]
        self.adopt(carry_settings(pin.settings, self.data.at(pin.data), self.data))

    def race(self, name: str) -> None:
        if self.run is None:
            return
        race, version = RACES[name], self.data.version
        entrants = tuple(Pin("", each, version) for each in race.entrants(self.run.plan)[:MAX_PINS])
        own = [pin for pin in self.pins if pin not in self._racing]
        self._racing = tuple(pin for pin in entrants if pin not in own)
        others = [pin for pin in own if pin not in entrants]
        self._set_pins((*others, *entrants)[-MAX_PINS:])
        if len(others) + len(entrants) > MAX_PINS:
            self.notified.emit(tr("The race took the place of older pins. Undo brings them back."))
        self.change_views(
            **({"view": "descent", "cost_axis": "steps", "tab": "compare"} | race.views)
        )

    def pinned_runs(self) -> tuple[PinnedRun, ...]:
        return named_runs(self.pins, self._pinned.runs, self.data, self.run)

    def _set_pins(self, pins: tuple[Pin, ...]) -> None:
        self.history.leave(self.work)
        self.pins = pins
        self._run_missing_pins()
        self.settings_changed.emit()
        self.runs_changed.emit()

    def _run_missing_pins(self) -> None:
        self._pinned.keep(self.pins, self.data, self.run)

    def _drop_pin(self, refused: Pin, reason: str) -> None:
        if refused in self.pins:
            self._set_pins(tuple(pin for pin in self.pins if pin != refused))
            self.notified.emit(tr("A pinned run was unpinned. {reason}", reason=reason))

    # The run

    def rerun(self) -> None:
        self._start_run(unfinished_from=0.0)

    def cancel(self, lane: str) -> None:
        self.workers.cancel(lane)
        if self.is_unopened:
            self.open(self.setup)
        elif lane == "run" and self.run and not self._is_current(self.run):
            self.outcome = None  # it belongs to older settings
        self.runs_changed.emit()

    def advise_again(self) -> None:
        """In the language that is now in use."""
        if self.outcome and self.outcome.advice:
            self.outcome = replace(self.outcome, advice=advise(self.outcome.run))
            self.runs_changed.emit()
        elif self.refusal:
            self.rerun()

    def show_outcome(self, outcome: Outcome) -> None:
        self.outcome, self.outcome_source = outcome, self.data.source
        self.runs_changed.emit()

    def _start_run(self, unfinished_from: float) -> None:
        def show(outcome: Outcome) -> None:
            if outcome.advice is not None or time.monotonic() >= unfinished_from:
                self.show_outcome(outcome)

        table, run = self.data.table, self.run
        reuse = run.bowl if run and run.bowl.design.table is table else None
        self.refusal, self.is_unopened = None, False
        self.workers.start(
            "run", partial(run_to_the_end, table, self.settings, reuse), show, self._refuse
        )
        self._run_missing_pins()
        self.settings_changed.emit()

    def _refit(self) -> None:
        """After a change to the data. The path would flicker if it were shown growing."""
        if outcome := self._refitter.refit(self.outcome, self.data.table, self.settings):
            self.workers.cancel("run")
            self._run_missing_pins()
            self.show_outcome(outcome)
            self.settings_changed.emit()
        else:
            self._start_run(unfinished_from=time.monotonic() + _UNFINISHED_AFTER)

    def _is_current(self, run: Run) -> bool:
        return run.plan.settings == self.settings and run.bowl.design.table is self.data.table

    def _enter(self, setup: Setup, own_pins: tuple[Pin, ...]) -> None:
        stage, given = setup.stage, work_of_stage(setup.stage, setup.data.version)
        if setup.data is not self.data:
            self.data, self.selected_row = setup.data, None
        self.settings, self.views, self.check = stage.settings, stage.views, stage.check
        self._kept.append(given)
        new_pins = tuple(pin for pin in given.pins if pin not in own_pins)
        room = MAX_PINS - len(own_pins)
        self.pins = (*new_pins[:room], *own_pins)
        of_the_page = work_of_pages(self.work)[self.page].pins if setup.pages else ()
        self._racing = tuple(pin for pin in of_the_page if pin not in own_pins)
        self.data_changed.emit()
        self.opened.emit()
        self.rerun()
        self.check_changed.emit()
        self.staged.emit(stage)
        if len(new_pins) > room:
            self.notified.emit(
                tr("Your pins leave no room for all of this page's. Unpin some, then restart it.")
            )

    def _refuse(self, error: InputError) -> None:
        was_running_well = self.outcome is not None
        self.outcome, self.refusal = None, str(error)
        if self.data.awaits_points:
            self.refusal = tr("A line needs two points. Click in the plot, or type into the table.")
        self.runs_changed.emit()
        if isinstance(error, AmbiguousError) and was_running_well:
            self.found_ambiguous.emit(error)
