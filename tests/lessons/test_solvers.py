"""What lessons 5 to 8 say is what the engine does."""

from dataclasses import replace

import numpy as np
import pytest

from engine.advice.races import RACES
from engine.base.numbers import show, typed
from tests.lessons.support import (
    PAGES,
    Answer,
    checks,
    coefficients,
    costs,
    crosses_the_valley,
    predictions,
    r2,
    steps_to_converge,
    winding,
)


@checks("5.1")
def test_too_small(page):
    run, higher = page.run, page.after(alpha=0.03)
    assert (np.diff(run.excess) < 0).all()
    assert run.last_step / higher.last_step == pytest.approx(3, rel=0.01)
    yield f"small one, {typed(run.plan.alpha)}"
    yield f"needs {steps_to_converge(run)} steps"
    yield f"α = {typed(higher.plan.alpha)}"
    yield f"Enter {typed(higher.plan.alpha)}"
    yield Answer(higher.last_step)


@checks("5.2")
def test_about_right(page):
    for alpha in (0.6, 0.7, 0.8, 0.88):
        run = page.after(alpha=alpha)
        assert run.verdict == "converged" and run.last_step <= page.question.value
        assert (np.diff(run.excess[:50]) < 0).all()
    yield "from 0.6 to 0.88"


@checks("5.3")
def test_zigzag(page):
    run, higher = page.run, page.after(alpha=0.93)
    assert crosses_the_valley(run, 40) and (np.diff(run.excess) < 0).all()
    assert higher.last_step > run.last_step and higher.excess[1] > 0.9 * higher.excess[0]
    yield Answer("It converges, but later")
    yield f"α = {typed(run.plan.alpha)}"
    yield f"in {steps_to_converge(run)} steps"
    yield f"to {typed(higher.plan.alpha)}"
    yield f"At {typed(higher.plan.alpha)} it needs {steps_to_converge(higher)}"


@checks("5.4")
def test_a_little_further_still(page):
    run = page.run
    assert run.verdict == "diverged" and crosses_the_valley(run, run.last_step)
    assert (np.diff(run.excess) > 0).all() and run.excess[1] < 1.5 * run.excess[0]
    yield Answer("Rise at every step")
    yield f"α is {typed(run.plan.alpha)}"
    yield f"here {typed(run.plan.alpha_limit, 2)}"


@checks("5.5")
def test_the_whole_ladder(page):
    runs = sorted([page.run, *page.pinned], key=lambda run: run.plan.alpha)
    ladder = [each.alpha for each in RACES["ladder"].entrants(page.run.plan)[-5:]]
    assert [run.plan.alpha for run in runs] == ladder
    assert [run.verdict == "diverged" for run in runs] == [False] * 4 + [True]
    assert min(runs, key=lambda run: run.excess[-1]) is runs[-2]
    yield Answer("Take the largest α whose J falls")
    yield ", ".join(map(typed, ladder))
    yield f"for {np.unique([run.last_step for run in runs]).item()} steps"
    yield f"has α = {typed(page.settings.alpha)}"
    yield f"best is {typed(runs[-2].plan.alpha)}"


@checks("6.1")
def test_stop_when_the_cost_barely_changes(page):
    run = page.run
    assert run.verdict == "stopped-early" and r2(run) < 0
    yield Answer("Worse than guessing")
    yield f"in {page.table.rows} Boston"
    yield f"here {typed(page.settings.tol)}"
    guess = np.append(run.bowl.means[-1], np.zeros(len(run.theta) - 1))
    yield f"1 is perfect, and {abs(run.bowl.r2(guess)):.0f} is as good as always guessing"
    yield f"at step {run.last_step}"
    yield f"R² is {show(r2(run), 3)}, and the best fit has {r2(page.after(solver='normal')):.2f}"


@checks("6.2")
def test_the_same_rule_with_smaller_steps(page):
    assert page.settings == PAGES["6.1"].settings
    slower = page.after(alpha=page.settings.alpha / 10)
    assert slower.last_step < page.run.last_step and r2(slower) < r2(page.run)
    yield Answer("Sooner, with a worse fit")
    yield f"ε = {typed(page.settings.tol)}"
    yield f"smaller: {typed(slower.plan.alpha)}"
    yield f"at step {slower.last_step}"


@checks("6.3")
def test_stop_after_a_fixed_count(page):
    run, solved = page.run, page.after(solver="normal")
    assert r2(solved) - r2(run) < 0.02
    yield f"After {run.last_step:,} steps, R² is {r2(run):.2f}"
    now, exact = (coefficients(each)["CRIM"] for each in (run, solved))
    assert now / exact < 0.6
    yield Answer("Some can still be far off")
    yield f"is {show(now, 2)} and should be {show(exact, 3)}"


