"""Where the panels go on the board."""

from collections.abc import Collection, Sequence
from itertools import accumulate

from PySide6.QtCore import QRect

from engine.setups.views import PanelName
from gui.panels.catalogue import PanelRow

GAP = 8


def rows_with(rows: Sequence[PanelRow], names: Collection[PanelName]) -> list[PanelRow]:
    """The rows with only the named panels, less any that this leaves empty."""
    kept = (
        PanelRow(row.height, {name: row.widths[name] for name in row.widths if name in names})
        for row in rows
    )
    return [row for row in kept if row.widths]


def boxes_for(rows: Sequence[PanelRow], area: QRect) -> dict[PanelName, QRect]:
    boxes = {}
    bands = _divide(area.top(), area.height(), [row.height for row in rows])
    for row, (top, height) in zip(rows, bands, strict=True):
        spans = _divide(area.left(), area.width(), list(row.widths.values()))
        for name, (left, width) in zip(row.widths, spans, strict=True):
            boxes[name] = QRect(left, top, width, height)
    return boxes


def _divide(start: int, length: int, shares: list[int]) -> list[tuple[int, int]]:
    """The start and length of each part, with gaps between them."""
    ends = [round((length + GAP) * reached / sum(shares)) for reached in accumulate(shares)]
    begins = [0, *ends]
    return [(start + begin, end - begin - GAP) for begin, end in zip(begins, ends, strict=False)]
