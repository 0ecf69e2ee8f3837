"""thetascope fit"""

import json
import os
from argparse import Namespace
from pathlib import Path

from engine.advice.advice import advise
from engine.base.errors import InputError
from engine.base.saving import check_destination
from engine.commands.arguments import load_setup
from engine.commands.console import complain, sure_to_interrupt, terminal_progress
from engine.commands.report import json_report
from engine.commands.text_report import cure_lines, text_report
from engine.descent.descent import fit
from engine.exports.csv_text import check_csv_name
from engine.exports.formats import export_model, format_for
from engine.exports.history import export_history
from engine.model.model import model_of

NO_MODEL = 1


def fit_command(arguments: Namespace) -> int:
    written = [*arguments.output, *filter(None, [arguments.history])]
    protected = list(filter(None, [arguments.file]))
    for path in arguments.output:
        format_for(path)
    if arguments.history:
        check_csv_name(arguments.history)
    _check_destinations(written, protected)
    with sure_to_interrupt(), terminal_progress() as progress:
        setup = load_setup(arguments, progress)
        protected += setup.data.paths
        _check_destinations(written, protected)
        run = fit(setup.data.table, setup.stage.settings, progress)
        advice = advise(run)
        has_model = arguments.exact or not run.failed
        if has_model and arguments.output:
            model = model_of(run, exact=arguments.exact, progress=progress)
            for path in arguments.output:
                export_model(model, path, protected)
        if has_model and arguments.history:
            export_history(run, arguments.history, protected, progress)
        report = json_report(setup.data, run, advice, progress)
    if arguments.json:
        print(json.dumps(report, indent=2, allow_nan=False))
    else:
        print(text_report(run, advice, report, written if has_model else []))
    if has_model:
        return 0
    unwritten = ["No file was written; --exact exports the exact fit"] if written else []
    complain(". ".join([advice.headline, *cure_lines(advice), *unwritten]) + ".")
    return NO_MODEL


def _check_destinations(paths: list[Path], protected: list[Path]) -> None:
    """Before the work, so that a slip costs no time and leaves no half of the files."""
    if len(set(map(os.path.realpath, paths))) < len(paths):
        raise InputError("Two outputs have the same name, so one would overwrite the other.")
    for path in paths:
        check_destination(path, protected)
