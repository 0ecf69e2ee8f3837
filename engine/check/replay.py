"""Replays programs without their rows.

Nearly every mistake leaves a step affine, θ ← Aθ + b. One step of the identity matrix then gives
the matrix of the step, and N steps are its Nth power, which takes log N multiplications.
"""

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.check.problem import Problem
from engine.check.program import Program

_BLOCK_CELLS = 200_000


def state_size(program: Program, n: int) -> int:
    """A state is [θ, 1], followed by the last gradient if the program keeps some of it."""
    return n + 1 if program.carried is None else 2 * n + 1


def most_truncated_steps(alphas: Floats) -> int:
    """Truncation is not affine, so those steps are taken one by one; fewer in a search for α."""
    return 20_000 if len(alphas) == 1 else 1_500


def take_step(program: Program, gradient_of: Floats, alpha: Floats, m: int, state: Floats) -> None:
    """Moves each column of `state`, in place. `gradient_of` multiplies [θ, 1]."""
    n = gradient_of.shape[-2]
    theta, last_gradient = state[..., :n, :], state[..., n + 1 :, :]
    for together in program.order(n):
        gradient = gradient_of @ state[..., : n + 1, :]
        if program.carried is not None:
            gradient += program.carried(m) * last_gradient
            last_gradient[..., together, :] = gradient[..., together, :]
        moved = program.move(theta, program.sign * alpha * gradient)[..., together, :]
        theta[..., together, :] = np.trunc(moved) if program.truncates else moved


def gradient_map(problem: Problem, program: Program, start: Floats, base: Floats) -> Floats:
    """The matrix that takes [θ, 1] to the program's gradient, from that of its errors alone."""
    n = problem.n
    if program.frozen:
        at_start = base @ np.append(start, 1.0)
        base = np.zeros_like(base)
        base[..., n] = at_start
    if problem.plan.bowl.l2:
        base = base + np.eye(n, n + 1) * problem.penalty[:, None]
    return program.components(base) * program.factor(problem.data(program).m, n)


def step_matrices(problem: Problem, program: Program, alphas: Floats, start: Floats) -> Floats:
    """The matrix of one step, for each α."""
    data, n, size = problem.data(program), problem.n, state_size(program, problem.n)
    if not program.per_row:
        gradient_of = gradient_map(problem, program, start, program.gradient(data))
        state = np.zeros((len(alphas), size, size)) + np.eye(size)
        take_step(program, gradient_of, alphas[:, None, None], data.m, state)
        return state
    whole_pass = np.eye(size)
    whole_pass[n + 1 :] = 0.0  # a sum that runs over the rows starts each pass at zero
    rows, height = data.rows(), max(1, _BLOCK_CELLS // (len(alphas) * size**2))
    for first in range(0, len(rows), height):
        block = rows[first : first + height]
        errors_of = block * np.append(np.ones(n), -1.0)
        own = block[:, :n, None] * errors_of[:, None, :]
        gradient_of = gradient_map(problem, program, start, own)[:, None] / data.m
        state = np.zeros((len(block), len(alphas), size, size)) + np.eye(size)
        take_step(program, gradient_of, alphas[:, None, None], data.m, state)
        whole_pass = _product(state) @ whole_pass
    return whole_pass


def _product(matrices: Floats) -> Floats:
    """Of a stack, the first being applied first. Neighbours are multiplied all at once."""
    while len(matrices) > 1:
        even = len(matrices) // 2 * 2
        matrices = np.concatenate([matrices[1:even:2] @ matrices[0:even:2], matrices[even:]])
    return matrices[0]


def advance(matrices: Floats, start: Floats, steps: Ints) -> Floats:
    """θ after each of a row of `steps`, for each matrix: an array [matrix, step, parameter]."""
    n = len(start)
    states = np.zeros((steps.shape[1], *matrices.shape[:2])).transpose(1, 0, 2)
    states[..., : n + 1] = np.append(start, 1.0)
    power = np.ascontiguousarray(matrices.transpose(0, 2, 1))
    are_alike = bool(np.all(steps == steps[0]))
    for bit in range(int(steps.max(initial=0)).bit_length()):
        if bit:
            power = power @ power
        if are_alike:  # then whole columns use this power or skip it, which is several times faster
            columns = np.flatnonzero((steps[0] >> bit) & 1)
            states[:, columns] = states[:, columns] @ power
        else:
            np.copyto(states, states @ power, where=((steps >> bit) & 1 == 1)[..., None])
    return states[..., :n]


def descend(
    problem: Problem, program: Program, alphas: Floats, start: Floats, steps: Ints
) -> Floats:
    """θ after each of `steps`, for each α."""
    if not program.truncates:
        matrices = step_matrices(problem, program, alphas, start)
        return advance(matrices, start, np.broadcast_to(steps, (len(alphas), len(steps))))
    data, n = problem.data(program), problem.n
    gradient_of = gradient_map(problem, program, start, program.gradient(data))
    state = np.zeros((len(alphas), state_size(program, n), 1))
    state[:, : n + 1, 0] = np.append(np.trunc(start), 1.0)
    visited = []
    seen: dict[bytes, int] = {}
    for step in range(min(int(steps.max(initial=0)), most_truncated_steps(alphas)) + 1):
        if (key := state.tobytes()) in seen:  # whole numbers soon stand still, or go in a circle
            first = seen[key]
            steps = np.where(steps < step, steps, first + (steps - first) % (step - first))
            break
        seen[key] = step
        visited.append(state[:, :n, 0].copy())
        take_step(program, gradient_of, alphas[:, None, None], data.m, state)
        state[np.abs(state) > 2.0**63] = np.nan
    visited.append(np.full((len(alphas), n), np.nan))  # for steps beyond the limit
    return np.array(visited)[np.minimum(steps, len(visited) - 1)].transpose(1, 0, 2)


def solve(problem: Problem, program: Program) -> tuple[Floats, float]:
    """The program's exact fit, and the condition number of the XᵀX that a learner would invert."""
    data = problem.data(program)
    X = np.vstack([data.X, np.diag(np.sqrt(problem.penalty))])
    y = np.append(data.y, np.zeros(problem.n))
    if not (np.isfinite(X).all() and np.isfinite(y).all()):
        return np.full(problem.n, np.nan), 1.0
    lengths = np.linalg.norm(X, axis=0)
    used = lengths > 0
    theta = np.zeros(problem.n)
    if not used.any():
        return theta, 1.0
    theta[used] = np.linalg.lstsq(X[:, used] / lengths[used], y, rcond=None)[0] / lengths[used]
    return theta, float(np.linalg.cond(X[:, used])) ** 2
