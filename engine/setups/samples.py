"""The tables that ship with the app."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import Phrase
from engine.data.table import Column, Table
from engine.settings.settings import Settings
from resources import RESOURCES


@dataclass(frozen=True)
class Sample:
    title: Phrase
    about: Phrase
    columns: Callable[[], dict[str, Floats]]
    settings: Settings = field(default_factory=Settings)
    unticked: dict[str, Phrase] = field(default_factory=dict)

    def table(self) -> Table:
        columns = (
            Column(name, np.array(values, np.float64), unticked_because=self.unticked.get(name))
            for name, values in self.columns().items()
        )
        return Table(self.title.source, tuple(columns), notes=(self.about,))


def _random(seed: int) -> np.random.RandomState:
    # Setups name their sample, and NumPy promises this generator's numbers for ever.
    return np.random.RandomState(seed)


def _seven_houses() -> dict[str, Floats]:
    return {
        "area": np.array([150.0, 200, 250, 300, 350, 400, 600]),
        "price": np.array([6450.0, 7450, 8450, 9450, 11450, 15450, 18450]),
    }


def _line() -> dict[str, Floats]:
    random = _random(1)
    x = random.uniform(0, 2, 100).round(3)
    return {"x": x, "y": (4 + 3 * x + random.normal(0, 0.6, 100)).round(3)}


def _three_features() -> dict[str, Floats]:
    random = _random(2)
    x1, x2, x3 = random.uniform(0, 2, (3, 200)).round(3)
    y = 4 + 3 * x1 + 4 * x2 + 5 * x3 + random.normal(0, 0.2, 200)
    return {"x₁": x1, "x₂": x2, "x₃": x3, "y": y.round(3)}


def _area_and_bedrooms() -> dict[str, Floats]:
    random = _random(3)
    area = random.uniform(40, 400, 120).round()
    bedrooms = np.clip(2.2 + area / 280 + random.normal(0, 1.2, 120), 1, 5).round()
    price = 50 + 1.5 * area + 30 * bedrooms + random.normal(0, 30, 120)
    return {"area": area, "bedrooms": bedrooms, "price": price.round(1)}


def _wave() -> dict[str, Floats]:
    random = _random(4)
    x = (np.linspace(0, 6, 24) + random.uniform(-0.1, 0.1, 24)).round(2)
    return {"x": x, "y": (np.sin(x) + random.normal(0, 0.25, 24)).round(3)}


def _boston() -> dict[str, Floats]:
    header, *lines = (RESOURCES / "samples" / "boston.csv").read_text("utf-8").splitlines()
    return dict(zip(header.split(","), np.loadtxt(lines, delimiter=",").T, strict=True))


SAMPLES = {
    "seven-houses": Sample(
        Phrase("Seven houses"),
        Phrase("Area in square feet and price in US dollars."),
        _seven_houses,
        Settings(scaling="minmax"),  # so that the path bends
    ),
    "line": Sample(
        Phrase("Generated: y = 4 + 3x"), Phrase("Generated from y = 4 + 3x, with noise."), _line
    ),
    "three-features": Sample(
        Phrase("Generated: three features"),
        Phrase("Generated from y = 4 + 3x₁ + 4x₂ + 5x₃, with noise."),
        _three_features,
    ),
    "area-bedrooms": Sample(
        Phrase("Generated: area and bedrooms"),
        Phrase("Generated from price = 50 + 1.5 × area (m²) + 30 × bedrooms, with noise."),
        _area_and_bedrooms,
    ),
    "wave": Sample(
        Phrase("Generated: a noisy wave"),
        Phrase("Generated from y = sin x, with noise."),
        _wave,
        Settings(degree=3),
    ),
    "boston": Sample(
        Phrase("Boston housing"),
        Phrase("Harrison and Rubinfeld, 1978. MEDV is the median home value in $1,000s."),
        _boston,
        unticked={"B": Phrase("derived from race, on a discriminatory premise")},
    ),
}
