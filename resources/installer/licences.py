"""The licences of everything that the installer carries, as one text."""

import json
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

_INTRODUCTION = """\
Thetascope comes with Python and the libraries below, unchanged but for unused files left out.

Qt and Qt for Python (PySide6, shiboken6) are used under the GNU LGPL, version 3, which follows with
the GPL that it builds on. You may replace them with your own builds: they are separate files in
thetascope-runtime\\Lib\\site-packages. Their source is at https://code.qt.io, and the notices of
the code that Qt includes are at https://doc.qt.io/qt-6/licenses-used-in-qt.html.
"""
# Qt's wheels carry only the notice for its commercial licence.
_GNU_LICENCES = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]
_NOT_SHIPPED = {"thetascope", "pip", "setuptools", "wheel", "tk"}


def all_licences(conda: Path, packages: Path) -> str:
    parts = [("GNU LGPL 3 and GPL 3", _GNU_LICENCES), *_of_python(conda), *_of_wheels(packages)]
    sections = [_INTRODUCTION]
    for title, files in parts:
        sections.append(f"{'=' * 100}\n{title}\n{'=' * 100}")
        sections += [path.read_text("utf-8", errors="replace") for path in files]
    return "\n\n".join(sections)


def _of_python(conda: Path) -> Iterator[tuple[str, list[Path]]]:
    for path in sorted(conda.glob("conda-meta/*.json")):
        record = json.loads(path.read_text("utf-8"))
        files = sorted(Path(record["extracted_package_dir"]).glob("info/licenses/*"))
        texts = [file for file in files if file.suffix.lower() not in (".docx", ".rtf")]
        has_libraries = any(name.endswith(".dll") for name in record["files"])
        if has_libraries and record["name"] not in _NOT_SHIPPED:
            yield f"{record['name']} {record['version']} ({record['license']})", texts


def _of_wheels(packages: Path) -> Iterator[tuple[str, list[Path]]]:
    for wheel in sorted(metadata.distributions(path=[str(packages)]), key=lambda w: w.name.lower()):
        if wheel.name in _NOT_SHIPPED:
            continue
        files = [packages / file for file in wheel.files or ()]
        texts = [
            file
            for file in files
            if re.search("licen[cs]e|copying|notice", str(file.relative_to(packages)), re.I)
            and file.suffix != ".py"
        ]
        if not texts:
            raise LookupError(f"The wheel of {wheel.name} carries no licence.")
        yield f"{wheel.name} {wheel.version}", texts
