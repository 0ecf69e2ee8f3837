"""Keys that differ between systems. On macOS Qt's Ctrl is ⌘, and its Meta is the Control key."""

import re
import sys

from PySide6.QtGui import QKeySequence

_SHORTCUT = re.compile(r"Ctrl\+(?:Shift\+)?(?:[A-Z][a-z]+|[A-Z0-9↑↓])")


def keys_for(usual: str, mac: str) -> str:
    """For keys that macOS keeps for itself, such as F5 and F11."""
    return mac if sys.platform == "darwin" else usual


def with_native_keys(text: str) -> str:
    """The text with each shortcut in it written as this system writes it, such as ⌘P."""
    return _SHORTCUT.sub(lambda found: _native(found[0]), text)


def _native(keys: str) -> str:
    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)
