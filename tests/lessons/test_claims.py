"""What each page says is what the engine does.

A page's check asserts the claims made in words, and yields each phrase that holds a number, with
the number worked out afresh. The page must hold those phrases, and no other number.
"""

import re
from dataclasses import replace

import numpy as np
import pytest

from engine.advice.gauge import gauge_of
from engine.advice.races import RACES
from engine.base.numbers import show, typed
from engine.descent.inspection import inspect_step
from engine.geometry.plane import Plane
from engine.model.statistics import quality
from engine.settings.scalings import SCALINGS
from tests.lessons.support import (
    PAGES,
    coefficients,
    costs,
    crosses_the_valley,
    predictions,
    r2,
    steps_to_converge,
    winding,
)

CHECKS = {}


def checks(place):
    """The place is the lesson's number and the page's."""
    return lambda check: CHECKS.setdefault(place, check)


def test_every_page_has_a_check():
    assert CHECKS.keys() == PAGES.keys()


@pytest.mark.parametrize("place", PAGES)
def test_a_page_quotes_the_engine(place):
    page = PAGES[place]
    unchecked = page.page.text
    for phrase in CHECKS[place](page):
        whole = re.compile(rf"(?<![0-9−]){re.escape(phrase)}(?![.,]?[0-9])")
        unchecked, found = whole.subn("…", unchecked, count=1)
        assert found, f"“{phrase}” is not in: {unchecked}"
    assert not re.search("[0-9]", unchecked), f"a number has no check in: {unchecked}"


@checks("1.1")
def a_line_is_two_numbers(page):
    run = page.run
    x = inspect_step(run, 0).row_work.X[:, 1]
    yield f"from {show(x.min())} to {show(x.max())}"
    line = coefficients(run, run.thetas[0])
    lifted, tilted = (coefficients(run, run.thetas[0] + drag) for drag in 1000 * np.eye(2))
    assert lifted == pytest.approx(line | {"intercept": line["intercept"] + 1000})
    assert tilted["area"] > line["area"]


@checks("1.2")
def the_cost_of_a_line(page):
    run = page.run
    errors = predictions(run, run.thetas[0]) - page.column("price")
    assert costs(run)[0] == pytest.approx(np.sum(errors**2) / (2 * len(errors)))
    yield "J = Σ(hθ(x) − y)² / 2m"
    on_the_star = page.after(start=tuple(run.bowl.optimum.round(-2)))
    yield f"from {show(costs(run)[0])} to about {show(round(costs(on_the_star)[0], -3))}"


@checks("1.3")
def one_step_downhill(page):
    run, step = page.run, inspect_step(page.run, 0)
    assert step.next_theta == pytest.approx(step.theta - run.plan.alpha * step.gradient)
    yield f"gradient was {show(step.gradient[0])} and α is {typed(run.plan.alpha)}"
    yield f"from {show(step.theta[0])} to {show(step.next_theta[0])}"
    yield f"falls by {1 - costs(run)[1] / costs(run)[0]:.0%}"


@checks("1.4")
def every_house_has_a_say(page):
    first, second = (inspect_step(page.run, step).row_work for step in (0, 1))
    assert (first.errors < 0).all()
    assert (abs(second.errors) < abs(first.errors)).all()
    yield f"the {page.table.rows} houses"
    yield f"always {show(np.unique(first.X[:, 0]).item())}"
    yield f"every prediction is {show(np.unique(first.predictions).item())}"
    yield f"add up to {show(first.shares[:, 0].sum())}"
    yield f"total is {show(second.shares[:, 0].sum())}"


@checks("1.5")
def all_the_way_down(page):
    strides = np.linalg.norm(np.diff(page.run.thetas, axis=0), axis=1)
    assert (np.diff(strides) < 0).all()
    yield f"in {steps_to_converge(page.run)} steps"
    line = coefficients(page.run)
    yield f"price = {show(line['intercept'])} + {show(line['area'], 5)} × area"


@checks("2.1")
def it_looks_finished(page):
    run, area = page.run, page.column("area")
    assert run.verdict == "stopped-early"
    assert costs(run)[-10] - costs(run)[-1] < 0.001 * costs(run)[0]
    assert r2(run) > 0.9
    yield f"from {show(area.min())} to {show(area.max())}"
    yield f"α is {run.plan.alpha:f}, written {typed(run.plan.alpha)}"
    yield f"take {run.last_step} steps"


