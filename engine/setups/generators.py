"""The samples that are made by a formula, and what the user can vary in them."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import Phrase, tr

Columns = dict[str, Floats]


class Limits(NamedTuple):
    title: Phrase
    low: float
    high: float


RECIPE_LIMITS = {
    "rows": Limits(Phrase("The number of rows"), 3, 100_000),
    "noise": Limits(Phrase("The noise"), 0, 1_000_000),
    "outliers": Limits(Phrase("The share of outliers"), 0, 0.5),
    "correlation": Limits(Phrase("The correlation"), 0, 0.999),
    "draw": Limits(Phrase("The draw"), 1, 1_000_000),
    "set": Limits(Phrase("The set"), 1, 4),
}


@dataclass(frozen=True)
class Recipe:
    """How a sample is varied. None leaves it as the sample has it."""

    rows: int | None = None
    noise: float | None = None  # its SD, in the target's units
    outliers: float | None = None  # their share of the rows
    correlation: float | None = None  # between the features
    draw: int | None = None  # each gives other random numbers
    set: int | None = None  # of Anscombe's four

    def __post_init__(self) -> None:
        for name, value in self.given().items():
            what, low, high = RECIPE_LIMITS[name]
            if not low <= value <= high:
                raise InputError(
                    tr(
                        "{what} must be from {low:,} to {high:,}, not {value}.",
                        what=what,
                        low=low,
                        high=high,
                        value=value,
                    )
                )

    def given(self) -> dict[str, float]:
        return {name: value for name, value in vars(self).items() if value is not None}


def line(rows: int, noise: float, outliers: float, draw: int) -> Columns:
    random = _random(1, draw)
    x = random.uniform(0, 2, rows).round(3)
    y = 4 + 3 * x + random.normal(0, noise, rows)
    return {"x": x, "y": _with_outliers(y, outliers, random).round(3)}


def three_features(
    rows: int, noise: float, outliers: float, correlation: float, draw: int
) -> Columns:
    random = _random(2, draw)
    own, errors = random.uniform(0, 2, (3, rows)), random.normal(0, noise, rows)
    # A part that all three share gives each pair this correlation, and leaves the SDs alone.
    shared = random.uniform(-1, 1, rows)
    mixed = 1 + math.sqrt(1 - correlation) * (own - 1) + math.sqrt(correlation) * shared
    x1, x2, x3 = mixed.round(3)
    y = 4 + 3 * x1 + 4 * x2 + 5 * x3 + errors
    return {"x₁": x1, "x₂": x2, "x₃": x3, "y": _with_outliers(y, outliers, random).round(3)}


USUAL_BEDROOM_CORRELATION = 0.3


def area_and_bedrooms(
    rows: int, noise: float, outliers: float, correlation: float, draw: int
) -> Columns:
    random = _random(3, draw)
    area = random.uniform(40, 400, rows).round()
    usual = USUAL_BEDROOM_CORRELATION
    by_area = (area - 220) / 280 * correlation / usual
    by_chance = random.normal(0, 1.2, rows) * math.sqrt((1 - correlation**2) / (1 - usual**2))
    bedrooms = np.clip(2.2 + 220 / 280 + by_area + by_chance, 1, 5).round()
    price = 50 + 1.5 * area + 30 * bedrooms + random.normal(0, noise, rows)
    price = _with_outliers(price, outliers, random).round(1)
    return {"area": area, "bedrooms": bedrooms, "price": price}


def wave(rows: int, noise: float, outliers: float, draw: int) -> Columns:
    random = _random(4, draw)
    x = (np.linspace(0, 6, rows) + random.uniform(-0.1, 0.1, rows)).round(2)
    y = np.sin(x) + random.normal(0, noise, rows)
    return {"x": x, "y": _with_outliers(y, outliers, random).round(3)}


def _random(sample: int, draw: int) -> np.random.RandomState:
    # Setups name their sample, and NumPy promises this generator's numbers for ever.
    return np.random.RandomState(sample + 100 * (draw - 1))


def _with_outliers(y: Floats, share: float, random: np.random.RandomState) -> Floats:
    """Moves some rows 3 to 5 SDs up or down. A larger share keeps those of a smaller one."""
    order = random.permutation(len(y))
    jumps = random.choice([-1, 1], len(y)) * random.uniform(3, 5, len(y)) * y.std()
    is_outlier = order < math.ceil(round(share * len(y), 6))
    return np.where(is_outlier, y + jumps, y)
