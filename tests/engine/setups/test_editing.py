"""Edits are checked against plain lists that are edited in the obvious way."""

import json
import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.base.errors import InputError
from engine.data.read_options import Pasted
from engine.data.table import Column, Table
from engine.exports.table_csv import export_table
from engine.settings.settings import Settings
from engine.setups.carrying import carry_edits, carry_settings
from engine.setups.changes import data_remarks
from engine.setups.editing import add_column, remove_rows, rename_column, set_cells
from engine.setups.setup import Setup
from engine.setups.setup_file import read_setup, write_setup
from engine.setups.source import Data, empty_data, load_data
from engine.setups.typed_cells import cell_value, paste_cells

TEXT = "x,kind,day,y\n1,north,2024-01-13,3\n2,south,2024-01-14,5\n4,north,,8\n7,,2024-01-20,15\n"


def load(text=TEXT):
    return load_data(Pasted("cells", text))


def shown(data):
    columns = data.table.columns
    return [[c.show(c.values[row]) for c in columns] for row in range(data.table.rows)]


ROW = st.integers(0, 7)
STEPS = st.one_of(
    st.tuples(st.just("x"), ROW, st.sampled_from(["1", "2", "-0.5", ""])),
    st.tuples(st.just("kind"), ROW, st.sampled_from(["east", "north", "west", ""])),
    st.tuples(st.just("day"), ROW, st.sampled_from(["1999-12-31", ""])),
    st.tuples(st.just("remove"), ROW, st.sets(ROW, max_size=2)),
)


@given(steps=st.lists(STEPS, max_size=12))
def test_any_edits_give_the_obvious_table_and_come_back_from_a_setup(steps, tmp_path_factory):
    data = load()
    lines, versions = shown(data), []
    for name, row, change in steps:
        if name == "remove":
            data = remove_rows(data, {row, *change})
            lines = [line for k, line in enumerate(lines) if k not in {row, *change}]
        else:
            data = set_cells(data, {row: {name: cell_value(data.table.column(name), change)}})
            lines = [list(line) for line in lines] + [[""] * 4 for _ in range(row + 1 - len(lines))]
            lines[row][["x", "kind", "day"].index(name)] = change
        assert shown(data) == lines
        versions.append((data.version, lines))
    assert all(shown(data.at(version)) == then for version, then in versions)
    assert shown(data.source) == shown(load())
    write_setup(Setup(data), path := tmp_path_factory.mktemp("edits") / "a.thetascope")
    again = read_setup(path).data
    assert (shown(again), data_remarks(again)) == (lines, data_remarks(data))


def test_a_change_that_is_taken_back_leaves_no_mark():
    data = load()
    moved = rename_column(set_cells(data, {0: {"y": 4.0}, 4: {"x": 1.0}}), "x", "z")
    assert moved.is_edited
    assert remove_rows(set_cells(rename_column(moved, "z", "x"), {0: {"y": 3.0}}), [4]) is data


def test_undo_holds_no_copies_of_a_large_table():
    columns = tuple(Column(name, np.arange(200_000.0)) for name in "abcd")
    data, versions = Data(Table("large", columns), None), []
    tracemalloc.start()
    for step in range(40):
        data = set_cells(remove_rows(data, [step]), {step: {"a": -1.0}})
        versions.append(data.version)
    held, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert held < 2 * 4 * 200_000 * 8
    assert set_cells(data, {0: {"a": 5.0}}).table.columns[1] is data.table.columns[1]


def test_the_changes_are_listed_in_words():
    data = set_cells(load(), {1: {"y": 5.5, "kind": None}, 2: {"day": 0.0}, 5: {"x": 1.0}})
    data = add_column(rename_column(remove_rows(data, [0, 3]), "y", "price"), "age", "number")
    assert data_remarks(data) == [
        "Column “y” was renamed “price”.",
        "Column “age” was added.",
        "Rows 1, 4 were removed.",
        "2 rows were added at the end.",
        "In row 2, “kind” was changed from “south” to missing.",
        "In row 2, “price” was changed from 5 to 5.5.",
        "In row 3, “day” was changed from missing to 1970-01-01.",
    ]
    assert data_remarks(load()) == []


def test_typed_text_takes_the_level_that_it_spells():
    kind = load().table.column("kind")
    assert [cell_value(kind, text) for text in (" North ", "East", "n/a")] == [
        "north",
        "East",
        None,
    ]


