"""Which columns of a table a fit uses."""

import re
from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.reasons import CONSTANT, MOSTLY_EMPTY
from engine.data.table import Column, Table
from engine.settings.formula import Formula, Variable
from engine.settings.formula_parser import parse_formula
from engine.settings.settings import Settings

_COUNTING_NAME = re.compile(r"(?i)id|index|year|month|week|day|jahr|année|año|ano|年份?")
_UNIT = r"(?:[ _.]?[(\[（].*|[ _.](?:usd|eur|gbp|k))?"
# The surest names come first: beside “sales”, a “price” is a feature.
_TARGET_NAMES = [
    re.compile(rf"(?i)(?:{names}){_UNIT}")
    for names in (
        "y|target|label|response|outcome|目标值?|因变量",
        "sales|revenue|profit|charges|salary|wage|rent|medv|mpg|msrp|销量|销售额|工资|月租",
        "(?:(?:sale|selling|house|home)[ _.]?)?price|preis|prix|precio|房价|价格|售价",
    )
]


def target_of(table: Table, settings: Settings) -> Column:
    if settings.formula is not None:
        return table.by_name[formula_of(table, settings).target.column]
    if settings.target is not None:
        return table.column(settings.target)
    numeric = [column for column in table.columns if column.kind == "number"]
    if not numeric:
        raise InputError(tr("“{name}” has no column of numbers to predict.", name=table.name))
    usable = [column for column in numeric if column.unticked_because is None]
    if sum(column.unticked_because is None for column in table.columns) < 2:
        # No other choice would leave a feature, so a constant target is refused by its own name.
        usable = [column for column in numeric if column.unticked_because in (None, CONSTANT)]
    measured = (column for column in reversed(usable) if not _only_counts(column))
    return next(measured, (usable or numeric)[-1])


def likelier_target(table: Table, settings: Settings) -> Column | None:
    """Where none was chosen: a column whose name, unlike the default's, says it is a target."""
    if settings.target is not None or settings.formula is not None:
        return None
    usable = [c for c in table.columns if c.kind == "number" and c.unticked_because is None]
    for pattern in _TARGET_NAMES:
        if named := [column for column in usable if pattern.fullmatch(column.name)]:
            default = target_of(table, settings)
            is_as_likely = any(each.fullmatch(default.name) for each in _TARGET_NAMES)
            return None if is_as_likely else named[-1]
    return None


def _only_counts(column: Column) -> bool:
    """A year that goes up by one in each row may be a feature, but nobody predicts it."""
    if not _COUNTING_NAME.fullmatch(column.name):
        return False
    return len(column.values) > 2 and bool(np.all(np.diff(column.values[:1000]) == 1))


def formula_of(table: Table, settings: Settings) -> Formula:
    """The model that the settings describe, whether by a formula or by a target and features."""
    if settings.formula is not None:
        formula = parse_formula(
            settings.formula,
            lambda name: table.column(name).name,
            lambda target: default_features(table, target, settings),
        )
        return replace(formula, intercept=formula.intercept and settings.intercept)
    target = target_of(table, settings).name
    if settings.features is None:
        names = default_features(table, target, settings)
    else:
        names = list(dict.fromkeys(table.column(name).name for name in settings.features))
    effects = tuple((Variable(name),) for name in names)
    return Formula(Variable(target), effects, settings.intercept)


def default_features(table: Table, target: str, settings: Settings) -> list[str]:
    """Every other usable column."""
    return [c.name for c in table.columns if c.name != target and _is_usable(c, settings)]


def _is_usable(column: Column, settings: Settings) -> bool:
    fills = settings.missing == "fill"
    if (
        column.unticked_because is CONSTANT
    ):  # it can stand in for an intercept, or its gaps can vary
        return not settings.intercept or (fills and column.missing > 0)
    return column.unticked_because is None or (fills and column.unticked_because is MOSTLY_EMPTY)


def correlation(
    feature: Column, target: Column, excluded: tuple[int, ...], most_rows: int = 20_000
) -> float:
    """Pearson's r over evenly spread rows; NaN where it has no meaning."""
    stride = max(1, -(-len(feature.values) // most_rows))
    x, y = feature.values[::stride], target.values[::stride]
    present = ~(np.isnan(x) | np.isnan(y))
    if excluded:
        present &= ~np.isin(np.arange(len(x)) * stride, excluded)
    if feature.unclear or len(feature.levels) > 2 or np.count_nonzero(present) < 2:
        return np.nan
    with np.errstate(all="ignore"):
        return float(np.corrcoef(x[present], y[present])[0, 1])
