"""Writes a file whole or not at all."""

import errno
import os
import secrets
import shutil
import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.base.errors import InputError
from engine.base.translation import tr


@contextmanager
def replacing(path: Path, protected: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once the block has ended without an error."""
    check_destination(path, protected)
    with _explained(path):
        if path.exists() and not path.is_file():  # a pipe or a device has no old content to keep
            with path.open("wb") as stream:
                yield stream
            return
        target = Path(os.path.realpath(path))
        draft = target.with_name(f".thetascope-{secrets.token_hex(6)}.tmp")
        try:
            with _exiting_on_termination(), draft.open("xb") as file:
                with suppress(OSError):  # there may be no old file, or no permissions on this disk
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            with _unless_in_use(path):
                draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)


def check_destination(path: Path, protected: Iterable[Path] = ()) -> None:
    """Raise now what writing to `path` would raise, as far as that can be known."""
    with _explained(path):
        if not path.exists():
            if not path.parent.is_dir():
                raise InputError(tr("There is no folder “{folder}”.", folder=path.parent))
        elif any(other.exists() and path.samefile(other) for other in protected):
            raise InputError(
                tr("“{path}” is an input, and is not overwritten. Choose another name.", path=path)
            )
        elif path.is_dir():
            raise InputError(tr("“{path}” is a folder. Give the name of a file.", path=path))
        elif not os.access(path, os.W_OK):  # a rename would get round the file's own protection
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        elif sys.platform == "win32" and path.is_file():
            with _unless_in_use(path):
                path.open("r+b").close()


@contextmanager
def _exiting_on_termination() -> Iterator[None]:
    """By default `kill` and a closed terminal end Python at once, and would leave the draft."""
    unhandled = []
    if os.name == "posix" and threading.current_thread() is threading.main_thread():
        ending = signal.SIGTERM, signal.SIGHUP
        unhandled = [each for each in ending if signal.getsignal(each) == signal.SIG_DFL]
    for each in unhandled:
        signal.signal(each, lambda number, _frame: sys.exit(128 + number))
    try:
        yield
    finally:
        for each in unhandled:
            signal.signal(each, signal.SIG_DFL)


@contextmanager
def _unless_in_use(path: Path) -> Iterator[None]:
    """Windows locks a file that a program has open, and says only that access is denied."""
    try:
        yield
    except PermissionError as error:
        if sys.platform != "win32":
            raise
        raise InputError(
            tr(
                "“{path}” cannot be replaced. If it is open in Excel or another program, close it "
                "there and try again.",
                path=path,
            )
        ) from error


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise InputError(
            tr("“{path}” cannot be written: {reason}.", path=path, reason=error.strerror or error)
        ) from error
