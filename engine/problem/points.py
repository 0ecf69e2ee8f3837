"""The rows that are drawn. Fits use every row; pictures of large data use a seeded sample."""

from dataclasses import dataclass
from weakref import WeakKeyDictionary

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.translation import tr
from engine.problem.design import Design

MOST_POINTS = 1_600
_MOST_EXTREME_COLUMNS = 20


@dataclass(frozen=True, eq=False)
class Points:
    rows: Ints  # in the table
    matrix: Floats  # their [1, terms…, target]

    @property
    def actual(self) -> Floats:
        return self.matrix[:, -1]

    def predicted(self, weights: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return self.matrix[:, :-1] @ weights


_drawn: WeakKeyDictionary[Design, tuple[Points, Points]] = WeakKeyDictionary()


def points_at(design: Design, table_rows: Ints) -> Points:
    return Points(table_rows, design.matrix(table_rows))


def drawn_points(design: Design) -> tuple[Points, Points]:
    """Training and held-out points. The first call for a design reads every row."""
    if design not in _drawn:
        training = design.table_rows(seeded_sample(design.rows))
        if len(training) < design.rows:
            training = np.union1d(training, _extremes(design))
        held = np.empty(0, np.int64) if design.held_out is None else design.held_out
        held = held[seeded_sample(len(held), MOST_POINTS // 3)]
        _drawn[design] = points_at(design, training), points_at(design, held)
    return _drawn[design]


def sampling_note(design: Design) -> list[str]:
    """Empty where every row is drawn."""
    if design.rows <= MOST_POINTS:
        return []
    return [tr("a sample of the {rows:,} rows", rows=design.rows)]


def seeded_sample(count: int, most: int = MOST_POINTS) -> Ints:
    if count <= most:
        return np.arange(count)
    return np.sort(np.random.default_rng(0).choice(count, most, replace=False))


def _extremes(design: Design) -> Ints:
    found = []
    for name in [design.target.name, *design.inputs][:_MOST_EXTREME_COLUMNS]:
        values = design.table.by_name[name].values
        values = values if design.training is None else values[design.training]
        found += [values.argmin(), values.argmax()]
    return design.table_rows(np.array(found))
