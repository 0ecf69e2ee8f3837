"""Runs described in words."""

from dataclasses import replace
from typing import NamedTuple

from engine.base.numbers import typed
from engine.base.translation import tr
from engine.descent.plan import Plan
from engine.settings.row_list import rows_text
from engine.settings.scalings import SCALINGS
from engine.settings.settings import SOLVERS, Settings

_OF_THE_SPACE = (
    "scaling",
    "scale_target",
    "degree",
    "l1",
    "l2",
    "model",
    "intercept",
    "missing",
    "exclude",
    "holdout",
    "seed",
)


class _Trait(NamedTuple):
    words: str
    notable: bool = True  # else it goes without saying, unless another run differs in it


def settings_in_words(plan: Plan) -> str:
    return ", ".join(trait.words for trait in _traits(plan).values() if trait.notable)


def distinguishing_names(plans: list[Plan], spaces_only: bool = False) -> list[str]:
    """For each plan, the fewest leading traits that tell it, or its bowl, from the others."""
    described = [{key: trait.words for key, trait in _traits(plan).items()} for plan in plans]
    keys: list[str] = []
    groups = 1
    for key in _OF_THE_SPACE if spaces_only else described[0]:
        finer = len({tuple(words[k] for k in (*keys, key)) for words in described})
        if finer > groups:
            keys, groups = [*keys, key], finer
    keys = keys or ["solver", "alpha"]
    return [", ".join(filter(None, map(words.get, keys))) for words in described]


def _traits(plan: Plan) -> dict[str, _Trait]:
    settings, bowl, design = plan.settings, plan.bowl, plan.bowl.design
    solver, scaling = str(SOLVERS[plan.solver]), str(SCALINGS[settings.scaling_name].title)
    target = tr("target scaled") if settings.scale_target else tr("target unscaled")
    decay = tr("decay {decay}", decay=typed(plan.decay)) if plan.decay else tr("constant α")
    held_out = tr("{percent}% held out", percent=typed(100 * settings.holdout, 4))
    intercept = tr("intercept") if design.intercept else tr("no intercept")
    gaps = tr("gaps filled") if settings.missing == "fill" else tr("incomplete rows dropped")
    rows = tr("every row")
    if settings.exclude:
        rows = tr("without row {rows}", rows=rows_text(settings.exclude))
    return {
        "solver": _Trait(f"{solver} {plan.batch_size}" if plan.solver == "minibatch" else solver),
        "update": _Trait(str(plan.update.title) if plan.descends else "", plan.descends),
        "scaling": _Trait(tr("Unscaled") if settings.scaling_name == "none" else scaling),
        "scale_target": _Trait(target, settings.scale_target),
        "degree": _Trait(tr("degree {degree}", degree=design.degree), design.degree > 1),
        "l1": _Trait(f"L1 = {typed(bowl.l1)}", bowl.l1 > 0),
        "l2": _Trait(f"L2 = {typed(bowl.l2)}", bowl.l2 > 0),
        "model": _Trait(replace(design.formula, intercept=True).text()),
        "intercept": _Trait(intercept, not design.intercept),
        "missing": _Trait(gaps, settings.missing == "fill"),
        "exclude": _Trait(rows, bool(settings.exclude)),
        # After the model, since an automatic α follows from that.
        "alpha": _Trait(f"α {typed(plan.alpha, 4)}" if plan.descends else "", plan.descends),
        "decay": _Trait(decay, plan.decay is not None),
        "stop": _Trait(_stop(settings), settings.has_stop_rule),
        "start": _Trait(_start(settings), settings.start != "zeros"),
        "holdout": _Trait(held_out, settings.holdout > 0),
        "seed": _Trait(tr("seed {seed}", seed=settings.seed), settings.seed != 0),
    }


def _stop(settings: Settings) -> str:
    limits = {tr("steps"): settings.steps, tr("epochs"): settings.epochs, "|ΔJ| <": settings.tol}
    chosen = (f"{name} {typed(limit)}" for name, limit in limits.items() if limit is not None)
    return ", ".join(chosen) or tr("At the minimum")


def _start(settings: Settings) -> str:
    if isinstance(settings.start, str):
        return tr("random start") if settings.start == "random" else tr("from ({theta})", theta=0)
    return tr("from ({theta})", theta=", ".join(typed(value, 4) for value in settings.start[:4]))
