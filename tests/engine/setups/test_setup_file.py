"""Setups come back as they were saved, on any machine."""

import json

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.data.read_options import Pasted, ReadOptions
from engine.descent.descent import fit
from engine.settings.settings import Settings
from engine.setups import stored_data
from engine.setups.setup import Page, Pin, Setup, Stage
from engine.setups.setup_file import read_setup, write_setup
from engine.setups.source import load_data
from engine.setups.views import Views
from tests.places import FIXTURES

TEXT = "id;size;same;kind;day;y\n" + "".join(
    f"{i + 1};{'n/a' if i == 3 else f'{i * i % 7},5'};1;{'面{b}'[i % 4]};2024-01-{i + 10};{i * i}\n"
    for i in range(12)
)
STAGE = Stage(
    Settings(features=("size",), alpha=0.1, start=(-1.0, 2.0)),
    (Pin("slow", Settings(alpha=1e-3)),),
    Views(plane=(0, 1), tab="model"),
    step=7,
)


@pytest.fixture
def table_file(tmp_path):
    (path := tmp_path / "class" / "data" / "table.csv").parent.mkdir(parents=True)
    path.write_text(TEXT, "utf-8")
    return path


@pytest.fixture
def handout(table_file, monkeypatch):
    """A setup that refers to its table as to a large one."""
    monkeypatch.setattr(stored_data, "MAX_CARRIED_CELLS", 10)
    path = table_file.parents[1] / "handout.thetascope"
    write_setup(Setup(load_data(table_file, ReadOptions(types={"same": "category"}))), path)
    return path


def test_a_version_1_file_always_opens():
    setup = read_setup(FIXTURES / "setup-v1.thetascope")
    assert (setup.title, setup.stage.pins[0].settings.alpha) == ("Flats", 0.01)
    assert (setup.stage.views.plane, setup.pages[0].stage.play) == ((0, 1), True)
    run = fit(setup.data.table, setup.stage.settings)
    assert (run.bowl.design.rows, run.bowl.design.size, run.verdict) == (11, 6, "converged")


@pytest.mark.parametrize("pasted", [False, True])
def test_a_small_table_travels_inside(pasted, table_file, tmp_path):
    data = load_data(Pasted("cells", TEXT) if pasted else table_file, ReadOptions(decimal=","))
    table_file.unlink()
    pages = (Page("One", "*Look*", STAGE),)
    write_setup(Setup(data, STAGE, "标题", "A\nnote", pages), tmp_path / "a.thetascope")
    setup = read_setup(tmp_path / "a.thetascope")
    assert (setup.stage, setup.title, setup.note, setup.pages) == (STAGE, "标题", "A\nnote", pages)
    table = setup.data.table
    assert (setup.data.options, table.read_as) == (data.options, data.table.read_as)
    assert list(map(str, table.notes)) == list(map(str, data.table.notes))
    for ours, theirs in zip(table.columns, data.table.columns, strict=True):
        assert (ours.name, ours.kind, ours.levels) == (theirs.name, theirs.kind, theirs.levels)
        assert ours.notation == theirs.notation
        assert ours.unticked_because is theirs.unticked_because
        assert np.array_equal(ours.values, theirs.values, equal_nan=True)


def test_a_sample_goes_by_its_key(tmp_path):
    write_setup(Setup(load_data("boston")), path := tmp_path / "a.thetascope")
    assert json.loads(path.read_text())["data"]["table"] is None
    assert read_setup(path).data.origin == "boston"


def test_a_large_table_is_found_after_both_have_moved(handout, tmp_path):
    assert json.loads(handout.read_text())["data"]["path"] == "data/table.csv"
    folder = handout.parent.rename(tmp_path / "elsewhere")
    assert read_setup(folder / handout.name).data.table.column("same").kind == "category"
    (folder / "data" / "table.csv").rename(folder / "table.csv")
    assert read_setup(folder / handout.name).data.table.rows == 12


