"""Why a run ended as it did, what to know about its model, and what would cure any trouble."""

from dataclasses import dataclass, field, replace

from engine.advice.causes import likeness, scale_mismatch, scaling_would_help
from engine.advice.cures import (
    A_CRAWL,
    AUTOMATIC_ALPHA,
    Cure,
    normal_equation,
    to_zscore,
    working_cure,
)
from engine.advice.remarks import overfitting, remarks_on
from engine.base.numbers import show, show_r2, typed
from engine.base.translation import tr
from engine.descent.plan import make_plan
from engine.descent.run import Run


@dataclass(frozen=True)
class Advice:
    headline: str
    cause: str = ""
    cures: list[Cure] = field(default_factory=list)
    overfits: bool = False


def advise(run: Run) -> Advice:
    """For a finished run."""
    advice = _on_descent(run)
    return advice if run.verdict == "diverged" else _with_remarks(run, advice)


def advise_on_model(run: Run, advice: Advice) -> Advice:
    """Once a run has converged, why it was slow or stood aside says nothing about its model."""
    return _with_remarks(run, Advice(advice.headline)) if run.verdict == "converged" else advice


def _with_remarks(run: Run, advice: Advice) -> Advice:
    remarks = remarks_on(run)
    if run.verdict != "stopped-early" and (overfit := overfitting(run)):
        advice, remarks = Advice(tr("Overfits"), overfits=True), [overfit, *remarks]
    return replace(
        advice,
        cause=" ".join([advice.cause, *(remark.text for remark in remarks)]).strip(),
        cures=[*advice.cures, *(remark.cure for remark in remarks if remark.cure)],
    )


def _on_descent(run: Run) -> Advice:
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
    if run.last_step > A_CRAWL and not run.plan.capped_by_user:
        return Advice(headline, *_slowness(run))
    return Advice(headline)


def distance_in_words(run: Run) -> str:
    """How far the run's end is from the exact fit."""
    bowl = run.bowl
    excess = show(float(run.excess[-1]), 3)
    r2, exact = show_r2(bowl.r2(run.theta)), show_r2(bowl.r2(bowl.optimum))
    if r2 == exact:
        return tr("J is {excess} above its minimum; R² = {r2}.", excess=excess, r2=r2)
    return tr(
        "J is {excess} above its minimum, and R² is {r2} where the exact fit has {exact}.",
        excess=excess,
        r2=r2,
        exact=exact,
    )


def _solved(run: Run) -> Advice:
    if run.bowl.l1:  # the lasso has no normal equation
        headline = tr("Solved exactly, by coordinate descent")
    else:
        headline = tr("Solved by the normal equation")
    if not run.plan.stands_in:
        return Advice(headline)
    if run.plan.settings.is_tuned or run.bowl.l1:  # the penalty was the point, and not descent
        return Advice(headline, tr("Batch descent would take too long."))
    cause = tr("Batch descent would not arrive within {cap:,} steps.", cap=run.plan.cap)
    watch = Cure(tr("Watch descent anyway"), {"solver": "batch"})
    return Advice(headline, f"{cause} {likeness(run.bowl)}", [watch])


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
    if scaling_would_help(run.bowl):
        cause += " " + scale_mismatch(run.bowl)
    return Advice(tr("Diverges"), cause, [working_cure(run, tr("Use a safe α"), AUTOMATIC_ALPHA)])


def _noisy(run: Run) -> Advice:
    plan = run.plan
    headline = tr("At its noise floor after {steps:,} steps", steps=run.last_step)
    if plan.stochastic:
        cause = tr("Each batch pulls its own way, so θ hovers about the minimum.")
    else:
        cause = tr("This rule's steps do not shrink with the gradient, so θ hovers.")
    cures = []
    if plan.decay is None and plan.noisy and run.excess[-1] > plan.noise_floor:
        cures.append(working_cure(run, tr("Decay α"), AUTOMATIC_ALPHA))
    steady = {"solver": "batch", "update": None} | AUTOMATIC_ALPHA
    label = tr("Use every row in each step") if plan.stochastic else tr("Use plain descent")
    cures.append(working_cure(run, label, steady))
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
    if scaling_would_help(run.bowl):
        cause += " " + scale_mismatch(run.bowl)
    headline = tr("Stopped early at step {step:,}", step=run.last_step)
    return Advice(headline, cause, [working_cure(run, tr("Run to the minimum"), {})])


def _slowness(run: Run) -> tuple[str, list[Cure]]:
    plan, bowl = run.plan, run.bowl
    if scaling_would_help(bowl):
        return scale_mismatch(bowl), [working_cure(run, tr("Scale the features"), to_zscore(run))]
    chosen = replace(plan.settings, alpha=None, decay=None)
    if plan.settings.alpha and plan.alpha < (safe := make_plan(bowl, chosen).alpha) / 2:
        cause = tr("α is needlessly small: {alpha} is safe.", alpha=typed(safe))
        return cause, [working_cure(run, tr("Raise α"), AUTOMATIC_ALPHA)]
    if plan.settings.decay:
        return tr("α decays too soon."), [working_cure(run, tr("Use a safe α"), AUTOMATIC_ALPHA)]
    if plan.alpha_limit and plan.alpha > 0.99 * plan.alpha_limit:
        cause = tr("α is so near its limit that the zigzag hardly shrinks.")
        return cause, [working_cure(run, tr("Use a safe α"), AUTOMATIC_ALPHA)]
    cause = likeness(bowl) if bowl.condition > 100 else tr("This method closes in slowly.")
    return cause, [normal_equation()]
