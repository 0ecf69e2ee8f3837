import gc
import os
import threading

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from gui.base.language import apply_language
from tests.gui.driver import Driver


@pytest.fixture
def user(qapp, tmp_path):
    """Someone at a new window. Fails on a leaked thread or window, and on any Qt warning."""
    gc.disable()  # as in the app, no worker may be the one to destroy a Qt object
    driver = Driver(tmp_path)
    yield driver
    driver.close()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    apply_language("en")
    gc.collect(0)  # with collection off, all that the test made is still young
    gc.enable()
    assert not [t.name for t in threading.enumerate() if t.name.startswith("thetascope")]
    assert not [w for w in QApplication.topLevelWidgets() if w.isVisible()]
