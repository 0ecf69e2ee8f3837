"""The commands' arguments, and the setup that they describe."""

import re
from argparse import Action, ArgumentParser, Namespace, RawDescriptionHelpFormatter
from collections.abc import Sequence
from dataclasses import fields, replace
from pathlib import Path
from typing import Any, NoReturn, get_args

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.check.log_file import read_log
from engine.check.request import CheckRequest
from engine.commands.data_options import add_data_options, open_data
from engine.commands.options import (
    add_reader_options,
    add_settings_options,
    picture_size,
    whole_number,
)
from engine.data.read_options import ReadOptions, missing_codes_of
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES
from engine.setups.setup import Setup
from engine.setups.views import PanelName, ViewName

_OVERVIEW = """\
Watch gradient descent fit a linear regression. With no command, opens the window.

commands, each with its own --help:
  thetascope fit FILE [options] [--json] [-o PATH]...   fit with no display
  thetascope predict MODEL FILE [-o PATH]               add a prediction to each row
  thetascope check FILE [options] --theta=A,B,…         name the mistake in your own code
  thetascope render FILE [options] [--step K] -o PATH   draw the panels"""


class _Parser(ArgumentParser):
    def __init__(self, command: str, description: str) -> None:
        super().__init__(
            prog="thetascope" if command == "window" else f"thetascope {command}",
            description=description,
            formatter_class=RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        self.set_defaults(command=command)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}. See “{self.prog} --help”.")


class _Version(Action):
    """Looks the version up only when asked, as that slows every start."""

    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib import metadata

        found = next(iter(metadata.distributions(name="thetascope")), None)
        print("thetascope", found.version if found else "(not installed)")
        parser.exit()


def parse_arguments(words: Sequence[str]) -> Namespace:
    """`command` in the result is window, fit, predict, check or render."""
    parsers = {
        "fit": _fit_parser,
        "predict": _predict_parser,
        "check": _check_parser,
        "render": _render_parser,
    }
    if words and words[0] in parsers:
        return parsers[words[0]]().parse_args(_with_negatives_joined(words[1:]))
    return _window_parser().parse_args(_with_negatives_joined(words))


def read_options(arguments: Namespace) -> ReadOptions:
    given = _given(arguments, ReadOptions)
    given["types"] = dict(given.get("types", ()))
    if "missing_codes" in given:
        given["missing_codes"] = missing_codes_of(given["missing_codes"])
    return ReadOptions(**given)


def settings_from(arguments: Namespace, base: Settings) -> Settings:
    """`base`, with whatever the options say instead."""
    given = _given(arguments, Settings)
    if "features" in given:
        given["features"] = tuple(given["features"])
    return replace(base, **given)


def load_setup(arguments: Namespace, progress: Progress = unwatched) -> Setup:
    """From FILE or --sample (the first sample if neither is given), with the options applied."""
    settings_from(arguments, Settings())  # a bad option is refused before a long read
    setup = open_data(arguments, read_options(arguments), progress)
    stage = setup.stage
    if "theta" in arguments and (request := _check_request(arguments)).is_asked:
        stage = replace(stage, check=request, views=replace(stage.views, view="check"))
    return replace(setup, stage=replace(stage, settings=settings_from(arguments, stage.settings)))


def _check_request(arguments: Namespace) -> CheckRequest:
    if (arguments.prediction is None) != (arguments.at is None):
        raise InputError("--prediction and --at go together: the number, and its inputs.")
    return CheckRequest(
        output=arguments.theta or "",
        cost=";".join(arguments.cost or ()),
        prediction=arguments.prediction or "",
        at=arguments.at or "",
        log=read_log(arguments.log) if arguments.log else "",
        log_name=arguments.log.name if arguments.log else "",
        mistake=getattr(arguments, "mistake", None) or "",
    )


def _given(arguments: Namespace, kind: type[ReadOptions] | type[Settings]) -> dict[str, Any]:
    return {f.name: getattr(arguments, f.name) for f in fields(kind) if f.name in arguments}


def _with_negatives_joined(words: Sequence[str]) -> list[str]:
    """argparse takes the -1,2 of `--start -1,2` for an option, but accepts `--start=-1,2`."""
    joined: list[str] = []
    for word in words:
        if joined and re.fullmatch(r"--[\w-]+", joined[-1]) and re.match(r"-\.?\d", word):
            joined[-1] += f"={word}"
        else:
            joined.append(word)
    return joined


