"""The cost J(θ) = Σ(hθ(x) − y)² / 2m in the scaled space, which is a quadratic bowl.

QR turns the m rows into a small triangle R and a vector z with J(θ) = J* + ½‖Rθ − z‖², so J, its
gradient and its minimum need no further look at the rows.
"""

from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.sufficient_statistics import SufficientStatistics, r_factor
from engine.data.table import Table
from engine.problem.build_design import build_design, design_key
from engine.problem.design import Design
from engine.settings.scalings import SCALINGS
from engine.settings.settings import Settings

_PERFECT = 1e-6  # errors this small, for the target's SD


class Bowl:
    def __init__(self, design: Design, scaling: str, scale_target: bool, l2: float) -> None:
        self.design = design
        self.scaling, self.scale_target, self.l2 = scaling, scale_target, l2
        # These two run over [1, terms…, target], like the design's matrix.
        self.shift, self.scale = _shift_and_scale(design, scaling, scale_target)
        self.penalty = np.full(design.size, l2 / design.rows)  # adds penalty·θ to the gradient
        self.penalty[: design.intercept] = 0.0
        self._training = self._condensed(design.stats)
        upper = self._training
        if l2 or not design.intercept:
            ridge = np.diag(np.sqrt(np.append(self.penalty, 0.0)))
            upper = r_factor(np.vstack([upper, ridge]))
        self.R = np.ascontiguousarray(upper[:-1, :-1])
        self.z = np.ascontiguousarray(upper[:-1, -1])
        self.minimum = 0.5 * float(upper[-1, -1]) ** 2  # J*
        self.optimum: Floats = np.linalg.solve(self.R, self.z).astype(np.float64)  # θ*
        self._longest_row: float | None = None

    def _condensed(self, stats: SufficientStatistics) -> Floats:
        """A few rows whose sums of products equal the means of those of the scaled data."""
        ones = int(self.design.intercept)
        means = (np.append([1.0] * ones, stats.mean) - self.shift) / self.scale
        return np.vstack([means, np.pad(stats.R, ((0, 0), (ones, 0))) / self.scale])

    def scaled(self, matrix: Floats) -> Floats:
        return (matrix - self.shift) / self.scale

    def excess(self, theta: Floats) -> Floats:
        """J − J* for one θ or a stack of them. A sum of squares, so nothing cancels."""
        return _half_square(theta @ self.R.T - self.z)

    def cost(self, theta: Floats) -> Floats:
        return self.minimum + self.excess(theta)

    def gradient(self, theta: Floats) -> Floats:
        return self.R.T @ (self.R @ theta - self.z)

    def training_cost(self, theta: Floats) -> Floats:
        """J without the penalty."""
        return _half_square(theta @ self._training[:, :-1].T - self._training[:, -1])

    def held_out_cost(self, theta: Floats) -> Floats | None:
        if self.design.held_out_stats is None:
            return None
        rows = self._condensed(self.design.held_out_stats)
        return _half_square(theta @ rows[:, :-1].T - rows[:, -1])

    def r2(self, theta: Floats) -> float:
        """Uncentred where there is no intercept."""
        total = self.sds[-1] ** 2 + (0.0 if self.design.intercept else self.means[-1] ** 2)
        return 1.0 - 2.0 * float(self.training_cost(theta)) / float(total)

    @property
    def means(self) -> Floats:
        """Of the scaled [1, terms…, target]."""
        return self._training[0]

    @cached_property
    def sds(self) -> Floats:
        return np.linalg.norm(self._training[1:], axis=0)

    @property
    def fits_perfectly(self) -> bool:
        """The target is a sum of the terms, but for rounding."""
        return 2 * self.minimum <= (_PERFECT * float(self.sds[-1])) ** 2

    @property
    def target_unit(self) -> float:
        """One scaled unit of the target, in the file's units."""
        return float(self.scale[-1])

    @cached_property
    def inverse_R(self) -> Floats:
        return np.linalg.inv(self.R).astype(np.float64, copy=False)

    @cached_property
    def axes(self) -> tuple[Floats, Floats]:
        """The Hessian's eigenvalues, largest first, and its eigenvectors as rows."""
        _, singular, directions = np.linalg.svd(self.R)
        return np.maximum(singular, 1e-70 * singular[0]) ** 2, directions

    @property
    def steepest(self) -> float:
        """λmax."""
        return float(self.axes[0][0])

    @property
    def flattest(self) -> float:
        """λmin."""
        return float(self.axes[0][-1])

    @property
    def condition(self) -> float:
        return self.steepest / self.flattest

    def longest_row(self, progress: Progress = unwatched) -> float:
        """max ‖x⁽ⁱ⁾‖², the curvature of the steepest single row's own cost."""
        if self._longest_row is None:
            chunks = self.design.training_chunks(Phrase("Choosing α"), progress)
            lengths = (_half_square(self.scaled(chunk)[:, :-1]).max() for _, chunk in chunks)
            self._longest_row = 2.0 * float(max(lengths)) + float(self.penalty.max())
        return self._longest_row

    def same_space(self, other: "Bowl") -> bool:
        """Whether a θ means the same, and costs the same, in both."""
        return (
            (self.design.key, self.l2) == (other.design.key, other.l2)
            and np.array_equal(self.shift, other.shift)
            and np.array_equal(self.scale, other.scale)
        )

    def rescaled(self, scaling: str) -> "Bowl":
        if scaling == self.scaling:
            return self
        return Bowl(self.design, scaling, self.scale_target, self.l2)


def build_bowl(
    table: Table, settings: Settings, progress: Progress = unwatched, reuse: Bowl | None = None
) -> Bowl:
    """`reuse` saves the pass over the rows wherever the settings allow it."""
    space = (settings.scaling_name, settings.scale_target, settings.l2)
    if reuse is None or (reuse.design.table, reuse.design.key) != (
        table,
        design_key(table, settings),
    ):
        return Bowl(build_design(table, settings, progress), *space)
    if space == (reuse.scaling, reuse.scale_target, reuse.l2):
        return reuse
    return Bowl(reuse.design, *space)


def _half_square(errors: Floats) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        return 0.5 * np.einsum("...j,...j->...", errors, errors)


def _shift_and_scale(design: Design, name: str, scale_target: bool) -> tuple[Floats, Floats]:
    stats, scaling = design.stats, SCALINGS[name]
    # Without an intercept nothing could make up for a shift, so scalings only divide.
    shift = scaling.shift(stats) * design.intercept
    scale = scaling.scale(stats)
    scale = np.where(scale > 0, scale, stats.largest)
    if not scale_target:
        shift[-1], scale[-1] = 0.0, 1.0
    ones = int(design.intercept)
    return np.append([0.0] * ones, shift), np.append([1.0] * ones, scale)
