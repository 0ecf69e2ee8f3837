"""Inputs and clocks for the benchmarks."""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from engine.data.table import Column, Table

ROOT = Path(__file__).parents[2]
FILES = {
    "1,000 × 14": ("clean", 1000),
    "1,000,000 × 14": ("clean", 10**6),
    "1,000,000 × 14, untidy": ("untidy", 10**6),
    "100,000 × 14, workbook": ("xlsx", 10**5),
    "5,000 × 1,001": ("clean", 5000, 1000),
}


def numbers(rows, features):
    chance = np.random.default_rng(0)
    X = chance.normal(50, 10, (rows, features))
    return X, X @ np.linspace(3, 0.1, features) + chance.normal(0, 5, rows)


def table_of(X, y):
    columns = [Column(f"x{j}", np.ascontiguousarray(x)) for j, x in enumerate(X.T)]
    return Table("generated", (*columns, Column("y", y)))


def input_file(folder, kind, rows, features=13):
    """`kind` is clean, untidy or xlsx."""
    import pandas as pd

    path = folder / f"{kind}-{rows}x{features + 1}.{'xlsx' if kind == 'xlsx' else 'csv'}"
    if path.exists():
        return path
    X, y = numbers(rows, features)
    frame = pd.DataFrame(X.round(4)).add_prefix("x").assign(y=y.round(4))
    if kind == "xlsx":
        frame.to_excel(path, index=False, engine="xlsxwriter")
    elif kind == "untidy":
        frame.loc[::97, "x1"] = np.nan
        frame["x2"] = [f"région {k % 30}" for k in range(rows)]
        frame["x3"] = frame["x3"].map("{:.2f} €".format).str.replace(".", ",")
        frame.to_csv(path, index=False, sep=";", decimal=",", na_rep="?", encoding="cp1252")
    else:
        frame.to_csv(path, index=False)
    return path


def side_by_side(*works, rounds=5):
    """The median seconds of each, taking turns so that all meet the same machine."""
    taken = [[] for _ in works]
    for _ in range(rounds):
        for work, seconds in zip(works, taken, strict=True):
            began = time.perf_counter()
            work()
            seconds.append(time.perf_counter() - began)
    return [statistics.median(seconds) for seconds in taken]


def in_a_new_process(probe, *arguments, **environment):
    """What a function of `probes` returns."""
    with TemporaryDirectory() as settings:
        began = {"BEGAN": repr(time.monotonic()), "XDG_CONFIG_HOME": settings}
        command = [sys.executable, "-m", "tests.benchmarks.probes", probe, *map(str, arguments)]
        output = subprocess.check_output(command, cwd=ROOT, env=os.environ | began | environment)
    return json.loads(output.splitlines()[-1])


def duration(seconds):
    units = ((1, "s"), (1e-3, "ms"), (1e-6, "µs"), (0, "ns"))
    size, name = next(unit for unit in units if seconds >= unit[0])
    return f"{seconds / (size or 1e-9):.3g} {name}"
