"""A desktop entry and a MIME type, as freedesktop.org specifies them."""

import re
import shutil
from pathlib import Path

from PySide6.QtCore import QProcess, QStandardPaths

from resources import RESOURCES

_ENTRY = "applications/thetascope.desktop"
_TYPE = "mime/packages/thetascope.xml"
_ICON = "icons/hicolor/scalable/apps/thetascope.svg"
_ENTRY_TEXT = """\
[Desktop Entry]
Type=Application
Name=Thetascope
Comment=Watch gradient descent fit a linear regression to your own table.
Comment[zh_CN]=看梯度下降如何在你自己的表格上拟合线性回归。
Exec={command} %f
Icon=thetascope
Categories=Education;Math;
MimeType=application/x-thetascope;
StartupWMClass=Thetascope
"""
_TYPE_TEXT = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-thetascope">
    <comment>Thetascope setup</comment>
    <comment xml:lang="zh_CN">Thetascope 方案</comment>
    <icon name="thetascope"/>
    <glob pattern="*.thetascope"/>
  </mime-type>
</mime-info>
"""


def exists() -> bool:
    return (_data_folder() / _ENTRY).exists()


def add(python: Path, script: Path) -> None:
    texts = {
        _ICON: (RESOURCES / "icons" / "thetascope.svg").read_text("utf-8"),
        _TYPE: _TYPE_TEXT,
        _ENTRY: _ENTRY_TEXT.format(command=f"{_quoted(python)} {_quoted(script)}"),
    }
    for name, text in texts.items():
        path = _data_folder() / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    _tell_desktop()


def remove() -> None:
    for name in (_ENTRY, _TYPE, _ICON):
        (_data_folder() / name).unlink(missing_ok=True)
    _tell_desktop()


def _data_folder() -> Path:
    return Path(
        QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    )


def _quoted(path: Path) -> str:
    """Escaped twice: as a word of a command, then as a value of the entry."""
    word = re.sub(r'["`$\\]', r"\\\g<0>", str(path)).replace("%", "%%")
    return '"' + word.replace("\\", "\\\\") + '"'


def _tell_desktop() -> None:
    indexers = {"update-mime-database": "mime", "update-desktop-database": "applications"}
    for program, folder in indexers.items():
        if shutil.which(program):
            QProcess.startDetached(program, [str(_data_folder() / folder)])
