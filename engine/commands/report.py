"""What `fit` prints: one JSON object, or the same for people."""

import math
import unicodedata
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np

from engine.advice.advice import Advice
from engine.base.numbers import show, typed
from engine.base.progress import Progress
from engine.commands.console import visible
from engine.commands.options import as_options
from engine.descent.run import Run
from engine.model.coefficient_table import coefficient_table
from engine.model.equation import coefficients_of, equation_of
from engine.model.statistics import mean_absolute_error, residual_sd, std_errors
from engine.validation.scores import quality

_MOST_LISTED = 40  # terms or columns; --json has them all
_LONGEST_EQUATION = 15  # terms


def json_report(run: Run, advice: Advice, progress: Progress) -> dict[str, Any]:
    plan, bowl, design = run.plan, run.bowl, run.bowl.design
    with np.errstate(over="ignore", invalid="ignore"):  # a diverged θ may overflow
        intercept, coefficients = coefficients_of(bowl, run.theta)
        fit_quality = quality(bowl, run.theta)
        mae = mean_absolute_error(bowl, run.theta, progress)
    exact_intercept, exact_coefficients = coefficients_of(bowl, bowl.optimum)
    errors, held_out_cost = std_errors(bowl), bowl.held_out_cost(run.theta)
    report = {
        "rows": design.rows,
        "rows_dropped": design.rows_dropped,
        "rows_held_out": design.rows_held_out,
        "target": design.target.name,
        "left_out": {name: str(reason) for name, reason in design.left_out.items()},
        "notes": [str(note) for note in design.table.notes],
        "intercept": intercept,
        "coefficients": coefficients,
        "theta": run.theta.tolist(),
        "cost": bowl.minimum + float(run.excess[-1]),
        "held_out_cost": None if held_out_cost is None else float(held_out_cost),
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
        **asdict(fit_quality),
        "mae": mae,
        "advice": {
            "headline": advice.headline,
            "cause": advice.cause,
            "cures": [{"label": c.label, "options": as_options(c.changes)} for c in advice.cures],
        },
        "exact": {
            "intercept": exact_intercept,
            "coefficients": exact_coefficients,
            "cost": bowl.minimum,
            "r2": bowl.r2(bowl.optimum),
            "residual_sd": residual_sd(bowl),
            "std_errors": None if errors is None else errors.tolist(),
        },
    }
    return _finite(report)


def text_report(run: Run, advice: Advice, report: dict[str, Any], written: list[Path]) -> str:
    paragraphs = [
        _data_lines(run, report),
        [_method_line(run), f"{advice.headline}. {advice.cause}".rstrip(), *cure_lines(advice)],
    ]
    if run.verdict != "diverged":
        if len(run.bowl.design.terms) <= _LONGEST_EQUATION:
            paragraphs.append([equation_of(run.bowl, run.theta).text()])
        paragraphs += [_coefficient_lines(run), [_quality_line(report)]]
    if written:
        paragraphs.append([f"Wrote {path}" for path in written])
    return "\n\n".join("\n".join(map(visible, lines)) for lines in paragraphs)


def cure_lines(advice: Advice) -> list[str]:
    return [f"{cure.label}: add {as_options(cure.changes)}" for cure in advice.cures]


def _finite(value: Any) -> Any:
    """Strict JSON has no NaN or infinity."""
    if isinstance(value, dict):
        return {key: _finite(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_finite(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def _data_lines(run: Run, report: dict[str, Any]) -> list[str]:
    counts = [f"{report['rows']:,} rows"]
    if report["rows_held_out"]:
        counts.append(f"{report['rows_held_out']:,} held out")
    if report["rows_dropped"]:
        counts.append(f"{report['rows_dropped']:,} dropped for a missing value")
    left_out = [f"Left out “{name}”: {reason}" for name, reason in report["left_out"].items()]
    heading = f"{run.bowl.design.table.name}: {', '.join(counts)}; target “{report['target']}”"
    return [heading, *_shortened(report["notes"]), *_shortened(left_out)]


def _method_line(run: Run) -> str:
    plan = run.plan
    parts = [f"Solver {plan.solver}", f"scaling {run.bowl.scaling}"]
    if plan.descends:
        parts += [f"update {plan.settings.update_name}", f"α = {typed(plan.alpha)}"]
    if plan.alpha_limit is not None:
        parts[-1] += f" (limit {typed(plan.alpha_limit, 4)})"
    if plan.decay is not None:
        parts.append(f"decay {typed(plan.decay)}")
    return f"{', '.join(parts)}: {run.verdict}"


def _coefficient_lines(run: Run) -> list[str]:
    table = coefficient_table(run.bowl, run.theta)
    columns = {"coefficient": [show(row.value, 7) for row in table]}
    if run.verdict != "converged":
        columns["exact"] = [show(row.exact, 7) for row in table]
    if table[0].std_error is not None:
        columns["std. error"] = [show(row.std_error or 0.0) for row in table]
    terms = ["term", *(visible(row.term) for row in table)]
    widest = max(map(_width, terms))
    lines = [term + " " * (widest - _width(term)) for term in terms]
    for heading, cells in columns.items():
        width = max(map(len, [heading, *cells]))
        lines = [f"{a}  {b:>{width}}" for a, b in zip(lines, [heading, *cells], strict=True)]
    return [lines[0], *_shortened(lines[1:])]


def _quality_line(report: dict[str, Any]) -> str:
    labels = {
        "cost": "J",
        "r2": "R²",
        "adjusted_r2": "adjusted R²",
        "rmse": "RMSE",
        "mae": "MAE",
        "held_out_rmse": "held-out RMSE",
    }
    known = (key for key in labels if report[key] is not None)
    return ", ".join(f"{labels[key]} = {show(report[key], 5)}" for key in known)


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LISTED:
        return lines
    return [*lines[:_MOST_LISTED], f"… and {len(lines) - _MOST_LISTED:,} more, which --json lists"]


def _width(text: str) -> int:
    """Chinese characters take two cells of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)
