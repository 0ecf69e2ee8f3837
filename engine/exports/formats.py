"""The table of model exports. A new format is one function and one line here."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from engine.base.errors import InputError
from engine.base.saving import replacing
from engine.base.translation import Phrase, tr
from engine.exports.coefficients import coefficients_csv
from engine.exports.octave import check_function_name, octave_function
from engine.exports.python import python_module
from engine.exports.workbook import workbook
from engine.model.model import Model
from engine.model.model_file import model_json


@dataclass(frozen=True)
class Format:
    title: Phrase
    encode: Callable[[Model, str], bytes]  # from the model and the file's name without its suffix
    check_name: Callable[[str], None] = lambda _name: None


MODEL_FORMATS = {
    ".json": Format(Phrase("Thetascope model"), lambda model, _: model_json(model)),
    ".py": Format(Phrase("Python module"), lambda model, _: python_module(model)),
    ".m": Format(Phrase("MATLAB or Octave function"), octave_function, check_function_name),
    ".xlsx": Format(Phrase("Workbook with live formulas"), lambda model, _: workbook(model)),
    ".csv": Format(Phrase("Table of coefficients"), lambda model, _: coefficients_csv(model)),
}


def format_for(path: Path) -> Format:
    """Raises where no export can have this name."""
    if (chosen := MODEL_FORMATS.get(path.suffix.lower())) is None:
        raise InputError(
            tr(
                "The suffix picks the export, and “{name}” must end in one of {suffixes}.",
                name=path.name,
                suffixes=", ".join(MODEL_FORMATS),
            )
        )
    chosen.check_name(path.stem)
    return chosen


def export_model(model: Model, path: Path, protected: Iterable[Path] = ()) -> None:
    content = format_for(path).encode(model, path.stem)
    with replacing(path, protected) as file:
        file.write(content)
