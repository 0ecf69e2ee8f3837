from threading import Event

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QFileDialog, QMenu

from engine.data.read_options import ReadOptions
from engine.setups.source import load_data
from gui.actions import opening
from gui.dialogs.table import TableDialog
from gui.dialogs.unreadable import UnreadableDialog
from tests.gui.driver import LEFT, cells

LINE = "x,y\n1,3\n2,5\n4,9\n"


def test_a_file_opens_by_dialog_drop_and_paste(user):
    user.open_text(LINE)
    assert "y = 1 + 2 × x" in user.banner and "table.csv" in user.window.windowTitle()
    dropped, mime = user.folder / "dropped.csv", QMimeData()
    dropped.write_text("a;b\n1;0,5\n2;1,0\n4;2,0\n5;2,5")
    mime.setUrls([QUrl.fromLocalFile(dropped)])
    no_keys = Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, mime, LEFT, no_keys))
    user.settle()
    assert "0.5 × a" in user.banner
    QApplication.clipboard().setText("u\tv\r\n1\t4\r\n3\t10\r\n7\t22\r\n")
    user.press("Ctrl+V")
    assert "v = 1 + 3 × u" in user.banner


def test_a_file_that_cannot_be_read_leaves_the_run_alone(user):
    run, path = user.session.run, user.folder / "bad.csv"
    user.open_text("")
    assert "empty" in user.answer("OK")
    path.write_bytes(bytes(range(256)) * 9)
    user.open(path)
    dialog = user.dialog(UnreadableDialog)
    assert "neither text nor" in dialog.message.text()
    user.click(dialog.ok)
    assert user.session.run is run


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("x,y\n1,5\n2,5\n4,5\n", "constant"),
        ("x,y\n1,5\n", "two rows"),
        ("a,b,c,y\n1,7,2,5\n2,3,9,6\n4,4,1,1\n", "more terms than rows"),
    ],
)
def test_a_table_that_cannot_be_fitted_says_why(user, text, cause):
    user.open_text(text)
    assert cause in user.banner and user.scene is None


def test_an_ambiguous_file_asks(user):
    user.open_text("x\ty\n1\t1,100\n2\t2,200\n4\t4,400\n")
    assert "two ways" in user.answer("Decimal comma")
    assert "1.1 × x" in user.banner


def test_a_cancelled_load_stops_reading_and_leaves_the_run_alone(user, monkeypatch):
    began, may_go_on, read_whole = Event(), Event(), Event()

    def held_up(origin, options, progress):
        began.set()
        may_go_on.wait(60)
        data = load_data(origin, options, progress)
        read_whole.set()
        return data

    monkeypatch.setattr(opening, "load_data", held_up)
    run, path = user.session.run, user.folder / "long.csv"
    path.write_text("x,y\n" + "1,2\n3,5\n" * 2_000, "utf-8")
    user.window.opening.open_path(path)
    user.wait_until(began.is_set)
    user.session.cancel("load")
    may_go_on.set()
    user.window.workers.start("load", lambda _job: None, lambda _result: None, queue=True)
    user.settle()
    assert not read_whole.is_set()
    assert user.session.run is run and user.session.data.origin == "seven-houses"


def test_a_file_is_known_by_its_content(user):
    user.open_text(LINE, "table.json")
    assert "y = 1 + 2 × x" in user.banner
    user.open_text(
        '{"data": {"sample": "wave"}, "version": 2, "format": "thetascope-setup"}', "a.csv"
    )
    assert user.session.data.origin == "wave"


def test_the_open_dialog_offers_what_the_reader_reads(user):
    user.press("Ctrl+O")
    assert "*.xlsb" in user.dialog(QFileDialog).nameFilters()[0]


def test_a_refused_file_can_be_read_another_way(user):
    (path := user.folder / "titled.csv").write_text("x,y\n1,3\n2,5\n4,9\n", "utf-8")
    user.window.opening.open_path(path, ReadOptions(cell_range="A90:B99"))
    user.settle()
    dialog = user.dialog(UnreadableDialog)
    user.click(dialog.another_way)
    user.type(dialog.reading.controls["cell_range"], "A1:B4")
    assert "y = 1 + 2 × x" in user.banner


