"""The state of the work. Controls change it, and it tells whoever listens."""

from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.advice.advice import advise
from engine.advice.races import RACES
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.read_options import AmbiguousError
from engine.descent.run import Run
from engine.settings.settings import Settings
from engine.setups.setup import MAX_PINS, Pin, Setup, Stage
from engine.setups.source import Data
from gui.base.workers import Workers
from gui.state.fitting import run_to_the_end
from gui.state.history import History
from gui.state.pacing import FRAME_MS
from gui.state.pinned import PinFitter
from gui.state.scene import Outcome, PinnedRun, pinned_runs_of

_RESHAPING = {"target", "features", "degree", "intercept"}


class Session(QObject):
    opened = Signal()  # other data, another note or another page
    staged = Signal(object)  # a Stage, whose step the player should go to
    settings_changed = Signal()
    runs_changed = Signal()
    views_changed = Signal()
    notified = Signal(str)
    found_ambiguous = Signal(object)  # a column that was just put to use reads in two ways

    def __init__(self, setup: Setup, workers: Workers) -> None:
        super().__init__(workers)
        self.workers = workers
        self.setup = setup  # its stage is as it was opened or last saved
        self.note = setup.note
        self.page = 0
        self.is_unopened = True  # the first setup has not been run yet
        self.settings, self.views = setup.stage.settings, setup.stage.views
        self.pins: tuple[Pin, ...] = ()
        self.outcome: Outcome | None = None
        self.refusal: str | None = None  # why these settings give no run
        self._given_pins: tuple[Pin, ...] = ()
        self._racing: tuple[Pin, ...] = ()  # the next race replaces these
        self._pinned = PinFitter(workers)
        self._pinned.grew.connect(self.runs_changed)
        self._pinned.refused.connect(self._drop_pin)
        self.history: History[tuple[Settings, tuple[Pin, ...]]] = History()
        self._dragged: dict[str, object] = {}
        precise = Qt.TimerType.PreciseTimer
        self._drag_timer = QTimer(self, interval=FRAME_MS, singleShot=True, timerType=precise)
        self._drag_timer.timeout.connect(self._take_drag)

    @property
    def data(self) -> Data:
        return self.setup.data

    @property
    def run(self) -> Run | None:
        return self.outcome.run if self.outcome else None

    @property
    def is_running(self) -> bool:
        return self.workers.is_busy("run") or bool(self._dragged)

    @property
    def has_unsaved_work(self) -> bool:
        return self.note != self.setup.note or not set(self.pins) <= set(self._given_pins)

    def open(self, setup: Setup) -> None:
        self.setup, self.note = setup, setup.note
        self.history = History()
        self.page = setup.page
        self._enter(setup.stage)

    def replace_data(self, data: Data) -> None:
        """The same file, read again. Settings and pins stay wherever their columns still exist."""

        def suited(settings: Settings) -> Settings:
            named = {settings.target, *(settings.features or ())} - {None}
            if named <= data.table.by_name.keys():
                return settings
            return replace(settings, target=None, features=None, start="zeros")

        self.setup = replace(self.setup, data=data)
        self.pins = tuple(replace(pin, settings=suited(pin.settings)) for pin in self.pins)
        self.settings = suited(self.settings)
        self.opened.emit()
        self.rerun()

    def turn_to(self, page: int) -> None:
        self.history.leave((self.settings, self.pins))  # so Undo brings the last page's pins back
        self.page = page
        self._enter(self.setup.pages[page].stage)

    def snapshot(self, step: int | None) -> Setup:
        stage = Stage(self.settings, self.pins, self.views, step)
        return replace(self.setup, stage=stage, note=self.note, page=self.page)

    def mark_saved(self, saved: Setup) -> None:
        if saved.data is self.data:
            self.setup, self._given_pins = saved, saved.stage.pins

    def change(self, gesture: str | None = None, /, **changes: Any) -> None:
        if changes.keys() & _RESHAPING and not isinstance(self.settings.start, str):
            changes = {"start": "zeros"} | changes  # a typed θ belongs to the old terms
        try:
            self.adopt(replace(self.settings, **changes), gesture)
        except InputError as error:
            self.notified.emit(str(error))

    def adopt(self, settings: Settings, gesture: str | None = None) -> None:
        if settings != self.settings:
            self.history.leave((self.settings, self.pins), gesture)
            self.settings = settings
            self.rerun()

    def drag(self, setting: str, value: object) -> None:
        """A mouse can report a thousand places a second. One run a frame is enough."""
        self._dragged = {setting: value}
        if not self._drag_timer.isActive():
            self._take_drag()

    def _take_drag(self) -> None:
        if self._dragged:
            setting, value = self._dragged.popitem()
            self.change(setting, **{setting: value})
            self._drag_timer.start()

    def change_views(self, **changes: Any) -> None:
        self.views = replace(self.views, **changes)
        self.views_changed.emit()

    def undo(self) -> None:
        self.settings, self.pins = self.history.back((self.settings, self.pins))
        self.rerun()

    def redo(self) -> None:
        self.settings, self.pins = self.history.forward((self.settings, self.pins))
        self.rerun()

    def pin(self) -> None:
        if len(self.pins) >= MAX_PINS:
            self.notified.emit(
                tr("At most {most} runs can be pinned. Unpin one first.", most=MAX_PINS)
            )
        elif self.outcome and all(pin.settings != self.settings for pin in self.pins):
            self._set_pins((*self.pins, Pin("", self.settings)))

    def unpin(self, place: int | None = None) -> None:
        """One of the pins, or all."""
        self._set_pins(tuple(p for k, p in enumerate(self.pins) if place not in (None, k)))

    def use_pin(self, place: int) -> None:
        self.adopt(self.pins[place].settings)

    def race(self, name: str) -> None:
        if self.run is None:
            return
        race = RACES[name]
        entrants = tuple(Pin("", settings) for settings in race.entrants(self.run.plan))
        own = [pin for pin in self.pins if pin not in (*self._racing, *entrants)]
        room, self._racing = MAX_PINS - len(entrants), entrants
        self._set_pins((*own[-room:], *entrants))
        if len(own) > room:
            self.notified.emit(tr("The race took the place of older pins. Undo brings them back."))
        self.change_views(**({"cost_axis": "steps", "tab": "compare"} | race.views))

    def pinned_runs(self) -> tuple[PinnedRun, ...]:
        return pinned_runs_of(self.pins, self._pinned.runs)

    def cancel(self, lane: str) -> None:
        self.workers.cancel(lane)
        if self.is_unopened:
            self.open(self.setup)
        if lane == "run" and self.run and not self._is_current(self.run):
            self.outcome = None  # it belongs to older settings
        self.runs_changed.emit()

    def rerun(self) -> None:
        reuse = self.run.bowl if self.run else None
        work = partial(run_to_the_end, self.data.table, self.settings, reuse)
        self.refusal, self.is_unopened = None, False
        self.workers.start("run", work, self.show_outcome, self._refuse)
        self._run_missing_pins()
        self.settings_changed.emit()

    def advise_again(self) -> None:
        """In the language that is now in use."""
        if self.outcome and self.outcome.advice:
            self.show_outcome(replace(self.outcome, advice=advise(self.outcome.run)))
        elif self.refusal:
            self.rerun()

    def show_outcome(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.runs_changed.emit()

    def _is_current(self, run: Run) -> bool:
        return run.plan.settings == self.settings and run.bowl.design.table is self.data.table

    def _enter(self, stage: Stage) -> None:
        self.settings, self.views = stage.settings, stage.views
        self.pins = self._given_pins = stage.pins
        self._racing = stage.pins if self.setup.pages else ()
        self.opened.emit()
        self.rerun()
        self.staged.emit(stage)

    def _refuse(self, error: InputError) -> None:
        was_running_well = self.outcome is not None
        self.outcome, self.refusal = None, str(error)
        self.runs_changed.emit()
        if isinstance(error, AmbiguousError) and was_running_well:
            self.found_ambiguous.emit(error)

    def _set_pins(self, pins: tuple[Pin, ...]) -> None:
        self.history.leave((self.settings, self.pins))
        self.pins = pins
        self._run_missing_pins()
        self.settings_changed.emit()
        self.runs_changed.emit()

    def _run_missing_pins(self) -> None:
        self._pinned.keep(self.data.table, [pin.settings for pin in self.pins], self.run)

    def _drop_pin(self, settings: Settings, reason: str) -> None:
        if (kept := tuple(pin for pin in self.pins if pin.settings != settings)) != self.pins:
            self._set_pins(kept)
            self.notified.emit(tr("A pinned run was unpinned. {reason}", reason=reason))
