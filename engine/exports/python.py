"""The model as a Python module that needs only the standard library."""

from engine.model.model import Model

# Names reach the module only through repr(), never through a comment or a docstring.
_MODULE = '''\
"""A linear model in the units of its data.

{provenance}
"""

import math
from datetime import datetime, timedelta

TARGET = {target!r}
STEP = {step}
VERDICT = {verdict!r}

CONSTANT = {constant!r}
# column: [(weight, centre, power), ...], each of which adds weight * (value - centre) ** power
POWERS = {powers}
# column: {{level: what it adds}}
CATEGORIES = {categories}
# The value of each of these columns is the days since 1970-01-01.
DATES = {dates!r}


def predict(row):
    """The prediction for a mapping from column name to value.

    A date is a date, a datetime or ISO text. A missing value or an unseen category raises
    ValueError.
    """
    row = {{_tidy(name): value for name, value in row.items()}} | dict(row)
    parts = [CONSTANT]
    for column, terms in POWERS.items():
        value = _number(row, column)
        parts += [weight * (value - centre) ** power for weight, centre, power in terms]
    for column, levels in CATEGORIES.items():
        parts.append(levels[_level(row, column)])
    return math.fsum(parts)


def _tidy(text):
    """Line breaks and runs of blanks were read as one blank."""
    return " ".join(str(text).split())


def _value(row, column):
    value = row[column] if column in row else None
    if value is None or value != value or value == "":
        raise ValueError(f"{{column!r}} is missing")
    return value


def _number(row, column):
    value = _value(row, column)
    if column in DATES:
        moment = datetime.fromisoformat(str(value).strip())
        moment = moment.replace(tzinfo=None) - (moment.utcoffset() or timedelta())
        return (moment - datetime(1970, 1, 1)) / timedelta(days=1)
    if not math.isfinite(float(value)):
        raise ValueError(f"{{column!r}} is not a finite number")
    return float(value)


def _level(row, column):
    value = _value(row, column)
    level = f"{{value:.15g}}" if isinstance(value, float) else str(value)
    for spelling in (str(value), _tidy(level)):
        if spelling in CATEGORIES[column]:
            return spelling
    raise ValueError(f"{{column!r}} has no category {{level!r}} in the training data")
'''


def python_module(model: Model) -> bytes:
    equation = model.equation
    powers, categories = {}, {}
    for source, terms in equation.by_input.items():
        if source.kind == "category":
            categories[source.name] = _block("{}", [f"{t.level!r}: {w!r}" for t, w in terms], 1)
        else:
            powers[source.name] = _block("[]", [repr((w, t.centre, t.power)) for t, w in terms], 1)
    return _MODULE.format(
        provenance=model.provenance,
        target=equation.target,
        step=model.step,
        verdict=model.verdict,
        constant=equation.constant or 0.0,
        powers=_mapping(powers),
        categories=_mapping(categories),
        dates=[source.name for source in equation.inputs if source.kind == "date"],
    ).encode()


def _mapping(entries: dict[str, str]) -> str:
    return _block("{}", [f"{name!r}: {entry}" for name, entry in entries.items()], 0)


def _block(brackets: str, items: list[str], depth: int) -> str:
    if len(items) <= depth:
        return brackets[0] + "".join(items) + brackets[1]
    indent = "    " * depth
    lines = "".join(f"{indent}    {item},\n" for item in items)
    return f"{brackets[0]}\n{lines}{indent}{brackets[1]}"