@pytest.mark.parametrize("before", ["F5", "a typed value"])
def test_after_a_dialog_space_still_pauses(user, before):
    if before == "F5":
        user.press("F5")
    else:
        user.press("Ctrl+G")
        user.go_to(3)
    user.press("Ctrl+O")
    user.wait_until(user.dialog(QFileDialog).isActiveWindow)
    (path := user.folder / "table.csv").write_text(LINE, "utf-8")
    user.player.speed = 1e-6
    user.give_path(path)
    user.press("Space")
    assert user.dialog() is None and not user.player.playing


def test_reload_keeps_the_settings_and_recent_files_reopen(user):
    path = user.open_text(LINE)
    user.click(user.side.solver.solvers["normal"])
    path.write_text("x,y\n1,4\n2,7\n4,13\n")
    user.press("Ctrl+R")
    assert "normal equation y = 1 + 3 × x" in user.banner
    user.sample("Boston")
    recent = next(m for m in user.window.findChildren(QMenu) if m.title() == "Open recent")
    user.pick(recent, "table.csv")
    assert "y = 1 + 3 × x" in user.banner


def test_the_table_view_describes_columns_and_marks_dropped_rows(user):
    user.open_text("zone;x;y\n1;1;3\n2;?;4\n1;2;5\n2;4;9\n1;7;14\n")
    assert "1 dropped" in user.side.data.counts.text()
    user.click(user.side.data.table)
    dialog = user.dialog(TableDialog)
    kinds, ranges, missing, _, second, *_ = cells(dialog.grid)
    assert (kinds[2], ranges[2], missing[2]) == ("number", "1 … 7", "1")
    assert second == ["2  dropped", "2", "missing", "4"]
    assert dialog.reading.controls["separator"].currentText() == "auto: semicolon"
    user.click(dialog.only_left_out)
    assert len(cells(dialog.grid)) == 4
    user.choose(dialog.kind, "category")
    assert "zone=2" in user.banner


def test_how_a_file_is_read_can_be_overridden(user):
    user.open_text("1,2\n2,4\n3,7\n5,9\n9,20\n")
    user.press("Ctrl+T")
    dialog = user.dialog(TableDialog)
    user.choose(dialog.reading.controls["separator"], ",")
    user.type(dialog.reading.controls["header_row"], "1")
    assert list(user.session.data.table.by_name) == ["1", "2"] and "Converges" in user.banner


WILD = {
    "housing.data": (506, None, 22.532806),
    "boston_house_prices.csv": (506, None, 22.532806),
    "波士顿房价.xlsx": (506, None, 22.532806),
    "auto-mpg.data": (398, "col1", 23.514573),
    "winequality-red.csv": (1599, None, 5.636023),
    "Advertising.csv": (200, None, 14.0225),
    "insurance.csv": (1338, None, 13270.422265),
    "Concrete_Data.xls": (1030, None, 35.817836),
    "ProcessedTianjinRentHouseInfo.csv": (1503, "月租", 1154.698603),
    "CARS.csv": (428, "MSRP", 32774.855140),
    "Consumo_cerveja.csv": (365, None, 25.401367),
}


def test_real_files_open_and_fit(user, shared_data):
    for name, (rows, target, mean) in WILD.items():
        user.open(shared_data / "wild" / name)
        if target:
            user.choose(user.side.features.target, target)
        design = user.session.run.bowl.design
        assert design.table.rows == rows and "✓" in user.banner, name
        assert design.target.values.mean() == pytest.approx(mean), name


def test_reported_files_give_the_right_equation(user, shared_data):
    equations = {
        "question-mark.csv": "y = −1 + 2 × x",
        "title-row.csv": "y = 1 + 1 × x",
        "gbk.csv": "3 × 面积",
        "utf16.txt": "y = 1 + 1 × x",
        "trailing-comma.csv": "10 × x",
        "timestamps.csv": "− 0.0166666",
        "tiny-units.csv": "1.1e9",
        "diverges-unscaled.csv": "0.01 ×",
    }
    for name, equation in equations.items():
        user.open(shared_data / "reports" / name)
        assert equation in user.banner, name
    user.open(shared_data / "reports" / "redundant-column.csv")
    assert "b (redundant" in user.side.features.left_out.text()


def test_unclear_dates_are_asked_about_only_once_they_are_used(user):
    user.open_text("day,x,y\n01/02/2024,5,1\n01/03/2024,2,30\n01/05/2024,9,91\n01/06/2024,4,122\n")
    assert "Converges" in user.banner
    user.side.features.list.toggled.emit("day")
    user.settle()
    user.answer("Day first")
    assert "1 × (day − 2024-02-01)" in user.banner