def test_a_typed_cell_is_read_as_its_column_was_written():
    weight, day = load("weight;day\n1,5 kg;13.01.2024\n2,25 kg;14.01.2024\n").table.columns
    assert [cell_value(weight, text) for text in ("3 kg", "1,234", "1.5")] == [3, 1.234, 1.5]
    assert (
        day.show(cell_value(day, "02.03.2024"))
        == day.show(cell_value(day, "2024-03-02"))
        == "2024-03-02"
    )
    for text, message in (("3 lb", "lb.* kg"), ("1.234", "could mean 1234 or 1,234")):
        with pytest.raises(InputError, match=message):
            cell_value(weight, text)


def test_a_pasted_block_may_bring_its_header_and_new_rows():
    data = paste_cells(load(), 'x\tkind\r\n9\t"two\nlines"\r\n\tSOUTH\r\n', range(3, 4), 0)
    assert shown(data)[3:] == [["9", "two lines", "2024-01-20", "15"], ["", "south", "", ""]]


@pytest.mark.parametrize(
    ("text", "place", "message"),
    [
        ("1\t2", 3, "2 columns wide"),
        ("2024-01-01\n31st", 2, "Row 2 of “day”"),
        ("1e999", 0, "not a number"),
        (" \n", 0, "no cells"),
        ('"open\t1', 0, "not a block"),
        pytest.param("1\n" * 100_001, 0, "At most 100,000", id="too-many"),
    ],
)
def test_a_bad_block_is_refused(text, place, message):
    with pytest.raises(InputError, match=message):
        paste_cells(load(), text, range(4), place)


def test_settings_follow_swapped_names_and_removed_rows():
    old = load()
    new = rename_column(rename_column(rename_column(old, "x", "t"), "y", "x"), "t", "y")
    settings = carry_settings(
        Settings(formula="y ~ log(x)", exclude=(0, 3)), old, remove_rows(new, [1])
    )
    assert (settings.formula, settings.exclude) == ("x ~ log(y)", (0, 2))


def test_an_edit_never_moves_the_default_target():
    old = load("x,y,count\n5,1,2001\n3,4,2002\n9,2,2003\n")
    assert carry_settings(Settings(), old, rename_column(old, "count", "year")).target == "year"


def test_exclusions_and_edits_carry_over_only_to_the_same_rows():
    old = set_cells(load(), {0: {"y": 0.0}})
    longer, shifted = load(TEXT + "9,west,,1\n"), load(TEXT.replace("y\n", "y\n0,west,,0\n"))
    assert shown(carry_edits(old, longer))[0][3] == "0" and carry_edits(old, shifted) is shifted
    excluding = Settings(exclude=(2,))
    assert [carry_settings(excluding, old, new).exclude for new in (longer, shifted)] == [(2,), ()]


def test_a_saved_csv_reads_back_the_same(tmp_path):
    data = set_cells(load(), {0: {"x": 1 / 3, "kind": '面, "a"', "day": 0.5}})
    export_table(data.table, path := tmp_path / "new.csv", ())
    again = load_data(path)
    assert shown(again) == shown(data) and again.table.columns[0].values[0] == 1 / 3


def test_a_new_table_and_a_sample_keep_their_edits_in_a_setup(tmp_path):
    for data in (empty_data(), load_data("line")):
        edited = set_cells(add_column(data, "z", "date"), {1: {"x": 1.5, "z": 3.0}})
        write_setup(Setup(edited), path := tmp_path / "a.thetascope")
        assert shown(read_setup(path).data) == shown(edited)


@pytest.mark.parametrize(
    ("edits", "message"),
    [
        ({"added_rows": 10**12}, "can add from 0"),
        ({"removed_rows": [10**30]}, "does not exist"),
        ({"renamed": {"x": "y"}}, "same name"),
        ({"renamed": {"q": "z"}}, "no column “q”"),
        ({"cells": [{"row": 0, "column": "x", "value": "a"}]}, "must hold text if"),
    ],
)
def test_edits_that_make_no_sense_are_named(edits, message, tmp_path):
    document = {
        "format": "thetascope-setup",
        "version": 2,
        "data": {"sample": "line", "edits": edits},
    }
    (path := tmp_path / "a.thetascope").write_text(json.dumps(document), "utf-8")
    with pytest.raises(InputError, match=f"damaged.*{message}"):
        read_setup(path)
