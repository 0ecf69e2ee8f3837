"""The first wrong step's arithmetic, each line above the right one."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from engine.base.translation import tr
from engine.check.arithmetic import Arithmetic
from gui.base.change_detector import ChangeDetector
from gui.base.theme import Theme
from gui.panels.check.code import selectable
from gui.panels.check.page import Page
from gui.panels.panel import Panel
from gui.state.scene import Scene
from gui.widgets.labels import Text
from gui.widgets.layouts import holder


class ArithmeticPanel(Panel):
    def __init__(self, theme: Theme) -> None:
        super().__init__("arithmetic", tr("The first wrong step"), theme)
        self.page = Page(tr("The first wrong step"))
        self.assemble([], self.page)
        self._inputs = ChangeDetector()

    def clear(self) -> None:
        self._inputs.changed()
        self.page.show_parts([])

    def draw(self, scene: Scene) -> None:
        shown = scene.check.demonstration(scene.views.check_finding)
        if shown is None or scene.check.examination is None:
            self.clear()
        elif self._inputs.changed(shown):
            report, arithmetic = scene.check.examination.report, shown.arithmetic
            theirs = tr("your code") if report.printout.parts else tr("with it")
            self.title.setText(str(arithmetic.title))
            formula = Text(str(arithmetic.formula), self.theme.muted, wrap=True)
            self.page.show_parts([formula, self._table(arithmetic, theirs)])

    def _table(self, arithmetic: Arithmetic, theirs: str) -> QWidget:
        theme, grid, place = self.theme, QGridLayout(), 0
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(8)
        grid.setVerticalSpacing(0)
        for line in arithmetic.lines:
            grid.addWidget(Text(line.name, bold=True), place, 0)
            rows = [(theirs, line.theirs, theme.bad), (tr("right code"), line.right, theme.good)]
            if line.theirs == line.right:
                is_all_alike = all(each.theirs == each.right for each in arithmetic.lines)
                rows = [(tr("right code") if is_all_alike else tr("both"), line.right, theme.text)]
            for who, cells, colour in rows:
                grid.addWidget(selectable(Text(who, theme.muted)), place, 1)
                for k, cell in enumerate(cells):
                    differs = line.theirs[k] != line.right[k]
                    label = selectable(Text(cell, colour if differs else None, bold=differs))
                    grid.addWidget(label, place, 2 + k, Qt.AlignmentFlag.AlignRight)
                place += 1
            grid.setRowMinimumHeight(place, 7)
            place += 1
        grid.setColumnStretch(grid.columnCount(), 1)
        return holder(grid)
