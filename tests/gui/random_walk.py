"""Someone who clicks, types and drags at random, and does not wait."""

import random

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMenu,
    QWidget,
)

from gui.dialogs.table import TableDialog
from gui.plot.plot import Plot
from gui.widgets.controls import Choice
from gui.widgets.slider import Slider
from tests.gui.driver import LEFT

TEXTS = ["0", "1", "2", "3", "9", "30", "0.01", "1e-15", "1e9", "1e300", "-1", "1,2", "", "x", "50"]
FILES = {
    "mixed.csv": "when,kind,x,flat,y\n"
    + "".join(
        f"2024-01-{k + 1:02},{'ab<c'[k % 4]},{k * k % 7 or ''},1,{k * 3 % 11}\n" for k in range(25)
    ),
    "perfect.csv": "x,y\n1,2\n3,6\n",
    "stamps.csv": "t,y\n" + "".join(f"{1.7e9 + 61 * k * k},{k * 1e-9}\n" for k in range(9)),
    "constant.csv": "x,y\n1,1\n5,1\n7,1\n",
    "empty.csv": "",
}
TABLE_KEYS = [
    "Up",
    "Down",
    "Left",
    "Right",
    "Shift+Down",
    "Shift+Right",
    "Ctrl+A",
    "Ctrl+End",
    "Del",
    "F2",
    "Return",
    "Tab",
    "Esc",
]
BLOCKS = ["1\t2\n3\t5\n4\t9", "7", "x\ty\n1\t1", "\t\t\t\t\t\t", "a\n\n2024-02-30"]
OUTPUTS = ["out.json", "out.thetascope", "out.png", "out.svg", "out.csv", "out"]


def random_walk(user, actions, seed):
    chance = random.Random(seed)
    for name, text in FILES.items():
        (user.folder / name).write_text(text)
    for _ in range(actions):
        dialog = user.dialog(QDialog)
        if isinstance(dialog, QFileDialog):
            _name_a_file(user, dialog, chance)
        elif isinstance(dialog, TableDialog) and chance.random() < 0.7:
            _use_keys(dialog.grid, chance)
        elif not dialog and chance.random() < 0.12:
            _touch_the_data(user, chance)
        elif dialog and chance.random() < 0.25:
            dialog.close()
        elif not dialog and chance.random() < 0.25:
            _use_menu(chance.choice(user.window.menus.actions()).menu(), chance)
        elif usable := _usable(dialog or user.space):
            _use(chance.choice(usable), chance)
        for _ in range(chance.choice([1, 1, 3, 20])):
            user.pump()
    for lane in ("run", "pins"):
        user.session.cancel(lane)


def _touch_the_data(user, chance):
    """As the plots do, where a click at random would seldom hit a point."""
    session, opening = user.session, user.window.opening
    table, editor = session.data.table, session.editor
    row = chance.randrange(table.rows + 1)
    numbers = [column.name for column in table.columns if column.kind == "number"]
    point = {name: chance.choice([0.0, 1.0, chance.gauss(0, 9), 1e200]) for name in numbers[:2]}
    moves = [
        lambda: editor.drag_point(row, point),
        lambda: editor.add_row(point),
        lambda: editor.remove_rows([row]),
        lambda: editor.toggle_excluded([row]),
        lambda: session.select_row(row),
        editor.end_drag,
        session.undo,
        opening.show_table,
        opening.show_table,
    ]
    chance.choice(moves)()


def _use_keys(grid, chance):
    target, luck = grid.box if grid.box.isVisible() else grid, chance.random()
    if luck < 0.3:
        QTest.keyClicks(target, chance.choice(TEXTS)[:1])
        grid.box.setText(chance.choice(TEXTS))
        QTest.keyClick(grid.box, chance.choice([Qt.Key.Key_Return, Qt.Key.Key_Tab]))
    elif luck < 0.6:
        QApplication.clipboard().setText(chance.choice(BLOCKS))
        chance.choice(grid.window().actions()).trigger()
    else:
        QTest.keySequence(target, QKeySequence(chance.choice(TABLE_KEYS)))


def _usable(parent):
    kinds = QAbstractButton, QLineEdit, Choice, Slider, Plot, QAbstractItemView
    widgets = parent.findChildren(QWidget)
    return [w for w in widgets if isinstance(w, kinds) and w.isVisible() and w.isEnabled()]


def _name_a_file(user, dialog, chance):
    saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
    names = OUTPUTS if saving else [path.name for path in sorted(user.folder.iterdir())]
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(user.folder / chance.choice(names)))
    dialog.accept()


def _use_menu(menu: QMenu, chance):
    menu.aboutToShow.emit()
    actions = [a for a in menu.actions() if a.isEnabled() and not a.isSeparator()]
    actions = [action for action in actions if action.shortcut().toString() != "Ctrl+Q"]
    if actions and (action := chance.choice(actions)).menu():
        _use_menu(action.menu(), chance)
    elif actions:
        action.trigger()


def _use(widget, chance):
    if isinstance(widget, QAbstractButton):
        menu = getattr(widget, "menu", lambda: None)()
        _use_menu(menu, chance) if menu else widget.click()
    elif isinstance(widget, QLineEdit):
        widget.selectAll()
        widget.insert(chance.choice(TEXTS))
        QTest.keyClick(widget, Qt.Key.Key_Return)
    elif isinstance(widget, Choice):
        if widget.count():
            widget.activated.emit(chance.randrange(widget.count()))
    else:
        _use_the_mouse(widget if isinstance(widget, Slider) else widget.viewport(), chance)


def _use_the_mouse(surface, chance):
    start, end = (
        QPoint(
            chance.randint(1, max(1, surface.width())), chance.randint(1, max(1, surface.height()))
        )
        for _ in range(2)
    )
    if chance.random() < 0.3:
        turn, place = QPoint(0, chance.choice([-1, 1]) * chance.choice([120, 9000])), QPointF(start)
        no_keys, phase = Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        wheel = QWheelEvent(
            place, place, QPoint(), turn, Qt.MouseButton.NoButton, no_keys, phase, False
        )
        QApplication.sendEvent(surface, wheel)
        return
    end = chance.choice([start, end])
    QTest.mousePress(surface, LEFT, pos=start)
    QTest.mouseMove(surface, end)
    QTest.mouseRelease(surface, LEFT, pos=end)
