"""thetascope predict"""

import sys
from argparse import Namespace

from engine.base.saving import check_destination
from engine.commands.arguments import read_options
from engine.commands.console import complain, terminal_progress
from engine.exports.csv_text import check_csv_name
from engine.model.model_file import read_model
from engine.prediction.predicted_file import predict_file, predictions_csv, write_predictions


def predict_command(arguments: Namespace) -> int:
    protected = (arguments.model, arguments.file)
    if arguments.output:
        check_csv_name(arguments.output)
        check_destination(arguments.output, protected)
    model = read_model(arguments.model)
    with terminal_progress() as progress:
        predicted = predict_file(model, arguments.file, read_options(arguments), progress)
        if arguments.output:
            write_predictions(predicted, arguments.output, protected, progress)
    if not arguments.output:
        for piece in predictions_csv(predicted):
            # Data is UTF-8 whatever the console speaks, so that no cell is altered on its way.
            sys.stdout.buffer.write(piece.encode("utf-8", "replace"))
    found = predicted.predictions
    if found.empty:
        complain(f"No prediction in {found.empty:,} of {len(found.values):,} rows: see the notes.")
    return 0
