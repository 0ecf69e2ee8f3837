"""Numbers as a program printed them: each has a value, and a last digit that bounds its error."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

import numpy as np

from engine.base.arrays import Bools, Floats, Ints

NUMBER = r"[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d{1,4})?|(?:nan|inf(?:inity)?)\b)"
_FINEST = 1e-9  # of a value; beyond that, digits depend on the order of the arithmetic
_OVERFLOWING = 1e300


@dataclass(frozen=True)
class Figure:
    value: float
    unit: float  # the place of its last digit: 0.01 for 32.07
    text: str

    @property
    def digits(self) -> int:
        return len(Decimal(self.text).as_tuple().digits) or 1

    def times(self, factor: "Figure") -> "Figure":
        """Under MATLAB's common scale factor, which is a power of ten."""
        if not math.isfinite(self.value) or not 0 < factor.value < math.inf:
            return self
        return figure(f"{Decimal(self.text).scaleb(round(math.log10(factor.value))):g}")


def figure(text: str) -> Figure:
    """`text` matches NUMBER."""
    value = float(text)
    if not math.isfinite(value):
        return Figure(value, 0.0, text)
    exact = Decimal(text)
    if text.lstrip("+-").isdigit():
        exact = exact.normalize()  # the zeros of 334300 may only hold places
    return Figure(value, float(f"1e{exact.as_tuple().exponent}"), text)


def is_number(text: str) -> bool:
    return re.fullmatch(NUMBER, text, re.IGNORECASE) is not None


class Figures:
    """Rows of figures, as arrays to compare many replays with at once."""

    def __init__(self, rows: Sequence[Sequence[Figure]]) -> None:
        self.rows = rows
        self.values: Floats = np.array([[each.value for each in row] for row in rows])
        self.units: Floats = np.array([[each.unit for each in row] for row in rows])
        self.sizes: Floats = np.nan_to_num(np.abs(self.values), posinf=0.0)
        # NumPy and MATLAB print a bare 0 among numbers with many decimals.
        is_zero = self.values == 0
        coarsest = np.where(is_zero, 0.0, self.units).max(axis=1, keepdims=True)
        self.units = np.where(
            is_zero & (coarsest > 0), np.minimum(self.units, coarsest), self.units
        )

    def __len__(self) -> int:
        return len(self.rows)

    def printed_by(
        self, exact: Floats, noise: Floats, rows: Ints | list[int] | slice = slice(None)
    ) -> Bools:
        """Which figures are these values, rounded or with their last digits left off."""
        values, units = self.values[rows], self.units[rows]
        cut_off = np.where(np.abs(values) >= 100 * units, units / 2, 0.0)
        middle, reach = values + np.sign(values) * cut_off / 2, (units + cut_off) / 2
        close = np.abs(exact - middle) - noise <= reach
        if np.isfinite(values).all():
            return close
        return np.where(np.isfinite(values), close, ~(np.abs(exact) < _OVERFLOWING))

    def digits(self, expected: Floats | None = None) -> Floats:
        """How many digits of each figure a wrong guess would have to hit by chance.

        Digits that it shares with the `expected` value are no evidence of a mistake.
        """
        sizes = self.sizes
        window = np.maximum(1.5 * self.units, _FINEST * sizes.max(axis=-1, keepdims=True))
        if expected is not None:
            # A 0 among other numbers has as many digits as the value that it should have had.
            sizes = np.where(
                (sizes < window) & sizes.any(axis=-1, keepdims=True), np.abs(expected), sizes
            )
            sizes = np.fmin(np.nan_to_num(sizes, posinf=0.0), 100 * np.abs(self.values - expected))
            sizes[self.printed_by(expected, window / 100)] = 0.0
        return np.log10(np.clip(np.nan_to_num(sizes / window), 1.0, 1 / _FINEST))
