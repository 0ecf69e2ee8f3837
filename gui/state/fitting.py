"""The job that turns settings into a run, in the worker thread."""

import time
from dataclasses import replace

from engine.advice.advice import advise
from engine.data.table import Table
from engine.descent.descent import stream
from engine.descent.plan import automatic_alpha, make_plan
from engine.descent.run import opening
from engine.problem.bowl import Bowl
from engine.problem.points import drawn_points
from engine.settings.settings import Settings
from engine.validation.tuning import tuned_bowl
from gui.base.workers import Job
from gui.state.scene import Outcome

_FIRST_GLIMPSE = 0.003  # seconds; a run that ends sooner is shown whole, with no flicker
_NEXT_GLIMPSE = 0.05


def first_outcome(table: Table, settings: Settings, job: Job, reuse: Bowl | None = None) -> Outcome:
    """The run before its first step, which needs no compiled code."""
    bowl = tuned_bowl(table, settings, job.progress, reuse)
    drawn_points(bowl.design)
    plan = make_plan(bowl, settings, job.progress)
    _ = bowl.axes  # the window asks for these, and must not be the one to work them out
    return Outcome(opening(plan), automatic_alpha(plan, job.progress) if plan.descends else 0.0)


def run_to_the_end(table: Table, settings: Settings, reuse: Bowl | None, job: Job) -> Outcome:
    outcome = first_outcome(table, settings, job, reuse)
    has_same_rows = reuse is not None and outcome.run.bowl.design is reuse.design
    due = job.began + _FIRST_GLIMPSE if has_same_rows else 0.0
    for run in stream(outcome.run.plan, job.progress):
        if run.verdict is None and (run.last_step or not due) and time.monotonic() > due:
            job.publish(replace(outcome, run=run))
            due = time.monotonic() + _NEXT_GLIMPSE
    return replace(outcome, run=run, advice=advise(run))
