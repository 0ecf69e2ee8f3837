"""From a table and settings to a Design, in one pass over the rows."""

import numpy as np

from engine.base.arrays import Ints
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.moments import SUMMARISING
from engine.data.sufficient_statistics import SufficientStatistics, sufficient_statistics
from engine.data.table import Table
from engine.problem.coding import centred, terms_of
from engine.problem.design import Design
from engine.problem.design_checks import (
    check_columns,
    check_inputs,
    check_magnitudes,
    check_ranges,
    check_rows,
    check_terms,
)
from engine.problem.inputs import TableInputs, describe
from engine.problem.redundancy import relations_of, useless_terms
from engine.problem.rows import gaps_by_column, required_columns, split_rows, unusable_rows
from engine.problem.selection import formula_of
from engine.problem.terms import Input, Term
from engine.settings.formula import Formula
from engine.settings.settings import Settings, as_number


def design_key(table: Table, settings: Settings) -> tuple[object, ...]:
    formula = formula_of(table, settings)
    columns = tuple(table.by_name[name] for name in (formula.target.column, *formula.columns))
    split = (settings.holdout, settings.seed) if settings.holdout else None
    rows = split, settings.missing, settings.exclude
    return columns, formula, settings.degree, rows, settings.is_penalised


def design_for(
    table: Table, settings: Settings, progress: Progress, reuse: Design | None
) -> Design:
    """`reuse` saves the pass over the rows wherever the settings allow it."""
    if reuse is not None and (reuse.table, reuse.key) == (table, design_key(table, settings)):
        return reuse
    return build_design(table, settings, progress)


def build_design(table: Table, settings: Settings, progress: Progress = unwatched) -> Design:
    formula, degree = formula_of(table, settings), as_number(settings.degree)
    target = table.by_name[formula.target.column]
    features = [table.by_name[name] for name in formula.columns]
    left_out = _unticked(table, formula) if settings.features is None else {}
    check_columns(table, formula, left_out)

    required = required_columns(target, features, settings)
    training, held_out = split_rows(table.rows, unusable_rows(table, required, settings), settings)
    training_rows = slice(None) if training is None else training
    check_rows(table, table.rows if training is None else len(training), required, settings)
    check_ranges(table, formula, [training_rows] if held_out is None else [training_rows, held_out])

    inputs = _describe_inputs(table, formula, training_rows, settings, progress)
    check_inputs(formula, inputs, target, training_rows)
    source = TableInputs(table, inputs, formula.target)
    terms = terms_of(formula, inputs, degree)
    check_magnitudes(terms, inputs)
    if formula.intercept:
        terms = centred(terms, inputs, lambda name: source.values(name, training_rows))

    stats = statistics_of(source, tuple(terms), training, progress)
    reasons = useless_terms(stats, formula.intercept, settings.is_penalised)
    left_out |= {terms[j].name: reason for j, reason in reasons.items()}
    kept = [j for j in range(len(terms)) if j not in reasons]
    kept_terms = tuple(terms[j] for j in kept)
    check_terms(kept_terms, left_out)

    scored = None if held_out is None else _predictable(source, kept_terms, held_out)
    return Design(
        key=design_key(table, settings),
        formula=formula,
        degree=degree,
        source=source,
        terms=kept_terms,
        left_out=left_out,
        relations=relations_of(terms, reasons, stats, formula.intercept),
        training=training,
        held_out=scored,
        rows_unscored=_count(held_out) - _count(scored),
        excluded=np.unique(np.array(settings.exclude, np.int64)),
        gaps=gaps_by_column(required),
        stats=stats.only([*kept, len(terms)]),
        held_out_stats=None
        if scored is None
        else statistics_of(source, kept_terms, scored, progress),
    )


def statistics_of(
    source: TableInputs, terms: tuple[Term, ...], rows: Ints | None, progress: Progress = unwatched
) -> SufficientStatistics:
    """Of [terms…, target] over some of the table's rows, or with None over all."""
    return sufficient_statistics(
        lambda part: source.columns(terms, part if rows is None else rows[part]),
        source.table.rows if rows is None else len(rows),
        len(terms) + 1,
        progress,
    )


def _unticked(table: Table, formula: Formula) -> dict[str, Phrase]:
    in_use = {formula.target.column, *formula.columns}
    unused = (column for column in table.columns if column.name not in in_use)
    return {column.name: column.unticked_because for column in unused if column.unticked_because}


def _describe_inputs(
    table: Table, formula: Formula, rows: Ints | slice, settings: Settings, progress: Progress
) -> dict[str, Input]:
    categories = {each.column for effect in formula.effects for each in effect if each.as_category}
    positions = {column.name: index for index, column in enumerate(table.columns)}
    inputs = {}
    for name in formula.columns:
        progress(SUMMARISING, None)
        column, fills = table.by_name[name], settings.missing == "fill"
        values = column.values[rows]
        inputs[name] = describe(column, positions[name], values, name in categories, fills)
    return inputs


def _predictable(source: TableInputs, terms: tuple[Term, ...], rows: Ints) -> Ints | None:
    """The rows that `predict` would give a prediction for; None if there are none."""
    for name in {name for term in terms for name in term.columns}:
        if source.inputs[name].levels and not source.inputs[name].fills:
            rows = rows[~source.inputs[name].is_new(source.values(name, rows))]
    return rows if len(rows) else None


def _count(rows: Ints | None) -> int:
    return 0 if rows is None else len(rows)