@checks("2.2")
def look_at_the_numbers(page):
    now, exact = coefficients(page.run), coefficients(page.after(solver="normal"))
    yield f"slope is {show(now['area'], 3)} and should be {show(exact['area'], 3)}"
    yield f"intercept is {show(now['intercept'], 1)} and should be {show(exact['intercept'])}"
    longer = page.after(steps=1_000_000)
    yield f"to {longer.last_step:,}"
    yield f"only {show(coefficients(longer)['intercept'], 3)}"
    assert coefficients(longer)["area"] > 1.1 * exact["area"]


@checks("2.3")
def one_alpha_for_two_scales(page):
    step = inspect_step(page.run, 0)
    yield f"only by {show(step.row_work.X[0, 0])}"
    assert round(step.gradient[1] / step.gradient[0], -1) == 370
    hurried = page.after(alpha=0.0001)
    yield f"enter {typed(hurried.plan.alpha)}"
    assert hurried.verdict == "diverged"
    assert crosses_the_valley(hurried, hurried.last_step)
    assert (np.diff(abs(hurried.thetas[:, 1] - hurried.bowl.optimum[1])) > 0).all()


@checks("2.4")
def the_cure_is_scaling(page):
    scaled = page.after_pressing("Scale the features")
    assert scaled.bowl.condition == pytest.approx(1)
    assert winding(scaled) == pytest.approx(1)
    yield f"intercept’s {show(scaled.bowl.sds[1])}"
    yield f"α can be {typed(scaled.plan.alpha)}"
    yield f"in {steps_to_converge(scaled)} steps"
    yield f"intercept is {show(coefficients(scaled)['intercept'])}"


@checks("3.1")
def more_columns_more_theta(page):
    design = page.run.bowl.design
    yield f"n = {len(design.inputs)} features and m = {design.rows} rows"
    assert list(design.inputs) == ["x₁", "x₂", "x₃"]
    assert list(coefficients(page.run).values()) == pytest.approx(page.run.theta)


@checks("3.2")
def all_theta_move_at_once(page):
    run, step = page.run, inspect_step(page.run, 0)
    yield f"θ₁ at {show(step.next_theta[1])}"
    too_soon = np.append(step.next_theta[0], step.theta[1:])
    yield f"would be {show(step.theta[1] - run.plan.alpha * run.bowl.gradient(too_soon)[1])}"


@checks("3.3")
def one_matrix_product(page):
    step = inspect_step(page.run, 0)
    X = np.column_stack([np.ones(page.table.rows), *map(page.column, ("x₁", "x₂", "x₃"))])
    assert step.gradient == pytest.approx(X.T @ (X @ step.theta - page.column("y")) / len(X))
    yield f"starting with {show(step.gradient[0])}"


@checks("3.4")
def recover_the_recipe(page):
    run = page.run
    assert run.verdict == "converged"
    assert r2(run) > 0.99
    recipe = "y = {:.0f} + {:.0f}x₁ + {:.0f}x₂ + {:.0f}x₃".format(*run.theta)
    assert recipe in str(page.table.notes[0])
    yield recipe
    yield "{:.2f}, {:.2f}, {:.2f} and {:.2f}".format(*run.theta)


@checks("4.1")
def a_ravine(page):
    run, area, bedrooms = page.run, page.column("area"), page.column("bedrooms")
    yield f"({show(area.min())} to {show(area.max())} m²)"
    yield f"({show(bedrooms.min())} to {show(bedrooms.max())})"
    assert crosses_the_valley(run, 20)
    yield f"After {run.last_step} steps θ₂ is {show(run.theta[2], 2)}"
    yield f"should be {show(run.bowl.optimum[2], 2)}"


@checks("4.2")
def no_alpha_can_fix_it(page):
    round_bowl = page.after(features=("area",), scaling="zscore").bowl
    yield f"round bowl has {show(round_bowl.condition)}"
    condition = page.run.bowl.condition
    yield f"{condition / 1e5:.2f}e5, which means {show(round(condition, -3))}"
    raised, alpha = page.after(alpha=4e-5), typed(page.settings.alpha)
    assert raised.verdict == "diverged"
    yield f"from {alpha} to {typed(raised.plan.alpha)}. Then go back to {alpha}"
    patient = page.after(steps=None)
    assert patient.verdict == "converged"
    yield f"needs about {round(patient.last_step, -5):,} steps"


