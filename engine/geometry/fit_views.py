"""Three ways to see a fit. Each places points, and a curve, for any weights in the file's units."""

from typing import Protocol

import numpy as np

from engine.base.arrays import Floats
from engine.base.translation import tr
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.problem.points import Points
from engine.setups.views import Views

XY = tuple[Floats, Floats]


class FitView(Protocol):
    x_label: str
    y_label: str
    points_move: bool

    def points(self, points: Points, weights: Floats) -> XY:
        """Where each row is drawn."""

    def targets(self, points: Points, weights: Floats) -> Floats:
        """The height at which each would be drawn if its residual were 0."""


class AgainstFeature:
    """The target against one feature, with the other features' share taken out of the points."""

    def __init__(self, design: Design, name: str) -> None:
        self.column, self.source = design.table.by_name[name], design.inputs[name]
        own = [term.column == name for term in design.terms]
        self._others = ~np.array([True] * design.intercept + own)
        self._means = np.append([1.0] * design.intercept, design.stats.mean[:-1])
        self.points_move = bool(self._others.any())
        self.x_label, self.y_label = name, design.target.name
        if self.points_move:
            self.y_label = tr("{target}, others held at their means", target=design.target.name)
        self.x = self._grid(curved=sum(own) > 1)
        self._along = np.tile(self._means, (len(self.x), 1))
        for j, term in enumerate(design.terms, design.intercept):
            if term.column == name:
                self._along[:, j] = term.evaluate(self.x, self.column.levels)

    def _grid(self, curved: bool) -> Floats:
        if self.column.kind == "category":
            seen = set(self.source.levels)
            return np.flatnonzero([level in seen for level in self.column.levels]).astype(float)
        low, high = self.column.range
        margin = 0.06 * (high - low) or 1.0
        return np.linspace(low - margin, high + margin, 160 if curved else 2)

    def curve(self, weights: Floats) -> XY:
        return self.x, self._along @ weights

    def points(self, points: Points, weights: Floats) -> XY:
        return self.column.values[points.rows], points.actual - self._others_share(points, weights)

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.predicted(weights) - self._others_share(points, weights)

    def _others_share(self, points: Points, weights: Floats) -> Floats:
        theirs = weights * self._others
        return points.predicted(theirs) - self._means @ theirs


class PredictedAgainstActual:
    points_move = True

    def __init__(self, design: Design) -> None:
        self.x_label = tr("actual {target}", target=design.target.name)
        self.y_label = tr("predicted {target}", target=design.target.name)

    def points(self, points: Points, weights: Floats) -> XY:
        return points.actual, points.predicted(weights)

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.actual


class ByRow:
    points_move = False

    def __init__(self, design: Design) -> None:
        self.x_label, self.y_label = tr("row"), design.target.name

    def points(self, points: Points, weights: Floats) -> XY:
        return points.rows.astype(np.float64) + 1, points.actual

    def targets(self, points: Points, weights: Floats) -> Floats:
        return points.predicted(weights)


def fit_view(bowl: Bowl, views: Views) -> FitView:
    design = bowl.design
    if views.fit == "predicted":
        return PredictedAgainstActual(design)
    if views.fit == "rows":
        return ByRow(design)
    chosen = views.fit_feature in design.inputs and views.fit_feature
    return AgainstFeature(design, chosen or _most_telling(bowl))


def _most_telling(bowl: Bowl) -> str:
    """The column with the largest standardised slope; a number before a category."""
    design = bowl.design
    slopes = np.abs(bowl.optimum * bowl.sds[:-1])[design.intercept :]
    best = max(range(len(slopes)), key=lambda j: (design.terms[j].level is None, slopes[j]))
    return design.terms[best].column
