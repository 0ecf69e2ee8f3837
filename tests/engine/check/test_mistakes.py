"""Each mistake of the catalogue is named from the numbers of a separately written loop."""

import numpy as np
import pytest

from engine.check.candidates import part_of
from engine.check.mistakes.catalogue import catalogue
from tests.engine.check.learners import checked, keys_of, learner, orchard, prepare, text

DATA = orchard(features=3)
AT = np.array([1.3, 6.5, 2.2])
RUN = {"alpha": 0.03, "steps": 12, "scaling": "mean-range"}
# What some mistakes need in order to make a difference.
SPECIAL = {
    "scaling-mean-range": {"scaling": "zscore"},
    "scaled-into-integers": {"scaling": "zscore"},
    "input-truncated": {"scaling": "zscore"},
    "target-not-scaled": {"scale_target": True},
    "not-converted-back": {"scale_target": True},
    "slopes-first": {"scaling": "minmax"},
    "intercept-first": {"scaling": "minmax"},
    "broadcast-h-sum": {"scaling": "minmax"},
    "broadcast-y-sum": {"scaling": "minmax"},
    "broadcast-h-mean": {"scaling": "minmax"},
    "broadcast-y-mean": {"scaling": "minmax"},
    "integer": {"scaling": "zscore", "alpha": 0.3},
}
TESTED_APART = {"theta-matrix", "ones-standardised", "frozen-cost-too", "one-step"}
MISTAKES = [mistake for mistake in catalogue(4, 1) if mistake.key not in TESTED_APART]


def all_it_prints(bugs, run, data=DATA, at=AT):
    printed = learner(data, bugs, at=at, **run)
    return {
        "output": text(printed.thetas[-1]),
        "cost": text(printed.costs[-1]),
        "prediction": text(printed.prediction),
        "at": text(at),
    }


@pytest.mark.parametrize("mistake", MISTAKES, ids=lambda mistake: mistake.key)
def test_each_mistake_is_named(mistake):
    run = RUN | SPECIAL.get(mistake.key, {})
    request = all_it_prints([mistake.key], run)
    if part_of(mistake) == "theta":
        request = {"output": request["output"]}
    report = checked(DATA, run, **request)
    assert report.verdict == "mistake"
    assert {mistake.key} in keys_of(report)


def test_the_catalogue_has_every_kind_and_no_key_twice():
    known = catalogue(4, 1)
    assert len({mistake.key for mistake in known}) == len(known)
    assert len({mistake.kind.name for mistake in known}) == 16


@pytest.mark.parametrize(
    "bugs",
    [
        {"sequential", "no-1/m"},
        {"sequential", "integer"},
        {"first-row", "one-short"},
        {"scaling-zscore-sample", "target-scaled"},
        {"whole-matrix", "scaling-zscore-sample"},
        {"no-x", "ascent"},
        {"frozen", "1/2m"},
        {"one-step", "first-row"},
        {"per-row", "first-row"},
        {"accumulated", "sequential"},
        {"overwritten", "scaling-minmax"},
        {"2/m", "no-half"},
        {"first-row", "input-not-scaled"},
        {"target-scaled", "not-converted-back"},
        {"no-half", "input-like-0"},
    ],
    ids=lambda bugs: "+".join(sorted(bugs)),
)
def test_pairs_are_named(bugs):
    run = {"alpha": 0.1 if "integer" in bugs else 0.01, "steps": 30, "scaling": "zscore"}
    assert bugs in keys_of(checked(DATA, run, **all_it_prints(bugs, run)))


def test_a_cost_that_never_changes_is_a_frozen_prediction():
    costs = learner(DATA, ["frozen-cost-too"], **RUN).costs
    report = checked(DATA, RUN, log="\n".join(map(text, costs)))
    assert {"frozen-cost-too"} in keys_of(report)


def test_a_theta_that_grew_into_a_matrix():
    data = orchard(rows=9, features=1)
    X, y, theta = np.c_[np.ones(9), data[:, 0]], data[:, 1], np.zeros((2, 1))
    for _ in range(40):
        theta = theta - 0.01 / 9 * X.T @ (X @ theta - y)
    report = checked(data, {"alpha": 0.01, "steps": 40, "scaling": "none"}, output=str(theta))
    assert keys_of(report) == [{"theta-matrix"}]


def test_nan_names_suspects_but_no_mistake():
    report = checked(DATA, RUN | {"scaling": "zscore"}, output="[nan nan nan nan]")
    assert (report.verdict, report.findings) == ("unexplained", ())
    assert ["no-intercept"] in [suspect.kinds for suspect in report.suspects]


def test_a_theta_that_never_leaves_zero_is_an_integer_array():
    run = {"alpha": 0.001, "steps": 500, "scaling": "zscore"}
    assert not learner(DATA, ["integer"], **run).thetas.any()
    assert keys_of(checked(DATA, run, output="[0 0 0 0]")) == [{"integer"}]


