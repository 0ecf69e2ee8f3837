"""The model as a JSON file, which docs/file-formats.md describes."""

from pathlib import Path

from engine.base.json_file import Fields, JsonFormat
from engine.base.translation import Phrase, tr
from engine.model.model import Model
from engine.model.model_checks import inconsistent_part
from engine.model.model_schema import MODEL_FORMS, StoredModel

SUFFIX = ".json"


def _from_version_1(fields: Fields) -> Fields:
    """Version 1 had one factor to a term, and did not record how its inputs were written."""
    equation = fields["equation"]
    unknown: Fields = {"unit": None, "decimal": None, "date_order": None, "missing_codes": []}
    for source in equation["inputs"]:
        source |= {"notation": unknown, "fills": False, "has_gaps": False}
    equation["terms"] = [{"factors": [term | {"transform": None}]} for term in equation["terms"]]
    equation["target_transform"] = None
    for coefficient in fields["coefficients"]:
        coefficient |= dict.fromkeys(("t", "p_value", "lower", "upper", "vif"))
    return fields | {
        "l1": 0.0,
        "overall": None,
        "relations": [],
        "optional_inputs": [],
        "target_classes": None,
    }


MODEL_FILE = JsonFormat(
    "thetascope-model", StoredModel, Phrase("Thetascope model"), migrations=(_from_version_1,)
)


def model_json(model: Model) -> bytes:
    return MODEL_FILE.encode(MODEL_FORMS.to_stored(model))


def read_model(path: Path) -> Model:
    model: Model = MODEL_FORMS.to_working(MODEL_FILE.read(path))
    if part := inconsistent_part(model):
        raise MODEL_FILE.damaged(path, tr("“{part}” does not agree with the rest", part=part))
    return model
