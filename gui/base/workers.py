"""Work done off the window's thread.

No Qt object ever reaches a worker. A job leaves its latest result where a timer picks it up, so a
fast worker cannot flood the event queue, and a replaced job's results are never seen.
"""

import builtins
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from engine.base.errors import Cancelled, InputError
from engine.base.translation import Phrase

Result = TypeVar("Result")
_POLL_MS = 4
_LONGEST_SPELL = 0.004  # seconds
_NOTHING = object()


class Job:
    """The worker's side of one piece of work."""

    def __init__(self) -> None:
        self.began = self._rested = time.monotonic()
        self.cancelled = False
        self.activity: tuple[Phrase, float | None] | None = None
        self.latest: object = _NOTHING

    def progress(self, activity: Phrase, share: float | None) -> None:
        if self.cancelled:
            raise Cancelled
        self.activity = activity, share
        # A string of tiny NumPy calls can take the GIL back each time before the window wakes.
        if time.monotonic() - self._rested > _LONGEST_SPELL:
            time.sleep(0.0001)
            self._rested = time.monotonic()

    def publish(self, partial_result: object) -> None:
        self.latest = partial_result


@dataclass(eq=False)
class _Ticket:
    """The window's side of it."""

    lane: str
    job: Job
    future: Future[Any]
    deliver: Callable[[Any], None]
    fail: Callable[[InputError], None]
    delivered: object = _NOTHING


class Workers(QObject):
    """Each lane is a thread that does one job at a time."""

    ticked = Signal()  # while any job runs, and once after the last
    refused = Signal(object)  # an InputError that no job's owner asked for

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        _remove_import_hook()
        self._lanes: dict[str, ThreadPoolExecutor] = {}
        self._tickets: list[_Ticket] = []
        self._closed = False
        self._timer = QTimer(self, interval=_POLL_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._collect)

    def start(
        self,
        lane: str,
        work: Callable[[Job], Result],
        deliver: Callable[[Result], None],
        fail: Callable[[InputError], None] | None = None,
        queue: bool = False,
    ) -> None:
        """Replaces what the lane is doing, unless asked to queue behind it."""
        if self._closed:
            return
        if not queue:
            self.cancel(lane)
        if lane not in self._lanes:
            self._lanes[lane] = ThreadPoolExecutor(1, thread_name_prefix=f"thetascope-{lane}")
        job = Job()
        future = self._lanes[lane].submit(work, job)
        self._tickets.append(_Ticket(lane, job, future, deliver, fail or self.refused.emit))
        if not self._timer.isActive():
            self._timer.start()

    def is_busy(self, lane: str | None = None) -> bool:
        return any(lane in (None, ticket.lane) for ticket in self._tickets)

    def slow_activity(self, lanes: tuple[str, ...]) -> tuple[str, Phrase, float | None] | None:
        """The lane, activity and progress of the newest job that has run long enough to show."""
        for ticket in reversed(self._tickets):
            job = ticket.job
            if ticket.lane in lanes and job.activity and time.monotonic() - job.began > 0.15:
                return ticket.lane, *job.activity
        return None

    def cancel(self, lane: str) -> None:
        for ticket in [ticket for ticket in self._tickets if ticket.lane == lane]:
            ticket.job.cancelled = True
            ticket.future.cancel()
            self._tickets.remove(ticket)

    def shut_down(self, finishing: str = "") -> None:
        """Stops every lane but `finishing`, and waits for them all."""
        self._timer.stop()
        for lane in self._lanes.keys() - {finishing}:
            self.cancel(lane)
        self._tickets.clear()
        self._closed = True
        while self._lanes:
            self._lanes.popitem()[1].shutdown()

    def _collect(self) -> None:
        for ticket in list(self._tickets):
            if ticket not in self._tickets:  # an earlier delivery replaced it
                continue
            if not isValid(getattr(ticket.deliver, "__self__", self)):  # its widget is gone
                ticket.job.cancelled = True
                self._tickets.remove(ticket)
            elif ticket.future.done():
                self._tickets.remove(ticket)
                _hand_over(ticket.future.result, ticket.deliver, ticket.fail)
            elif (latest := ticket.job.latest) is not ticket.delivered:
                ticket.delivered = latest
                ticket.deliver(latest)
        if not self._tickets:
            self._timer.stop()
        self.ticked.emit()


class WorkAtOnce(Workers):
    """For pictures, which must be complete when they are painted."""

    def start(
        self,
        lane: str,
        work: Callable[[Job], Result],
        deliver: Callable[[Result], None],
        fail: Callable[[InputError], None] | None = None,
        queue: bool = False,
    ) -> None:
        _hand_over(partial(work, Job()), deliver, fail or self.refused.emit)


def _remove_import_hook() -> None:
    """PySide inspects each imported module, for its `__feature__` import, which we do not use.

    That is not safe when two threads import at once: Pydantic then fails to load, now and again.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def _hand_over(
    result_of: Callable[[], Result],
    deliver: Callable[[Result], None],
    fail: Callable[[InputError], None],
) -> None:
    try:
        result = result_of()
    except InputError as error:
        fail(error)
    else:
        deliver(result)
