"""A million cells have few shapes, such as `$99,999.99`, so each shape is taken apart once."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Floats, Ints
from engine.reading.numerals import CLOCK_UNITS, LONGEST, PLAIN_CHARACTERS, Numeral, number_value

_ZERO = ord("0")
_PLAIN = np.arange(0x10000, dtype=np.uint32)
_PLAIN[list(PLAIN_CHARACTERS)] = list(PLAIN_CHARACTERS.values())
_HASH_WEIGHTS = np.random.default_rng(0).integers(2**64, size=LONGEST, dtype=np.uint64)


class Shape(NamedTuple):
    """Texts that differ only in their digits."""

    members: Ints
    characters: NDArray[np.uint32]  # one row of code points for each member
    pattern: str  # with nines for digits

    def text(self, member: int = 0) -> str:
        return str(self.characters[member].view(f"U{self.characters.shape[1]}")[0])

    def integers(self, places: Sequence[int]) -> Ints:
        """For each member, the number that its digits at `places` make."""
        total = np.zeros(len(self.members), np.int64)
        for place in places:
            total = total * 10 + (self.characters[:, place] - _ZERO)
        return total


def shapes_of(texts: Sequence[str]) -> Iterator[Shape]:
    if not texts:
        return
    longest = max(map(len, texts))
    if longest > LONGEST:
        texts = [text if len(text) <= LONGEST else "a long text" for text in texts]
    width = max(1, min(longest, LONGEST))
    characters = np.array(texts, dtype=f"U{width}").view(np.uint32).reshape(-1, width)
    if characters.max() > 127:
        characters = _PLAIN[np.minimum(characters, 0xFFFD)]
    # A leading zero is part of the shape, since 0,435 cannot be four hundred and thirty-five.
    digit = (characters - _ZERO) < 10
    leading_zero = characters == _ZERO
    leading_zero[:, 1:] &= ~digit[:, :-1]
    shapes = np.where(digit & ~leading_zero, ord("9"), characters)
    hashes = shapes.astype(np.uint64) @ _HASH_WEIGHTS[:width]
    patterns = shapes.view(f"U{width}")
    order = np.argsort(hashes)
    for members in np.split(order, np.flatnonzero(np.diff(hashes[order])) + 1):
        yield Shape(members, characters[members], str(patterns[members[0], 0]))


def number_values(shape: Shape, numeral: Numeral) -> Floats:
    """The correctly rounded value of each member."""
    is_simple = not numeral.exponent and numeral.unit not in CLOCK_UNITS
    if not is_simple or len(numeral.digits) > 15 or len(shape.members) < 8:
        return np.array([number_value(shape.text(i), numeral) for i in range(len(shape.members))])
    # Both sides of the division are exact, so the quotient is correctly rounded.
    values = shape.integers(numeral.digits) / 10.0**numeral.decimals
    return -values if numeral.negative else values
