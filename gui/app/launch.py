"""`thetascope [FILE]`: the window."""

import gc
import signal
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from engine.commands.arguments import load_setup, read_options, settings_from
from engine.model import model_file
from engine.settings.settings import Settings
from gui.app.display import check_display, loading_qt

if TYPE_CHECKING:
    from gui.window.window import Window


def open_window(arguments: Namespace) -> int:
    gc.disable()  # from here on the window's Collector decides when
    settings_from(arguments, Settings())
    if arguments.file is not None and not arguments.file.exists():
        raise InputError(f"There is no file “{arguments.file}”.")
    check_display()
    with loading_qt():
        from gui.app.application import application
    with application() as app:
        window = show_window(arguments)
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Qt's loop would swallow Ctrl+C
        status = app.exec()
        window.deleteLater()
    return status


def show_window(arguments: Namespace) -> "Window":
    from PySide6.QtCore import QSettings

    from gui.actions.opening import sample_setup
    from gui.base.garbage import Collector
    from gui.base.preferences import Preferences
    from gui.window.window import Window

    path, options = arguments.file, read_options(arguments)
    setup = sample_setup("seven-houses")
    if path is None:
        setup = load_setup(arguments)
        setup = replace(setup, stage=replace(setup.stage, step=0, play=True))
    window = Window(setup, Preferences(QSettings("Thetascope", "Thetascope")))
    if path is None or path.suffix.lower() == model_file.SUFFIX:
        window.begin()
    if path is not None:
        adjust = partial(settings_from, arguments)
        window.first_painted.connect(partial(window.opening.open_path, path, options, adjust))
    collector = Collector(window)
    window.workers.ticked.connect(collector.collect_if_due)
    window.player.scene_changed.connect(collector.collect_if_due)
    sys.excepthook = window.report_fault
    sys.setswitchinterval(0.0003)  # a worker that runs Python must hand back the GIL quickly
    window.show()
    return window
