"""PNG and GIF files from images. Safe in a worker."""

from collections.abc import Iterable
from io import BytesIO

import numpy as np
from PIL import Image
from PySide6.QtGui import QImage

_FIRST_MS, _LAST_MS, _QUICKEST_MS, _SLOWEST_MS, _WHOLE_MS = 700, 2000, 90, 350, 7000


def png_of(image: QImage) -> bytes:
    content = BytesIO()
    _as_pillow(image).save(content, "PNG", compress_level=3)
    return content.getvalue()


def gif_of(last_to_first: Iterable[QImage], count: int) -> bytes:
    """One palette serves all frames, so that only what moves is stored again."""
    frames: list[Image.Image] = []
    matcher = Image.new("P", (1, 1))
    for image in last_to_first:
        picture = _as_pillow(image)
        if not frames:
            colours = _commonest_colours(picture)
            # Pillow matches on six bits a channel, which would tint white paper.
            matcher.putpalette((colours & 0xFC).tobytes())
        frames.append(picture.quantize(palette=matcher, dither=Image.Dither.NONE))
        frames[-1].putpalette(colours.tobytes())
    durations = [min(_SLOWEST_MS, max(_QUICKEST_MS, _WHOLE_MS // count))] * count
    durations[0], durations[-1] = _FIRST_MS, _LAST_MS
    first, *rest = reversed(frames)
    content = BytesIO()
    first.save(
        content,
        "GIF",
        save_all=True,
        append_images=rest,
        duration=durations,
        loop=0,
        optimize=True,
    )
    return content.getvalue()


def _commonest_colours(picture: Image.Image) -> np.ndarray:
    counted = picture.getcolors(picture.width * picture.height) or []
    colours = np.array([colour for _, colour in sorted(counted, reverse=True)], np.uint8)

    def first_of_each(mask: int) -> np.ndarray:
        return np.sort(np.unique(colours & mask, axis=0, return_index=True)[1])

    # The large flat areas exactly, then one colour from each wider family.
    chosen = dict.fromkeys([*first_of_each(0xFC)[:110], *first_of_each(0xF0)])
    return colours[list(chosen)[:255]]  # the last index marks what stays


def _as_pillow(image: QImage) -> Image.Image:
    size, pixels = (image.width(), image.height()), bytes(image.constBits())
    return Image.frombytes("RGB", size, pixels, "raw", "BGRX", image.bytesPerLine())
