"""The columns to tick, each with its correlation or the reason that it is not used."""

import math
from typing import Any

from PySide6.QtCore import QAbstractListModel, QEvent, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QFontMetrics, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QListView, QSizePolicy, QStyledItemDelegate, QStyleOptionViewItem

from engine.base.translation import tr
from engine.data.column_names import shown
from engine.data.table import Column
from engine.problem.selection import correlation
from gui.base.theme import Theme
from gui.widgets.controls import claims_key
from gui.widgets.grid_model import Index
from gui.widgets.labels import as_tip, one_line, shortened

_Role = Qt.ItemDataRole


class FeatureModel(QAbstractListModel):
    def __init__(self, parent: QListView) -> None:
        super().__init__(parent)
        self.columns: list[Column] = []
        self.target: Column | None = None
        self.ticked: set[str] = set()
        self.left_out: dict[str, str] = {}
        self.costly: set[str] = set()  # the columns whose gaps drop rows
        self.uses: dict[str, str] = {}  # where a column is transformed, raised or multiplied
        self._excluded: tuple[int, ...] = ()
        self._correlations: dict[Column, float] = {}

    def show(self, columns: list[Column], target: Column | None, excluded: tuple[int, ...]) -> None:
        if excluded != self._excluded:
            self._excluded, self._correlations = excluded, {}
        if (columns, target) != (self.columns, self.target):
            self.beginResetModel()
            self.columns, self.target, self._correlations = columns, target, {}
            self.endResetModel()

    def aside(self, column: Column) -> str:
        if column.name in self.ticked and column.name in self.left_out:
            return self.left_out[column.name]
        if column.name in self.uses:
            return self.uses[column.name]
        if column.name not in self.ticked and column.unticked_because:
            return str(column.unticked_because)
        if column.name in self.costly:
            return tr("{count:,} missing", count=column.missing)
        if len(column.levels) > 2:
            return tr("{count:,} levels", count=len(column.levels))
        if column not in self._correlations and self.target:
            self._correlations[column] = correlation(column, self.target, self._excluded)
        r = self._correlations.get(column, math.nan)
        return "" if math.isnan(r) else f"r = {r:.2f}".replace("-", "−")

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.columns)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        column = self.columns[index.row()]
        if role == _Role.DisplayRole:
            return one_line(shown(column.name))
        if role == _Role.CheckStateRole:
            return Qt.CheckState.Checked if column.name in self.ticked else Qt.CheckState.Unchecked
        if role == _Role.AccessibleDescriptionRole:
            return self.aside(column)
        if role != _Role.ToolTipRole:
            return None
        lines = [column.name, self.aside(column)]
        if column.kind != "category":
            lines.append(" … ".join(map(column.show, column.range)))
        if column.missing:
            lines.append(tr("{count:,} missing", count=column.missing))
        lines.append(tr("⋮ or a right click offers logs, powers and products."))
        return as_tip("\n".join(dict.fromkeys(filter(None, lines))))


class _RowPainter(QStyledItemDelegate):
    def __init__(self, model: FeatureModel, theme: Theme, parent: QListView) -> None:
        super().__init__(parent)
        self._model, self._theme = model, theme

    def sizeHint(self, option: QStyleOptionViewItem, _index: Index) -> QSize:
        return QSize(10, option.fontMetrics.height() + 6)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        column, metrics = self._model.columns[index.row()], option.fontMetrics
        box = option.rect.adjusted(0, 0, -_menu_width(metrics), 0)
        name = min(metrics.horizontalAdvance(shown(column.name)) + 36, box.width() * 0.68)
        aside = shortened(self._model.aside(column), metrics, int(box.width() - name))
        narrowed = QStyleOptionViewItem(option)
        narrowed.rect = box.adjusted(0, 0, -metrics.horizontalAdvance(aside) - 2, 0)
        super().paint(painter, narrowed, index)
        colour = self._theme.link if column.name in self._model.uses else self._theme.muted
        is_useless = column.name in self._model.ticked and column.name in self._model.left_out
        if is_useless or column.name in self._model.costly:
            colour = self._theme.warning
        painter.setPen(QColor(colour))
        painter.drawText(box, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, aside)
        painter.setPen(QColor(self._theme.muted))
        corner = option.rect.adjusted(box.width(), 0, 0, 0)
        painter.drawText(corner, Qt.AlignmentFlag.AlignCenter, "⋮")


def _menu_width(metrics: QFontMetrics) -> int:
    """Of the end of a row, where a click opens its menu."""
    return metrics.height() + 2


class FeatureList(QListView):
    toggled = Signal(str)
    menu_requested = Signal(str, QPoint)

    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self.features = FeatureModel(self)
        self.setModel(self.features)
        self.setItemDelegate(_RowPainter(self.features, theme, self))
        self.setAccessibleName(tr("Features"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.setUniformItemSizes(True)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.clicked.connect(self._toggle)

    def sizeHint(self) -> QSize:
        return self._size_for(min(max(len(self.features.columns), 2), 60))

    def minimumSizeHint(self) -> QSize:
        return self._size_for(2)

    def _size_for(self, rows: int) -> QSize:
        return QSize(100, rows * (self.fontMetrics().height() + 6) + 8)

    def _toggle(self, index: Index) -> None:
        if index.isValid():
            self.toggled.emit(self.features.columns[index.row()].name)

    def _request_menu(self, index: Index) -> None:
        if index.isValid():
            corner = self.viewport().mapToGlobal(self.visualRect(index).bottomRight())
            self.menu_requested.emit(self.features.columns[index.row()].name, corner)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if event.position().x() >= self.viewport().width() - _menu_width(self.fontMetrics()):
            self._request_menu(self.indexAt(event.position().toPoint()))
        else:
            super().mouseReleaseEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_key = event.reason() == QContextMenuEvent.Reason.Keyboard
        self._request_menu(self.currentIndex() if by_key else self.indexAt(event.pos()))

    def event(self, event: QEvent) -> bool:
        return claims_key(event, Qt.Key.Key_Space) or super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._toggle(self.currentIndex())
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._request_menu(self.currentIndex())
        else:
            super().keyPressEvent(event)
