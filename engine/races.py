"""Sets of runs that are worth seeing together, and names for runs."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from engine.numbers import typed
from engine.plan import Plan
from engine.scalings import SCALINGS
from engine.settings import SOLVERS, Settings
from engine.text import Phrase, tr
from engine.theory import ladder_stop, nearest_rung
from engine.updates import UPDATES

_OF_THE_SPACE = ("scaling", "scale_target", "degree", "l2", "model", "intercept", "holdout", "seed")


@dataclass(frozen=True)
class Race:
    title: Phrase
    entrants: Callable[[Plan], list[Settings]]
    views: dict[str, object] = field(default_factory=dict)  # the Views that show it best


def _descending(plan: Plan) -> Settings:
    """The plan's settings with a solver that takes steps, and α left automatic."""
    solver = plan.solver if plan.descends else "batch"
    return replace(plan.settings, solver=solver, alpha=None, decay=None)


def _ladder(plan: Plan) -> list[Settings]:
    """Six rungs, of which the top one is too high where a limit is known."""
    if plan.descends and (plan.stochastic or plan.update.stability is None):
        top = nearest_rung(plan.alpha) + 2
    else:
        limit = (plan.update.stability or 1.0) * 2 / plan.bowl.steepest
        top = nearest_rung(limit)
        top += ladder_stop(top) <= limit * (1 + 1e-9)
    base = _descending(plan)
    return [replace(base, alpha=ladder_stop(rung)) for rung in range(top - 5, top + 1)]


def _batch_modes(plan: Plan) -> list[Settings]:
    rows, size = plan.bowl.design.rows, plan.settings.batch_size
    base = replace(_descending(plan), batch_size=size if size < rows else max(2, rows // 3))
    return [replace(base, solver=solver) for solver in ("batch", "minibatch", "sgd")]


def _update_rules(plan: Plan) -> list[Settings]:
    return [replace(_descending(plan), update=name) for name in UPDATES]


def _scaled_or_not(plan: Plan) -> list[Settings]:
    scaling = plan.settings.scaling_name
    base = replace(_descending(plan), start="zeros")
    scaled = "zscore" if scaling == "none" else scaling
    return [replace(base, scaling=scaled), replace(base, scaling="none")]


RACES = {
    "ladder": Race(Phrase("The α ladder"), _ladder),
    "batches": Race(
        Phrase("Batch, mini-batch and stochastic"), _batch_modes, {"cost_axis": "epochs"}
    ),
    "updates": Race(Phrase("The update rules"), _update_rules),
    "scaling": Race(Phrase("Scaled against unscaled"), _scaled_or_not, {"equal_axes": True}),
}


def traits(plan: Plan) -> dict[str, str]:
    """A plan's settings in words, each under a fixed key."""
    settings, design = plan.settings, plan.bowl.design
    solver = str(SOLVERS[plan.solver])
    unscaled = settings.scaling_name == "none"
    limits = {tr("steps"): settings.steps, tr("epochs"): settings.epochs, "|ΔJ| <": settings.tol}
    return {
        "solver": f"{solver} {plan.batch_size}" if plan.solver == "minibatch" else solver,
        "update": str(plan.update.title) if plan.descends else "",
        "scaling": tr("Unscaled") if unscaled else str(SCALINGS[settings.scaling_name].title),
        "scale_target": tr("target scaled") if settings.scale_target else "",
        "degree": tr("degree {degree}", degree=settings.degree) if settings.degree > 1 else "",
        "l2": f"L2 {typed(settings.l2)}" if settings.l2 else "",
        "alpha": f"α {typed(plan.alpha, 4)}" if plan.descends else "",
        "decay": tr("decay {decay}", decay=typed(plan.decay)) if plan.decay else "",
        "model": f"{design.target.name} ~ {' + '.join(design.inputs)}",
        "intercept": "" if design.intercept else tr("no intercept"),
        "stop": ", ".join(f"{k} {typed(v)}" for k, v in limits.items() if v is not None),
        "start": _start_in_words(settings),
        "holdout": tr("{percent}% held out", percent=typed(100 * settings.holdout, 4))
        if settings.holdout
        else "",
        "seed": tr("seed {seed}", seed=settings.seed) if settings.seed else "",
    }


def distinguishing_names(plans: list[Plan], spaces_only: bool = False) -> list[str]:
    """For each plan, the fewest leading traits that tell it, or its bowl, from the others."""
    described = [traits(plan) for plan in plans]
    keys: list[str] = []
    groups = 1
    for key in _OF_THE_SPACE if spaces_only else described[0]:
        finer = len({tuple(words[k] for k in (*keys, key)) for words in described})
        if finer > groups:
            keys, groups = [*keys, key], finer
    usual = ("scaling",) if spaces_only else ("solver", "alpha")
    return [
        ", ".join(filter(None, map(words.get, keys)))
        or ", ".join(filter(None, map(words.get, usual)))
        for words in described
    ]


def _start_in_words(settings: Settings) -> str:
    if isinstance(settings.start, str):
        return tr("random start") if settings.start == "random" else ""
    return tr("from ({theta})", theta=", ".join(typed(value, 3) for value in settings.start[:4]))
