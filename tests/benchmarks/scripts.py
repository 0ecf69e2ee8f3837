"""Whole commands beside the scripts that a user in a hurry would write with polars."""

import subprocess
import sys

from tests.benchmarks.support import ROOT, duration, input_file, side_by_side

FIT = """
import json, sys
import numpy as np, polars as pl
A = pl.read_csv(sys.argv[1]).to_numpy()
X, y = np.column_stack([np.ones(len(A)), A[:, :-1]]), A[:, -1]
with open(sys.argv[2], "w") as file:
    json.dump(np.linalg.solve(X.T @ X, X.T @ y).tolist(), file)
"""
PREDICT = """
import json, sys
import polars as pl
with open(sys.argv[1]) as file:
    constant, *weights = json.load(file)
frame = pl.read_csv(sys.argv[2])
terms = [pl.nth(j) * weight for j, weight in enumerate(weights)]
frame.with_columns(prediction=constant + pl.sum_horizontal(terms)).write_csv(sys.argv[3])
"""


def report(arguments):
    folder = arguments.inputs
    clean, untidy = (input_file(folder, kind, 10**6) for kind in ("clean", "untidy"))
    small, out = input_file(folder, "clean", 1000), folder / "predicted.csv"
    model, other, theta = (folder / f"{name}.json" for name in ("model", "other", "theta"))
    app = ROOT / "main.py"
    fit, fit_untidy = [app, "fit", clean, "-o", model], [app, "fit", untidy, "-o", other]
    predict = [app, "predict", model, clean, "-o", out]
    contests = [
        ("`fit`, 1,000 × 14", [app, "fit", small], "polars and NumPy", ["-c", FIT, small, theta]),
        ("File to model, 1,000,000 × 14", fit, "polars and NumPy", ["-c", FIT, clean, theta]),
        ("The same, untidy", fit_untidy, "ours, clean", fit),
        ("`predict` to a CSV", predict, "polars, no intervals", ["-c", PREDICT, theta, clean, out]),
        ("The same, untidy", [app, "predict", other, untidy, "-o", out], "ours, clean", predict),
    ]
    yield "Whole process", "Thetascope", "Peer", "", "Times as long"
    for title, our_words, peer, their_words in contests:
        ours, theirs = side_by_side(_process(our_words), _process(their_words), rounds=3)
        yield title, duration(ours), peer, duration(theirs), f"{ours / theirs:.1f}"


def _process(words):
    return lambda: subprocess.run([sys.executable, *words], check=True, capture_output=True)
