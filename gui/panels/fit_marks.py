"""The marks of the fit plot, for one bowl and one choice of what to draw."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.translation import tr
from engine.data.column_names import shown
from engine.geometry.costs import index_level_with
from engine.geometry.extent import Extent
from engine.geometry.fit_curves import Curves, curves_of_other, drawable
from engine.geometry.fit_views import AgainstFeature, ByRow, FitView
from engine.geometry.groups import Groups
from engine.geometry.hand_fit import HandFit, shows_cost
from engine.problem.bowl import Bowl
from engine.problem.points import Points, drawn_points, sampling_note, seeded_sample
from engine.setups.views import Views
from gui.base.theme import Theme
from gui.plot.legend import Key
from gui.plot.marks import Area, Dots, Line, Mark, Segments, Squares, xy
from gui.state.scene import Scene

_MOST_RESIDUALS = 600
_MOST_EXCLUDED = 500
_GHOSTS = 6


def data_dots(places: Floats, colour: str, count: int) -> Dots:
    """The more rows there are, the smaller and paler each one is."""
    if count < 40:
        return Dots(places, colour, 9.5)
    return Dots(places, colour, 4.5 if count > 250 else 6, opacity=0.7)


@dataclass(frozen=True, eq=False)
class Placed:
    """The rows, where some weights put them."""

    weights: Floats
    training: Floats
    held_out: Floats
    excluded: Floats

    @property
    def all(self) -> Floats:
        return np.vstack([self.training, self.held_out, self.excluded])


class FitMarks:
    def __init__(self, bowl: Bowl, view: FitView, groups: Groups | None, theme: Theme) -> None:
        self.bowl, self.view, self.theme, self._groups = bowl, view, theme, groups
        design = bowl.design
        self.training, held_out = drawn_points(design)
        excluded = design.excluded[seeded_sample(len(design.excluded), _MOST_EXCLUDED)]
        self._sets = self.training, held_out, drawable(design, excluded)
        self.rows = np.concatenate([points.rows for points in self._sets])
        self.exact = self.placed(bowl.unscaled(bowl.optimum))
        self._group_of_row = None if groups is None else groups.of_rows(self.training.rows)
        self._curves: Curves | None = None
        self._other_curves: dict[Bowl, Curves | None] = {}
        self._span = 0.0, 1.0

    def span(self, extent: Extent) -> None:
        """Curves run from one side of this view to the other."""
        self._span, self._other_curves = (float(extent[0][0]), float(extent[1][0])), {}
        if isinstance(self.view, AgainstFeature):
            self._curves = Curves(self.view, *self._span)

    def placed(self, weights: Floats) -> Placed:
        with np.errstate(over="ignore", invalid="ignore"):
            return Placed(weights, *(self._places(points, weights) for points in self._sets))

    def places_to_show(self, shows_start: bool) -> Floats:
        """The rows at the exact fit, their fitted values, and where θ = 0 puts them."""
        places = [self.exact.all, self.on_model(self.exact)]
        if shows_start:
            places.append(xy(self.exact.training[:, 0], self.training.actual))
        return np.vstack(places)

    def rows_and_places(self, placed: Placed, selected: int | None) -> tuple[Ints, Floats]:
        """With the selected row, which a sample may lack."""
        if selected is None or selected in self.rows:
            return self.rows, placed.all
        extra = drawable(self.bowl.design, np.array([selected]))
        places = np.vstack([placed.all, self._places(extra, placed.weights)])
        return np.append(self.rows, extra.rows), places

    def _places(self, points: Points, weights: Floats) -> Floats:
        return self.view.points(points, weights) if len(points.rows) else np.empty((0, 2))

    def data(self, placed: Placed, views: Views) -> list[Mark]:
        theme, count = self.theme, len(placed.training)
        dots = data_dots(placed.training, theme.data, count)
        marks: list[Mark] = [dots]
        if isinstance(self.view, ByRow) and views.row_lines:
            marks = [Line(placed.training, theme.data, 1.4)]
        elif self._group_of_row is not None:
            marks = [
                data_dots(placed.training[self._group_of_row == group], colour, count)
                for group, colour in self._colour_of_group.items()
            ]
        if len(placed.held_out):
            marks += self._held_out_rings(placed.held_out, dots.size * 0.85)
        if len(placed.excluded):
            marks.append(Dots(placed.excluded, theme.faint, max(dots.size, 8), "cross"))
        return marks

    def _held_out_rings(self, places: Floats, size: float) -> list[Mark]:
        if self._groups is None:
            return [Dots(places, self.theme.held_out, size, "ring")]
        groups = self._groups.of_rows(self._sets[1].rows)
        pairs = self._colour_of_group.items()
        return [Dots(places[groups == group], colour, size, "ring") for group, colour in pairs]

    @property
    def _colour_of_group(self) -> dict[int, str]:
        return {-1: self.theme.faint} | dict(enumerate(self._group_colours))

    def exact_fit(self) -> list[Mark]:
        if self._curves is not None:
            pairs = zip(
                self._curves.at(self.exact.weights), self._colours_or(self.theme.good), strict=True
            )
            return [Line(curve, colour, 1.6, dashed=True) for curve, colour in pairs]
        if isinstance(self.view, ByRow):
            return []
        return [Line(xy(list(self._span), list(self._span)), self.theme.good, 1.6, dashed=True)]

    def bands(self, views: Views) -> list[Mark]:
        if not isinstance(self.view, AgainstFeature):
            return []
        curves, colours = (
            Curves(self.view, *self._span, dense=True),
            self._colours_or(self.theme.good),
        )
        marks: list[Mark] = []
        for is_wanted, of_new_rows in (
            (views.prediction_band, True),
            (views.confidence_band, False),
        ):
            if is_wanted:
                pairs = zip(curves.bands(self.bowl, of_new_rows), colours, strict=True)
                marks += [Area(band, colour, 0.1 if of_new_rows else 0.2) for band, colour in pairs]
        return marks

    def other_fit(self, bowl: Bowl, theta: Floats, colour: str, dashed: bool = False) -> list[Mark]:
        """Of a pinned run, or of the data with the excluded rows."""
        if not isinstance(self.view, AgainstFeature):
            return []
        if bowl not in self._other_curves:
            self._other_curves[bowl] = curves_of_other(bowl, self.view, *self._span)
        if (curves := self._other_curves[bowl]) is None:
            return []
        return [Line(each, colour, 1.5, dashed=dashed) for each in curves.at(bowl.unscaled(theta))]

    def errors(self, placed: Placed, colour: str, as_squares: bool) -> list[Mark]:
        count = len(placed.training)
        if count > _MOST_RESIDUALS:
            return []
        ends = self.on_model(placed)
        if as_squares:
            return [Squares(placed.training, ends, colour)]
        if self._group_of_row is not None and count >= 50:
            return []  # they would muddy the colours
        return [Segments(placed.training, ends, colour, 0.5 if count < 50 else 0.16)]

    def on_model(self, placed: Placed) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):
            return xy(placed.training[:, 0], self.view.targets(self.training, placed.weights))

    def model(self, placed: Placed, views: Views, colour: str) -> list[Mark]:
        if self._curves is not None:
            pairs = zip(self._curves.at(placed.weights), self._colours_or(colour), strict=True)
            return [Line(curve, each, 2.6) for curve, each in pairs]
        if not isinstance(self.view, ByRow):
            return []
        predicted = self.on_model(placed)
        if views.row_lines:
            return [Line(predicted, colour, 1.4)]
        return [data_dots(predicted, colour, len(predicted))]

    def earlier_steps(self, scene: Scene) -> list[Mark]:
        if self._curves is None or self.view.points_move or self._has_curve_per_group:
            return []
        if scene.run.verdict == "converged" and scene.step == scene.run.last_step:
            return []  # they would all lie under the line
        index = scene.run.index_at(scene.step)
        thetas = scene.run.thetas[max(0, index - _GHOSTS) : index]
        curves = [self._curves.at(self.bowl.unscaled(theta))[0] for theta in thetas]
        return [Line(curve, self.theme.run, 0, 0.18) for curve in curves]

    def pinned_runs(self, scene: Scene) -> list[Mark]:
        marks: list[Mark] = []
        for pinned in scene.pinned_runs:
            run, colour = pinned.run, self.theme.pin_colours[pinned.place]
            level = index_level_with(run, scene.run.plan, scene.cursor, scene.views.cost_axis)
            marks += self.other_fit(run.bowl, run.thetas[level], colour)
        return marks

    def batch(self, scene: Scene, placed: Placed) -> list[Mark]:
        if scene.detail is None or not scene.run.plan.stochastic:
            return []
        with np.errstate(over="ignore", invalid="ignore"):
            lit = self.view.points(scene.detail.batch, placed.weights)
        return [Dots(lit, self.theme.lit, 12 if len(lit) < 10 else 8, "diamond")]

    def keys(self, scene: Scene, hand: HandFit | None, shows_exact: bool) -> list[Key]:
        """The last one changes with the step, so that the others hold still."""
        theme, plan, views = self.theme, scene.run.plan, scene.views
        keys = [Key(note, theme.muted, "none") for note in sampling_note(self.bowl.design)]
        if self._groups is not None and self._group_of_row is not None:
            keys.append(Key(f"{shown(self._groups.column.name)}:", theme.muted, "none"))
            pairs = zip(self._groups.names, self._group_colours, strict=True)
            keys += [Key(name, colour, "dot") for name, colour in pairs]
            if (self._group_of_row < 0).any():
                keys.append(Key(tr("others"), theme.faint, "dot"))
        if len(self.exact.held_out):
            colour = theme.held_out if self._groups is None else theme.muted
            keys.append(Key(tr("held out"), colour, "ring"))
        if len(self.exact.excluded):
            keys.append(Key(tr("excluded"), theme.faint, "cross"))
        if plan.stochastic and views.view == "descent" and hand is None:
            keys.append(Key(tr("this batch"), theme.lit, "diamond"))
        if hand is not None:
            now = Key(hand.equation if shows_cost(views) else tr("your line"), theme.hand)
        elif views.view != "descent":
            now = Key(tr("the fit"), theme.run)
        elif plan.descends:
            now = Key(tr("step {step:,}", step=scene.step), theme.run)
        else:
            now = Key(tr("normal equation"), theme.run)
        if isinstance(self.view, ByRow):
            actual = Key(tr("actual"), theme.data, "line" if views.row_lines else "dot")
            return [*keys, actual, Key(now.text, now.colour, actual.style)]
        if not isinstance(self.view, AgainstFeature):
            return [
                *keys,
                Key(tr("perfect"), theme.good, "dashed"),
                Key(now.text, theme.data, "dot"),
            ]
        if shows_exact:
            colour = theme.muted if self._has_curve_per_group else theme.good
            keys.append(Key(tr("exact"), colour, "dashed"))
        return [*keys, Key(now.text, theme.muted) if self._has_curve_per_group else now]

    def band_keys(self, views: Views) -> list[Key]:
        colour = self.theme.muted if self._has_curve_per_group else self.theme.good
        keys = [Key(tr("95% confidence"), colour, "area")] if views.confidence_band else []
        if views.prediction_band:
            keys.append(Key(tr("95% prediction"), colour, "faint area"))
        return keys

    @property
    def _has_curve_per_group(self) -> bool:
        return isinstance(self.view, AgainstFeature) and self.view.groups is not None

    @property
    def _group_colours(self) -> list[str]:
        return list(self.theme.pin_colours[: len(self._groups.values) if self._groups else 0])

    def _colours_or(self, single: str) -> list[str]:
        return self._group_colours if self._has_curve_per_group else [single]
