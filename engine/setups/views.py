"""What the panels show of a run. Setups and lessons store it, so it lives outside the window."""

from dataclasses import dataclass
from typing import Any, Literal

ViewName = Literal["descent", "model", "check"]
PanelName = Literal[
    "fit",
    "contours",
    "cost",
    "details",
    "residuals",
    "predict",
    "coefficients",
    "validation",
    "printed",
    "verdict",
    "paths",
    "arithmetic",
]
# The banner, the playback bar, and the parts of the sidebar.
ControlName = Literal[
    "banner",
    "playback",
    "data",
    "features",
    "degree",
    "scaling",
    "solver",
    "alpha",
    "stop",
    "more",
    "penalty",
    "validation",
    "pins",
    "export",
]


@dataclass(frozen=True)
class Views:
    view: ViewName = "descent"
    fit: Literal["line", "predicted", "rows"] = "line"
    fit_feature: str | None = None  # the line's column; None for the most telling one
    row_lines: bool = False  # by row: join the actual values, and the predicted ones, with lines
    colour_by: str | None = None  # a category column; its levels get a colour, and a line, each
    confidence_band: bool = False
    prediction_band: bool = False
    by_hand: bool = False  # the fit shows a line to drag in place of the run's
    hand_line: tuple[float, ...] | None = None  # its intercept and slope; None is flat
    squares: bool = False  # errors are drawn as squares
    drawing: bool = False  # a click on the fit adds a point
    with_excluded: bool = True  # beside the fit, the one that the excluded rows would give
    cost_axis: Literal["steps", "epochs", "rows"] = "steps"
    cost_quantity: Literal["cost", "excess", "theta"] = "cost"
    cost_log: bool = True
    # Two places in θ, or the bowl's steepest and flattest directions; None for the default pair.
    plane: tuple[int, int] | Literal["extremes"] | None = None
    equal_axes: bool | None = None  # None: wherever the two θ share a scale
    surface: bool = False
    constraint: bool = False  # the contours without the penalty, touching its diamond or circle
    tab: Literal["step", "model", "compare"] = "step"  # of the details panel
    step_detail: Literal["summary", "rows", "matrix"] = "summary"
    residuals: Literal["fitted", "qq"] = "fitted"
    validation: Literal["l1", "l2", "degree", "rows"] | None = None  # its axis; None is automatic
    validation_paths: bool = False  # each θ along the penalty, in place of the errors
    sorted_by: str | None = None  # a column of the coefficient table; None for the formula's order
    sort_reversed: bool = False
    check_finding: int = 0  # among explanations that tie
    check_language: Literal["numpy", "matlab"] = "numpy"
    maximised: PanelName | None = None
    answers_hidden: bool = False  # the verdict, the gauge, the exact fit and the run's future
    # A lesson's page may show only some panels and controls (None for all), and point at one.
    panels: tuple[PanelName, ...] | None = None
    controls: tuple[ControlName, ...] | None = None
    pointed_at: PanelName | ControlName | None = None

    def shows_control(self, control: ControlName) -> bool:
        return self.controls is None or control in self.controls


def views_from_version_1(stored: dict[str, Any]) -> dict[str, Any]:
    """Version 1 had one view, with the residuals and predictions as tabs of its details panel."""
    if not stored.get("equal_axes"):  # False only meant that the button was not pressed
        stored = stored | {"equal_axes": None}
    tab, maximised = stored.get("tab"), stored.get("maximised")
    if tab not in ("residuals", "predict"):
        return stored
    views = stored | {"tab": "step"}
    if maximised in ("contours", "cost"):  # the tab was out of sight
        return views
    if maximised == "details":
        views["maximised"] = tab
    return views | {"view": "model", "pointed_at": tab}
