"""What every part of the suite shares."""

import os
import shutil
import signal
import sys
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile(
    "repeatable", derandomize=True, database=None, deadline=None, max_examples=40
)
settings.load_profile("repeatable")

# A shell starts a background job with Ctrl+C ignored, and the tests' processes would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)


def pytest_addoption(parser):
    parser.addoption(
        "--fail-on-skip",
        action="store_true",
        help="count a skipped test as a failure, on a machine that should be able to run them all",
    )


def pytest_collection_modifyitems(config, items):
    """A test of Windows alone is no part of the suite elsewhere, so it is not a skip."""
    if sys.platform != "win32":
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("windows")])
        items[:] = [item for item in items if not item.get_closest_marker("windows")]


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if session.config.getoption("--fail-on-skip") and (skipped := reporter.stats.get("skipped")):
        reporter.line("")
        for report in skipped:
            _file, _line, reason = report.longrepr
            reporter.line(f"FAILED {report.nodeid} - {reason}", red=True)
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def shared_data() -> Path:
    """Published data with known answers, which is kept beside the project and not in it."""
    folder = Path(__file__).resolve().parents[2] / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("../shared/data is absent: it holds published data that is not redistributed")
    return folder


@pytest.fixture(autouse=True)
def launcher_folder(request, monkeypatch):
    """A test that wanders through the menus must not change the real desktop's launcher."""
    if "user" not in request.fixturenames:
        return None
    folder = request.getfixturevalue("tmp_path") / "desktop data"
    monkeypatch.setattr("gui.actions.launcher.offer._SYSTEM", "linux")
    monkeypatch.setattr("gui.actions.launcher.linux._data_folder", lambda: folder)
    monkeypatch.setattr("gui.actions.launcher.linux._tell_desktop", lambda: None)
    return folder


@pytest.fixture(scope="session", autouse=True)
def fonts_on_windows(tmp_path_factory):
    """There Qt's offscreen platform must be given a folder of fonts, and uses the first of them."""
    if sys.platform == "win32":
        of_windows = Path(os.environ["WINDIR"], "Fonts").glob("segoeui*.ttf")
        of_wines_host = Path("Z:/usr/share/fonts/truetype/dejavu").glob("DejaVuSans*.ttf")
        folder = tmp_path_factory.mktemp("fonts")
        for font in list(of_windows) or of_wines_host:
            shutil.copy(font, folder)
        os.environ.setdefault("QT_QPA_FONTDIR", str(folder))
