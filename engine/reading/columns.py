"""Give each column its type and values, with the file's other columns as evidence."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from engine.base.errors import InputError
from engine.base.numbers import typed
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data.read_options import AmbiguousError, ColumnType, ReadOptions
from engine.data.table import Column
from engine.reading.category_columns import settle_levels
from engine.reading.cells import TYPING, Cells
from engine.reading.date_columns import DateColumn, numbered_days
from engine.reading.dates import spell_date
from engine.reading.evidence import Training, unanimous
from engine.reading.missing import is_missing_value
from engine.reading.missing_codes import detect_codes
from engine.reading.number_columns import NumberColumn
from engine.reading.numerals import plain, spell_number
from engine.reading.typed import parse_number


def build_columns(
    cells: dict[str, Cells], options: ReadOptions, wanted: dict[str, Training], progress: Progress
) -> tuple[list[Column], ReadOptions, list[Phrase]]:
    """The `wanted` columns, the options with what was detected filled in, and notes."""
    notes: list[Phrase] = []
    parsed: dict[str, NumberColumn | DateColumn | Cells] = {}
    for name, written in cells.items():
        progress(TYPING, len(parsed) / len(cells))
        written = _without_code_words(_fill_dittos(name, written, notes), options)
        parsed[name] = _parse(written, options.types.get(name), progress)
    mark = unanimous(each.proofs for each in parsed.values() if isinstance(each, NumberColumn))
    order = unanimous(each.proofs for each in parsed.values() if isinstance(each, DateColumn))
    columns: dict[Column, Training] = {}
    for name, training in wanted.items():
        progress(TYPING, len(columns) / len(wanted))
        if isinstance(each := parsed.pop(name), NumberColumn):
            column, said = each.settle(name, options, mark, training)
        elif isinstance(each, Cells):
            column, said = settle_levels(name, each, progress)
        else:
            try:
                column, said = each.settle(name, options, order, training)
            except AmbiguousError as question:  # It can wait until the dates are used.
                column = settle_levels(name, each.cells, progress)[0]
                column = replace(column, kind="date", unclear=question.with_traceback(None))
                said = [Phrase("In “{name}”, the day or the month may come first.", name=name)]
        columns[column] = training
        notes += said
    numbers = {column: each for column, each in columns.items() if column.kind == "number"}
    detected = detect_codes(numbers, progress) if options.missing_codes is None else {}
    finished = []
    for column, training in columns.items():
        name, codes = column.name, options.missing_codes
        found = tuple(map(typed, detected.get(name, ())))
        codes = training.notation.missing_codes + found if codes is None else codes
        column = _without_codes(column, codes, cells[name], notes)
        if column.kind == "number" and name not in options.types:
            column = _with_numbered_days(column, notes)
        finished.append(column)
    every_code = tuple(map(typed, sorted(set().union(*detected.values()))))
    read_as = replace(
        options, decimal=options.decimal or mark, date_order=options.date_order or order
    )
    return finished, replace(read_as, missing_codes=every_code or options.missing_codes), notes


def _parse(
    cells: Cells, wanted: ColumnType | None, progress: Progress
) -> NumberColumn | DateColumn | Cells:
    """The cells themselves if they are a category."""
    sample = []
    if wanted is None and cells.number_count < len(cells.codes):
        spread = cells.texts[cells.codes[:: 1 + len(cells.codes) // 100]].tolist()
        sample = [plain(text) for text in spread if not is_missing_value(text)]
        sample = sample or [plain(text) for text in cells.texts[:200] if not is_missing_value(text)]
    if wanted == "date" or sum(map(bool, map(spell_date, sample))) > len(sample) / 2:
        dates = DateColumn(cells, wanted == "date", progress)
        return dates if wanted or dates.has_dates else cells
    is_wordy = sum(map(bool, map(spell_number, sample))) < len(sample) / 5
    if wanted == "category" or is_wordy:
        return cells
    numbers = NumberColumn(cells, progress)
    return numbers if wanted or numbers.is_numeric else cells


def _fill_dittos(name: str, cells: Cells, notes: list[Phrase]) -> Cells:
    if not (cells.texts == '"').any():
        return cells
    notes.append(Phrase("In “{name}”, a ditto mark was read as the cell above.", name=name))
    cells = cells.as_text()
    own_rows = np.where((cells.texts == '"')[cells.codes], 0, np.arange(len(cells.codes)))
    return replace(cells, codes=cells.codes[np.maximum.accumulate(own_rows)])


def _without_code_words(cells: Cells, options: ReadOptions) -> Cells:
    """A given code such as “refused” would mislead about the column's type."""
    for code in options.missing_codes or ():
        stays = (cells.texts != code)[cells.codes]
        cells = replace(cells, text_rows=cells.text_rows[stays], codes=cells.codes[stays])
    return cells


def _without_codes(
    column: Column, codes: tuple[str, ...], cells: Cells, notes: list[Phrase]
) -> Column:
    for code in codes if column.kind == "number" else ():
        with suppress(InputError):  # The code may be a word.
            if len(rows := np.flatnonzero(column.values == parse_number(code))):
                column.values[rows] = np.nan
                note = Phrase(
                    "In “{name}”, {code} was taken as a code for a missing value: line {lines}. "
                    "To keep it, set the missing code to “none”.",
                    name=column.name,
                    code=code,
                    lines=cells.examples(rows)["lines"],
                )
                notes.append(note)
    notation = replace(column.notation, missing_codes=codes)
    return replace(column, notation=notation) if codes else column


def _with_numbered_days(column: Column, notes: list[Phrase]) -> Column:
    if (days := numbered_days(column)) is None:
        return column
    notes.append(Phrase("The numbers in “{name}” were read as dates.", name=column.name))
    return replace(column, values=days, kind="date")
