"""What is tried: programs with some mistakes in them, each under a grid of settings."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, product
from typing import Literal

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.check import kinds
from engine.check.mistakes.mistake import Mistake
from engine.check.problem import Problem
from engine.check.program import Program
from engine.settings.scalings import SCALINGS

Setting = Literal["alpha", "steps", "start"]

# The commonest first, since the first that fits is the one reported.
_POWERS = (-2, -1, -3, -4, 0, -5, -6, -7, -8, -9, -10)
USUAL_ALPHAS = [float(f"{digit}e{power}") for digit in (1, 3, 5, 2) for power in _POWERS]
USUAL_STEPS = [1500, 1000, 400, 100, 50, 10_000, 500, 2000, 5000, 10, 1, 2, 3, 5, 20, 200, 300]
USUAL_STEPS += [3000, 4000, 15_000, 20_000, 50_000, 100_000, 10**6, 30, 150, 250, 600, 800, 2500]
USUAL_STARTS = (0.0, 1.0, 0.5, 0.1)  # for every θ
USUAL_SCALINGS = list(dict.fromkeys(["none", "zscore", "zscore-sample", *SCALINGS]))
# Right code is looked for more widely than wrong code, so that it is not taken for wrong.
_ANY_ALPHAS = [float(f"{digits}e{power - 1}") for power in _POWERS for digits in range(10, 100)]
_ANY_STEPS = sorted({*range(1, 10_001), *range(10_000, 100_001, 100)})
_ROUND_STEPS = sorted({digits * 10**power for digits in range(1, 100) for power in range(4)})

_READOUT_FIELDS = {"cost": {"cost", "cost_factor"}, "prediction": {"input", "converts_back"}}


@dataclass(frozen=True, eq=False)
class Candidate:
    mistakes: tuple[Mistake, ...]
    scaling: str  # the one that was meant
    program: Program


@dataclass(frozen=True, eq=False)
class Grid:
    """Every α with every number of steps. `solves` stands for the exact fit instead."""

    alphas: Floats
    steps: Ints
    start: Floats
    solves: bool = False
    changed: frozenset[Setting] = frozenset()  # from what was stated
    is_wide: bool = False  # it goes beyond the usual values


def part_of(mistake: Mistake) -> str:
    """What it spoils: the "cost", the "prediction", or "theta" and so all three."""
    parts = (part for part, names in _READOUT_FIELDS.items() if mistake.changes.keys() <= names)
    return next(parts, "theta")


def with_mistakes(program: Program, mistakes: Sequence[Mistake]) -> Program:
    return replace(program, **{k: v for mistake in mistakes for k, v in mistake.changes.items()})


def pairs_of(mistakes: Sequence[Mistake]) -> list[tuple[Mistake, ...]]:
    """Those that one program can hold, and that can be replayed together."""

    def fit_together(first: Mistake, second: Mistake) -> bool:
        fields = first.changes.keys() | second.changes.keys()
        if first.changes.keys() & second.changes.keys():
            return False
        if "per_row" in fields and fields & {"gradient", "truncates"}:
            return False
        if "per_row" in fields and kinds.ACCUMULATED in (first.kind, second.kind):
            return False
        if "rescale" in fields and "scaling" in fields:
            return (first.changes | second.changes)["scaling"] in SCALINGS.values()
        return not {"pool", "rescale"} <= fields

    return [pair for pair in combinations(mistakes, 2) if fit_together(*pair)]


def candidates(
    problem: Problem, sets: Sequence[tuple[Mistake, ...]], most: float = math.inf
) -> list[Candidate]:
    """Each set of mistakes under each scaling that may have been meant, with no program twice."""
    scalings = [problem.scaling] if problem.scaling else USUAL_SCALINGS
    rights = {name: problem.right_program(name) for name in scalings}
    found: dict[Program, Candidate] = {}
    for name, right in rights.items():
        if len(found) > most:
            break
        idle = {m for m in set().union(*sets) if is_no_change(m, right, problem)}
        for mistakes in filter(idle.isdisjoint, sets):
            program = with_mistakes(right, mistakes)
            found.setdefault(program, Candidate(mistakes, name, program))
            if problem.has_centred_powers and problem.has_rows and not mistakes:
                centred = replace(program, centres_powers=True)
                found[centred] = Candidate((), name, centred)
    return list(found.values())


def is_no_change(mistake: Mistake, right: Program, problem: Problem) -> bool:
    changes = mistake.changes
    if problem.scaling is None and changes.get("scaling") in SCALINGS.values():
        return True  # none was stated, so none of the usual ones is wrong
    if right.per_row and mistake.kind in (kinds.PER_ROW, kinds.BROADCASTING, kinds.INTEGER):
        return part_of(mistake) == "theta"
    if right.per_row and "gradient" in changes:
        return True
    return all(getattr(right, name) == value for name, value in changes.items())


def grids(problem: Problem, needs_steps: bool) -> Iterator[Grid]:
    """The stated settings, with usual values for any not stated; then ever further from them."""
    start, nothing = problem.plan.start, (np.array([math.nan]), np.zeros(1, np.int64))
    if problem.solves:
        yield Grid(*nothing, start, solves=True)
        return
    if needs_steps:
        changed: frozenset[Setting] = frozenset([] if problem.steps is None else ["steps"])
        yield Grid(*nothing, start, solves=True, changed=changed)
    automatic = [problem.plan.alpha] if problem.plan.descends else []
    alphas = {
        "stated": [problem.alpha] if problem.alpha else [],
        "usual": list(dict.fromkeys(USUAL_ALPHAS + automatic)),
        "wide": _ANY_ALPHAS,
    }
    steps = {"stated": [] if problem.steps is None else [problem.steps], "usual": USUAL_STEPS}
    if (own := problem.plan.predicted_steps or math.inf) < problem.plan.cap:
        steps["usual"] = [*USUAL_STEPS, int(own)]  # where Thetascope itself stops
    if not needs_steps:
        steps = {"stated": [problem.steps or 0]}
    for alpha_choice, steps_choice in product(alphas, ["stated", "usual", "wide"]):
        counts = steps.get(steps_choice, [])
        if steps_choice == "wide" and needs_steps and alpha_choice != "wide":
            counts = _ANY_STEPS if alpha_choice == "stated" else _ROUND_STEPS
        if not (alphas[alpha_choice] and counts):
            continue
        changes: list[Setting] = []
        if problem.alpha is not None and alpha_choice != "stated":
            changes.append("alpha")
        if problem.steps is not None and steps_choice != "stated":
            changes.append("steps")
        is_wide = "wide" in (alpha_choice, steps_choice)
        if is_wide and len(changes) == 2:
            continue
        grid = Grid(
            np.array(alphas[alpha_choice]),
            np.array(counts, np.int64),
            start,
            changed=frozenset(changes),
            is_wide=is_wide,
        )
        yield grid
        if not (changes or is_wide):
            others = (np.full(problem.n, value) for value in USUAL_STARTS)
            for other in (other for other in others if not np.array_equal(other, start)):
                yield replace(grid, start=other, changed=frozenset(["start"]))
