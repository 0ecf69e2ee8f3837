"""Works the real widgets as a person does, with mouse and keys."""

import time

import numpy as np
from PySide6.QtCore import QEvent, QPoint, QPointF, QSettings, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from engine.descent.stepper import load_kernel
from gui.actions.opening import sample_setup
from gui.base.preferences import Preferences
from gui.dialogs.table import TableDialog
from gui.window.window import Window

LEFT = Qt.MouseButton.LeftButton


class Driver:
    def __init__(self, folder, before_paint=lambda window: None):
        load_kernel()  # so that no test depends on which ran before it
        self.folder = folder
        self.recovery = folder.with_name(f"{folder.name}-recovery")
        store = QSettings(str(folder / "preferences.ini"), QSettings.Format.IniFormat)
        store.setValue("language", "en")
        store.setValue("folder", str(folder))
        self.window = Window(sample_setup("seven-houses"), Preferences(store, self.recovery))
        self.window.begin()
        before_paint(self.window)
        self.window.resize(1366, 736)
        self.window.show()
        self.session, self.player = self.window.session, self.window.player
        self.wait_until(lambda: not self.session.is_unopened)
        self.settle()

    @property
    def space(self):
        return self.window.workspace

    @property
    def side(self):
        return self.space.sidebar

    @property
    def board(self):
        return self.space.board

    @property
    def scene(self):
        return self.player.scene

    @property
    def banner(self):
        banner = self.space.banner
        return f"{banner.headline.text()} {banner.equation.text()} {banner.cause.text()}"

    def pump(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        time.sleep(0.001)

    def wait_until(self, condition):
        gives_up = time.monotonic() + 120
        self.pump()
        while not condition():
            assert time.monotonic() < gives_up, "the window never got there"
            self.pump()

    def settle(self):
        for _ in range(2):
            self.wait_until(self._is_quiet)

    def _is_quiet(self):
        working = self.window.workers.is_busy() or self.session.is_running
        return not (working or self.window.exporting.is_drawing) and self.player.is_up_to_date

    def click(self, widget):
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT)
        self.settle()

    def press(self, keys, settle=True):
        if not self.window.isActiveWindow():
            self.window.activateWindow()
            self.wait_until(self.window.isActiveWindow)
        QTest.keySequence(self.window.windowHandle(), QKeySequence(keys))
        if settle:
            self.settle()

    def type(self, field, text, settle=True):
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Delete)
        field.insert(text)
        QTest.keyClick(field, Qt.Key.Key_Return)
        if settle:
            self.settle()

    def choose(self, choice, value):
        choice.show_value(value)
        choice.activated.emit(choice.values.index(value))
        self.settle()

    def pick(self, menu, text):
        menu.aboutToShow.emit()
        next(action for action in menu.actions() if text in action.text()).trigger()
        self.settle()

    def sample(self, title):
        self.pick(self.side.data.samples.menu(), title)
        self.press("End")

    def set_look(self, key, value):
        self.window.preferences.set_look(key, value)
        self.settle()

    def go_to(self, step):
        self.type(self.space.transport.step, str(step))

    def drag(self, widget, start, end):
        QTest.mousePress(widget, LEFT, pos=start)
        for share in (0.3, 0.7, 1.0):
            QTest.mouseMove(widget, start + (end - start) * share)
            self.pump()
        QTest.mouseRelease(widget, LEFT, pos=end)
        self.settle()

    def dialog(self, kind=QDialog):
        shown = [each for each in self.window.findChildren(kind) if each.isVisible()]
        return shown[-1] if shown else None

    def give_path(self, path):
        chooser = self.dialog(QFileDialog)
        chooser.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.accept()
        self.settle()

    def open(self, path):
        self.press("Ctrl+O")
        self.give_path(path)

    def open_text(self, text, name="table.csv"):
        path = self.folder / name
        path.write_text(text, "utf-8")
        self.open(path)
        return path

    def answer(self, text):
        """Returns the message that was answered."""
        box = self.dialog(QMessageBox)
        message = box.text()
        self.click(next(button for button in box.buttons() if text in button.text()))
        return message

    def table(self):
        """The table editor, in front."""
        self.window.opening.show_table()
        dialog = self.dialog(TableDialog)
        self.wait_until(dialog.isActiveWindow)
        return dialog

    def key_in(self, dialog, *strokes):
        """Each is a key, such as Ctrl+Z, or text to type, in quotes."""
        for stroke in strokes:
            for keys in stroke[1:-1] if stroke.startswith("'") else [QKeySequence(stroke)]:
                send = QTest.keyClick if isinstance(keys, str) else QTest.keySequence
                send(dialog.windowHandle(), keys)
            self.settle()

    def tab(self, name):
        self.click(self.board.details.buttons[name])
        return self.board.details.tabs[name]

    def close(self):
        self.session.mark_saved(self.session.snapshot(None), self.session.setup)
        self.window.close()
        self.window.deleteLater()


def marks(plot, kind, **traits):
    found = [mark for mark in plot.marks() if isinstance(mark, kind)]
    return [m for m in found if all(getattr(m, name) == value for name, value in traits.items())]


def place_of(plot, point):
    """Where a point of the data is in the plot's widget."""
    return plot.mapFromScene(plot.view.mapViewToScene(QPointF(*point)))


def colour_at(plot, point):
    return plot.grab().toImage().pixelColor(place_of(plot, point)).name()


def cells(grid):
    model = grid.model()
    columns = range(model.columnCount())
    return [[model.index(i, j).data() for j in columns] for i in range(model.rowCount())]


def number(text):
    return float(text.replace(",", "").replace("−", "-"))


def numbers(texts):
    return np.array([number(text) for text in texts])


def along(slider, share):
    return QPoint(round(slider.x_at(share)), slider.knob_radius)
