"""The cost J(θ) = Σ(hθ(x) − y)² / 2m in the scaled space, which is a quadratic bowl.

A QR factorisation turns the m rows into a small triangular matrix R and a vector z with
J(θ) = J* + ½‖Rθ − z‖², so J, its gradient and its minimum need no further look at the rows.
An L2 penalty is part of R. An L1 penalty is added on top, and creases the bowl where a θⱼ is 0.
"""

from functools import cached_property

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, unwatched
from engine.base.translation import Phrase
from engine.data.sufficient_statistics import SufficientStatistics, r_factor
from engine.data.table import Table
from engine.problem.build_design import design_for
from engine.problem.design import Design
from engine.problem.lasso import TIE_BREAK, lasso_optimum
from engine.settings.scalings import shift_and_scale
from engine.settings.settings import Settings, as_number

_PERFECT = 1e-6  # errors this small, for the target's SD


class Bowl:
    def __init__(
        self,
        design: Design,
        scaling: str,
        scale_target: bool,
        l2: float,
        l1: float = 0.0,
        progress: Progress = unwatched,
    ) -> None:
        self.design = design
        self.scaling, self.scale_target, self.l2, self.l1 = scaling, scale_target, l2, l1
        # These two run over [1, terms…, target], like the design's matrix.
        self.shift, self.scale = shift_and_scale(
            design.stats, design.intercept, scaling, scale_target
        )
        is_slope = np.arange(design.size) >= design.intercept
        self.penalty = is_slope * l2 / design.rows  # adds penalty·θ to the gradient
        self.thresholds = is_slope * l1 / design.rows  # adds thresholds·|θ| to J
        self._training = self._condensed(design.stats)
        upper = self._with_ridge() if l2 or not design.intercept else self._training
        # The lasso keeps redundant terms, and then several θ may share the least cost.
        self.has_ties = bool(l1) and _is_singular(upper[:-1, :-1])
        if self.has_ties:
            self.penalty += is_slope * TIE_BREAK * np.square(upper[:, :-1]).sum(axis=0)
            upper = self._with_ridge()
        self.R = np.ascontiguousarray(upper[:-1, :-1])
        self.z = np.ascontiguousarray(upper[:-1, -1])
        # These two are of J without its L1 penalty.
        self.smooth_minimum = 0.5 * float(upper[-1, -1]) ** 2
        self.smooth_optimum: Floats = np.linalg.solve(self.R, self.z).astype(np.float64)
        self.optimum, self.minimum = self.smooth_optimum, self.smooth_minimum  # θ* and J*
        self.tilt = np.zeros(design.size)  # the gradient at θ*, which the L1 penalty holds back
        if l1:
            self._solve_lasso(progress)
        self._longest_row: float | None = None

    def _with_ridge(self) -> Floats:
        ridge = np.diag(np.sqrt(np.append(self.penalty, 0.0)))
        return r_factor(np.vstack([self._training, ridge]))

    def _solve_lasso(self, progress: Progress) -> None:
        R, z, first = self.R, self.z, int(self.design.intercept)
        theta = np.zeros(len(z))
        theta[first:] = lasso_optimum(R[first:, first:], z[first:], self.thresholds[-1], progress)
        if first:  # only the first row of R holds the intercept
            theta[0] = (z[0] - R[0] @ theta) / R[0, 0]
        self.optimum = theta
        self.minimum += float(_half_square(R @ theta - z) + self.thresholds @ np.abs(theta))
        at_zero = np.clip(self.gradient(theta), -self.thresholds, self.thresholds)
        self.tilt = np.where(theta == 0, at_zero, -self.thresholds * np.sign(theta))

    @property
    def is_penalised(self) -> bool:
        return bool(self.l1 or self.l2)

    def _condensed(self, stats: SufficientStatistics) -> Floats:
        """A small matrix A with AᵀA = XᵀX/m, where X is the scaled [1, terms…, target]."""
        means, R = stats.mean, stats.R
        if self.design.intercept:  # its column of ones has the mean 1, and does not vary
            means, R = np.append(1.0, means), np.pad(R, ((0, 0), (1, 0)))
        return np.vstack([(means - self.shift) / self.scale, R / self.scale])

    def scaled(self, matrix: Floats) -> Floats:
        return (matrix - self.shift) / self.scale

    def unscaled(self, theta: Floats) -> Floats:
        """The weights of the unscaled [1, terms…] that predict what θ predicts."""
        weights = self.unscaled_change(theta)
        if self.design.intercept:
            weights[0] += self.shift[-1]
        return weights

    def unscaled_change(self, change: Floats) -> Floats:
        """What a change of θ, or each of a stack of them, does to those weights."""
        weights = change * (self.target_unit / self.scale[:-1])
        if self.design.intercept:
            weights[..., 0] -= weights @ self.shift[:-1]
        return weights

    def excess(self, theta: Floats) -> Floats:
        """J − J* for one θ or a stack of them. No part of it is negative, so nothing cancels."""
        if not self.l1:
            return _half_square(theta @ self.R.T - self.z)
        with np.errstate(over="ignore", invalid="ignore"):
            creases = (self.thresholds * np.abs(theta) + self.tilt * theta).sum(axis=-1)
            return _half_square((theta - self.optimum) @ self.R.T) + creases

    def cost(self, theta: Floats) -> Floats:
        return self.minimum + self.excess(theta)

    def gradient(self, theta: Floats) -> Floats:
        """Without the L1 penalty, which has none at 0."""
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
        r2 = 1.0 - 2.0 * float(self.training_cost(theta)) / float(total)
        return 0.0 if abs(r2) < 1e-14 else r2  # only rounding

    @property
    def is_emptied(self) -> bool:
        """Whether the lasso leaves no term in the model."""
        slopes = self.optimum[self.design.intercept :]
        return bool(self.l1 and len(slopes) and not slopes.any())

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
        return not self.is_penalised and 2 * self.minimum <= (_PERFECT * float(self.sds[-1])) ** 2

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

    @cached_property
    def flattest(self) -> float:
        """λmin. Under the lasso, among the θ that end away from 0, as the rest stay there."""
        if self.l1:
            moving = (self.optimum != 0) | (self.thresholds == 0)
            singular = np.linalg.svd(self.R[:, moving], compute_uv=False)
            return float(singular[-1]) ** 2 if moving.any() else self.steepest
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
            (self.design.key, self.l1, self.l2) == (other.design.key, other.l1, other.l2)
            and np.array_equal(self.shift, other.shift)
            and np.array_equal(self.scale, other.scale)
        )

    def rescaled(self, scaling: str) -> "Bowl":
        if scaling == self.scaling:
            return self
        return Bowl(self.design, scaling, self.scale_target, self.l2, self.l1)


def build_bowl(
    table: Table, settings: Settings, progress: Progress = unwatched, reuse: Bowl | None = None
) -> Bowl:
    """`reuse` saves the pass over the rows wherever the settings allow it."""
    design = design_for(table, settings, progress, reuse.design if reuse else None)
    return bowl_of(design, settings, progress, reuse)


def bowl_of(design: Design, settings: Settings, progress: Progress, reuse: Bowl | None) -> Bowl:
    l2, l1 = as_number(settings.l2), as_number(settings.l1)
    wanted = (design, settings.scaling_name, settings.scale_target, l2, l1)
    if reuse and wanted == (reuse.design, reuse.scaling, reuse.scale_target, reuse.l2, reuse.l1):
        return reuse
    return Bowl(*wanted, progress)


def _half_square(errors: Floats) -> Floats:
    with np.errstate(over="ignore", invalid="ignore"):
        return 0.5 * np.einsum("...j,...j->...", errors, errors)


def _is_singular(upper: Floats) -> bool:
    return bool(np.any(np.abs(np.diag(upper)) <= TIE_BREAK**0.5 * np.linalg.norm(upper, axis=0)))
