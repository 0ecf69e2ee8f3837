"""A fitted model without its data: enough to predict, and to say how it was found."""

from dataclasses import dataclass

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.descent.run import Run, Verdict
from engine.model.coefficient_table import Coefficient, coefficient_table
from engine.model.equation import Equation, equation_of
from engine.model.statistics import (
    Overall,
    degrees_of_freedom,
    overall,
    residual_sd,
    supports_inference,
    whitening,
)
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.problem.redundancy import Relation
from engine.problem.terms import Input


@dataclass(frozen=True)
class Uncertainty:
    """What a prediction interval needs."""

    residual_sd: float
    degrees_of_freedom: int
    # The upper triangle W, each row from the diagonal on. A scaled row's leverage is ‖x·W‖².
    whitening: tuple[tuple[float, ...], ...]


@dataclass(frozen=True)
class Model:
    step: int
    verdict: Verdict
    solver: str
    r2: float
    rows: int
    l1: float
    l2: float
    columns: tuple[str, ...]  # all of the training table's, for matching by position
    has_header: bool
    coefficients: tuple[Coefficient, ...]
    equation: Equation
    scaling: str
    theta: tuple[float, ...]
    shift: tuple[float, ...]  # these two run over [1, terms…, target]; no 1 without an intercept
    scale: tuple[float, ...]
    uncertainty: Uncertainty | None
    overall: Overall | None = None  # of the exact fit
    relations: tuple[Relation, ...] = ()  # that held in training, and so made terms redundant
    optional_inputs: tuple[Input, ...] = ()  # needed only to check those relations
    target_classes: tuple[float, float] | None = None  # where the target had just two values

    @property
    def provenance(self) -> str:
        """The sentence with which an export records where it came from."""
        return (
            f"Fitted by Thetascope to {self.rows:,} rows. "
            f"Solver: {self.solver}. Step: {self.step}. Verdict: {self.verdict}."
        )

    @property
    def figures(self) -> str:
        """How good it is, in plain ASCII for a program's comment."""
        figures = {"R^2": self.r2}
        if whole := self.overall:
            named = {"F": whole.f_statistic, "AIC": whole.aic, "BIC": whole.bic}
            figures["residual error"] = whole.residual_sd
            figures |= {name: value for name, value in named.items() if value is not None}
        return ", ".join(f"{name} = {value:.8g}" for name, value in figures.items()) + "."


def model_of(
    run: Run, step: int | None = None, exact: bool = False, progress: Progress = unwatched
) -> Model:
    """The model at a step of the run (None for its end), or the exact fit of the same problem."""
    bowl, design = run.bowl, run.bowl.design
    verdict: Verdict
    if exact:
        step, verdict, theta = 0, "converged", bowl.optimum
    elif run.verdict == "diverged":
        raise InputError(
            tr("This run diverged, so it gives no model. Lower α, or take the exact fit.")
        )
    elif step is None or step >= run.last_step:
        step, verdict, theta = run.last_step, run.verdict or "stopped-early", run.theta
    else:
        verdict, theta = "stopped-early", run.theta_at(step, progress)
    return Model(
        step=step,
        verdict=verdict,
        solver="normal" if exact else run.plan.solver,
        r2=bowl.r2(theta),
        rows=design.rows,
        l1=float(bowl.l1),
        l2=float(bowl.l2),
        columns=tuple(design.table.by_name),
        has_header=design.table.has_header,
        coefficients=coefficient_table(bowl, theta),
        equation=equation_of(bowl, theta),
        scaling=bowl.scaling,
        theta=tuple(theta.tolist()),
        shift=tuple(bowl.shift.tolist()),
        scale=tuple(bowl.scale.tolist()),
        uncertainty=_uncertainty(bowl) if verdict == "converged" else None,
        overall=overall(bowl),
        relations=design.relations,
        optional_inputs=_optional_inputs(design),
        target_classes=design.target_classes,
    )


def _optional_inputs(design: Design) -> tuple[Input, ...]:
    names = dict.fromkeys(name for relation in design.relations for name in relation.term.columns)
    return tuple(design.source.inputs[name] for name in names if name not in design.inputs)


def _uncertainty(bowl: Bowl) -> Uncertainty | None:
    if not supports_inference(bowl):
        return None
    triangle = tuple(tuple(row[j:].tolist()) for j, row in enumerate(whitening(bowl)))
    return Uncertainty(residual_sd(bowl), degrees_of_freedom(bowl), triangle)
