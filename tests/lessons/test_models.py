"""What lessons 9 to 13 say is what the engine does."""

import numpy as np
import pytest

from engine.base.numbers import show, typed
from engine.check.checker import check
from tests.lessons.support import (
    Answer,
    checks,
    coefficients,
    r2,
)


def change(name, before, after):
    return f"from {getattr(before.scores, name):.2f} to {getattr(after.scores, name):.2f}"


def slopes(run):
    return dict(zip(run.bowl.design.inputs, run.theta[1:], strict=True))


def residuals(x, y):
    return y - np.polyval(np.polyfit(x, y, 1), x)


@checks("9.1")
def test_too_simple(page):
    design, cubic = page.run.bowl.design, page.after(degree=3)
    yield f"These {page.table.rows} points"
    yield f"fit {design.rows}, and *hold out* the {design.rows_held_out} rings"
    yield f"Degree {cubic.plan.settings.degree} is enough"
    yield change("rmse", page.run, cubic)
    yield change("held_out_rmse", page.run, cubic)


@checks("9.2")
def test_is_more_better(page):
    run, wild = page.run, page.after(degree=12)
    assert wild.scores.held_out_rmse > 10 * run.scores.held_out_rmse
    yield Answer("It grows a lot")
    yield f"degree {page.settings.degree} is good"
    yield f"At degree {wild.plan.settings.degree}"
    yield change("rmse", run, wild)
    yield change("held_out_rmse", run, wild)


@checks("9.3")
def test_a_price_on_large_theta(page):
    wild, calm = page.run, page.after(l2=0.1)
    bowl, theta = calm.bowl, calm.theta
    penalty = bowl.l2 / (2 * bowl.design.rows) * np.sum(theta[1:] ** 2)
    assert bowl.cost(theta) == pytest.approx(bowl.training_cost(theta) + penalty)
    assert page.after(l2=1.0).scores.held_out_rmse > page.question.value
    yield "below 1"
    yield f"largest is {show(abs(wild.theta).max(), 3)}"
    yield f"degree {page.settings.degree}"
    yield f"λ = {typed(bowl.l2)} the largest θ is {show(abs(theta).max(), 2)}"
    yield change("held_out_rmse", wild, calm)


@checks("9.4")
def test_a_stronger_penalty(page):
    run, strong = page.run, page.after(l2=100.0)
    assert r2(strong) < 0.25 and abs(strong.theta[1:]).max() < 0.1
    yield Answer("Almost flat")
    yield f"λ is {typed(run.bowl.l2)}, and the held-out RMSE is {run.scores.held_out_rmse:.2f}"
    yield f"λ = {typed(strong.bowl.l2)}"
    yield f"rises to {strong.scores.held_out_rmse:.2f}"


@checks("10.1")
def test_one_point_far_off(page):
    squares = residuals(page.column("x"), page.column("y")) ** 2
    rest = page.after(exclude=(int(squares.argmax()),))
    assert rest.bowl.design.rows == 10 and r2(rest) > 0.9999
    yield "is 3 times as large"
    yield Answer(3**2)
    yield f"{squares.max() / squares.sum():.0%} of J"


@checks("10.2")
def test_with_it_and_without_it(page):
    worst = int(abs(residuals(page.column("x"), page.column("y"))).argmax())
    before, after = (coefficients(run)["x"] for run in (page.run, page.after(exclude=(worst,))))
    yield f"Without row {worst + 1}, the slope falls from {show(before, 2)} to {show(after, 2)}"


@checks("10.3")
def test_a_long_lever(page):
    area, price, line = page.column("area"), page.column("price"), coefficients(page.run)
    assert line["intercept"] + line["area"] * area.mean() == pytest.approx(price.mean())
    tilts = [abs(np.polyfit(area, price + 1000 * row, 1)[0] - line["area"]) for row in np.eye(7)]
    assert np.argmax(tilts) == area.argmax() == abs(area - area.mean()).argmax()
    yield Answer("The largest house")
    yield f"{max(tilts) / tilts[3]:.0f} times as much as the house of {show(area[3])}"


@checks("10.4")
def test_a_point_on_its_own(page):
    x, y = page.column("x"), page.column("y")
    is_lone = x == x.max()
    assert (len(set(x)), (~is_lone).sum()) == (2, 10)
    assert residuals(x, y - 10 * is_lone)[is_lone] == pytest.approx(0, abs=1e-9)
    yield Answer("Still zero")
    yield f"R² is {r2(page.run):.2f}"


@checks("11.1")
def test_ridge(page):
    plain, ridge = page.run, page.after(l2=1000.0)
    assert ridge.theta.all() and abs(ridge.theta[1:]).max() < 0.5 * abs(plain.theta[1:]).max()
    yield Answer("Not one")
    yield f"has {len(slopes(plain))} features"
    yield f"λ = {typed(ridge.bowl.l2)}"


@checks("11.2")
def test_the_lasso_chooses(page):
    lasso = page.after(l1=1000.0)
    bowl, theta = lasso.bowl, lasso.theta
    penalty = bowl.l1 / bowl.design.rows * abs(theta[1:]).sum()
    assert bowl.cost(theta) == pytest.approx(bowl.training_cost(theta) + penalty)
    kept = [name for name, slope in slopes(lasso).items() if slope]
    yield f"λ = {typed(bowl.l1)}"
    yield Answer(len(kept))
    yield "Only {}, {} and {} are left".format(*kept)
    yield f"still {r2(lasso):.1f}, against {r2(page.run):.2f}"


