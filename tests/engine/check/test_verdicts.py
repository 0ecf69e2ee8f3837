"""Right code is told so, and why its numbers surprise; a diagnosis is never invented."""

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.check.checker import check
from engine.check.request import CheckRequest
from engine.descent.descent import fit
from engine.settings.settings import Settings
from tests.engine.check.learners import checked, keys_of, learner, orchard, text
from tests.engine.check.trials import right_code_verdict, wrong_theta_verdict
from tests.engine.support import least_squares, table_of

DATA = orchard()
RUN = {"alpha": 0.01, "steps": 100, "scaling": "zscore"}
RIGHT = learner(DATA, at=np.array([2.0, 3.0]), **RUN)


def notes_of(report):
    return " ".join(map(str, report.notes))


@pytest.mark.parametrize("seed", range(40))
def test_right_code_is_never_accused(seed):
    assert right_code_verdict(seed)[0] != "mistake"


@pytest.mark.parametrize("seed", range(8))
def test_a_random_wrong_theta_gets_no_diagnosis(seed):
    assert wrong_theta_verdict(seed) == "unexplained"


def test_a_run_that_has_not_converged():
    report = checked(DATA, RUN, output=text(RIGHT.thetas[-1]))
    assert (report.verdict, report.findings) == ("correct", ())
    assert "not converged by step 100" in notes_of(report)
    other = learner(DATA, **RUN | {"scaling": "zscore-sample"}).thetas[-1]
    assert f"{other[1]:.7g}" in notes_of(report)


def test_a_scaled_theta_is_also_given_in_the_files_units():
    run = RUN | {"alpha": 0.5, "steps": 1000}
    report = checked(DATA, run, output=text(learner(DATA, **run).thetas[-1]))
    assert f"{least_squares(DATA[:, :-1], DATA[:, -1])[1]:.7g}" in notes_of(report)
    assert "not converged" not in notes_of(report)


@pytest.mark.parametrize("steps", [30, 3000])
def test_alpha_above_the_limit(steps):
    run = RUN | {"alpha": 2.5, "steps": steps}
    with np.errstate(all="ignore"):
        report = checked(DATA, run, output=str(learner(DATA, **run).thetas[-1]))
    assert report.verdict == "correct"
    assert "α = 2.5 is above the limit" in notes_of(report)


def test_convergence_hides_a_mistake_and_the_first_steps_are_asked_for():
    run = {"alpha": 0.1, "steps": 2000, "scaling": "minmax"}
    theta = learner(DATA, ["sequential"], **run | {"steps": 9000}).thetas[-1]
    report = checked(DATA, run | {"steps": 9000}, output=text(theta, ".4f"))
    assert report.verdict == "correct"
    assert ["sequential-update"] in [each.kinds for each in report.suspects]
    assert report.first_steps.thetas == pytest.approx(
        learner(DATA, **run | {"steps": 2}).thetas[1:]
    )


def test_too_few_digits_name_no_mistake():
    theta = learner(DATA, ["1/2m"], **RUN).thetas[-1]
    report = checked(DATA, RUN, output=text(theta, ".1g"))
    assert (report.verdict, str(report.headline)) == ("unexplained", "Too few digits to tell")
    assert report.suspects and not report.findings


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"output": text(np.roll(RIGHT.thetas[-1], -1))}, "intercept last"),
        ({"cost": f"0:{RIGHT.costs[1]:.6f};50:{RIGHT.costs[51]:.6f}"}, "numbered from 0"),
        ({"cost": f"100:{RIGHT.costs[99]:.6f}"}, "just before"),
        ({"output": text(RIGHT.thetas[-1]), "cost": f"{RIGHT.costs[99]:.6f}"}, "just before"),
        ({"prediction": text(RIGHT.prediction * 1e4), "at": "[1, 2, 3]"}, "10,000"),
        ({"output": text(learner(DATA, **RUN | {"alpha": 0.07}).thetas[-1])}, "α = 0.07, not 0.01"),
        ({"output": text(learner(DATA, **RUN | {"steps": 137}).thetas[-1])}, "137, not 100"),
        ({"output": text(least_squares(DATA[:, :-1], DATA[:, -1]), ".4f")}, "file's own units"),
    ],
)
def test_another_convention_is_not_a_mistake(request_, words):
    report = checked(DATA, RUN, **request_)
    assert report.verdict == "correct"
    assert words in notes_of(report)


def test_a_right_theta_with_an_unknown_cost_points_at_the_cost():
    report = checked(DATA, RUN, output=text(RIGHT.thetas[-1]), cost="1234.5678")
    assert report.verdict == "unexplained"
    assert "θ is what right code prints" in notes_of(report)


def test_the_exact_fit_names_no_mistake_though_some_reach_it_in_time():
    report = checked(
        DATA,
        RUN | {"steps": 400},
        output=text(learner(DATA, ["no-1/m"], **RUN | {"steps": 400}).thetas[-1]),
    )
    assert (report.verdict, report.findings) == ("correct", ())
    assert ["gradient-factor"] in [each.kinds for each in report.suspects]
    assert report.first_steps.thetas == pytest.approx(RIGHT.thetas[1:3])


