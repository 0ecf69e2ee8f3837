"""Changes of settings that are known, from the bowl's shape, to reach the minimum."""

import math
from dataclasses import dataclass, replace
from typing import Any

from engine.advice.causes import scaling_would_help
from engine.base.translation import tr
from engine.descent.plan import batch_cap, make_plan
from engine.descent.run import Run
from engine.descent.theory import predicted_steps, smooth_alpha
from engine.problem.bowl import Bowl
from engine.settings.settings import Settings

AUTOMATIC_ALPHA: dict[str, Any] = {"alpha": None, "decay": None}
_NO_STOP_RULE: dict[str, Any] = {"steps": None, "epochs": None, "tol": None}
A_CRAWL = 20_000  # steps; past this the bowl's shape is worth explaining


@dataclass(frozen=True)
class Cure:
    label: str
    changes: dict[str, Any]  # to Settings; only those that differ

    def applied_to(self, settings: Settings) -> Settings:
        return replace(settings, **self.changes)


def working_cure(run: Run, label: str, changes: dict[str, Any]) -> Cure:
    """The changes, with whatever more it takes for the run to reach the minimum."""
    settings = run.plan.settings
    attempts = [
        (label, changes),
        (tr("Run on with automatic α"), changes | AUTOMATIC_ALPHA),
        (tr("Scale the features"), changes | to_zscore(run)),
    ]
    if scaling_would_help(run.bowl) and not changes.keys() & {"scaling"}:
        patient = replace(settings, **(changes | _NO_STOP_RULE))
        if not _arrives(run.bowl, patient, within=50 * A_CRAWL):
            attempts = attempts[2:]
    plain = (tr("Use plain descent"), attempts[-1][1] | {"update": None})
    for wording, attempt in [*attempts, plain]:
        attempt = attempt | _NO_STOP_RULE
        cured = replace(settings, **attempt)
        if _arrives(run.bowl.rescaled(cured.scaling_name), cured):
            return Cure(wording, {k: v for k, v in attempt.items() if v != getattr(settings, k)})
    return normal_equation()


def normal_equation() -> Cure:
    return Cure(tr("Use the normal equation"), {"solver": "normal"})


def to_zscore(run: Run) -> dict[str, Any]:
    start = run.plan.settings.start  # a typed θ belongs to the old space
    fresh = start if isinstance(start, str) else "zeros"
    return {"scaling": "zscore", "start": fresh} | AUTOMATIC_ALPHA


def _arrives(bowl: Bowl, settings: Settings, within: float = math.inf) -> bool:
    """Exact for plain batch descent; other methods are judged by it, with a margin."""
    plan = make_plan(bowl, settings)
    cap = min(within, batch_cap(bowl.design.size))
    if plan.predicted_steps is not None:
        return plan.predicted_steps < 0.99 * cap
    if settings.alpha is not None or settings.decay is not None:
        return False
    if plan.noisy and plan.update.stability is None and bowl.condition > 100:
        return False  # the decay outruns an adaptive rule in a long valley
    return predicted_steps(bowl, smooth_alpha(bowl), plan.start) < cap / 5
