"""When two texts are the same level of a category."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from engine.base.arrays import Floats

_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b\u200e\u200f\u2060\ufeff\xad]")
_WHOLE_WITH_POINT = re.compile(r"(-?\d+)\.0")


def tidy(text: str) -> str:
    """Without the differences that nobody can see."""
    if not text.isascii() or "\x1b" in text:
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def level_text(text: str) -> str:
    """The same text whichever program wrote it: TRUE and True, 3.0 and 3."""
    text = tidy(text)
    if whole := _WHOLE_WITH_POINT.fullmatch(text):
        return whole[1]
    return text.lower() if text.lower() in ("true", "false") else text


def level_key(label: str) -> str:
    """In short codes such as the genotypes Aa and aa, the case is the meaning."""
    label = unicodedata.normalize("NFKC", label)
    folded = label.casefold().removesuffix(".")
    is_code = len(label) <= 2 or re.search("[a-z][A-Z]", label)
    return label if is_code and folded != "no" else folded


def match_levels(levels: Sequence[str], texts: Iterable[str]) -> Floats:
    """Each text's place among the levels, in any spelling that `settle_levels` joins; else NaN."""
    places = {level_key(level): place for place, level in enumerate(levels)}
    exact = {level: place for place, level in enumerate(levels)}
    found = (exact.get(text, places.get(level_key(level_text(text)), np.nan)) for text in texts)
    return np.fromiter(found, np.float64)
