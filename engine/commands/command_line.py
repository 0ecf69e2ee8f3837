"""The command that repeats a fit."""

import shlex
from collections.abc import Iterator
from dataclasses import fields
from pathlib import Path
from typing import Any

from engine.base.numbers import typed
from engine.data.read_options import ReadOptions
from engine.settings.row_list import rows_text
from engine.settings.settings import Settings
from engine.setups.samples import SAMPLES
from engine.setups.source import Data

_REPEATED = {"features": "--feature", "missing_codes": "--missing-code", "types": "--type"}
_SEPARATORS = {"\t": "tab", " ": "space"}


def command_for(data: Data, settings: Settings) -> str | None:
    """Quoted for a Unix shell or PowerShell, to run in the file's folder.

    None where the table is in no file as it stands; a saved setup then repeats the fit.
    """
    if data.is_edited or not isinstance(data.origin, str | Path):
        return None
    if isinstance(data.origin, Path) and not data.is_as_on_disk:
        return None
    if isinstance(data.origin, str):
        words, defaults = ["--sample", data.origin], SAMPLES[data.origin].settings
        for name, value in data.recipe.given().items():
            words += [f"--{name}", typed(value, 15)]
    else:
        name, defaults = data.origin.name, Settings()
        words = [
            f"./{name}" if name.startswith("-") else name,
            *_options(data.options, ReadOptions()),
        ]
    return shlex.join(["thetascope", "fit", *words, *_options(settings, defaults)])


def _options(chosen: Settings | ReadOptions, defaults: Settings | ReadOptions) -> Iterator[str]:
    has_formula = isinstance(chosen, Settings) and chosen.formula is not None
    for name in (field.name for field in fields(chosen)):
        value = getattr(chosen, name)
        if value == getattr(defaults, name) or (has_formula and name in ("target", "features")):
            continue
        option = "--range" if name == "cell_range" else f"--{name.replace('_', '-')}"
        if isinstance(value, bool):
            yield option if value else option.replace("--", "--no-")
            continue
        for text in _texts(name, value):
            option = _REPEATED.get(name, option)
            yield from [f"{option}={text}"] if text.startswith("-") else [option, text]


def _texts(name: str, value: Any) -> list[str]:
    """One for each time that the option is given."""
    if name == "types":
        return [f"{column}={kind}" for column, kind in value.items()]
    if name in _REPEATED:
        return list(value) or ["none"]
    if name == "exclude":
        return [rows_text(value)]
    if isinstance(value, tuple):
        return [",".join(typed(each, 15) for each in value)]
    if isinstance(value, str):
        return [_SEPARATORS.get(value, value) if name == "separator" else value]
    return ["auto" if value is None else typed(value, 15)]
