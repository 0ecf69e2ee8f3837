"""The real window, with a clock on its event loop."""

import sys
import time
from pathlib import Path

from PySide6.QtCore import QEvent

from engine.commands.arguments import parse_arguments
from engine.settings.settings import Settings
from engine.setups.setup import Setup, Stage
from engine.setups.source import Data
from gui.app.application import application
from gui.app.launch import show_window


class Stopwatch:
    def __init__(self):
        self._lifetime = application()
        self.app = self._lifetime.__enter__()
        self.window = show_window(parse_arguments([]))
        sys.excepthook = sys.__excepthook__
        self.window.resize(1366, 736)
        self.session, self.player = self.window.session, self.window.player
        self.space = self.window.workspace
        self.busy = self.stall = 0.0

    def turn(self, action=None):
        """One pass of the event loop, counting waits for the GIL as well."""
        began = time.perf_counter()
        if action:
            action()
        self.app.processEvents()
        self.app.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        worked = time.perf_counter()
        time.sleep(0.001)
        self.busy += worked - began
        self.stall = max(self.stall, time.perf_counter() - began - 0.001)

    def until(self, condition, action=None):
        """The seconds that it took, and the longest stall meanwhile."""
        began, self.stall = time.perf_counter(), 0.0
        self.turn(action)
        while not condition():
            self.turn()
        self.turn()
        return time.perf_counter() - began, self.stall

    def finish(self, action=None):
        return self.until(self._is_quiet, action)

    def wait(self, seconds):
        end = time.perf_counter() + seconds
        self.until(lambda: time.perf_counter() > end)

    def show(self, table, **settings):
        self.session.open(Setup(Data(table, None), Stage(Settings(**settings))))

    def _is_quiet(self):
        working = self.session.is_unopened or self.window.workers.is_busy()
        return not (working or self.window.exporting.is_drawing) and self.player.is_up_to_date


def megabytes(kind="VmHWM"):
    """The peak resident size, or with VmRSS the present one. Linux only."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1024
