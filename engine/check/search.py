"""Tries the right program, then each mistake, then other settings and pairs of mistakes."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.check import kinds
from engine.check.candidates import Candidate, Grid, candidates, grids, pairs_of, part_of
from engine.check.matching import Explanation, Matcher, Mistakes, Replays, replay_all
from engine.check.mistakes.catalogue import catalogue
from engine.check.mistakes.mistake import Mistake
from engine.check.outputs import values_printed
from engine.check.printout import Printout
from engine.check.problem import Problem
from engine.check.program import DATA_FIELDS, Program
from engine.check.replay import state_size
from engine.check.work import LONGEST_REPLAY, replay_work
from engine.descent.descent import stream

# Each pass may do a fixed amount of work, and spends it on the cheapest candidates first.
_LATER_ALLOWANCE = 350_000
_MOST_PAIRS = 2_000  # beyond which no further scaling is tried with them
_BATCH_WORK = 25_000
_SAMPLED_ROWS = 8  # of a log; the few candidates that print those are then held to all of it


class Search:
    def __init__(self, problem: Problem, printout: Printout, progress: Progress) -> None:
        self._problem, self._printout, self._progress = problem, printout, progress
        self._matcher = Matcher(problem, printout.thinned(_SAMPLED_ROWS))
        self._whole_matcher = Matcher(problem, printout)
        self._grids = list(grids(problem, printout.needs_steps))
        known = catalogue(problem.n, problem.ones)
        self._in_theta = [m for m in known if part_of(m) == "theta" and self._may_apply(m)]
        self._in_cost = [m for m in known if part_of(m) == "cost"]
        self._in_prediction = [m for m in known if part_of(m) == "prediction"]
        self._rights = candidates(problem, [()])
        self._singles = candidates(problem, [(mistake,) for mistake in self._in_theta])
        # Settings that were not stated use up every pass's allowance, so each gets less.
        is_stated = problem.scaling and problem.has_stated_run
        self._allowance = _LATER_ALLOWANCE if is_stated else _LATER_ALLOWANCE / 3
        # With less stated, pairs are far too many to try, or to tell from chance.
        self._can_pair = problem.scaling is not None or problem.has_stated_run
        self.is_cut_short = False

    def right_as_stated(self) -> list[Explanation]:
        """With any cost or prediction that is wrong by itself."""
        usual = [grid for grid in self._grids if not (grid.changed or grid.is_wide)]
        found = self._try(self._rights, usual, LONGEST_REPLAY, paired_readouts=True)
        if all(explanation.mistakes for explanation in found):
            wide = [grid for grid in self._grids if grid.is_wide and not grid.changed]
            found += self._try(self._rights, wide, 2 * self._allowance, wrong_readouts=False)
        return found

    def single_mistakes(self) -> list[Explanation]:
        stated = [grid for grid in self._grids if not (grid.changed or grid.is_wide)]
        allowance = LONGEST_REPLAY if self._problem.has_stated_run else LONGEST_REPLAY / 2
        # With a wrong cost or prediction as well, each would be a pair.
        with_readouts = self._can_pair or self._printout.theta is not None
        return self._try(self._singles, stated, allowance, wrong_readouts=with_readouts)

    def right_with_other_settings(self) -> list[Explanation]:
        usual = [grid for grid in self._grids if grid.changed and not grid.is_wide]
        wide = [grid for grid in self._grids if grid.changed and grid.is_wide]
        found = self._try(self._rights, usual, self._allowance)
        # One step with another α is what frozen predictions print.
        found = [each for each in found if each.steps != 1 or each.changed != {"alpha", "steps"}]
        return found + self._try(self._rights, wide, 2 * self._allowance, wrong_readouts=False)

    def mistakes_with_other_settings(self) -> list[Explanation]:
        changed = [grid for grid in self._grids if grid.changed and not grid.is_wide]
        return self._try(self._singles, changed, self._allowance)

    def pairs_of_mistakes(self) -> list[Explanation]:
        if not self._can_pair:
            self.is_cut_short = True
            return []
        stated = [grid for grid in self._grids if not (grid.changed or grid.is_wide)]
        pairs, found = pairs_of(self._in_theta), []
        # Truncating pairs are slow, and would never get their turn among the others.
        groups = [[pair for pair in pairs if not any("truncates" in m.changes for m in pair)]]
        if self._printout.theta_is_whole:
            groups.append([pair for pair in pairs if any("truncates" in m.changes for m in pair)])
        for group in groups:
            tried = candidates(self._problem, group, most=_MOST_PAIRS)
            has_theta = self._printout.theta is not None
            found += self._try(tried, stated, 2 * self._allowance, wrong_readouts=has_theta)
        return found

    def own_run(self) -> tuple[list[Explanation], dict[str, Floats]]:
        """Thetascope's run if it prints the numbers, and its own values for each part."""
        problem, matcher = self._problem, self._whole_matcher
        run = deque(stream(problem.plan, self._progress), maxlen=1)[0]
        last = run.last_step
        steps = [*matcher.marks, last, max(last - 1, 0)]
        beyond = np.full(problem.n, np.nan)
        thetas = np.array([run.theta_at(k, self._progress) if k <= last else beyond for k in steps])
        scaling = problem.plan.bowl.scaling
        program = replace(problem.right_program(scaling), centres_powers=True)
        grid = Grid(np.array([problem.plan.alpha]), np.array([last]), problem.plan.start)
        owner, rounding = np.zeros(1, np.int64), np.array([1e-8])
        replays = Replays([program], owner, grid.alphas, matcher.marks, thetas[None], rounding)
        found = matcher.explanations([Candidate((), scaling, program)], grid, replays, [()], [()])

        def thetas_at(wanted: Ints) -> Floats:
            return thetas[np.where(wanted < 0, -2, np.searchsorted(matcher.marks, wanted))]

        return list(found), values_printed(problem, program, thetas_at, self._printout)

    def _may_apply(self, mistake: Mistake) -> bool:
        printout, changes = self._printout, mistake.changes
        if changes.get("truncates") and printout.theta is not None:
            return printout.theta_is_whole
        if changes.get("cost_is_frozen"):
            return printout.cost is not None
        return True

    def _suits(self, candidate: Candidate, grid: Grid) -> bool:
        printout, mistakes = self._printout, candidate.mistakes
        if printout.theta_is_matrix and all(m.key != "theta-matrix" for m in mistakes):
            return False
        if candidate.program.ones == "missing" and printout.theta_width == self._problem.n:
            return False
        if grid.solves:
            return all(m.changes.keys() <= set(DATA_FIELDS) for m in mistakes)
        return len(grid.steps) == 1 or all(m.kind is not kinds.STEP_COUNT for m in mistakes)

    def _try(
        self,
        tried: Sequence[Candidate],
        on: Sequence[Grid],
        allowance: float,
        *,
        wrong_readouts: bool = True,
        paired_readouts: bool = False,
    ) -> list[Explanation]:
        readouts: list[list[Mistakes]] = [[()], [()]]
        for ways, mistakes in zip(readouts, (self._in_cost, self._in_prediction), strict=True):
            if wrong_readouts:
                ways += [(mistake,) for mistake in mistakes]
            if paired_readouts:
                ways += pairs_of(mistakes)
        jobs = [
            (self._work(candidate.program, grid, wrong_readouts), place, candidate)
            for place, grid in enumerate(on)
            for candidate in tried
            if self._suits(candidate, grid)
        ]
        affordable: list[tuple[float, int, Candidate]] = []
        for job in sorted(jobs, key=lambda job: job[0]):
            allowance -= job[0]
            if allowance >= 0 or (not job[2].mistakes and not affordable):
                affordable.append(job)
            else:
                self.is_cut_short = True
        found = []
        for grid, batch in self._batches(affordable, on):
            self._progress(Phrase("Replaying mistakes"), None)
            found += self._match(self._matcher, batch, grid, *readouts)
        return [each for each in found if self._prints_whole_log(each)]

    def _batches(
        self, jobs: list[tuple[float, int, Candidate]], on: Sequence[Grid]
    ) -> Iterator[tuple[Grid, list[Candidate]]]:
        def group_of(job: tuple[float, int, Candidate]) -> tuple[int, int]:
            return job[1], state_size(job[2].program, self._problem.n)

        for (place, _), group in groupby(sorted(jobs, key=group_of), key=group_of):
            batch: list[Candidate] = []
            total = 0.0
            for work, _, candidate in group:
                if batch and total + work > _BATCH_WORK:
                    yield on[place], batch
                    batch, total = [], 0.0
                batch.append(candidate)
                total += work
            yield on[place], batch

    def _match(
        self, matcher: Matcher, batch: list[Candidate], grid: Grid, *readouts: list[Mistakes]
    ) -> list[Explanation]:
        programs = [candidate.program for candidate in batch]
        replays = replay_all(
            self._problem, programs, grid, matcher.marks, self._printout.cost is not None
        )
        return list(matcher.explanations(batch, grid, replays, *readouts))

    def _prints_whole_log(self, explanation: Explanation) -> bool:
        if len(self._whole_matcher.marks) == len(self._matcher.marks):
            return True
        self._progress(Phrase("Replaying mistakes"), None)
        candidate = Candidate(explanation.mistakes, explanation.scaling, explanation.program)
        return bool(self._match(self._whole_matcher, [candidate], explanation.grid, [()], [()]))

    def _work(self, program: Program, grid: Grid, wrong_readouts: bool) -> float:
        marks, with_costs = self._matcher.marks, self._printout.cost is not None
        work = replay_work(self._problem, program, grid, marks, with_costs)
        if self._printout.theta is None:  # every replay then has its cost or prediction compared
            columns = len(marks) + len(grid.steps) * (2 if with_costs else 1)
            work += (
                len(grid.alphas) * columns * self._problem.n * (0.15 if wrong_readouts else 0.02)
            )
        return work
