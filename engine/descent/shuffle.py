"""Each epoch's order of rows, computed place by place from the seed and the epoch's number.

A Feistel network is a permutation that needs no memory and no set-up, so any step deep in a run can
be replayed at once, and ten million rows need no pause to be shuffled. Its sums
wrap around, so it is only ever run compiled.
"""

import math

import numpy as np

from engine.base.arrays import Ints

_ODD = np.uint64(0x9E3779B97F4A7C15)
_HALF, _LOW_HALF = np.uint64(32), np.uint64(2**32 - 1)


def scramble(value: np.uint64) -> np.uint64:
    value = (value ^ (value >> _HALF)) * _ODD
    return (value ^ (value >> _HALF)) * _ODD


def add_noise(digit: np.uint64, base: np.uint64, source: np.uint64) -> np.uint64:
    digit += ((scramble(source) >> _HALF) * base) >> _HALF
    return digit - base if digit >= base else digit


def permute(key: np.uint64, m: int, places: Ints, first: int, end: int) -> None:
    """In place. A round is done for all places before the next, so none waits for another."""
    # A place is written as two digits, left × width + right, with height × width just over m.
    width = np.uint64(math.ceil(math.sqrt(m)))
    height = (np.uint64(m - 1) + width) // width
    some = range(np.uint64(first), np.uint64(end))
    for k in some:
        left = np.uint64(np.uint32(places[k]) // np.uint32(width))
        places[k] = (left << _HALF) + np.uint64(places[k]) - left * width
    for _ in range(3 if m > 16 else 12):  # tiny digits take longer to mix evenly
        for k in some:
            left, right = np.uint64(places[k]) >> _HALF, np.uint64(places[k]) & _LOW_HALF
            left = add_noise(left, height, key + right)
            places[k] = (left << _HALF) + add_noise(right, width, key - left - _ODD)
        key *= _ODD
    for k in some:
        places[k] = (np.uint64(places[k]) >> _HALF) * width + (np.uint64(places[k]) & _LOW_HALF)


def shuffled_rows(seed: int, epoch: int, m: int, first: int, count: int, out: Ints) -> None:
    """Put into `out` the rows at `count` places of the epoch, from place `first` on."""
    key = scramble(scramble(np.uint64(seed) + _ODD) + np.uint64(epoch))
    for k in range(count):
        out[k] = first + k
    permute(key, m, out, 0, count)
    for k in range(count):
        while out[k] >= m:  # it fell in the spare corner
            permute(key, m, out, k, k + 1)
