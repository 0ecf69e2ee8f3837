"""A column's texts as sorted levels, with different spellings of one level joined."""

import re

import numpy as np
from numpy.dtypes import StringDType

from engine.base.arrays import Floats
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data.levels import level_key, level_text
from engine.reading.missing import is_missing
from engine.reading.notes import listing, quoted
from engine.reading.scans import TextScan
from engine.reading.watching import watch

_SORTING = Phrase("Sorting the texts")
_STEP = 20_000
_MOST_TIDIED = 20_000  # A column with more texts is no category, so nothing hangs on its spelling.


def settle_levels(
    name: str, scan: TextScan, progress: Progress
) -> tuple[Floats, tuple[str, ...], list[Phrase]]:
    codes = scan.values.astype(np.int64)
    counts = np.bincount(codes, minlength=len(scan.texts)).tolist()
    texts = list(scan.texts)
    notes: list[Phrase] = []
    if len(texts) <= _MOST_TIDIED:
        labels = [
            level_text(text) if count else "" for text, count in zip(texts, counts, strict=True)
        ]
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
        usual.setdefault(level_key(label), label)
    joined = {label: usual[level_key(label)] for label in present}
    if changed := sorted(f"{quoted(a)} → {quoted(b)}" for a, b in joined.items() if a != b):
        notes.append(
            Phrase(
                "In “{name}”, other spellings were joined to the usual one: {changes}.",
                name=name,
                changes=listing(changed),
            )
        )
    return [joined.get(label, "") for label in labels]
