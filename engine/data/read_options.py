"""How to read a file. None means: work it out from the file."""

import io
import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, get_args

from engine.base.errors import InputError
from engine.base.translation import tr

ColumnType = Literal["number", "category", "date"]
DecimalMark = Literal[".", ","]
DateOrder = Literal["dmy", "mdy"]

NO_CODES = "none"  # as a missing code, it keeps every number

_SEPARATOR_NAMES = {"tab": "\t", "\\t": "\t", "space": " ", "comma": ",", "semicolon": ";"}
_RANGE = re.compile(r"([A-Z]{1,3})([1-9]\d{0,8})?:([A-Z]{1,3})([1-9]\d{0,8})?")


@dataclass(frozen=True)
class Pasted:
    """Cells pasted from a spreadsheet."""

    name: str
    text: str


class Area(NamedTuple):
    """The part of a sheet or file that is read."""

    lines: range = range(1, 2**31)  # from 1, as people count them
    columns: slice = slice(None)


@dataclass(frozen=True)
class ReadOptions:
    sheet: str | None = None
    cell_range: str | None = None  # as A1:N419
    encoding: str | None = None
    separator: str | None = None  # one character; " " is any run of blanks
    header_row: int | None = None  # the line or sheet row, from 1; 0 says there is no header
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None
    types: dict[str, ColumnType] = field(default_factory=dict)
    missing_codes: tuple[str, ...] | None = None  # such as "-999"; with (), every number is kept

    def __post_init__(self) -> None:
        if self.separator is not None:
            object.__setattr__(self, "separator", _separator_character(self.separator))
        if self.encoding is not None:
            _check_encoding(self.encoding)
        if self.cell_range is not None:
            _parse_range(self.cell_range)
        if self.header_row is not None and self.header_row < 0:
            raise InputError(tr("The header row is counted from 1, and 0 means there is none."))
        if self.decimal not in (None, *get_args(DecimalMark)):
            raise InputError(tr("The decimal mark must be a point or a comma."))
        if self.date_order not in (None, *get_args(DateOrder)):
            raise InputError(tr("The date order must be dmy or mdy."))
        if not set(self.types.values()) <= set(get_args(ColumnType)):
            raise InputError(tr("A column's type must be number, category or date."))

    @property
    def area(self) -> Area:
        return Area() if self.cell_range is None else _parse_range(self.cell_range)


class AmbiguousError(InputError):
    """The file reads two ways. The window offers `choices`; the commands name the option."""

    def __init__(self, message: str, option: str, choices: dict[str, str]) -> None:
        super().__init__(message)
        self.option = option  # a field of ReadOptions
        self.choices = choices  # its value: what that would mean, in words


def missing_codes_of(words: Iterable[str]) -> tuple[str, ...]:
    """The codes that a person gave, for `ReadOptions.missing_codes`."""
    return tuple(code for word in words if (code := word.strip()) not in ("", NO_CODES))


def column_index(letters: str) -> int:
    """A is 0, Z is 25 and AA is 26."""
    return sum(26**i * (ord(letter) - 64) for i, letter in enumerate(reversed(letters))) - 1


def _separator_character(given: str) -> str:
    character = _SEPARATOR_NAMES.get(given.lower(), given)
    if len(character) != 1 or character in '"\r\n\0':
        raise InputError(
            tr("“{given}” is no separator. Give one character, “tab” or “space”.", given=given)
        )
    return character


def _check_encoding(name: str) -> None:
    try:
        io.TextIOWrapper(io.BytesIO(), encoding=name or "?")
    except (LookupError, ValueError):
        raise InputError(
            tr("There is no encoding “{name}”. Usual ones are utf-8, cp1252 and gbk.", name=name)
        ) from None


def _parse_range(text: str) -> Area:
    if found := _RANGE.fullmatch(re.sub(r"[$\s]", "", text.upper())):
        left, right = column_index(found[1]), column_index(found[3])
        lines = range(int(found[2] or 1), int(found[4]) + 1 if found[4] else Area().lines.stop)
        if left <= right and lines:
            return Area(lines, slice(left, right + 1))
    raise InputError(
        tr(
            "“{text}” is no cell range. Give the top left and bottom right cells, as in A1:N419.",
            text=text,
        )
    )