@checks("4.3")
def a_rounder_bowl(page):
    bowl = page.run.bowl
    yield SCALINGS[bowl.scaling].formula
    assert bowl.sds[1] == pytest.approx(bowl.sds[2])
    likeness = np.corrcoef(page.column("area"), page.column("bedrooms"))[0, 1]
    assert bowl.condition == pytest.approx((1 + likeness) / (1 - likeness))
    yield f"condition number is {show(bowl.condition, 3)}"
    yield f"in {steps_to_converge(page.run)} steps"


@checks("4.4")
def other_scalings_same_model(page):
    others, model = [page.after(scaling=name) for name in ("minmax", "max")], coefficients(page.run)
    for run in others:
        assert coefficients(run) == pytest.approx(model)
        assert run.theta != pytest.approx(page.run.theta, rel=0.1)
    yield "take {} and {} steps, against {}".format(*map(steps_to_converge, (*others, page.run)))
    yield f"{show(model['area'], 3)} for each m² and {show(model['bedrooms'], 2)} for each bedroom"


@checks("5.1")
def too_small(page):
    ladder = [each.alpha for each in RACES["ladder"].entrants(page.run.plan)][-5:]
    assert page.settings.alpha == ladder[0]
    yield ", ".join(map(typed, ladder))
    higher = page.after(alpha=ladder[1])
    assert (np.diff(page.run.excess) < 0).all()
    assert page.run.last_step / higher.last_step == pytest.approx(3, rel=0.01)
    yield f"enter {typed(higher.plan.alpha)}"
    yield f"counts {steps_to_converge(page.run)} steps"
    yield f"it counts {steps_to_converge(higher)}"


@checks("5.2")
def about_right(page):
    run = page.run
    gauge = gauge_of(run.plan, run.plan.alpha)
    assert gauge.smooth_from < run.plan.alpha < gauge.zigzag_from
    assert (np.diff(run.excess) < 0).all()
    assert run.excess[4] < 0.01 * run.excess[0]
    yield f"α is {typed(run.plan.alpha)}"
    yield f"in {steps_to_converge(run)} steps"


@checks("5.3")
def zigzag(page):
    run, higher = page.run, page.after(alpha=0.93)
    assert crosses_the_valley(run, 40)
    assert (np.diff(run.excess) < 0).all()
    yield f"α = {typed(run.plan.alpha)}"
    yield f"enter {typed(higher.plan.alpha)}"
    yield f"At {typed(run.plan.alpha)} it still arrives, in {steps_to_converge(run)} steps"
    yield f"At {typed(higher.plan.alpha)} it needs {steps_to_converge(higher)}"


@checks("5.4")
def divergence(page):
    run, safe = page.run, page.after_pressing("Use a safe α")
    assert (run.verdict, safe.verdict) == ("diverged", "converged")
    assert crosses_the_valley(run, run.last_step)
    assert (np.diff(run.excess) > 0).all()
    yield f"it is {typed(run.plan.alpha_limit, 2)}, and α = {typed(run.plan.alpha)}"
    yield f"safe α, {typed(safe.plan.alpha)}"


@checks("5.5")
def the_whole_ladder(page):
    runs = sorted([page.run, *page.pinned], key=lambda run: run.plan.alpha)
    raced = RACES["ladder"].entrants(page.run.plan)
    assert [run.plan.alpha for run in runs] == [each.alpha for each in raced[-5:]]
    assert [run.verdict == "diverged" for run in runs] == [False] * 4 + [True]
    assert min(runs, key=lambda run: run.excess[-1]) is runs[-2]
    yield f"for {np.unique([run.last_step for run in runs]).item()} steps"
    yield f"has α = {typed(page.settings.alpha)}"
    yield f"best rung, {typed(runs[-2].plan.alpha)}"


@checks("6.1")
def stop_when_the_cost_barely_changes(page):
    run, tighter = page.run, page.after(tol=1e-6)
    assert run.verdict == tighter.verdict == "stopped-early"
    yield f"in {page.table.rows} Boston"
    yield f"here {typed(page.settings.tol)}"
    guess = np.append(run.bowl.means[-1], np.zeros(len(run.theta) - 1))
    yield f"it is 1 for a perfect fit, and {abs(run.bowl.r2(guess)):.0f} for always guessing"
    yield f"to {typed(tighter.plan.settings.tol)}"
    yield f"step {run.last_step} with R² = {show(r2(run), 3)}"
    yield f"reaches {r2(tighter):.2f}"
    yield f"best fit has {r2(page.after(solver='normal')):.2f}"


