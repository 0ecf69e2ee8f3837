"""A run's history as CSV: step, J and the scaled θ."""

import math
from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress, unwatched
from engine.base.saving import replacing
from engine.base.translation import Phrase
from engine.descent.kernel import Trace
from engine.descent.run import Run
from engine.exports.csv_text import Columns, csv_pieces, encoded, number_cells

MAX_ROWS = 1_000_000  # what a spreadsheet opens
MAX_CELLS = 4_000_000
_BLOCK_CELLS = 20_000


def export_history(
    run: Run, path: Path, protected: Iterable[Path] = (), progress: Progress = unwatched
) -> None:
    design = run.bowl.design
    thetas = [f"theta_{design.number_of(j)}" for j in range(design.size)]
    costs = ["J", "J_held_out"] if design.rows_held_out else ["J"]
    names = ["step", *costs, *thetas, "verdict"]
    with replacing(path, protected) as file:
        file.writelines(encoded(csv_pieces(names, _blocks(run, progress))))


def history_steps(run: Run) -> Ints:
    """Every step, or where that is too many, every k-th and the last. An odd k keeps a zigzag."""
    most = min(MAX_ROWS, MAX_CELLS // (run.bowl.design.size + 2))
    stride = math.ceil(run.last_step / most)
    if stride % 2 == 0:
        stride += 1
    return np.append(np.arange(0, run.last_step, stride), run.last_step)


def _blocks(run: Run, progress: Progress) -> Iterator[Columns]:
    for steps, thetas in _replayed(run, progress):
        costs = [run.bowl.cost(thetas), run.bowl.held_out_cost(thetas)]
        verdicts = [""] * len(steps)
        if steps[-1] == run.last_step:
            verdicts[-1] = run.verdict or "stopped-early"
        numbers = [column for column in (*costs, *thetas.T) if column is not None]
        yield [list(map(str, steps.tolist())), *map(number_cells, numbers), verdicts]


def _replayed(run: Run, progress: Progress) -> Iterator[tuple[Ints, Floats]]:
    """The run's trace is thinned, so the steps between are taken again."""
    yield run.steps[:1], run.thetas[:1]
    if run.stepper is None:
        return
    wanted, state, step = history_steps(run)[1:], run.states[0].copy(), 0
    height = max(1, _BLOCK_CELLS // (run.bowl.design.size + 2))
    for first in range(0, len(wanted), height):
        steps = wanted[first : first + height]
        trace = Trace(steps, np.empty((len(steps), *state.shape)), np.empty(len(steps)))
        while step < steps[-1]:
            progress(Phrase("Writing the history"), step / run.last_step)
            until = min(int(steps[-1]), step + run.stepper.chunk)
            run.stepper.replay(state, step, until, trace)
            step = until
        yield steps, trace.states[:, 0]
