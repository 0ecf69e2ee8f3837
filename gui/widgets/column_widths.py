"""Shares a table's width among its columns. A number cut short misleads, so none ever is."""

from itertools import accumulate


def shared_widths(
    needs: list[float], are_text: list[bool], room: int, least: list[int]
) -> list[int]:
    """Text may shrink to `least`, or run past the edge; numbers show whole or are scrolled to."""
    spare = [max(0.0, needs[k] - least[k]) * is_text for k, is_text in enumerate(are_text)]
    if 0 < (excess := sum(needs) - room) <= sum(spare) and not are_text[-1]:
        shrink = excess / sum(spare)
        return [int(need - shrink * each) for need, each in zip(needs, spare, strict=True)]
    fitting = [edge for edge in accumulate(needs) if edge <= room]
    text_is_cut = len(fitting) < len(needs) and are_text[len(fitting)]
    spread = room / fitting[-1] if fitting and not text_is_cut else 1.0
    return [int(need * (spread if k < len(fitting) else 1)) for k, need in enumerate(needs)]
