"""The options that choose and vary the data."""

import re

import numpy as np
import pytest

from engine.setups import stored_data
from engine.setups.editing import set_cells
from engine.setups.setup import Setup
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