@checks("6.4")
def test_stop_at_the_truth(page):
    yield f"takes {steps_to_converge(page.run)} steps"
    yield f"takes {steps_to_converge(page.after(scaling='zscore', alpha=None))} steps"


@checks("7.1")
def test_batch(page):
    run = page.run
    assert winding(run) == pytest.approx(1)
    yield f"has {page.table.rows} rows, and we allow {page.settings.epochs} epochs"
    yield Answer(run.last_step)
    yield f"reading {run.plan.rows_read(run.last_step)} rows"
    yield f"still {show(costs(run)[-1], 3)}, and its minimum is {show(run.bowl.minimum, 3)}"


@checks("7.2")
def test_stochastic(page):
    run, epoch = page.run, page.run.plan.steps_per_epoch
    assert page.settings == replace(PAGES["7.1"].settings, solver="sgd")
    for each in (run, page.after(alpha=0.001, epochs=100)):
        assert (np.diff(each.excess) > 0).any()
    yield Answer("No, some steps will raise it")
    yield f"at step {epoch}, J is already {show(costs(run)[epoch], 3)}"


@checks("7.3")
def test_mini_batch(page):
    run, few = page.run, page.after(batch_size=2)
    assert winding(run) < 1.3 < 2 < winding(few) and few.last_step > run.last_step
    yield f"averages {run.plan.batch_size} of the {page.table.rows} rows"
    yield f"in {page.settings.epochs} epochs"
    yield Answer(run.last_step)
    yield f"ends at {show(costs(run)[-1], 3)}"
    yield f"to {few.plan.batch_size}"


@checks("7.4")
def test_the_noise_floor(page):
    def floor(run):
        return np.median(run.excess[len(run.excess) // 2 :])

    run, decayed = page.run, page.after_pressing("Decay α")
    assert run.verdict == "noise-floor"
    assert floor(page.after(alpha=0.2)) > floor(run) < 2 * floor(page.after(epochs=500))
    assert decayed.plan.alpha_at(decayed.last_step) < run.plan.alpha / 10
    yield Answer("An α that shrinks as the run goes on")
    # Against the floor's usual level as well, since any one step of it is luck.
    assert min(run.excess[-1], floor(run)) > 1000 * decayed.excess[-1]
    yield "more than 1,000 times lower"


@checks("7.5")
def test_when_each_pays(page):
    def leader(first_row, last_row):
        def usual_excess(run):
            read = run.plan.rows_read(run.steps)
            return np.median(run.excess[(first_row <= read) & (read <= last_row)])

        return min([page.run, *page.pinned], key=usual_excess).plan.solver

    end = page.run.plan.rows_read(page.run.last_step)
    assert page.settings.solver == "minibatch"
    assert (leader(1, 100), leader(1800, 2200), leader(end, end)) == ("sgd", "minibatch", "batch")
    yield Answer("Batch descent")
    yield f"after {page.settings.epochs} epochs"


@checks("8.1")
def test_boston_row_by_row(page):
    run = page.run
    yield f"these {page.table.rows} rows"
    yield f"From {len(run.bowl.design.inputs)} features we predict {run.bowl.design.target.name}"
    yield f"needs {steps_to_converge(run)} steps"
    yet_to_move = predictions(run, run.theta) - predictions(run, run.theta_at(200))
    assert abs(yet_to_move).mean() < 0.02 * np.ptp(page.column("MEDV"))
    yield Answer("Within a few hundred steps")
    yield "the first 200"


@checks("8.2")
def test_the_answer_without_steps(page):
    solved = page.after(solver="normal")
    assert solved.last_step == 0
    assert coefficients(solved) == pytest.approx(coefficients(page.run))
    yield Answer("They will be the same")
    yield f"stays at {show(r2(solved))}"


@checks("8.3")
def test_no_scaling_needed(page):
    run = page.run
    assert run.bowl.condition > 1e6
    yield f"up to {show(page.column('TAX').max())}"
    yield "only {} or {}".format(*map(show, np.unique(page.column("CHAS"))))
    yield f"After {run.last_step:,} steps, descent has an R² of {show(r2(run), 1)}"


@checks("8.4")
def test_exact_is_not_perfect(page):
    run, actual = page.run, page.column("MEDV")
    capped = actual == actual.max()
    assert (predictions(run, run.theta)[capped] < actual.max()).all()
    assert page.after(solver="batch").scores.rmse == pytest.approx(run.scores.rmse)
    assert page.after(degree=2).scores.rmse < 0.9 * run.scores.rmse
    yield Answer("Better features or better data")
    yield f"{run.scores.rmse:.1f} thousand"
    yield f"{capped.sum()} districts have a real value of exactly {show(actual.max())}"
