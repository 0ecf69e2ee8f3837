"""Compiled code is kept for the next run where it can be, and runs where it cannot."""

import errno
import importlib.util
import subprocess
import sys

import pytest
from numba import config
from numba.core import caching

from engine.base.compiled import compiled
from tests.places import ROOT


@pytest.fixture
def double(tmp_path, monkeypatch):
    monkeypatch.setattr(config, "CACHE_DIR", str(tmp_path / "cache"))
    (path := tmp_path / "doubling.py").write_text("def double(x): return 2 * x")
    spec = importlib.util.spec_from_file_location("doubling", path)
    module = importlib.util.module_from_spec(spec)
    monkeypatch.setitem(sys.modules, "doubling", module)
    spec.loader.exec_module(module)
    return module.double


def test_the_second_use_compiles_nothing(double):
    assert compiled(double)(2) == 4
    again = compiled(double)
    assert again(3) == 6
    assert again.stats.cache_hits and not again.stats.cache_misses


@pytest.mark.parametrize(
    ("owner", "step", "code"),
    [
        (caching.tempfile, "TemporaryFile", errno.EROFS),
        (caching.IndexDataCacheFile, "save", errno.ENOSPC),
    ],
    ids=["no folder can be written", "the disk is full"],
)
def test_it_runs_where_no_cache_can_be_written(double, monkeypatch, owner, step, code):
    def refuse(*_arguments, **_options):
        raise OSError(code, "refused")

    monkeypatch.setattr(owner, step, refuse)
    uncached = compiled(double)
    assert uncached(2) == 4
    assert uncached.stats.cache_misses


TWO_THREADS = """
import sys, time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

with ThreadPoolExecutor() as pool:
    first = pool.submit(import_module, "engine.problem.coordinate_descent")
    while "numba" not in sys.modules and not first.done():
        time.sleep(0.001)
    import_module("engine.descent.compiled_kernel")
    first.result()
"""


def test_the_kernel_and_the_lasso_can_load_at_once():
    done = subprocess.run([sys.executable, "-c", TWO_THREADS], capture_output=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr[-300:]
