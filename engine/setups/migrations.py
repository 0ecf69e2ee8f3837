"""Brings the fields of an older setup file up to the next version."""

from pathlib import PurePath

from engine.base.json_file import Fields
from engine.setups.views import views_from_version_1


def from_version_1(setup: Fields) -> Fields:
    """Version 1 left out whatever had its default, and version 2 has the same defaults."""
    data = setup.get("data", {})
    if data.get("path") is not None:
        # Version 1 knew no missing codes, so it fitted a −999 as a number.
        data.setdefault("options", {})["missing_codes"] = []
    elif PurePath(name := (data.get("table") or {}).get("name", "")).suffix:
        data["copy_of"] = PurePath(name).name  # a table had the name of its file
    for holder in (setup, *setup.get("pages", ())):
        if stage := holder.get("stage"):
            stage["views"] = views_from_version_1(stage.get("views", {}))
    return setup
