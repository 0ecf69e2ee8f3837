"""Plain messages for a machine that cannot show a window. Qt itself would abort."""

import ctypes
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.base.errors import InputError

_PACKAGES = (
    "On Debian or Ubuntu: sudo apt install libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 "
    "libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)
_WITHOUT = "“thetascope fit”, “predict” and “render” work without one."


def check_display() -> None:
    named = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, named)):
        raise InputError(f"There is no display to open the window on. {_WITHOUT}")


@contextmanager
def loading_qt() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        if ".so" not in str(error):
            raise
        raise InputError(f"Qt needs a system library ({error}). {_PACKAGES}") from None


def platform_failure(plugins: Path) -> str:
    """Why Qt could not start its platform."""
    if sys.platform == "linux":
        try:
            ctypes.CDLL(str(plugins / "platforms" / "libqxcb.so"))
        except OSError as error:
            return f"Qt needs a system library ({error}). {_PACKAGES}"
    named = (os.environ.get(name) for name in ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY"))
    return f"The display “{', '.join(filter(None, named))}” cannot be opened. {_WITHOUT}"
