"""The labs of “An Introduction to Statistical Learning”, and the Ames houses."""

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.linear_model import RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler


def printed(text):
    """Equal to the digits that are printed."""
    return pytest.approx(float(text), abs=0.51 * 10 ** -len(text.partition(".")[2]))


def test_advertising(fit_json, shared_data):
    report = fit_json(shared_data / "wild/Advertising.csv", "--formula", "Sales ~ TV*Radio")
    found = [report["intercept"], *report["coefficients"].values(), report["r2"]]
    found += [report["exact"]["f_statistic"], report["exact"]["aic"]]
    published = "6.750220 0.019101 0.028860 0.001086 0.967791 1963.06 548.28"
    assert found == list(map(printed, published.split()))


@pytest.mark.parametrize(
    ("file", "formula", "published"),
    [
        (
            "wild/insurance.csv",
            "charges ~ age + sex + children + region + smoker*bmi",
            {"r2": "0.840918", "smoker=yes:bmi": "1443.0964"},
        ),
        (
            "textbook/Auto.csv",
            "mpg ~ horsepower + I(horsepower^2)",
            {"intercept": "56.9001", "horsepower": "-0.46619", "horsepower^2": "0.001231"},
        ),
        (
            "textbook/Auto.csv",
            "log(mpg) ~ log(weight) + year + factor(origin)",
            {"r2": "0.883844", "log(weight)": "-0.888288"},
        ),
        (
            "textbook/Carseats.csv",
            "Sales ~ . + Income:Advertising + Price:Age",
            {"r2": "0.876117", "intercept": "6.575565"},
        ),
    ],
)
def test_formulas(file, formula, published, fit_json, shared_data):
    report = fit_json(shared_data / file, "--formula", formula)
    found = report | report["coefficients"]
    assert {key: found[key] for key in published} == {k: printed(v) for k, v in published.items()}


@pytest.mark.parametrize(
    ("degree", "error"), [(1, "24.231514"), (2, "19.248213"), (3, "19.334984")]
)
def test_leave_one_out(degree, error, fit_json, shared_data):
    options = f"--target mpg --feature horsepower --cv loo --degree {degree}".split()
    assert fit_json(shared_data / "textbook/Auto.csv", *options)["cv_rmse"] ** 2 == printed(error)


def test_the_lasso_on_hitters(fit_json, shared_data):
    report = fit_json(shared_data / "textbook/Hitters.csv", "--target", "Salary", "--l1", 5000)
    published = {"Hits": "1.84824", "Walks": "2.19510", "CRuns": "0.20231", "CRBI": "0.41234"}
    published |= {"PutOuts": "0.21498", "Division=W": "-99.52746"}
    assert (report["rows"], report["solver"]) == (263, "batch")
    assert report["intercept"] == printed("25.27262")
    found = {term: value for term, value in report["coefficients"].items() if value != 0}
    assert found == {term: printed(value) for term, value in published.items()}


def test_ames_with_a_quarter_kept_back_is_as_good_as_scikit_learn(
    thetascope, fit_json, shared_data
):
    houses = pd.read_csv(shared_data / "textbook/ames.csv", keep_default_na=False, na_values="NA")
    kept_back = houses.sample(frac=0.25, random_state=0)
    training = houses.drop(kept_back.index)
    training.to_csv("training.csv", index=False)
    kept_back.to_csv("new.csv", index=False)
    options = ["--formula", "log(price) ~ .", "--missing", "fill", "--l2", "cv"]
    report = fit_json("training.csv", *options, "-o", "model.json")
    assert (report["rows"], set(report["left_out"]) >= {"PID", "Order"}) == (len(training), True)
    assert thetascope("predict", "model.json", "new.csv", "-o", "out.csv").status == 0

    features = training.drop(columns=["price", "PID", "Order"])
    is_number = features.columns.isin(features.select_dtypes("number"))
    coding = make_column_transformer(
        (SimpleImputer(), is_number),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), ~is_number),
    )
    pipeline = make_pipeline(coding, StandardScaler(), RidgeCV(np.logspace(-2, 4, 100)))
    theirs = pipeline.fit(features, np.log(training["price"])).predict(kept_back[features.columns])
    ours, actual = (
        np.log(pd.read_csv("out.csv")["prediction"].to_numpy()),
        np.log(kept_back["price"]),
    )
    for scale in (np.asarray, np.exp):
        our_error, their_error = (np.linalg.norm(scale(p) - scale(actual)) for p in (ours, theirs))
        assert our_error < 1.05 * their_error
