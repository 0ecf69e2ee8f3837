"""A table as it was understood: named, typed columns of equal length."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import InputError
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, DateOrder, DecimalMark, ReadOptions

Kind = Literal["number", "category", "date"]


@dataclass(frozen=True)
class Notation:
    """How a column's cells were written. A model reads new cells in the same way."""

    unit: str | None = None  # such as kg, $ or %; "" for bare numbers, None where it is not known
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None
    missing_codes: tuple[str, ...] = ()  # such as "-999"


@dataclass(frozen=True, eq=False)
class Column:
    """`values` holds numbers, days since 1970-01-01, or indices into `levels`; NaN is missing."""

    name: str
    values: Floats
    kind: Kind = "number"
    levels: tuple[str, ...] = ()  # sorted
    unticked_because: Phrase | None = None  # why it is neither a feature nor the target by default
    # Dates that read two ways are kept as written, in `levels`. Using them raises this.
    unclear: AmbiguousError | None = None
    notation: Notation = field(default_factory=Notation)

    @cached_property
    def missing(self) -> int:
        return int(np.count_nonzero(np.isnan(self.values)))

    @cached_property
    def range(self) -> tuple[float, float]:
        """The least and greatest value present; NaN for an empty column."""
        low = np.fmin.reduce(self.values, initial=np.nan)
        return float(low), float(np.fmax.reduce(self.values, initial=np.nan))

    def show(self, value: float) -> str:
        """One of this column's values as people read it."""
        if np.isnan(value):
            return ""
        if self.kind == "category" or self.unclear:
            return self.levels[int(value)]
        if self.kind == "date":
            moment = np.datetime64(round(value * 86400), "s")
            return str(moment).replace("T", " ").removesuffix(" 00:00:00")
        return f"{value:.15g}"


@dataclass(frozen=True, eq=False)
class Table:
    name: str
    columns: tuple[Column, ...]
    read_as: ReadOptions = field(default_factory=ReadOptions)  # with what was detected filled in
    sheets: tuple[str, ...] = ()  # a workbook's sheets
    notes: tuple[Phrase, ...] = ()  # what the reader skipped or took as missing, by line

    @property
    def rows(self) -> int:
        return len(self.columns[0].values)

    @property
    def has_header(self) -> bool:
        return self.read_as.header_row != 0

    @cached_property
    def by_name(self) -> dict[str, Column]:
        return {column.name: column for column in self.columns}

    def column(self, name: str) -> Column:
        if name not in self.by_name:
            name = " ".join(name.split())  # as the reader tidies a header
        if name not in self.by_name:
            known = ", ".join(f"“{known}”" for known in list(self.by_name)[:30])
            raise InputError(
                tr("There is no column “{name}”. The columns are {known}.", name=name, known=known)
            )
        return self.by_name[name]
