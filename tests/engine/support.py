"""Small tables, and least squares done the plain way to check the engine against."""

from dataclasses import replace
from functools import cache

import numpy as np

from engine.data.read_options import ReadOptions
from engine.data.table import Column, Table
from engine.descent.descent import fit
from engine.model.equation import coefficients_of
from engine.prediction.predictions import predict_typed
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES


def table_of(columns: dict, dates: tuple[str, ...] = ()) -> Table:
    """Text makes a category, with "" for a gap. The columns in `dates` hold days since 1970."""
    built = []
    for name, values in columns.items():
        if isinstance(values[0], str):
            levels = tuple(sorted(set(map(str, values)) - {""}))
            codes = np.array([levels.index(value) if value else np.nan for value in values], float)
            built.append(Column(name, codes, "category", levels))
        else:
            kind = "date" if name in dates else "number"
            built.append(Column(name, np.array(values, float), kind))
    return Table("test", tuple(built), ReadOptions(header_row=1))


@cache
def sample(key: str) -> Table:
    return SAMPLES[key].table()


def fit_sample(key: str, **changes):
    """With the default settings, apart from the sample's degree."""
    return fit(sample(key), replace(Settings(degree=SAMPLES[key].settings.degree), **changes))


def arrays(table: Table):
    """The features that are used by default, and the last column."""
    *features, target = (c.values for c in table.columns if c.unticked_because is None)
    return np.column_stack(features), target


def with_ones(X):
    return np.column_stack([np.ones(len(X)), X])


def zscored(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def least_squares(X, y):
    """The intercept and the slopes."""
    theta = np.linalg.lstsq(with_ones(zscored(X)), y, rcond=None)[0]
    slopes = theta[1:] / X.std(axis=0)
    return np.append(theta[0] - slopes @ X.mean(axis=0), slopes)


def coefficients(run):
    """In the file's units, intercept first."""
    intercept, named = coefficients_of(run.bowl, run.theta)
    return np.array([intercept] * run.bowl.design.intercept + list(named.values()))


def homes(rows=120, gaps=False, seed=0) -> dict:
    """Columns of every sort that a formula can use."""
    random = np.random.default_rng(seed)
    area, age = random.uniform(40, 200, rows), random.uniform(1, 60, rows)
    rooms, zone = random.integers(1, 5, rows) * 1.0, random.choice(["East", "North", "West"], rows)
    lift = random.choice(["no", "yes"], rows)
    price = (50 + area * (2 + (zone == "West")) - age + 9 * rooms) * random.lognormal(0, 0.1, rows)
    if gaps:
        age[random.random(rows) < 0.2] = np.nan
        rooms[random.random(rows) < 0.1] = np.nan
        zone[random.random(rows) < 0.2] = ""
    return {"area": area, "age": age, "rooms": rooms, "zone": zone, "lift": lift, "price": price}


def predict_rows(model, columns: dict):
    """The app's prediction for each row, as if it were typed."""

    def text(value):
        return "" if value != value else str(value)

    rows = (
        dict(zip(columns, map(text, row), strict=True))
        for row in zip(*columns.values(), strict=True)
    )
    return [predict_typed(model, row) for row in rows]
