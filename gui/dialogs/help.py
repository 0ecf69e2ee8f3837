"""About, and the list of keys."""

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLabel, QWidget

from engine.base.translation import tr
from gui.base.theme import Theme
from gui.dialogs.basic import Dialog
from gui.widgets.controls import Button
from gui.widgets.grid import Grid
from gui.widgets.grid_model import Heading
from gui.widgets.labels import Text
from gui.widgets.layouts import column, row


def show_about(parent: QWidget, theme: Theme) -> None:
    from importlib import metadata

    dialog = Dialog(parent, tr("About"))
    icon = QLabel()
    icon.setPixmap(QApplication.windowIcon().pixmap(72))
    installed = next(iter(metadata.distributions(name="thetascope")), None)
    words = column(
        Text(f"Thetascope {installed.version if installed else ''}", bold=True, size=1.4),
        Text(tr("Watch gradient descent fit a linear regression to your own table.")),
        Text(tr("It works offline, and your data never leaves this computer."), theme.muted),
        Text(tr("Built with Qt for Python, pyqtgraph, NumPy, pandas and Numba."), theme.muted),
        Text(tr("The Chinese translation is model-written."), theme.muted),
        row(None, Button(tr("Close"), "", dialog.accept)),
    )
    dialog.setLayout(row(column(icon, None), words, spacing=18, margins=(20, 18, 20, 14)))
    dialog.open()


def show_keys(parent: QWidget, theme: Theme) -> None:
    native = QKeySequence.SequenceFormat.NativeText
    keys = [
        (action.shortcut().toString(native), action.text().replace("&", "").rstrip("…"))
        for action in parent.findChildren(QAction)
        if not action.shortcut().isEmpty()
    ]
    keys += [
        ("Tab", tr("Move among the controls; Space presses the one in focus")),
        (tr("Wheel, drag"), tr("Zoom and pan a plot")),
        (tr("Double click"), tr("Back to a plot's whole view")),
        (tr("Right click"), tr("Save or copy a panel")),
        ("N, P", tr("In a plot: select the next or previous point")),
        ("X", tr("In a plot: exclude or include the selected point")),
        ("A, Del", tr("In the fit: add a point, or delete the selected one")),
        (tr("Alt+arrows"), tr("In a plot: move the selected point, or the start")),
        ("Enter", tr("In the coefficient table: sort by this column")),
    ]
    dialog = Dialog(parent, tr("Keys"))
    grid = Grid(theme, tr("Keys"))
    headings = [
        Heading(tr("key"), letters=16, left=True),
        Heading(tr("does"), letters=56, left=True),
    ]
    grid.fill(headings, len(keys), lambda k, place: keys[k][place])
    dialog.setLayout(
        column(grid, row(None, Button(tr("Close"), "", dialog.accept)), margins=(14,) * 4)
    )
    dialog.resize(theme.px(600), 600)
    dialog.open()
