"""The error of the exact fit on rows that it was not fitted to."""

import os
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from itertools import islice
from typing import Literal

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.moments import moments_of
from engine.problem.build_design import statistics_of
from engine.problem.design import Design
from engine.settings.scalings import shift_and_scale
from engine.validation.folds import (
    Part,
    Statistics,
    errors_in_own_units,
    joined,
    mean_squared_errors,
    parts_of,
    shuffled_places,
)
from engine.validation.paths import Penalties, fitted_weights
from engine.validation.remembered import remembered

Folds = int | Literal["loo"]
VALIDATING = Phrase("Cross-validating")
MOST_REFITTED_ROWS = 2_000
_MOST_REFITTING = 2 * 10**9  # rows × parameters³
_THREADS = min(5, os.cpu_count() or 1)
_WIDE = 50  # parameters


@dataclass(frozen=True)
class Trial:
    """What is fitted to each fold, and how its errors are measured."""

    penalties: Penalties
    own_units: bool = False  # the target's, and not those of its log or root


@dataclass(frozen=True, eq=False)
class Validation:
    """For each penalty."""

    mean_squared_error: Floats  # over all rows
    standard_error: Floats  # of that, from its spread over the folds


def cross_validate(
    design: Design, trial: Trial, folds: Folds, seed: int, progress: Progress
) -> Validation:
    def work() -> Validation:
        if folds == "loo" or folds >= design.rows:
            return _leave_one_out(design, trial, progress)
        parts = fold_parts(design, folds, seed, trial.penalties.are_in_use, progress)
        if len(parts) < 2:  # so few rows are left that the shuffle put them all in one fold
            return _leave_one_out(design, trial, progress)
        splits = ((joined([p for p in parts if p is not part]), part) for part in parts)
        return validation_of(*_scored(design, trial, splits, len(parts), progress))

    return remembered(design, ("errors", trial, folds, seed), work)


def best_on_path(
    design: Design, path: Penalties, folds: Folds, seed: int, progress: Progress
) -> tuple[Penalties, float]:
    """The one penalty with the least error, and that error. It need not be validated again."""
    found = cross_validate(design, Trial(path), folds, seed, progress)
    k = int(found.mean_squared_error.argmin())
    best = replace(path, l1=(path.l1[k],), l2=(path.l2[k],))
    alone = Validation(found.mean_squared_error[k : k + 1], found.standard_error[k : k + 1])
    remembered(design, ("errors", Trial(best), folds, seed), lambda: alone)
    return best, float(found.mean_squared_error[k])


def fold_parts(
    design: Design, folds: int, seed: int, is_penalised: bool, progress: Progress
) -> list[Part]:
    def work() -> list[Part]:
        groups = (shuffled_places(design, seed) % folds).astype(np.int16)
        return list(parts_of(design, groups, is_penalised, progress).values())

    return remembered(design, ("folds", folds, seed, is_penalised), work)


def validation_of(errors: Floats, counts: Floats) -> Validation:
    """From each fold's mean squared errors (folds × penalties) and its number of rows."""
    mean = np.average(errors, axis=0, weights=counts)
    variance = np.average((errors - mean) ** 2, axis=0, weights=counts)
    return Validation(mean, np.sqrt(variance / max(1, len(counts) - 1)))


def _scored(
    design: Design,
    trial: Trial,
    splits: Iterable[tuple[Part, Part]],
    count: int,
    progress: Progress,
) -> tuple[Floats, Floats]:
    def score(split: tuple[Part, Part]) -> tuple[Floats, int]:
        training, scored = split
        weights = fitted_weights(design, training.stats, trial.penalties, progress)
        return mean_squared_errors(design, scored, weights, trial.own_units), scored.stats.count

    results: list[tuple[Floats, int]] = []
    # A wide lasso spends its time in compiled code, so folds can run side by side.
    threads = _THREADS if any(trial.penalties.l1) and design.size > _WIDE else 1
    remaining = iter(splits)
    with ThreadPoolExecutor(threads) as pool:
        while some := list(islice(remaining, threads)):
            progress(VALIDATING, len(results) / count)
            results += pool.map(score, some) if threads > 1 else map(score, some)
    errors, counts = zip(*results, strict=True)
    return np.array(errors), np.array(counts, np.float64)


