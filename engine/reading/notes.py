"""What the reader tells people about the lines and cells that it did not take as they stand."""

from collections.abc import Sequence

from engine.base.translation import Phrase


def listing(items: Sequence[object], total: int | None = None, most: int = 10) -> str:
    more = ", …" if (total or len(items)) > min(len(items), most) else ""
    return ", ".join(map(str, items[:most])) + more


def skipped_lines(skipped: list[int], footer: list[int]) -> list[Phrase]:
    notes = []
    if skipped:
        notes.append(
            Phrase(
                "Skipped as titles, units or comments: line {lines}.",
                lines=listing(sorted(skipped)),
            )
        )
    if footer:
        notes.append(Phrase("Skipped as totals or footnotes: line {lines}.", lines=listing(footer)))
    return notes


def quoted(text: str) -> str:
    return f"“{text if len(text) <= 30 else text[:29] + '…'}”"