@checks("6.2")
def small_steps_fool_the_threshold(page):
    assert page.settings == PAGES["6.1"].settings
    slower = page.after(alpha=page.settings.alpha / 10)
    assert costs(slower)[-1] > 10 * slower.bowl.minimum
    yield f"ε = {typed(page.settings.tol)}"
    yield f"smaller: {typed(slower.plan.alpha)}"
    yield f"at step {slower.last_step}"


@checks("6.3")
def stop_after_a_fixed_count(page):
    run, longer = page.run, page.after(steps=15_000)
    assert costs(run)[1000] - costs(run)[-1] < 0.02 * costs(run)[0]
    yield f"here {run.last_step:,}"
    yield f"only {r2(run):.2f}"
    plane = Plane(run.bowl, page.page.stage.views)
    star = plane.project(run.bowl.optimum)
    assert plane.slice_through(run.theta).centre != pytest.approx(star, rel=0.5)
    assert plane.slice_through(page.after(steps=None).theta).centre == pytest.approx(star)
    yield f"to {longer.last_step:,}"
    yield f"now {r2(longer):.2f}"
    now, exact = (coefficients(each)["CRIM"] for each in (longer, page.after(solver="normal")))
    yield f"is {show(now, 2)} and should be {show(exact, 3)}"


@checks("6.4")
def stop_at_the_truth(page):
    quicker = page.after(scaling="zscore", alpha=None)
    yield f"from {steps_to_converge(page.run)} steps to {steps_to_converge(quicker)}"


@checks("7.1")
def batch(page):
    run = page.run
    assert winding(run) == pytest.approx(1)
    yield f"has {page.table.rows} rows, and we allow {page.settings.epochs} epochs"
    yield f"reading {run.plan.rows_read(run.last_step)} rows has bought only {run.last_step} steps"
    yield f"still {show(costs(run)[-1], 3)}, and its minimum is {show(run.bowl.minimum, 3)}"


@checks("7.2")
def stochastic(page):
    run, epoch = page.run, page.run.plan.steps_per_epoch
    assert page.settings == replace(PAGES["7.1"].settings, solver="sgd")
    assert (np.diff(run.excess[:epoch]) > 0).any()
    assert run.excess[epoch:].max() < 0.01 * run.excess[0]
    yield f"at step {epoch}, J is already {show(costs(run)[epoch], 3)}"


@checks("7.3")
def mini_batch(page):
    run, few, many = page.run, page.after(batch_size=2), page.after(batch_size=50)
    assert winding(many) < winding(run) < 1.3 < 2 < winding(few)
    size, small, large = (each.plan.batch_size for each in (run, few, many))
    yield f"averages {size} rows"
    yield f"to {small}, then to {large}"
    yield f"With {size} rows the path is nearly straight, and J ends at {show(costs(run)[-1], 3)}"
    yield f"With {small} it is rougher. With {large} it is smooth"
    yield f"{page.settings.epochs} epochs give only {many.last_step} steps"
    yield f"left at {show(costs(many)[-1], 3)}"


@checks("7.4")
def the_noise_floor(page):
    run, decayed = page.run, page.after_pressing("Decay α")
    assert run.verdict == "noise-floor"
    assert decayed.plan.alpha_at(decayed.last_step) < run.plan.alpha / 10
    # Against the floor's usual level as well, since any one step of it is luck.
    assert min(run.excess[-1], np.median(run.excess)) > 1000 * decayed.excess[-1]
    yield "more than 1,000 times lower"


@checks("7.5")
def when_each_pays(page):
    def leader(first_row, last_row):
        def usual_excess(run):
            read = run.plan.rows_read(run.steps)
            return np.median(run.excess[(first_row <= read) & (read <= last_row)])

        return min([page.run, *page.pinned], key=usual_excess).plan.solver

    end = page.run.plan.rows_read(page.run.last_step)
    assert page.settings.solver == "minibatch"
    assert (leader(1, 100), leader(1800, 2200), leader(end, end)) == ("sgd", "minibatch", "batch")
    yield "around 2,000 rows read"
    yield "below about 2,000 rows, and mini-batches of 64 to 1,024"  # a custom, not a result


