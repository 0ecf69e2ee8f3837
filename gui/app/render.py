"""`thetascope render`: the panels with no display."""

import os
import sys
from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.advice.advice import advise
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.saving import check_destination, replacing
from engine.commands.arguments import load_setup
from engine.commands.console import complain, terminal_progress
from engine.setups.setup import Setup
from gui.app.display import loading_qt
from gui.state.scene import Scene, scene_of_setup

if TYPE_CHECKING:
    from gui.base.theme import Theme

_SUFFIXES = (".png", ".svg", ".pdf", ".gif", ".html")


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

    scene = scene_of_setup(setup, arguments.step, progress)
    if arguments.view is not None:
        scene = replace(scene, views=replace(scene.views, view=arguments.view, maximised=None))
    theme = choose_theme(arguments.theme)
    apply_theme(theme)
    for path in arguments.output:
        if path.suffix.lower() == ".html":
            content = _report(setup, scene, theme, progress)
        else:
            content = _picture(arguments, path.suffix.lower(), scene, theme, progress)
        with replacing(path) as file:
            file.write(content)
    if scene.run.failed:  # the picture of a failure is a lesson, so this is no error
        advice = advise(scene.run)
        complain(f"{advice.headline}. {advice.cause}")
    return 0


def _picture(
    arguments: Namespace, suffix: str, scene: Scene, theme: "Theme", progress: Progress
) -> bytes:
    from gui.pictures.film import Film
    from gui.pictures.panel_state import PanelState
    from gui.pictures.pictures import PICTURE_FORMATS, PictureRenderer, at_once

    panel = arguments.panel or scene.views.maximised
    if panel == "details" and scene.views.pointed_at in ("residuals", "predict"):
        panel = scene.views.pointed_at  # a version 1 setup had these as tabs of that panel
    with PictureRenderer(theme, panel, PanelState(), arguments.size) as renderer:
        if take := PICTURE_FORMATS.get(suffix):
            return at_once(take(renderer, scene))(progress)
        film = Film(scene, last=arguments.step)
        at_once(film.draw(renderer))
        return film.encode(progress)


def _report(setup: Setup, scene: Scene, theme: "Theme", progress: Progress) -> bytes:
    from gui.pictures.pictures import at_once
    from gui.pictures.report.content import content_of
    from gui.pictures.report.report import draw_report

    content = content_of(setup.data, scene.run, scene.views.validation, progress)
    return at_once(draw_report(content, scene, theme))(progress)
