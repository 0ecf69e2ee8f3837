"""Where the panels go on the board. Where all cannot be legible, fewer are shown."""

from collections.abc import Iterator, Sequence
from itertools import accumulate

from PySide6.QtCore import QRect, QSize

from engine.setups.views import PanelName
from gui.panels.catalogue import PANELS, PanelRow

GAP = 8


def rows_with(rows: Sequence[PanelRow], names: Sequence[PanelName]) -> list[PanelRow]:
    """The rows with only the named panels, less any that this leaves empty."""
    kept = (
        PanelRow(row.height, {name: row.widths[name] for name in row.widths if name in names})
        for row in rows
    )
    return [row for row in kept if row.widths]


def fitting_rows(
    rows: Sequence[PanelRow], by_priority: Sequence[PanelName], room: QSize, type_scale: float
) -> list[PanelRow]:
    """An arrangement of as many of the panels as can each have their least size."""
    for count in range(len(by_priority), 1, -1):
        for candidate in _candidates(rows_with(rows, by_priority[:count]), room):
            if fitted := _fitted(candidate, room, type_scale):
                return fitted
    return rows_with(rows, by_priority[:1])


def boxes_for(rows: Sequence[PanelRow], area: QRect) -> dict[PanelName, QRect]:
    boxes = {}
    bands = _divide(area.top(), area.height(), [row.height for row in rows])
    for row, (top, height) in zip(rows, bands, strict=True):
        spans = _divide(area.left(), area.width(), list(row.widths.values()))
        for name, (left, width) in zip(row.widths, spans, strict=True):
            boxes[name] = QRect(left, top, width, height)
    return boxes


def _candidates(rows: list[PanelRow], room: QSize) -> Iterator[list[PanelRow]]:
    """The view's own arrangement, then the panels two to a row, or one above another."""
    names = [name for row in rows for name in row.widths]
    is_squarish = room.width() < 1.25 * room.height()
    prefers_stack = len(names) == 2 and is_squarish  # side by side they would be two towers
    if len(names) > 2 or (len(rows) == 1 and not prefers_stack):
        yield rows
    for across in (1, 2) if prefers_stack else (2, 1):
        starts = range(0, len(names), across)
        yield [PanelRow(1, dict.fromkeys(names[k : k + across], 1)) for k in starts]


def _fitted(rows: list[PanelRow], room: QSize, type_scale: float) -> list[PanelRow] | None:
    """The rows with their shares adjusted to give each panel its least size, if there is room."""
    least = {n: QSize(*PANELS[n].least_size) * type_scale for row in rows for n in row.widths}
    least_heights = [max(least[name].height() for name in row.widths) for row in rows]
    heights = _lengths([row.height for row in rows], least_heights, room.height())
    if heights is None:
        return None
    fitted = []
    for row, height in zip(rows, heights, strict=True):
        least_widths = [least[name].width() for name in row.widths]
        widths = _lengths(list(row.widths.values()), least_widths, room.width())
        if widths is None:
            return None
        fitted.append(PanelRow(height, dict(zip(row.widths, widths, strict=True))))
    return fitted


def _lengths(shares: list[int], least: list[int], length: int) -> list[int] | None:
    """Each part gets its least, and what is left goes to those that are short of their share."""
    spare = length - GAP * (len(shares) - 1) - sum(least)
    if spare < 0:
        return None
    wanted = [size for _, size in _divide(0, length, shares)]
    short = [max(0, size - minimum) for size, minimum in zip(wanted, least, strict=True)]
    given = spare / max(1, sum(short))
    return [minimum + round(given * lack) for minimum, lack in zip(least, short, strict=True)]


def _divide(start: int, length: int, shares: list[int]) -> list[tuple[int, int]]:
    """The start and length of each part, with gaps between them."""
    room = length - GAP * (len(shares) - 1)
    ends = [round(room * reached / sum(shares)) for reached in accumulate(shares)]
    spans = enumerate(zip([0, *ends], ends, strict=False))
    return [(start + begin + k * GAP, end - begin) for k, (begin, end) in spans]
