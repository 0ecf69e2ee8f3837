"""What the reader tells people about the lines and cells that it did not take as they stand."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.base.arrays import Ints

if TYPE_CHECKING:
    from engine.reading.cells import Cells


def listing(items: Sequence[object], total: int | None = None, most: int = 10) -> str:
    more = ", …" if (total or len(items)) > min(len(items), most) else ""
    return ", ".join(map(str, items[:most])) + more


def examples(cells: "Cells", rows: Ints) -> dict[str, str]:
    """The {texts} and {lines} of a note about some cells."""
    first = rows[:10].tolist()
    return {
        "texts": listing([quoted(cells.text(row)) for row in first], len(rows)),
        "lines": listing(cells.lines[first].tolist(), len(rows)),
    }


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 30 else text[:29] + '…'}”"
