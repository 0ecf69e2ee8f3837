"""Runs the chosen command, and turns whatever ends it into an exit status."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Sequence

from engine.base.errors import InputError
from engine.commands.arguments import parse_arguments
from engine.commands.console import complain, is_closed_pipe, prepare_streams

Command = Callable[[Namespace], int]

BAD_INPUT = 2
_INTERNAL_FAULT = 70
_CLOSED_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


def dispatch(words: Sequence[str], window: Command, render: Command) -> int:
    """The two commands that draw are passed in, since the engine knows no Qt."""
    prepare_streams()
    commands = {
        "window": window,
        "render": render,
        "fit": _fit,
        "predict": _predict,
        "check": _check,
    }
    try:
        arguments = parse_arguments(words)
        status = commands[arguments.command](arguments)
        sys.stdout.flush()
        return status
    except InputError as error:
        complain(str(error))
        return BAD_INPUT
    except MemoryError:
        complain("There is not enough memory for this. Use fewer rows or terms.")
        return BAD_INPUT
    except OSError as error:
        # Python flushes standard output again as it exits, and would report the same failure.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        if is_closed_pipe(error):
            return _CLOSED_PIPE
        complain(f"{error.filename or 'Output failed'}: {error.strerror or error}.")
        return BAD_INPUT
    except Exception as error:
        if os.environ.get("THETASCOPE_DEBUG"):
            raise
        complain(f"Internal error: {error!r}. Set THETASCOPE_DEBUG=1 to see where.")
        return _INTERNAL_FAULT


def _fit(arguments: Namespace) -> int:
    from engine.commands.fit import fit_command

    return fit_command(arguments)


def _predict(arguments: Namespace) -> int:
    from engine.commands.predict import predict_command

    return predict_command(arguments)


def _check(arguments: Namespace) -> int:
    from engine.commands.check import check_command

    return check_command(arguments)
