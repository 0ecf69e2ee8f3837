"""The lessons that ship with the app. Each is an ordinary setup file."""

import json
from pathlib import Path

from resources import RESOURCES


def lessons() -> dict[Path, str]:
    """Each file and its title, in order."""
    paths = sorted((RESOURCES / "lessons").glob("*.thetascope"))
    return {path: json.loads(path.read_bytes())["title"] for path in paths}
