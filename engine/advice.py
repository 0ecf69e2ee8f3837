"""Why a run ended as it did, and what would cure it."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from engine.bowl import Bowl
from engine.numbers import show, typed
from engine.plan import batch_cap, make_plan
from engine.run import Run
from engine.settings import Settings
from engine.text import tr
from engine.theory import predicted_steps, smooth_alpha

_AUTOMATIC_ALPHA: dict[str, Any] = {"alpha": None, "decay": None}
_NO_STOP_RULE: dict[str, Any] = {"steps": None, "epochs": None, "tol": None}
_A_CRAWL = 20_000  # steps; past this the bowl's shape is worth explaining


@dataclass(frozen=True)
class Cure:
    label: str
    changes: dict[str, Any]  # to Settings; only those that differ

    def applied_to(self, settings: Settings) -> Settings:
        return replace(settings, **self.changes)


@dataclass(frozen=True)
class Advice:
    headline: str
    cause: str = ""
    cures: list[Cure] = field(default_factory=list)


def advise(run: Run) -> Advice:
    """For a finished run."""
    steps = f"{run.last_step:,}"
    if not run.plan.descends:
        return _solved(run)
    if run.verdict == "diverged":
        return _diverged(run)
    if run.verdict == "noise-floor":
        return _noisy(run)
    if run.verdict == "stopped-early":
        return _stopped(run)
    one = run.last_step == 1
    headline = tr("Converges in one step") if one else tr("Converges in {steps} steps", steps=steps)
    if run.last_step > _A_CRAWL and not run.plan.capped_by_user:
        return Advice(headline, *_slowness(run))
    return Advice(headline)


def distance_in_words(run: Run) -> str:
    """How far the run's end is from the exact fit."""
    bowl = run.bowl
    excess = show(float(run.excess[-1]), 3)
    r2, exact = show(bowl.r2(run.theta)), show(bowl.r2(bowl.optimum))
    if r2 == exact:
        return tr("J is {excess} above its minimum; R² = {r2}.", excess=excess, r2=r2)
    return tr(
        "J is {excess} above its minimum, and R² is {r2} where the exact fit has {exact}.",
        excess=excess,
        r2=r2,
        exact=exact,
    )


def _solved(run: Run) -> Advice:
    headline = tr("Solved by the normal equation")
    if not run.plan.stands_in:
        return Advice(headline)
    cause = tr("Batch descent would not arrive within {cap:,} steps.", cap=run.plan.cap)
    watch = Cure(tr("Watch descent anyway"), {"solver": "batch"})
    return Advice(headline, f"{cause} {_likeness(run.bowl)}", [watch])


def _diverged(run: Run) -> Advice:
    plan = run.plan
    if plan.above_limit and plan.alpha_limit:
        cause = tr(
            "α = {alpha} is above the limit of {limit}, so each step overshoots further.",
            alpha=typed(plan.alpha),
            limit=typed(plan.alpha_limit, 4),
        )
    else:
        cause = tr(
            "α = {alpha} is too large for this method: the steps overshoot and J grows.",
            alpha=typed(plan.alpha),
        )
    if _scaling_would_help(run.bowl):
        cause += " " + _scale_mismatch(run.bowl)
    return Advice(tr("Diverges"), cause, [_cure(run, tr("Use a safe α"), _AUTOMATIC_ALPHA)])


def _noisy(run: Run) -> Advice:
    plan = run.plan
    headline = tr("At its noise floor after {steps:,} steps", steps=run.last_step)
    if plan.stochastic:
        cause = tr("Each batch pulls its own way, so θ hovers about the minimum.")
    else:
        cause = tr("This rule's steps do not shrink with the gradient, so θ hovers.")
    cures = []
    if plan.decay is None and plan.noisy and run.excess[-1] > plan.noise_floor:
        cures.append(_cure(run, tr("Decay α"), _AUTOMATIC_ALPHA))
    steady = {"solver": "batch", "update": None} | _AUTOMATIC_ALPHA
    label = tr("Use every row in each step") if plan.stochastic else tr("Use plain descent")
    cures.append(_cure(run, label, steady))
    return Advice(headline, f"{cause} {distance_in_words(run)}", cures)


def _stopped(run: Run) -> Advice:
    plan = run.plan
    if run.hit_cap:
        headline = tr("Still on its way after {steps:,} steps", steps=run.last_step)
        cause, cures = _slowness(run)
        return Advice(headline, f"{cause} {distance_in_words(run)}", cures)
    if run.last_step < plan.cap:
        cause = tr("The threshold stopped the run: J changed little, but had not arrived.")
    else:
        cause = tr("The step count ran out before the minimum.")
    cause += " " + distance_in_words(run)
    if _scaling_would_help(run.bowl):
        cause += " " + _scale_mismatch(run.bowl)
    headline = tr("Stopped early at step {step:,}", step=run.last_step)
    return Advice(headline, cause, [_cure(run, tr("Run to the minimum"), {})])


