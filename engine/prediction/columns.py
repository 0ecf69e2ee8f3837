"""Which of a file's columns are a model's inputs: by name, or else by position."""

from dataclasses import replace

from engine.base.errors import InputError
from engine.base.translation import tr
from engine.data.levels import tidy
from engine.data.read_options import ReadOptions
from engine.model.model import Model
from engine.problem.terms import Input
from engine.reading.formats import no_rows
from engine.reading.layout import Layout, find_layout
from engine.reading.notes import listing
from engine.reading.rows import Row


def match_columns(
    model: Model, head: list[Row], options: ReadOptions, file: str
) -> tuple[Layout, dict[str, Input]]:
    """From the file's first rows: its layout, and the input that each of its columns is."""
    layout = find_layout(head, options)
    if (
        layout
        and options.header_row is None
        and (line := _header_row(model, head, layout)) is not None
    ):
        layout = find_layout(head, replace(options, header_row=line))
    if layout is None:
        raise no_rows(file)
    # A row of units or a title may be a row whose cells are wrong, so it keeps its place.
    full_lines = (row.line for row in head if len(row.cells) == layout.width)
    top = layout.header.line + 1 if layout.header else next(full_lines, 1)
    layout = replace(layout, first_line=min(top, layout.first_line))
    names = as_trained = list(layout.names().values())
    absent = [each.name for each in model.equation.inputs if each.name not in names]
    if absent and layout.header and model.has_header:
        raise InputError(
            tr(
                "“{file}” has no column {absent}, which the model needs. Its columns are {names}.",
                file=file,
                absent=_listed(absent),
                names=_listed(names),
            )
        )
    if absent or not layout.header:
        has_trailing_separator = not any("".join(row.cells[len(names) - 1 :]) for row in head)
        as_trained = _by_position(model, len(names), has_trailing_separator, file)
    inputs = {each.name: each for each in (*model.equation.inputs, *model.optional_inputs)}
    pairs = zip(names, as_trained, strict=False)
    return layout, {name: inputs[trained] for name, trained in pairs if trained in inputs}


def _header_row(model: Model, head: list[Row], guess: Layout) -> int | None:
    """The model knows what the reader cannot: that “2019” is a name, or that “north” is data."""
    inputs = model.equation.inputs
    wanted = {each.name for each in inputs}
    if guess.header and wanted <= set(guess.names().values()):
        return None
    naming = (row.line for row in head[:50] if wanted <= set(map(tidy, row.cells)))
    if (line := next(naming, None)) is not None:
        return line
    levels = {level for each in inputs for level in each.levels}
    return 0 if guess.header and not levels.isdisjoint(guess.header.cells) else None


def _by_position(model: Model, count: int, has_spare: bool, file: str) -> list[str]:
    """The names that the columns had in training."""
    inputs = [each.name for each in sorted(model.equation.inputs, key=lambda each: each.position)]
    without_target = [name for name in model.columns if name != model.equation.target]
    for width in [count, count - 1] if has_spare else [count]:
        for order in (list(model.columns), without_target, inputs):
            if len(order) == width:
                return order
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
