"""What a table and settings must be like to give a fit, and the words for when they are not."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence

import numpy as np

from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.table import Column, Table
from engine.problem.terms import Input, Term
from engine.settings.formula import MAX_DEGREE, Formula, Variable
from engine.settings.settings import Settings
from engine.settings.transforms import TRANSFORMS, transformed

_MAX_MAGNITUDE = 1e60  # the gradient's square must stay finite


def check_columns(table: Table, formula: Formula, left_out: dict[str, Phrase]) -> None:
    target = table.by_name[formula.target.column]
    if target.kind == "category":
        raise categories_as_target(target.name)
    if target.kind != "number":
        raise InputError(
            tr("The target must hold numbers, and “{name}” does not.", name=target.name)
        )
    if target.name in formula.columns:
        raise InputError(tr("“{name}” cannot be both target and feature.", name=target.name))
    if not formula.effects and table.rows > 1:
        raise _no_feature(left_out)
    variables = _variables(formula)
    categories = {variable.column for variable in variables if variable.as_category}
    for variable in variables:
        _check_use(variable, table.by_name[variable.column], variable.column in categories)


def categories_as_target(name: str) -> InputError:
    return InputError(
        tr(
            "The target must hold numbers, and “{name}” holds categories. Predicting a "
            "category is classification, which a line does badly.",
            name=name,
        )
    )


def _variables(formula: Formula) -> list[Variable]:
    return list(dict.fromkeys(variable for effect in formula.effects for variable in effect))


def _check_use(variable: Variable, column: Column, is_used_as_category: bool) -> None:
    if column.unclear:  # Without their order, the dates have no values yet.
        raise column.unclear.with_traceback(None)
    is_computed = variable.transform is not None or variable.power > 1
    if column.kind == "date":
        needs_numbers = variable.transform is not None or variable.as_category
    else:
        needs_numbers = is_computed and (column.kind == "category" or variable.as_category)
    if needs_numbers:
        raise InputError(
            tr(
                "{term} needs numbers, and “{name}” does not hold them.",
                term=variable.text(),
                name=column.name,
            )
        )
    if column.kind == "number" and is_used_as_category and not variable.as_category:
        raise InputError(
            tr("“{name}” cannot be both a number and a category in one model.", name=column.name)
        )


def check_rows(table: Table, count: int, columns: list[Column], settings: Settings) -> None:
    if count >= 2:
        return
    message = tr("A fit needs at least two rows, and has {count} to learn from.", count=count)
    if settings.holdout:
        message += " " + tr("Hold out fewer rows.")
    if settings.exclude:
        message += " " + tr("Exclude fewer rows.")
    if (emptiest := max(columns, key=lambda column: column.missing)).missing:
        message += " " + tr(
            "“{name}” is empty in {missing:,} of {rows:,} rows.",
            name=emptiest.name,
            missing=emptiest.missing,
            rows=table.rows,
        )
    raise InputError(message)


def check_ranges(table: Table, formula: Formula, row_sets: list[Ints | slice]) -> None:
    """Every value in use must be one that its transform accepts."""
    for variable in (formula.target, *_variables(formula)):
        if variable.transform is None:
            continue
        transform, column = TRANSFORMS[variable.transform], table.by_name[variable.column]
        in_use = np.zeros(table.rows, dtype=bool)
        for rows in row_sets:
            in_use[rows] = True
        refused = in_use & ~transform.accepts(column.values) & ~np.isnan(column.values)
        if refused.any():
            first = int(refused.argmax())
            raise InputError(
                tr(
                    "{term} needs {requirement}, but “{name}” is {value} in row {row:,}. "
                    "Rows like that: {count:,}. Exclude them, or use another transform.",
                    term=variable.text(),
                    requirement=transform.requirement,
                    name=column.name,
                    value=column.show(column.values[first]),
                    row=first + 1,
                    count=np.count_nonzero(refused),
                )
            )


def check_inputs(
    formula: Formula, inputs: Mapping[str, Input], target: Column, training_rows: Ints | slice
) -> None:
    values = transformed(formula.target.transform, target.values[training_rows])
    low, high = float(values.min()), float(values.max())
    if low == high:
        raise InputError(
            tr(
                "The target “{name}” is constant, so there is nothing to predict. "
                "Choose another target.",
                name=target.name,
            )
        )
    _check_magnitude(target.name, low, high, 1)
    for source in inputs.values():
        if source.kind == "category" and not source.levels:
            raise InputError(tr("“{name}” is empty in every training row.", name=source.name))


def check_magnitudes(terms: list[Term], inputs: Mapping[str, Input]) -> None:
    for term in reversed(terms):  # the highest powers first
        numeric = [factor for factor in term.factors if factor.level is None]
        degree = sum(factor.power for factor in numeric)
        if degree > MAX_DEGREE:
            raise InputError(tr("A power is a whole number from 1 to {most}.", most=MAX_DEGREE))
        for factor in numeric:
            source = inputs[factor.column]
            known = np.array(
                [source.low, source.high, source.typical if source.fills else source.low]
            )
            sizes = transformed(factor.transform, known)
            _check_magnitude(source.name, float(sizes.min()), float(sizes.max()), degree)


def _check_magnitude(name: str, low: float, high: float, degree: int) -> None:
    most = _MAX_MAGNITUDE ** (1 / degree)
    if math.isnan(low) or max(-low, high) > most or 0 < high - low < 1 / most:
        raise InputError(
            tr(
                "At degree {degree} the values of “{name}” must lie within ±{most:.0e} and span at "
                "least {least:.0e}. Change its unit or lower the degree.",
                name=name,
                degree=degree,
                most=most,
                least=1 / most,
            )
        )


def check_terms(terms: Sequence[Term], left_out: dict[str, Phrase]) -> None:
    if not terms:
        raise _no_feature(left_out)
    names = Counter(term.name for term in terms)
    if (name := max(names, key=names.__getitem__)) and names[name] > 1:
        raise InputError(
            tr("Two terms would both be called “{name}”. Rename or untick one.", name=name)
        )


def _no_feature(left_out: dict[str, Phrase]) -> InputError:
    message = tr("There is no feature to predict from. Choose at least one.")
    if left_out:
        reasons = "; ".join(f"{name} ({why})" for name, why in list(left_out.items())[:5])
        message += " " + tr("Left out: {reasons}.", reasons=reasons)
    return InputError(message)