def _slowness(run: Run) -> tuple[str, list[Cure]]:
    plan, bowl = run.plan, run.bowl
    if _scaling_would_help(bowl):
        return _scale_mismatch(bowl), [_cure(run, tr("Scale the features"), _zscore(run))]
    chosen = replace(plan.settings, alpha=None, decay=None)
    if plan.settings.alpha and plan.alpha < (safe := make_plan(bowl, chosen).alpha) / 2:
        cause = tr("α is needlessly small: {alpha} is safe.", alpha=typed(safe))
        return cause, [_cure(run, tr("Raise α"), _AUTOMATIC_ALPHA)]
    if plan.settings.decay:
        return tr("α decays too soon."), [_cure(run, tr("Use a safe α"), _AUTOMATIC_ALPHA)]
    if plan.alpha_limit and plan.alpha > 0.99 * plan.alpha_limit:
        cause = tr("α is so near its limit that the zigzag hardly shrinks.")
        return cause, [_cure(run, tr("Use a safe α"), _AUTOMATIC_ALPHA)]
    cause = _likeness(bowl) if bowl.condition > 100 else tr("This method closes in slowly.")
    return cause, [_normal_equation()]


def _cure(run: Run, label: str, changes: dict[str, Any]) -> Cure:
    """The changes, with whatever more it takes for the run to reach the minimum."""
    settings = run.plan.settings
    attempts = [
        (label, changes),
        (tr("Run on with automatic α"), changes | _AUTOMATIC_ALPHA),
        (tr("Scale the features"), changes | _zscore(run)),
    ]
    if _scaling_would_help(run.bowl) and not changes.keys() & {"scaling"}:
        patient = replace(settings, **(changes | _NO_STOP_RULE))
        if not _arrives(run.bowl, patient, within=50 * _A_CRAWL):
            attempts = attempts[2:]
    plain = (tr("Use plain descent"), attempts[-1][1] | {"update": None})
    for wording, attempt in [*attempts, plain]:
        attempt = attempt | _NO_STOP_RULE
        cured = replace(settings, **attempt)
        if _arrives(run.bowl.rescaled(cured.scaling_name), cured):
            return Cure(wording, {k: v for k, v in attempt.items() if v != getattr(settings, k)})
    return _normal_equation()


def _normal_equation() -> Cure:
    return Cure(tr("Use the normal equation"), {"solver": "normal"})


def _zscore(run: Run) -> dict[str, Any]:
    start = run.plan.settings.start  # a typed θ belongs to the old space
    fresh = start if isinstance(start, str) else "zeros"
    return {"scaling": "zscore", "start": fresh} | _AUTOMATIC_ALPHA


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


def _scaling_would_help(bowl: Bowl) -> bool:
    return bowl.condition > 300 and bowl.condition > 10 * bowl.rescaled("zscore").condition


def _scale_mismatch(bowl: Bowl) -> str:
    design = bowl.design
    sizes = np.hypot(bowl.means, bowl.sds)[:-1]
    large, small = int(sizes.argmax()), int(sizes.argmin())
    ratio = float(sizes[large] / sizes[small])
    offsets = np.abs(bowl.means[:-1]) / np.where(bowl.sds[:-1] > 0, bowl.sds[:-1], np.inf)
    if design.intercept and offsets.max() > ratio:
        return tr(
            "“{name}” lies far from zero for its spread, so its θ and the intercept hold each "
            "other back.",
            name=design.label(int(offsets.argmax())),
        )
    if design.intercept and 0 in (large, small):
        return tr(
            "“{name}” and the intercept's 1 differ {ratio}-fold in scale, so no one α suits both.",
            name=design.label(large + small),
            ratio=show(ratio, 2),
        )
    return tr(
        "“{large}” and “{small}” differ {ratio}-fold in scale, so no one α suits both.",
        large=design.label(large),
        small=design.label(small),
        ratio=show(ratio, 2),
    )


def _likeness(bowl: Bowl) -> str:
    """Names the terms that make up the bowl's flattest direction."""
    design, standard = bowl.design, bowl.rescaled("zscore")
    if len(design.terms) < 2:
        return tr("The bowl is a long, narrow valley.")
    shares = np.abs(standard.axes[1][-1][design.intercept :])
    first, second = sorted(int(j) for j in np.argsort(shares)[-2:])
    columns = design.summary.triangle[:, [first, second]]
    spread = float(np.prod(design.summary.sd[[first, second]]))
    r = float(columns[:, 0] @ columns[:, 1]) / spread if spread else 0.0
    names = {
        "a": design.label(first + design.intercept),
        "b": design.label(second + design.intercept),
    }
    if abs(r) > 0.9:
        return tr(
            "“{a}” and “{b}” are nearly the same (r = {r}), which makes a long, flat valley.",
            r=show(r, min(12, 2 - math.floor(math.log10(max(1 - abs(r), 1e-12))))),
            **names,
        )
    return tr("“{a}” is nearly a mix of “{b}” and other terms: a long, flat valley.", **names)
