"""One step's gradient written out as a matrix product."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.base.arrays import Floats
from engine.base.numbers import show
from engine.base.translation import tr
from engine.descent.inspection import StepDetail
from engine.geometry.step_sums import gradient_sum
from gui.base.theme import Theme

_CENTRED = Qt.AlignmentFlag.AlignCenter


@dataclass(frozen=True)
class Matrix:
    caption: str
    cells: list[list[str]]


def _abridged(caption: str, values: Floats, rows: int, columns: int = 1, digits: int = 5) -> Matrix:
    """The first rows and columns, dots, and the last."""
    values = values.reshape(len(values), -1)

    def picks(count: int, most: int) -> list[int | None]:
        return [*range(count)] if count <= most else [*range(most - 2), None, count - 1]

    def text(i: int | None, j: int | None) -> str:
        return "⋮" if i is None else "⋯" if j is None else show(values[i, j], digits)

    across = picks(values.shape[1], columns)
    return Matrix(caption, [[text(i, j) for j in across] for i in picks(len(values), rows)])


class Matrices(QWidget):
    def __init__(self, theme: Theme) -> None:
        super().__init__()
        self._theme = theme
        self._detail: StepDetail | None = None
        self.setAccessibleName(tr("The gradient as a matrix product"))

    def show_step(self, detail: StepDetail | None) -> None:
        self._detail = detail
        self.update()

    def parts(self) -> list[Matrix | str]:
        if (detail := self._detail) is None:
            return []
        work, pitch = detail.row_work, self.fontMetrics().height()
        rows = max(3, self.height() // pitch - 2)
        digit = self.fontMetrics().horizontalAdvance("0")
        columns = max(3, (self.width() - 29 * digit) // round(6.5 * digit))
        parts: list[Matrix | str] = [
            f"1/{detail.batch_size}",
            _abridged("Xᵀ", work.X.T, rows, columns, digits=3),
            _abridged("Xθ − y", work.errors, rows),
        ]
        gradient = gradient_sum(detail)
        if gradient.penalty is not None:
            parts += ["+", _abridged("L2", gradient.penalty, rows)]
        if gradient.unlisted is not None:
            parts += ["+", _abridged(tr("the rest"), gradient.unlisted, rows)]
        return [*parts, "=", _abridged("g", gradient.total, rows)]

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not (parts := self.parts()):
            return
        pitch, measure = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance
        widths = [
            [measure(part)]
            if isinstance(part, str)
            else [max(map(measure, column)) + 10 for column in zip(*part.cells, strict=True)]
            for part in parts
        ]
        total = sum(sum(each) + 9 for each in widths)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            shrink = min(1.0, self.width() / total)
            painter.translate(self.width() / 2, (self.height() + pitch) / 2)
            painter.scale(shrink, shrink)
            left = 4 - total / 2
            for part, columns in zip(parts, widths, strict=True):
                painter.setPen(QColor(self._theme.text))
                if isinstance(part, str):
                    painter.drawText(QRectF(left, -pitch / 2, columns[0], pitch), _CENTRED, part)
                else:
                    self._paint_matrix(painter, part, left, columns)
                left += sum(columns) + 9

    def _paint_matrix(
        self, painter: QPainter, matrix: Matrix, left: float, widths: list[int]
    ) -> None:
        pitch = self.fontMetrics().height()
        top, right = -len(matrix.cells) * pitch / 2, left + sum(widths)
        for i, texts in enumerate(matrix.cells):
            for j, text in enumerate(texts):
                box = QRectF(left + sum(widths[:j]), top + i * pitch, widths[j], pitch)
                painter.drawText(box, _CENTRED, text)
        painter.setPen(QColor(self._theme.muted))
        for edge, inward in ((left, 4), (right, -4)):
            corners = ((edge + inward, top), (edge, top), (edge, -top), (edge + inward, -top))
            painter.drawPolyline([QPointF(*corner) for corner in corners])
        above = QRectF(left - 30, top - pitch - 1, right - left + 60, pitch)
        painter.drawText(above, _CENTRED, matrix.caption)
