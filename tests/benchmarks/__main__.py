"""Times Thetascope and its peers side by side, and prints Markdown. See docs/performance.md."""

import os
import platform
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks import choosing, commands, peers, scripts, window

PARTS = {
    "peers": peers.report,
    "choosing": choosing.report,
    "frames": window.frames_report,
    "dragging": window.dragging_report,
    "items": window.items_report,
    "waits": window.waits_report,
    "modelling": window.modelling_report,
    "checking": window.checking_report,
    "memory": window.memory_report,
    "commands": commands.report,
    "scripts": scripts.report,
}

parser = ArgumentParser(prog="python -m tests.benchmarks", description=__doc__)
parser.add_argument("--only", choices=PARTS, action="append")
parser.add_argument("--orange", nargs=2, metavar=("PYTHON", "SCRIPT"), help="Orange's own timer")
parser.add_argument("--inputs", type=Path, help="keep the generated files here, for the next run")
arguments = parser.parse_args()

print(f"{platform.machine()}, {os.cpu_count()} cores, Python {platform.python_version()}")
with TemporaryDirectory() as scratch:
    arguments.inputs = arguments.inputs or Path(scratch)
    arguments.inputs.mkdir(exist_ok=True)
    for part in arguments.only or PARTS:
        rows = PARTS[part](arguments)
        headings = next(rows)
        print("\n| " + " | ".join(headings) + " |\n|" + "---|" * len(headings))
        for row in rows:
            print("| " + " | ".join(row) + " |", flush=True)
