"""The options that choose the data: a file or a sample, and how a sample is varied."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from dataclasses import fields, replace
from pathlib import Path
from typing import Any

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.commands.options import whole_number
from engine.data.read_options import ReadOptions
from engine.setups.carrying import carry_setup
from engine.setups.file_kinds import kind_of
from engine.setups.generators import Recipe
from engine.setups.samples import SAMPLES
from engine.setups.setup import Setup, Stage
from engine.setups.source import ChangedFileError, MovedFileError, load_data, sample_data


def add_data_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--data", type=Path, metavar="FILE", help="run a setup's analysis on this table instead"
    )
    add = parser.add_argument_group("generated samples", argument_default=SUPPRESS).add_argument
    add("--rows", type=whole_number, metavar="N", help="how many to generate")
    add("--noise", type=float, metavar="SD", help="in the target's units")
    add("--outliers", type=float, metavar="F", help="their share of the rows")
    add("--correlation", type=float, metavar="R", help="between the features, from 0 to 0.999")
    add("--draw", type=whole_number, metavar="N", help="other random numbers (default: 1)")
    add("--set", type=whole_number, metavar="N", help="of the sample anscombe, from 1 to 4")


def open_data(arguments: Namespace, options: ReadOptions, progress: Progress) -> Setup:
    """FILE or --sample (the first sample if neither is given), at --page if that is given."""
    check_data_options(arguments)
    setup = _open(arguments, options, progress)
    if (page := getattr(arguments, "page", None)) is not None:
        if not 1 <= page <= len(setup.pages):
            raise InputError(f"There is no page {page} among the {len(setup.pages)} here.")
        setup = setup.at_page(page - 1)
    return vary_sample(arguments, setup)


def check_data_options(arguments: Namespace) -> None:
    kind = kind_of(arguments.file) if arguments.file else None
    if arguments.data is not None and kind != "setup":
        raise InputError("--data takes the place of a setup's data, so FILE must be a setup.")
    if _recipe_changes(arguments) and kind not in (None, "setup"):
        raise _not_generated(arguments)


def vary_sample(arguments: Namespace, setup: Setup) -> Setup:
    if not (changes := _recipe_changes(arguments)):
        return setup
    data = setup.data
    if not isinstance(data.origin, str):
        raise _not_generated(arguments)
    return carry_setup(setup, sample_data(data.origin, replace(data.recipe, **changes)))


def _open(arguments: Namespace, options: ReadOptions, progress: Progress) -> Setup:
    path = arguments.file
    kind = kind_of(path) if path else None
    if kind == "model":
        raise InputError(
            f"“{path}” is a model and holds no rows. Use it with “thetascope predict”."
        )
    if kind == "table":
        return Setup(load_data(path, options, progress))
    if options != ReadOptions():
        raise InputError(tr("Options for reading a file do not apply to a setup or a sample."))
    if kind == "setup":
        from engine.setups.setup_file import read_setup

        try:
            return read_setup(path, progress, arguments.data)
        except (ChangedFileError, MovedFileError) as error:
            raise InputError(
                f"{error} --data FILE runs the same analysis on today's file."
            ) from None
    key = arguments.sample or next(iter(SAMPLES))
    return Setup(load_data(key), Stage(SAMPLES[key].settings))


def _recipe_changes(arguments: Namespace) -> dict[str, Any]:
    return {f.name: getattr(arguments, f.name) for f in fields(Recipe) if f.name in arguments}


def _not_generated(arguments: Namespace) -> InputError:
    return InputError(f"--{min(_recipe_changes(arguments))} applies only to a generated sample.")
