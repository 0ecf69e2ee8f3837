"""Measurements that need a process of their own. Each prints its result as JSON.

Imports are left to the functions, so that a launch is timed as users meet it.
"""

import json
import os
import sys
import time


def launch():
    """The real entry point, until the window has been painted with data and contours."""
    import gui.app.launch
    import main

    show_window = gui.app.launch.show_window

    def show_and_watch(arguments):
        window = show_window(arguments)

        def painted():
            assert window.workspace.board.contours.plots[0].ground.marks
            _finish({"seconds": time.monotonic() - float(os.environ["BEGAN"])})

        window.first_painted.connect(painted)
        return window

    gui.app.launch.show_window = show_and_watch
    del sys.argv[1:]
    main.main()


def read(path):
    from pathlib import Path

    import pandas  # noqa: F401  # the peer's imports are not timed either

    from engine.reading.read import read_table

    began = time.perf_counter()
    read_table(Path(path))
    return {"seconds": time.perf_counter() - began}


def _finish(result):
    print(json.dumps(result), flush=True)
    os._exit(0)


if __name__ == "__main__":
    name, *words = sys.argv[1:]
    if name in globals():
        _finish(globals()[name](*words))
    from tests.benchmarks import window_probes

    _finish(getattr(window_probes, name)(*words))
