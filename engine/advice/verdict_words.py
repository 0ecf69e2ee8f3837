"""A finished run in two lines, led by what matters most."""

from dataclasses import dataclass

from engine.advice.advice import Advice
from engine.base.numbers import show, show_r2
from engine.base.translation import tr
from engine.descent.run import Run
from engine.validation.scores import Scores


@dataclass(frozen=True)
class VerdictInWords:
    is_good: bool
    headline: str
    details: str


def verdict_in_words(run: Run, advice: Advice) -> VerdictInWords:
    """Trouble comes first, then the error on unseen rows, and then how descent went."""
    scores, converged = run.scores, run.verdict == "converged"
    is_close = (
        run.verdict == "noise-floor" and run.plan.noisy and run.excess[-1] <= run.plan.noise_floor
    )
    is_good = (converged or bool(is_close)) and not (advice.overfits or run.bowl.is_emptied)
    headline, details = advice.headline, []
    if scores is not None and (unseen := _unseen_errors(scores)):
        training = tr("In training it is {rmse}.", rmse=show(scores.rmse))
        if is_good:
            headline, unseen = unseen[0], unseen[1:]
        details += [*(tr("{sentence}.", sentence=error) for error in unseen), training]
        if run.bowl.design.rows_unscored:
            count = run.bowl.design.rows_unscored
            details.append(tr("Held out but not scored, for a new level: {count:,}.", count=count))
    if converged:
        details.append(tr("R² = {r2}.", r2=show_r2(run.bowl.r2(run.theta))))
    if headline != advice.headline:
        details.append(tr("{sentence}.", sentence=advice.headline))
    elif converged and run.plan.descends and not advice.overfits:
        exact = tr("Agrees with the exact solution.")
        details.append(exact if run.bowl.l1 else tr("Agrees with the normal equation."))
    return VerdictInWords(is_good, headline, " ".join([*details, advice.cause]).strip())


def _unseen_errors(scores: Scores) -> list[str]:
    errors = []
    if scores.held_out_rmse is not None:
        errors.append(tr("Held-out RMSE {rmse}", rmse=show(scores.held_out_rmse)))
    if scores.cv_rmse is not None:
        errors.append(tr("Cross-validated RMSE {rmse}", rmse=show(scores.cv_rmse)))
    return errors