def _run_parser(command: str, description: str, file_help: str) -> _Parser:
    parser = _Parser(command, description)
    parser.usage = f"%(prog)s {'[FILE]' if command == 'window' else 'FILE'} [options]"
    data = parser.add_mutually_exclusive_group(required=command != "window")
    data.add_argument("file", nargs="?", type=Path, metavar="FILE", help=file_help)
    data.add_argument(
        "--sample", choices=SAMPLES, metavar="KEY", help=f"in place of FILE: {', '.join(SAMPLES)}"
    )
    if command != "window":
        parser.add_argument("--page", type=whole_number, metavar="N", help="of a lesson, from 1")
    add_settings_options(parser)
    add_reader_options(parser)
    add_data_options(parser)
    return parser


def _add_outputs(parser: ArgumentParser, about: str, required: bool) -> None:
    parser.add_argument(
        "-o",
        "--output",
        action="append",
        default=[],
        required=required,
        type=Path,
        metavar="PATH",
        help=f"{about}; may be repeated",
    )


def _add_printed_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("what the code printed").add_argument
    add("--theta", metavar="A,B,…", help="θ at the end; in quotes, as NumPy or MATLAB printed it")
    add("--cost", action="append", metavar="[STEP:]J", help="may be repeated")
    add("--prediction", metavar="P", help="needs --at")
    add("--at", metavar="X1,X2,…", help="the prediction's inputs, in the file's units")
    add("--log", type=Path, metavar="CSV", help="a table of step, J and θ, or of some of them")


def _window_parser() -> _Parser:
    parser = _run_parser("window", _OVERVIEW, "a table, a model or a setup")
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    return parser


def _fit_parser() -> _Parser:
    from engine.exports.formats import MODEL_FORMATS

    parser = _run_parser("fit", "Fit a model and print a report.", "a table or a setup")
    _add_outputs(parser, f"export the model as {', '.join(MODEL_FORMATS)}", required=False)
    parser.add_argument("--exact", action="store_true", help="export the exact fit, not the run")
    parser.add_argument("--history", type=Path, metavar="PATH", help="write step, J and θ as CSV")
    parser.add_argument("--json", action="store_true", help="print the report as one JSON object")
    return parser


def _predict_parser() -> _Parser:
    parser = _Parser("predict", "Write FILE's rows as CSV, plus a column “prediction”.")
    parser.usage = "%(prog)s MODEL FILE [options]"
    parser.add_argument("model", type=Path, metavar="MODEL", help="a .json file from fit -o")
    parser.add_argument("file", type=Path, metavar="FILE", help="a table with the model's inputs")
    parser.add_argument(
        "-o", "--output", type=Path, metavar="PATH", help="a CSV file (default: standard output)"
    )
    add_reader_options(parser)
    return parser


def _check_parser() -> _Parser:
    about = (
        "Name the mistake in your own gradient descent from the numbers that it printed.\n"
        "The options of fit say what it was meant to run. Give every digit that it printed."
    )
    parser = _run_parser("check", about, "the table that the code read, or a setup")
    _add_printed_options(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as one JSON object")
    return parser


def _render_parser() -> _Parser:
    parser = _run_parser("render", "Draw the panels with no display.", "a table or a setup")
    _add_outputs(
        parser,
        "the panels as .png, .svg or .pdf, the run as .gif, or a report as .html",
        required=True,
    )
    add = parser.add_argument
    add("--step", type=_step, metavar="K", help="the step to draw (default: the last)")
    add("--view", choices=get_args(ViewName), help="draw this view's panels (default: descent)")
    add("--panel", choices=get_args(PanelName), help="draw only this one")
    add("--size", type=picture_size, metavar="WxH", help="in pixels")
    add("--theme", choices=("light", "dark"), default="light")
    _add_printed_options(parser)
    add("--mistake", metavar="KEY", help="draw what this mistake does; check --json names keys")
    return parser


def _step(text: str) -> int:
    if (step := whole_number(text)) < 0:
        raise InputError(f"--step counts from 0, so it cannot be {step}.")
    return step
