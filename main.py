"""Thetascope: watch gradient descent fit a linear regression."""

import atexit
import gc
import sys
from argparse import Namespace


def main() -> int:
    # Searching the libraries' objects for cycles, as they load and at exit, would take a quarter
    # of a short command's time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    try:
        from engine.commands.dispatch import dispatch

        return dispatch(sys.argv[1:], window=_window, render=_render)
    except KeyboardInterrupt:
        return 130


def _window(arguments: Namespace) -> int:
    from gui.app.launch import open_window

    return open_window(arguments)


def _render(arguments: Namespace) -> int:
    from gui.app.render import render

    return render(arguments)


if __name__ == "__main__":
    sys.exit(main())