def test_the_two_steps_that_were_asked_for_can_be_pasted_as_they_are():
    first, second = learner(DATA, ["sequential"], **RUN).thetas[1:3]
    report = checked(DATA, RUN, output=f"{first}\n{second}")
    assert keys_of(report) == [{"sequential"}]
    name, _, right = report.comparisons[0]
    assert str(name) == "θ at step 1"
    assert f"{RIGHT.thetas[1][2]:.6g}"[:6] in right.replace("−", "-")


def test_a_right_first_step_is_not_taken_for_a_loop_that_returns_early():
    report = checked(DATA, RUN, output=text(RIGHT.thetas[1]))
    assert report.verdict == "correct"
    assert "a return inside the loop" in notes_of(report)


def test_a_cost_at_the_start_says_nothing_of_the_descent():
    report = checked(DATA, {}, cost=f"{RIGHT.costs[0]:.2f}")
    assert report.verdict == "correct"
    assert "nothing yet about the descent" in notes_of(report)


def test_a_prediction_is_checked_against_a_theta_from_anywhere():
    report = checked(
        DATA, RUN, output="11.1111, 22.2222, 33.3333", prediction="155.5554", at="2, 3"
    )
    assert report.verdict == "unexplained"
    assert "the new row is not scaled" in notes_of(report)


def test_32_bit_floats_are_not_accused():
    X = np.c_[np.ones(len(DATA)), DATA[:, :-1]].astype(np.float32)
    y, theta = DATA[:, -1].astype(np.float32), np.zeros(3, np.float32)
    for _ in range(1500):
        theta -= np.float32(0.01 / len(y)) * (X.T @ (X @ theta - y))
    report = checked(DATA, {"alpha": 0.01, "steps": 1500, "scaling": "none"}, output=text(theta))
    assert report.verdict == "unexplained"
    assert "32-bit" in notes_of(report)


def test_plain_powers_and_a_category():
    x, soil = DATA[:, 0], np.array(["clay", "sand"])[np.arange(len(DATA)) % 2]
    table = table_of({"x": x, "soil": list(soil), "y": DATA[:, -1]})
    settings = Settings(degree=2, scaling="none", alpha=0.001, steps=50)
    run = fit(table, settings)
    plain = np.c_[x, x**2, soil == "sand", DATA[:, -1]]
    for bugs in ([], ["sequential"]):
        printed = learner(
            plain, bugs, alpha=0.001, steps=50, scaling="none", at=np.array([2, 4, 1])
        )
        request = CheckRequest(text(printed.thetas[-1]), "", text(printed.prediction), "2, sand")
        report = check(run.plan, request)
        assert keys_of(report) == ([set(bugs)] if bugs else [])
        assert report.verdict == ("mistake" if bugs else "correct")
    assert check(run.plan, CheckRequest(text(run.theta))).verdict == "correct"


@pytest.mark.parametrize(
    "changes",
    [
        {"l2": 5},
        {"l1": 5},
        {"update": "adam"},
        {"solver": "sgd"},
        {"solver": "minibatch", "batch_size": 5},
        {"decay": 9},
        {"intercept": False},
        {"holdout": 0.3},
        {"scale_target": True},
        {"start": "random"},
        {"formula": "log(c2) ~ c0 * c1"},
        {"steps": None, "tol": 0.01},
        {"steps": None, "alpha": None},
    ],
    ids=str,
)
def test_thetascopes_own_numbers_are_right(changes):
    table = table_of({f"c{j}": column for j, column in enumerate(DATA.T)})
    run = fit(table, Settings(**RUN | changes))
    request = CheckRequest(text(run.theta, ".17g"), text(run.bowl.cost(run.theta), ".12g"))
    assert check(run.plan, request).verdict == "correct"
    assert check(run.plan, CheckRequest(text(run.theta * 1.0123))).verdict == "unexplained"


def test_a_pass_over_the_rows_is_right_for_stochastic_descent():
    stated = {"solver": "sgd", "alpha": 0.01, "epochs": 4, "scaling": "zscore"}
    run = RUN | {"steps": 4}
    assert (
        checked(DATA, stated, output=text(learner(DATA, ["stochastic"], **run).thetas[-1])).verdict
        == "correct"
    )
    theta = learner(DATA, ["stochastic", "first-row"], **run).thetas[-1]
    assert keys_of(checked(DATA, stated, output=text(theta))) == [{"first-row"}]


def test_a_method_that_is_not_covered_says_so():
    report = checked(DATA, RUN | {"update": "adam"}, output="1.23456, 2.34567, 3.45678")
    assert "only compared" in notes_of(report)


@pytest.mark.parametrize(
    ("request_", "words"),
    [
        ({"output": "1, 2, 3, 4, 5"}, r"3 numbers \(intercept, c0, c1\), and 5"),
        ({"output": "no idea"}, "No θ or cost"),
        ({"cost": "low"}, "“low” is not one number"),
        ({"prediction": "5"}, "a value for c0, c1"),
        ({"log": "a,b c\nx,y z"}, "no column of J or θ"),
    ],
)
def test_bad_input_names_its_cause(request_, words):
    with pytest.raises(InputError, match=words):
        checked(DATA, RUN, **request_)


def test_a_pasted_prediction_is_said_to_be_unchecked():
    output = text(RIGHT.thetas[-1])
    assert "not checked" not in notes_of(checked(DATA, RUN, output=output))
    assert "not checked" in notes_of(checked(DATA, RUN, output=f"{output}\nPredicted price: $9.50"))
