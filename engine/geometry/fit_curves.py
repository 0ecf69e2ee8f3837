"""A model's curves against one feature, and the bands around the exact ones."""

from dataclasses import replace

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.descent.plan import Plan
from engine.geometry.fit_views import AgainstFeature
from engine.model.statistics import bands
from engine.problem.bowl import Bowl, build_bowl
from engine.problem.design import Design
from engine.problem.points import Points, points_at


class Curves:
    """One curve, or one for each of the view's groups, between two values of the feature."""

    def __init__(self, view: AgainstFeature, low: float, high: float, dense: bool = False) -> None:
        self._x = view.grid(low, high, dense)
        self._terms = view.terms_along(self._x)

    def at(self, weights: Floats) -> list[Floats]:
        with np.errstate(over="ignore", invalid="ignore"):
            return [np.column_stack([self._x, terms @ weights]) for terms in self._terms]

    def bands(self, bowl: Bowl, of_new_rows: bool) -> list[Floats]:
        """Outlines of the 95% bands: for the mean, or for a new row. The first call loads SciPy."""
        outlines = []
        for terms, curve in zip(self._terms, self.at(bowl.unscaled(bowl.optimum)), strict=True):
            if (reaches := bands(bowl, terms)) is None:
                return []
            confidence, prediction = reaches
            reach = np.outer(prediction if of_new_rows else confidence, (0, 1))
            outlines.append(np.vstack([curve + reach, (curve - reach)[::-1]]))
        return outlines


def curves_of_other(bowl: Bowl, view: AgainstFeature, low: float, high: float) -> Curves | None:
    """For another model, where it can be drawn on the view's axes."""
    design, column = bowl.design, view.column
    if design.target_label != view.design.target_label or column.name not in design.inputs:
        return None
    if design.table.by_name[column.name].levels != column.levels:
        return None
    return Curves(view if design is view.design else AgainstFeature(design, column.name), low, high)


def with_excluded_rows(plan: Plan, progress: Progress = unwatched) -> Bowl | None:
    """The bowl had no row been excluded; None where those rows cannot be fitted."""
    bowl = plan.bowl
    settings = replace(plan.settings, exclude=(), l1=bowl.l1, l2=bowl.l2, degree=bowl.design.degree)
    try:
        return build_bowl(bowl.design.table, settings, progress)
    except InputError:
        return None


def drawable(design: Design, rows: Ints) -> Points:
    """Those of the rows that have a value for every term and for the target."""
    points = points_at(design, rows)
    is_whole = np.isfinite(points.matrix).all(axis=1)
    for name, source in design.inputs.items():
        if source.levels and not source.fills:
            values = design.source.values(name, rows)
            is_whole &= ~(np.isnan(values) | source.is_new(values))
    return Points(rows[is_whole], points.matrix[is_whole])
