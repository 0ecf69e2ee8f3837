"""A column's texts as sorted levels, with different spellings of one level joined."""

import heapq
import re
import unicodedata
from collections.abc import Iterable, Iterator
from typing import TypeVar

import numpy as np

from engine.arrays import Floats
from engine.progress import Progress
from engine.reading.missing import is_missing
from engine.reading.notes import listing, quoted
from engine.reading.scans import TextScan
from engine.text import Phrase

Item = TypeVar("Item")

_STEP = 20_000
_MOST_TIDIED = 20_000  # A column with more texts is no category, so nothing hangs on its spelling.
_INVISIBLE = re.compile(r"\x1b\[[0-9;]*m|[\u200b\u200e\u200f\u2060\ufeff\xad]")
_WHOLE_WITH_POINT = re.compile(r"(-?\d+)\.0")
_BOOLEANS = {"true": "true", "false": "false"}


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
    counted = zip(scan.texts, counts, strict=True)
    notes: list[Phrase] = []
    if len(counts) <= _MOST_TIDIED:
        labels = _join_spellings(name, [_level(t) if n else "" for t, n in counted], counts, notes)
    else:
        labels = [
            ""
            if not count or ((len(text) < 7 or text[0] == "#") and is_missing(text))
            else text.strip()
            for text, count in _watched(counted, progress)
        ]
    # Sorting in steps keeps the window alive, as one call on a million texts would not.
    runs = []
    for start in range(0, len(labels), _STEP):
        progress(Phrase("Sorting the texts"), None)
        runs.append(
            sorted(zip(labels[start : start + _STEP], range(start, len(labels)), strict=False))
        )
    levels, places = [""], [np.nan] * len(labels)
    for label, index in _watched(heapq.merge(*runs), progress):
        if label:
            if label != levels[-1]:
                levels.append(label)
            places[index] = len(levels) - 2
    return np.array(places, np.float64)[codes], tuple(levels[1:]), notes


def _watched(items: Iterable[Item], progress: Progress) -> Iterator[Item]:
    for index, item in enumerate(items):
        if index % _STEP == 0:
            progress(Phrase("Sorting the texts"), None)
        yield item


def _level(text: str) -> str:
    """The same text whichever program wrote it: TRUE and True, 3.0 and 3."""
    text = tidy(text)
    whole = _WHOLE_WITH_POINT.fullmatch(text)
    return whole[1] if whole else _BOOLEANS.get(text.lower(), text)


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