def _leave_one_out(design: Design, trial: Trial, progress: Progress) -> Validation:
    penalties = trial.penalties
    is_small = design.rows <= MOST_REFITTED_ROWS
    if any(penalties.l1) and not is_small:
        raise InputError(
            tr(
                "With an L1 penalty, leave-one-out fits once for each row, and takes at most "
                "{most:,} rows. Use 10 folds.",
                most=MOST_REFITTED_ROWS,
            )
        )
    is_quick = is_small and design.rows * design.size**3 <= _MOST_REFITTING
    if any(penalties.l1) or (penalties.are_in_use and is_quick):
        # A penalty acts on the scaled θ, and the row that is left out must not shape the scaling.
        splits = _one_row_splits(design, range(design.rows), True, progress)
        return validation_of(*_scored(design, trial, splits, design.rows, progress))
    return _by_leverage(design, trial, progress)


def _by_leverage(design: Design, trial: Trial, progress: Progress) -> Validation:
    """Left out, a row's residual grows from e to e/(1 − h), where h is its leverage."""
    penalties = trial.penalties
    stats, m, first = design.stats, design.rows, int(design.intercept)
    scaling = penalties.scaling if penalties.are_in_use else "zscore"
    scale = shift_and_scale(stats, design.intercept, scaling, False)[1][first:]
    centre = stats.mean if design.intercept else np.zeros_like(stats.mean)
    condensed = stats.rows_for(design.intercept) / scale
    left, singular, directions = np.linalg.svd(condensed[:, :-1], full_matrices=False)
    inverse_curvatures = 1 / (singular[:, None] ** 2 + np.array(penalties.l2) / m)
    thetas = (singular * (condensed[:, -1] @ left))[:, None] * inverse_curvatures
    sums, sums_of_squares = np.zeros((2, len(penalties.l2)))
    for rows, chunk in design.training_chunks(VALIDATING, progress):
        along = (chunk[:, first:-1] - centre[:-1]) / scale[:-1] @ directions.T
        spare = 1 - (first + along**2 @ inverse_curvatures) / m
        actual = chunk[:, -1:]
        fitted = actual - (actual - centre[-1] - along @ thetas) / np.maximum(spare, 1e-12)
        errors = errors_in_own_units(design, fitted, actual) if trial.own_units else fitted - actual
        squares = errors**2
        # With a leverage of 1, as for a level's only row, the formula is 0/0.
        if not penalties.are_in_use and len(alone := np.flatnonzero(spare[:, 0] < 1e-6)):
            splits = _one_row_splits(design, rows.start + alone, False, progress)
            squares[alone] = _scored(design, trial, splits, len(alone), progress)[0]
        sums += squares.sum(axis=0)
        sums_of_squares += (squares**2).sum(axis=0)
    variance = np.maximum(sums_of_squares / m - (sums / m) ** 2, 0)
    return Validation(sums / m, np.sqrt(variance / (m - 1)))


def _one_row_splits(
    design: Design, training_rows: Iterable[int], is_penalised: bool, progress: Progress
) -> Iterator[tuple[Part, Part]]:
    every_row = design.table_rows(np.arange(design.rows))
    columns = design.matrix(every_row)[:, design.intercept :].T if is_penalised else None
    for row in training_rows:
        rest, alone = np.delete(every_row, row), every_row[row : row + 1]
        stats: Statistics
        if columns is None:
            stats = statistics_of(design.source, design.terms, rest, progress)
        else:
            stats = moments_of(np.delete(columns, row, axis=1))
        scored = moments_of(design.matrix(alone)[:, design.intercept :].T)
        yield Part((rest,), stats), Part((alone,), scored)