@checks("11.3")
def test_why_exactly_zero(page):
    assert page.run.theta[1] > 0 == page.run.theta[2]
    yield Answer("At a corner of the diamond")
    assert page.after(l1=0.0, l2=100.0).theta.all()
    yield "to 0 and"
    yield "to 100 to see"


@checks("11.4")
def test_which_one_to_use(page):
    kept = [name for name, slope in slopes(page.after(l1=3000.0)).items() if slope]
    alone = {name: r2(page.after(l1=0.0, features=(name,))) for name in slopes(page.run)}
    assert kept == [max(alone, key=alone.get)] == ["LSTAT"]
    yield Answer("LSTAT, the share of poorer residents")


@checks("12.1")
def test_which_points_to_hold_out(page):
    now, worse, better = (page.after(seed=seed).scores.held_out_rmse for seed in (0, 2, 4))
    held_out = page.run.bowl.design.rows_held_out
    assert worse > 2 * better
    yield Answer("It can change a lot")
    yield f"RMSE is {now:.2f}. But those {held_out} points"
    yield f"another {held_out} points"
    yield f"Seed 2 gives {worse:.2f}, and seed 4 gives {better:.2f}"


@checks("12.2")
def test_everyone_takes_a_turn(page):
    rows, folds = page.table.rows, page.settings.cv
    yield f"the {rows} rows into {folds} equal groups"
    yield Answer(rows - rows / folds)
    yield f"leaves out {rows // folds} rows"
    by_folds, by_one_split = (
        [page.after(seed=seed, **changes).scores.unseen_rmse for seed in range(12)]
        for changes in ({}, {"holdout": 0.25, "cv": None})
    )
    assert np.std(by_folds) < np.std(by_one_split)


@checks("12.3")
def test_choosing_the_degree(page):
    scores = [page.after(degree=degree).scores for degree in range(1, 13)]
    assert (np.diff([each.rmse for each in scores]) < 0).all()
    best = page.after(degree="cv")
    assert best.scores.cv_rmse == pytest.approx(min(each.cv_rmse for each in scores))
    yield f"has degree {page.settings.degree}"
    yield f"at degree {best.bowl.design.degree}, where it is {best.scores.cv_rmse:.2f}"


@checks("12.4")
def test_choosing_lambda(page):
    assert r2(page.run) < 0.3 and page.after(l2="cv").bowl.l2 < page.settings.l2
    yield f"has degree {page.settings.degree}"


def by_hand(page, steps, divisor=None, is_sequential=False):
    """θ as a learner's own code would print it."""
    x, y = (column.values for column in page.table.columns)
    if page.settings.scaling == "zscore":
        x = (x - x.mean()) / x.std()
    X, theta = np.column_stack([np.ones(len(x)), x]), np.zeros(2)
    for _ in range(steps):
        for places in ([0], [1]) if is_sequential else ([0, 1],):
            gradient = X.T @ (X @ theta - y) / (divisor or len(y))
            theta[places] -= page.settings.alpha * gradient[places]
    return "[{:.4f} {:.4f}]".format(*theta)


def report_on(page):
    return check(page.run.plan, page.page.stage.check)


@checks("13.1")
def test_print_the_first_step(page):
    assert page.page.stage.check.output == by_hand(page, 1, divisor=1)
    assert report_on(page).verdict == "mistake"
    assert page.after(alpha=page.settings.alpha * page.table.rows, steps=50).verdict == "diverged"
    yield Answer("It does not divide by the number of rows")
    yield f"of {page.table.rows} rows"
    yield "prints {:.4f} and {:.4f}".format(*page.run.theta)
    yield f"are {page.table.rows} times too large"


@checks("13.2")
def test_one_right_one_wrong(page):
    assert page.page.stage.check.output == by_hand(page, 1, is_sequential=True)
    assert report_on(page).verdict == "mistake"
    for other in (page.after(alpha=0.09), page.after(exclude=(99,))):
        assert (abs(other.theta - page.run.theta) > 1e-4).all()
    yield Answer("θ₀ is changed too early")
    yield "prints {:.4f} and {:.4f}".format(*page.run.theta)


@checks("13.3")
def test_a_longer_run(page):
    steps = page.settings.steps
    assert page.page.stage.check.output == by_hand(page, steps, is_sequential=True)
    assert page.page.stage.check.output == by_hand(page, steps)
    yield Answer("Only that it reaches the bottom")
    yield f"runs {steps:,} steps"


@checks("13.4")
def test_two_different_answers(page):
    assert page.page.stage.check.output == by_hand(page, page.settings.steps)
    assert (page.run.verdict, report_on(page).verdict) == ("converged", "correct")
    slope, intercept = np.polyfit(page.column("area"), page.column("price"), 1)
    assert coefficients(page.run) == pytest.approx({"intercept": intercept, "area": slope})
    yield Answer("The θ belong to the scaled area")
    yield f"intercept of {show(intercept)} and a slope of {show(slope)}"
