"""`thetascope render`: the panels with no display."""

import os
import sys
from argparse import Namespace

from engine.advice.advice import advise
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.saving import check_destination, replacing
from engine.commands.arguments import load_setup
from engine.commands.console import complain, terminal_progress
from engine.descent.descent import fit
from engine.descent.inspection import inspect_step
from engine.setups.setup import Setup
from gui.app.display import loading_qt
from gui.state.scene import Scene, pinned_runs_of

_SUFFIXES = (".png", ".svg", ".pdf", ".gif")


def render(arguments: Namespace) -> int:
    for path in arguments.output:
        if path.suffix.lower() not in _SUFFIXES:
            raise InputError(f"“{path.name}” must end in one of {', '.join(_SUFFIXES)}.")
    # On Windows the offscreen platform finds no fonts, and the usual one needs no display.
    os.environ["QT_QPA_PLATFORM"] = "windows" if sys.platform == "win32" else "offscreen"
    with terminal_progress() as progress:
        setup = load_setup(arguments, progress)
        inputs = [*setup.data.paths, *filter(None, [arguments.file])]
        for path in arguments.output:
            check_destination(path, inputs)
        with loading_qt():
            from gui.app.application import application
        with application():
            return _draw(arguments, setup, progress)


def _draw(arguments: Namespace, setup: Setup, progress: Progress) -> int:
    from gui.base.theme import apply_theme, choose_theme
    from gui.pictures.film import Film
    from gui.pictures.panel_state import PanelState
    from gui.pictures.pictures import PICTURE_FORMATS, PictureRenderer, at_once

    scene = _scene(setup, arguments.step, progress)
    theme = choose_theme(arguments.theme)
    apply_theme(theme)
    panel = arguments.panel or scene.views.maximised
    if panel == "details" and scene.views.pointed_at in ("residuals", "predict"):
        panel = scene.views.pointed_at  # a version 1 setup had these as tabs of that panel
    for path in arguments.output:
        with PictureRenderer(theme, panel, PanelState(), arguments.size) as renderer:
            if take := PICTURE_FORMATS.get(path.suffix.lower()):
                content = at_once(take(renderer, scene))(progress)
            else:
                film = Film(scene, last=arguments.step)
                at_once(film.draw(renderer))
                content = film.encode(progress)
        with replacing(path) as file:
            file.write(content)
    if scene.run.failed:  # the picture of a failure is a lesson, so this is no error
        advice = advise(scene.run)
        complain(f"{advice.headline}. {advice.cause}")
    return 0


def _scene(setup: Setup, step: int | None, progress: Progress) -> Scene:
    table, stage = setup.data.table, setup.stage
    run = fit(table, stage.settings, progress)
    pinned = {pin.settings: fit(table, pin.settings, progress, run.bowl) for pin in stage.pins}
    if step is not None and step > run.last_step:
        raise InputError(f"There is no step {step:,}: this run ends at step {run.last_step:,}.")
    if step is None:
        step = run.last_step if stage.step is None else min(stage.step, run.last_step)
    detail = inspect_step(run, step, progress) if run.stepper else None
    theta = detail.theta if detail else run.theta
    return Scene(run, step, theta, detail, pinned_runs_of(stage.pins, pinned), stage.views)
