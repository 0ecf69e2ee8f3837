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
    if sys.platform == "win32" and not config.CACHE_DIR and not _can_write_app_folder():
        # Numba tries that folder first, and for ever if only administrators may write to it.
        config.CACHE_DIR = str(Path.home() / "AppData" / "Local" / "Thetascope" / "cache")
    with suppress(RuntimeError):  # there is no folder for the cache
        dispatcher._cache = _OptionalCache(function)
    return dispatcher


def _can_write_app_folder() -> bool:
    """By trying, as `os.access` ignores the permissions of Windows."""
    probe = Path(__file__).with_name(f"{os.getpid()}.tmp")
    try:
        probe.touch()
        probe.unlink()
    except OSError:
        return False
    return True


class _OptionalCache(FunctionCache):
    def save_overload(self, signature: Any, machine_code: Any) -> None:
        with suppress(OSError):
            super().save_overload(signature, machine_code)
