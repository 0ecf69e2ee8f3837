"""The model as a Python module that needs only the standard library."""

import inspect
import re

from engine.data import levels
from engine.exports.expressions import Language, minus_centre
from engine.model.model import Model
from engine.problem.terms import GAP, Input
from engine.reading.missing import MISSING_MARKERS

# Names reach the module only through repr(), never through a comment or a docstring.
_MODULE = '''\
"""A linear model in the units of its data.

{provenance}
{figures}
"""

import math
import re
import unicodedata
from datetime import datetime, timedelta

TARGET = {target!r}
STEP = {step}
VERDICT = {verdict!r}

# For each column: its kind; the levels that it may have, and those among them whose case matters;
# the unit and decimal mark of its text; the numbers that mean “missing”; what stands in for a
# missing value or a new level, if anything; and whether a gap has a weight of its own.
INPUTS = {{
{inputs}
}}
MISSING = {missing!r}


def predict(row):
    """The prediction for a mapping from column name to value, or a list of them for a DataFrame.

    A date is a date, a datetime or ISO text. A missing value or an unseen category raises
    ValueError, unless the model was fitted to fill them.
    """
    if hasattr(row, "columns"):
        names = list(row.columns)
        return [predict(dict(zip(names, values))) for values in zip(*(row[n] for n in names))]
    row = {{tidy(str(name)): value for name, value in row.items()}} | dict(row)
    x, is_missing = {{}}, {{}}
    for column, about in INPUTS.items():
        if column not in row:
            raise ValueError(f"{{column!r}} is missing")
        x[column], is_missing[column] = _read(row[column], column, about)
    fitted = math.fsum([
{products}
    ])
    return {result}


def _read(value, column, about):
    """The value as the formula uses it, and whether it was missing."""
    text = "" if value is None else str(value)
    if about["kind"] == "category" and (level := _level(text, about)) is not None:
        return level, False
    markers = MISSING if about["kind"] == "category" else [*MISSING, "none"]
    is_missing = text.strip().lower() in markers
    if about["kind"] == "number" and not is_missing:
        number = _number(value, column, about)
        is_missing = number in about["missing_codes"]
    if is_missing:
        if about["fill"] is None:
            raise ValueError(f"{{column!r}} is missing")
        return (None if about["has_gaps"] and about["levels"] else about["fill"]), True
    if about["kind"] == "date":
        moment = datetime.fromisoformat(text.strip())
        moment = moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
        return (moment - datetime(1970, 1, 1)) / timedelta(days=1), False
    if about["kind"] == "number" and (not about["levels"] or number in about["levels"]):
        return number, False
    if about["fill"] is None:
        raise ValueError(f"{{column!r}} has no category {{text!r}} in the training data")
    return about["fill"], False


def _number(value, column, about):
    """Text is read as the training file wrote it."""
    divisor = 1
    if isinstance(value, str):
        if about["unit"] == "%" and "%" in value:
            divisor = 100
        thousands = "[. ]" if about["decimal"] == "," else "[, ]"
        value = tidy(value.replace(about["unit"], "")).replace("\u2212", "-")
        whole = value.partition(about["decimal"])[0]
        if re.fullmatch("[+-]?[1-9][0-9]{{0,2}}(" + thousands + "[0-9]{{3}})+", whole):
            value = re.sub(thousands, "", value)
        value = value.replace(about["decimal"], ".")
    if not math.isfinite(float(value)):
        raise ValueError(f"{{column!r}} is not a finite number")
    return float(value) / divisor


def _level(text, about):
    if text in about["levels"]:
        return text
    text = unicodedata.normalize("NFKC", level_text(text))
    for level in about["codes"]:
        if unicodedata.normalize("NFKC", level) == text:
            return level
    for level in about["levels"]:
        if level not in about["codes"] and folded(level) == folded(text):
            return level
    return None


{spelling}'''


def _indicator(source: Input, level: str) -> str:
    if level == GAP:
        return f"is_missing[{source.name!r}]"
    return f"(x[{source.name!r}] == {_level_value(source, level)!r})"


_PYTHON = Language(
    value=lambda source: f"x[{source.name!r}]",
    indicator=_indicator,
    function=lambda function: function.python,
    times=" * ",
    power="{base} ** {power}",
    centred=minus_centre,
)


def python_module(model: Model) -> bytes:
    equation = model.equation
    products = [repr(equation.constant or 0.0), *_PYTHON.products(equation)]
    spelling = (levels.tidy, levels.level_text, levels.folded)
    return _MODULE.format(
        provenance=model.provenance,
        figures=model.figures,
        target=equation.target,
        step=model.step,
        verdict=model.verdict,
        inputs="\n".join(f"    {each.name!r}: {_about(each)!r}," for each in equation.inputs),
        missing=sorted(MISSING_MARKERS),
        products="\n".join(f"        {product}," for product in products),
        result=_PYTHON.in_target_units("fitted", equation),
        spelling="\n\n".join(map(inspect.getsource, spelling)),
    ).encode()


def _about(source: Input) -> dict[str, object]:
    is_text = source.kind == "category"
    typical = source.typical_level if is_text else source.typical
    return {
        "kind": source.kind,
        "levels": [_level_value(source, level) for level in source.levels],
        "codes": [level for level in source.levels if is_text and levels.keeps_case(level)],
        "unit": source.notation.unit or "",
        "decimal": source.notation.decimal or ".",
        "missing_codes": _numbers_among(source.notation.missing_codes),
        "fill": typical if source.fills else None,
        "has_gaps": source.has_gaps,
    }


def _numbers_among(codes: tuple[str, ...]) -> list[float]:
    return [float(code) for code in codes if re.fullmatch(r"-?[0-9]+(\.[0-9]+)?", code)]


def _level_value(source: Input, level: str) -> str | float:
    return level if source.kind == "category" else float(level)
