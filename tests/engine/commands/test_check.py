"""thetascope check"""

import json

import pytest

RUN = ["houses.csv", "--feature", "area", "--scaling", "minmax", "--alpha", "0.1"]


def test_learners_published_numbers(thetascope, shared_data):
    cases = json.loads((shared_data / "check" / "cases.json").read_text("utf-8"))
    assert cases
    for case in cases:
        outcome = thetascope(
            "check", shared_data / "course" / case["file"], *case["options"], "--json"
        )
        report = json.loads(outcome.out, parse_constant=pytest.fail)
        first = report["findings"][0]["kinds"] if report["findings"] else []
        assert (outcome.status, report["verdict"], first) == (0, case["verdict"], case["kinds"]), (
            case["why"]
        )


def test_the_report_names_the_mistake_and_shows_its_code(thetascope, fit_json):
    theta = ",".join(f"{value:.4f}" for value in fit_json(*RUN, "--steps", 39)["theta"])
    status, out, err = thetascope("check", *RUN, "--steps", 40, f"--theta={theta}")
    assert (status, err) == (0, "")
    for words in ("one step too few", "range(1, steps)", "for step = 1:steps", theta.split(",")[0]):
        assert words in out


def test_a_history_from_fit_is_right(thetascope):
    thetascope("fit", *RUN, "--steps", 3000, "--history", "log.csv")
    out = thetascope("check", *RUN, "--steps", 3000, "--log", "log.csv", "--json").out
    assert json.loads(out)["verdict"] == "correct"


def test_numbers_that_nothing_explains_end_with_status_0_and_what_to_print(thetascope, fit_json):
    status, out, _ = thetascope(
        "check", *RUN, "--steps", 40, "--theta", "-1.234567,7.654321", "--json"
    )
    report = json.loads(out)
    assert (status, report["verdict"], report["findings"]) == (0, "unexplained", [])
    assert report["first_steps"][1] == pytest.approx(fit_json(*RUN, "--steps", 2)["theta"])


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ([], "Give what the code printed"),
        (["--prediction", "5"], "--at"),
        (["--log", "no.csv"], "no.csv"),
        (["--theta=1,2,3"], "2 numbers"),
    ],
)
def test_bad_input(thetascope, words, cause):
    status, out, err = thetascope("check", *RUN, *words)
    assert (status, out) == (2, "")
    assert cause in err
