"""With --fail-on-skip, a test that did not run cannot pass for one that did."""

import shutil
import subprocess
import sys

import pytest

from tests.places import ROOT


@pytest.mark.parametrize(("options", "status"), [([], 0), (["--fail-on-skip"], 1)])
def test_a_skipped_test_fails_the_run_only_on_request(tmp_path, monkeypatch, options, status):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    shutil.copy(ROOT / "tests" / "conftest.py", tmp_path)
    (tmp_path / "test_it.py").write_text("import pytest\ndef test_it(): pytest.skip('no Octave')")
    command = [sys.executable, "-m", "pytest", *options]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True)
    assert done.returncode == status
    assert (b"test_it - Skipped: no Octave" in done.stdout) == bool(options)
