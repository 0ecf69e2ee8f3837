"""The line under a picture, which says what was run and what it gave."""

from engine.base.numbers import typed
from engine.base.translation import tr
from engine.descent.run import Run
from engine.model.equation import equation_text
from gui.panels.catalogue import VIEWS
from gui.state.scene import Scene


def exact_method(run: Run) -> str:
    """How a run with no steps was solved."""
    return tr("coordinate descent") if run.bowl.l1 else tr("normal equation")


def caption_for(scene: Scene) -> str:
    run, view = scene.run, VIEWS[scene.views.view]
    step, theta = (scene.step, scene.theta) if view.has_playback else (run.last_step, run.theta)
    if run.plan.descends:
        parts = [f"α = {typed(run.plan.alpha, 4)}", tr("step {step:,}", step=step)]
    else:
        parts = [exact_method(run)]
    is_the_answer = step == run.last_step
    if not (is_the_answer and (scene.views.answers_hidden or run.verdict == "diverged")):
        parts.append(equation_text(run.bowl, theta))
    return "  ·  ".join(parts)
