"""Version 2 of the setup file, which docs/setups.md describes.

These classes are the format. A saved setup holds every field; the defaults here serve those written
by hand or before a field existed, so they never change, whatever the app's own defaults become.

To store a new field of a working class, add the same line to its stored class. Give it the default
under which older setups behave as they always did.
"""

from dataclasses import dataclass, field
from typing import Literal

from engine.base.stored_forms import StoredForms
from engine.check.request import CheckRequest
from engine.data.read_options import ColumnType, DateOrder, DecimalMark, ReadOptions
from engine.data.table import Kind, Notation
from engine.settings.settings import Settings
from engine.setups.generators import Recipe
from engine.setups.questions import Adjustable, Measure, Question, QuestionKind
from engine.setups.setup import Page, Pin, Stage
from engine.setups.views import ControlName, PanelName, ViewName, Views


@dataclass(frozen=True, kw_only=True)
class StoredSettings:
    target: str | None = None
    features: tuple[str, ...] | None = None
    formula: str | None = None
    missing: Literal["drop", "fill"] = "drop"
    exclude: tuple[int, ...] = ()
    degree: int | Literal["cv"] = 1
    intercept: bool = True
    scaling: str | None = None
    scale_target: bool = False
    solver: str | None = None
    update: str | None = None
    alpha: float | None = None
    decay: float | None = None
    batch_size: int = 64
    steps: int | None = None
    epochs: int | None = None
    tol: float | None = None
    start: Literal["zeros", "random"] | tuple[float, ...] = "zeros"
    seed: int = 0
    l1: float | Literal["cv"] = 0.0
    l2: float | Literal["cv"] = 0.0
    holdout: float = 0.0
    cv: int | Literal["loo"] | None = None


@dataclass(frozen=True, kw_only=True)
class StoredViews:
    view: ViewName = "descent"
    fit: Literal["line", "predicted", "rows"] = "line"
    fit_feature: str | None = None
    row_lines: bool = False
    colour_by: str | None = None
    confidence_band: bool = False
    prediction_band: bool = False
    by_hand: bool = False
    hand_line: tuple[float, ...] | None = None
    squares: bool = False
    drawing: bool = False
    with_excluded: bool = True
    cost_axis: Literal["steps", "epochs", "rows"] = "steps"
    cost_quantity: Literal["cost", "excess", "theta"] = "cost"
    cost_log: bool = True
    plane: tuple[int, int] | Literal["extremes"] | None = None
    equal_axes: bool | None = False
    surface: bool = False
    constraint: bool = False
    tab: Literal["step", "model", "compare"] = "step"
    step_detail: Literal["summary", "rows", "matrix"] = "summary"
    residuals: Literal["fitted", "qq"] = "fitted"
    validation: Literal["l1", "l2", "degree", "rows"] | None = None
    validation_paths: bool = False
    sorted_by: str | None = None
    sort_reversed: bool = False
    check_finding: int = 0
    check_language: Literal["numpy", "matlab"] = "numpy"
    maximised: PanelName | None = None
    answers_hidden: bool = False
    panels: tuple[PanelName, ...] | None = None
    controls: tuple[ControlName, ...] | None = None
    pointed_at: PanelName | ControlName | None = None


@dataclass(frozen=True, kw_only=True)
class StoredCheck:
    output: str = ""
    cost: str = ""
    prediction: str = ""
    at: str = ""
    log: str = ""
    log_name: str = ""
    mistake: str = ""


@dataclass(frozen=True, kw_only=True)
class StoredReadOptions:
    sheet: str | None = None
    cell_range: str | None = None
    encoding: str | None = None
    separator: str | None = None
    header_row: int | None = None
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None
    types: dict[str, ColumnType] = field(default_factory=dict)
    missing_codes: tuple[str, ...] | None = None


