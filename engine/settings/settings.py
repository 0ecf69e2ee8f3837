"""Everything that defines a run. The same table and settings give the same run."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, TypeVar

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.settings.formula import MAX_DEGREE
from engine.settings.scalings import SCALINGS
from engine.settings.updates import UPDATES

SOLVERS = {
    "batch": Phrase("Batch"),
    "minibatch": Phrase("Mini-batch"),
    "sgd": Phrase("Stochastic"),
    "normal": Phrase("Normal equation"),
}
MAX_HOLDOUT = 0.95
MAX_STEPS = 10**12
MAX_FOLDS = 100
USUAL_FOLDS = 10
ByValidation = Literal["cv"]  # the value with the least cross-validated error
Number = TypeVar("Number", int, float)


@dataclass(frozen=True)
class Settings:
    """None means "not chosen": a default applies, which may depend on the data."""

    target: str | None = None
    features: tuple[str, ...] | None = None
    formula: str | None = None  # in place of the target and the features
    missing: Literal["drop", "fill"] = "drop"
    exclude: tuple[int, ...] = ()  # rows of the table, from 0
    degree: int | ByValidation = 1
    intercept: bool = True
    scaling: str | None = None
    scale_target: bool = False
    solver: str | None = None
    update: str | None = None
    alpha: float | None = None
    decay: float | None = None
    batch_size: int = 64
    steps: int | None = None
    epochs: int | None = None
    tol: float | None = None
    start: Literal["zeros", "random"] | tuple[float, ...] = "zeros"
    seed: int = 0
    l1: float | ByValidation = 0.0
    l2: float | ByValidation = 0.0
    holdout: float = 0.0
    cv: int | Literal["loo"] | None = None  # the number of folds, or leave-one-out

    def __post_init__(self) -> None:
        _check_choice(tr("The scaling"), self.scaling, SCALINGS)
        _check_choice(tr("The solver"), self.solver, SOLVERS)
        _check_choice(tr("The update rule"), self.update, UPDATES)
        _check_choice(tr("The rule for missing values"), self.missing, ("drop", "fill"))
        _check_range(tr("The degree"), self.degree, 1, MAX_DEGREE)
        _check_positive(tr("The learning rate α"), self.alpha)
        _check_positive(tr("The decay"), self.decay)
        _check_positive(tr("The threshold on |ΔJ|"), self.tol)
        _check_range(tr("The batch size"), self.batch_size, 1, 10**9)
        _check_range(tr("The number of steps"), self.steps, 0, MAX_STEPS)
        _check_range(tr("The number of epochs"), self.epochs, 0, MAX_STEPS)
        _check_range(tr("The seed"), self.seed, 0, 2**32 - 1)
        _check_range(tr("The L1 penalty"), self.l1, 0, 1e30)
        _check_range(tr("The L2 penalty"), self.l2, 0, 1e30)
        _check_range(tr("The number of folds"), self.cv, 2, MAX_FOLDS)
        _check_range(tr("The hold-out share"), self.holdout, 0, MAX_HOLDOUT)
        if not isinstance(self.start, str):
            for value in self.start:
                _check_range(tr("Each starting θ"), value, -1e60, 1e60)

    @property
    def scaling_name(self) -> str:
        return self.scaling or "zscore"

    @property
    def update_name(self) -> str:
        return self.update or "plain"

    @property
    def is_penalised(self) -> bool:
        return self.l1 != 0 or self.l2 != 0

    @property
    def is_tuned(self) -> bool:
        """Something is left for cross-validation to choose."""
        return "cv" in (self.degree, self.l1, self.l2)

    @property
    def folds(self) -> int | Literal["loo"] | None:
        """None where there is no cross-validation."""
        return self.cv or (USUAL_FOLDS if self.is_tuned else None)

    @property
    def has_stop_rule(self) -> bool:
        return (self.steps, self.epochs, self.tol) != (None, None, None)

    @property
    def leaves_method_open(self) -> bool:
        """Nothing about descent was chosen, so the normal equation may stand in for it."""
        chosen = (self.solver, self.scaling, self.update, self.alpha, self.decay)
        return not self.has_stop_rule and all(choice is None for choice in chosen)


def as_number(value: Number | ByValidation) -> Number:
    """For work that cannot choose a value by cross-validation."""
    if isinstance(value, str):
        raise InputError(tr("Here the degree and the penalties must be numbers, and not “cv”."))
    return value


def _check_choice(what: str, value: str | None, choices: Collection[str]) -> None:
    if value is not None and value not in choices:
        raise InputError(
            tr(
                "{what} must be one of {choices}, not “{value}”.",
                what=what,
                choices=", ".join(choices),
                value=value,
            )
        )


def _check_positive(what: str, value: float | None) -> None:
    if value is not None and not 0 < value < math.inf:
        raise InputError(
            tr("{what} must be a number above 0, not {value}.", what=what, value=value)
        )


def _check_range(what: str, value: float | str | None, low: float, high: float) -> None:
    if isinstance(value, int | float) and not low <= value <= high:
        raise InputError(
            tr(
                "{what} must be from {low:,} to {high:,}, not {value}.",
                what=what,
                low=low,
                high=high,
                value=value,
            )
        )
