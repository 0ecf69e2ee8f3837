"""The options that stand for fields of ReadOptions and Settings, each under its field's name."""

import re
from argparse import (
    SUPPRESS,
    Action,
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
)
from collections.abc import Callable, Iterable
from typing import Any, get_args

from engine.base.numbers import typed
from engine.data.read_options import ColumnType, DateOrder
from engine.settings.row_list import parse_rows
from engine.settings.scalings import SCALINGS
from engine.settings.settings import SOLVERS
from engine.settings.updates import UPDATES

AUTO = "auto"  # hands a choice back to its default, over a setup or an earlier option
_TWO_MODELS = "--formula names the target and the features, so leave out --target and --feature"


class _TargetOrFeature(Action):
    def __call__(self, parser: ArgumentParser, given: Namespace, name: Any, _: Any = None) -> None:
        if getattr(given, "formula", None) is not None:
            parser.error(_TWO_MODELS)
        given.formula = None  # they replace a setup's formula too
        if self.dest == "target":
            given.target = name
        else:
            given.features = [*getattr(given, "features", ()), name]


class _Formula(Action):
    def __call__(self, parser: ArgumentParser, given: Namespace, text: Any, _: Any = None) -> None:
        if "target" in given or "features" in given:
            parser.error(_TWO_MODELS)
        given.formula = text


def add_reader_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reading the file", argument_default=SUPPRESS).add_argument
    add("--sheet", metavar="NAME", help="of a workbook (default: the first with data)")
    add("--range", dest="cell_range", metavar="A1:N419", help="the cells to read")
    add("--encoding", metavar="NAME", help="such as utf-8, cp1252 or gbk")
    add("--separator", metavar="C", help="one character, tab or space")
    add("--header-row", type=whole_number, metavar="N", help="its line, from 1; 0 for no header")
    add("--decimal", metavar="MARK", help="the decimal mark: . or ,")
    add("--date-order", choices=get_args(DateOrder), help="day first or month first")
    add(
        "--missing-code",
        dest="missing_codes",
        action="append",
        metavar="V",
        help="stands for a missing value; repeat for each; none keeps every number",
    )
    add(
        "--type",
        dest="types",
        action="append",
        type=_column_type,
        metavar="NAME=TYPE",
        help="number, category or date; repeat for each column",
    )


def add_settings_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("the model", argument_default=SUPPRESS).add_argument
    add(
        "--target",
        action=_TargetOrFeature,
        metavar="NAME",
        help="column to predict (default: the last numeric one)",
    )
    add(
        "--feature",
        dest="features",
        action=_TargetOrFeature,
        metavar="NAME",
        help="repeat for each (default: every other usable column)",
    )
    add("--formula", action=_Formula, metavar="F", help="as in R: 'log(y) ~ x * z + I(x^2)'")
    add("--missing", choices=("drop", "fill"), help="drop incomplete rows (default), or fill them")
    add("--exclude", type=_rows, metavar="ROWS", help="left out of the fit, as 5,9-12; or none")
    add(
        "--degree",
        type=_or_cv(whole_number),
        metavar="D",
        help="powers 1 to D of each number; or cv",
    )
    add("--intercept", action=BooleanOptionalAction, help="fit a constant (default: yes)")
    add(
        "--l1",
        type=_or_cv(_number),
        metavar="L",
        help="add (L/m)·Σ|θ| to the cost, the lasso; or cv",
    )
    add("--l2", type=_or_cv(_number), metavar="L", help="add (L/2m)·Σθ² to the cost, ridge; or cv")
    add("--holdout", type=_number, metavar="F", help="share of the rows kept out of the fit")

    add("--cv", type=_folds, metavar="K", help="cross-validate with K folds, or loo, or none")

    about = f"Give “{AUTO}” to undo a scaling, solver, update, α, decay or stop rule."
    add = parser.add_argument_group("descent", about, argument_default=SUPPRESS).add_argument
    add("--scaling", **_choice(SCALINGS, "zscore"))
    add("--scale-target", action=BooleanOptionalAction, help="the same scaling on the target")
    add("--solver", **_choice(SOLVERS, "batch, or normal where that cannot arrive"))
    add("--update", **_choice(UPDATES, "plain"))
    add("--alpha", type=_or_auto(_number), metavar="A", help="learning rate (default: automatic)")
    add("--decay", type=_or_auto(_number), metavar="T", help="use α·T/(T + t) at step t")
    add("--batch-size", type=whole_number, metavar="B", help="for minibatch (default: 64)")
    add("--steps", type=_or_auto(whole_number), metavar="N", help="stop after exactly N steps")
    add("--epochs", type=_or_auto(whole_number), metavar="N", help="stop after exactly N epochs")
    add("--tol", type=_or_auto(_number), metavar="E", help="stop at |ΔJ| < E")
    add("--start", type=_start, metavar="START", help="zeros (default), random, or θ as -1,2")
    add("--seed", type=whole_number, metavar="S", help="for every random choice (default: 0)")


def as_options(changes: dict[str, Any]) -> str:
    """Changes to the descent settings, as options to add to a command."""

    def word(value: Any) -> str:
        return AUTO if value is None else value if isinstance(value, str) else typed(value)

    return " ".join(f"--{key.replace('_', '-')} {word(value)}" for key, value in changes.items())


def whole_number(text: str) -> int:
    """Also in the form 1e6."""
    if not (value := _number(text)).is_integer():
        raise ArgumentTypeError(f"“{text}” is not a whole number")
    return int(value)


def picture_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{3,4})[x×](\d{3,4})", text.lower())
    if not found or not all(200 <= int(side) <= 8000 for side in found.groups()):
        raise ArgumentTypeError(f"“{text}” is not a size such as 1200x800, from 200 to 8000 a side")
    return int(found[1]), int(found[2])


def _number(text: str) -> float:
    try:
        return float(text.replace("−", "-"))
    except ValueError:
        raise ArgumentTypeError(f"“{text}” is not a number") from None


def _or_auto(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda text: None if text == AUTO else parse(text)


def _or_cv(parse: Callable[[str], Any]) -> Callable[[str], Any]:
    return lambda text: text if text == "cv" else parse(text)


def _folds(text: str) -> int | str | None:
    if text in ("none", AUTO):
        return None
    return text if text == "loo" else whole_number(text)


def _choice(names: Iterable[str], default: str) -> dict[str, Any]:
    listed = ", ".join(names)

    def check(text: str) -> str:
        if text not in names:
            raise ArgumentTypeError(f"“{text}” is not one of {listed}")
        return text

    return {"type": _or_auto(check), "metavar": "NAME", "help": f"{listed} (default: {default})"}


def _start(text: str) -> str | tuple[float, ...]:
    if text in ("zeros", "random"):
        return text
    try:
        return tuple(map(_number, text.split(",")))
    except ArgumentTypeError:
        raise ArgumentTypeError(f"“{text}” is not zeros, random or numbers as in -1,2") from None


def _rows(text: str) -> tuple[int, ...]:
    return () if text == "none" else parse_rows(text)


def _column_type(text: str) -> tuple[str, str]:
    name, _, kind = text.rpartition("=")
    if not name or kind not in get_args(ColumnType):
        raise ArgumentTypeError(f"“{text}” is not NAME=number, NAME=category or NAME=date")
    return name, kind
