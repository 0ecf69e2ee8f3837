"""A column's texts as sorted levels, with different spellings of one level joined."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.dtypes import StringDType

from engine.base.arrays import Floats
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.reading.missing import is_missing
from engine.reading.notes import listing, quoted
from engine.reading.scans import TextScan
from engine.reading.watching import watch

_SORTING = Phrase("Sorting the texts")
_STEP = 20_000
_MOST_TIDIED = 20_000  # A column with more texts is no category, so nothing hangs on its spelling.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b\u200e\u200f\u2060\ufeff\xad]")
_WHOLE_WITH_POINT = re.compile(r"(-?\d+)\.0")


def tidy(text: str) -> str:
    """Without the differences that nobody can see."""
    if not text.isascii() or "\x1b" in text:
        text = unicodedata.normalize("NFC", _INVISIBLE.sub("", text))
    return " ".join(text.split())


def settle_levels(
    name: str, scan: TextScan, progress: Progress
) -> tuple[Floats, tuple[str, ...], list[Phrase]]:
    codes = scan.values.astype(np.int64)
    counts = np.bincount(codes, minlength=len(scan.texts)).tolist()
    texts = list(scan.texts)
    notes: list[Phrase] = []
    if len(texts) <= _MOST_TIDIED:
        labels = [_level(text) if count else "" for text, count in zip(texts, counts, strict=True)]
        spelled = np.array(_join_spellings(name, labels, counts, notes), StringDType())
    else:
        parts = []
        for start in range(0, len(texts), _STEP):
            progress(_SORTING, None)
            part = [_plainly(text) for text in texts[start : start + _STEP]]
            parts.append(np.array(part, StringDType()))
        spelled = np.concatenate(parts)
        spelled[np.equal(counts, 0)] = ""
    levels, places = watch(lambda: _sort(spelled), _SORTING, progress)
    listed: list[str] = []
    for start in range(0, len(levels), _STEP):
        progress(_SORTING, None)
        listed += levels[start : start + _STEP].tolist()
    return places[codes], tuple(listed), notes


def match_levels(levels: Sequence[str], texts: Iterable[str]) -> Floats:
    """Each text's place among the levels, in any spelling that `settle_levels` joins; else NaN."""
    places = {_spelling_key(level): place for place, level in enumerate(levels)}
    exact = {level: place for place, level in enumerate(levels)}
    found = (exact.get(text, places.get(_spelling_key(_level(text)), np.nan)) for text in texts)
    return np.fromiter(found, np.float64)


def _sort(labels: np.ndarray) -> tuple[np.ndarray, Floats]:
    """The levels, and each label's place among them. NumPy sorts these without the GIL."""
    order = np.argsort(labels, kind="stable")
    ordered = labels[order]
    is_new = np.concatenate([ordered[:1] != "", ordered[1:] != ordered[:-1]])
    places = np.empty(len(labels))
    places[order] = np.cumsum(is_new) - 1
    places[places < 0] = np.nan
    return ordered[is_new], places


def _plainly(text: str) -> str:
    text = text.strip()
    return "" if (len(text) < 8 or text[0] == "#") and is_missing(text) else text


def _level(text: str) -> str:
    """The same text whichever program wrote it: TRUE and True, 3.0 and 3."""
    text = tidy(text)
    if whole := _WHOLE_WITH_POINT.fullmatch(text):
        return whole[1]
    return text.lower() if text.lower() in ("true", "false") else text


def _join_spellings(
    name: str, labels: list[str], counts: list[int], notes: list[Phrase]
) -> list[str]:
    present = {label for label in labels if not is_missing(label)}
    if len(present) > 1 and all(re.fullmatch("[A-Z]{2}", label) for label in present):
        present.add("NA")  # Among such codes it is North America or Namibia.
    totals = dict.fromkeys(present, 0)
    for label, count in zip(labels, counts, strict=True):
        if label in present:
            totals[label] += count
    usual: dict[str, str] = {}
    for label in sorted(present, key=lambda label: (-totals[label], len(label.encode()), label)):
        usual.setdefault(_spelling_key(label), label)
    joined = {label: usual[_spelling_key(label)] for label in present}
    if changed := sorted(f"{quoted(a)} → {quoted(b)}" for a, b in joined.items() if a != b):
        notes.append(
            Phrase(
                "In “{name}”, other spellings were joined to the usual one: {changes}.",
                name=name,
                changes=listing(changed),
            )
        )
    return [joined.get(label, "") for label in labels]


def _spelling_key(label: str) -> str:
    """In short codes such as the genotypes Aa and aa, the case is the meaning."""
    label = unicodedata.normalize("NFKC", label)
    folded = label.casefold().removesuffix(".")
    is_code = len(label) <= 2 or re.search("[a-z][A-Z]", label)
    return label if is_code and folded != "no" else folded
