"""Collects reference cycles in the window's thread only.

Python collects in whichever thread happens to allocate, and a Qt object that is destroyed in a
worker can crash the process.
"""

import gc

from PySide6.QtCore import QObject

_YOUNG_OBJECTS = 3_000
_FROM_AN_IMPORT = 40_000


class Collector(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()

    def collect_if_due(self) -> None:
        young, middle, old = gc.get_count()
        if young > _FROM_AN_IMPORT:  # a library has loaded; searching it would stall the window
            gc.freeze()
        elif young > _YOUNG_OBJECTS:
            gc.collect(2 if old >= 10 else 1 if middle >= 10 else 0)
