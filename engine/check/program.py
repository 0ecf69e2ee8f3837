"""A learner's program, as the choices in which it can go wrong. Each default is the right one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.data.moments import ColumnStatistics
from engine.settings.scalings import Scaling


class Data(NamedTuple):
    """The scaled data that a program trains on.

    X and y are a few rows that stand for all m: their sums of products equal the means of those
    of the real rows, and their first row holds the means.
    """

    X: Floats
    y: Floats
    m: int
    shift: Floats  # these three run over [1, terms…, target]
    scale: Floats
    first_row: Floats
    rows: Callable[[], Floats]  # all m of them


class NewRow(NamedTuple):
    """The terms of a row to predict, and what its program knows of the training columns."""

    x: Floats
    shift: Floats
    scale: Floats
    mean: Floats
    sd: Floats
    m: int


def affine(matrix: Floats, constant: Floats) -> Floats:
    """The map θ → matrix·θ − constant, as one matrix that multiplies [θ, 1]."""
    return np.column_stack([matrix, -constant])


def right_gradient(data: Data) -> Floats:
    return affine(data.X.T @ data.X, data.X.T @ data.y)


def mean_square(h: Floats, y: Floats) -> Floats:
    return np.sum((h - y) ** 2, axis=-1)


def unchanged(values: Floats) -> Floats:
    return values


@dataclass(frozen=True)
class Program:
    scaling: Scaling
    scales_target: bool

    # The data: rows of [terms…, target] are loaded, scaled and given a column of ones.
    centres_powers: bool = False  # as Thetascope does; learners use plain powers
    load: Callable[[Floats], Floats] = unchanged
    # The figures that a scaling is taken from, if not each column's own.
    pool: Callable[[ColumnStatistics, bool], ColumnStatistics] | None = None
    # Replaces (x − shift) / scale, for a scaling that is not one shift and one scale.
    rescale: Callable[[Floats, Scaling], Floats] | None = None
    ones: str = "kept"  # or "missing", "centred", "standardised" (0/0), "pooled" (scaled with X)

    # One step. θ and the gradient have a row for each parameter.
    gradient: Callable[[Data], Floats] = right_gradient
    components: Callable[[Floats], Floats] = unchanged
    factor: Callable[[int, int], float] = lambda m, n: 1.0  # times the right 1/m
    sign: int = 1
    frozen: bool = False  # the predictions stay those of the start
    carried: Callable[[int], float] | None = None  # the share of the last gradient that is kept
    order: Callable[[int], list[slice]] = lambda n: [slice(0, n)]  # the θ that move together
    move: Callable[[Floats, Floats], Floats] = lambda theta, change: theta - change
    per_row: bool = False
    truncates: bool = False
    steps: Callable[[np.ndarray], np.ndarray] = lambda stated: stated

    # What it prints. J = cost_factor × cost, where h and y are rows like those of Data.
    cost: Callable[[Floats, Floats], Floats] = mean_square
    cost_factor: Callable[[Floats], Floats | float] = lambda m: 0.5
    cost_is_frozen: bool = False
    input: Callable[[NewRow], Floats] = lambda row: (row.x - row.shift) / row.scale
    converts_back: bool = True


DATA_FIELDS = ("scaling", "scales_target", "centres_powers", "load", "pool", "rescale", "ones")
