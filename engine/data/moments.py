"""Means and covariances by plain sums of products. Quicker than QR, but it loses more digits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Bools, Floats
from engine.base.progress import Progress, chunks
from engine.base.translation import Phrase

ColumnsAt = Callable[[slice], Iterator[Floats]]  # gives each column, over some of the rows
SUMMARISING = Phrase("Summarising the rows")
_CHUNK_CELLS = 250_000
_LEAST_CHUNK_ROWS = 8_000  # with fewer, the calls for each column cost more than their work


@dataclass(frozen=True, eq=False)
class ColumnStatistics:
    """Of the columns [terms…, target] over `count` rows. A scaling needs no more."""

    count: int
    mean: Floats
    low: Floats
    high: Floats

    @property
    def sd(self) -> Floats:
        raise NotImplementedError

    @property
    def largest(self) -> Floats:
        return np.maximum(np.abs(self.low), np.abs(self.high))

    def is_flat(self, intercept: bool) -> Bools:
        """The columns that say nothing: constant but for rounding, or with no intercept all 0."""
        if not intercept:
            return self.largest == 0
        return self.high - self.low <= 4 * np.finfo(float).eps * self.largest


@dataclass(frozen=True, eq=False)
class Moments(ColumnStatistics):
    covariance: Floats

    @cached_property
    def sd(self) -> Floats:
        return np.sqrt(np.maximum(np.diag(self.covariance), 0))


def pooled_columns(parts: Sequence[ColumnStatistics]) -> tuple[ColumnStatistics, Floats]:
    """Of all the parts' rows together, and the share of those rows that each part has."""
    counts = np.array([part.count for part in parts])
    shares = counts / counts.sum()
    low = np.min([part.low for part in parts], axis=0)
    high = np.max([part.high for part in parts], axis=0)
    mean = np.where(low == high, low, shares @ [part.mean for part in parts])
    return ColumnStatistics(int(counts.sum()), mean, low, high), shares


def pooled_moments(parts: Sequence[Moments]) -> Moments:
    whole, shares = pooled_columns(parts)
    offsets = np.array([part.mean - whole.mean for part in parts])
    covariance = (offsets.T * shares) @ offsets
    for share, part in zip(shares, parts, strict=True):
        covariance += share * part.covariance
    return Moments(whole.count, whole.mean, whole.low, whole.high, covariance)


def moments_of(columns: Floats) -> Moments:
    """Of a small matrix that has a row for each column of the data."""
    low, high = columns.min(axis=1), columns.max(axis=1)
    mean = np.where(low == high, low, columns.mean(axis=1))
    centred, count = columns - mean[:, None], columns.shape[1]
    return Moments(count, mean, low, high, centred @ centred.T / count)


def guessed_means(columns_at: ColumnsAt, count: int) -> Floats:
    """From evenly spread rows. Sums of columns that are centred on these keep their digits."""
    spread_rows = slice(0, count, max(1, count // 2048))
    return np.array([column.mean() for column in columns_at(spread_rows)])


def moments_by_group(
    columns_at: ColumnsAt, count: int, groups: NDArray[np.int16] | None, progress: Progress
) -> dict[int, Moments]:
    """In one pass. `groups` gives each row's group, from 0; with None all rows are group 0."""
    guess = guessed_means(columns_at, count)
    width, size = len(guess), 1 if groups is None else int(groups.max()) + 1
    products = np.zeros((size, width + 1, width + 1))  # of [1, columns − guess]
    low, high = np.full((size, width), np.inf), np.full((size, width), -np.inf)
    height = max(_CHUNK_CELLS // width, min(_LEAST_CHUNK_ROWS, 8 * _CHUNK_CELLS // width))
    for rows in chunks(count, height, SUMMARISING, progress):
        chunk = np.empty((width + 1, rows.stop - rows.start))
        chunk[0] = 1.0
        order = slice(None) if groups is None else np.argsort(groups[rows], kind="stable")
        for j, column in enumerate(columns_at(rows), 1):
            chunk[j] = column[order]
        counts = [chunk.shape[1]] if groups is None else np.bincount(groups[rows])
        present = np.flatnonzero(counts)
        ends = np.cumsum(counts)[present]
        starts = np.append(0, ends[:-1])
        low[present] = np.minimum(low[present], np.minimum.reduceat(chunk[1:], starts, axis=1).T)
        high[present] = np.maximum(high[present], np.maximum.reduceat(chunk[1:], starts, axis=1).T)
        chunk[1:] -= guess[:, None]
        for group, start, end in zip(present, starts, ends, strict=True):
            products[group] += chunk[:, start:end] @ chunk[:, start:end].T
    found = np.flatnonzero(products[:, 0, 0]).tolist()
    return {group: _moments(products[group], guess, low[group], high[group]) for group in found}


def _moments(products: Floats, guess: Floats, low: Floats, high: Floats) -> Moments:
    count, varies = products[0, 0], low < high
    offset = products[0, 1:] / count
    covariance = (products[1:, 1:] / count - np.outer(offset, offset)) * np.outer(varies, varies)
    return Moments(int(count), np.where(varies, guess + offset, low), low, high, covariance)
