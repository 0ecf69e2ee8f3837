"""The column to predict."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from engine.base.translation import tr
from engine.data.column_names import shown
from engine.data.table import Table
from engine.problem.design_checks import categories_as_target
from gui.base.theme import Theme
from gui.widgets.controls import Choice
from gui.widgets.labels import as_tip


class TargetChoice(Choice):
    """It lists yes/no columns too, greyed, so that it can say why they will not do."""

    accepted = Signal(str)
    refused = Signal(str)

    def __init__(self, theme: Theme) -> None:
        super().__init__(tr("Predict"), tr("The target, y: the column that the model predicts."))
        self._theme = theme
        self._reasons: dict[str, str] = {}
        self.chosen.connect(self._check)

    def offer_columns(self, table: Table) -> None:
        numbers = [(c.name, shown(c.name)) for c in table.columns if c.kind == "number"]
        classes = [c.name for c in table.columns if c.kind == "category" and len(c.levels) == 2]
        self._reasons = {name: str(categories_as_target(name)) for name in classes}
        self.offer(
            [*numbers, *((name, tr("{name}: classification", name=name)) for name in classes)]
        )
        for place, reason in enumerate(self._reasons.values(), len(numbers)):
            self.setItemData(place, QColor(self._theme.faint), Qt.ItemDataRole.ForegroundRole)
            self.setItemData(place, as_tip(reason), Qt.ItemDataRole.ToolTipRole)

    def showPopup(self) -> None:
        self.view().setMinimumWidth(min(self.view().sizeHintForColumn(0) + 24, self._theme.px(360)))
        super().showPopup()

    def _check(self, name: str) -> None:
        if name in self._reasons:
            self.refused.emit(self._reasons[name])
        else:
            self.accepted.emit(name)
