"""A line that the user sets by hand, and where it lies in the bowl."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.base.numbers import show, signed_sum
from engine.problem.bowl import Bowl
from engine.problem.design import Design
from engine.setups.views import Views


@dataclass(frozen=True, eq=False)
class HandFit:
    bowl: Bowl
    weights: Floats  # of the unscaled [1, term]

    @property
    def theta(self) -> Floats:
        """The inverse of `unscaled`."""
        bowl = self.bowl
        theta = self.weights * bowl.scale[:-1]
        if bowl.design.intercept:
            theta[0] += self.weights @ bowl.shift[:-1] - bowl.shift[-1]
        return theta / bowl.target_unit

    @property
    def equation(self) -> str:
        """Both numbers, even one that is 0."""
        design = self.bowl.design
        *intercept, slope = (show(weight) for weight in self.weights)
        term = f"{slope} × {design.label(design.size - 1)}"
        return f"{design.target_label} = {signed_sum([*intercept, term])}"

    @property
    def cost(self) -> float:
        return float(self.bowl.cost(self.theta))

    @property
    def excess(self) -> float:
        """How far J is above the least that any line has."""
        return float(self.bowl.excess(self.theta))

    @property
    def is_close(self) -> bool:
        """Within 1% of the least J, or, where that is next to 0, as near as a hand can get."""
        return self.excess <= max(0.01 * self.bowl.minimum, 2e-5 * self.bowl.sds[-1] ** 2)


def can_fit_by_hand(design: Design) -> bool:
    """Two handles can set an intercept and one slope."""
    first, *others = design.inputs.values()
    return len(design.terms) == 1 and not others and not first.levels


def shows_cost(views: Views) -> bool:
    """A lesson's page with the fit alone may come before J has been explained."""
    return views.panels != ("fit",) or views.squares


def hand_fit(bowl: Bowl, views: Views) -> HandFit | None:
    """None unless the user is fitting by hand. The line starts flat, at the target's mean."""
    design = bowl.design
    if not (views.by_hand and views.view == "descent" and can_fit_by_hand(design)):
        return None
    if views.hand_line is not None and len(views.hand_line) == design.size:
        return HandFit(bowl, np.clip(np.nan_to_num(views.hand_line), -1e50, 1e50))
    flat = [design.stats.mean[-1], 0.0] if design.intercept else [0.0]
    return HandFit(bowl, np.array(flat))


def line_of(bowl: Bowl, theta: Floats) -> tuple[float, ...]:
    """θ as `Views.hand_line` holds it."""
    return tuple(bowl.unscaled(theta).tolist())


def handle_places(hand: HandFit) -> Floats:
    x, terms = _handles(hand.bowl.design)
    return np.column_stack([x, terms @ hand.weights])


def with_handle_at(hand: HandFit, handle: int, height: float) -> tuple[float, ...]:
    """The line with one handle moved up or down, and the other where it was."""
    _, terms = _handles(hand.bowl.design)
    heights = terms @ hand.weights
    heights[handle] = height
    try:
        return tuple(np.linalg.solve(terms, heights).tolist())
    except np.linalg.LinAlgError:  # as for x² at −x and x
        return tuple(np.linalg.lstsq(terms, heights)[0].tolist())


def height_at(hand: HandFit, x: float) -> float:
    design = hand.bowl.design
    (name,) = design.inputs
    return float(design.terms_at({name: np.array([x])})[0] @ hand.weights)


def raised_by(hand: HandFit, rise: float) -> tuple[float, ...]:
    """For a line with an intercept."""
    intercept, slope = hand.weights.tolist()
    return intercept + rise, slope


def _handles(design: Design) -> tuple[Floats, Floats]:
    """A value of the feature for each θ, a little inside its range, and the [1, term] there."""
    (source,) = design.inputs.values()
    shares = np.array([1 / 6, 5 / 6] if design.intercept else [5 / 6])
    x = source.low + shares * (source.high - source.low)
    return x, design.terms_at({source.name: x})
