"""Each epoch's order of rows, computed place by place from the seed and the epoch's number.

A Feistel network is a permutation that needs no memory and no set-up, so any step deep in a run can
be replayed at once, and ten million rows need no pause to be shuffled.
"""

import math

import numpy as np
from numba import njit

from engine.arrays import Ints

_ODD = np.uint64(0x9E3779B97F4A7C15)
_HALF = np.uint64(32)


@njit(inline="always")
def _scramble(value: np.uint64) -> np.uint64:
    value = (value ^ (value >> _HALF)) * _ODD
    return (value ^ (value >> _HALF)) * _ODD


@njit(inline="always")
def _add_noise(digit: np.uint64, base: np.uint64, source: np.uint64) -> np.uint64:
    digit += ((_scramble(source) >> _HALF) * base) >> _HALF
    return digit - base if digit >= base else digit


@njit(nogil=True, cache=True, error_model="numpy")
def shuffled_rows(seed: int, epoch: int, m: int, first: int, count: int, out: Ints) -> None:
    """Put into `out` the rows at `count` places of the epoch, from place `first` on."""
    key = _scramble(_scramble(np.uint64(seed) + _ODD) + np.uint64(epoch))
    # A place is written as two digits, left × width + right, with height × width just over m.
    width = np.uint64(math.ceil(math.sqrt(m)))
    height = (np.uint64(m - 1) + width) // width
    rounds = 3 if m > 16 else 12  # each mixes both digits; tiny digits take longer to mix evenly
    for k in range(count):
        row = np.uint64(first + k)
        while True:
            left = np.uint64(np.uint32(row) // np.uint32(width))
            right = row - left * width
            round_key = key
            for _ in range(rounds):
                left = _add_noise(left, height, round_key + right)
                right = _add_noise(right, width, round_key - left - _ODD)
                round_key *= _ODD
            row = left * width + right
            if row < np.uint64(m):  # else it fell in the spare corner: permute again
                break
        out[k] = row
