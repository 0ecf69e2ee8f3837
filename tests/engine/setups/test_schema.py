"""The stored format stands apart from the working classes, and keeps up with them."""

import json
from dataclasses import asdict, fields
from typing import get_type_hints

import pytest

from engine.descent.descent import fit
from engine.settings.settings import Settings
from engine.setups.schema import STORED_AS, StoredReadOptions, StoredStage
from engine.setups.setup import Setup
from engine.setups.setup_file import read_setup, write_setup
from engine.setups.source import load_data
from tests.places import FIXTURES


def types_of(kind):
    """With each stored class under its working name."""
    hints = {name: str(hint) for name, hint in get_type_hints(kind).items()}
    for working, stored in sorted(STORED_AS.items(), key=lambda pair: -len(pair[1].__name__)):
        old, new = (f"{each.__module__}.{each.__name__}" for each in (stored, working))
        hints = {name: hint.replace(old, new) for name, hint in hints.items()}
    return {name: hint for name, hint in hints.items() if name != "data"}


@pytest.mark.parametrize("working", STORED_AS)
def test_every_working_field_is_stored_with_its_type(working):
    assert types_of(STORED_AS[working]) == types_of(working), "add it in engine/setups/schema.py"


def test_a_saved_setup_spells_out_every_setting(tmp_path):
    write_setup(Setup(load_data("line")), path := tmp_path / "a.thetascope")
    saved = json.loads(path.read_text())["stage"]["settings"]
    assert saved.keys() == {each.name for each in fields(Settings)}


@pytest.mark.parametrize("version", [1, 2])
def test_a_changed_default_changes_no_setup(version, tmp_path, monkeypatch):
    defaults = list(Settings.__init__.__defaults__)
    defaults[[each.name for each in fields(Settings)].index("batch_size")] = 7
    monkeypatch.setattr(Settings.__init__, "__defaults__", tuple(defaults))
    document = {"format": "thetascope-setup", "version": version, "data": {"sample": "line"}}
    (path := tmp_path / "a.thetascope").write_text(json.dumps(document))
    assert (Settings().batch_size, read_setup(path).stage.settings.batch_size) == (7, 64)


def test_the_defaults_of_the_format_never_change():
    fixed = json.loads((FIXTURES / "setup-defaults.json").read_text())
    stage = asdict(StoredStage())
    now = {key: stage[key] for key in ("settings", "views")}
    now["options"] = asdict(StoredReadOptions())
    for part, defaults in fixed.items():
        assert defaults.items() <= json.loads(json.dumps(now[part])).items()


def test_automatic_settings_keep_their_meaning():
    """If this fails, a null in old setups has a new meaning. A migration must spell it out."""
    setup = read_setup(FIXTURES / "setup-v1.thetascope")
    plan = fit(setup.data.table, setup.stage.settings).plan
    chosen = plan.solver, plan.settings.scaling_name, plan.settings.update_name, plan.alpha
    assert chosen == ("batch", "zscore", "plain", 0.1) and plan.bowl.design.target.name == "price"
