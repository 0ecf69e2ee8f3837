"""Which of a file's columns are a model's inputs: by name, or else by position."""

from dataclasses import replace

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.levels import tidy
from engine.data.read_options import ReadOptions
from engine.model.model import Model
from engine.reading.formats import no_rows
from engine.reading.layout import Layout, find_layout
from engine.reading.names import name_columns
from engine.reading.notes import listing
from engine.reading.rows import Row


def match_columns(
    model: Model, head: list[Row], options: ReadOptions, file: str
) -> tuple[Layout, list[str], dict[str, int]]:
    """From the file's first rows: its layout, its columns' names and each input's place."""
    layout = find_layout(head, options.header_row, options.separator)
    if layout and options.header_row is None:
        known = _header_row(model, head, layout)
        layout = layout if known is None else find_layout(head, known, options.separator)
    if layout is None:
        raise no_rows(file)
    names = _names(layout)
    if layout.header:
        first_line = layout.header.line + 1
    else:
        first_line = next((row.line for row in head if len(row.cells) == layout.width), 1)
    layout = replace(layout, first_line=min(first_line, layout.first_line))
    absent = [each.name for each in model.equation.inputs if each.name not in names]
    if layout.header and not absent:
        return layout, names, _places(model, names)
    if layout.header and model.has_header:
        raise InputError(
            tr(
                "“{file}” has no column {absent}, which the model needs. Its columns are {names}.",
                file=file,
                absent=_listed(absent),
                names=_listed(names),
            )
        )
    has_trailing_separator = not any("".join(row.cells[len(names) - 1 :]) for row in head)
    return layout, names, _by_position(model, len(names), has_trailing_separator, file)


def _names(layout: Layout) -> list[str]:
    return [each.name for each in name_columns(layout)]


def _places(model: Model, names: list[str]) -> dict[str, int]:
    """Of each input, and of each optional one that the file has."""
    inputs = (*model.equation.inputs, *model.optional_inputs)
    return {each.name: names.index(each.name) for each in inputs if each.name in names}


def _header_row(model: Model, head: list[Row], guess: Layout) -> int | None:
    """The model knows what the reader cannot: that “2019” is a name, or that “north” is data."""
    inputs = model.equation.inputs
    wanted = {each.name for each in inputs}
    if guess.header and wanted <= set(_names(guess)):
        return None
    naming = (row.line for row in head[:50] if wanted <= set(map(tidy, row.cells)))
    if (line := next(naming, None)) is not None:
        return line
    levels = {level for each in inputs for level in each.levels}
    return 0 if guess.header and not levels.isdisjoint(guess.header.cells) else None


def _by_position(model: Model, count: int, has_spare: bool, file: str) -> dict[str, int]:
    inputs = [each.name for each in sorted(model.equation.inputs, key=lambda each: each.position)]
    without_target = [name for name in model.columns if name != model.equation.target]
    for width in [count, count - 1] if has_spare else [count]:
        for order in (list(model.columns), without_target, inputs):
            if len(order) == width:
                return _places(model, order)
    raise InputError(
        tr(
            "Without names to match, columns go by position, and “{file}” has {count}. Give the "
            "model's inputs alone ({inputs}), or the {width} columns of its training table, "
            "with or without the target.",
            file=file,
            count=count,
            inputs=_listed(inputs),
            width=len(model.columns),
        )
    )


def _listed(names: list[str]) -> str:
    return listing([f"“{name}”" for name in names], most=30)
