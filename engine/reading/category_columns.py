"""A column's texts as sorted levels, with different spellings of one level joined."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np

from engine.base.arrays import Floats, Ints
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data.levels import level_key, level_text
from engine.reading.cells import TYPING, Cells
from engine.reading.missing import is_missing
from engine.reading.notes import listing, quoted
from engine.reading.watching import watch

_MOST_TIDIED = 20_000  # A column with more texts is no category, so nothing hangs on its spelling.


def settle_levels(
    name: str, cells: Cells, progress: Progress
) -> tuple[Floats, tuple[str, ...], list[Phrase]]:
    cells = cells.as_text()
    if len(cells.texts) > _MOST_TIDIED:
        texts, ranks = watch(lambda: _sort(cells.texts), TYPING, progress)
        cells = replace(cells, texts=texts, codes=ranks[cells.codes])
    if len(cells.texts) > _MOST_TIDIED:
        return *_as_written(cells, progress), []
    labels = [level_text(text) for text in cells.texts.tolist()]
    usual = _usual_spellings(labels, cells.counts.tolist())
    levels = sorted(set(usual.values()))
    places = {level: place for place, level in enumerate(levels)}
    values = np.array([places[usual[label]] if label in usual else np.nan for label in labels])
    notes = []
    if changed := sorted(f"{quoted(a)} → {quoted(b)}" for a, b in usual.items() if a != b):
        notes.append(
            Phrase(
                "In “{name}”, other spellings were joined to the usual one: {changes}.",
                name=name,
                changes=listing(changed),
            )
        )
    return cells.fill_in(values), tuple(levels), notes


def _sort(texts: np.ndarray) -> tuple[np.ndarray, Ints]:
    """The distinct texts, and each text's place among them. NumPy sorts these without the GIL."""
    order = np.argsort(texts, kind="stable")
    ordered = texts[order]
    is_new = np.append(True, ordered[1:] != ordered[:-1])
    places = np.empty(len(texts), np.int64)
    places[order] = np.cumsum(is_new) - 1
    return ordered[is_new], places


def _as_written(cells: Cells, progress: Progress) -> tuple[Floats, tuple[str, ...]]:
    levels, is_level = [], []
    for texts in cells.texts_in_steps(progress):
        are_present = [(len(text) > 7 and text[0] != "#") or not is_missing(text) for text in texts]
        levels += [text for text, is_present in zip(texts, are_present, strict=True) if is_present]
        is_level += are_present
    return cells.fill_in(np.where(is_level, np.cumsum(is_level) - 1, np.nan)), tuple(levels)


def _usual_spellings(labels: list[str], counts: list[int]) -> dict[str, str]:
    """For each label that is not missing, the commonest spelling of its level."""
    present = {label for label in labels if not is_missing(label)}
    if len(present) > 1 and all(re.fullmatch("[A-Z]{2}", label) for label in present):
        present.add("NA")  # Among such codes it is North America or Namibia.
    totals: Counter[str] = Counter()
    for label, count in zip(labels, counts, strict=True):
        if label in present:
            totals[label] += count
    usual: dict[str, str] = {}
    for label in sorted(totals, key=lambda label: (-totals[label], len(label.encode()), label)):
        usual.setdefault(level_key(label), label)
    return {label: usual[level_key(label)] for label in totals}
