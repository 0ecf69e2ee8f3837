"""Thetascope beside Orange, NumPy, scikit-learn and matplotlib."""

import json
import statistics
import subprocess

import numpy as np

from engine.descent.descent import fit
from engine.settings.settings import Settings
from tests.benchmarks.support import (
    duration,
    in_a_new_process,
    input_file,
    numbers,
    side_by_side,
    table_of,
)

MILLION = 1_000_000


def report(arguments):
    yield "Work", "Thetascope", "Peer", "", "Times as fast"
    for work, ours, peer, theirs in (*_beside_orange(arguments), *_fitting(), _frame()):
        ratio = f"{theirs / ours:,.1f}" if theirs else "not timed"
        yield work, duration(ours), peer, duration(theirs) if theirs else "", ratio


def _orange(arguments, rows, *options):
    if not arguments.orange:
        return None
    return json.loads(subprocess.check_output([*arguments.orange, str(rows), *options]))


def _median(probe, *arguments, key="seconds"):
    return statistics.median(in_a_new_process(probe, *arguments)[key] for _ in range(5))


def _beside_orange(arguments):
    orange = _orange(arguments, 500)
    theirs = orange and orange["cold_s"]["median"]
    yield "Launch to painted data and contours", _median("launch"), "Orange", theirs

    orange, ours = _orange(arguments, MILLION, "--runs", "3"), in_a_new_process("contours")
    work = f"1,000,000 rows in memory to painted contours (in {ours['megabytes']:.0f} MB)"
    peer = f"Orange (in {orange['rss_mb']['median']:,.0f} MB)" if orange else "Orange"
    yield work, _median("contours"), peer, orange and orange["contour_ms"]["median"] / 1e3

    orange = _orange(arguments, MILLION, "--csv", "--runs", "3")
    readers = ("file_reader", "csv_import_reader")
    theirs = orange and min(orange[reader]["load_s"]["median"] for reader in readers)
    path = input_file(arguments.inputs, "clean", MILLION)
    yield "Open a 1,000,000 × 14 CSV", _median("read", path), "Orange's faster reader", theirs


def _fitting():
    from sklearn.linear_model import LinearRegression

    X, y = numbers(MILLION, 13)
    table = table_of(X, y)
    fit(table, Settings())  # loads the kernel

    def textbook(steps):
        scaled = np.column_stack([np.ones(len(y)), (X - X.mean(axis=0)) / X.std(axis=0)])
        theta = np.zeros(14)
        for _ in range(steps):
            theta -= 0.01 / len(y) * (scaled.T @ (scaled @ theta - y))

    (ours,) = side_by_side(lambda: fit(table, Settings(alpha=0.01, steps=1500)))
    (theirs,) = side_by_side(lambda: textbook(1500), rounds=1)
    work = "1,500 batch steps on 1,000,000 × 13, from raw columns"
    yield work, ours, "The textbook NumPy loop", theirs

    yield _stochastic(MILLION, 13)
    yield _stochastic(100_000, 100)

    ours, theirs = side_by_side(
        lambda: fit(table, Settings(solver="normal")), lambda: LinearRegression().fit(X, y)
    )
    yield "Exact fit, 1,000,000 × 13", ours, "scikit-learn `LinearRegression`", theirs


def _stochastic(rows, features, epochs=10):
    """Both start from scaled rows that are laid out ready, and shuffle every epoch."""
    from sklearn.linear_model import SGDRegressor

    X, y = numbers(rows, features)
    table, scaled = table_of(X, y), (X - X.mean(axis=0)) / X.std(axis=0)
    settings = Settings(solver="sgd", alpha=0.001, epochs=epochs)
    bowl = fit(table, settings).bowl
    peer = SGDRegressor(
        penalty=None, learning_rate="constant", eta0=0.001, max_iter=epochs, tol=None
    )
    ours, theirs = side_by_side(
        lambda: fit(table, settings, reuse=bowl), lambda: peer.fit(scaled, y)
    )
    work = f"A stochastic step, {rows:,} × {features}"
    return work, ours / rows / epochs, "scikit-learn `SGDRegressor`", theirs / rows / epochs


def _frame():
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure

    ours = in_a_new_process("three_panels")
    X, y = numbers(500, 1)
    run = fit(table_of(X, y), Settings(scaling="minmax"))
    x, thetas, costs = X[:, 0], run.thetas, run.bowl.cost(run.thetas)
    figure = Figure(figsize=np.array(ours["size"]) / 100, dpi=100)
    canvas = FigureCanvasAgg(figure)
    data, bowl, cost = (figure.add_subplot(2, 2, k) for k in (1, 2, 3))
    data.scatter(x, y, s=9)
    grid = np.stack(np.meshgrid(*np.linspace(-50, 300, 60)[None].repeat(2, 0)), axis=-1)
    bowl.contourf(grid[..., 0], grid[..., 1], run.bowl.cost(grid), 14, cmap="Blues")
    cost.set(yscale="log", xlim=(0, 160), ylim=(costs.min(), costs.max()))
    (line,), (path,), (curve,) = data.plot([], []), bowl.plot([], []), cost.plot([], [])
    steps = iter(range(1, 1000))

    def redraw():
        step = next(steps)
        line.set_data([x.min(), x.max()], np.cumsum(thetas[step]))
        path.set_data(*thetas[:step].T)
        curve.set_data(np.arange(step), costs[:step])
        canvas.draw()

    (theirs,) = side_by_side(redraw, rounds=100)
    return "One frame of the three panels, 500 rows", ours["seconds"], "matplotlib (Agg)", theirs
