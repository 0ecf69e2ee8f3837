"""Long paths, cut down to what the pixels can show."""

import numpy as np

from engine.base.arrays import Floats
from gui.plot.frame import Frame

# Painting costs by the pixel, so long scribbles turn to hairlines and are then thinned.
_MOST_WIDE_PIXELS = 3_000
_MOST_HAIRLINE_PIXELS = 24_000


def thinned(pixels: Floats, frame: Frame) -> tuple[Floats, bool]:
    """Only the points that the screen can show, and whether they make a long scribble."""
    cells = np.floor(np.clip(pixels, -50, frame.size + 50) / 4)
    keep = np.ones(len(pixels), dtype=bool)
    moved = (cells[1:, 0] != cells[:-1, 0]) | (cells[1:, 1] != cells[:-1, 1])
    at_edge = ~frame.sees(pixels[1:-1])  # outside, a run of points needs both of its ends
    keep[1:-1] = moved[:-1] | (moved[1:] & at_edge)
    length = 4 * float(np.abs(np.diff(cells[keep], axis=0)).sum())
    pixels = pixels[keep]
    if length > _MOST_HAIRLINE_PIXELS and not frame.vector:
        stride = int(length / _MOST_HAIRLINE_PIXELS) + 1 | 1  # odd, so that a zigzag still shows
        pixels = np.vstack([pixels[::stride], pixels[-1:]])
    return pixels, length > _MOST_WIDE_PIXELS
