"""Undo and redo."""

import time
from typing import Generic, TypeVar

State = TypeVar("State")
_ONE_GESTURE = 0.5  # seconds; like changes this close together undo as one
_DEPTH = 500


class History(Generic[State]):
    def __init__(self) -> None:
        self.past: list[State] = []
        self.future: list[State] = []
        self._gesture: str | None = None
        self._when = 0.0

    def leave(self, state: State, gesture: str | None = None, held: bool = False) -> None:
        """Call it before each change.

        `gesture` names a change that may be part of a drag. If it is `held`, no pause ends it.
        """
        now = time.monotonic()
        has_paused = now - self._when > _ONE_GESTURE and not held
        if gesture is None or gesture != self._gesture or has_paused:
            self.past = [*self.past[-_DEPTH:], state]
        self.future, self._gesture, self._when = [], gesture, now

    def back(self, present: State) -> State:
        return self._travel(self.past, self.future, present)

    def forward(self, present: State) -> State:
        return self._travel(self.future, self.past, present)

    def _travel(self, source: list[State], destination: list[State], present: State) -> State:
        if not source:
            return present
        destination.append(present)
        self._gesture = None
        return source.pop()
