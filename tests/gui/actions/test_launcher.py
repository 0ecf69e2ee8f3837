"""Each system's launcher starts this copy of the app, from a folder of any name."""

import json
import os
import plistlib
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from PySide6.QtCore import QFileInfo
from PySide6.QtWidgets import QMessageBox

from gui.actions.launcher import linux, mac, offer

posix = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")
RECORD_ARGUMENTS = """
import json, pathlib, sys
draft = pathlib.Path(__file__).with_name("draft")
draft.write_text(json.dumps(sys.argv[1:]))
draft.rename(draft.with_name("started"))
"""


@pytest.fixture
def script(tmp_path):
    """Stands in for main.py."""
    (path := tmp_path / "课程 it's $HOME & `more`" / "main.py").parent.mkdir()
    path.write_text(RECORD_ARGUMENTS, "utf-8")
    return path


def started_with(script):
    record, deadline = script.with_name("started"), time.monotonic() + 60
    while not record.exists() and time.monotonic() < deadline:
        time.sleep(0.02)
    arguments = json.loads(record.read_text("utf-8"))
    record.unlink()
    return arguments


def files_in(folder):
    return [path for path in folder.rglob("*") if path.is_file()]


@pytest.mark.skipif(sys.platform != "linux", reason="needs GLib's gio")
@pytest.mark.usefixtures("user")
def test_a_desktop_entry_passes_the_file_on(script, launcher_folder, tmp_path):
    linux.add(Path(sys.executable), script)
    setup = tmp_path / "第一课 1.thetascope"
    entry = launcher_folder / "applications" / "thetascope.desktop"
    subprocess.run(["gio", "launch", entry, setup], check=True)
    assert started_with(script) == [str(setup)]


@posix
def test_a_mac_bundle_starts_the_app_and_claims_setups(script, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    mac.add(Path(sys.executable), script)
    contents = tmp_path / "Applications" / "Thetascope.app" / "Contents"
    info = plistlib.loads((contents / "Info.plist").read_bytes())
    subprocess.run([contents / "MacOS" / info["CFBundleExecutable"]], check=True)
    assert started_with(script) == []
    [declared], [opened] = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == ["thetascope"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    with Image.open(contents / "Resources" / info["CFBundleIconFile"]) as icon:
        assert icon.format == "ICNS"
    mac.remove()
    assert not mac.exists()


@pytest.mark.windows
@pytest.mark.usefixtures("qapp")
def test_windows_gets_a_shortcut_and_a_command_for_setups(script, tmp_path, monkeypatch):
    import winreg

    from gui.actions.launcher import windows

    # Keys of the test's own, so that an installed Thetascope keeps its file type.
    monkeypatch.setattr(windows, "_SUFFIX_KEY", r"Software\Classes\.thetascope-test")
    monkeypatch.setattr(windows, "_TYPE_KEY", r"Software\Classes\Thetascope.Test")
    monkeypatch.setattr(windows, "_folder", lambda _location: tmp_path / "menu")
    windows.add(Path(sys.executable), script)
    try:
        shortcut = tmp_path / "menu" / "Thetascope.lnk"
        assert QFileInfo(str(shortcut)).symLinkTarget().endswith("/pythonw.exe")
        assert f'"{script}"'.encode("utf-16-le") in shortcut.read_bytes()
        key = windows._TYPE_KEY + r"\shell\open\command"
        command = winreg.QueryValue(winreg.HKEY_CURRENT_USER, key)
        subprocess.run(command.replace("%1", "第一课 1.thetascope"), check=True)
        assert started_with(script) == ["第一课 1.thetascope"]
    finally:
        windows.remove()
    assert files_in(tmp_path / "menu") == []
    with pytest.raises(FileNotFoundError):
        winreg.OpenKey(winreg.HKEY_CURRENT_USER, windows._TYPE_KEY)


def test_the_offer_adds_a_launcher_and_then_removes_it(user, launcher_folder):
    said = []
    offer.offer_launcher(user.window, said.append)
    assert not launcher_folder.exists()
    user.answer("Add")
    assert len(files_in(launcher_folder)) == 3
    offer.offer_launcher(user.window, said.append)
    user.answer("Remove")
    assert files_in(launcher_folder) == []
    assert said == ["Thetascope is now among your apps.", "The launcher was removed."]


def test_a_launcher_that_cannot_be_written_is_explained(user, launcher_folder):
    launcher_folder.write_text("a file, where the folder should be", "utf-8")
    offer.offer_launcher(user.window, pytest.fail)
    user.answer("Add")
    assert "cannot be changed" in user.dialog(QMessageBox).text()
    user.answer("OK")
