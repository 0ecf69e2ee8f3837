"""Fitting in the window's own thread, so that a dragged point and its fit share a frame."""

import time

from engine.base.errors import Cancelled, InputError
from engine.base.translation import Phrase
from engine.data.table import Table
from engine.descent.stepper import kernel_is_loaded
from engine.settings.settings import Settings
from gui.base.workers import Job
from gui.state.fitting import run_to_the_end
from gui.state.scene import Outcome

_MOST_CELLS = 1_000_000  # rows × (terms + 2)
_MOST_TERMS = 100
_LONGEST = 0.04  # seconds
_REST = 2.0  # seconds before the next try, after one that took too long


class _HurriedJob(Job):
    def __init__(self) -> None:
        super().__init__()
        self._deadline = time.perf_counter() + _LONGEST

    def progress(self, activity: Phrase, share: float | None) -> None:
        if time.perf_counter() > self._deadline:
            raise Cancelled


class QuickRefitter:
    def __init__(self) -> None:
        self._rests_until = 0.0

    def refit(self, last: Outcome | None, table: Table, settings: Settings) -> Outcome | None:
        """The finished run; or None, and then it is a job for the worker."""
        if last is None or time.monotonic() < self._rests_until:
            return None
        if not _is_light(last, table, settings):
            return None
        try:
            return run_to_the_end(table, settings, None, _HurriedJob())
        except Cancelled:
            self._rests_until = time.monotonic() + _REST
            return None
        except InputError:
            return None


def _is_light(last: Outcome, table: Table, settings: Settings) -> bool:
    """Whether a run like the last one is small, and needs nothing loaded or compiled."""
    run, size = last.run, last.run.bowl.design.size
    # The lasso has compiled code of its own, which the last run loaded if it was one too.
    is_loaded = kernel_is_loaded.is_set() and (bool(run.bowl.l1) or not settings.l1)
    is_small = size <= _MOST_TERMS and table.rows * (size + 1) <= _MOST_CELLS
    return last.advice is not None and is_loaded and is_small
