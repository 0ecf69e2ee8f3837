"""The parts of the installer's recipe that could lose something."""

import pytest

from resources.installer import pruning
from resources.installer.windows.user_path import edited

BIN = r"C:\Users\学生\Thetascope\bin"


@pytest.mark.parametrize("path", ["", r"%USERPROFILE%\bin;", ";".join([r"C:\tool"] * 500)])
def test_the_users_path_gains_one_entry_and_comes_back_as_it_was(path):
    added = edited(edited(path, "add", BIN), "add", BIN)
    assert added.startswith(path) and added.split(";").count(BIN) == 1
    assert edited(added, "remove", BIN) == path


def test_a_part_of_scipy_stays_once_the_app_imports_it(tmp_path):
    for name in ("_lib", "fft", "io", "linalg"):
        (tmp_path / "scipy" / name).mkdir(parents=True)
    (tmp_path / "app.py").write_text("def spectrum():\n    from scipy import fft\n", "utf-8")
    pruning.prune_scipy(tmp_path / "scipy", tmp_path)
    assert {path.name for path in (tmp_path / "scipy").iterdir()} == {"_lib", "fft", "linalg"}


def test_a_part_of_qt_stays_with_its_libraries_and_plugins(tmp_path, monkeypatch):
    links = {
        "QtSvg.pyd": ["qt6svg.dll"],
        "QtCore.pyd": ["qt6core.dll"],
        "QtQml.pyd": ["qt6qml.dll"],
        "Qt6Svg.dll": ["qt6core.dll"],
        "Qt6Qml.dll": ["qt6core.dll"],
        "Qt6Core.dll": ["kernel32.dll"],
        "qsvgicon.dll": ["qt6svg.dll"],
        "qmldbg.dll": ["qt6qml.dll"],
    }
    (plugins := tmp_path / "qt" / "plugins" / "kind").mkdir(parents=True)
    for name in links:
        (tmp_path / "qt" / name if name.startswith("Qt") else plugins / name).touch()
    (tmp_path / "app.py").write_text("from PySide6.QtSvg import QSvgGenerator", "utf-8")
    monkeypatch.setattr(pruning, "_imported_names", lambda binary: links[binary.name])
    pruning.prune_qt(tmp_path / "qt", [tmp_path])
    kept = {path.name for path in (tmp_path / "qt").rglob("*.*")}
    assert kept == {name for name in links if "qml" not in name.lower()}
