"""Which data a setup's run, pins and pages get."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest

from engine.data.read_options import ReadOptions
from engine.data.reasons import IDENTIFIER
from engine.settings.settings import Settings
from engine.setups import stored_data
from engine.setups.changes import data_remarks
from engine.setups.editing import rename_column, set_cells
from engine.setups.file_kinds import kind_of
from engine.setups.setup import Pin, Setup, Stage
from engine.setups.setup_file import read_setup, write_setup
from engine.setups.source import load_data
from tests.places import FIXTURES

TEXT = "x,y\n1,3\n2,5\n4,9\n7,14\n"


@pytest.fixture
def table(tmp_path):
    (path := tmp_path / "table.csv").write_text(TEXT, "utf-8")
    return path


@pytest.fixture(params=["copy", "reference"])
def form(request, monkeypatch):
    if request.param == "reference":
        monkeypatch.setattr(stored_data, "MAX_CARRIED_CELLS", 1)
    return request.param


def targets(data):
    return list(data.table.columns[1].values)


def test_pins_keep_their_own_data(table, form):
    whole, part = load_data(table), load_data(table, ReadOptions(cell_range="A1:B4"))
    edited = set_cells(part, {0: {"y": 0.0}})
    pins = tuple(Pin("", Settings(), data) for data in (whole.version, part.version, None))
    write_setup(Setup(edited, Stage(pins=pins)), path := table.with_suffix(".thetascope"))
    setup = read_setup(path)
    found = [targets(setup.data.at(pin.data)) for pin in setup.stage.pins]
    assert found == [[3, 5, 9, 14], [3, 5, 9], [0, 5, 9]]


def test_a_later_reader_does_not_choose_other_columns(table, form, monkeypatch):
    write_setup(Setup(load_data(table)), path := table.with_suffix(".thetascope"))

    def unticking_all(*arguments):
        data = load_data(*arguments)
        columns = (replace(c, unticked_because=IDENTIFIER) for c in data.table.columns)
        return replace(data, table=replace(data.table, columns=tuple(columns)))

    monkeypatch.setattr(stored_data, "load_data", unticking_all)
    assert [c.unticked_because for c in read_setup(path).data.table.columns] == [None, None]


def test_rows_that_the_file_no_longer_has_go_inside(table, form):
    data = load_data(table)
    table.write_text(TEXT + "9,20\n", "utf-8")
    write_setup(Setup(data), path := table.with_suffix(".thetascope"))
    again = read_setup(path).data
    assert targets(again) == [3, 5, 9, 14] and again.copy_of.has_changed


def test_on_other_rows_no_edit_or_exclusion_lands_on_the_wrong_one(table, form):
    data = set_cells(load_data(table), {0: {"y": 0.0}})
    stage = Stage(Settings(target="price", exclude=(1,), degree=2))
    write_setup(Setup(rename_column(data, "y", "price"), stage), path := table.with_suffix(".x"))
    table.write_text(TEXT.replace("1,3\n", "8,8\n9,9\n"), "utf-8")
    setup = read_setup(path, data_file=table)
    settings = setup.stage.settings
    assert (targets(setup.data), settings.exclude, settings.degree) == ([8, 9, 5, 9, 14], (), 2)
    assert settings.target == setup.data.table.columns[1].name


def test_a_version_1_copy_is_compared_with_the_file_beside_it(table):
    columns = [{"name": "x", "values": [1, 2, 4, 7]}, {"name": "y", "values": [3, 5, 9, 14]}]
    data = {"table": {"name": "table.csv", "columns": columns}}
    path = table.with_suffix(".thetascope")
    path.write_text(json.dumps({"format": "thetascope-setup", "version": 1, "data": data}), "utf-8")
    assert data_remarks(read_setup(path).data) == ["This is the setup's copy of “table.csv”."]
    table.write_text(TEXT.replace("14", "15"), "utf-8")
    assert "Today's file differs" in data_remarks(read_setup(path).data)[0]


def test_a_file_on_another_drive_is_stored_by_its_name_alone(table, form, monkeypatch):
    def on_another_drive(*_paths):
        raise ValueError

    setup = Setup(load_data(table))
    monkeypatch.setattr(os.path, "relpath", on_another_drive)
    write_setup(setup, path := table.with_suffix(".thetascope"))
    stored = json.loads(path.read_bytes())["data"]
    assert (stored["path"] or stored["copy_of"]) == "table.csv"


def test_a_copy_does_not_spell_out_a_whole_path(table):
    at_the_root = Path(table.anchor, "elsewhere", "a.thetascope")
    stored = stored_data.store_source(load_data(table), at_the_root, lambda *_: None)
    assert stored.copy_of == "table.csv"


def test_a_page_can_have_data_of_its_own(tmp_path):
    pages = [{"title": "", "text": "", "data": 0}, {"title": "", "text": ""}]
    document = {"format": "thetascope-setup", "version": 2, "data": {"sample": "wave"}}
    document |= {"pages": pages, "other_data": [{"sample": "wave", "recipe": {"rows": 99}}]}
    (path := tmp_path / "a.thetascope").write_text(json.dumps(document), "utf-8")
    write_setup(read_setup(path), path)
    setup = read_setup(path)
    assert [each.data.table.rows for each in (setup, setup.at_page(1))] == [99, 24]


@pytest.mark.parametrize(
    ("name", "content", "kind"),
    [
        ("a.json", TEXT.encode(), "table"),
        ("a.thetascope", TEXT.encode(), "table"),
        ("a.json", b'{"x": [1, 2]}', "table"),
        ("a.thetascope", b'{"cut short', "setup"),
        ("a.txt", (FIXTURES / "model-v1.json").read_bytes(), "model"),
        ("a.json", b'{"note": "' + b"-" * 9000 + b'", "format": "thetascope-setup"}', "setup"),
    ],
    ids=range(6),
)
def test_a_file_is_known_by_its_content(name, content, kind, tmp_path):
    (tmp_path / name).write_bytes(content)
    assert kind_of(tmp_path / name) == kind
