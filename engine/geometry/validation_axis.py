"""Where a validation curve's values lie along a plot's axis."""

from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Floats
from engine.descent.run import Run
from engine.validation.curves import Against, Curve

MOST_NAMED_PATHS = 6


def usual_axis(run: Run) -> Against:
    """What the user is tuning, or else what is most worth tuning."""
    settings, bowl = run.plan.settings, run.bowl
    candidates: list[tuple[bool, Against]] = [
        (settings.l1 == "cv", "l1"),
        (settings.l2 == "cv", "l2"),
        (settings.degree == "cv", "degree"),
        (bowl.l1 > 0, "l1"),
        (bowl.l2 > 0, "l2"),
        (bowl.design.degree > 1, "degree"),
        (settings.formula is None and len(bowl.design.terms) == 1, "degree"),
    ]
    return next((axis for applies, axis in candidates if applies), "l2")


@dataclass(frozen=True, eq=False)
class PlacedCurve:
    against: Against
    curve: Curve

    @property
    def is_logarithmic(self) -> bool:
        return self.against != "degree"

    @property
    def positions(self) -> Floats:
        return np.log10(self.curve.values) if self.is_logarithmic else self.curve.values

    @property
    def best(self) -> int:
        return int(self.curve.validation.argmin())

    @property
    def has_wide_errors(self) -> bool:
        """Whether a linear axis would flatten the errors that matter."""
        validation = self.curve.validation
        return bool(0 < 12 * validation.min() < validation.max())

    def heights(self, errors: Floats) -> Floats:
        if not self.has_wide_errors:
            return errors
        return np.log10(np.maximum(errors, 1e-3 * self.curve.validation.min()))

    def line(self, errors: Floats) -> Floats:
        return np.column_stack([self.positions, self.heights(errors)])

    def value_in(self, run: Run) -> float | None:
        """The run's own value on this axis. The number of rows is not a setting."""
        bowl = run.bowl
        return {"l1": bowl.l1, "l2": bowl.l2, "degree": bowl.design.degree}.get(self.against)

    def position_of(self, value: float) -> float:
        """A penalty of 0 is drawn just left of the smallest."""
        if not self.is_logarithmic:
            return value
        if value > 0:
            return float(np.log10(value))
        return float(self.positions[0] - 0.03 * np.ptp(self.positions))

    def nearest(self, position: float) -> int:
        return int(np.abs(self.positions - position).argmin())

    def setting_at(self, index: int) -> float | int:
        """Rounded as a person would type it."""
        value = float(self.curve.values[index])
        return round(value) if self.against == "degree" else float(f"{value:.3g}")

    def longest_lasting(self) -> list[int]:
        """The terms whose paths to name: those with most weight under the stronger penalties."""
        assert self.curve.thetas is not None
        sizes = np.abs(self.curve.thetas)
        shares = sizes / np.maximum(sizes.sum(axis=1, keepdims=True), 1e-300)
        return np.argsort(-shares.sum(axis=0), kind="stable")[:MOST_NAMED_PATHS].tolist()
