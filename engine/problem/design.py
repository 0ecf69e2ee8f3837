"""The regression problem in the file's units: its terms, its rows and their stats."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.numbers import subscript
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase, tr
from engine.data.reasons import CONSTANT
from engine.data.sufficient_statistics import (
    SufficientStatistics,
    independent_columns,
    sufficient_statistics,
)
from engine.data.table import Column, Table
from engine.problem.design_checks import (
    check_columns,
    check_magnitude,
    check_rows,
    check_target,
    check_terms,
)
from engine.problem.selection import features_of, incomplete_rows, split_rows, target_of
from engine.problem.terms import Input, Term, describe, indicator_terms, power_terms
from engine.settings.settings import Settings

MAX_TERMS = 2_000
MAX_STOCHASTIC_CELLS = 500_000_000
_REDUNDANT = Phrase("redundant: the terms before it already say the same")


@dataclass(frozen=True, eq=False)
class Design:
    table: Table
    key: tuple[object, ...]  # the settings that it depends on
    target: Column
    inputs: dict[str, Input]
    terms: tuple[Term, ...]
    intercept: bool
    left_out: dict[str, Phrase]
    training: Ints | None  # table rows; None for all of them
    held_out: Ints | None
    stats: SufficientStatistics
    held_out_stats: SufficientStatistics | None
    _row_major: list[Floats] = field(default_factory=list)

    @property
    def rows(self) -> int:
        """m, the number of training rows."""
        return self.stats.count

    @property
    def rows_held_out(self) -> int:
        return 0 if self.held_out is None else len(self.held_out)

    @property
    def rows_dropped(self) -> int:
        return self.table.rows - self.rows - self.rows_held_out

    @property
    def size(self) -> int:
        """The number of parameters."""
        return len(self.terms) + self.intercept

    def symbol(self, j: int) -> str:
        return "θ" + subscript(j + (not self.intercept))

    def label(self, j: int) -> str:
        """What parameter j multiplies."""
        if self.intercept and j == 0:
            return tr("intercept")
        term = self.terms[j - self.intercept]
        return term.label(self.inputs[term.column])

    def table_rows(self, training_rows: Ints) -> Ints:
        return training_rows if self.training is None else self.training[training_rows]

    def matrix(self, table_rows: Ints | slice) -> Floats:
        """[1, terms…, target] for some of the table's rows; no 1 without an intercept."""
        columns = list(_columns(self.table, self.terms, self.target, None, table_rows))
        return np.array([np.ones_like(columns[0])] * self.intercept + columns).T

    def training_chunks(
        self, activity: Phrase, progress: Progress
    ) -> Iterator[tuple[slice, Floats]]:
        for rows in chunks(self.rows, 1 + 200_000 // (self.size + 1), activity, progress):
            yield rows, self.matrix(rows if self.training is None else self.training[rows])

    def row_major(self, progress: Progress = unwatched) -> Floats:
        """The training matrix with each row in one piece, as stochastic steps read it."""
        if not self._row_major:
            if self.rows * self.size > MAX_STOCHASTIC_CELLS:
                raise InputError(
                    tr(
                        "Stochastic and mini-batch descent take at most {most:,} rows × terms. "
                        "Batch descent and the normal equation have no such limit.",
                        most=MAX_STOCHASTIC_CELLS,
                    )
                )
            matrix = np.empty((self.rows, self.size + 1))
            for rows, chunk in self.training_chunks(Phrase("Arranging the rows"), progress):
                matrix[rows] = chunk
            self._row_major.append(matrix)
        return self._row_major[0]


def design_key(table: Table, settings: Settings) -> tuple[object, ...]:
    split = (settings.holdout, settings.seed) if settings.holdout else None
    columns = (target_of(table, settings), *features_of(table, settings))
    return (columns, settings.degree, settings.intercept, split, settings.l2 > 0)


def build_design(table: Table, settings: Settings, progress: Progress = unwatched) -> Design:
    target, features = target_of(table, settings), features_of(table, settings)
    left_out = {
        column.name: column.unticked_because
        for column in table.columns
        if settings.features is None
        and column.unticked_because
        and column not in (target, *features)
    }
    check_columns(target, features, left_out)
    training, held_out = split_rows(table.rows, incomplete_rows([target, *features]), settings)
    count = table.rows if training is None else len(training)
    check_rows(table, count, [target, *features], settings.holdout)
    inputs, terms = _terms_of(table, features, target, training, settings, progress)

    def stats_of(terms: list[Term], rows: Ints | None) -> SufficientStatistics:
        columns_at = partial(_columns, table, tuple(terms), target, rows)
        return sufficient_statistics(
            columns_at, count if rows is None else len(rows), len(terms) + 1, progress
        )

    stats = stats_of(terms, training)
    reasons = _useless_terms(stats, settings)
    left_out |= {terms[j].name: reason for j, reason in reasons.items()}
    kept = [j for j in range(len(terms)) if j not in reasons]
    stats = stats.only([*kept, len(terms)])
    terms = [terms[j] for j in kept]
    check_terms(terms, left_out)
    return Design(
        table,
        design_key(table, settings),
        target,
        {term.column: inputs[term.column] for term in terms},
        tuple(terms),
        settings.intercept,
        left_out,
        training,
        held_out,
        stats,
        None if held_out is None else stats_of(terms, held_out),
    )


def _columns(
    table: Table, terms: tuple[Term, ...], target: Column, among: Ints | None, rows: Ints | slice
) -> Iterator[Floats]:
    rows = rows if among is None else among[rows]
    for term in terms:
        column = table.by_name[term.column]
        yield term.evaluate(column.values[rows], column.levels)
    yield target.values[rows]


def _terms_of(
    table: Table,
    features: list[Column],
    target: Column,
    training: Ints | None,
    settings: Settings,
    progress: Progress,
) -> tuple[dict[str, Input], list[Term]]:
    inputs: dict[str, Input] = {}
    terms: list[Term] = []
    baseline = settings.intercept
    positions = {column.name: index for index, column in enumerate(table.columns)}
    for column in (target, *features):
        progress(Phrase("Summarising the rows"), None)
        values = column.values if training is None else column.values[training]
        source = inputs[column.name] = describe(column, positions[column.name], values)
        if column is target:
            check_target(source)
        elif column.kind == "category":
            terms += indicator_terms(source, baseline)
            baseline = True
        else:
            check_magnitude(source, settings.degree)
            terms += power_terms(source, values, settings.degree, settings.intercept)
        if len(terms) > MAX_TERMS:
            raise InputError(
                tr(
                    "With “{name}” the model has over {most:,} terms, which is the limit. "
                    "Use fewer features or a lower degree.",
                    name=column.name,
                    most=MAX_TERMS,
                )
            )
    return inputs, terms


def _useless_terms(stats: SufficientStatistics, settings: Settings) -> dict[int, Phrase]:
    flat = (stats.low == stats.high) if settings.intercept else (stats.largest == 0)
    reasons = {int(j): CONSTANT for j in np.flatnonzero(flat[:-1])}
    varying = np.flatnonzero(~flat[:-1])
    if settings.l2 > 0 or not len(varying):  # a penalty shares the weight among equal columns
        return reasons
    matrix = stats.R
    if not settings.intercept:
        matrix = np.vstack([stats.mean, matrix])
    kept = set(independent_columns(matrix[:, varying]))
    parameters = len(varying) + settings.intercept
    if len(kept) + settings.intercept >= stats.count < parameters:
        raise InputError(
            tr(
                "There are more terms than rows: {parameters:,} parameters cannot be found from "
                "{rows:,} training rows. Use fewer features, a lower degree or an L2 penalty.",
                parameters=parameters,
                rows=stats.count,
            )
        )
    return reasons | {int(j): _REDUNDANT for k, j in enumerate(varying) if k not in kept}
