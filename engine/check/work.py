"""What a replay costs, in about microseconds.

Work is counted and never timed, so that all machines try the same and agree on a verdict.
"""

import numpy as np

from engine.base.arrays import Ints
from engine.check.candidates import Grid
from engine.check.problem import Problem
from engine.check.program import Program, unchanged
from engine.check.replay import most_truncated_steps, state_size
from engine.check.wrong_scalings import truncated

LONGEST_REPLAY = 1_500_000


def replay_work(
    problem: Problem, program: Program, grid: Grid, marks: Ints, with_costs: bool
) -> float:
    n = problem.n
    reads_rows = program.per_row or program.rescale or program.load is not unchanged
    if reads_rows and not problem.has_rows:
        return np.inf
    work = 50.0
    if program.rescale is not None:
        work += _rescaling_work(problem, program) * (0.1 if problem.has_prepared(program) else 1)
    if grid.solves:
        return work + 150 + n**3 / 500
    size, alphas, moves = state_size(program, n), len(grid.alphas), len(program.order(n))
    longest = int(max(grid.steps.max(), marks.max()))
    if program.truncates:
        return work + min(longest, most_truncated_steps(grid.alphas)) * moves * (
            6 + 0.05 * alphas * size
        )
    product = 0.15 + size**3 / 6000  # of two matrices
    work += moves * (10 + alphas * product)
    if program.per_row:
        work += 60 + problem.m * alphas * (1 + moves) * (product + size**2 / 300)
    columns = len(marks) + len(grid.steps) * (2 if with_costs else 1)
    return work + alphas * longest.bit_length() * (product + columns * size * (size + 20) / 12_000)


def _rescaling_work(problem: Problem, program: Program) -> float:
    if program.rescale is truncated:
        return problem.m * problem.n / 20
    return problem.m * (40 + problem.m * problem.n / 50)
