"""All that the panels are told: a run, one step of it, and how to show them."""

from dataclasses import dataclass

from engine.advice.advice import Advice
from engine.advice.run_names import distinguishing_names
from engine.base.arrays import Floats
from engine.descent.inspection import StepDetail
from engine.descent.run import Run
from engine.settings.settings import Settings
from engine.setups.setup import Pin
from engine.setups.views import Views


@dataclass(frozen=True)
class PinnedRun:
    """A pinned run."""

    place: int  # among the pins; it fixes the colour
    name: str
    run: Run


@dataclass(frozen=True, eq=False)
class Outcome:
    """What the worker has made of the settings so far."""

    run: Run
    automatic_alpha: float
    advice: Advice | None = None  # once the run has ended


@dataclass(frozen=True, eq=False)
class Scene:
    run: Run
    step: int
    theta: Floats
    detail: StepDetail | None  # None for the normal equation, and until the step is replayed
    pinned_runs: tuple[PinnedRun, ...]
    views: Views
    overrun: int = 0  # the steps that a race has gone on for since this run ended

    @property
    def cursor(self) -> int:
        """The step on the timeline, which the pinned runs keep level with."""
        return self.step + self.overrun

    @property
    def runs(self) -> list[Run]:
        return [self.run, *(pinned.run for pinned in self.pinned_runs)]


def pinned_runs_of(pins: tuple[Pin, ...], runs: dict[Settings, Run]) -> tuple[PinnedRun, ...]:
    ready = [(k, pin, runs[pin.settings]) for k, pin in enumerate(pins) if pin.settings in runs]
    if not ready:
        return ()
    names = distinguishing_names([run.plan for _, _, run in ready])
    return tuple(
        PinnedRun(place, pin.name or name, run)
        for (place, pin, run), name in zip(ready, names, strict=True)
    )
