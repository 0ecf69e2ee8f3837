"""The terminal: messages and progress on standard error, and streams that take any text."""

import codecs
import errno
import io
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase

# For consoles whose encoding lacks the course's symbols.
_SPELLED = {"θ": "theta", "α": "alpha", "λ": "lambda", "μ": "mu", "σ": "sigma", "Δ": "d"}
_SPELLED |= {"×": "*", "−": "-", "—": "-", "–": "-", "“": '"', "”": '"', "…": "...", "±": "+/-"}
_SPELLED |= {digit: str(value) for value, digit in enumerate("₀₁₂₃₄₅₆₇₈₉")}
_SPELLED |= {digit: f"^{value}" for value, digit in enumerate("⁰¹²³⁴⁵⁶⁷⁸⁹")}
_QUIET_SECONDS = 0.3  # quick work shows no progress
_LINE = 60


def prepare_streams() -> None:
    codecs.register_error("thetascope.spell", _spell_out)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # started without a console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="thetascope.spell")


def is_closed_pipe(error: OSError) -> bool:
    """Whether the reader of the output has gone, as `head` does. Windows reports that as EINVAL."""
    if sys.platform == "win32" and error.errno == errno.EINVAL:
        return error.filename is None
    return isinstance(error, BrokenPipeError)


def complain(message: str) -> None:
    print(f"thetascope: {visible(message)}", file=sys.stderr)


def visible(text: str) -> str:
    """Control characters in a name must not break lines or steer the terminal."""
    return "".join(repr(c)[1:-1] if c < " " or "\x7f" <= c <= "\x9f" else c for c in text)


@contextmanager
def sure_to_interrupt() -> Iterator[None]:
    """Ctrl+C may land in a callback of Numba's compiler, where Python would print it and go on."""
    usual = sys.unraisablehook

    def hook(swallowed: "sys.UnraisableHookArgs") -> None:
        if swallowed.exc_type is KeyboardInterrupt:
            os._exit(128 + signal.SIGINT)
        usual(swallowed)

    sys.unraisablehook = hook
    try:
        yield
    finally:
        sys.unraisablehook = usual


@contextmanager
def terminal_progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield unwatched
        return
    due = time.monotonic() + _QUIET_SECONDS

    def show(activity: Phrase, share: float | None) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + 0.1
            _overwrite(f"{activity}…" if share is None else f"{activity}: {min(share, 1):.0%}")

    try:
        yield show
    finally:
        _overwrite("")


def _overwrite(line: str) -> None:
    print(f"\r{line:{_LINE}}\r", end="", file=sys.stderr, flush=True)


def _spell_out(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeEncodeError)
    characters = error.object[error.start : error.end]
    return "".join(_SPELLED.get(c) or ascii(c)[1:-1] for c in characters), error.end
