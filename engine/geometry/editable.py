"""The two columns that a point in the fit plot stands for, where it can be moved."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.data.column_names import shown
from engine.data.table import Column, Table
from engine.problem.design import Design
from engine.problem.points import MOST_POINTS
from engine.problem.selection import formula_of
from engine.settings.settings import Settings
from engine.settings.transforms import TRANSFORMS, back_transformed, transform_label, transformed


@dataclass(frozen=True, eq=False)
class EditableColumns:
    x: Column
    y: Column
    y_transform: str | None
    x_is_free: bool  # and not one of a category's levels
    x_transforms: frozenset[str] = frozenset()

    @property
    def y_label(self) -> str:
        return transform_label(self.y_transform, shown(self.y.name))

    def places(self) -> Floats:
        return np.column_stack([self.x.values, transformed(self.y_transform, self.y.values)])

    def values_at(self, place: Floats) -> dict[str, float]:
        """The cells of a point at this place. A coordinate that is NaN is left as it is."""
        x, y = place.tolist()
        if self.x.kind == "date" and np.ptp(self.x.range) > 30:
            x = float(np.round(x))  # no time of day, where a pixel could not show it
        if not all(TRANSFORMS[name].accepts(np.array(x)) for name in self.x_transforms):
            x = np.nan  # there the model would have no fit
        if self.y_transform is not None:
            y = float(f"{back_transformed(self.y_transform, np.array(y)):.5g}")
        values = {self.x.name: x, self.y.name: y} if self.x_is_free else {self.y.name: y}
        return {name: value for name, value in values.items() if not np.isnan(value)}


def editable_in(design: Design) -> EditableColumns | None:
    """With several features, a place in the plot does not say what the row's cells are."""
    if len(design.inputs) != 1:
        return None
    (source,) = design.inputs.values()
    x = design.table.by_name[source.name]
    used = frozenset(f.transform for term in design.terms for f in term.factors if f.transform)
    return EditableColumns(x, design.target, design.target_transform, not source.levels, used)


def editable_without_fit(table: Table, settings: Settings) -> EditableColumns | None:
    """For a small table that gives no fit, such as one with a single point."""
    try:
        formula = formula_of(table, settings)
    except InputError:
        return None
    target = formula.target
    names = formula.columns
    if not names and settings.features is None:  # a column of one value is no default feature
        names = [name for name in table.by_name if name != target.column]
    if len(names) != 1 or table.rows > MOST_POINTS:
        return None
    x, y = table.by_name[names[0]], table.by_name[target.column]
    if x.kind == "category" or y.kind != "number":
        return None
    return EditableColumns(x, y, target.transform, x_is_free=True)
