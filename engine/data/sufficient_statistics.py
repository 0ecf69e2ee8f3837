"""The one pass over the rows. What it leaves is all that the cost J depends on."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, chunks
from engine.base.translation import Phrase

_BLOCK_ROWS = 512  # a block of this height stays in the processor's cache while it is factorised
_CHUNK_CELLS = 500_000


@dataclass(frozen=True, eq=False)
class SufficientStatistics:
    """Of the columns [terms…, target] over `count` rows."""

    count: int
    mean: Floats
    low: Floats
    high: Floats
    R: Floats  # the upper triangular factor of a QR; RᵀR is the covariance matrix

    @cached_property
    def sd(self) -> Floats:
        return np.linalg.norm(self.R, axis=0)

    @property
    def largest(self) -> Floats:
        return np.maximum(np.abs(self.low), np.abs(self.high))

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


def sufficient_statistics(
    columns_at: Callable[[slice], Iterator[Floats]], count: int, width: int, progress: Progress
) -> SufficientStatistics:
    """Blocked QR of [1, columns − first guess at their means].

    QR keeps the digits that XᵀX loses, and the column of ones takes out what is left of the means.
    """
    height = min(count, max(_BLOCK_ROWS, 3 * width))
    size = height * max(1, _CHUNK_CELLS // (height * width))
    spread_rows = slice(0, count, max(1, count // 2048))
    guess = np.array([column.mean() for column in columns_at(spread_rows)])
    low, high = np.full(width, np.inf), np.full(width, -np.inf)
    upper = np.empty((0, width + 1))
    for rows in chunks(count, size, Phrase("Summarising the rows"), progress):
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
