"""What a model file holds, kept apart from the working classes so that it changes only on purpose.

A change here needs a new version of the format, and a migration in `model_file`.
"""

from dataclasses import dataclass
from typing import Literal

from engine.base.stored_forms import StoredForms
from engine.data.table import Notation
from engine.model.coefficient_table import Coefficient
from engine.model.equation import Equation
from engine.model.model import Model, Uncertainty
from engine.model.statistics import Overall
from engine.problem.redundancy import Relation
from engine.problem.terms import Factor, Input, Term


@dataclass(frozen=True)
class StoredNotation:
    unit: str | None
    decimal: Literal[".", ","] | None
    date_order: Literal["dmy", "mdy"] | None
    missing_codes: tuple[str, ...]


@dataclass(frozen=True)
class StoredInput:
    name: str
    kind: Literal["number", "category", "date"]
    position: int
    low: float
    high: float
    typical: float
    levels: tuple[str, ...]
    notation: StoredNotation
    fills: bool
    has_gaps: bool


@dataclass(frozen=True)
class StoredFactor:
    column: str
    transform: str | None
    centre: float
    power: int
    level: str | None


@dataclass(frozen=True)
class StoredTerm:
    factors: tuple[StoredFactor, ...]


@dataclass(frozen=True)
class StoredEquation:
    target: str
    target_transform: str | None
    target_sd: float
    inputs: tuple[StoredInput, ...]
    terms: tuple[StoredTerm, ...]
    weights: tuple[float, ...]
    constant: float | None


@dataclass(frozen=True)
class StoredCoefficient:
    term: str
    value: float
    exact: float
    std_error: float | None
    t: float | None
    p_value: float | None
    lower: float | None
    upper: float | None
    vif: float | None


@dataclass(frozen=True)
class StoredOverall:
    residual_sd: float
    degrees_of_freedom: int
    f_statistic: float | None
    f_p_value: float | None
    aic: float | None
    bic: float | None


@dataclass(frozen=True)
class StoredUncertainty:
    residual_sd: float
    degrees_of_freedom: int
    whitening: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class StoredRelation:
    term: StoredTerm
    constant: float
    others: tuple[StoredTerm, ...]
    weights: tuple[float, ...]
    tolerance: float


@dataclass(frozen=True)
class StoredModel:
    step: int
    verdict: Literal["converged", "noise-floor", "stopped-early"]
    solver: str
    r2: float
    rows: int
    l1: float
    l2: float
    columns: tuple[str, ...]
    has_header: bool
    coefficients: tuple[StoredCoefficient, ...]
    overall: StoredOverall | None
    equation: StoredEquation
    relations: tuple[StoredRelation, ...]
    optional_inputs: tuple[StoredInput, ...]
    target_classes: tuple[float, float] | None
    scaling: str
    theta: tuple[float, ...]
    shift: tuple[float, ...]
    scale: tuple[float, ...]
    uncertainty: StoredUncertainty | None


MODEL_FORMS = StoredForms(
    {
        Model: StoredModel,
        Coefficient: StoredCoefficient,
        Overall: StoredOverall,
        Equation: StoredEquation,
        Input: StoredInput,
        Notation: StoredNotation,
        Term: StoredTerm,
        Factor: StoredFactor,
        Relation: StoredRelation,
        Uncertainty: StoredUncertainty,
    }
)
