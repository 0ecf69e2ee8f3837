"""The exact fit to a part of the rows, for a whole path of penalties at once."""

from dataclasses import dataclass, replace

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress
from engine.data.moments import Moments
from engine.data.sufficient_statistics import SufficientStatistics, independent_columns, r_factor
from engine.problem.design import Design
from engine.problem.lasso import TIE_BREAK, descend_coordinates, lasso_optimum
from engine.problem.terms import GAP, Factor, Term
from engine.settings.scalings import shift_and_scale
from engine.validation.folds import Statistics

# Of the mean squared error. The errors settle long before the θ of terms that are alike.
FOR_ERRORS, FOR_THETAS = 1e-6, 1e-11


@dataclass(frozen=True)
class Penalties:
    """A path of pairs, the strongest first, and the scaling whose θ they act on."""

    l1: tuple[float, ...]
    l2: tuple[float, ...]
    scaling: str
    scale_target: bool

    @property
    def are_in_use(self) -> bool:
        return any(self.l1) or any(self.l2)


class ScaledProblem:
    """The normal equations of the slopes, scaled by these rows alone."""

    def __init__(self, design: Design, stats: Moments, scaling: str, scale_target: bool) -> None:
        _, scale = shift_and_scale(stats, design.intercept, scaling, scale_target)
        self.scale = np.where(scale > 0, scale, 1.0)[design.intercept :]
        varies = ~stats.is_flat(design.intercept)
        products = stats.covariance
        if not design.intercept:
            products = products + np.outer(stats.mean, stats.mean)
        per_scale: Floats = np.where(varies, 1 / self.scale, 0.0)
        products = products * np.outer(per_scale, per_scale)
        self.gram = np.ascontiguousarray(products[:-1, :-1])  # XᵀX/m
        self.pull = products[-1, :-1].copy()  # Xᵀy/m
        self.target_square = float(products[-1, -1])

    def ridge_path(self, ridges: Floats) -> Floats:
        curvatures, directions = np.linalg.eigh(self.gram)
        curvatures = np.maximum(curvatures, 1e-15 * curvatures[-1])
        return (self.pull @ directions / (curvatures + ridges[:, None])) @ directions.T

    def lasso_path(
        self, thresholds: Floats, ridges: Floats, precision: float, progress: Progress
    ) -> Floats:
        """Each solution starts from the one before."""
        theta, pull = np.zeros(len(self.pull)), self.pull.copy()
        thetas = np.empty((len(thresholds), len(theta)))
        for k, (threshold, ridge) in enumerate(zip(thresholds, ridges, strict=True)):
            error = self.target_square - float(theta @ (self.pull + pull))
            tolerance = precision * max(error, 1e-8 * self.target_square)
            descend_coordinates(self.gram, threshold, ridge, theta, pull, tolerance, progress)
            thetas[k] = theta
        return thetas

    def exact_lasso(self, threshold: float, ridge: float, progress: Progress) -> Floats:
        sizes = np.where(np.diag(self.gram) > 0, np.diag(self.gram), 1.0)
        gram = self.gram + np.diag(ridge + 100 * TIE_BREAK * sizes)
        R = np.linalg.cholesky(gram, upper=True).astype(np.float64)
        z = np.linalg.solve(R.T, self.pull).astype(np.float64)
        return lasso_optimum(R, z, threshold, progress)


def fitted_weights(
    design: Design,
    stats: Statistics,
    penalties: Penalties,
    progress: Progress,
    precision: float = FOR_ERRORS,
) -> Floats:
    """A row for each penalty: the weights of the unscaled [1, terms…].

    The scaling and the means that fill gaps are those of these rows. A term that does not vary in
    them, such as a level that they lack, gets no weight.
    """
    refill = _Refill(design, stats)
    stats = refill.applied_to(stats)
    if isinstance(stats, Moments):
        slopes = _penalised_slopes(design, stats, penalties, precision, progress)
    else:
        slopes = _least_squares_slopes(design, stats)[None]
    constants = stats.mean[-1] - slopes @ stats.mean[:-1]
    slopes[:, refill.gaps] += slopes[:, refill.numbers] * refill.changes
    return np.column_stack([constants, slopes]) if design.intercept else slopes


def _penalised_slopes(
    design: Design, stats: Moments, penalties: Penalties, precision: float, progress: Progress
) -> Floats:
    problem = ScaledProblem(design, stats, penalties.scaling, penalties.scale_target)
    thresholds, ridges = np.array([penalties.l1, penalties.l2], np.float64) / stats.count
    if not thresholds.any():
        thetas = problem.ridge_path(ridges)
    elif len(thresholds) == 1:
        thetas = problem.exact_lasso(thresholds[0], ridges[0], progress)[None]
    else:
        thetas = problem.lasso_path(thresholds, ridges, precision, progress)
    return thetas * (problem.scale[-1] / problem.scale[:-1])


def _least_squares_slopes(design: Design, stats: SufficientStatistics) -> Floats:
    matrix, slopes = stats.rows_for(design.intercept), np.zeros(len(design.terms))
    if len(varying := np.flatnonzero(~stats.is_flat(design.intercept)[:-1])):
        kept = varying[independent_columns(matrix[:, varying])]
        sizes = np.linalg.norm(matrix[:, kept], axis=0)
        upper = r_factor(np.column_stack([matrix[:, kept] / sizes, matrix[:, -1]]))
        slopes[kept] = np.linalg.solve(upper[:-1, :-1], upper[:-1, -1]) / sizes
    return slopes


class _Refill:
    """Gaps were filled with the mean of all training rows. A part must use its own mean.

    That adds a multiple of the gap's 0/1 term to the number's term, so no row is read again.
    """

    def __init__(self, design: Design, stats: Statistics) -> None:
        has_gaps = any(source.has_gaps for source in design.inputs.values())
        places = {term: j for j, term in enumerate(design.terms)} if has_gaps else {}
        pairs, changes = [], []
        for term, j in places.items():
            factor, source = term.factors[0], design.inputs[term.factors[0].column]
            if source.has_gaps and term == Term((Factor(source.name, centre=factor.centre),)):
                gap = places.get(Term((Factor(source.name, level=GAP),)))
                if gap is not None and stats.mean[gap] < 1:
                    pairs.append((j, gap))
                    excess = stats.mean[j] + factor.centre - source.typical
                    changes.append(excess / (1 - stats.mean[gap]))
        self.numbers: Ints = np.array([j for j, _ in pairs], np.int64)
        self.gaps: Ints = np.array([gap for _, gap in pairs], np.int64)
        self.changes = np.array(changes)

    def applied_to(self, stats: Statistics) -> Statistics:
        if not len(self.changes):
            return stats
        refilled: Statistics
        if isinstance(stats, Moments):
            refilled = replace(stats, covariance=self._refilled(self._refilled(stats.covariance).T))
        else:
            refilled = replace(stats, R=self._refilled(stats.R))
        # A column with only one value besides its gaps has now become constant.
        mean, is_constant = self._refilled(stats.mean), refilled.sd <= 1e-7 * stats.sd
        low, high = (np.where(is_constant, mean, end) for end in (stats.low, stats.high))
        return replace(refilled, mean=mean, low=low, high=high)

    def _refilled(self, columns: Floats) -> Floats:
        columns = columns.copy()
        columns[..., self.numbers] += columns[..., self.gaps] * self.changes
        return columns