@checks("8.1")
def boston_row_by_row(page):
    run = page.run
    yield f"these {page.table.rows} rows"
    yield "in the 1970s"
    yield f"From {len(run.bowl.design.inputs)} features we predict {run.bowl.design.target.name}"
    yield f"start at {show(abs(predictions(run, run.thetas[0])).max())}"
    yield f"after {steps_to_converge(run)} steps"
    yet_to_move = predictions(run, run.theta) - predictions(run, run.theta_at(200))
    assert abs(yet_to_move).mean() < 0.02 * np.ptp(page.column("MEDV"))
    yield "the first 200"


@checks("8.2")
def the_answer_without_steps(page):
    solved = page.after(solver="normal")
    assert solved.last_step == 0
    assert coefficients(solved) == pytest.approx(coefficients(page.run))
    yield f"stays at {show(r2(solved))}"


@checks("8.3")
def no_scaling_needed(page):
    run = page.run
    assert run.bowl.condition > 1e6
    yield f"up to {show(page.column('TAX').max())}"
    yield "only {} or {}".format(*map(show, np.unique(page.column("CHAS"))))
    yield f"After {run.last_step:,} steps, descent has an R² of {show(r2(run), 1)}"
    yield f"R² is {show(r2(page.after(solver='normal')))} again"


@checks("8.4")
def exact_is_not_perfect(page):
    run, actual = page.run, page.column("MEDV")
    capped = actual == actual.max()
    assert (predictions(run, run.theta)[capped] < actual.max()).all()
    yield f"{quality(run.bowl, run.theta).rmse:.1f} thousand"
    yield f"{capped.sum()} districts sit at exactly {show(actual.max())}"


def errors(*runs):
    """Each run's RMSE as the pages write it: on the fitted rows, and on the held-out ones."""
    scores = [quality(run.bowl, run.theta) for run in runs]
    return [f"{s.rmse:.2f}" for s in scores], [f"{s.held_out_rmse:.2f}" for s in scores]


@checks("9.1")
def too_simple(page):
    design, cubic = page.run.bowl.design, page.after(degree=3)
    yield f"These {page.table.rows} points"
    yield f"fit {design.rows} and *hold out* the {design.rows_held_out} rings"
    yield f"**Degree** to {cubic.plan.settings.degree}"
    middle = round(np.median(page.column("x")))
    assert f"(x − {middle})" in cubic.bowl.design.label(1)
    yield f"powers of x − {middle}"
    for pair in errors(page.run, cubic):
        yield "from {} to {}".format(*pair)


@checks("9.2")
def too_flexible(page):
    runs = [page.run, page.after(degree=9), page.after(degree=12)]
    now, higher, highest = (run.plan.settings.degree for run in runs)
    yield f"degree {now}"
    yield f"to {higher}, then to {highest}"
    for trio in errors(*runs):
        yield "from {} to {} and {}".format(*trio)
    x, held_out = page.column("x"), runs[-1].bowl.design.held_out
    curve = np.polyval(list(coefficients(runs[-1]).values())[::-1], x)
    worst = abs(curve - page.column("y")).argmax()
    assert worst == x.argmin()
    assert worst in held_out


@checks("9.3")
def a_price_on_large_theta(page):
    wild, calm = page.run, page.after(l2=0.1)
    bowl, theta = calm.bowl, calm.theta
    penalty = bowl.l2 / (2 * bowl.design.rows) * np.sum(theta[1:] ** 2)
    assert bowl.cost(theta) == pytest.approx(bowl.training_cost(theta) + penalty)
    yield "*L2 penalty* adds λ/2m · Σθ²"
    yield f"largest is {show(abs(wild.theta).max(), 3)}"
    yield f"**L2 penalty λ** to {typed(bowl.l2)}"
    yield f"still {page.settings.degree}"
    yield f"largest θ is {show(abs(theta).max(), 2)}"
    yield "from {} to {}".format(*errors(wild, calm)[1])


@checks("9.4")
def too_much_of_a_cure(page):
    strengths = (1, 10, 100)
    runs = [page.run, *(page.after(l2=l2) for l2 in strengths)]
    assert (np.diff([np.linalg.norm(run.theta[1:]) for run in runs]) < 0).all()
    now, *later = errors(*runs)[1]
    yield f"λ is {typed(page.settings.l2)}, and the held-out RMSE is {now}"
    yield "**L2 penalty λ** to {}, then {}, then {}".format(*strengths)
    yield "rises to {}, {} and {}".format(*later)
