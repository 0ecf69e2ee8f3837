"""`thetascope [FILE]`: the window."""

import gc
import sys
from argparse import Namespace
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from engine.base.errors import InputError
from engine.commands.arguments import load_setup, read_options, settings_from
from engine.commands.data_options import vary_sample
from engine.settings.settings import Settings
from engine.setups.file_kinds import kind_of
from engine.setups.setup import Setup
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
        from gui.app.application import OpenedFiles, application
        from gui.app.signals import ending_on_signals
    with application() as app:
        window = show_window(arguments)
        if sys.platform == "darwin":
            OpenedFiles(app, window.opening.open_path)
        app.commitDataRequest.connect(window.keep_work_for_logout)
        with ending_on_signals(window.end_without_asking):
            status = app.exec()
        window.deleteLater()
    return status


def show_window(arguments: Namespace) -> "Window":
    from PySide6.QtCore import QSettings, QStandardPaths

    from gui.actions.opening import sample_setup
    from gui.base.garbage import Collector
    from gui.base.preferences import Preferences
    from gui.window.window import Window

    path, options = arguments.file, read_options(arguments)
    setup = sample_setup("seven-houses")
    if path is None:
        setup = load_setup(arguments)
        setup = replace(setup, stage=replace(setup.stage, step=0, play=True))
    app_data = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    store, recovery = (
        QSettings("Thetascope", "Thetascope"),
        Path(app_data, "Thetascope", "recovery"),
    )
    window = Window(setup, Preferences(store, recovery))
    if path is None or kind_of(path) == "model":
        window.begin()
    if path is not None:
        adjust, data_file = partial(_with_options, arguments), getattr(arguments, "data", None)
        window.first_painted.connect(
            partial(window.opening.open_path, path, options, adjust, data_file)
        )
    collector = Collector(window)
    window.workers.ticked.connect(collector.collect_if_due)
    window.player.scene_changed.connect(collector.collect_if_due)
    sys.excepthook = window.report_fault
    sys.setswitchinterval(0.0003)  # a worker that runs Python must hand back the GIL quickly
    window.show()
    return window


def _with_options(arguments: Namespace, setup: Setup) -> Setup:
    setup = vary_sample(arguments, setup)
    settings = settings_from(arguments, setup.stage.settings)
    return replace(setup, stage=replace(setup.stage, settings=settings))
