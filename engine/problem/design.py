"""The regression problem in the file's units: its terms, its rows and their statistics."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.numbers import subscript
from engine.base.progress import Progress, chunks, unwatched
from engine.base.translation import Phrase, tr
from engine.data.column_names import shown
from engine.data.sufficient_statistics import SufficientStatistics
from engine.data.table import Column, Table
from engine.problem.inputs import TableInputs
from engine.problem.redundancy import Relation
from engine.problem.shown_terms import shown_label
from engine.problem.terms import Factor, Input, Term, evaluate_terms
from engine.settings.formula import Formula
from engine.settings.transforms import transform_label

MAX_STOCHASTIC_CELLS = 500_000_000


@dataclass(frozen=True, eq=False)
class Design:
    key: tuple[object, ...]  # the columns and settings that it depends on
    formula: Formula
    degree: int
    source: TableInputs
    terms: tuple[Term, ...]
    left_out: dict[str, Phrase]
    relations: tuple[Relation, ...]  # that made terms redundant
    training: Ints | None  # table rows; None for all of them
    held_out: Ints | None  # only those that the model can predict
    rows_unscored: int  # held out too, but with a level that no training row has
    excluded: Ints  # table rows that the user left out
    gaps: dict[str, int]  # the columns that cost rows, and how many values each lacks
    stats: SufficientStatistics
    held_out_stats: SufficientStatistics | None
    _row_major: list[Floats] = field(default_factory=list)

    @property
    def table(self) -> Table:
        return self.source.table

    @property
    def target(self) -> Column:
        return self.table.by_name[self.formula.target.column]

    @property
    def target_transform(self) -> str | None:
        return self.formula.target.transform

    @property
    def target_label(self) -> str:
        """What is fitted: price, or log(price)."""
        return transform_label(self.target_transform, shown(self.target.name))

    @cached_property
    def target_classes(self) -> tuple[float, float] | None:
        """The target's two values, if it has no others, as with 0 for no and 1 for yes."""
        stats = self.stats
        low, mean, high = float(stats.low[-1]), float(stats.mean[-1]), float(stats.high[-1])
        # The variance reaches this bound only when every value lies at one end or the other.
        is_two_valued = stats.sd[-1] ** 2 > (high - mean) * (mean - low) * (1 - 1e-10)
        return (
            (low, high) if is_two_valued and self.rows > 3 and not self.target_transform else None
        )

    @property
    def intercept(self) -> bool:
        return self.formula.intercept

    @cached_property
    def inputs(self) -> dict[str, Input]:
        """The columns that the terms read."""
        return {name: self.source.inputs[name] for term in self.terms for name in term.columns}

    @cached_property
    def baselines(self) -> dict[str, str]:
        """For each category that has one, the level that the others are compared with."""
        factors = {
            factor for term in self.terms if len(term.factors) == 1 for factor in term.factors
        }
        alone = {factor.column for factor in factors}
        return {
            name: source.levels[0]
            for name, source in self.inputs.items()
            if source.levels
            and name in alone
            and Factor(name, level=source.levels[0]) not in factors
        }

    @property
    def rows(self) -> int:
        """m, the number of training rows."""
        return self.stats.count

    @property
    def rows_held_out(self) -> int:
        return 0 if self.held_out is None else len(self.held_out)

    @property
    def rows_dropped(self) -> int:
        """For a missing value."""
        used = self.rows + self.rows_held_out + self.rows_unscored
        return self.table.rows - used - len(self.excluded)

    @property
    def size(self) -> int:
        """The number of parameters."""
        return len(self.terms) + self.intercept

    def number_of(self, j: int) -> int:
        """θ₀ is always the intercept, so without one the parameters count from 1."""
        return j if self.intercept else j + 1

    def symbol(self, j: int) -> str:
        return "θ" + subscript(self.number_of(j))

    def label(self, j: int) -> str:
        """What parameter j multiplies."""
        if self.intercept and j == 0:
            return tr("intercept")
        return shown_label(self.terms[j - self.intercept], self.inputs)

    def table_rows(self, training_rows: Ints) -> Ints:
        return training_rows if self.training is None else self.training[training_rows]

    def matrix(self, table_rows: Ints | slice) -> Floats:
        """[1, terms…, target] for some of the table's rows; no 1 without an intercept."""
        columns = list(self.source.columns(self.terms, table_rows))
        return self._with_ones(columns)

    def terms_at(self, values: Mapping[str, Floats]) -> Floats:
        """[1, terms…] for these values of some inputs, with the other inputs at their typical ones.

        A category's values are indices into its Input's levels.
        """
        count = len(next(iter(values.values())))

        def values_of(name: str) -> Floats:
            return values[name] if name in values else np.full(count, self.inputs[name].typical)

        return self._with_ones(list(evaluate_terms(self.terms, self.inputs, values_of)))

    def _with_ones(self, columns: list[Floats]) -> Floats:
        return np.array([np.ones_like(columns[0]), *columns] if self.intercept else columns).T

    def training_columns(self, rows: slice) -> Iterator[Floats]:
        """Each term, and then the target, over some of the training rows."""
        return self.source.columns(
            self.terms, rows if self.training is None else self.training[rows]
        )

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
