"""Replays many candidates at once, and keeps those that print every number that was given."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from engine.base.arrays import Bools, Floats, Ints
from engine.check.candidates import Candidate, Grid, Setting, with_mistakes
from engine.check.mistakes.mistake import Mistake
from engine.check.printed_text import UNSAID
from engine.check.printout import Printout, Series
from engine.check.problem import Problem, in_file_units
from engine.check.program import Program
from engine.check.replay import advance, descend, solve, step_matrices
from engine.settings.transforms import back_transformed

Mistakes = tuple[Mistake, ...]
Convention = tuple[str, ...]  # the names of harmless ways in which printing may differ
# A log's row k may hold the state after k steps, or one step later or earlier.
_OFFSETS: dict[int, Convention] = {0: (), 1: ("counts-from-0",), -1: ("before-the-step",)}
_ROUNDING = 1e-10  # relative to the largest θ: after divergence the small ones are only noise


@dataclass(frozen=True, eq=False)
class Explanation:
    """A program and settings that print the learner's numbers."""

    mistakes: Mistakes
    scaling: str
    program: Program
    alpha: float | None  # None for the exact fit
    steps: int
    start: Floats
    changed: frozenset[Setting] = frozenset()
    conventions: Convention = ()
    fitting_settings: int = 1  # how many on its grid fit, of `tried_settings`
    tried_settings: int = 1

    @property
    def grid(self) -> Grid:
        """Of its own settings alone."""
        alphas = np.array([np.nan if self.alpha is None else self.alpha])
        return Grid(alphas, np.array([self.steps], np.int64), self.start, self.alpha is None)


@dataclass(frozen=True, eq=False)
class Replays:
    """A row for each candidate and α, and in it θ at each step that a printed number may be of."""

    programs: list[Program]
    owner: Ints  # each row's place in `programs`
    alpha: Floats
    marks: Ints  # steps from a log, sorted
    thetas: Floats  # at the marks, then at the end of each run, and for costs one step before that
    rounding: Floats

    def only(self, rows: Bools) -> "Replays":
        kept = (self.owner[rows], self.alpha[rows], self.marks, self.thetas[rows])
        return Replays(self.programs, *kept, self.rounding[rows])

    def gather(self, of_each_program: Sequence[object]) -> Floats:
        return np.array(of_each_program, dtype=np.float64)[self.owner]


def marks_of(printout: Printout) -> Ints:
    steps = np.concatenate([series.steps for series in printout.parts.values()])
    nearby = np.add.outer(steps[steps >= 0], list(_OFFSETS))
    return np.unique(np.append(nearby[nearby >= 0], 0))


def replay_all(
    problem: Problem, programs: list[Program], grid: Grid, marks: Ints, before_ends: bool
) -> Replays:
    """The programs must have states of one size."""
    count, width = len(grid.alphas), len(marks) + (2 if before_ends else 1) * len(grid.steps)
    thetas = np.full((len(programs), count, width, problem.n), np.nan)
    rounding = np.full(len(programs), _ROUNDING + 1e-15 * max(grid.steps.max(), marks.max()))
    affine: dict[int, tuple[Floats, Ints]] = {}
    for k, program in enumerate(programs):
        ends = program.steps(grid.steps)
        steps = np.concatenate([marks, ends, np.maximum(ends - 1, 0)])[:width]
        if grid.solves:
            thetas[k, :, len(marks) :], condition = solve(problem, program)
            thetas[k, :, 0] = grid.start
            rounding[k] = np.clip(1e-16 * condition, _ROUNDING, 1e-6)
        elif program.truncates:
            thetas[k] = descend(problem, program, grid.alphas, grid.start, steps)
        else:
            affine[k] = step_matrices(problem, program, grid.alphas, grid.start), steps
    if affine:
        matrices = np.concatenate([matrix for matrix, _ in affine.values()])
        steps = np.repeat([steps for _, steps in affine.values()], count, axis=0)
        advanced = advance(matrices, grid.start, steps)
        thetas[list(affine)] = advanced.reshape(len(affine), *thetas.shape[1:])
    owner = np.repeat(np.arange(len(programs)), count)
    alphas = np.tile(grid.alphas, len(programs))
    return Replays(
        programs, owner, alphas, marks, thetas.reshape(-1, width, problem.n), rounding[owner]
    )


# For each convention, which rows and numbers of steps print the figures under it.
Fits = dict[Convention, Bools]


