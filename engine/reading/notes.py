"""What the reader tells people about the lines and cells that it did not take as they stand."""

from collections.abc import Sequence

from engine.text import Phrase

_LISTED = 10


def listing(items: Sequence[object], total: int | None = None) -> str:
    more = ", …" if (total or len(items)) > min(len(items), _LISTED) else ""
    return ", ".join(map(str, items[:_LISTED])) + more


def skipped_lines(skipped: list[int], footer: list[int]) -> list[Phrase]:
    notes = []
    if skipped:
        notes.append(
            Phrase(
                "Lines skipped as titles, units or comments: {lines}.",
                lines=listing(sorted(skipped)),
            )
        )
    if footer:
        notes.append(
            Phrase("Lines skipped as totals or footnotes: {lines}.", lines=listing(footer))
        )
    return notes


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 30 else text[:29] + '…'}”"
