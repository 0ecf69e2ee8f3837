"""Three ways to see a fit. Each places points for any weights of the unscaled [1, terms…].

The target is drawn on the fitted scale, where the errors are the ones that J squares.
"""

import math
from collections.abc import Mapping
from typing import Protocol

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.geometry.groups import Groups
from engine.problem.design import Design
from engine.problem.points import Points, drawn_points
from engine.problem.terms import Factor
from engine.settings.transforms import transformed

_CURVE_POINTS = 160


class FitView(Protocol):
    x_label: str
    y_label: str
    points_move: bool  # with the weights

    def points(self, points: Points, weights: Floats) -> Floats:
        """Where each row is drawn."""

    def targets(self, points: Points, weights: Floats) -> Floats:
        """The height at which each would be drawn if its residual were 0."""


class AgainstFeature:
    """The target against one feature, with the other features' share taken out of the points.

    The curve is the model's prediction, averaged over the other features. Where `groups` is one of
    the model's categories, it is not averaged over: each of its levels has a curve.
    """

    def __init__(self, design: Design, name: str, groups: Groups | None = None) -> None:
        self.design, self.column = design, design.table.by_name[name]
        self.source = design.inputs[name]
        splits = groups is not None and groups.column.name in design.inputs.keys() - {name}
        self.groups = groups if splits else None
        self._shown = {name} if self.groups is None else {name, self.groups.column.name}
        self.points_move = self._shown != design.inputs.keys()
        self.x_label, self.y_label = shown(self.column.name), design.target_label
        if self.points_move:
            self.y_label = tr("{target}, others held at their means", target=design.target_label)
        self._means = self._means_of_other_factors()
        self._other_shares: dict[Points, Floats] = {}

    def grid(self, low: float, high: float, dense: bool = False) -> Floats:
        """Where to draw the curve: between two values of the feature, or at each of its levels."""
        source, column = self.source, self.column
        if column.kind == "category":
            return np.flatnonzero(np.isin(column.levels, source.levels)).astype(np.float64)
        if source.levels:
            return np.array([float(level) for level in source.levels])
        terms = [[f for f in term.factors if f.column == column.name] for term in self.design.terms]
        if any(factor.transform for own in terms for factor in own):
            # No transform is defined on both sides of 0.
            low = max(low, source.low / 2) if source.low >= 0 else low
            high = min(high, source.high / 2) if source.high < 0 else high
            dense = True
        is_bent = any(sum(factor.power for factor in own) > 1 for own in terms)
        return np.linspace(low, high, _CURVE_POINTS if dense or is_bent else 2)

    def terms_along(self, x: Floats) -> list[Floats]:
        """[1, terms…] at these values of the feature, for each curve."""
        name = self.column.name
        values = {name: self._as_input(name, x)}
        if self.groups is None:
            return [self._terms_at(values)]
        by = self.groups.column.name
        levels = self._as_input(by, self.groups.values)
        return [self._terms_at(values | {by: np.full(len(x), level)}) for level in levels]

    def points(self, points: Points, weights: Floats) -> Floats:
        heights = points.actual - self._others_share(points, weights)
        return np.column_stack([self.column.values[points.rows], heights])

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.predicted(weights) - self._others_share(points, weights)

    def _others_share(self, points: Points, weights: Floats) -> Floats | float:
        if not self.points_move:
            return 0.0
        shares = self._other_shares.get(points)
        if shares is None:
            values = {name: self.design.source.values(name, points.rows) for name in self._shown}
            shares = points.matrix[:, :-1] - self._terms_at(values)
            if points in drawn_points(self.design):  # a batch's rows are seen only once
                self._other_shares[points] = shares
        with np.errstate(over="ignore", invalid="ignore"):
            return shares @ weights

    def _as_input(self, name: str, values: Floats) -> Floats:
        """The table counts all of a category's levels, and the model only those it has seen."""
        column, source = self.design.table.by_name[name], self.design.inputs[name]
        if column.kind != "category":
            return values
        places = {level: float(place) for place, level in enumerate(source.levels)}
        return np.array([places.get(column.show(value), -1.0) for value in values])

    def _terms_at(self, values: Mapping[str, Floats]) -> Floats:
        design = self.design
        terms = np.tile(self._means, (len(values[self.column.name]), 1))
        for j, term in enumerate(design.terms, design.intercept):
            for factor in term.factors:
                if factor.column in values:
                    with np.errstate(over="ignore", invalid="ignore"):
                        terms[:, j] *= self._evaluate(factor, values[factor.column])
        return terms

    def _means_of_other_factors(self) -> Floats:
        design, rows = self.design, drawn_points(self.design)[0].rows
        means = [1.0] if design.intercept else []
        for term, whole_mean in zip(design.terms, design.stats.mean, strict=False):
            others = [factor for factor in term.factors if factor.column not in self._shown]
            if len(others) == len(term.factors):
                means.append(whole_mean)
            else:
                parts = (self._evaluate(f, design.source.values(f.column, rows)) for f in others)
                means.append(float(np.mean(math.prod(parts))))
        return np.array(means)

    def _evaluate(self, factor: Factor, values: Floats) -> Floats:
        return factor.evaluate(self.design.inputs[factor.column], values)


class PredictedAgainstActual:
    points_move = True

    def __init__(self, design: Design) -> None:
        self.x_label = tr("actual {target}", target=design.target_label)
        self.y_label = tr("predicted {target}", target=design.target_label)

    def points(self, points: Points, weights: Floats) -> Floats:
        return np.column_stack([points.actual, points.predicted(weights)])

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.actual


class ByRow:
    points_move = False

    def __init__(self, design: Design) -> None:
        self.x_label, self.y_label = tr("row"), design.target_label

    def points(self, points: Points, weights: Floats) -> Floats:
        return np.column_stack([points.rows + 1.0, points.actual])

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.predicted(weights)


def fit_view(design: Design, kind: str, feature: str, groups: Groups | None) -> FitView:
    if kind == "predicted":
        return PredictedAgainstActual(design)
    if kind == "rows":
        return ByRow(design)
    return AgainstFeature(design, feature, groups)


def prediction_place(
    view: FitView, design: Design, inputs: Mapping[str, float], value: float
) -> Floats | None:
    """Where a prediction, in the target's own units, belongs in the view; None for nowhere."""
    height = float(transformed(design.target_transform, np.array(value)))
    if isinstance(view, AgainstFeature):
        place = np.array([inputs.get(view.column.name, np.nan), height])
    elif isinstance(view, PredictedAgainstActual):
        place = np.array([height, height])
    else:
        return None
    return place if (np.abs(place) < 1e100).all() else None