class Matcher:
    def __init__(self, problem: Problem, printout: Printout) -> None:
        self.problem, self.printout = problem, printout
        self.marks = marks_of(printout)

    def explanations(
        self,
        tried: Sequence[Candidate],
        grid: Grid,
        replays: Replays,
        costs: Sequence[Mistakes],
        predictions: Sequence[Mistakes],
    ) -> Iterator[Explanation]:
        """`costs` and `predictions` list the ways to print those, with the right one, (), first."""
        theta_fits = self._theta_fits(replays, len(grid.steps))
        alive = np.any(_any(theta_fits), axis=1)
        if not alive.any():
            return
        replays = replays.only(alive)
        theta_fits = {convention: fits[alive] for convention, fits in theta_fits.items()}
        theta_is_fit = _any(theta_fits)
        cost_fits = self._readouts(replays, grid, costs, "cost", theta_is_fit)
        if not cost_fits:
            return
        prediction_fits = self._readouts(replays, grid, predictions, "prediction", theta_is_fit)
        for (in_cost, cost), (in_prediction, prediction) in product(cost_fits, prediction_fits):
            fits = _any(cost) & _any(prediction)
            for owner in np.unique(replays.owner[fits.any(axis=1)]):
                own = np.flatnonzero(replays.owner == owner)
                # The plainest convention that fits, and under it the commonest settings.
                conventions: Convention = ()
                places = fits[own]
                for part in (theta_fits, cost, prediction):
                    convention = next(name for name in part if (part[name][own] & places).any())
                    conventions, places = conventions + convention, places & part[convention][own]
                row, column = np.argwhere(places)[0]
                candidate, readouts = tried[owner], in_cost + in_prediction
                yield Explanation(
                    candidate.mistakes + readouts,
                    candidate.scaling,
                    with_mistakes(candidate.program, readouts),
                    None if grid.solves else float(replays.alpha[own[row]]),
                    int(grid.steps[column]),
                    grid.start,
                    grid.changed,
                    tuple(dict.fromkeys(conventions)),
                    int(places.sum()),
                    len(grid.alphas) * len(grid.steps),
                )

    def _readouts(
        self, replays: Replays, grid: Grid, ways: Sequence[Mistakes], part: str, wanted: Bools
    ) -> list[tuple[Mistakes, Fits]]:
        """A wrong way counts only where the right one does not fit."""
        if part not in self.printout.parts:
            return [((), {(): wanted})]
        fits_of = self._cost_fits if part == "cost" else self._prediction_fits
        found = []
        for mistakes, fits in zip(ways, fits_of(replays, grid, ways), strict=True):
            fits = {convention: each & wanted for convention, each in fits.items()}
            if _any(fits).any():
                found.append((mistakes, fits))
            if not mistakes:
                wanted = wanted & ~_any(fits)
            if not wanted.any():
                return found
        return found

    def _series_fits(self, series: Series, values: Floats, noise: Floats, runs: int) -> Fits:
        """`values` are laid out like the θ of Replays; `noise` has a place for each printed row."""
        figures, first_end = series.figures, len(self.marks)
        is_cost = series is self.printout.cost

        def printed(rows: Ints | list[int], places: Ints | slice) -> Bools:
            return np.all(figures.printed_by(values[:, places], noise[:, rows], rows), axis=-1)

        at_end = np.ones((len(values), runs), dtype=bool)
        at_either = at_end.copy()
        for row in np.flatnonzero(series.steps < 0).tolist():
            fits = printed([row], slice(first_end, first_end + runs))
            if series.steps[row] == UNSAID:
                fits = fits | printed([row], slice(0, 1))
            at_end &= fits
            if is_cost:
                fits = fits | printed([row], slice(first_end + runs, None))
            at_either &= fits
        logged = np.flatnonzero(series.steps >= 0)
        found: Fits = {}
        for offset, convention in _OFFSETS.items() if len(logged) else [(0, ())]:
            steps = series.steps[logged] + offset
            if steps.min(initial=0) < 0:
                continue
            fits = np.ones((len(values), 1), dtype=bool)
            if len(logged):
                fits = np.all(printed(logged, np.searchsorted(self.marks, steps)), axis=1)[:, None]
            found[convention] = fits & at_end
            if is_cost:
                lagging = (*convention, "before-the-step")
                found[lagging] = fits & at_either
        return found

    def _theta_fits(self, replays: Replays, runs: int) -> Fits:
        series, problem = self.printout.theta, self.problem
        if series is None:
            return {(): np.ones((len(replays.owner), runs), dtype=bool)}
        data = [problem.data(program) for program in replays.programs]
        lacks_ones = (
            replays.gather([program.ones == "missing" for program in replays.programs]) == 1
        )
        thetas = replays.thetas[:, : len(self.marks) + runs]
        shift = replays.gather([each.shift for each in data])[:, None]
        scale = replays.gather([each.scale for each in data])[:, None]
        views: dict[Convention, Floats] = {(): thetas}
        if shift.any() or np.any(scale != 1):
            views[("file-units",)] = in_file_units(thetas, shift, scale, problem.ones)
        largest = series.figures.sizes.max(axis=1, keepdims=True)
        noise = replays.rounding[:, None, None] * largest
        found: Fits = {}
        for units, values in views.items():
            for order, view, applies in self._theta_layouts(values, lacks_ones):
                for counting, fits in self._series_fits(series, view, noise, runs).items():
                    found[units + order + counting] = fits & applies[:, None]
        return found

    def _theta_layouts(
        self, thetas: Floats, lacks_ones: Bools
    ) -> Iterator[tuple[Convention, Floats, Bools]]:
        """The ways to print a θ, each with the rows that it applies to."""
        assert self.printout.theta is not None
        figures = self.printout.theta.figures
        if self.printout.theta_width < self.problem.n:
            yield (), thetas[..., 1:], lacks_ones
            yield ("slopes-only",), thetas[..., 1:], ~lacks_ones
            return
        yield (), thetas, ~lacks_ones
        if self.problem.ones and self.problem.n > 1:
            yield ("intercept-last",), np.roll(thetas, -1, axis=-1), ~lacks_ones
        if (
            len(figures) == 1
            and np.allclose(figures.units, 1e-4)
            and np.abs(figures.values).max() < 10
        ):
            factor = 10 ** np.floor(np.log10(np.abs(thetas).max(axis=-1, keepdims=True)))
            yield ("common-factor",), np.where(factor >= 1e3, thetas / factor, np.nan), ~lacks_ones

    def _cost_fits(self, replays: Replays, grid: Grid, ways: Sequence[Mistakes]) -> Iterator[Fits]:
        assert self.printout.cost is not None
        data = [self.problem.data(program) for program in replays.programs]
        is_frozen = replays.gather([program.cost_is_frozen for program in replays.programs]) == 1
        thetas = np.where(is_frozen[:, None, None], grid.start, replays.thetas)
        h = thetas @ replays.gather([each.X.T for each in data])
        y = replays.gather([each.y for each in data])[:, None]
        m = replays.gather([each.m for each in data])[:, None]
        # How far rounding moves a prediction, and through that the cost.
        printed = self.printout.cost.figures.sizes.T
        slack = replays.rounding[:, None] * np.linalg.norm(y, axis=-1)
        penalties: dict[Convention, Floats | float] = {(): self.problem.penalty_of(thetas)}
        if self.problem.plan.bowl.is_penalised:
            penalties[("no-penalty",)] = 0.0
        for mistakes in ways:
            program = with_mistakes(replays.programs[0], mistakes)
            cost, factor = program.cost(h, y), program.cost_factor(m)
            noise = 2 * slack * np.sqrt(factor * printed) + factor * slack**2
            noise += 4 * replays.rounding[:, None] * printed
            found: Fits = {}
            for convention, penalty in penalties.items():
                values = (factor * (cost + penalty))[..., None]
                fits = self._series_fits(
                    self.printout.cost, values, noise[..., None], len(grid.steps)
                )
                found |= {convention + counting: each for counting, each in fits.items()}
            yield found

    def _prediction_fits(
        self, replays: Replays, grid: Grid, ways: Sequence[Mistakes]
    ) -> Iterator[Fits]:
        printout, problem = self.printout, self.problem
        assert printout.prediction is not None and printout.at is not None
        figures = printout.prediction.figures
        noise = 10 * replays.rounding[:, None] * figures.sizes
        ends: dict[Convention, Floats] = {
            (): replays.thetas[:, len(self.marks) : len(self.marks) + len(grid.steps)]
        }
        if (printed := printout.final_theta) is not None and len(printed) == problem.n:
            ends[("rounded-theta",)] = np.broadcast_to(printed, ends[()].shape)
        # Programs that prepare their data alike also prepare the new row alike.
        keys = [id(problem.data(program)) for program in replays.programs]
        alike = {keys[k]: replays.programs[k] for k in np.unique(replays.owner)}
        places = {key: place for place, key in enumerate(alike)}
        place = np.array([places.get(key, 0) for key in keys])[replays.owner]
        for mistakes in ways:
            way = with_mistakes(replays.programs[0], mistakes)
            maps = [problem.prediction_map(each, way, printout.at) for each in alike.values()]
            weights = np.array(maps)[place, None]
            found: Fits = {}
            for convention, thetas in ends.items():
                values = np.sum(thetas * weights[..., :-1], axis=-1) + weights[..., -1]
                if transform := problem.design.target_transform:
                    found[(*convention, "fitted-scale")] = figures.printed_by(values, noise)
                    values = back_transformed(transform, values)
                for name, times in (
                    ((), 1),
                    (("in-thousands",), 1e3),
                    (("in-ten-thousands",), 1e4),
                ):
                    found[convention + name] = figures.printed_by(values * times, noise)
            yield found


def _any(fits: Fits) -> Bools:
    return np.logical_or.reduce(list(fits.values()))
