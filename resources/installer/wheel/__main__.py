"""Starts the installed app.

The wheel keeps main.py, engine, gui and resources inside this package, where their everyday names
cannot collide with a student's own files. They import each other by those names, so the package's
folder goes first on the path, in this process alone.
"""

import sys
from pathlib import Path


def run() -> int:
    sys.path.insert(0, str(Path(__file__).parent))
    from main import main

    return main()


if __name__ == "__main__":
    sys.exit(run())
