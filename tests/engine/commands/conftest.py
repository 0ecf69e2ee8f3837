"""Runs the commands in this process, in a folder of their own."""

import json
import sys
from typing import NamedTuple

import pytest

from main import main

HOUSES = "area,rooms,region,price\n" + "".join(
    f"{50 + 7 * i},{1 + i * i % 5},{region},{200 + 21 * i + i * i % 11}\n"
    for i, region in enumerate(["north", "south", "west"] * 7)
)


class Outcome(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "houses.csv").write_text(HOUSES)
    return tmp_path


@pytest.fixture
def thetascope(folder, capsys, monkeypatch):
    def run(*words):
        monkeypatch.setattr(sys, "argv", ["thetascope", *map(str, words)])
        return Outcome(main(), *capsys.readouterr())

    return run


@pytest.fixture
def fit_json(thetascope):
    def run(*words, status=0):
        outcome = thetascope("fit", *words, "--json")
        assert outcome.status == status, outcome.err
        return json.loads(outcome.out, parse_constant=pytest.fail)

    return run
