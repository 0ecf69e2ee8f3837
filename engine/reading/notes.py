"""What the reader tells people about the lines and cells that it did not take as they stand."""

from collections.abc import Sequence


def listing(items: Sequence[object], total: int | None = None, most: int = 10) -> str:
    more = ", …" if (total or len(items)) > min(len(items), most) else ""
    return ", ".join(map(str, items[:most])) + more


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 30 else text[:29] + '…'}”"
