"""Compiling with Numba. Importing this module takes a moment: do it in the worker."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba import config, njit
from numba.core.caching import FunctionCache


def compiled(function: Callable[..., Any]) -> Any:
    """`function` as machine code that releases the GIL, and is kept on disk where it can be.

    Numba's own `cache=True` raises when no folder can be written, or the disk is full.
    """
    dispatcher = njit(nogil=True, error_model="numpy")(function)
    if sys.platform == "win32" and not config.CACHE_DIR and "LOCALAPPDATA" in os.environ:
        # Numba would try the app's folder first, and for ever if only administrators may write it.
        config.CACHE_DIR = str(Path(os.environ["LOCALAPPDATA"], "Thetascope", "cache"))
    with suppress(RuntimeError):  # there is no folder for the cache
        dispatcher._cache = _OptionalCache(function)
    return dispatcher


class _OptionalCache(FunctionCache):
    def save_overload(self, signature: Any, machine_code: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, machine_code)
