"""A setup says whether it holds a copy, and offers the same analysis on today's file."""

import pytest

from engine.setups import stored_data

OLD, NEW = "x,y\n1,3\n2,5\n4,9\n", "x,y\n1,4\n2,7\n4,13\n"


def saved_setup(user):
    table = user.open_text(OLD)
    user.session.change(solver="normal")
    user.press("Ctrl+S")
    user.give_path(setup := user.folder / "class.thetascope")
    user.sample("Boston")
    return table, setup


def test_a_copy_says_so_and_offers_todays_file(user):
    table, setup = saved_setup(user)
    user.open(setup)
    assert user.side.data.copy.text() == "This is the setup's copy of “table.csv”."
    assert user.dialog() is None and user.side.data.use_file.isHidden()
    table.write_text(NEW, "utf-8")
    user.open(setup)
    assert "today's file differs" in user.answer("The copy")
    assert "y = 1 + 2 × x" in user.banner and "differs" in user.side.data.copy.text()
    user.click(user.side.data.use_file)
    assert "normal equation y = 1 + 3 × x" in user.banner and user.side.data.copy.isHidden()


@pytest.fixture
def refers(monkeypatch):
    monkeypatch.setattr(stored_data, "MAX_CARRIED_CELLS", 1)


def test_a_changed_file_is_no_dead_end(user, refers):
    table, setup = saved_setup(user)
    table.write_text(NEW, "utf-8")
    user.open(setup)
    assert "has changed" in user.answer("today's file")
    assert "normal equation y = 1 + 3 × x" in user.banner


def test_a_moved_file_can_be_found(user, refers):
    table, setup = saved_setup(user)
    moved = table.rename(user.folder / "renamed.csv")
    user.open(setup)
    assert "has moved" in user.answer("Find")
    user.give_path(moved)
    assert "normal equation y = 1 + 2 × x" in user.banner
