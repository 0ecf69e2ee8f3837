"""The training rows dealt into folds. One pass over the rows serves every penalty after that."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import tr
from engine.data.moments import Moments, moments_by_group, pooled_moments
from engine.data.sufficient_statistics import SufficientStatistics, pooled_statistics
from engine.problem.build_design import statistics_of
from engine.problem.design import Design
from engine.settings.transforms import back_transformed

# Sums of products serve a penalised fit. Without a penalty the terms may be too alike for them.
Statistics = Moments | SufficientStatistics
_MOST_KEPT_NUMBERS = 200_000_000


@dataclass(frozen=True, eq=False)
class Part:
    """Some of the training rows."""

    row_sets: tuple[Ints, ...]  # in the table
    stats: Statistics


def shuffled_places(design: Design, seed: int) -> Ints:
    """Each training row's place in a shuffle of the whole table.

    So a row stays in its fold whichever others are dropped, and two models can be compared.
    """
    places = np.random.default_rng([seed, 1]).permutation(design.table.rows)
    return places if design.training is None else places[design.training]


def parts_of(
    design: Design, groups: NDArray[np.int16], is_penalised: bool, progress: Progress
) -> dict[int, Part]:
    """`groups` gives each training row's group."""
    counts = np.bincount(groups)
    if len(counts) * (design.size + 1) ** 2 > _MOST_KEPT_NUMBERS:
        raise InputError(tr("The model has too many terms for so many folds. Use fewer of either."))
    in_order = design.table_rows(np.argsort(groups, kind="stable"))
    row_sets = np.split(in_order, np.cumsum(counts)[:-1])
    found: dict[int, Statistics] = {}
    if is_penalised:
        found |= moments_by_group(design.training_columns, design.rows, groups, progress)
    else:
        for group in np.flatnonzero(counts).tolist():
            found[group] = statistics_of(design.source, design.terms, row_sets[group], progress)
    return {group: Part((row_sets[group],), stats) for group, stats in found.items()}


def joined(parts: Sequence[Part]) -> Part:
    row_sets = tuple(rows for part in parts for rows in part.row_sets)
    if moments := [part.stats for part in parts if isinstance(part.stats, Moments)]:
        return Part(row_sets, pooled_moments(moments))
    factors = [part.stats for part in parts if isinstance(part.stats, SufficientStatistics)]
    return Part(row_sets, pooled_statistics(factors))


def mean_squared_errors(
    design: Design, part: Part, weights: Floats, own_units: bool = False
) -> Floats:
    """For each row of `weights`, which run over [1, terms…].

    They are on the fitted scale, unless asked for in the target's own units.
    """
    if own_units and design.target_transform is not None:
        rows = np.concatenate(part.row_sets)
        sums = [np.sum(errors**2, axis=0) for errors in _errors(design, rows, weights)]
        return np.sum(sums, axis=0) / len(rows)
    stats = part.stats
    slopes = np.column_stack([weights[:, design.intercept :], -np.ones(len(weights))])
    mean_errors = slopes @ stats.mean + (weights[:, 0] if design.intercept else 0.0)
    if isinstance(stats, Moments):
        variances = np.maximum(np.sum(slopes @ stats.covariance * slopes, axis=1), 0)
    else:
        variances = np.sum((slopes @ stats.R.T) ** 2, axis=1)
    return variances + mean_errors**2


def errors_in_own_units(design: Design, fitted: Floats, actual: Floats) -> Floats:
    """Both are on the fitted scale."""
    transform = design.target_transform
    errors = back_transformed(transform, fitted) - back_transformed(transform, actual)
    return np.clip(errors, -1e70, 1e70)  # so that their fourth powers stay finite


def _errors(design: Design, rows: Ints, weights: Floats) -> Iterator[Floats]:
    height = 1 + 400_000 // (design.size + len(weights))
    for first in range(0, len(rows), height):
        matrix = design.matrix(rows[first : first + height])
        yield errors_in_own_units(design, matrix[:, :-1] @ weights.T, matrix[:, -1:])
