"""A file is replaced whole or not at all."""

import errno
import os
import subprocess
import sys

import pytest

from engine.base.errors import InputError
from engine.base.saving import check_destination, replacing
from tests.places import ROOT

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX links and permissions")


@pytest.fixture
def old(tmp_path):
    (path := tmp_path / "old.csv").write_text("old")
    return path


@pytest.mark.parametrize(
    ("failure", "raised"),
    [
        (OSError(errno.ENOSPC, "No space left"), InputError),
        (KeyboardInterrupt(), KeyboardInterrupt),
    ],
)
def test_a_failed_write_leaves_the_old_file_and_nothing_else(old, failure, raised):
    with pytest.raises(raised), replacing(old) as file:
        file.write(b"half")
        raise failure
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


@posix
def test_a_process_that_is_told_to_end_leaves_no_draft(old):
    script = """
import pathlib, signal, sys
from engine.base.saving import replacing
signal.signal(signal.SIGTERM, signal.SIG_DFL)
with replacing(pathlib.Path(sys.argv[1])):
    signal.raise_signal(signal.SIGTERM)
"""
    done = subprocess.run([sys.executable, "-c", script, old], cwd=ROOT)
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]
    assert done.returncode == 143


@pytest.mark.windows
def test_a_file_that_is_open_elsewhere_is_kept_and_the_cure_named(old):
    with old.open(), pytest.raises(InputError, match="close it"), replacing(old) as file:
        file.write(b"new")
    assert [path.read_text() for path in old.parent.iterdir()] == ["old"]


@pytest.mark.windows
def test_a_file_that_is_locked_as_excel_locks_it_is_refused_before_any_work(old):
    import _winapi

    others_may_only_read = 1
    handle = _winapi.CreateFile(
        str(old), _winapi.GENERIC_READ, others_may_only_read, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        with pytest.raises(InputError, match="close it"):
            check_destination(old)
    finally:
        _winapi.CloseHandle(handle)
    check_destination(old)


@posix
def test_links_and_permissions_are_kept(old):
    old.chmod(0o640)
    (link := old.with_name("link.csv")).symlink_to(old)
    with replacing(link) as file:
        file.write(b"new")
    assert (link.is_symlink(), old.read_text(), old.stat().st_mode & 0o777) == (True, "new", 0o640)


@posix
def test_an_input_is_protected_under_any_name(old):
    (soft := old.with_name("soft.csv")).symlink_to(old)
    (hard := old.with_name("hard.csv")).hardlink_to(old)
    for name in (old, soft, hard, old.parent / ".." / old.parent.name / old.name):
        with pytest.raises(InputError, match="is an input"), replacing(name, [old]) as file:
            file.write(b"new")
    assert old.read_text() == "old"


@pytest.mark.parametrize(
    ("name", "message"),
    [("absent/new.csv", "no folder"), (".", "is a folder"), ("x" * 300, "cannot be written")],
)
def test_an_unwritable_path_is_explained(tmp_path, name, message):
    with pytest.raises(InputError, match=message), replacing(tmp_path / name) as file:
        file.write(b"new")
