"""`fit`: its options, reports and exit statuses."""

import json
from dataclasses import fields, replace
from pathlib import Path

import pytest

from engine.commands.arguments import parse_arguments, read_options, settings_from
from engine.data.read_options import ReadOptions
from engine.exports.formats import MODEL_FORMATS
from engine.model.model_file import read_model
from engine.settings.settings import Settings
from tests.places import FIXTURES

SETUP = FIXTURES / "setup-v1.thetascope"


def test_every_setting_and_reader_choice_has_its_option():
    words = (
        "fit f --target y --feature a --feature b --degree 2 --no-intercept --scaling max "
        "--scale-target --solver sgd --update adam --alpha 1e-3 --decay 5 --batch-size 8 "
        "--steps 1e6 --epochs 2 --tol 0.1 --start -1,2 --seed 4 --l2 3 --holdout 0.2 --sheet S "
        "--range A1:B9 --encoding gbk --separator tab --header-row 0 --decimal , "
        "--date-order dmy --type a=b=category --missing-code -999 --missing fill "
        "--l1 cv --cv loo --exclude 2-3"
    )
    arguments = parse_arguments(words.split())
    settings, options = settings_from(arguments, Settings()), read_options(arguments)
    assert (
        settings_from(parse_arguments(["fit", "f", "--formula", "y~a"]), settings).formula == "y~a"
    )
    settings = replace(settings, formula="y~a")
    for chosen, default in (settings, Settings()), (options, ReadOptions()):
        assert all(getattr(chosen, f.name) != getattr(default, f.name) for f in fields(chosen))
    assert (settings.start, settings.steps, settings.features) == ((-1, 2), 10**6, ("a", "b"))
    assert (options.separator, options.types) == ("\t", {"a=b": "category"})


def test_the_window_and_render_get_their_arguments():
    assert (parse_arguments([]).command, parse_arguments([]).file) == ("window", None)
    words = "render --sample line --step 3 -o a.png -o b.svg --panel cost --size 800x600"
    arguments = parse_arguments(words.split())
    assert (arguments.step, arguments.size, arguments.panel) == (3, (800, 600), "cost")
    assert arguments.output == [Path("a.png"), Path("b.svg")]


def test_options_override_a_setup_and_a_sample(fit_json):
    assert list(fit_json(SETUP)["coefficients"])[:3] == ["area", "area^2", "sold"]
    assert list(fit_json(SETUP, "--degree", 1)["coefficients"]) == ["area", "sold", "region=south"]
    assert list(fit_json(SETUP, "--page", 1)["coefficients"]) == ["area", "region=south"]
    assert fit_json("--sample", "seven-houses")["scaling"] == "minmax"
    assert fit_json("--sample", "seven-houses", "--scaling", "auto")["scaling"] == "zscore"


def test_the_json_report_has_the_promised_keys(fit_json):
    report = fit_json("houses.csv")
    promised = "rows rows_dropped target left_out intercept coefficients theta cost solver alpha"
    assert set(report) >= {*promised.split(), "steps", "r2", "verdict", "alpha_limit", "exact"}
    assert list(report["coefficients"]) == ["area", "rooms", "region=south", "region=west"]
    assert report["coefficients"] == pytest.approx(report["exact"]["coefficients"], abs=1e-6)
    assert len(report["theta"]) == len(report["exact"]["std_errors"]) == 5
    solved = fit_json("houses.csv", "--solver", "normal", "--l2", 1)
    assert (solved["alpha"], solved["alpha_limit"], solved["exact"]["std_errors"]) == (None,) * 3


def test_every_export_is_written_and_named(thetascope, folder):
    outputs = [word for suffix in MODEL_FORMATS for word in ("-o", f"model{suffix}")]
    status, out, err = thetascope("fit", "houses.csv", *outputs, "--history", "history.csv")
    assert (status, err) == (0, "")
    assert "price = " in out
    for name in [*outputs[1::2], "history.csv"]:
        assert f"Wrote {name}" in out
        assert (folder / name).stat().st_size


@pytest.mark.parametrize("alpha", [3, 1e150, 1e308])
def test_a_diverged_run_reports_but_writes_nothing(alpha, thetascope, fit_json, folder):
    words = ("houses.csv", "--alpha", alpha, "-o", "model.json", "--history", "history.csv")
    status, out, err = thetascope("fit", *words)
    assert (status, "above the limit" in out, "--alpha auto" in err) == (1, True, True)
    assert fit_json(*words, status=1)["verdict"] == "diverged"
    assert [path.name for path in folder.iterdir()] == ["houses.csv"]
    exact = fit_json(*words, "--exact")["exact"]
    assert read_model(folder / "model.json").equation.constant == exact["intercept"]


@pytest.mark.parametrize(
    ("options", "status"),
    [
        ("--scaling none --alpha 0.1 --start 1,2,3,4,5", 1),
        ("--alpha 1e-12", 1),
        ("--tol 100", 0),
        ("--solver sgd --alpha 0.05", 0),
    ],
)
def test_a_printed_cure_works_when_added_to_the_command(options, status, fit_json, monkeypatch):
    monkeypatch.setattr("engine.descent.plan.BATCH_WORK", 10**7)
    words = ["houses.csv", *options.split()]
    cures = fit_json(*words, status=status)["advice"]["cures"]
    assert cures
    for cure in cures:
        cured = fit_json(*words, *cure["options"].split())
        assert cured["r2"] == pytest.approx(cured["exact"]["r2"], abs=1e-5)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("fit", "FILE"),
        ("fit absent.csv", "absent.csv"),
        ("fit empty.csv", "empty.csv"),
        ("fit binary.csv", "binary.csv"),
        ("fit model.json", "is a model"),
        ("fit houses.csv --target nope", "no column “nope”"),
        ("fit houses.csv --alpha fast", "“fast” is not a number"),
        ("fit houses.csv --alpha -1e-3", "above 0"),
        ("fit houses.csv --steps 2.5", "whole number"),
        ("fit houses.csv --scaling log", "not one of"),
        ("fit houses.csv --start 1,2", "needs 5 values"),
        ("fit houses.csv --degree 20", "more terms than rows"),
        ("fit houses.csv --type area", "NAME=number"),
        ("fit houses.csv --wrong", "--wrong"),
        ("fit houses.csv --page 1", "no page 1"),
        ("fit --sample line --sheet a", "do not apply"),
        ("fit houses.csv -o new.py -o houses.csv", "is an input"),
        ("fit houses.csv -o new.py -o model.pkl", "must end in one of"),
        ("fit houses.csv -o new.py -o absent/model.json", "no folder"),
        ("fit houses.csv -o new.csv --history ./new.csv", "same name"),
        ("fit houses.csv --history new.xlsx", "end it in .csv"),
        ("predict houses.csv houses.csv", "not a Thetascope model"),
        ("predict absent.json houses.csv", "cannot be read"),
        ("render houses.csv", "-o"),
        ("render houses.csv -o a.png --size 1x1", "not a size"),
    ],
)
def test_bad_input_gets_one_line_and_loses_nothing(words, message, thetascope, folder):
    (folder / "empty.csv").touch()
    (folder / "binary.csv").write_bytes(bytes(range(256)) * 20)
    (folder / "model.json").write_text(json.dumps({"format": "thetascope-model", "version": 1}))
    before = {path: path.read_bytes() for path in folder.iterdir()}
    status, out, err = thetascope(*words.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err
    assert {path: path.read_bytes() for path in folder.iterdir()} == before
