"""How playback and the timeline spread over a run.

Most happens in the first steps, so both advance in proportion to the steps already taken: twenty
steps play in 3 seconds, a million in 30.
"""

import math

FRAME_MS = 16
_HEAD_START = 8.0  # steps; with the growth, it sets the opening pace of about 3 steps a second
_GROWTH = 0.4  # per second


def advanced(step: float, seconds: float) -> float:
    return (step + _HEAD_START) * math.exp(_GROWTH * seconds) - _HEAD_START


def share_of(step: int, last: int) -> float:
    return math.log1p(step / _HEAD_START) / math.log1p(last / _HEAD_START) if last else 1.0


def step_at(share: float, last: int) -> int:
    return min(last, round(_HEAD_START * math.expm1(share * math.log1p(last / _HEAD_START))))
