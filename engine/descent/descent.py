"""Runs a plan to its end in short chunks, and gives the verdict."""

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.table import Table
from engine.descent import kernel
from engine.descent.plan import Plan, make_plan, solved_directly
from engine.descent.run import Run, Verdict, opening, trace_steps
from engine.descent.stepper import Stepper
from engine.descent.theory import has_arrived
from engine.problem.bowl import Bowl
from engine.settings.settings import Settings
from engine.validation.scores import scores_of
from engine.validation.tuning import tuned_bowl

_LARGEST_DRAWN = 1e280


def fit(
    table: Table, settings: Settings, progress: Progress = unwatched, reuse: Bowl | None = None
) -> Run:
    """The finished run."""
    plan = make_plan(tuned_bowl(table, settings, progress, reuse), settings, progress)
    return deque(stream(plan, progress), maxlen=1)[0]


def stream(plan: Plan, progress: Progress = unwatched) -> Iterator[Run]:
    """Ever longer runs; the last has a verdict. Each stays valid, as the trace only grows."""
    for run in _descend(plan, progress):
        if run.verdict not in (None, "diverged"):
            run = replace(run, scores=scores_of(run.bowl, run.theta, plan.settings, progress))
        yield run


def _descend(plan: Plan, progress: Progress) -> Iterator[Run]:
    run = opening(plan)
    yield run
    if run.verdict:
        return
    stepper = Stepper(plan, progress)
    steps = np.append(trace_steps(plan), 0)  # the spare entry is for the last step
    states, excess = np.empty((len(steps), *run.states.shape[1:])), np.empty(len(steps))
    states[0], excess[0] = run.states[0], run.excess[0]
    trace = kernel.Trace(steps[:-1], states, excess)
    state, step, outcome, settled = states[0].copy(), 0, kernel.RUNNING, False
    review = _first_review(plan)
    watches_noise = plan.may_hover and not plan.settings.has_stop_rule
    expected = min(plan.cap, plan.predicted_steps or math.inf)
    knows_length = plan.capped_by_user or plan.predicted_steps is not None
    count = 1
    while step < plan.cap and outcome == kernel.RUNNING and not settled:
        if step:
            yield run
            progress(Phrase("Descending"), step / expected if knows_length else None)
        until = min(plan.cap, review, step + stepper.chunk)
        step, outcome = stepper.advance(state, step, until, trace)
        count = int(np.searchsorted(trace.steps, step, side="right"))
        run = Run(plan, steps[:count], states[:count], excess[:count], stepper)
        if step == review:
            settled = watches_noise and _has_settled(run)
            review *= 2

    if run.last_step < step:
        steps[count], states[count], excess[count] = step, state, plan.bowl.excess(state[0])
        count += 1
    while not excess[count - 1] < _LARGEST_DRAWN and count > 1:
        count -= 1  # a diverged path stays on screen, in finite numbers
    run = Run(plan, steps[:count], states[:count], excess[:count], stepper)
    verdict = "diverged" if outcome == kernel.BLEW_UP else _verdict(run)
    capped = outcome == kernel.RUNNING and not plan.capped_by_user
    run = replace(run, verdict=verdict, hit_cap=capped and verdict == "stopped-early")
    # The count of steps cannot always be foreseen, and the defaults must still give a model.
    yield (
        opening(solved_directly(plan)) if run.hit_cap and plan.settings.leaves_method_open else run
    )


def _verdict(run: Run) -> Verdict:
    plan = run.plan
    if plan.above_limit or run.excess[-1] > 2 * plan.cost_scale:
        return "diverged"
    if has_arrived(run.bowl, run.theta):
        return "converged"
    if plan.noisy and run.excess[-1] <= plan.noise_floor:
        return "noise-floor"
    return "noise-floor" if plan.may_hover and _has_settled(run) else "stopped-early"


def _has_settled(run: Run) -> bool:
    """J has stopped falling, and not merely because descent crawls."""
    plan, end = run.plan, run.last_step
    if end < _first_review(plan):
        return False
    quarter, half = run.index_at(end // 4), run.index_at(end // 2)
    before, lately = run.excess[quarter:half].mean(), run.excess[half:].mean()
    if not 0.9 * before <= lately <= 4 * before:
        return False
    if plan.decay and plan.settings.alpha is None and plan.settings.decay is None:
        # The automatic decay has had time to do its work. Far from the floor, it has stalled.
        return end >= 256 * plan.decay and lately <= 1000 * plan.noise_floor
    # Noise averages out over the path; the distance that a crawl has yet to go does not.
    if run.bowl.excess(run.thetas[half:].mean(axis=0)) < 0.25 * lately:
        return True
    steady = plan.decay is None and plan.update.stability is not None
    return steady and end * plan.alpha * plan.update.gain * plan.bowl.flattest >= 20


def _first_review(plan: Plan) -> int:
    return max(256, 4 * plan.steps_per_epoch)
