"""The one rule for cells that read two ways, such as 1,234 and 01/02/2024."""

import math
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple, TypeVar

from engine.data.table import Notation

Choice = TypeVar("Choice")


class Training(NamedTuple):
    """What a model remembers of the column that is being read for it."""

    notation: Notation = Notation()
    low: float = math.nan
    high: float = math.nan


def decide(
    given: Choice | None,
    proofs: Counter[Choice],
    unclear: int,
    in_file: Choice | None,
    remembered: Choice | None,
) -> Choice | None:
    """The option that was given, else the column's own proofs, else the file's or the model's way.

    None means that the user must say: there is no evidence, or the file contradicts the model,
    and the column's proofs do not outnumber its `unclear` cells.
    """
    if given:
        return given
    own = commonest(proofs)
    if own and proofs[own] > unclear:
        return own
    found = own or in_file
    if found and remembered and found != remembered:
        return None
    return found or remembered


def commonest(proofs: Counter[Choice]) -> Choice | None:
    """None if there is a tie."""
    leaders = [choice for choice, count in (+proofs).items() if count == max(proofs.values())]
    return leaders[0] if len(leaders) == 1 else None


def unanimous(columns: Iterable[Counter[Choice]]) -> Choice | None:
    """The choice that all the columns with proofs agree on."""
    choices = set(map(commonest, columns)) - {None}
    return choices.pop() if len(choices) == 1 else None
