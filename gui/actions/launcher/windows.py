"""A shortcut in the Start menu, and the file type in the user's part of the registry."""

import ctypes
import sys
import winreg
from contextlib import suppress
from pathlib import Path
from subprocess import list2cmdline
from uuid import UUID

from PySide6.QtCore import QStandardPaths

from engine.base.translation import tr
from resources.icons.bitmaps import icon_image

assert sys.platform == "win32"  # for mypy, which knows winreg on Windows only

_SUFFIX_KEY = r"Software\Classes\.thetascope"
_TYPE_KEY = r"Software\Classes\Thetascope.Setup"
_TYPE_PARTS = (r"\shell\open\command", r"\shell\open", r"\shell", r"\DefaultIcon", "")
_ASSOCIATIONS_CHANGED = 0x08000000

# Python has no call that makes a shortcut, so we use COM's ShellLink. A method of a COM interface
# is known by its place in that interface's table.
_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_QUERY_INTERFACE, _RELEASE, _SAVE = 0, 2, 6
_SET_WORKING_DIRECTORY, _SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 9, 11, 17, 20
_IN_THIS_PROCESS = 1


def exists() -> bool:
    return _shortcut().exists()


def add(python: Path, script: Path) -> None:
    without_console = python.with_name("pythonw.exe")
    _icon().parent.mkdir(parents=True, exist_ok=True)
    icon_image(256).save(_icon())
    values = {
        _SUFFIX_KEY: "Thetascope.Setup",
        _TYPE_KEY: tr("Thetascope setup"),
        _TYPE_KEY + r"\DefaultIcon": str(_icon()),
        _TYPE_KEY + r"\shell\open\command": f'"{without_console}" "{script}" "%1"',
    }
    for key, value in values.items():
        winreg.SetValue(winreg.HKEY_CURRENT_USER, key, winreg.REG_SZ, value)
    _write_shortcut(without_console, list2cmdline([script]))
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def remove() -> None:
    for key in (*(_TYPE_KEY + part for part in _TYPE_PARTS), _SUFFIX_KEY):
        with suppress(FileNotFoundError):
            winreg.DeleteKey(winreg.HKEY_CURRENT_USER, key)
    _shortcut().unlink(missing_ok=True)
    _icon().unlink(missing_ok=True)
    ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)


def _shortcut() -> Path:
    return _folder(QStandardPaths.StandardLocation.ApplicationsLocation) / "Thetascope.lnk"


def _icon() -> Path:
    data = _folder(QStandardPaths.StandardLocation.GenericDataLocation)
    return data / "Thetascope" / "thetascope.ico"


def _folder(location: QStandardPaths.StandardLocation) -> Path:
    return Path(QStandardPaths.writableLocation(location))


def _write_shortcut(program: Path, arguments: str) -> None:
    _shortcut().parent.mkdir(parents=True, exist_ok=True)
    com, link, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    com.CoInitialize(None)
    try:
        com.CoCreateInstance(_SHELL_LINK, None, _IN_THIS_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
        _call(link, _SET_PATH, str(program))
        _call(link, _SET_ARGUMENTS, arguments)
        _call(link, _SET_ICON_LOCATION, str(_icon()), 0)
        documents = _folder(QStandardPaths.StandardLocation.DocumentsLocation)
        _call(link, _SET_WORKING_DIRECTORY, str(documents))
        _call(link, _QUERY_INTERFACE, _I_PERSIST_FILE, ctypes.byref(file))
        _call(file, _SAVE, str(_shortcut()), 1)
    finally:
        for interface in filter(None, (file, link)):
            _call(interface, _RELEASE)
        ctypes.windll.ole32.CoUninitialize()


def _call(interface: ctypes.c_void_p, method: int, *arguments: object) -> None:
    """Raises OSError if the method fails. Each argument is a pointer, or a number as wide."""
    prototype = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * len(arguments))
    prototype(method, "method")(interface, *arguments)
