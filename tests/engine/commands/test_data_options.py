"""The options that choose and vary the data."""

import re

import numpy as np
import pytest

from engine.settings.settings import Settings
from engine.setups import stored_data
from engine.setups.editing import set_cells
from engine.setups.setup import Setup, Stage
from engine.setups.setup_file import write_setup
from engine.setups.source import load_data
from tests.places import ROOT


def test_a_sample_is_varied_by_options(fit_json):
    assert fit_json("--sample", "line", "--noise", 0, "--rows", 9)["r2"] == pytest.approx(1)
    assert fit_json("--sample", "line", "--draw", 2)["r2"] != fit_json("--sample", "line")["r2"]


def test_a_setup_runs_on_todays_file(thetascope, fit_json, folder, monkeypatch):
    monkeypatch.setattr(stored_data, "MAX_CARRIED_CELLS", 1)
    (table := folder / "t.csv").write_text("x,y\n1,1\n2,3\n4,4\n", "utf-8")
    write_setup(Setup(load_data(table)), folder / "a.thetascope")
    table.write_text("x,y\n1,5\n2,3\n4,4\n", "utf-8")
    refused = thetascope("fit", "a.thetascope")
    assert refused.status == 2 and "--data FILE" in refused.err
    r2 = np.corrcoef([1, 2, 4], [5, 3, 4])[0, 1] ** 2
    assert fit_json("a.thetascope", "--data", "t.csv")["r2"] == pytest.approx(r2)


def test_other_data_keeps_the_target_or_names_what_it_lacks(thetascope, fit_json, folder):
    (table := folder / "t.csv").write_text("x,z,y\n1,5,1\n2,1,3\n4,4,4\n6,0,9\n", "utf-8")
    (folder / "u.csv").write_text("y,x,w\n1,5,1\n2,1,3\n4,4,4\n7,0,9\n", "utf-8")
    write_setup(Setup(load_data(table)), folder / "a.thetascope")
    assert fit_json("a.thetascope", "--data", "u.csv")["target"] == "y"
    chosen = Stage(Settings(target="y", features=("x", "z")))
    write_setup(Setup(load_data(table), chosen), folder / "a.thetascope")
    refused = thetascope("fit", "a.thetascope", "--data", "u.csv")
    assert refused.status == 2 and "“z”" in refused.err


def test_other_rows_lose_the_exclusions_and_say_so(fit_json, folder):
    (table := folder / "t.csv").write_text("x,y\n1,1\n2,3\n4,4\n6,9\n", "utf-8")
    (folder / "u.csv").write_text("x,y\n6,9\n4,4\n2,3\n1,1\n", "utf-8")
    write_setup(Setup(load_data(table), Stage(Settings(exclude=(0,)))), folder / "a.thetascope")
    same, other = (fit_json("a.thetascope", "--data", name) for name in ("t.csv", "u.csv"))
    assert (same["rows"], same["notes"], other["rows"]) == (3, [], 4)
    assert "exclusions were left out" in other["notes"][0]


def test_fit_states_the_copy_and_the_edits(thetascope, folder):
    data = set_cells(load_data(folder / "houses.csv"), {0: {"price": 1.0}})
    write_setup(Setup(data), folder / "a.thetascope")
    words = " ".join(thetascope("fit", "a.thetascope").out.split())
    assert "copy of “houses.csv”" in words and "changed from 200 to 1" in words


def test_the_manuals_setup_opens(thetascope, folder):
    manual = (ROOT / "docs" / "setups.md").read_text("utf-8")
    (folder / "a.json").write_text(re.search("```json(.*?)```", manual, re.S)[1], "utf-8")
    assert "1.8" in thetascope("fit", "a.json").out


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("houses.csv --rows 5", "only to a generated sample"),
        ("--sample boston --rows 5", "no “rows” to vary"),
        ("--sample line --noise nan", "must be from 0"),
        ("houses.csv --data houses.csv", "must be a setup"),
    ],
)
def test_an_option_that_does_not_apply_is_refused(thetascope, words, message):
    outcome = thetascope("fit", *words.split())
    assert outcome.status == 2 and message in outcome.err
