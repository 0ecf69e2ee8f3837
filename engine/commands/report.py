"""What `fit --json` prints."""

import math
from dataclasses import asdict
from typing import Any

import numpy as np

from engine.advice.advice import Advice
from engine.base.progress import Progress
from engine.commands.options import as_options
from engine.descent.run import Run
from engine.model.equation import coefficients_of
from engine.model.statistics import inference, mean_absolute_error, overall, residual_sd
from engine.problem.bowl import Bowl
from engine.setups.changes import data_remarks
from engine.setups.source import Data
from engine.validation.scores import quality


def json_report(data: Data, run: Run, advice: Advice, progress: Progress) -> dict[str, Any]:
    plan, bowl, design = run.plan, run.bowl, run.bowl.design
    with np.errstate(over="ignore", invalid="ignore"):  # a diverged θ may overflow
        intercept, coefficients = coefficients_of(bowl, run.theta)
        scores = run.scores or quality(bowl, run.theta)
        mae = mean_absolute_error(bowl, run.theta, progress)
    exact_intercept, exact_coefficients = coefficients_of(bowl, bowl.optimum)
    held_out_cost = bowl.held_out_cost(run.theta)
    report = {
        "rows": design.rows,
        "rows_dropped": design.rows_dropped,
        "rows_held_out": design.rows_held_out,
        "rows_unscored": design.rows_unscored,
        "rows_excluded": len(design.excluded),
        "gaps": design.gaps,
        "target": design.target.name,
        "formula": design.formula.text(),
        "baselines": design.baselines,
        "left_out": {name: str(reason) for name, reason in design.left_out.items()},
        "notes": [*map(str, design.table.notes), *data_remarks(data)],
        "intercept": intercept,
        "coefficients": coefficients,
        "theta": run.theta.tolist(),
        "cost": bowl.minimum + float(run.excess[-1]),
        "held_out_cost": None if held_out_cost is None else float(held_out_cost),
        "degree": design.degree,
        "l1": bowl.l1,
        "l2": bowl.l2,
        "cv": plan.settings.folds,
        "scaling": bowl.scaling,
        "solver": plan.solver,
        "update": plan.settings.update_name if plan.descends else None,
        "alpha": plan.alpha,
        "decay": plan.decay,
        "alpha_limit": plan.alpha_limit,
        "condition": bowl.condition,
        "predicted_steps": plan.predicted_steps,
        "steps": run.last_step,
        "verdict": run.verdict,
        **asdict(scores),
        "mae": mae,
        "advice": {
            "headline": advice.headline,
            "cause": advice.cause,
            "overfits": advice.overfits,
            "cures": [{"label": c.label, "options": as_options(c.changes)} for c in advice.cures],
        },
        "exact": {
            "intercept": exact_intercept,
            "coefficients": exact_coefficients,
            "cost": bowl.minimum,
            "r2": bowl.r2(bowl.optimum),
            "residual_sd": residual_sd(bowl),
            **_certainty(bowl),
        },
    }
    return _finite(report)


def _certainty(bowl: Bowl) -> dict[str, Any]:
    """Lists run over the coefficients, intercept first."""
    found, whole = inference(bowl), overall(bowl)
    return {
        "std_errors": found and found.std_errors.tolist(),
        "t_values": found and found.t_values.tolist(),
        "p_values": found and found.p_values.tolist(),
        "intervals": found and np.column_stack([found.lower, found.upper]).tolist(),
        "f_statistic": whole and whole.f_statistic,
        "f_p_value": whole and whole.f_p_value,
        "aic": whole and whole.aic,
        "bic": whole and whole.bic,
    }


def _finite(value: Any) -> Any:
    """Strict JSON has no NaN or infinity."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value
