import subprocess
import sys

from tests.places import ROOT

# PySide's hook asks each imported module whether it has `__wrapped__`.
IMPORT_A_WATCHFUL_MODULE = """
import sys
from gui.base.workers import Workers
workers = Workers()
sys.path.append(sys.argv[1])
import watchful
"""


def test_pyside_does_not_inspect_what_workers_import(tmp_path):
    module = "def __getattr__(name):\n    print(name)\n    raise AttributeError(name)\n"
    (tmp_path / "watchful.py").write_text(module, "utf-8")
    command = [sys.executable, "-c", IMPORT_A_WATCHFUL_MODULE, str(tmp_path)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, check=True)
    assert b"__wrapped__" not in done.stdout
