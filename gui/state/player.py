"""The cursor over the run. It turns the session and one step number into a scene."""

import time
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from engine.descent.run import Run
from engine.geometry.timeline import Timeline
from engine.setups.setup import Stage
from engine.setups.source import Data
from gui.state import pacing
from gui.state.checking import Checking
from gui.state.scene import PinnedRun, Scene, build_scene
from gui.state.session import Session


class Player(QObject):
    scene_changed = Signal(object)  # a Scene, or None when there is no run
    state_changed = Signal()
    moved = Signal()  # the user went to a step, or paused at one

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._session = session
        self.scene: Scene | None = None
        self.playing = False
        self.speed = 1.0
        self._wanted: float | None = 0.0  # None follows the end of the run, wherever that is
        self._pinned_runs: tuple[PinnedRun, ...] = ()
        self.timeline: Timeline | None = None  # None when there is no run
        self._stale = False
        self._awaits_run = False  # it was playing when the settings stopped giving a run
        self._last_frame = 0.0
        self._timer = QTimer(self, interval=pacing.FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)
        self._checking = Checking(session)
        self._checking.changed.connect(self._refresh)
        session.staged.connect(self._follow_stage)
        session.runs_changed.connect(self._follow_runs)
        session.views_changed.connect(self._follow_runs)
        session.selection_changed.connect(self._refresh)
        session.data_changed.connect(self._refresh_if_there_is_no_run)

    @property
    def last_step(self) -> int:
        """Of the timeline. In a race it may lie beyond the end of the session's own run."""
        return self.timeline.last if self.timeline else 0

    @property
    def step(self) -> int:
        return self.last_step if self._wanted is None else min(int(self._wanted), self.last_step)

    @property
    def chosen_step(self) -> int | None:
        """None for the end. A step that playback is only passing through was not chosen."""
        return None if self._wanted is None or self.playing else self.step

    @property
    def is_up_to_date(self) -> bool:
        return not self._stale

    def go_to(self, step: int | None) -> None:
        """Pauses there. None is the end."""
        at_end = step is None or step >= self.last_step > 0
        self._wanted = None if at_end or step is None else float(max(0, step))
        self._set_playing(False)
        self.moved.emit()

    def move(self, steps: int) -> None:
        self.go_to(self.step + steps)

    def move_epochs(self, epochs: int) -> None:
        if run := self._session.run:
            length = run.plan.steps_per_epoch
            whole = self.step // length if epochs > 0 else -(-self.step // length)
            self.go_to((whole + epochs) * length)

    def scrub(self, share: float) -> None:
        if (run := self._session.run) and self.timeline:
            self.go_to(_traced(run, self.timeline.step_at(share)))

    def toggle(self) -> None:
        run = self._session.run
        if self.playing:
            self._wanted = float(self.scene.cursor) if self.scene else 0.0
        elif self._wanted is None or (run and run.verdict and self.step == self.last_step):
            self._wanted = 0.0
        self._set_playing(not self.playing)
        if not self.playing:
            self.moved.emit()

    def catch_up(self) -> None:
        """Makes the scene that of the latest run now, rather than at the next frame."""
        if self._stale:
            self._tick()

    def stop(self) -> None:
        self.playing = False
        self._timer.stop()

    def _set_playing(self, playing: bool) -> None:
        self.playing, self._awaits_run = playing, False
        self.state_changed.emit()
        self._refresh()

    def _follow_stage(self, stage: Stage) -> None:
        step = (stage.step or 0) if stage.play else stage.step
        self._wanted = None if step is None else float(step)
        self._set_playing(stage.play)

    def _follow_runs(self) -> None:
        self._pinned_runs = self._session.pinned_runs()
        run, pinned = self._session.run, [pinned.run for pinned in self._pinned_runs]
        self.timeline = Timeline([run, *pinned], self._session.views) if run else None
        if run and self._awaits_run:
            self._wanted = 0.0
            self._set_playing(True)
        self._refresh()

    def _refresh_if_there_is_no_run(self) -> None:
        """The fit panel then draws the table's own points."""
        if self._session.run is None:
            self._refresh()

    def _refresh(self) -> None:
        """Draws at once when idle, and otherwise at most once a frame."""
        self._stale = True
        if not self._timer.isActive():
            self._last_frame = time.monotonic()
            self._timer.start()
            self._tick()

    def _tick(self) -> None:
        now = time.monotonic()
        seconds, self._last_frame = min(now - self._last_frame, 0.1), now
        run, step = self._session.run, self.step
        if self.playing and run and self.timeline and self._wanted is not None:
            self._wanted = self.timeline.advanced(self._wanted, seconds * self.speed)
            if self._wanted >= self.last_step:
                self._reach_end()
            step = _traced(run, self.step)
            self._stale |= self.scene is None or step != self.scene.cursor
        elif self.playing and not self._session.is_running:
            self._set_playing(False)
            self._awaits_run = True
        if self._stale:
            self._stale = False
            self._show(run, step)
        elif not self.playing:
            self._timer.stop()

    def _reach_end(self) -> None:
        if not (self._session.is_running or self._session.workers.is_busy("pins")):
            self._wanted = None
            self._set_playing(False)

    def _show(self, run: Run | None, cursor: int) -> None:
        session = self._session
        session.workers.cancel("replay")
        if run is None:
            self._publish(None)
            return
        build = partial(build_scene, run, cursor, self._pinned_runs, session.views)
        is_quick = run.stepper is None or run.replay_is_quick(min(cursor, run.last_step))
        publish = partial(self._publish, source=session.outcome_source)
        publish(build(replay=is_quick))
        if not is_quick:
            session.workers.start("replay", lambda job: build(job.progress), publish)

    def _publish(self, scene: Scene | None, source: Data | None = None) -> None:
        if scene is not None:
            # While the run lags behind an edit, its rows may be numbered differently.
            same_rows = scene.run.bowl.design.table.rows == self._session.data.table.rows
            selected = self._session.selected_row if same_rows else None
            scene = replace(scene, selected_row=selected, source=source, check=self._checking.state)
        self.scene = scene
        self.scene_changed.emit(scene)


def _traced(run: Run, step: int) -> int:
    return step if step > run.last_step else int(run.steps[run.index_at(step)])