def test_a_changed_or_moved_table_is_noticed(handout, table_file, monkeypatch):
    setup, saved = read_setup(handout), handout.read_bytes()
    table_file.write_text(TEXT + TEXT[-30:], "utf-8")
    with pytest.raises(InputError, match="has changed"):
        read_setup(handout)
    monkeypatch.setattr(stored_data, "MAX_RESCUED_CELLS", 10)
    with pytest.raises(InputError, match="since it was opened"):
        write_setup(setup, handout)
    table_file.unlink()
    with pytest.raises(InputError, match="has moved"):
        read_setup(handout)
    assert handout.read_bytes() == saved


def test_a_setup_never_overwrites_its_table(table_file):
    with pytest.raises(InputError, match="is an input"):
        write_setup(Setup(load_data(table_file)), table_file)


def by_hand(tmp_path, **fields):
    document = {"format": "thetascope-setup", "version": 2, "data": {"sample": "line"}} | fields
    (path := tmp_path / "a.thetascope").write_text(json.dumps(document), "utf-8-sig")
    return read_setup(path)


def dated(day):
    return {"table": {"columns": [{"name": "day", "kind": "date", "values": [None, 0, day]}]}}


def test_a_version_1_setup_keeps_the_numbers_that_are_now_missing_codes(table_file):
    setup = by_hand(table_file.parent, version=1, data={"path": table_file.name})
    assert setup.data.options.missing_codes == ()


@pytest.mark.parametrize(
    "fields",
    [
        {"data": {"table": {"columns": [{"name": "x", "values": [[]] * 5000}] * 3}}},
        {"stage": {"settings": {"features": [1] * 5000}}},
        {"pages": [{}] * 5000},
    ],
)
def test_checking_a_damaged_setup_stops_at_the_first_fault(fields, tmp_path):
    with pytest.raises(InputError, match="damaged") as refusal:
        by_hand(tmp_path, **fields)
    assert refusal.value.__context__.error_count() < 10


def test_a_setup_can_be_written_by_hand(tmp_path):
    columns = [{"name": "x", "values": [1, 2, None, 4]}, {"name": "y", "values": [3, 5, 0, 9]}]
    page = {"title": "A", "text": "B", "stage": {"settings": {"alpha": 1, "start": [0, 1]}}}
    setup = by_hand(tmp_path, data={"table": {"columns": columns}}, pages=[page])
    assert setup.stage == setup.pages[0].stage
    assert setup.pages[0].stage.settings == Settings(alpha=1.0, start=(0.0, 1.0))
    assert fit(setup.data.table, Settings(scaling="none")).theta == pytest.approx([1, 2])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"version": 9}, "newer"),
        ({"stage": {"settings": {"alhpa": 1}}}, "stage.settings.alhpa"),
        ({"stage": {"settings": {"alpha": -1}}}, "α must be a number above 0"),
        ({"stage": {"views": {"tab": "x"}}}, "stage.views.tab"),
        ({"stage": {"views": {"plane": [1, 1]}}}, "two different"),
        ({"stage": {"step": -1}}, "below 0"),
        ({"stage": {"pins": [{"name": "a", "settings": {}}] * 8}}, "at most 7"),
        ({"data": {}}, "exactly one"),
        ({"data": {"sample": "none"}}, "no sample “none”"),
        ({"data": {"table": {"columns": []}}}, "one length"),
        ({"data": {"table": {"columns": [{"name": "x", "values": ["a"]}]}}}, "must hold text if"),
        ({"data": {"path": "a.csv", "options": {"separator": "ab"}}}, "damaged.*no separator"),
        ({"data": dated(1e29)}, "“day” has a date outside the years"),
        ({"data": dated(-1e9)}, "“day” has a date outside the years"),
        ({"version": 1, "data": 5}, "parts of version 1"),
    ],
)
def test_a_slip_of_the_hand_is_named(fields, message, tmp_path):
    with pytest.raises(InputError, match=message):
        by_hand(tmp_path, **fields)
