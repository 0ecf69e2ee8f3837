"""The model as a JSON file, which docs/file-formats.md describes."""

from contextlib import suppress
from pathlib import Path

from engine.base.json_file import JsonFormat
from engine.base.translation import Phrase, tr
from engine.model.model import Model
from engine.problem.terms import Input, Term
from engine.settings.settings import MAX_DEGREE

SUFFIX = ".json"
_LAST_DAY = 3e6  # since 1970: beyond the year 9999
MODEL_FILE = JsonFormat("thetascope-model", Model, Phrase("Thetascope model"))


def is_model_file(path: Path) -> bool:
    """By its first bytes, since other JSON deserves the table reader's own message."""
    with suppress(OSError):
        if path.suffix.lower() == SUFFIX:
            with path.open("rb") as file:
                return MODEL_FILE.name.encode() in file.read(200)
    return False


def read_model(path: Path) -> Model:
    model = MODEL_FILE.read(path)
    if part := _inconsistent_part(model):
        raise MODEL_FILE.damaged(path, tr("“{part}” does not agree with the rest", part=part))
    return model


def _inconsistent_part(model: Model) -> str | None:
    """Types are checked on reading; this checks that the parts belong together."""
    equation, uncertainty = model.equation, model.uncertainty
    sources = {source.name: source for source in equation.inputs}
    size = len(equation.terms) + (equation.constant is not None)
    sound = {
        "target": equation.target in model.columns and equation.target not in sources,
        "target_sd": 1e-100 < equation.target_sd < 1e100,
        "inputs": len(sources) == len(equation.inputs) > 0
        and set(sources) == {term.column for term in equation.terms}
        and all(_is_sound_input(source, model.columns) for source in equation.inputs),
        "terms": len(set(equation.terms)) == len(equation.terms)
        and all(_is_sound_term(term, sources.get(term.column)) for term in equation.terms),
        "weights": len(equation.weights) == len(equation.terms)
        and all(abs(weight) < 1e200 for weight in equation.weights),
        "theta": len(model.theta) == size,
        "shift": len(model.shift) == size + 1,
        "scale": len(model.scale) == size + 1 and min(model.scale) > 0,
        "verdict": model.verdict != "diverged",
        "solver": model.solver.isalpha(),
        "uncertainty": uncertainty is None
        or (
            uncertainty.degrees_of_freedom > 0
            and uncertainty.residual_sd >= 0
            and [len(row) for row in uncertainty.whitening] == list(range(size, 0, -1))
        ),
    }
    return next((part for part, holds in sound.items() if not holds), None)


def _is_sound_input(source: Input, columns: tuple[str, ...]) -> bool:
    if not 0 <= source.position < len(columns) or columns[source.position] != source.name:
        return False
    if source.kind == "category":
        return 0 <= source.typical < len(source.levels) == len(set(source.levels))
    return source.low <= source.high and not source.levels


def _is_sound_term(term: Term, source: Input | None) -> bool:
    if source is None or source.kind == "category":
        return source is not None and term.level in source.levels
    if term.level is not None or not 1 <= term.power <= MAX_DEGREE:
        return False
    largest = _LAST_DAY if source.kind == "date" else 1e100 ** (1 / term.power)
    return max(map(abs, (source.low, source.high, source.typical, term.centre))) <= largest
