"""Leaves out of the installer what the app cannot reach.

No part of Qt or SciPy is listed here. What stays is worked out from the app's source at each build.
"""

import ast
import re
import shutil
import subprocess
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

UNUSED_IN_PYTHON = (
    *("site-packages", "__pycache__", "test", "_test*", "*_test.pyd", "ensurepip", "venv"),
    *("idlelib", "lib2to3", "tkinter", "_tkinter*", "turtle*"),
)
_FOR_DEVELOPERS = ("tests", "examples", "*.pyi", "*.lib", "*.a", "*.exe", "direct_url.json")
_QT_FOLDERS = ("plugins", "translations", "support")


def prune_packages(packages: Path) -> None:
    app = packages / "thetascope"
    _remove([packages / "bin"])
    for pattern in _FOR_DEVELOPERS:
        _remove(path for path in packages.rglob(pattern) if app not in path.parents)
    prune_qt(packages / "PySide6", users=[app, packages / "pyqtgraph"])
    prune_scipy(packages / "scipy", app)


def prune_qt(qt: Path, users: list[Path]) -> None:
    """Keep the modules that `users` name, their libraries, and the plugins that need no others."""
    named = {word for source in _sources(users) for word in re.findall(r"\bQt\w+", source)}
    modules, libraries = list(qt.glob("*.pyd")), list(qt.glob("*.dll"))
    needed = linked_libraries([module for module in modules if module.stem in named], libraries)
    kept = {library.name.lower() for library in needed}
    for binary in [*modules, *qt.glob("plugins/*/*.dll")]:
        if any(name.startswith("qt6") and name not in kept for name in _imported_names(binary)):
            binary.unlink()
    _remove(set(libraries) - needed)
    _remove(folder for folder in qt.glob("*/") if folder.name not in _QT_FOLDERS)
    _remove(path for path in qt.glob("translations/*") if not path.name.startswith("qtbase_"))


def prune_scipy(scipy: Path, app: Path) -> None:
    """Keep the subpackages that the app's imports load, as seen in this machine's own SciPy."""
    ours = [line for line in import_statements(app) if re.match(r"(from|import) scipy\b", line)]
    for_numba = "import scipy.linalg"
    script = "\n".join([*ours, for_numba, "import sys", "print(*sys.modules)"])
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    for folder in scipy.glob("[a-z]*/"):
        if f"scipy.{folder.name}" not in loaded:
            shutil.rmtree(folder)


def import_statements(folder: Path) -> set[str]:
    """Every import in the folder's source, also those inside functions."""
    nodes = (node for source in _sources([folder]) for node in ast.walk(ast.parse(source)))
    return {ast.unparse(node) for node in nodes if isinstance(node, ast.Import | ast.ImportFrom)}


def linked_libraries(binaries: list[Path], available: list[Path]) -> set[Path]:
    """Those of `available` that Windows loads with `binaries`, directly or through each other."""
    by_name = {path.name.lower(): path for path in available}
    found: set[Path] = set()
    waiting = list(binaries)
    while waiting:
        for name in _imported_names(waiting.pop()):
            if name in by_name and by_name[name] not in found:
                found.add(by_name[name])
                waiting.append(by_name[name])
    return found


@cache
def _imported_names(binary: Path) -> list[str]:
    headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", binary])
    names = re.findall(r"dll name: (\S+)", headers.decode("latin-1").lower())
    return [name for name in names if not name.startswith("api-ms-")]  # these are Windows itself


def _sources(folders: list[Path]) -> list[str]:
    return [path.read_text("utf-8") for folder in folders for path in folder.rglob("*.py")]


def _remove(paths: Iterable[Path]) -> None:
    for path in list(paths):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)
