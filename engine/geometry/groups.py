"""Rows grouped by the levels of a category, so that each level can have a colour."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.data.table import Column
from engine.problem.design import Design
from engine.problem.points import drawn_points

MOST_GROUPS = 6
_MOST_LEVELS = 60  # a column with more holds names, and no groups


@dataclass(frozen=True, eq=False)
class Groups:
    column: Column
    values: Floats  # of the commonest levels, as the table holds them

    @property
    def names(self) -> list[str]:
        return [self.column.show(value) for value in self.values]

    def of_rows(self, rows: Ints) -> Ints:
        """Each row's place among the values; -1 for a rarer level or a gap."""
        matches = self.column.values[rows, None] == self.values
        return np.where(matches.any(axis=1), matches.argmax(axis=1), -1)


def grouping_columns(design: Design) -> list[str]:
    """The model's own categories, and then the table's others."""
    in_model = [name for name, source in design.inputs.items() if source.levels]
    columns = design.table.columns
    others = [c.name for c in columns if c.kind == "category" and 1 < len(c.levels) <= _MOST_LEVELS]
    return list(dict.fromkeys(in_model + others))


def groups_of(design: Design, name: str | None) -> Groups | None:
    if name is None or name not in grouping_columns(design):
        return None
    column = design.table.by_name[name]
    values = column.values[drawn_points(design)[0].rows]
    levels, counts = np.unique(values[~np.isnan(values)], return_counts=True)
    commonest = np.sort(levels[np.argsort(-counts, kind="stable")[:MOST_GROUPS]])
    return Groups(column, commonest) if len(commonest) else None
