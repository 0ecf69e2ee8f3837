"""Tells a header of numbers, such as years or wavelengths, from a first row of data."""

import re
from itertools import pairwise

from engine.reading.looks import look
from engine.reading.numerals import number_value, plain, spell_number
from engine.reading.rows import Row


def has_numeric_names(top: Row, below: list[Row], valued: frozenset[int]) -> bool:
    """The names must run in order, and be unlike the rows below in at least two ways."""
    places = [i for i in sorted(valued) if i < len(top.cells) and _number(top.cells[i]) is not None]
    names = _numbers([top.cells[i] for i in places])
    columns = [_numbers([row.cells[i] for row in below]) for i in places]
    steps = _steps(names)
    if len(names) < 2 or min(steps) * max(steps) <= 0 or not all(columns):
        return False
    rows_in_step = [_steps(_numbers([row.cells[i] for i in places])) == steps for row in below]
    is_series = len(names) > 2 and len(steps) == 1 and sum(rows_in_step) <= len(below) / 4
    are_whole = all(re.fullmatch(r"\s*-?\d+\s*", top.cells[i]) for i in places)
    distance = min(map(_distance, names, columns))
    are_years = are_whole and _year_share(names) == 1 and max(map(_year_share, columns)) < 0.5
    clues = [
        is_series,
        is_series and len(names) > 4,
        are_years,
        are_years and steps in ({1}, {-1}, {5}, {10}),
        are_whole and min(map(_fraction_share, columns)) > 0.5,
        distance > 1,
        distance > 5 and 0 < max(names) <= 4 * min(names),
        _has_label(top, valued),
        # pandas calls columns 0 and 1, but a curve may well start at (0, 1).
        names == [0, 1] and len({a < b for a, b in pairwise(columns[0]) if a != b}) > 1,
    ]
    return sum(clues) >= 2


def _number(cell: str) -> float | None:
    text = plain(cell).strip()
    numeral = spell_number(text)
    return number_value(text, numeral) if numeral else None


def _numbers(cells: list[str]) -> list[float]:
    return [number for cell in cells if (number := _number(cell)) is not None]


def _steps(numbers: list[float]) -> set[float]:
    return {round(b - a, 6) for a, b in pairwise(numbers)}


def _distance(name: float, column: list[float]) -> float:
    """How far the name lies from its column's values, in spans of them."""
    low, high = min(column), max(column)
    return max(low - name, name - high) / (high - low) if high > low and len(column) > 3 else 0


def _year_share(numbers: list[float]) -> float:
    return sum(1700 <= number <= 2100 and number.is_integer() for number in numbers) / len(numbers)


def _fraction_share(numbers: list[float]) -> float:
    return sum(not number.is_integer() for number in numbers) / len(numbers)


def _has_label(top: Row, valued: frozenset[int]) -> bool:
    """Whether the row starts with an empty corner, or with a word above values."""
    return not top.cells[0].strip() or (0 in valued and look(top.cells[0]) == "word")
