"""Give each column its type and values, with the file's other columns as evidence."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from engine.base.numbers import typed
from engine.base.progress import Progress
from engine.base.translation import Phrase
from engine.data.read_options import AmbiguousError, ColumnType, ReadOptions
from engine.data.table import Column
from engine.reading.category_columns import settle_levels
from engine.reading.cells import TYPING, Cells
from engine.reading.date_columns import DateColumn, numbered_days
from engine.reading.dates import spell_date
from engine.reading.evidence import Training, commonest, unanimous
from engine.reading.missing_codes import code_values, detect_codes
from engine.reading.notes import listing
from engine.reading.number_columns import NumberColumn
from engine.reading.numerals import plain, spell_number
from engine.reading.splitting import DITTO


def build_columns(
    cells: dict[str, Cells],
    options: ReadOptions,
    progress: Progress,
    trained: Mapping[str, Training] | None = None,
) -> tuple[list[Column], ReadOptions, list[Phrase]]:
    """The columns, the options with what was detected filled in, and notes.

    For a model, only the columns in `trained` are built. The others serve as evidence.
    """
    notes: list[Phrase] = []
    training = dict.fromkeys(cells, Training()) if trained is None else trained
    parsed: dict[str, NumberColumn | DateColumn | Cells] = {}
    for name, written in cells.items():
        progress(TYPING, len(parsed) / len(cells) / 2)
        codes = _known_codes(options, training.get(name, Training()))
        written = without_codes(fill_dittos(name, written, notes), codes)
        parsed[name] = _parse(name, written, options.types.get(name), notes, progress)
    numbers = [each for each in parsed.values() if isinstance(each, NumberColumn)]
    dates = [each for each in parsed.values() if isinstance(each, DateColumn)]
    mark = unanimous({commonest(each.proofs) for each in numbers})
    order = unanimous({commonest(each.proofs) for each in dates})
    columns: list[Column] = []
    for name, known in training.items():
        progress(TYPING, (1 + len(columns) / len(cells)) / 2)
        each = parsed.pop(name)
        if isinstance(each, NumberColumn):
            values, notation, said = each.settle(name, options, mark, known)
            column = Column(name, values, notation=notation)
        elif isinstance(each, DateColumn):
            try:
                remembered = known.notation.date_order
                values, notation, said = each.settle(name, options.date_order, order, remembered)
                column = Column(name, values, "date", notation=notation)
            except AmbiguousError as question:  # It can wait until the dates are used.
                values, levels, _ = settle_levels(name, each.cells, progress)
                column = Column(name, values, "date", levels, unclear=question.with_traceback(None))
                said = [Phrase("In “{name}”, the day or the month may come first.", name=name)]
        else:
            values, levels, said = settle_levels(name, each, progress)
            column = Column(name, values, "category", levels)
        columns.append(column)
        notes += said
    columns, found = _apply_codes(columns, cells, options, training, notes, progress)
    read_as = replace(
        options,
        decimal=options.decimal or mark,
        date_order=options.date_order or order,
        missing_codes=found if options.missing_codes is None and found else options.missing_codes,
    )
    return [_with_numbered_days(column, options, notes) for column in columns], read_as, notes


def _parse(
    name: str, cells: Cells, wanted: ColumnType | None, notes: list[Phrase], progress: Progress
) -> NumberColumn | DateColumn | Cells:
    """The cells themselves if they are a category."""
    if wanted == "category":
        return cells
    is_mostly_plain = cells.plain_count >= len(cells.codes)
    sample = [] if is_mostly_plain or wanted else [plain(text) for text in cells.sample()]
    if wanted == "date" or sum(map(bool, map(spell_date, sample))) > len(sample) / 2:
        dates = DateColumn(cells, wanted == "date", progress)
        return dates if wanted or dates.has_dates else cells
    if not cells.plain_count and sum(map(bool, map(spell_number, sample))) < len(sample) / 5:
        return cells
    numbers = NumberColumn(cells, progress)
    if wanted or numbers.is_numeric:
        return numbers
    if numbers.has_codes:
        notes.append(Phrase("“{name}” has codes with letters, so it is text.", name=name))
    return cells


def fill_dittos(name: str, cells: Cells, notes: list[Phrase]) -> Cells:
    if not ((cells.texts == DITTO) | (cells.texts == "〃")).any():
        return cells
    notes.append(Phrase("In “{name}”, a ditto mark was read as the cell above.", name=name))
    cells = cells.as_text()
    is_ditto = ((cells.texts == DITTO) | (cells.texts == "〃"))[cells.codes]
    above = np.maximum.accumulate(np.where(is_ditto, 0, np.arange(len(is_ditto))))
    return cells.with_texts(cells.text_rows, cells.codes[above])


def _known_codes(options: ReadOptions, training: Training) -> tuple[str, ...]:
    given = options.missing_codes
    return training.notation.missing_codes if given is None else given


def without_codes(cells: Cells, codes: tuple[str, ...]) -> Cells:
    """Without the texts that are codes, such as “refused”, which would mislead about the type."""
    if not codes:
        return cells
    stays = np.logical_and.reduce([cells.texts != code for code in codes])[cells.codes]
    cells.numbers[np.isin(cells.numbers, code_values(codes))] = np.nan
    return cells.with_texts(cells.text_rows[stays], cells.codes[stays])


def _apply_codes(
    columns: list[Column],
    cells: dict[str, Cells],
    options: ReadOptions,
    training: Mapping[str, Training],
    notes: list[Phrase],
    progress: Progress,
) -> tuple[list[Column], tuple[str, ...]]:
    """The columns with their missing codes taken out and remembered, and the codes detected."""
    searched = {
        column.name: (column.values, known)
        for column, known in zip(columns, training.values(), strict=True)
        if column.kind == "number" and options.missing_codes is None and not known.is_old
    }
    detected = dict(zip(searched, detect_codes(list(searched.values()), progress), strict=True))
    changed = []
    for column in columns:
        found = tuple(map(typed, detected.get(column.name, ())))
        codes = _known_codes(options, training[column.name]) + found
        if codes and column.kind == "number":
            rows = np.flatnonzero(np.isin(column.values, code_values(codes)))
            column.values[rows] = np.nan
            if found:
                lines = cells[column.name].lines[rows[:10]].tolist()
                notes.append(_code_note(column.name, listing(found), listing(lines, len(rows))))
        notation = replace(column.notation, missing_codes=codes)
        changed.append(replace(column, notation=notation))
    return changed, tuple(map(typed, sorted(set().union(*detected.values()))))


def _code_note(name: str, codes: str, lines: str) -> Phrase:
    return Phrase(
        "In “{name}”, {codes} was taken as a code for a missing value: line {lines}. "
        "To keep it, set the missing code to “none”.",
        name=name,
        codes=codes,
        lines=lines,
    )


def _with_numbered_days(column: Column, options: ReadOptions, notes: list[Phrase]) -> Column:
    is_open = column.kind == "number" and column.name not in options.types
    if not is_open or (days := numbered_days(column)) is None:
        return column
    notes.append(Phrase("The numbers in “{name}” were read as dates.", name=column.name))
    return replace(column, values=days, kind="date")
