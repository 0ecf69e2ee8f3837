"""Give each column its type, with the file's other columns as evidence."""

from dataclasses import replace
from typing import TypeVar

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.base.translation import Phrase, tr
from engine.data.read_options import AmbiguousError, ReadOptions
from engine.data.table import Column
from engine.reading.category_columns import settle_levels
from engine.reading.date_columns import DateReadings, numbered_days
from engine.reading.gather import Demands, Gathered, doubts_fast_parser
from engine.reading.grid import Texts
from engine.reading.names import Heading
from engine.reading.notes import listing, quoted
from engine.reading.number_columns import file_marks, is_numeric, settle_numbers, sure_marks
from engine.reading.scans import NumberScan, TextScan

Choice = TypeVar("Choice")

_TYPING = Phrase("Working out the columns' types")


def second_pass(
    gathered: Gathered, headings: list[Heading], options: ReadOptions, met: Demands
) -> Demands | None:
    """What must be read again, because the first rows misled or a type is given; else None."""
    _check_typed_names(headings, options)
    texts, numbers = set(met.texts), set(met.numbers)
    doubted = doubts_fast_parser(gathered.scans, gathered.decimal, options)
    for place, name, _ in headings:
        scan, wanted = gathered.scans[place], options.types.get(name)
        if place in met.texts:
            continue
        if isinstance(scan, TextScan):
            if wanted == "number" or (wanted is None and _turned_numeric(scan)):
                numbers.add(place)
        elif wanted != "number" and (wanted or not is_numeric(scan)):
            texts.add(place)
        elif doubted and scan.has_unseen_marks and sure_marks(scan) != {gathered.decimal}:
            numbers.add(place)
    if (texts, numbers) == (met.texts, met.numbers):
        return None
    return Demands(frozenset(texts), frozenset(numbers), len(gathered.footer))


def _check_typed_names(headings: list[Heading], options: ReadOptions) -> None:
    names = [heading.name for heading in headings]
    for name in options.types.keys() - names:
        raise InputError(
            tr(
                "There is no column “{name}”. The columns are {known}.",
                name=name,
                known=listing([quoted(known) for known in names]),
            )
        )


def _turned_numeric(scan: TextScan) -> bool:
    sample = scan.sample()
    if not sample:
        return False
    numbers = NumberScan()
    numbers.add(Texts.of(sample), range(len(sample)))
    return is_numeric(numbers)


def build_columns(
    gathered: Gathered, headings: list[Heading], options: ReadOptions, progress: Progress
) -> tuple[list[Column], ReadOptions, list[Phrase]]:
    """The columns, the options with decimal mark and date order filled in, and notes."""
    scans = {heading.name: gathered.scans[heading.place] for heading in headings}
    marks = file_marks(scan for scan in scans.values() if isinstance(scan, NumberScan))
    dates = _date_columns(scans, options, progress)
    orders = {order for readings in dates.values() if (order := readings.proven_order)}
    date_order = options.date_order or _only(orders)
    columns: list[Column] = []
    notes = []
    for name, scan in scans.items():
        progress(_TYPING, len(columns) / len(scans))
        if isinstance(scan, NumberScan):
            values, said = settle_numbers(name, scan, options.decimal, marks, options.separator)
            column = Column(name, values)
            if name not in options.types and (days := numbered_days(column)) is not None:
                column = Column(name, days, "date")
                said.append(Phrase("The numbers in “{name}” were read as dates.", name=name))
        elif name in dates:
            try:
                values, said = dates[name].settle(date_order)
                column = Column(name, values, "date")
            except AmbiguousError as question:  # It can wait, since dates start unticked.
                values, levels, _ = settle_levels(name, scan, progress)
                column = Column(name, values, "date", levels, unclear=question.with_traceback(None))
                said = [Phrase("In “{name}”, the day or the month may come first.", name=name)]
        else:
            values, levels, said = settle_levels(name, scan, progress)
            column = Column(name, values, "category", levels)
        if np.isinf(column.range).any():  # Only the fast parser lets infinities through.
            column.values[np.isinf(values)] = np.nan
            column = replace(column)
            said.append(Phrase("In “{name}”, infinite values count as missing.", name=name))
        columns.append(column)
        notes += said
    decimal = options.decimal or _only(marks)
    return columns, replace(options, decimal=decimal, date_order=date_order), notes


def _date_columns(
    scans: dict[str, NumberScan | TextScan], options: ReadOptions, progress: Progress
) -> dict[str, DateReadings]:
    dates = {}
    for name, scan in scans.items():
        wanted = options.types.get(name)
        if isinstance(scan, TextScan) and (wanted == "date" or (not wanted and scan.holds_dates)):
            readings = DateReadings(name, scan, progress)
            if wanted:
                readings.accept_numbers()
            if wanted or readings.has_dates:
                dates[name] = readings
    return dates


def _only(choices: set[Choice]) -> Choice | None:
    return next(iter(choices)) if len(choices) == 1 else None
