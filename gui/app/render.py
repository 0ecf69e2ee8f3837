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
from engine.setups.setup import Setup
from gui.app.display import loading_qt
from gui.state.scene import scene_of_setup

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

    scene = scene_of_setup(setup, arguments.step, progress)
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
