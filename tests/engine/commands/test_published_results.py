"""`fit` against NIST's certified values and the course's published figures."""

import csv
import json

import numpy as np
import pytest
from numpy.testing import assert_allclose

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley"]
NIST += [f"Wampler{number}" for number in range(1, 6)]


def listed(report):
    return np.array([report["intercept"], *report["coefficients"].values()])


@pytest.mark.parametrize("name", NIST)
def test_nist_certified_values(name, shared_data, fit_json):
    certified = json.loads((shared_data / "nist" / "certified.json").read_text())[name]
    options = ["--target", "y", "--solver", "normal", "--degree", certified["degree"]]
    options += [] if certified["intercept"] else ["--no-intercept"]
    report = fit_json(shared_data / "nist" / f"{name}.csv", *options)
    exact = report["exact"]
    keys = ("coefficients", "std_errors", "residual_sd", "r_squared")
    coefficients, std_errors, residual_sd, r2 = (np.array(certified[key], float) for key in keys)
    assert_allclose(listed(report)[not certified["intercept"] :], coefficients, rtol=1e-7)
    rounding = 1e-7 if residual_sd == 0 else 0
    assert_allclose(exact["std_errors"], std_errors, rtol=1e-6, atol=rounding)
    assert_allclose(exact["residual_sd"], residual_sd, rtol=1e-6, atol=rounding)
    assert_allclose(exact["r2"], r2, rtol=1e-6)


def test_one_feature_from_the_course(shared_data, fit_json):
    data = (shared_data / "course" / "ex1data1.txt", "--scaling", "none")
    assert fit_json(*data, "--steps", 0)["cost"] == pytest.approx(32.07, abs=0.005)
    assert fit_json(*data, "--steps", 0, "--start", "-1,2")["cost"] == pytest.approx(
        54.24, abs=0.005
    )
    first = fit_json(*data, "--steps", 1, "--alpha", 0.01)["theta"]
    assert_allclose(np.array(first) / -0.01, [-5.83913505154639, -65.32884974555672], rtol=1e-12)
    report = fit_json(*data, "--steps", 1500, "--alpha", 0.01)
    assert_allclose(report["theta"], [-3.63029143940436, 1.166362350335582], rtol=1e-12)
    assert report["verdict"] == "stopped-early"
    assert_allclose(listed(report["exact"]), [-3.895781, 1.193034], atol=1e-6)


def test_two_features_from_the_course(shared_data, fit_json, thetascope, folder):
    data = shared_data / "course" / "ex1data2.txt"
    report = fit_json(data, "--solver", "normal", "-o", "model.json")
    assert_allclose(listed(report), [89597.909543, 139.210674, -8738.019112], atol=1e-6)
    (folder / "new.txt").write_text("1650,3\n")
    (row,) = csv.DictReader(thetascope("predict", "model.json", "new.txt").out.splitlines())
    assert float(row["prediction"]) == pytest.approx(293081.464335, abs=1e-6)
    report = fit_json(data, "--scaling", "zscore-sample", "--alpha", 0.01, "--steps", 400)
    assert_allclose(report["theta"], [334302.063993, 100087.116006, 3673.548451], atol=1e-6)


def test_four_features_from_the_course(shared_data, fit_json):
    data = (shared_data / "course" / "houses.txt", "--range", "A2:E100")
    report = fit_json(*data, "--alpha", 0.1, "--steps", 1000)
    assert_allclose(report["theta"], [363.16, 110.56, -21.27, -32.71, -37.97], atol=0.005)
    unscaled = (*data, "--scaling", "none", "--steps", 10, "--alpha")
    assert fit_json(*unscaled, 9.9e-7, status=1)["verdict"] == "diverged"
    report = fit_json(*unscaled, 9e-7)
    assert report["verdict"] == "stopped-early"
    assert report["alpha_limit"] == pytest.approx(9.164e-7, abs=5e-11)


@pytest.mark.parametrize(
    ("name", "target"),
    [
        ("course/ex1data1.txt", "col2"),
        ("course/ex1data2.txt", "col3"),
        ("course/houses.txt", "col5"),
        ("nist/Longley.csv", "y"),
    ],
)
def test_defaults_arrive_and_noisy_defaults_get_every_sign(name, target, shared_data, fit_json):
    data = (shared_data / name, "--target", target)
    report = fit_json(*data)
    assert (report["solver"], report["verdict"]) == ("batch", "converged")
    assert_allclose(listed(report), listed(report["exact"]), rtol=1e-6)
    for solver in (["sgd"], ["minibatch"], ["minibatch", "--batch-size", 5]):
        noisy = fit_json(*data, "--solver", *solver)
        assert noisy["verdict"] in ("noise-floor", "converged")
        assert np.array_equal(np.sign(listed(noisy)), np.sign(listed(report)))


def test_inputs_that_trouble_other_tools(shared_data, fit_json):
    reports = shared_data / "reports"
    assert listed(fit_json(reports / "timestamps.csv"))[1] == pytest.approx(-1 / 60)
    assert list(fit_json(reports / "redundant-column.csv")["left_out"]) == ["b"]
    tiny = fit_json(reports / "tiny-units.csv")
    assert listed(tiny)[1] == pytest.approx(1.1e9)
    assert tiny["exact"]["std_errors"][1] == pytest.approx(5.196e8, rel=1e-4)
    steep = reports / "diverges-unscaled.csv"
    assert fit_json(steep, "--scaling", "none", "--alpha", 0.01, status=1)["verdict"] == "diverged"
    assert listed(fit_json(steep))[1] == pytest.approx(0.01)
