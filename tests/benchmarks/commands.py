"""Whole commands, from the start of the process to its end."""

import subprocess
import sys

from tests.benchmarks.support import FILES, ROOT, duration, input_file, side_by_side


def report(arguments):
    folder = arguments.inputs
    yield "Command", "fit -o", "predict -o", "render -o .png"
    for title, recipe in FILES.items():
        path, model = input_file(folder, *recipe), folder / "model.json"
        lines = (
            ["fit", path, "-o", model],
            ["predict", model, path, "-o", folder / "predicted.csv"],
            ["render", path, "-o", folder / "panels.png"],
        )
        yield title, *(duration(_seconds(words)) for words in lines)


def _seconds(words):
    command = [sys.executable, ROOT / "main.py", *words]
    return side_by_side(lambda: subprocess.run(command, check=True, capture_output=True), rounds=1)[
        0
    ]
