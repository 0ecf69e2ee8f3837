"""The table editor, worked by keys and mouse."""

import numpy as np
import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.dialogs.table.changes import ChangesDialog
from tests.gui.driver import LEFT, cells

TEXT = "x,kind,y\n1,a,3\n2,b,5\n4,a,8\n7,b,15\n9,a,20\n"


def rows_of(dialog):
    return [line[1:] for line in cells(dialog.grid)[3:-1]]


def click_cell(user, dialog, row, place):
    box = dialog.grid.visualRect(dialog.grid.model().index(row + 3, place))
    QTest.mouseClick(dialog.grid.viewport(), LEFT, pos=box.center())
    user.settle()


def assert_fits(user, x, y):
    bowl = user.session.run.bowl
    assert bowl.unscaled(bowl.optimum) == pytest.approx(np.polyfit(x, y, 1)[::-1])


def test_a_new_table_is_typed_in_as_in_a_spreadsheet(user):
    user.press("Ctrl+N")
    dialog = user.table()
    user.key_in(dialog, "'1'", "Tab", "'2'", "Return", "'2'", "Tab", "'3,5'", "Tab")
    user.key_in(dialog, "'4'", "Tab", "'9'", "Return", "Shift+F2", "'population'", "Return")
    assert rows_of(dialog) == [["1", "2"], ["2", "3.5"], ["4", "9"]]
    assert_fits(user, [1, 2, 4], [2, 3.5, 9])
    assert "× population" in user.banner


def test_a_bad_cell_is_explained_and_changes_nothing(user):
    dialog, data = user.table(), user.session.data
    user.key_in(dialog, "'1o'", "Return")
    assert "“1o”" in dialog.message.text() and dialog.grid.box.isVisible()
    user.key_in(dialog, "Esc", "Shift+F2", "'price'", "Return")
    assert "already a column “price”" in dialog.message.text()
    user.key_in(dialog, "Esc")
    assert user.session.data is data and dialog.isVisible() and not user.session.history.past


def test_an_edit_is_marked_listed_asked_about_and_undone(user):
    dialog = user.table()
    click_cell(user, dialog, 1, 2)
    user.key_in(dialog, "'9000'", "Return")
    assert "(edited)" in user.window.windowTitle() and "(edited)" in user.side.data.name.text()
    assert dialog.grid.model().cell(4, 2).bold and not dialog.grid.model().cell(4, 1).bold
    user.click(user.side.data.changes)
    listed = user.dialog(ChangesDialog)
    assert listed.list.toPlainText() == "In row 2, “price” was changed from 7450 to 9000."
    listed.accept()
    user.press("Ctrl+Q")
    assert "the changes to the table" in user.answer("Cancel")
    user.key_in(user.table(), "Ctrl+Z")
    assert rows_of(dialog)[1] == ["200", "7450"] and "edited" not in user.window.windowTitle()


def test_rows_are_removed_excluded_and_selected(user):
    user.open_text("x,y\n1,3\n2,5\n4,8\n7,15\n9,20\n")
    dialog = user.table()
    click_cell(user, dialog, 3, 1)
    assert user.scene.selected_row == 3
    user.key_in(dialog, "Ctrl+K")
    click_cell(user, dialog, 0, 0)
    user.key_in(dialog, "Del")
    assert [line[0] for line in cells(dialog.grid)[3:]] == ["1", "2", "3  excluded", "4", "new row"]
    assert_fits(user, [2, 4, 9], [5, 8, 20])
    user.session.select_row(2)
    assert dialog.grid.selected_rows() == [2] and dialog.exclude.isChecked()
    user.click(dialog.exclude)
    assert_fits(user, [2, 4, 7, 9], [5, 8, 15, 20])


def test_a_block_is_copied_and_pasted_whole_or_not_at_all(user):
    user.open_text(TEXT)
    dialog = user.table()
    click_cell(user, dialog, 0, 1)
    user.key_in(dialog, "Shift+Down", "Shift+Right", "Shift+Right", "Ctrl+C")
    click_cell(user, dialog, 4, 1)
    user.key_in(dialog, "Ctrl+V")
    assert rows_of(dialog)[4:] == [["1", "a", "3"], ["2", "b", "5"]]
    pasted = user.session.data
    QApplication.clipboard().setText("5\ta\t6\n7\tb\tseven\n")
    user.key_in(dialog, "Ctrl+V")
    assert "Row 6 of “y”" in dialog.message.text() and user.session.data is pasted
    user.key_in(dialog, "Ctrl+Z")
    assert not user.session.data.is_edited


def test_an_added_column_stays_out_of_the_fit_until_it_is_ticked(user):
    dialog, before = user.table(), user.banner
    user.pick(dialog.add_column.menu(), "category")
    user.key_in(dialog, "'town'", "Return", "'Oslo'", "Return")
    assert user.session.data.table.column("town").levels == ("Oslo",)
    assert user.session.run.bowl.design.target.name == "price"
    assert before.split("R²")[0] in user.banner


def test_the_table_is_saved_as_a_new_file_and_never_over_the_old(user):
    path = user.open_text(TEXT)
    dialog = user.table()
    user.key_in(dialog, "'1.5'", "Tab", "'=c'", "Return")
    user.click(dialog.save)
    user.give_path(path)
    assert "is an input" in user.answer("OK") and path.read_text("utf-8") == TEXT
    user.click(dialog.save)
    user.give_path(new := user.folder / "new.csv")
    assert new.read_text("utf-8") == TEXT.replace("1,a", "1.5,'=c")
    assert not user.session.has_unsaved_work


def test_reading_the_file_again_keeps_edits_that_still_apply_and_else_asks(user):
    path = user.open_text(TEXT)
    user.session.editor.set_cells({1: {"y": 6.0}})
    path.write_text(TEXT + "12,b,25\n", "utf-8")
    user.press("Ctrl+R")
    assert list(user.session.data.table.column("y").values) == [3, 6, 8, 15, 20, 25]
    path.write_text(TEXT.replace("1,a,3\n", ""), "utf-8")
    user.press("Ctrl+R")
    assert "cannot be carried over" in user.answer("anyway")
    assert list(user.session.data.table.column("y").values) == [5, 8, 15, 20]
    user.press("Ctrl+Z")
    assert user.session.data.table.column("y").values[1] == 6
