"""What lessons 1 to 4 say is what the engine does."""

from dataclasses import replace

import numpy as np
import pytest

from engine.base.numbers import show, typed
from engine.descent.inspection import inspect_step
from engine.geometry.hand_fit import hand_fit, handle_places, with_handle_at
from engine.settings.scalings import SCALINGS
from tests.lessons.support import (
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


@checks("1.1")
def test_a_line_is_two_numbers(page):
    bowl, views = page.run.bowl, page.page.stage.views
    assert (views.panels, views.controls) == (("fit",), ())
    before = hand = hand_fit(bowl, views)
    for handle, (_, height) in enumerate(handle_places(before)):
        line = with_handle_at(hand, handle, height + 1000)
        hand = hand_fit(bowl, replace(views, hand_line=line))
    assert hand.weights - before.weights == pytest.approx([1000, 0], abs=1e-6)
    yield Answer("Only the intercept")
    yield "where x is 0"


@checks("1.2")
def test_the_cost_of_a_line(page):
    run = page.run
    hand = hand_fit(run.bowl, page.page.stage.views)
    errors = predictions(run, hand.theta) - page.column("price")
    assert hand.cost == pytest.approx(np.mean(errors**2) / 2)
    assert run.bowl.minimum > 0
    yield f"J = {show(run.bowl.minimum)}. It cannot reach 0"


@checks("1.3")
def test_a_map_of_all_the_lines(page):
    bowl, x = page.run.bowl, inspect_step(page.run, 0).row_work.X[:, 1]
    yield f"from {show(x.min())} to {show(x.max())}"
    oval = bowl.optimum + 500 * np.array([[1, 0], [0, 1], [-0.6, 0.8]]) @ bowl.inverse_R.T
    assert np.ptp(bowl.cost(oval)) < 1e-3 < np.ptp(oval, axis=0).min()
    yield Answer("Their cost")


@checks("1.4")
def test_one_step_downhill(page):
    run, step = page.run, inspect_step(page.run, 0)
    start, gradient, alpha = show(step.theta[0]), show(step.gradient[0]), typed(run.plan.alpha)
    yield f"θ₀ is {start}, its gradient is {gradient}, and α is {alpha}"
    yield Answer(step.next_theta[0])
    yield f"{start} − {alpha} × ({gradient}) is about {show(step.next_theta[0])}"
    yield f"falls by {1 - costs(run)[1] / costs(run)[0]:.0%}"


@checks("1.5")
def test_every_house_has_a_say(page):
    first, second = (inspect_step(page.run, step).row_work for step in (0, 1))
    assert (first.errors < 0).all() and (first.predictions < page.column("price")).all()
    assert (abs(second.errors) < abs(first.errors)).all()
    assert first.shares == pytest.approx(first.errors[:, None] * first.X / page.table.rows)
    yield Answer("The line is too low")
    yield f"the {page.table.rows} houses"
    yield f"divided by {page.table.rows}"
    yield f"add up to {show(first.shares[:, 0].sum())}"
    yield f"total is {show(second.shares[:, 0].sum())}"


@checks("1.6")
def test_all_the_way_down(page):
    strides = np.linalg.norm(np.diff(page.run.thetas, axis=0), axis=1)
    assert (np.diff(strides) < 0).all()
    yield Answer("Get shorter")
    yield f"in {steps_to_converge(page.run)} steps"
    line = coefficients(page.run)
    yield f"price = {show(line['intercept'])} + {show(line['area'], 5)} × area"


@checks("2.1")
def test_it_looks_finished(page):
    run, area = page.run, page.column("area")
    assert run.verdict == "stopped-early"
    assert costs(run)[-10] - costs(run)[-1] < 0.001 * costs(run)[0]
    yield Answer("Only that J now changes slowly")
    yield f"from {show(area.min())} to {show(area.max())}"
    yield f"α is {run.plan.alpha:f}, written {typed(run.plan.alpha)}"
    yield f"take {run.last_step} steps"


@checks("2.2")
def test_look_at_the_numbers(page):
    now, exact = coefficients(page.run), coefficients(page.after(solver="normal"))
    yield f"is {show(now['area'], 3)} and should be {show(exact['area'], 3)}"
    yield f"intercept is {show(now['intercept'], 1)} and should be {show(exact['intercept'])}"
    longer = page.after(steps=1_000_000)
    later = coefficients(longer)
    yield f"to {longer.last_step:,}"
    yield Answer(later["intercept"])
    assert round(exact["intercept"] / later["intercept"]) == 7
    assert later["area"] > 1.1 * exact["area"]


@checks("2.3")
def test_one_alpha_for_two_scales(page):
    run, step = page.run, inspect_step(page.run, 0)
    assert round(step.gradient[1] / step.gradient[0], -1) == 370
    yield f"α to {typed(run.plan.alpha)}"
    assert run.verdict == "diverged" and crosses_the_valley(run, run.last_step)
    assert (np.diff(abs(run.thetas[:, 1] - run.bowl.optimum[1])) > 0).all()
    yield Answer("It never converges")


@checks("2.4")
def test_the_cure_is_scaling(page):
    scaled = page.after(scaling="zscore")
    assert page.settings.alpha is None
    assert scaled.bowl.condition == pytest.approx(1) and winding(scaled) == pytest.approx(1)
    yield f"in {steps_to_converge(scaled)} steps"
    yield f"intercept is {show(coefficients(scaled)['intercept'])}"


@checks("3.1")
def test_more_columns_more_theta(page):
    design = page.run.bowl.design
    yield f"{len(design.inputs)} features and {design.rows} rows"
    yield Answer(len(page.run.theta))


@checks("3.2")
def test_the_order_of_the_work(page):
    run, step = page.run, inspect_step(page.run, 0)
    alpha, gradient = run.plan.alpha, run.bowl.gradient
    assert step.next_theta == pytest.approx(step.theta - alpha * gradient(step.theta))
    yield Answer("The old one, from before this step")
    yield f"θ₁ to {show(step.next_theta[1])}"
    too_soon = np.append(step.next_theta[0], step.theta[1:])
    yield f"would be {show(step.theta[1] - alpha * gradient(too_soon)[1])}"


@checks("3.3")
def test_one_matrix_product(page):
    step = inspect_step(page.run, 0)
    X = np.column_stack([np.ones(page.table.rows), *map(page.column, ("x₁", "x₂", "x₃"))])
    errors = X @ step.theta - page.column("y")
    assert step.row_work.errors == pytest.approx(errors)
    assert step.gradient == pytest.approx(X.T @ errors / len(X))
    yield Answer("One error for each row")
    yield f"starting with {show(step.gradient[0])}"


@checks("3.4")
def test_recover_the_recipe(page):
    run = page.run
    assert run.verdict == "converged" and r2(run) > 0.99
    recipe = "y = {:.0f} + {:.0f}x₁ + {:.0f}x₂ + {:.0f}x₃".format(*run.theta)
    assert recipe in str(page.table.notes[0])
    assert 0.01 < abs(run.theta - run.theta.round()).max() < 0.1
    yield Answer("Close to them")
    yield recipe
    yield "{:.2f}, {:.2f}, {:.2f} and {:.2f}".format(*run.theta)


@checks("4.1")
def test_a_ravine(page):
    run, area, bedrooms = page.run, page.column("area"), page.column("bedrooms")
    yield f"({show(area.min())} to {show(area.max())} m²)"
    yield f"({show(bedrooms.min())} to {show(bedrooms.max())})"
    yield f"start at {show(abs(run.thetas[0]).max())}"
    assert crosses_the_valley(run, 20)
    left = abs(run.theta / run.bowl.optimum - 1)
    assert left[1] < 0.4 and left[2] > 0.99
    yield Answer("θ₂, for the bedrooms")
    yield f"after {run.last_step} steps"
    yield f"ends at {show(run.theta[2], 2)}, and should be {show(run.bowl.optimum[2], 2)}"


@checks("4.2")
def test_the_long_way_down(page):
    run, raised = page.run, page.after(alpha=4e-5)
    assert (run.verdict, raised.verdict) == ("converged", "diverged")
    yield f"it is {typed(run.plan.alpha)}, and {typed(raised.plan.alpha)} already"
    assert 1e6 < run.last_step < 1e7
    yield Answer("Millions")
    yield f"About {round(run.last_step, -5):,}"
    round_bowl = page.after(features=("area",), scaling="zscore", steps=0).bowl
    yield f"It is {show(round_bowl.condition)} for a round bowl"
    yield f"about {show(round(run.bowl.condition, -3))} here"


@checks("4.3")
def test_a_rounder_bowl(page):
    bowl = page.run.bowl
    assert SCALINGS[bowl.scaling].formula == "x′ = (x − μ) / σ"
    assert bowl.sds[1] == pytest.approx(bowl.sds[2])
    yield "μ is 200 and σ is 100. What does an area of 350"
    yield Answer((350 - 200) / 100)
    yield f"condition number is {show(bowl.condition, 3)}"
    yield f"in {steps_to_converge(page.run)} steps"


@checks("4.4")
def test_other_scalings(page):
    other, model = page.after(scaling="minmax"), coefficients(page.run)
    assert coefficients(other) == pytest.approx(model)
    assert other.theta != pytest.approx(page.run.theta, rel=0.1)
    yield Answer("The coefficients")
    yield f"takes {steps_to_converge(other)} steps in place of {steps_to_converge(page.run)}"
    yield f"{show(model['area'], 3)} for each m² and {show(model['bedrooms'], 2)} for each bedroom"
