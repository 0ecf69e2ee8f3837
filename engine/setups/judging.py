"""Whether an answer is right, and how near a run is to a goal."""

import math
import re
from dataclasses import dataclass, fields

import numpy as np

from engine.base.errors import InputError
from engine.base.numbers import show, show_r2
from engine.base.translation import Phrase, tr
from engine.descent.run import Run
from engine.problem.selection import target_of
from engine.reading.typed import parse_number
from engine.settings.settings import Settings
from engine.setups.questions import Adjustable, Measure, Question

MEASURES: dict[Measure, Phrase] = {
    "hand_cost": Phrase("J by hand"),
    "steps": Phrase("Steps to converge"),
    "cost": Phrase("J at the end"),
    "r2": Phrase("R²"),
    "rmse": Phrase("RMSE"),
    "held_out_rmse": Phrase("Held-out RMSE"),
    "cv_rmse": Phrase("Cross-validated RMSE"),
    "terms": Phrase("Terms in use"),
}
# Each one's title, and the settings that it frees. "rows" frees the table's cells too.
ADJUSTABLE: dict[Adjustable, tuple[Phrase, set[str]]] = {
    "alpha": (Phrase("Learning rate α"), {"alpha", "decay"}),
    "scaling": (Phrase("Scaling"), {"scaling"}),
    "solver": (Phrase("Solver"), {"solver", "update", "batch_size"}),
    "stop": (Phrase("Stop"), {"steps", "epochs", "tol"}),
    "start": (Phrase("Starting θ"), {"start"}),
    "features": (Phrase("Features"), {"features", "formula", "intercept", "missing"}),
    "degree": (Phrase("Degree"), {"degree"}),
    "penalty": (Phrase("Penalties"), {"l1", "l2"}),
    "rows": (Phrase("The table's rows"), {"exclude"}),
}
_WITH_THOUSANDS_MARKS = re.compile(r"[-−+]?[1-9]\d{0,2}(,\d{3})+")


@dataclass(frozen=True)
class Standing:
    """Where the learner is with a goal."""

    is_met: bool
    words: str


def is_right_choice(question: Question, choice: int) -> bool:
    return choice == question.right_choice


def is_right_number(question: Question, typed: str) -> bool:
    """Raises InputError for what is no number. 5,511 may mean 5511 or 5.511; either will do."""
    typed = typed.strip()
    if _WITH_THOUSANDS_MARKS.fullmatch(typed):
        readings = [typed.replace(",", "")]
        if typed.count(",") == 1:
            readings.append(typed.replace(",", "."))
    else:
        readings = [typed]
    # The slack is for binary rounding: 0.4 lies within 0.1 of 0.3.
    reach = question.tolerance + 1e-12 * max(abs(question.value), question.tolerance)
    return any(abs(parse_number(each) - question.value) <= reach for each in readings)


def describe_goal(goal: Question) -> str:
    measure, value = MEASURES[goal.measure], show(goal.value, 9)
    if goal.measure == "r2":
        return tr("{measure}: at least {value}", measure=measure, value=value)
    return tr("{measure}: at most {value}", measure=measure, value=value)


def judge_goal(
    goal: Question, given: Settings, run: Run, hand_cost: float | None, has_given_rows: bool
) -> Standing:
    """`given` are the page's settings, and `run` the learner's finished run."""
    if not _keeps_the_rules(goal, given, run, has_given_rows):
        if not goal.may_change:
            return Standing(False, tr("Leave the settings and the data as they were."))
        allowed = tr(", ").join(str(ADJUSTABLE[each][0]) for each in goal.may_change)
        return Standing(False, tr("Change only this: {allowed}.", allowed=allowed))
    try:
        value = measured(goal.measure, run, hand_cost)
    except InputError as error:
        return Standing(False, str(error))
    is_met = value >= goal.value if goal.measure == "r2" else value <= goal.value
    return Standing(is_met, tr("Now: {value}", value=_shown(goal, value)))


def measured(measure: Measure, run: Run, hand_cost: float | None) -> float:
    """Raises InputError, saying why, where the run has no such figure."""
    if measure == "hand_cost":
        if hand_cost is None:
            raise InputError(tr("No line is being fitted by hand."))
        return hand_cost
    if run.scores is None:
        raise InputError(tr("This run diverges."))
    if measure == "steps":
        return _steps_to_converge(run)
    if measure == "cost":
        return float(run.bowl.cost(run.theta))
    if measure == "terms":
        if run.verdict != "converged":  # or a run of no steps would use none
            raise InputError(tr("This run stops before it converges."))
        return int(np.count_nonzero(run.theta[int(run.bowl.design.intercept) :]))
    score: float | None = getattr(run.scores, measure)
    if score is None or math.isnan(score):
        raise InputError(tr("These settings give no {measure}.", measure=MEASURES[measure]))
    return score


def _steps_to_converge(run: Run) -> int:
    if not run.plan.descends:
        raise InputError(tr("The normal equation takes no steps. Use descent."))
    if run.verdict != "converged":
        raise InputError(tr("This run stops before it converges."))
    return run.last_step


def _keeps_the_rules(goal: Question, given: Settings, run: Run, has_given_rows: bool) -> bool:
    """Any goal could be met by starting at the answer, or by dropping the awkward rows."""
    if not has_given_rows and "rows" not in goal.may_change:
        return False
    now, design = run.plan.settings, run.bowl.design
    free = {"target"}.union(*(ADJUSTABLE[each][1] for each in goal.may_change))
    changed = {
        each.name
        for each in fields(Settings)
        if _in_effect(now, each.name) != _in_effect(given, each.name)
    }
    try:
        has_same_target = design.target.name == target_of(design.table, given).name
    except InputError:  # it was renamed
        return False
    return has_same_target and changed <= free


def _in_effect(settings: Settings, name: str) -> object:
    """Choosing the default by name changes nothing."""
    if name == "scaling":
        return settings.scaling_name
    if name == "update":
        return settings.update_name
    if name == "solver":
        return settings.solver or "batch"
    return getattr(settings, name)


def _shown(goal: Question, value: float) -> str:
    """With digits enough to tell it from the goal."""
    write = show_r2 if goal.measure == "r2" else show
    digits = next((n for n in range(4, 15) if write(value, n) != write(goal.value, n)), 4)
    return write(value, digits)
