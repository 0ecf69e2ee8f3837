"""Tells a header of numbers, such as years or wavelengths, from a first row of data."""

import numpy as np

from engine.reading.looks import look
from engine.reading.numerals import read_number


def has_numeric_names(top: list[str], below: list[list[str]], valued: frozenset[int]) -> bool:
    """Names in order must be unlike the rows below in two ways, and others in three."""
    places = [place for place in sorted(valued) if np.isfinite(read_number(top[place]))]
    names = np.array([read_number(top[place]) for place in places]).clip(-1e9, 1e9)
    if not below or not places or len(set(names)) < len(names):
        return False
    values = np.array([[read_number(row[place]) for place in places] for row in below]).clip(
        -1e9, 1e9
    )
    step, present = names[-1] - names[-2:][0], np.count_nonzero(~np.isnan(values), axis=0)
    in_step = np.isclose(np.diff([names, *values]), step).all(axis=1)
    is_series = len(names) > 2 and in_step[0] and in_step[1:].mean() <= 0.25
    are_whole = all(top[place].strip().lstrip("-").isdecimal() for place in places)
    years = ((values >= 1700) & (values <= 2100)).sum(axis=0)
    are_years = are_whole and 1700 <= min(names) <= max(names) <= 2100 and all(years < present / 2)
    low, high = np.fmin.reduce(values), np.fmax.reduce(values)
    gaps, spans = np.fmax(low - names, names - high), np.where(high > low, high - low, np.inf)
    distance = min(gaps / spans) if min(present) > 3 else 0  # from the values, in spans of them
    clues = [
        is_series,
        is_series and len(names) > 4,
        are_years,
        are_years and (len(names) > 3 or (in_step[0] and abs(step) in (1, 5, 10))),
        are_whole and all((values % 1 > 0).sum(axis=0) > present / 2),
        distance > 1,
        distance > 5 and 0 < max(names) <= 4 * min(names),
        not top[0].strip() or (0 in valued and look(top[0]) == "word"),  # a label in the corner
        # pandas calls columns 0 and 1, but a curve may well start at (0, 1).
        list(names) == [0, 1] and {1, -1} <= set(np.sign(np.diff(values[:, 0]))),
    ]
    if len(names) == 1:
        return bool(are_years and distance > 1 and len(top) > 1)
    return sum(map(bool, clues)) >= (2 if len(set(np.sign(np.diff(names)))) == 1 else 3)
