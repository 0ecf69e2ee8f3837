"""Converts between the working dataclasses and those that a file format stores them as."""

from dataclasses import fields
from typing import Any


class StoredForms:
    """Each working class has a stored class with the same fields."""

    def __init__(self, stored_as: dict[type, type]) -> None:
        self.stored_as = stored_as
        self._working = {stored: working for working, stored in stored_as.items()}

    def to_stored(self, value: Any) -> Any:
        return self._convert(value, self.stored_as)

    def to_working(self, value: Any) -> Any:
        return self._convert(value, self._working)

    def _convert(self, value: Any, counterparts: dict[type, type]) -> Any:
        if isinstance(value, tuple):
            if counterparts.keys().isdisjoint(map(type, value)):  # such as a million numbers
                return value
            return tuple(self._convert(item, counterparts) for item in value)
        if (counterpart := counterparts.get(type(value))) is None:
            return value
        names = [each.name for each in fields(self.stored_as.get(type(value), type(value)))]
        parts = {name: self._convert(getattr(value, name), counterparts) for name in names}
        return counterpart(**parts)
