"""What a table and settings must be like to give a fit, and the words for when they are not."""

from collections import Counter

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.table import Column, Table
from engine.problem.terms import Input, Term

_MAX_MAGNITUDE = 1e60  # the gradient's square must stay finite


def check_columns(target: Column, features: list[Column], left_out: dict[str, Phrase]) -> None:
    if target.kind != "number":
        raise InputError(
            tr("The target must hold numbers, and “{name}” does not.", name=target.name)
        )
    if target in features:
        raise InputError(tr("“{name}” cannot be both target and feature.", name=target.name))
    if not features and len(target.values) > 1:
        raise _no_feature(left_out)


def check_rows(table: Table, count: int, columns: list[Column], holdout: float) -> None:
    if count >= 2:
        return
    message = tr("A fit needs at least two rows, and has {count} to learn from.", count=count)
    if holdout:
        message += " " + tr("Hold out fewer rows.")
    if (emptiest := max(columns, key=lambda column: column.missing)).missing:
        message += " " + tr(
            "“{name}” is empty in {missing:,} of {rows:,} rows.",
            name=emptiest.name,
            missing=emptiest.missing,
            rows=table.rows,
        )
    raise InputError(message)


def check_target(target: Input) -> None:
    if target.low == target.high:
        raise InputError(
            tr(
                "The target “{name}” is constant, so there is nothing to predict. "
                "Choose another target.",
                name=target.name,
            )
        )
    check_magnitude(target, 1)


def check_magnitude(source: Input, degree: int) -> None:
    most = _MAX_MAGNITUDE ** (1 / degree)
    if max(-source.low, source.high) > most or 0 < source.high - source.low < 1 / most:
        raise InputError(
            tr(
                "At degree {degree} the values of “{name}” must lie within ±{most:.0e} and span at "
                "least {least:.0e}. Change its unit or lower the degree.",
                name=source.name,
                degree=degree,
                most=most,
                least=1 / most,
            )
        )


def check_terms(terms: list[Term], left_out: dict[str, Phrase]) -> None:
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
