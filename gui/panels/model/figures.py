"""The figures that say how good a finished fit is, named and written for people."""

from engine.base.numbers import show, show_r2
from engine.base.progress import Progress, unwatched
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.descent.run import Run
from engine.model.statistics import (
    Overall,
    mean_absolute_error,
    overall,
    supports_inference,
)
from engine.validation.scores import Scores, quality
from gui.panels.model.table_columns import show_p
from gui.widgets.figures import Figure


def figures_of(run: Run, progress: Progress = unwatched) -> list[Figure]:
    """Errors on rows that the fit never saw come first, since only they can show overfitting."""
    scores, whole = run.scores or quality(run.bowl, run.theta), overall(run.bowl)
    mean_error = mean_absolute_error(run.bowl, run.theta, progress)
    figures = [
        *_on_unseen_rows(scores),
        Figure("RMSE", show(scores.rmse), tr("The root of the mean squared error, in training.")),
        Figure("MAE", show(mean_error), tr("The mean size of an error, in training.")),
        Figure("R²", show_r2(scores.r2), tr("The share of the variation that the fit explains.")),
    ]
    if whole is not None:
        meaning = tr("R², less what extra terms gain by chance.")
        figures += [Figure(tr("adj. R²"), show_r2(scores.adjusted_r2), meaning), *_of_whole(whole)]
    return figures


def _on_unseen_rows(scores: Scores) -> list[Figure]:
    figures = []
    if scores.held_out_rmse is not None:
        meaning = tr("The typical error on the rows that were kept back from the fit.")
        figures.append(Figure(tr("held-out RMSE"), show(scores.held_out_rmse), meaning, True))
    if scores.cv_rmse is not None:
        meaning = tr("The typical error by cross-validation: each row is predicted without itself.")
        figures.append(Figure(tr("CV RMSE"), show(scores.cv_rmse), meaning, True))
    return figures


def _of_whole(whole: Overall) -> list[Figure]:
    meaning = tr(
        "The residual standard error, on {count:,} degrees of freedom.",
        count=whole.degrees_of_freedom,
    )
    figures = [Figure(tr("residual SE"), show(whole.residual_sd), meaning)]
    if whole.f_statistic is not None and whole.f_p_value is not None:
        meaning = tr(
            "Tests the terms together against a model with none (p: {p}).",
            p=show_p(whole.f_p_value),
        )
        figures.append(Figure("F", show(whole.f_statistic), meaning))
    meaning = tr("For comparing models of the same target and rows. Lower is better.")
    for name, value in (("AIC", whole.aic), ("BIC", whole.bic)):
        if value is not None:
            figures.append(Figure(name, show(value, 5), meaning))
    return figures


def remarks_on(run: Run) -> list[str]:
    """What a reader of the table and the scores should know."""
    bowl, design, remarks = run.bowl, run.bowl.design, []
    if bowl.is_penalised:
        remarks.append(tr("A penalised fit has no standard errors."))
    elif not supports_inference(bowl):
        remarks.append(tr("There are too few rows for standard errors."))
    elif run.verdict != "converged":
        remarks.append(tr("Errors, intervals and p are the exact fit's."))
    if bowl.l1:
        kept = sum(1 for weight in run.theta[design.intercept :] if weight)
        remarks.insert(
            0,
            tr("The lasso keeps {kept:,} of {count:,} terms.", kept=kept, count=len(design.terms)),
        )
    if design.target_transform:
        remarks.append(
            tr(
                "RMSE and MAE are for {target}, the rest for {fitted}.",
                fitted=design.target_label,
                target=shown(design.target.name),
            )
        )
    return remarks
