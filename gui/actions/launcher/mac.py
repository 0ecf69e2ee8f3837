"""A small app bundle in the user's Applications folder, which starts the installed app."""

import platform
import plistlib
import shlex
import shutil
from pathlib import Path

from resources.icons.bitmaps import icon_image

_SETUP_TYPE = "app.thetascope.setup"
_DESCRIPTION = {
    "CFBundleName": "Thetascope",
    "CFBundleIdentifier": "app.thetascope.launcher",
    "CFBundlePackageType": "APPL",
    "CFBundleExecutable": "Thetascope",
    "CFBundleIconFile": "thetascope.icns",
    "NSHighResolutionCapable": True,
    # Or macOS takes a script for an Intel program, and asks for Rosetta.
    "LSArchitecturePriority": [platform.machine()],
    "CFBundleDocumentTypes": [
        {
            "CFBundleTypeRole": "Editor",
            "LSHandlerRank": "Owner",
            "LSItemContentTypes": [_SETUP_TYPE],
        }
    ],
    "UTExportedTypeDeclarations": [
        {
            "UTTypeIdentifier": _SETUP_TYPE,
            "UTTypeDescription": "Thetascope setup",
            "UTTypeConformsTo": ["public.data", "public.content"],
            "UTTypeTagSpecification": {"public.filename-extension": ["thetascope"]},
        }
    ],
}


def exists() -> bool:
    return _bundle().exists()


def add(python: Path, script: Path) -> None:
    contents = _bundle() / "Contents"
    for folder in ("MacOS", "Resources"):
        (contents / folder).mkdir(parents=True, exist_ok=True)
    icon_image(512).save(contents / "Resources" / "thetascope.icns")
    program = contents / "MacOS" / "Thetascope"
    command = shlex.join([str(python), str(script)])
    program.write_text(f'#!/bin/sh\ncd\nexec {command} "$@"\n', "utf-8")
    program.chmod(0o755)
    (contents / "Info.plist").write_bytes(plistlib.dumps(_DESCRIPTION))


def remove() -> None:
    shutil.rmtree(_bundle())


def _bundle() -> Path:
    return Path.home() / "Applications" / "Thetascope.app"