@pytest.mark.parametrize(
    ("bug", "columns"), [("no-ones", slice(1, None)), ("first-row", slice(None))]
)
def test_mistakes_in_the_normal_equation(bug, columns):
    rows = DATA[1:] if bug == "first-row" else DATA
    X, y = np.c_[np.ones(len(rows)), rows[:, :-1]][:, columns], rows[:, -1]
    theta = np.linalg.pinv(X.T @ X) @ X.T @ y
    for settings in ({"solver": "normal", "scaling": "none"}, {}):
        assert keys_of(checked(DATA, settings, output=text(theta)))[0] == {bug}


@pytest.mark.parametrize(
    "stated",
    [
        {"alpha": None},
        {"steps": None},
        {"scaling": None},
        {"alpha": 0.1},
        {"steps": 1500},
        dict.fromkeys(RUN),
    ],
    ids=str,
)
def test_a_mistake_is_found_under_settings_that_were_not_stated(stated):
    run = {"alpha": 0.01, "steps": 100, "scaling": "none"}
    theta = learner(DATA, ["sequential"], **run).thetas[-1]
    first = checked(DATA, run | stated, output=text(theta)).findings[0]
    assert first.kinds == ["sequential-update"]
    assert (first.found.alpha, first.found.steps, first.found.scaling) == (0.01, 100, "none")


def test_frozen_predictions_are_not_taken_for_one_large_step():
    run = {"alpha": 0.01, "steps": 100, "scaling": "zscore"}
    theta = learner(DATA, ["frozen"], **run).thetas[-1]
    assert keys_of(checked(DATA, run | {"alpha": None}, output=text(theta)))[0] == {"frozen"}


def test_another_start_is_found():
    theta = learner(DATA, ["sequential"], start=1.0, **RUN).thetas[-1]
    assert (
        "started from θ = (1, 1, 1, 1)"
        in checked(DATA, RUN, output=text(theta)).findings[0].explanation
    )


def test_a_doubled_alpha_ties_with_2_over_m():
    run = RUN | {"alpha": 0.01}
    report = checked(DATA, run, output=text(learner(DATA, ["2/m"], **run).thetas[-1]))
    assert keys_of(report) == [{"2/m"}, set()]
    assert "α = 0.02, not 0.01" in report.findings[1].explanation


@pytest.mark.parametrize("columns", ["step J theta", "J", "step theta", "step J"])
def test_a_log_names_the_mistake(columns):
    printed = learner(DATA, ["accumulated"], **RUN | {"steps": 60})
    parts = {"step": np.arange(61), "J": printed.costs, "theta": printed.thetas}
    log = "\n".join(map(text, np.column_stack([parts[name] for name in columns.split()])))
    assert keys_of(checked(DATA, RUN | {"steps": 60}, log=log))[0] == {"accumulated"}


def test_one_wrong_row_deep_in_a_log_is_noticed():
    costs = learner(DATA, **RUN | {"steps": 60}).costs
    costs[31] *= 1.001
    report = checked(DATA, RUN | {"steps": 60}, log="\n".join(map(text, costs)))
    assert report.verdict == "unexplained"
    assert "until step 31" in str(report.notes[0])


@pytest.mark.parametrize(
    ("rows", "features", "bug"), [(20_000, 2, "per-row"), (200, 50, "sequential")]
)
def test_large_problems(rows, features, bug):
    data, run = orchard(rows, features), {"alpha": 0.01, "steps": 3, "scaling": "zscore"}
    thetas = learner_on_large_data(data, bug, run)
    assert keys_of(checked(data, run, output=str(thetas)))[0] == {bug}


def learner_on_large_data(data, bug, run):
    X = np.c_[np.ones(len(data)), (data[:, :-1] - data[:, :-1].mean(0)) / data[:, :-1].std(0)]
    y, theta, rate = data[:, -1], np.zeros(data.shape[1]), run["alpha"] / len(data)
    for _ in range(run["steps"]):
        for i in range(len(y)) if bug == "per-row" else ():
            theta -= rate * (X[i] @ theta - y[i]) * X[i]
        for j in range(len(theta)) if bug == "sequential" else ():
            theta[j] -= rate * (X @ theta - y) @ X[:, j]
    return theta


@pytest.mark.parametrize(
    "mistake", [m for m in MISTAKES if "scaling" in m.changes], ids=lambda m: m.key
)
def test_the_numpy_line_of_a_scaling_does_what_is_replayed(mistake):
    names = {"np": np, "X": DATA[:, :-1]}
    exec(mistake.wrong.numpy, names)
    assert names["X"] == pytest.approx(prepare(DATA, {mistake.key}, "none", False)[0][:, 1:])
