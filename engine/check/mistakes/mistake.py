"""One entry of the catalogue."""

from dataclasses import dataclass
from typing import Any

from engine.base.translation import Phrase
from engine.check.kinds import Code, Kind


@dataclass(frozen=True, eq=False)
class Mistake:
    key: str
    kind: Kind
    words: Phrase
    wrong: Code
    changes: dict[str, Any]  # to the fields of a Program
    right: Code | None = None  # where its kind's does not suit it


def mistake(
    key: str,
    kind: Kind,
    words: Phrase,
    numpy: str,
    matlab: str,
    right: Code | None = None,
    **changes: Any,
) -> Mistake:
    return Mistake(key, kind, words, Code(numpy, matlab), changes, right)
