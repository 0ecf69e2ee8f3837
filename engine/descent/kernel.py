"""Gradient descent. This is the only place where θ is updated, for every solver and update rule.

It is plain Python, which `compiled_kernel` hands to Numba. A short batch run uses it as it is
rather than wait for that, and gets the same numbers.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.descent.shuffle import shuffled_rows
from engine.settings.updates import ADAGRAD, ADAM, MOMENTUM, NESTEROV, PLAIN, RMSPROP

RUNNING, ARRIVED, AT_NOISE_FLOOR, BELOW_THRESHOLD, BLEW_UP = range(5)
_AHEAD = 8  # rows; shuffled rows lie all over memory, so each is sent for early
MOST_IN_ORDER = 40  # parameters; up to here compiled and plain batch steps agree to the last bit


class Cost(NamedTuple):
    R: Floats
    z: Floats
    data: Floats  # [1, terms…, target] by row, unscaled; only stochastic steps read it
    shift: Floats
    per_scale: Floats
    penalty: Floats  # of L2
    thresholds: Floats  # of L1
    tilt: Floats  # under L1, the gradient at the optimum


class Method(NamedTuple):
    update: int
    alpha: float
    decay: float  # 0 for none
    batch_size: int  # 0 for every row
    seed: int


class Stop(NamedTuple):
    """A negative figure switches its rule off."""

    optimum: Floats
    sds: Floats
    means: Floats
    slope_tolerance: float
    mean_tolerance: float
    noise_floor: float
    threshold: float
    ceiling: float  # on J − J*; infinity for none


class Trace(NamedTuple):
    """Where the kernel writes its state on reaching each of `steps`."""

    steps: Ints
    states: Floats
    excess: Floats


def row_times(R: Floats, i: int, theta: Floats) -> float:
    """Row i of Rθ. Compiled, it adds in whichever order is quickest."""
    total = 0.0
    for j in range(i, np.uint64(len(theta))):
        total += R[i, j] * theta[j]
    return total


def batch_gradient(R: Floats, z: Floats, theta: Floats, gradient: Floats) -> float:
    """∇J = Rᵀ(Rθ − z), which equals Xᵀ(Xθ − y)/m. Returns J − J*."""
    n = np.uint64(len(theta))
    gradient[:] = 0.0
    excess = 0.0
    for i in range(n):
        error = -z[i]
        if n > MOST_IN_ORDER:
            error += row_times(R, i, theta)
        else:
            for j in range(i, n):
                error += R[i, j] * theta[j]
        for j in range(i, n):
            gradient[j] += error * R[i, j]
        excess += error * error / 2
    return excess


def lasso_excess(cost: Cost, optimum: Floats, theta: Floats) -> float:
    """J − J* under an L1 penalty, as `Bowl.excess` has it."""
    n, excess = len(theta), 0.0
    for i in range(n):
        error = 0.0
        for j in range(i, n):
            error += cost.R[i, j] * (theta[j] - optimum[j])
        excess += error * error / 2
        if theta[i] * optimum[i] <= 0:  # elsewhere the two parts cancel exactly
            excess += cost.thresholds[i] * abs(theta[i]) + cost.tilt[i] * theta[i]
    return excess


def move(theta: Floats, carry: Floats, j: int, change: float) -> None:
    """θⱼ ← θⱼ + change. What rounding drops is carried over, or tiny steps would stall."""
    change += carry[j]
    moved = theta[j] + change
    carry[j] = change - (moved - theta[j])
    theta[j] = moved


def row_error(
    data: Floats, row: int, shift: Floats, per_scale: Floats, theta: Floats, x: Floats
) -> float:
    """hθ(x) − y for one row, which is left in `x`, scaled."""
    n, prediction = len(theta), 0.0
    for j in range(n):
        x[j] = (data[row, j] - shift[j]) * per_scale[j]
    # A loop of its own: beside a store, the order of the sum would depend on where x lies in
    # memory, and a replay could round differently.
    for j in range(n):
        prediction += theta[j] * x[j]
    return prediction - (data[row, n] - shift[n]) * per_scale[n]


def prefetch_row(data: Floats, row: int) -> None:
    """Compiled, this asks the processor for the row early. It changes no result."""


def descend(
    cost: Cost,
    method: Method,
    stop: Stop,
    trace: Trace,
    state: Floats,
    step: int,
    until: int,
    gradient: Floats,
) -> tuple[int, int]:
    """Advance `state` from `step` to `until`, or to a stop. Returns the step reached and why.

    `gradient` is left holding the one that the last step used.
    """
    R, z, data, shift, per_scale, penalty, thresholds, _ = cost
    update, first_alpha, decay, batch_size, seed = method
    optimum, sds, means, slope_tolerance, mean_tolerance, noise_floor, threshold, ceiling = stop
    marks, marked_states, marked_excess = trace
    theta, carry, velocity, squares, epoch_excess = state[0], state[1], state[2], state[3], state[4]
    n, m, is_lasso = len(theta), len(data), thresholds[-1] > 0
    full_gradient, x, rows = np.empty(n), np.empty(n), np.empty(1024, np.int64)
    direction = gradient if update == PLAIN else np.empty(n)
    epoch = place = used = shuffled = 0
    if batch_size:
        epoch, batch = divmod(step, (m + batch_size - 1) // batch_size)
        place = batch * batch_size
    mark = np.searchsorted(marks, step + 1)
    excess = batch_gradient(R, z, theta, full_gradient)

    while step < until:
        # The gradient, all of it before any θ moves.
        batch_error = 0.0
        if batch_size:
            size = min(batch_size, m - place)
            for member in range(size):
                if used == shuffled:
                    used, shuffled = 0, min(len(rows), m - place)
                    shuffled_rows(seed, epoch, m, place, shuffled, rows)
                if used + _AHEAD < shuffled:
                    prefetch_row(data, rows[used + _AHEAD])
                error = row_error(data, rows[used], shift, per_scale, theta, x)
                batch_error += error * error
                share = error / size
                if member == 0:
                    for j in range(n):
                        gradient[j] = share * x[j] + penalty[j] * theta[j]
                else:
                    for j in range(n):
                        gradient[j] += share * x[j]
                used += 1
                place += 1
            if place == m:
                epoch, place = epoch + 1, 0
        else:
            for j in range(n):
                gradient[j] = full_gradient[j]

        # The update rule turns it into a direction.
        if update in (MOMENTUM, NESTEROV):
            for j in range(n):
                velocity[j] = 0.9 * velocity[j] + gradient[j]
                direction[j] = (
                    gradient[j] + 0.9 * velocity[j] if update == NESTEROV else velocity[j]
                )
        elif update == ADAGRAD:
            for j in range(n):
                squares[j] += gradient[j] ** 2
                direction[j] = gradient[j] / (math.sqrt(squares[j]) + 1e-10)
        elif update == RMSPROP:
            for j in range(n):
                squares[j] = 0.99 * squares[j] + 0.01 * gradient[j] ** 2
                direction[j] = gradient[j] / (math.sqrt(squares[j]) + 1e-8)
        elif update == ADAM:
            warm = step > 40_000  # by then both corrections round to 1
            velocity_bias = 1.0 if warm else 1 - 0.9 ** (step + 1.0)
            squares_bias = 1.0 if warm else 1 - 0.999 ** (step + 1.0)
            for j in range(n):
                velocity[j] = 0.9 * velocity[j] + 0.1 * gradient[j]
                squares[j] = 0.999 * squares[j] + 0.001 * gradient[j] ** 2
                size_now = math.sqrt(squares[j] / squares_bias) + 1e-8
                direction[j] = velocity[j] / velocity_bias / size_now

        # θ ← θ − α·direction
        alpha = first_alpha * decay / (decay + step) if decay else first_alpha
        for j in range(n):
            move(theta, carry, j, -alpha * direction[j])

        # The lasso's soft threshold then pulls each θ toward 0, and never past it.
        if is_lasso:
            for j in range(n):
                reach = alpha * thresholds[j]
                if update == ADAGRAD:
                    reach /= math.sqrt(squares[j]) + 1e-10
                pull = min(max(theta[j], -reach), reach)
                if abs(theta[j]) < reach:
                    theta[j] = carry[j] = 0.0
                else:
                    move(theta, carry, j, -pull)
                if update == MOMENTUM:  # the velocity is the step that was really taken
                    velocity[j] += pull / alpha
        step += 1

        marked = mark < len(marks) and marks[mark] == step
        if place and not marked and batch_error <= ceiling:
            continue  # within an epoch J is worked out only when it is wanted
        excess = batch_gradient(R, z, theta, full_gradient)
        if is_lasso:
            excess = lasso_excess(cost, optimum, theta)
        outcome = RUNNING
        if not excess <= ceiling:
            outcome = BLEW_UP
        elif place == 0:
            worst_slope = at_means = 0.0
            for j in range(n):
                worst_slope = max(worst_slope, abs(theta[j] - optimum[j]) * sds[j])
                at_means += (theta[j] - optimum[j]) * means[j]
            if worst_slope <= slope_tolerance and abs(at_means) <= mean_tolerance:
                outcome = ARRIVED
            elif excess <= noise_floor:
                outcome = AT_NOISE_FLOOR
            elif abs(excess - epoch_excess[0]) < threshold:
                outcome = BELOW_THRESHOLD
            epoch_excess[0] = excess
        if marked:
            for part in range(len(state)):
                for j in range(n):
                    marked_states[mark, part, j] = state[part, j]
            marked_excess[mark] = excess
            mark += 1
        if outcome != RUNNING:
            return step, outcome
    return step, RUNNING
