"""One pass over the rows gives their means and an R factor. The cost J depends on nothing else."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, chunks
from engine.data.moments import (
    SUMMARISING,
    ColumnsAt,
    ColumnStatistics,
    guessed_means,
    moments_by_group,
    pooled_columns,
)

_BLOCK_ROWS = 512  # a block of this height stays in the processor's cache while it is factorised
_CHUNK_CELLS = 500_000
_MANY_ROWS = 30_000
_SLOW_QR = 50_000_000  # rows × columns²; from here on it is worth trying without QR
_WELL_CONDITIONED = 1e4  # up to this, sums of products keep twelve digits


@dataclass(frozen=True, eq=False)
class SufficientStatistics(ColumnStatistics):
    R: Floats  # the upper triangular factor of a QR; RᵀR is the covariance matrix

    @cached_property
    def sd(self) -> Floats:
        return np.linalg.norm(self.R, axis=0)

    def rows_for(self, intercept: bool) -> Floats:
        """A few rows on which least squares gives the same slopes as on all of them."""
        return self.R if intercept else np.vstack([self.mean, self.R])

    def only(self, columns: list[int]) -> "SufficientStatistics":
        if len(columns) == len(self.mean):
            return self
        triangle = r_factor(self.R[:, columns])
        return SufficientStatistics(
            self.count, self.mean[columns], self.low[columns], self.high[columns], triangle
        )


def r_factor(matrix: Floats) -> Floats:
    """The square R of matrix = QR."""
    upper = np.linalg.qr(matrix, mode="r")
    return np.pad(upper, ((0, matrix.shape[1] - len(upper)), (0, 0)))


def pooled_statistics(parts: Sequence[SufficientStatistics]) -> SufficientStatistics:
    """Of all the parts' rows together."""
    whole, shares = pooled_columns(parts)
    stacked = [
        np.sqrt(share) * np.vstack([part.R, part.mean - whole.mean])
        for share, part in zip(shares, parts, strict=True)
    ]
    R = r_factor(np.vstack(stacked))
    return SufficientStatistics(whole.count, whole.mean, whole.low, whole.high, R)


def sufficient_statistics(
    columns_at: ColumnsAt, count: int, width: int, progress: Progress
) -> SufficientStatistics:
    is_large = count > _MANY_ROWS or (count > width and count * width**2 > _SLOW_QR)
    quick = _by_cholesky(columns_at, count, progress) if is_large else None
    return quick or _by_qr(columns_at, count, width, progress)


def _by_cholesky(
    columns_at: ColumnsAt, count: int, progress: Progress
) -> SufficientStatistics | None:
    """None where the columns are so alike that this would lose digits."""
    moments = moments_by_group(columns_at, count, None, progress)[0]
    if not moments.sd.all():
        return None
    correlations = moments.covariance / np.outer(moments.sd, moments.sd)
    least, *_, greatest = np.linalg.eigvalsh(correlations)
    if not greatest < _WELL_CONDITIONED * least:
        return None
    R = np.linalg.cholesky(correlations, upper=True) * moments.sd
    return SufficientStatistics(count, moments.mean, moments.low, moments.high, R)


def _by_qr(
    columns_at: ColumnsAt, count: int, width: int, progress: Progress
) -> SufficientStatistics:
    """Blocked QR of [1, columns − first guess at their means].

    QR keeps the digits that XᵀX loses, and the column of ones takes out what is left of the means.
    """
    height = min(count, max(_BLOCK_ROWS, 3 * width))
    size = height * max(1, _CHUNK_CELLS // (height * width))
    guess = guessed_means(columns_at, count)
    low, high = np.full(width, np.inf), np.full(width, -np.inf)
    upper = np.empty((0, width + 1))
    for rows in chunks(count, size, SUMMARISING, progress):
        filled = rows.stop - rows.start
        blocks = -(-filled // height)
        chunk = np.empty((width + 1, blocks * height))
        chunk[0] = 1.0
        chunk[:, filled:] = 0.0
        for j, column in enumerate(columns_at(rows)):
            low[j], high[j] = min(low[j], column.min()), max(high[j], column.max())
            np.subtract(column, guess[j], out=chunk[j + 1, :filled])
        stacked = chunk.reshape(width + 1, blocks, height).transpose(1, 2, 0)
        reduced = np.linalg.qr(stacked, mode="r") if blocks > 1 else stacked
        upper = r_factor(np.vstack([upper, *reduced]))
    constant = low == high
    mean = np.where(constant, low, guess + upper[0, 1:] / upper[0, 0])
    triangle = np.where(constant, 0.0, upper[1:, 1:] / np.sqrt(count))
    return SufficientStatistics(count, mean, low, high, triangle)


def independent_columns(matrix: Floats, tolerance: float = 1e-6) -> list[int]:
    """Left to right, the columns that the earlier ones do not explain to within `tolerance`."""
    unit = matrix / np.linalg.norm(matrix, axis=0)
    if np.all(np.abs(np.diag(r_factor(unit))) > tolerance):
        return list(range(unit.shape[1]))
    kept: list[int] = []
    basis = np.empty((unit.shape[1], unit.shape[0]))
    for j, column in enumerate(unit.T):
        known = basis[: len(kept)]
        for _ in range(2):  # the second pass removes the rounding of the first
            column = column - (known @ column) @ known
        if (rest := np.linalg.norm(column)) > tolerance:
            basis[len(kept)] = column / rest
            kept.append(j)
    return kept
