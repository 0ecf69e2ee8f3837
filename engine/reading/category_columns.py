"""A column's texts as sorted levels, with different spellings of one level joined."""

import re
from collections import Counter
from itertools import chain

import numpy as np

from engine.base.arrays import Floats
from engine.base.progress import Progress, chunks
from engine.base.translation import Phrase
from engine.data.levels import level_key, level_text
from engine.data.table import Column
from engine.reading.cells import TYPING, Cells
from engine.reading.missing import MISSING_MARKERS, is_missing
from engine.reading.notes import listing, quoted
from engine.reading.watching import watch

_MOST_TIDIED = 20_000  # A column with more texts is no category, so nothing hangs on its spelling.


def settle_levels(name: str, cells: Cells, progress: Progress) -> tuple[Column, list[Phrase]]:
    cells, usual = cells.as_text(), {}
    labels = np.where(cells.counts > 0, cells.texts, "")
    if len(set(labels[: 3 * _MOST_TIDIED].tolist())) <= _MOST_TIDIED:
        tidied = list(map(level_text, labels.tolist()))
        usual = _usual_spellings(tidied, cells.counts.tolist())
        labels[:] = [usual.get(label, "") for label in tidied]
    else:
        for some in chunks(len(labels), _MOST_TIDIED, TYPING, progress):
            texts = labels[some].tolist()
            labels[some][[text.lower() in MISSING_MARKERS for text in texts]] = ""
    levels, places = watch(lambda: _sort(labels), TYPING, progress)
    runs = (levels[some].tolist() for some in chunks(len(levels), 50_000, TYPING, progress))
    column = Column(name, cells.fill_in(places), "category", tuple(chain.from_iterable(runs)))
    changes = listing(sorted(f"{quoted(a)} → {quoted(b)}" for a, b in usual.items() if a != b))
    note = Phrase(
        "In “{name}”, other spellings were joined to the usual one: {changes}.",
        name=name,
        changes=changes,
    )
    return column, [note] if changes else []


def _sort(labels: np.ndarray) -> tuple[np.ndarray, Floats]:
    """The levels, and each label's place among them. NumPy sorts these without the GIL."""
    order = np.argsort(labels, kind="stable")
    ordered = labels[order]
    is_new = np.concatenate([ordered[:1] != "", ordered[1:] != ordered[:-1]])
    places = np.empty(len(labels))
    places[order] = np.where(ordered == "", np.nan, np.cumsum(is_new) - 1)
    return ordered[is_new], places


def _usual_spellings(labels: list[str], counts: list[int]) -> dict[str, str]:
    """For each label that is not missing, the commonest spelling of its level."""
    present = {label for label in set(labels) if not is_missing(label)}
    if len(present) > 1 and all(re.fullmatch("[A-Z]{2}", label) for label in present):
        present.add("NA")  # Among such codes it is North America or Namibia.
    totals: Counter[str] = Counter()
    for label, count in zip(labels, counts, strict=True):
        totals[label] += count
    usual: dict[str, str] = {}
    for label in sorted(present, key=lambda label: (-totals[label], len(label.encode()), label)):
        usual.setdefault(level_key(label), label)
    return {label: usual[level_key(label)] for label in present}
