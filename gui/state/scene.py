"""All that the panels are told: a run, one step of it, and how to show them."""

from dataclasses import dataclass, field, replace

from engine.advice.advice import Advice
from engine.advice.run_names import distinguishing_names
from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.descent.descent import fit
from engine.descent.inspection import StepDetail, inspect_step
from engine.descent.run import Run
from engine.geometry.timeline import Timeline
from engine.setups.setup import Pin, Setup
from engine.setups.source import Data
from engine.setups.views import Views
from gui.state.check_state import CheckState, checked


@dataclass(frozen=True)
class PinnedRun:
    """A pinned run."""

    place: int  # among the pins; it fixes the colour
    name: str
    run: Run
    has_other_data: bool = False  # than is open now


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
    selected_row: int | None = None  # in the table
    source: Data | None = None  # the run's data as it was read; an edit leaves it the same object
    check: CheckState = field(default_factory=CheckState)

    @property
    def cursor(self) -> int:
        """The step on the timeline, which the pinned runs keep level with."""
        return self.step + self.overrun

    @property
    def runs(self) -> list[Run]:
        return [self.run, *(pinned.run for pinned in self.pinned_runs)]


def build_scene(
    run: Run,
    cursor: int,
    pinned_runs: tuple[PinnedRun, ...],
    views: Views,
    progress: Progress = unwatched,
    replay: bool = True,
) -> Scene:
    """At a step of the timeline. Without `replay`, the last checkpoint before it stands in."""
    step = min(cursor, run.last_step)
    if replay and run.stepper is not None:
        detail = inspect_step(run, step, progress)
        return Scene(run, step, detail.theta, detail, pinned_runs, views, cursor - step)
    index = run.index_at(step)
    return Scene(
        run, int(run.steps[index]), run.thetas[index], None, pinned_runs, views, cursor - step
    )


def named_runs(
    pins: tuple[Pin, ...], runs: dict[Pin, Run], data: Data, shown: Run | None
) -> tuple[PinnedRun, ...]:
    """`data` is what is open now. A pin that was fitted on other data says so in its name."""
    ready = [(place, pin) for place, pin in enumerate(pins) if pin in runs]
    if not ready:
        return ()
    plans = [runs[pin].plan for _, pin in ready]
    if len(plans) == 1 and shown is not None:  # it has no other pin to differ from
        plans.append(shown.plan)
    names = distinguishing_names(plans)[: len(ready)]
    others = list(dict.fromkeys(pin.data for pin in pins if pin.data not in (None, data.version)))
    pinned_runs = []
    for (place, pin), name in zip(ready, names, strict=True):
        if pin.data in others and len(others) == 1:
            name = tr("earlier data: {run}", run=name)
        elif pin.data in others:
            name = tr("earlier data {number}: {run}", number=others.index(pin.data) + 1, run=name)
        pinned_runs.append(PinnedRun(place, pin.name or name, runs[pin], pin.data in others))
    return tuple(pinned_runs)


def scene_of_setup(setup: Setup, step: int | None, progress: Progress) -> Scene:
    """With no session. `step` takes the place of the setup's own."""
    data, stage = setup.data, setup.stage
    run = fit(data.table, stage.settings, progress)
    runs = {}
    for pin in stage.pins:
        table = data.at(pin.data).table
        runs[pin] = fit(table, pin.settings, progress, run.bowl if table is data.table else None)
    last = Timeline([run, *runs.values()], stage.views).last
    if step is None:
        step = last if stage.step is None else min(stage.step, last)
    elif step > last:
        raise InputError(f"There is no step {step:,}: this run ends at step {last:,}.")
    scene = build_scene(run, step, named_runs(stage.pins, runs, data, run), stage.views, progress)
    return replace(scene, check=checked(run.plan, stage.check, progress))
