"""How to read a file. None means: work it out from the file."""

from dataclasses import dataclass, field
from typing import Literal

from engine.errors import InputError

ColumnType = Literal["number", "category", "date"]


@dataclass(frozen=True)
class ReadOptions:
    sheet: str | None = None
    cell_range: str | None = None  # as A1:N419
    encoding: str | None = None
    separator: str | None = None  # one character; " " is any run of blanks
    header_row: int | None = None  # the line or sheet row, from 1; 0 says there is no header
    decimal: Literal[".", ","] | None = None
    date_order: Literal["dmy", "mdy"] | None = None
    types: dict[str, ColumnType] = field(default_factory=dict)


class AmbiguousError(InputError):
    """The file reads two ways. The window offers `choices`; the commands name the option."""

    def __init__(self, message: str, option: str, choices: dict[str, str]) -> None:
        super().__init__(message)
        self.option = option  # a field of ReadOptions
        self.choices = choices  # its value: what that would mean, in words
