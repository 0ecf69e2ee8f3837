"""What to know about a model, whichever way descent went."""

from dataclasses import dataclass

import numpy as np

from engine.advice.cures import Cure
from engine.base.numbers import show
from engine.base.translation import tr
from engine.descent.run import Run
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.problem.terms import sum_in_words

_NEGLIGIBLE = 1e-5  # of the target's SD
_MANY_DROPPED = 0.02  # of the rows
_MOST_NAMED = 3


@dataclass(frozen=True)
class Remark:
    text: str
    cure: Cure | None = None


def remarks_on(run: Run) -> list[Remark]:
    design = run.bowl.design
    found = [
        _exact_sum(run.bowl),
        _emptied(run),
        _classification(design),
        _dropped_rows(design),
        _untested(run),
    ]
    return [remark for remark in found if remark is not None]


def overfitting(run: Run) -> Remark | None:
    """Where the model does far worse on rows that it has not seen, and is flexible enough to."""
    design, settings, scores = run.bowl.design, run.plan.settings, run.scores
    if scores is None or scores.unseen_rmse is None or len(design.terms) < 2:
        return None
    if scores.unseen_rmse < 1e-6 * design.stats.sd[-1]:  # what is left is rounding
        return None
    is_crowded = design.rows < 15 * design.size and not settings.is_tuned
    has_powers = any(factor.power > 1 for term in design.terms for factor in term.factors)
    allowed = 1.5 if is_crowded else 3 if has_powers else np.inf
    if not scores.unseen_rmse > allowed * scores.rmse:
        return None
    cure = None
    if design.degree > 1 and settings.degree != "cv":
        cure = Cure(tr("Choose the degree"), {"degree": "cv"})
    elif "cv" not in (settings.l1, settings.l2):
        cure = Cure(tr("Choose a penalty"), {"l2": "cv"})
    text = tr(
        "With {parameters:,} parameters for {rows:,} rows it follows their noise, so it does far "
        "worse on new rows.",
        parameters=design.size,
        rows=design.rows,
    )
    return Remark(text, cure)


def gaps_in_words(design: Design) -> str:
    """The columns that cost the most rows."""
    listed = [f"“{name}” ({count:,})" for name, count in list(design.gaps.items())[:_MOST_NAMED]]
    if (more := len(design.gaps) - _MOST_NAMED) > 0:
        listed.append(tr("and {count:,} more", count=more))
    return ", ".join(listed)


def _exact_sum(bowl: Bowl) -> Remark | None:
    design = bowl.design
    if not bowl.fits_perfectly or design.rows <= design.size:
        return None
    weights, least = bowl.unscaled(bowl.optimum), _NEGLIGIBLE * design.stats.sd[-1]
    constant = float(weights[0]) if design.intercept and abs(weights[0]) > least else 0.0
    slopes = zip(weights[design.intercept :], design.terms, design.stats.largest, strict=False)
    parts = [(float(slope), term) for slope, term, size in slopes if abs(slope) * size > least]
    return Remark(
        tr(
            "“{target}” is exactly {sum}. If it was worked out that way, the fit has learnt "
            "nothing new.",
            target=design.target_label,
            sum=sum_in_words(constant, parts, design.inputs),
        )
    )


def _emptied(run: Run) -> Remark | None:
    if not run.bowl.is_emptied:
        return None
    text = tr("The L1 penalty sets every slope to 0, so all rows get the same prediction.")
    is_chosen = run.plan.settings.l1 == "cv"
    return Remark(text, None if is_chosen else Cure(tr("Choose a penalty"), {"l1": "cv"}))


def _classification(design: Design) -> Remark | None:
    if design.target_classes is None:
        return None
    low, high = map(show, design.target_classes)
    return Remark(
        tr(
            "The target is only ever {low} or {high}. That is classification, which a line does "
            "badly: it can predict beyond them.",
            low=low,
            high=high,
        )
    )


def _dropped_rows(design: Design) -> Remark | None:
    """Where filling would win many back. Nothing can fill the target."""
    curable = design.rows_dropped - design.target.missing
    if curable < max(1, _MANY_DROPPED * design.table.rows):
        return None
    text = tr(
        "Gaps cost {dropped:,} of {rows:,} rows: {columns}.",
        dropped=design.rows_dropped,
        rows=design.table.rows,
        columns=gaps_in_words(design),
    )
    return Remark(text, Cure(tr("Fill the gaps"), {"missing": "fill"}))


def _untested(run: Run) -> Remark | None:
    design = run.bowl.design
    is_tested = run.scores is None or run.scores.unseen_rmse is not None
    if is_tested or run.bowl.is_penalised or len(design.terms) < 3 or design.rows > 2 * design.size:
        return None
    text = tr(
        "With {parameters:,} parameters for {rows:,} rows it may be following their noise.",
        parameters=design.size,
        rows=design.rows,
    )
    return Remark(text, Cure(tr("Cross-validate"), {"cv": 10}))
