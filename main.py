"""Thetascope: watch gradient descent fit a linear regression."""

import sys
from argparse import Namespace


def main() -> int:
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
