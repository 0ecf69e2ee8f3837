import pytest
from PySide6.QtCore import QItemSelection, QItemSelectionModel
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.base.theme import LIGHT
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Cell, Heading

ROWS = [["=1+1", Cell("−1,235", in_full="-1234.5678")], ["two\nlines", "−7"], ["c", "9"]]


@pytest.fixture
def grid(qtbot):
    grid = Grid(LIGHT, "test")
    qtbot.addWidget(grid)
    grid.fill([Heading("term"), Heading("value")], 3, lambda row, column: ROWS[row][column])
    return grid


def copied(grid, first, last):
    block = QItemSelection(grid.model().index(*first), grid.model().index(*last))
    grid.selectionModel().select(block, QItemSelectionModel.SelectionFlag.ClearAndSelect)
    QTest.keySequence(grid, QKeySequence("Ctrl+C"))
    return QApplication.clipboard().text()


def test_copied_cells_suit_a_spreadsheet(grid):
    assert copied(grid, (0, 0), (1, 1)) == "'=1+1\t-1234.5678\ntwo lines\t-7"


def test_a_whole_column_is_copied_with_its_heading(grid):
    assert copied(grid, (0, 1), (2, 1)) == "value\n-1234.5678\n-7\n9"