@dataclass(frozen=True, kw_only=True)
class StoredNotation:
    unit: str | None = None
    decimal: DecimalMark | None = None
    date_order: DateOrder | None = None
    missing_codes: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class StoredColumn:
    name: str
    kind: Kind = "number"
    unticked_because: str | None = None
    notation: StoredNotation = StoredNotation()
    values: tuple[float | str | None, ...]  # text for a category and for unclear dates


@dataclass(frozen=True, kw_only=True)
class StoredTable:
    name: str = "table"
    read_as: StoredReadOptions = field(default_factory=StoredReadOptions)
    notes: tuple[str, ...] = ()
    columns: tuple[StoredColumn, ...]


@dataclass(frozen=True, kw_only=True)
class StoredRecipe:
    rows: int | None = None
    noise: float | None = None
    outliers: float | None = None
    correlation: float | None = None
    draw: int | None = None
    set: int | None = None


@dataclass(frozen=True, kw_only=True)
class StoredCell:
    row: int  # from 0, before any row is removed
    column: str  # its name after any renaming
    value: float | str | None


@dataclass(frozen=True, kw_only=True)
class StoredAddedColumn:
    name: str
    kind: Kind = "number"


@dataclass(frozen=True, kw_only=True)
class StoredEdits:
    renamed: dict[str, str] = field(default_factory=dict)
    added_columns: tuple[StoredAddedColumn, ...] = ()
    added_rows: int = 0
    cells: tuple[StoredCell, ...] = ()
    removed_rows: tuple[int, ...] = ()


@dataclass(frozen=True, kw_only=True)
class StoredData:
    sample: str | None = None
    recipe: StoredRecipe = StoredRecipe()
    path: str | None = None  # from the setup's folder
    copy_of: str | None = None  # likewise, the file that `table` came from
    sha256: str | None = None  # of either file
    options: StoredReadOptions = field(default_factory=StoredReadOptions)
    unticked: dict[str, str] | None = None  # the columns of `path` that are unused, and why
    edits: StoredEdits | None = None
    table: StoredTable | None = None


@dataclass(frozen=True, kw_only=True)
class StoredPin:
    name: str
    settings: StoredSettings
    data: int | None = None  # a place in `other_data`


@dataclass(frozen=True, kw_only=True)
class StoredStage:
    settings: StoredSettings = StoredSettings()
    pins: tuple[StoredPin, ...] = ()
    views: StoredViews = StoredViews()
    step: int | None = None
    play: bool = False
    check: StoredCheck = StoredCheck()


@dataclass(frozen=True, kw_only=True)
class StoredQuestion:
    kind: QuestionKind = "choice"
    prompt: str = ""
    choices: tuple[str, ...] = ()
    right_choice: int = 0
    value: float = 0.0
    tolerance: float = 0.0
    measure: Measure = "steps"
    may_change: tuple[Adjustable, ...] = ()
    hint: str = ""
    explanation: str = ""


@dataclass(frozen=True, kw_only=True)
class StoredPage:
    title: str
    text: str
    stage: StoredStage = StoredStage()
    data: int | None = None  # a place in `other_data`
    question: StoredQuestion | None = None


@dataclass(frozen=True, kw_only=True)
class StoredSetup:
    title: str = ""
    note: str = ""
    stage: StoredStage | None = None  # None for the open page's, or the defaults
    pages: tuple[StoredPage, ...] = ()
    page: int = 0
    data: StoredData
    # Of pins and pages. One with no sample, table or path has those of `data`.
    other_data: tuple[StoredData, ...] = ()


# Each working class, and the class that stores it field for field.
STORED_AS: dict[type, type] = {
    Settings: StoredSettings,
    Views: StoredViews,
    ReadOptions: StoredReadOptions,
    Notation: StoredNotation,
    CheckRequest: StoredCheck,
    Recipe: StoredRecipe,
    Pin: StoredPin,
    Stage: StoredStage,
    Question: StoredQuestion,
    Page: StoredPage,
}
_FORMS = StoredForms(STORED_AS)
to_stored, to_working = _FORMS.to_stored, _FORMS.to_working
