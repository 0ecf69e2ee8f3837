"""When two texts are the same level of a category.

The Python export carries the source of `tidy`, `level_text` and `folded`, so those use nothing but
each other and the standard library.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np

from engine.base.arrays import Floats

UNSEEN = -1.0  # in place of a level's index, for one that the training rows did not have


def tidy(text: str) -> str:
    """Without the differences that nobody can see."""
    if not text.isascii() or "\x1b" in text:
        visible = re.sub(r"\x1b\[[0-9;]*m|[\u200b\u200e\u200f\u2060\ufeff\xad]", "", text)
        text = unicodedata.normalize("NFC", visible)
    return " ".join(text.split())


def level_text(text: str) -> str:
    """The same text whichever program wrote it: TRUE and True, 3.0 and 3."""
    text = tidy(text)
    if text.endswith(".0") and text[:-2].removeprefix("-").isdecimal():
        return text[:-2]
    return text.lower() if text.lower() in ("true", "false") else text


def folded(text: str) -> str:
    """Without case or a final full stop."""
    return unicodedata.normalize("NFKC", text).lower().removesuffix(".")


def keeps_case(level: str) -> bool:
    """In short codes such as the genotypes Aa and aa, the case is the meaning."""
    is_code = len(level) <= 2 or re.search("[a-z][A-Z]", level) is not None
    return is_code and folded(level) != "no"


def level_key(level: str) -> str:
    """What the spellings of one level have in common."""
    return unicodedata.normalize("NFKC", level) if keeps_case(level) else folded(level)


def match_levels(levels: Sequence[str], texts: Iterable[str]) -> Floats:
    """Each text's place among the levels, or NaN. The exports follow the same rule.

    A text is the level that it spells exactly, or else the one that it spells but for blanks, case
    and a final full stop. A level that keeps its case allows only for blanks.
    """
    exact = {level: place for place, level in enumerate(levels)}
    strict = {level_key(level): place for level, place in exact.items() if keeps_case(level)}
    loose = {folded(level): place for level, place in exact.items() if not keeps_case(level)}

    def place_of(text: str) -> float:
        if text in exact:
            return exact[text]
        text = unicodedata.normalize("NFKC", level_text(text))
        return strict.get(text, loose.get(folded(text), np.nan))

    return np.fromiter(map(place_of, texts), np.float64)
