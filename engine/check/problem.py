"""What the learner meant to run, and the data as each program would prepare it."""

from collections.abc import Callable
from functools import cached_property
from operator import attrgetter

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import tr
from engine.check.program import DATA_FIELDS, Data, NewRow, Program, unchanged
from engine.data.moments import ColumnStatistics, moments_of
from engine.data.sufficient_statistics import SufficientStatistics
from engine.descent.plan import Plan
from engine.model.equation import expanded
from engine.problem.bowl import Bowl
from engine.settings.scalings import SCALINGS

_data_key = attrgetter(*DATA_FIELDS)
MAX_PARAMETERS = 200
MAX_CELLS = 20_000_000  # in a larger table, the mistakes that need its rows are not tried


class Problem:
    def __init__(self, plan: Plan) -> None:
        self.plan, self.design = plan, plan.bowl.design
        if self.design.size > MAX_PARAMETERS:
            raise InputError(
                tr(
                    "The checker takes at most {most} parameters, and this model has {size:,}.",
                    most=MAX_PARAMETERS,
                    size=self.design.size,
                )
            )
        settings = plan.settings
        self.n, self.m, self.ones = self.design.size, self.design.rows, int(self.design.intercept)
        # As stated; None where the learner did not say.
        self.scaling, self.alpha = settings.scaling, settings.alpha
        self.steps = None
        if plan.capped_by_user and settings.tol is None:
            self.steps = plan.cap // plan.steps_per_epoch
        self.solves = settings.solver == "normal"
        self.penalty = plan.bowl.penalty
        self._data: dict[tuple[object, ...], Data] = {}
        self._loaded: dict[tuple[object, ...], tuple[SufficientStatistics, Floats]] = {}

    @property
    def is_covered(self) -> bool:
        """Whether mistakes can be replayed. Otherwise only Thetascope's own run is compared."""
        plan, settings = self.plan, self.plan.settings
        if self.solves or plan.bowl.l1:
            return not plan.bowl.l1
        whole_epochs = plan.batch_size == 1 and plan.cap % self.m == 0 and self.has_rows
        is_plain = settings.update_name == "plain" and settings.decay is None
        return is_plain and (whole_epochs or not plan.stochastic)

    @property
    def has_stated_run(self) -> bool:
        return self.solves or None not in (self.alpha, self.steps)

    @property
    def has_rows(self) -> bool:
        return self.m * self.n <= MAX_CELLS

    def penalty_of(self, thetas: Floats) -> Floats | float:
        """What the penalty adds to 2J."""
        bowl = self.plan.bowl
        if not bowl.is_penalised:
            return 0.0
        return thetas**2 @ bowl.penalty + 2 * np.abs(thetas) @ bowl.thresholds

    def right_program(self, scaling: str) -> Program:
        scales_target = self.plan.settings.scale_target
        centres_powers = not self.has_rows and self.has_centred_powers
        if self.plan.stochastic and self.is_covered:  # a step is then a pass in the file's order
            return Program(
                SCALINGS[scaling], scales_target, centres_powers, per_row=True, factor=_times_m
            )
        return Program(SCALINGS[scaling], scales_target, centres_powers)

    @cached_property
    def _to_plain_powers(self) -> Floats:
        """Multiplies a row of Thetascope's [1, terms…] to give one with plain powers."""
        expansion = expanded(self.design, np.eye(self.n))
        if expansion.shape != (self.n, self.n):
            return np.eye(self.n)
        return np.linalg.inv(expansion).T.astype(np.float64)

    @cached_property
    def has_centred_powers(self) -> bool:
        return not np.array_equal(self._to_plain_powers, np.eye(self.n))

    def has_prepared(self, program: Program) -> bool:
        return _data_key(program) in self._data

    def data(self, program: Program) -> Data:
        key = _data_key(program)
        if key not in self._data:
            self._data[key] = self._prepare(program)
        return self._data[key]

    def prediction_map(self, program: Program, way: Program, at: Floats) -> Floats:
        """Multiplies [θ, 1] to give the prediction, where `way` says how that is made."""
        data, stats = self.data(program), self._load(program)[0]
        if not program.centres_powers:
            at = at @ self._to_plain_powers
        terms = slice(self.ones, self.n)
        scaling = (data.shift[terms], data.scale[terms])
        x = way.input(NewRow(at[terms], *scaling, stats.mean[:-1], stats.sd[:-1], stats.count))
        x = np.append(data.first_row[0], x)[-self.n :]  # with its 1, unless it has one already
        if way.converts_back:
            return np.append(x * data.scale[-1], data.shift[-1])
        return np.append(x, 0.0)

    def in_bowl(self, bowl: Bowl, program: Program, thetas: Floats) -> Floats:
        """The θ of the bowl that give the same lines as a program's `thetas`."""
        data = self.data(program)
        weights = in_file_units(thetas, data.shift, data.scale, self.ones)
        if not program.centres_powers:
            weights = weights @ self._to_plain_powers.T
        if self.ones:
            weights[..., 0] += weights @ bowl.shift[:-1] - bowl.shift[-1]
        return weights * bowl.scale[:-1] / bowl.scale[-1]

    def design_rows(self, rows: slice) -> Floats:
        training = self.design.training
        return self.design.matrix(rows if training is None else training[rows])

    @cached_property
    def _all_rows(self) -> Floats:
        return self.design_rows(slice(None))

    def _rows(self, program: Program, matrix: Floats | None = None) -> Floats:
        """Unscaled [terms…, target], as the program loads them."""
        matrix = self._all_rows if matrix is None else matrix
        if self.has_centred_powers and not program.centres_powers:
            matrix = np.column_stack([matrix[:, :-1] @ self._to_plain_powers, matrix[:, -1]])
        return program.load(matrix[:, self.ones :])

    def _load(self, program: Program) -> tuple[SufficientStatistics, Floats]:
        """The figures of the rows that it loads, and the first of them."""
        key = (program.load, self.has_centred_powers and not program.centres_powers)
        if key not in self._loaded:
            is_as_designed = key == (unchanged, False)
            stats = self.design.stats if is_as_designed else _statistics(self._rows(program))
            self._loaded[key] = stats, self._rows(program, self.design_rows(slice(0, 2)))[0]
        return self._loaded[key]

    def _prepare(self, program: Program) -> Data:
        stats, first_row = self._load(program)
        shift, scale = self._shift_and_scale(program, stats)

        def with_ones(rows: Floats) -> Floats:
            return np.hstack([np.ones((len(rows), self.ones)), rows])

        def rows() -> Floats:
            loaded = self._rows(program)
            scaled = (with_ones(loaded) - shift) / scale
            if program.rescale is not None:
                width = self.n - self.ones + program.scales_target
                rescaled = program.rescale(loaded[:, :width], program.scaling)
                scaled[:, self.ones : self.ones + width] = rescaled
            return scaled

        if program.rescale is None:
            means = (with_ones(stats.mean[None]) - shift) / scale
            spread = np.hstack([np.zeros((len(stats.R), self.ones)), stats.R]) / scale
            first_row = ((with_ones(first_row[None]) - shift) / scale)[0]
            all_rows: Callable[[], Floats] = rows
        else:
            scaled = rows()
            rescaled = _statistics(scaled)
            means, spread = rescaled.mean, rescaled.R[self.ones :]
            first_row, all_rows = scaled[0], scaled.copy
        few = np.vstack([means, spread])
        return Data(few[:, :-1], few[:, -1], stats.count, shift, scale, first_row, all_rows)

    def _shift_and_scale(self, program: Program, stats: ColumnStatistics) -> tuple[Floats, Floats]:
        if program.pool is not None:
            stats = program.pool(stats, bool(self.ones))
        # Without an intercept nothing could make up for a shift, so scalings only divide.
        shift, scale = program.scaling.shift(stats) * self.ones, program.scaling.scale(stats)
        scale = np.where(scale != 0, scale, stats.largest)
        if not program.scales_target:
            shift[-1], scale[-1] = 0.0, 1.0
        if not self.ones:
            return shift, scale
        for_ones = {
            "kept": (0.0, 1.0),
            "missing": (1.0, 1.0),
            "centred": (1.0, 1.0),
            "standardised": (1.0, 0.0),
            "pooled": (shift[0], scale[0]),
        }[program.ones]
        return np.append(for_ones[0], shift), np.append(for_ones[1], scale)


def in_file_units(theta: Floats, shift: Floats, scale: Floats, ones: int) -> Floats:
    """The weights of the unscaled [1, terms…] that predict what θ predicts."""
    weights = theta * scale[..., -1:] / scale[..., :-1]
    if ones:
        weights[..., 0] += shift[..., -1] - np.sum(weights * shift[..., :-1], axis=-1)
    return weights


def _times_m(m: int, n: int) -> float:
    return m


def _statistics(rows: Floats) -> SufficientStatistics:
    """Through the covariance matrix, which is quicker than QR and as exact as a learner's code."""
    moments = moments_of(rows.T)
    covariance = np.nan_to_num(moments.covariance, posinf=0.0, neginf=0.0)
    # A Cholesky factor that tolerates columns without variance.
    R = np.zeros_like(covariance)
    for j in range(len(R)):
        rest = covariance[j, j:] - R[:j, j] @ R[:j, j:]
        if rest[0] > 1e-15 * covariance[j, j]:
            R[j, j:] = rest / np.sqrt(rest[0])
    return SufficientStatistics(len(rows), moments.mean, moments.low, moments.high, R)
