"""What `fit` prints for people: the figures of the JSON report, in words and a table."""

import unicodedata
from pathlib import Path
from typing import Any

from engine.advice.advice import Advice
from engine.advice.remarks import gaps_in_words
from engine.base.numbers import show, show_r2, typed
from engine.commands.console import visible
from engine.commands.options import as_options
from engine.descent.run import Run
from engine.model.coefficient_table import coefficient_rows
from engine.model.equation import equation_text

_MOST_LISTED = 40  # terms or columns; --json has them all
_LONGEST_EQUATION = 15  # terms


def text_report(run: Run, advice: Advice, report: dict[str, Any], written: list[Path]) -> str:
    paragraphs = [
        _data_lines(run, report),
        [_method_line(run), f"{advice.headline}. {advice.cause}".rstrip(), *cure_lines(advice)],
    ]
    if run.verdict != "diverged":
        if len(run.bowl.design.terms) <= _LONGEST_EQUATION:
            paragraphs.append([equation_text(run.bowl, run.theta)])
        paragraphs += [_coefficient_lines(run), _quality_lines(report)]
    if written:
        paragraphs.append([f"Wrote {path}" for path in written])
    return "\n\n".join("\n".join(map(visible, lines)) for lines in paragraphs)


def cure_lines(advice: Advice) -> list[str]:
    return [f"{cure.label}: add {as_options(cure.changes)}" for cure in advice.cures]


def _data_lines(run: Run, report: dict[str, Any]) -> list[str]:
    counts = [f"{report['rows']:,} rows"]
    if report["rows_held_out"]:
        counts.append(f"{report['rows_held_out']:,} held out")
    if report["rows_unscored"]:
        counts.append(
            f"{report['rows_unscored']:,} more held out but not scored, for an unseen level"
        )
    if report["rows_excluded"]:
        counts.append(f"{report['rows_excluded']:,} excluded")
    if report["rows_dropped"]:
        columns = gaps_in_words(run.bowl.design)
        counts.append(f"{report['rows_dropped']:,} dropped for a missing value in {columns}")
    left_out = [f"Left out “{name}”: {reason}" for name, reason in report["left_out"].items()]
    heading = f"{run.bowl.design.table.name}: {', '.join(counts)}; target “{report['target']}”"
    return [heading, *_shortened(report["notes"]), *_shortened(left_out)]


def _method_line(run: Run) -> str:
    plan = run.plan
    parts = [f"Solver {plan.solver}", f"scaling {run.bowl.scaling}"]
    for name, value in (
        ("degree", run.bowl.design.degree),
        ("l1", run.bowl.l1),
        ("l2", run.bowl.l2),
    ):
        if getattr(plan.settings, name) == "cv":
            parts.append(f"{name} {typed(value)} by cross-validation")
    if plan.descends:
        parts += [f"update {plan.settings.update_name}", f"α = {typed(plan.alpha)}"]
    if plan.alpha_limit is not None:
        parts[-1] += f" (limit {typed(plan.alpha_limit, 4)})"
    if plan.decay is not None:
        parts.append(f"decay {typed(plan.decay)}")
    return f"{', '.join(parts)}: {run.verdict}"


def _coefficient_lines(run: Run) -> list[str]:
    table = coefficient_rows(run.bowl, run.theta)

    def cells(figure: str, digits: int) -> list[str]:
        values = (None if row.is_baseline else getattr(row, figure) for row in table)
        return ["" if value is None else show(value, digits) for value in values]

    columns = {"coefficient": [text or "baseline" for text in cells("value", 7)]}
    if run.verdict != "converged":
        columns["exact"] = cells("exact", 7)
    if any(row.std_error is not None for row in table):
        columns |= {
            "std. error": cells("std_error", 4),
            "t": cells("t", 3),
            "p": cells("p_value", 2),
        }
    terms = ["term", *(visible(row.term) for row in table)]
    widest = max(map(_width, terms))
    lines = [term + " " * (widest - _width(term)) for term in terms]
    for heading, texts in columns.items():
        width = max(map(len, [heading, *texts]))
        lines = [f"{a}  {b:>{width}}" for a, b in zip(lines, [heading, *texts], strict=True)]
    return [lines[0], *_shortened([line.rstrip() for line in lines[1:]])]


def _quality_lines(report: dict[str, Any]) -> list[str]:
    """The error on unseen rows comes first, since a model is judged by it."""
    unseen = {"held_out_rmse": "held-out RMSE", "cv_rmse": "cross-validated RMSE"}
    training = {"cost": "J", "r2": "R²", "adjusted_r2": "adjusted R²", "rmse": "RMSE", "mae": "MAE"}
    exact = {"residual_sd": "residual error", "f_statistic": "F", "aic": "AIC", "bic": "BIC"}
    lines = [_figures(unseen, report), _figures(training, report)]
    if report["exact"]["std_errors"] is not None:
        lines.append(_figures(exact, report["exact"]))
    return [line for line in lines if line]


def _figures(labels: dict[str, str], values: dict[str, Any]) -> str:
    def shown(key: str) -> str:
        return (
            show_r2(values[key], 5)
            if key.endswith("r2")
            else show(values[key], 7 if key in ("aic", "bic") else 5)
        )

    return ", ".join(f"{labels[key]} = {shown(key)}" for key in labels if values[key] is not None)


def _shortened(lines: list[str]) -> list[str]:
    if len(lines) <= _MOST_LISTED:
        return lines
    return [*lines[:_MOST_LISTED], f"… and {len(lines) - _MOST_LISTED:,} more, which --json lists"]


def _width(text: str) -> int:
    """Chinese characters take two cells of a terminal."""
    return sum(1 + (unicodedata.east_asian_width(character) in "WF") for character in text)
