"""The menu item. Each system has a module beside this one, with `add`, `remove` and `exists`."""

import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path

from PySide6.QtWidgets import QWidget

from engine.base.translation import tr
from gui.dialogs.basic import ask, tell
from resources import RESOURCES

_SYSTEM = {"win32": "windows", "darwin": "mac"}.get(sys.platform, "linux")


def needs_launcher() -> bool:
    """The Windows installer adds its own, and runs Python as Thetascope.exe."""
    return Path(sys.executable).stem.lower() != "thetascope"


def offer_launcher(parent: QWidget, announce: Callable[[str], object]) -> None:
    system = import_module(f"{__package__}.{_SYSTEM}")
    add = partial(system.add, Path(sys.executable), RESOURCES.parent / "main.py")

    def attempt(change: Callable[[], None], done: str) -> None:
        try:
            change()
        except OSError as error:
            tell(parent, tr("The launcher cannot be changed: {reason}.", reason=error))
        else:
            announce(done)

    added = tr("Thetascope is now among your apps.")
    if system.exists():
        question = tr("Thetascope already has a launcher. Renew it to make it start this copy.")
        answers = {
            tr("Renew"): partial(attempt, add, added),
            tr("Remove"): partial(attempt, system.remove, tr("The launcher was removed.")),
        }
    else:
        question = tr("List Thetascope among your apps, and open setups with a double click?")
        answers = {tr("Add"): partial(attempt, add, added)}
    ask(parent, question, dict(answers))
