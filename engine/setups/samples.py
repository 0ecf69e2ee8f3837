"""The tables that ship with the app."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.column_names import translated_name
from engine.data.table import Column, Table
from engine.settings.settings import Settings
from engine.setups import generators
from engine.setups.generators import Columns, Recipe
from resources import RESOURCES

# The others are symbols, or Boston's own abbreviations.
_NAMES: dict[str, str] = {
    word.source: translated_name(word)
    for word in (Phrase("area"), Phrase("bedrooms"), Phrase("price"))
}


@dataclass(frozen=True)
class Sample:
    title: Phrase
    about: Phrase
    columns: Callable[..., Columns]  # takes the fields that `usual` gives
    settings: Settings = field(default_factory=Settings)
    unticked: dict[str, Phrase] = field(default_factory=dict)
    usual: Recipe = field(default_factory=Recipe)  # what can be varied, as it is at first

    def values_of(self, recipe: Recipe) -> dict[str, float]:
        """Of all that can be varied."""
        usual = self.usual.given()
        if unknown := recipe.given().keys() - usual.keys():
            raise InputError(
                tr(
                    "The sample “{title}” has no “{name}” to vary.",
                    title=self.title,
                    name=min(unknown),
                )
            )
        return usual | recipe.given()

    def table(self, recipe: Recipe | None = None) -> Table:
        made = self.columns(**self.values_of(recipe or Recipe()))
        columns = (
            Column(
                _NAMES.get(name, name),
                np.array(values, np.float64),
                unticked_because=self.unticked.get(name),
            )
            for name, values in made.items()
        )
        return Table(self.title.source, tuple(columns), notes=(self.about,))


def _seven_houses() -> Columns:
    return {
        "area": np.array([150.0, 200, 250, 300, 350, 400, 600]),
        "price": np.array([6450.0, 7450, 8450, 9450, 11450, 15450, 18450]),
    }


def _anscombe(set: int) -> Columns:
    x = [10, 8, 13, 9, 11, 14, 6, 4, 12, 7, 5] if set < 4 else [8, 8, 8, 8, 8, 8, 8, 19, 8, 8, 8]
    y = [
        [8.04, 6.95, 7.58, 8.81, 8.33, 9.96, 7.24, 4.26, 10.84, 4.82, 5.68],
        [9.14, 8.14, 8.74, 8.77, 9.26, 8.10, 6.13, 3.10, 9.13, 7.26, 4.74],
        [7.46, 6.77, 12.74, 7.11, 7.81, 8.84, 6.08, 5.39, 8.15, 6.42, 5.73],
        [6.58, 5.76, 7.71, 8.84, 8.47, 7.04, 5.25, 12.50, 5.56, 7.91, 6.89],
    ]
    return {"x": np.array(x, np.float64), "y": np.array(y[set - 1])}


def _boston() -> Columns:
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
        Phrase("Generated: y = 4 + 3x"),
        Phrase("Generated from y = 4 + 3x, with noise."),
        generators.line,
        usual=Recipe(rows=100, noise=0.6, outliers=0.0, draw=1),
    ),
    "three-features": Sample(
        Phrase("Generated: three features"),
        Phrase("Generated from y = 4 + 3x₁ + 4x₂ + 5x₃, with noise."),
        generators.three_features,
        usual=Recipe(rows=200, noise=0.2, outliers=0.0, correlation=0.0, draw=1),
    ),
    "area-bedrooms": Sample(
        Phrase("Generated: area and bedrooms"),
        Phrase("Generated from price = 50 + 1.5 × area (m²) + 30 × bedrooms, with noise."),
        generators.area_and_bedrooms,
        usual=Recipe(
            rows=120,
            noise=30.0,
            outliers=0.0,
            correlation=generators.USUAL_BEDROOM_CORRELATION,
            draw=1,
        ),
    ),
    "wave": Sample(
        Phrase("Generated: a noisy wave"),
        Phrase("Generated from y = sin x, with noise."),
        generators.wave,
        Settings(degree=3),
        usual=Recipe(rows=24, noise=0.25, outliers=0.0, draw=1),
    ),
    "anscombe": Sample(
        Phrase("Anscombe's four sets"),
        Phrase("F. J. Anscombe, 1973. Four sets of points with the same line and the same R²."),
        _anscombe,
        usual=Recipe(set=1),
    ),
    "boston": Sample(
        Phrase("Boston housing"),
        Phrase("Harrison and Rubinfeld, 1978. MEDV is the median home value in $1,000s."),
        _boston,
        unticked={"B": Phrase("derived from race, on a discriminatory premise")},
    ),
}
